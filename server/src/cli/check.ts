import { Analysis, type AnalysisOptions, type Diagnostic } from '../analysis';
import { wantsDeeperClone } from '../evidence/facts/inquiry';
import { BASELINE_PATH, baselineText, fingerprintsOf, newSinceBaseline } from '../features/baseline';
import { newFindings } from '../features/new-findings';
import { DiskHost } from '../host/disk-host';
import { analysisAt, renamesSince, requireContents } from '../host/earlier';
import { asContent, readText } from '../host/read';
import { writeFiles } from '../host/write';
import type { Severity } from '../protocol';
import { Document } from '../text/document';
import { LIMITS } from '../text/limits';
import { displayPath, isWithin } from '../text/paths';
import { listOf, plural } from '../text/wording';
import type { Host } from '../workspace/host';
import { isAtLeast } from '../workspace/severity';
import { applyAutomaticFixes } from './automatic-fixes';
import { formatGithub, formatSarif } from './format-ci';
import { formatText } from './format-text';
import { fixesReported, toReported } from './report';
import { startOfChange } from './revisions';
import { UsageError, type Whereabouts, printable, whereabouts } from './terminal';

export interface CheckOptions {
  format: 'text' | 'json' | 'sarif' | 'github';
  user?: boolean;
  hints?: boolean;
  all?: boolean;
  failOn: Severity;
  fix?: boolean;
  fixes?: boolean;
  since?: string;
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

/** What the user asked to hear about. */
interface Targets {
  named: string[];
  folders: string[];
  /** A file that was named through a link is reported under that name. */
  names: Map<string, string>;
  covers(path: string): boolean;
}

function targetsOf(
  host: Host,
  { root, locate }: Whereabouts,
  paths: string[],
  options: CheckOptions,
): Targets {
  const targets = paths.map(locate);
  const missing = targets.findIndex((path) => !host.kind(path));
  if (missing >= 0) throw new UsageError(`There is no file or folder ${paths[missing]}.`);
  const named = targets.filter((path) => host.kind(path) !== 'folder');
  const folders = targets.filter((path) => host.kind(path) === 'folder');
  const outside = folders.find(
    (folder) => !options.user && !isWithin(root, folder) && !isWithin(folder, root),
  );
  if (outside) throw new UsageError(`${outside} is outside this workspace. Run rulescope from inside it.`);
  const names = new Map(named.map((path) => [host.realPath(path), path]));
  for (const path of named) if (names.has(path)) names.set(path, path);
  const covers = (path: string): boolean =>
    targets.length === 0 || names.has(path) || folders.some((folder) => isWithin(folder, path));
  return { named, folders, names, covers };
}

/** The findings that a change since this commit brought. */
async function broughtSince(
  commit: string,
  analysis: Analysis,
  view: AnalysisOptions,
): Promise<Set<Diagnostic>> {
  const earlier = analysisAt(commit, analysis, analysis.host, view);
  const brought = await newFindings(
    earlier,
    analysis.project.workspace,
    renamesSince(commit, analysis),
    analysis.diagnostics,
  );
  requireContents(earlier);
  return new Set(brought);
}

export async function runCheck(paths: string[], options: CheckOptions): Promise<void> {
  const { format, since } = options;
  if (options.updateBaseline && paths.length > 0)
    throw new UsageError('--update-baseline covers the whole workspace, so it takes no paths.');
  const isForCi = format === 'sarif' || format === 'github';
  if (options.fixes && isForCi) throw new UsageError('--fixes goes with --format text or json.');
  const host = new DiskHost();
  const here = whereabouts(host);
  const { cwd, root } = here;
  const { named, folders, names, covers } = targetsOf(host, here, paths, options);
  const start = since === undefined ? undefined : startOfChange(root, since);

  // An old finding elsewhere must be seen on both sides, or it would excuse a new copy of itself here.
  const view = { includeUser: options.user ?? false, named, focus: since === undefined ? covers : undefined };
  const analysis = new Analysis(host, root, view);
  await analysis.scan();
  // Standard output may be data for another program.
  if (options.fix)
    for (const note of await applyAutomaticFixes(analysis, host)) console.error(printable(note));
  if (options.updateBaseline) return writeBaseline(analysis);

  const { workspace, documentsWithFacts } = analysis.project;
  const brought = start === undefined ? undefined : await broughtSince(start, analysis, view);
  const all = analysis.diagnostics.filter(({ code, document }) => code === 'config' || covers(document.path));
  const baseline = options.baseline && readBaseline(analysis);
  const unaccepted = baseline ? newSinceBaseline(workspace, baseline, all) : all;
  // A baseline that cannot be read is a finding of its own.
  const fresh = unaccepted.filter((found) => !brought || brought.has(found) || found.document === baseline);
  const fails = ({ severity }: { severity: Severity }): boolean => isAtLeast(severity, options.failOn);
  // What fails the run is always listed in full.
  const showHints = !!(options.hints || options.all) || options.failOn === 'hint';
  const isListed = ({ severity }: { severity: Severity }): boolean => showHints || severity !== 'hint';
  // GitHub reads paths from the repository's root, wherever the step ran.
  const show = (path: string): string => displayPath(isForCi ? root : cwd, names.get(path) ?? path);
  const fingerprints = format === 'sarif' ? fingerprintsOf(workspace, all) : undefined;
  const reported = fresh.map((found) => ({
    ...toReported(found, show),
    ...(options.fixes && (format === 'json' || isListed(found)) ? fixesReported(analysis, found) : {}),
    fingerprint: fingerprints?.get(found),
  }));
  const documents = [...documentsWithFacts].filter(({ path }) => covers(path));
  const note = (count: number, sentence: (findings: string) => string): string[] =>
    count > 0 ? [sentence(plural(count, 'finding'))] : [];
  const isPart = paths.length > 0 && !folders.some((folder) => isWithin(folder, root));
  const formats = {
    json: () => JSON.stringify({ diagnostics: reported }, null, 2),
    sarif: () => formatSarif(reported.filter(isListed)),
    github: () => formatGithub(reported.filter(isListed)),
    text: () =>
      formatText(reported, {
        fileCount: documents.length,
        within: isPart ? listOf(folders.map((folder) => `${displayPath(root, folder)}/`)) : undefined,
        showHints,
        mayFold: (one) => !options.all && !options.fixes && !fails(one),
        notes: [
          ...note(
            all.length - unaccepted.length,
            (some) => `The baseline hides ${some} (--no-baseline lists them).`,
          ),
          ...note(
            unaccepted.length - fresh.length,
            (some) => `Left out: ${some} that ${start?.slice(0, 7)} had already.`,
          ),
          ...(isPart ? ['Files outside the given paths were not checked.'] : []),
        ],
      }),
  };
  const output = formats[format]();
  if (output) console.log(output);
  if (wantsDeeperClone(analysis.project, documents))
    (format === 'text' ? console.log : console.error)(SHALLOW_NOTE);
  process.exitCode = reported.some(fails) ? 1 : 0;
}
