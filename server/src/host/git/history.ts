import { LIMITS } from '../../text/limits';
import { type Change, type History, followRenames } from '../../workspace/host';
import { unstagedMoves, untouchedFiles } from './checkout';
import { committedTexts, filesAt, isShallow, sizesOf } from './objects';
import { git, run, runAside } from './run';

const RECENT_COMMITS = '--max-count=100';
const YEAR_SECONDS = 365 * 24 * 60 * 60;

const NAMES_BY_COMMIT = ['-z', '--format=%x01%H', '--name-only', '--no-renames', '--relative'];

/** Each commit, followed by its files. */
const commitsIn = (log: string): string[][] =>
  log
    .split('\x01')
    .slice(1)
    .map((entry) => entry.split(/\0\n?/).filter(Boolean));

const changesIn = (commits: readonly string[][]): Change[] =>
  commits.flatMap(([revision = '', ...paths]) => paths.map((path) => ({ revision, path })));

async function changesTo(
  root: string,
  tip: string,
  paths: readonly string[],
  signal: AbortSignal,
): Promise<Change[] | undefined> {
  const [time] = git(root, ['log', '-z', '--max-count=1', '--format=%ct', tip, '--']) ?? [];
  if (!time) return undefined;
  const since = Math.max(0, Number(time) - LIMITS.historyYears * YEAR_SECONDS);
  const format = [...NAMES_BY_COMMIT, '--diff-filter=AMT', '--root'];
  const limits = [`--max-age=${since}`, `--max-count=${LIMITS.historyChanges}`];
  const wanted = paths.filter((path) => !/[\r\n]/.test(path));
  if (wanted.length === 0) return [];
  // Through stdin, since a command line on Windows holds few paths.
  const input = [tip, '--', ...wanted, ''].join('\n');
  const [log, lastTooOld] = await Promise.all([
    runAside(root, ['--literal-pathspecs', 'log', ...format, ...limits, '--stdin'], input, signal),
    runAside(root, ['rev-list', '--first-parent', '--max-count=1', `--min-age=${since}`, tip], '', signal),
  ]);
  if (log === undefined) return undefined;
  const commits = commitsIn(log);
  const earliest = commits[LIMITS.historyChanges - 1]?.[0] ?? lastTooOld?.trim();
  if (earliest) commits.push([earliest, ...wanted]);
  const isWanted = new Set(wanted);
  return changesIn(commits).filter(({ path }) => isWanted.has(path));
}

function droppedBy(root: string, revisions: readonly string[]): Change[] {
  const input = revisions.map((revision) => `${revision}\n`).join('');
  const log = run(root, ['diff-tree', '-r', ...NAMES_BY_COMMIT, '--diff-filter=D', '--stdin'], input);
  return changesIn(commitsIn(log?.toString() ?? ''));
}

/** A rebase moves the committer's time, and not the author's. */
function timesOf(root: string, revisions: readonly string[]): Map<string, number> {
  const input = revisions.map((revision) => `${revision}\n`).join('');
  const log = input && run(root, ['log', '--no-walk', '--format=%H %at %ct', '--stdin'], input)?.toString();
  return new Map(
    Array.from((log ?? '').matchAll(/^(\w+) (\d+) (\d+)$/gm), ([, revision = '', authored, committed]) => [
      revision,
      1000 * Math.min(Number(authored), Number(committed)),
    ]),
  );
}

function renamesIn(root: string, command: string, ...sides: string[]): Map<string, string> {
  const options = ['-z', '-r', '--name-status', '-l400', '--diff-filter=R', '--relative'];
  const alike = (share: string): string[] | undefined =>
    git(root, [command, ...options, `--find-renames=${share}`, ...sides, '--']);
  // A partial clone lacks contents to compare, but still knows which are the same.
  const fields = alike('50%') ?? alike('100%') ?? [];
  return new Map(
    fields.flatMap((from, at) => (at % 3 === 1 ? [[from, fields[at + 1] ?? from] as const] : [])),
  );
}

/** @param commit Where the history ends, for files that are that commit's own and not the disk's. */
export function gitHistory(root: string, commit?: string): History {
  const tip = commit ?? 'HEAD';
  const changing = (path: string, ...options: string[]): string[] =>
    git(root, ['--literal-pathspecs', 'rev-list', ...options, tip, '--', path], '\n') ?? [];
  let subjects: string[] | undefined;
  let uncommitted: Map<string, string> | undefined;
  return {
    subjects: () =>
      (subjects ??= git(root, ['log', '-z', '--no-merges', '--format=%s', RECENT_COMMITS, tip, '--']) ?? []),
    revision: (time) =>
      changing(
        '.',
        '--first-parent',
        '--max-count=1',
        ...(time ? [`--before=${time.toISOString()}`] : []),
      )[0],
    revisionsOf: (path) => changing(path, RECENT_COMMITS),
    changesTo: (paths, signal) => changesTo(root, tip, paths, signal),
    timesOf: (revisions) => timesOf(root, revisions),
    droppedBy: (revisions) => droppedBy(root, revisions),
    filesAt: (revision) => filesAt(root, revision),
    untouchedFiles: () => (commit ? (filesAt(root, commit) ?? new Map()) : untouchedFiles(root)),
    sizesOf: (ids) => sizesOf(root, ids),
    contentsOf: (ids) => committedTexts(root, ids, 'latin1'),
    renamesSince: (revision) => renamesIn(root, 'diff-tree', revision, tip),
    uncommittedRenames: () =>
      (uncommitted ??= commit
        ? new Map()
        : followRenames(renamesIn(root, 'diff-index', '--cached', 'HEAD'), new Map(unstagedMoves(root)))),
    isShallow: () => isShallow(root),
    textsOf: (files) =>
      committedTexts(
        root,
        files.map(({ revision, path }) => `${revision}:./${path}`),
      ),
  };
}
