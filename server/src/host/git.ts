import { type ExecFileOptions, execFile, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { lstatSync, readFileSync, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { LIMITS } from '../text/limits';
import { groupBy } from '../text/memo';
import { orUndefined } from '../text/or-undefined';
import { type Change, GitFailure, type History, followRenames } from '../workspace/host';

const TIMEOUT_MS = 20_000;
const RECENT_COMMITS = '--max-count=100';
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** A repository's own configuration can name programs for git to run. These commands would use only the ones switched off here. */
const NO_PROGRAMS = [
  '--no-pager',
  '--no-optional-locks',
  '-c',
  'core.fsmonitor=false',
  '-c',
  'log.showSignature=false',
  '-c',
  'protocol.allow=never',
  // Not a program, but it would change what `log` lists.
  '-c',
  'log.follow=false',
];

/** By its full path, because Windows would otherwise try a `git.exe` in the workspace first. */
function findGit(): string | undefined {
  const name = process.platform === 'win32' ? 'git.exe' : 'git';
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, name))
    .find((path) => orUndefined(() => statSync(path).isFile()));
}

const optionsIn = (root: string): ExecFileOptions => ({
  cwd: root,
  // A partial clone would otherwise fetch what it lacks, through the repository's own transport settings.
  env: { ...process.env, GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none', LC_ALL: 'C' },
  maxBuffer: 2 ** 30,
  timeout: TIMEOUT_MS,
  windowsHide: true,
});

/** Git exits with 128 whatever went wrong, so only its words, in the C locale, tell these from a failure. */
const NOTHING_TO_ASK = [
  // The stand-in that macOS has until git is installed.
  /^(xcrun|xcode-select):/m,
  /not a git repository/i,
  /does not have any commits yet|(bad revision|ambiguous argument) 'HEAD'|bad default revision/,
  // An object that a partial clone or a snapshot lacks.
  /promisor remote|lazy fetching disabled|transport '.*' not allowed|not a tree object/,
  /(unable to read|could not read|bad|missing)( (tree|blob))?( object)? \(?[\da-f]{40}/i,
];

/** Undefined if git only had nothing to answer from. */
function failureOf(args: string[], complaint: string, isTimeout: boolean): GitFailure | undefined {
  const command = `git ${args.find((arg) => !arg.startsWith('-'))}`;
  if (isTimeout) return new GitFailure(`${command} took more than ${TIMEOUT_MS / 1000} seconds.`);
  if (NOTHING_TO_ASK.some((pattern) => pattern.test(complaint))) return undefined;
  return new GitFailure(`${command}: ${complaint.trim() || 'it gave no reason.'}`);
}

/** The output of a command, or undefined if git cannot say. */
function run(root: string, args: string[], input = ''): Buffer | undefined {
  const program = findGit();
  if (!program) return undefined;
  const { status, stdout, stderr, error } = spawnSync(program, [...NO_PROGRAMS, ...args], {
    ...optionsIn(root),
    input: Buffer.from(input),
    encoding: 'buffer',
  });
  if (status === 0) return stdout;
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  // The root itself may be gone.
  if (code === 'ENOENT') return undefined;
  const failure = failureOf(args, String(stderr ?? '') || (error?.message ?? ''), code === 'ETIMEDOUT');
  if (failure) throw failure;
  return undefined;
}

/** For a command whose time grows with the history: the server goes on answering, and can stop it. */
function runAside(
  root: string,
  args: string[],
  input: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const program = findGit();
  return new Promise((resolve, reject) => {
    if (!program) return resolve(undefined);
    execFile(
      program,
      [...NO_PROGRAMS, ...args],
      { ...optionsIn(root), signal, encoding: 'utf8' },
      (error, output, complaint) => {
        const failure = error && !signal.aborted && failureOf(args, complaint, !!error.killed);
        if (failure) reject(failure);
        else resolve(error ? undefined : output);
      },
    )
      .stdin?.on('error', () => undefined)
      .end(input);
  });
}

const git = (root: string, args: string[], separator = '\0'): string[] | undefined =>
  run(root, args)?.toString().split(separator).filter(Boolean);

/** Tracked and untracked files that exist and are not ignored. A submodule or nested repository is left out or is one entry. */
export function gitFiles(root: string): string[] | undefined {
  // If git fails, the caller walks the folders, which loses no file.
  const tagged = orUndefined(() =>
    git(root, ['ls-files', '-z', '-t', '--cached', '--others', '--deleted', '--exclude-standard']),
  );
  const deleted = new Set(tagged?.filter((entry) => entry.startsWith('R ')).map((entry) => entry.slice(2)));
  return tagged?.map((entry) => entry.slice(2).replace(/\/$/, '')).filter((path) => !deleted.has(path));
}

/** Reads the objects themselves. Comparing with the working tree, as `diff` and `blame` do, would run the repository's filters. */
function committedTexts(
  root: string,
  names: readonly string[],
  encoding: BufferEncoding = 'utf8',
): (string | undefined)[] | undefined {
  if (names.some((name) => /[\r\n]/.test(name))) return undefined;
  const output = run(root, ['cat-file', '--buffer', '--batch'], names.map((name) => `${name}\n`).join(''));
  let at = 0;
  return (
    output &&
    names.map(() => {
      const start = output.indexOf('\n', at) + 1;
      const size = /^[\da-f]+ \w+ (\d+)\n$/.exec(output.toString('utf8', at, start))?.[1];
      at = size ? start + Number(size) + 1 : start;
      return size && output.toString(encoding, start, at - 1);
    })
  );
}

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
  paths: readonly string[],
  signal: AbortSignal,
): Promise<Change[] | undefined> {
  const [time] = git(root, ['log', '-z', '--max-count=1', '--format=%ct']) ?? [];
  if (!time) return undefined;
  const since = Math.max(0, Number(time) - LIMITS.historyYears * YEAR_SECONDS);
  const format = [...NAMES_BY_COMMIT, '--diff-filter=AMT', '--root'];
  const limits = [`--max-age=${since}`, `--max-count=${LIMITS.historyChanges}`];
  const wanted = paths.filter((path) => !/[\r\n]/.test(path));
  if (wanted.length === 0) return [];
  // Through stdin, since a command line on Windows holds few paths.
  const input = ['HEAD', '--', ...wanted, ''].join('\n');
  const log = await runAside(
    root,
    ['--literal-pathspecs', 'log', ...format, ...limits, '--stdin'],
    input,
    signal,
  );
  if (log === undefined) return undefined;
  const commits = commitsIn(log);
  const [earliest] =
    commits[LIMITS.historyChanges - 1] ??
    git(root, ['rev-list', '--first-parent', '--max-count=1', `--min-age=${since}`, 'HEAD'], '\n') ??
    [];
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

function filesAt(root: string, revision: string): Map<string, string> | undefined {
  const entries = run(root, ['ls-tree', '-r', '-z', revision]);
  if (!entries) return undefined;
  const files = new Map<string, string>();
  // Decoded one by one, since a slice of one string would keep the whole listing in memory.
  for (let at = 0, end; (end = entries.indexOf(0, at)) >= 0; at = end + 1) {
    const tab = entries.indexOf(0x09, at);
    const id = entries.toString('latin1', entries.lastIndexOf(0x20, tab) + 1, tab);
    files.set(entries.toString('utf8', tab + 1, end), id);
  }
  return files;
}

const INDEX_ENTRY = /^\d+ (\w+) 0\t([^\0]*)\0.*\n +mtime: (\d+):(\d+)\n.*\n.*\n +size: (\d+)/gm;

/** By size and time alone. Git's own comparison would run the repository's filters. */
function untouchedFiles(root: string): Map<string, string> {
  const index = run(root, ['ls-files', '-z', '--stage', '--debug'])?.toString() ?? '';
  const files = new Map<string, string>();
  for (const [, id = '', path = '', seconds, nanoseconds, bytes] of index.matchAll(INDEX_ENTRY)) {
    try {
      const { size, mtimeMs } = lstatSync(`${root}/${path}`);
      const indexed = Number(seconds) * 1e3 + Number(nanoseconds) / 1e6;
      if (size === Number(bytes) && Math.abs(mtimeMs - indexed) < 1) files.set(path, id);
    } catch {
      // What is gone has been touched.
    }
  }
  return files;
}

function sizesOf(root: string, ids: readonly string[]): number[] | undefined {
  const output = run(
    root,
    ['cat-file', '--buffer', '--batch-check=%(objectsize)'],
    ids.map((id) => `${id}\n`).join(''),
  );
  return output?.toString().split('\n', ids.length).map(Number);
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

/** Tracked files that are gone, each with the one untracked file that has its very content. Git would run filters to compare them. */
function unstagedMoves(root: string): [from: string, to: string][] {
  const index = git(root, ['ls-files', '-z', '-t', '--deleted', '--stage']) ?? [];
  const gone = index.filter((entry) => entry.startsWith('R '));
  if (gone.length === 0) return [];
  const byId = groupBy(gone, (entry) => entry.split(' ', 3)[2] ?? '');
  const ids = [...byId.keys()];
  const sizes = new Set(sizesOf(root, ids)?.filter((size) => size > 0 && size <= LIMITS.pastFileBytes));
  const idOf = (path: string): string | undefined => {
    const entry = lstatSync(`${root}/${path}`);
    if (!entry.isFile() || !sizes.has(entry.size)) return undefined;
    const hash = createHash(ids[0]?.length === 40 ? 'sha1' : 'sha256');
    return hash
      .update(`blob ${entry.size}\0`)
      .update(readFileSync(`${root}/${path}`))
      .digest('hex');
  };
  const untracked = git(root, ['ls-files', '-z', '--others', '--exclude-standard']) ?? [];
  const arrived = groupBy(untracked, (path) => orUndefined(() => idOf(path)));
  return [...byId].flatMap(([id, [entry, twin]]) => {
    const [to, other] = arrived.get(id) ?? [];
    return entry && to && !twin && !other ? [[entry.slice(entry.indexOf('\t') + 1), to]] : [];
  });
}

export function gitHistory(root: string): History {
  const changing = (path: string, ...options: string[]): string[] =>
    git(root, ['--literal-pathspecs', 'rev-list', ...options, 'HEAD', '--', path], '\n') ?? [];
  let subjects: string[] | undefined;
  let uncommitted: Map<string, string> | undefined;
  return {
    subjects: () =>
      (subjects ??= git(root, ['log', '-z', '--no-merges', '--format=%s', RECENT_COMMITS]) ?? []),
    revision: (time) =>
      changing(
        '.',
        '--first-parent',
        '--max-count=1',
        ...(time ? [`--before=${time.toISOString()}`] : []),
      )[0],
    revisionsOf: (path) => changing(path, RECENT_COMMITS),
    changesTo: (paths, signal) => changesTo(root, paths, signal),
    timesOf: (revisions) => timesOf(root, revisions),
    droppedBy: (revisions) => droppedBy(root, revisions),
    filesAt: (revision) => filesAt(root, revision),
    untouchedFiles: () => untouchedFiles(root),
    sizesOf: (ids) => sizesOf(root, ids),
    contentsOf: (ids) => committedTexts(root, ids, 'latin1'),
    renamesSince: (revision) => renamesIn(root, 'diff-tree', revision, 'HEAD'),
    uncommittedRenames: () =>
      (uncommitted ??= followRenames(
        renamesIn(root, 'diff-index', '--cached', 'HEAD'),
        new Map(unstagedMoves(root)),
      )),
    isShallow: () => git(root, ['rev-parse', '--is-shallow-repository'], '\n')?.[0] === 'true',
    textsOf: (files) =>
      committedTexts(
        root,
        files.map(({ revision, path }) => `${revision}:./${path}`),
      ),
  };
}
