import { Analysis, type Diagnostic } from '../analysis';
import { type Edit, type Fix, pathsOf } from '../text/edit';
import { hostAfter } from '../edits/outcome';
import { fixesOrNone, safeTogether } from '../edits/safety';
import type { DiskHost } from '../host/disk-host';
import { applyEdits } from '../host/apply-edits';
import { cached, groupBy } from '../text/memo';
import { messageOf } from '../text/wording';

/** One fix can uncover another: a header that was moved up may then need its key changed. */
const MAX_PASSES = 20;

function collide(a: Edit, b: Edit): boolean {
  if (a.kind === 'replace' && b.kind === 'replace')
    return a.document === b.document && a.span.start <= b.span.end && b.span.start <= a.span.end;
  return pathsOf(a).some((path) => pathsOf(b).includes(path));
}

/** A dormant file that would bring findings with it may have been left out on purpose. */
function withoutNoisyRenames({ host, root, project }: Analysis, fixes: readonly Fix[]): Fix[] {
  const wokenBy = ({ edits }: Fix): string[] =>
    edits.flatMap((edit) => (edit.kind === 'rename' ? edit.to : []));
  const renames = fixes.filter((fix) => wokenBy(fix).length > 0);
  if (renames.length === 0) return [...fixes];
  const options = {
    ...project.workspace.options,
    includeUser: true,
    focus: undefined,
    open: renames.flatMap(wokenBy),
  };
  const edits = renames.flatMap((fix) => fix.edits);
  const after = new Analysis(hostAfter(host, edits).host, root, options);
  const noisy = new Set(
    after.diagnostics.filter(({ code }) => code !== 'frontmatter').map(({ document }) => document.path),
  );
  return fixes.filter((fix) => !wokenBy(fix).some((path) => noisy.has(path)));
}

/** The automatic fixes that are safe and do not get in each other's way, by the file of their finding. */
function nextFixes(analysis: Analysis, diagnostics: readonly Diagnostic[]): Map<string, Fix[]> {
  const { project } = analysis;
  const origins = new Map<Fix, string>();
  for (const { document, untestedFixes } of diagnostics) {
    const fix = fixesOrNone(document, () => untestedFixes?.(project) ?? []).find(
      ({ automatic }) => automatic,
    );
    if (fix) origins.set(fix, document.path);
  }
  // Each file is written once in a pass, and by the fixes of one file alone.
  const taken = new Map<string, { origin?: string; edits: Edit[] }>();
  const apart = withoutNoisyRenames(analysis, [...origins.keys()]).filter((fix) => {
    const origin = origins.get(fix);
    const claims = fix.edits
      .flatMap(pathsOf)
      .map((path) => cached(taken, path, () => ({ origin, edits: [] })));
    const isFree = claims.every(
      (claim) =>
        claim.origin === origin &&
        !claim.edits.some((other) => fix.edits.some((edit) => collide(edit, other))),
    );
    if (isFree) for (const claim of new Set(claims)) claim.edits.push(...fix.edits);
    return isFree;
  });
  return groupBy(safeTogether(project, apart), (fix) => origins.get(fix) ?? '');
}

/** Applies the fixes that need no judgement, and says what it did. */
export async function applyAutomaticFixes(analysis: Analysis, host: DiskHost): Promise<string[]> {
  const notes: string[] = [];
  const failed = new Set<string>();
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const { project } = analysis;
    const open = analysis.diagnostics.filter((found) => !failed.has(found.document.path));
    const byFile = nextFixes(analysis, open);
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
    host.entriesChanged([...byFile.values()].flat().flatMap(({ edits }) => edits.flatMap(pathsOf)));
    analysis.invalidate();
    await analysis.scan();
  }
  return notes;
}
