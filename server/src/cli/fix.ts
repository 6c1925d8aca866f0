import { Analysis, type Diagnostic } from '../analysis';
import { type Edit, type Fix, pathsOf } from '../edits/edit';
import { hostAfter } from '../edits/outcome';
import type { DiskHost } from '../host/disk-host';
import { applyEdits } from '../host/apply-edits';
import { isWithin } from '../text/paths';
import { messageOf } from '../text/wording';

/** One fix can uncover another: a header that was moved up may then need its key changed. */
const MAX_PASSES = 20;

function collide(a: Edit, b: Edit): boolean {
  if (a.kind === 'replace' && b.kind === 'replace')
    return a.document === b.document && a.span.start <= b.span.end && b.span.start <= a.span.end;
  return pathsOf(a).some((path) => pathsOf(b).includes(path));
}

/** A dormant file that would bring findings with it may have been left out on purpose. */
function wakesFindings({ host, root, project }: Analysis, { edits }: Fix): boolean {
  const woken = edits.flatMap((edit) => (edit.kind === 'rename' ? edit.to : []));
  if (woken.length === 0) return false;
  const options = { ...project.workspace.options, includeUser: true, open: woken };
  return new Analysis(hostAfter(host, edits).host, root, options).diagnostics.some(
    ({ document, code }) => woken.includes(document.path) && code !== 'frontmatter',
  );
}

/** Applies the fixes that need no judgement, and says what it did. */
export async function applyAutomaticFixes(
  analysis: Analysis,
  host: DiskHost,
  wanted: (diagnostic: Diagnostic) => boolean,
): Promise<string[]> {
  const notes: string[] = [];
  const failed = new Set<string>();
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const { project } = analysis;
    const byFile = new Map<string, Fix[]>();
    const taken = new Map<string, Edit[]>();
    for (const { document, fixes } of analysis.diagnostics.filter(wanted)) {
      const fix = failed.has(document.path)
        ? undefined
        : fixes?.(project).find((one) => one.automatic && !wakesFindings(analysis, one));
      const paths = fix?.edits.flatMap(pathsOf) ?? [];
      // A link must not lead a fix out of the workspace.
      if (!fix || !paths.every((path) => isWithin(analysis.root, host.realPath(path)))) continue;
      const isFree = (path: string): boolean =>
        !taken.has(path) ||
        (path === document.path &&
          byFile.has(path) &&
          !fix.edits.some((edit) => taken.get(path)?.some((other) => collide(edit, other))));
      if (!paths.every(isFree)) continue;
      for (const path of paths) taken.set(path, [...(taken.get(path) ?? []), ...fix.edits]);
      byFile.set(document.path, [...(byFile.get(document.path) ?? []), fix]);
    }
    if (byFile.size === 0) break;
    for (const [path, fixes] of byFile) {
      const name = project.workspace.display(path);
      try {
        applyEdits(
          analysis.root,
          fixes.flatMap(({ edits }) => edits),
        );
        notes.push(...fixes.map(({ title }) => `Fixed ${name}: ${title}`));
      } catch (error) {
        failed.add(path);
        notes.push(`Could not fix ${name}: ${messageOf(error)}`);
      }
    }
    host.entriesChanged([...taken.keys()]);
    analysis.invalidate();
    await analysis.scan();
  }
  return notes;
}
