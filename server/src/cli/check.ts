import { Analysis, type Diagnostic } from '../analysis';
import { wantsDeeperClone } from '../evidence/facts/inquiry';
import { BASELINE_PATH, baselineText, newSinceBaseline } from '../features/baseline';
import { DiskHost } from '../host/disk-host';
import { asContent, readText } from '../host/read';
import { writeFiles } from '../host/write';
import type { Severity } from '../protocol';
import { Document } from '../text/document';
import { LIMITS } from '../text/limits';
import { displayPath, isWithin } from '../text/paths';
import { listOf, plural } from '../text/wording';
import { applyAutomaticFixes } from './fix';
import { formatGithub, formatSarif } from './format-ci';
import { formatText } from './format-text';
import { type Reported, isAtLeast, toReported } from './report';
import { UsageError, printable, whereabouts } from './terminal';

export interface CheckOptions {
  format: 'text' | 'json' | 'sarif' | 'github';
  user?: boolean;
  hints?: boolean;
  all?: boolean;
  failOn: Severity;
  fix?: boolean;
  baseline: boolean;
  updateBaseline?: boolean;
}

const SHALLOW_NOTE =
  'Shallow clone: names that only history can prove stale were not checked. Run `git fetch --unshallow`.';

/** Read apart from the workspace's files, whose limit it may well pass. */
function readBaseline({ project: { workspace }, host }: Analysis): Document | undefined {
  const path = workspace.absolute(BASELINE_PATH);
  if (!host.kind(path)) return undefined;
  const content = readText(path, LIMITS.baselineBytes);
  const real = host.realPath(path);
  return 'text' in content ? new Document(real, content.text) : new Document(real, '', content.failure);
}

function writeBaseline({ project: { workspace }, diagnostics, root }: Analysis): void {
  const { text, count } = baselineText(workspace, diagnostics);
  const content = asContent(text, LIMITS.baselineBytes);
  if ('failure' in content)
    throw new UsageError(
      `The baseline was not written, because ${content.failure}. Switch a check off or ignore some files first.`,
    );
  writeFiles(root, [{ path: workspace.absolute(BASELINE_PATH), content: text }]);
  console.log(
    `Wrote ${plural(count, 'finding')} to ${BASELINE_PATH}. From now on, check reports only others.`,
  );
  const gaps = diagnostics.filter(({ code }) => code === 'not-checked').length;
  if (gaps > 0) console.error(`${plural(gaps, 'place')} could not be checked, which no baseline accepts.`);
}

export async function runCheck(paths: string[], options: CheckOptions): Promise<void> {
  if (options.updateBaseline && paths.length > 0)
    throw new UsageError('--update-baseline covers the whole workspace, so it takes no paths.');
  const host = new DiskHost();
  const { cwd, root, locate } = whereabouts(host);
  const targets = paths.map(locate);
  const missing = targets.findIndex((path) => !host.kind(path));
  if (missing >= 0) throw new UsageError(`There is no file or folder ${paths[missing]}.`);
  const named = targets.filter((path) => host.kind(path) !== 'folder');
  const folders = targets.filter((path) => host.kind(path) === 'folder');
  const outside = folders.find(
    (folder) => !options.user && !isWithin(root, folder) && !isWithin(folder, root),
  );
  if (outside) throw new UsageError(`${outside} is outside this workspace. Run rulescope from inside it.`);
  // A file that was named through a link is reported under that name.
  const names = new Map(named.map((path) => [host.realPath(path), path]));
  for (const path of named) if (names.has(path)) names.set(path, path);
  const isWanted = (path: string): boolean =>
    targets.length === 0 || names.has(path) || folders.some((folder) => isWithin(folder, path));
  const wanted = ({ code, document }: Diagnostic): boolean => code === 'config' || isWanted(document.path);

  const analysis = new Analysis(host, root, { includeUser: options.user ?? false, named });
  await analysis.scan();
  // Standard output may be data for another program.
  if (options.fix)
    for (const note of await applyAutomaticFixes(analysis, host, wanted)) console.error(printable(note));
  if (options.updateBaseline) return writeBaseline(analysis);

  const all = analysis.diagnostics.filter(wanted);
  const baseline = options.baseline && readBaseline(analysis);
  const freshAmong = (found: Diagnostic[]): Diagnostic[] =>
    baseline ? newSinceBaseline(analysis.project.workspace, baseline, found) : found;
  const fresh = freshAmong(all);
  const documents = [...analysis.project.documentsWithFacts].filter(({ path }) => isWanted(path));
  const reported = fresh.map((one) => toReported(one, (path) => displayPath(cwd, names.get(path) ?? path)));
  const fails = ({ severity }: Reported): boolean => isAtLeast(severity, options.failOn);
  // What fails the run is always listed in full.
  const showHints = !!(options.hints || options.all) || options.failOn === 'hint';
  const listed = reported.filter(({ severity }) => showHints || severity !== 'hint');
  const hidden = all.length - fresh.length;
  const elsewhere = (targets.length > 0 ? freshAmong(analysis.diagnostics) : []).filter(
    (one) => !wanted(one) && (showHints || one.severity !== 'hint'),
  ).length;
  const isPart = targets.length > 0 && !folders.some((folder) => isWithin(folder, root));
  const formats = {
    json: () => JSON.stringify({ diagnostics: reported }, null, 2),
    sarif: () => formatSarif(listed),
    github: () => formatGithub(listed),
    text: () =>
      formatText(reported, {
        fileCount: documents.length,
        within: isPart ? listOf(folders.map((folder) => `${displayPath(root, folder)}/`)) : undefined,
        showHints,
        mayFold: (one) => !options.all && !fails(one),
        notes: [
          ...(hidden > 0
            ? [`The baseline hides ${plural(hidden, 'finding')} (--no-baseline lists them).`]
            : []),
          ...(elsewhere > 0
            ? [`The workspace has ${plural(elsewhere, 'finding')} outside the given paths.`]
            : []),
        ],
      }),
  };
  const output = formats[options.format]();
  if (output) console.log(output);
  if (wantsDeeperClone(analysis.project, documents))
    (options.format === 'text' ? console.log : console.error)(SHALLOW_NOTE);
  process.exitCode = reported.some(fails) ? 1 : 0;
}
