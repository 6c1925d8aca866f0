import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import type { History } from '../workspace/host';

const TIMEOUT_MS = 20_000;
const RECENT_COMMITS = '--max-count=100';
const RECENT_CHANGES = '--max-count=300';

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
];

/** By its full path, because Windows would otherwise try a `git.exe` in the workspace first. */
function findGit(): string | undefined {
  const name = process.platform === 'win32' ? 'git.exe' : 'git';
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, name))
    .find((path) => {
      try {
        return statSync(path).isFile();
      } catch {
        return false;
      }
    });
}

/** The output of a command, or undefined without git or outside a repository. */
function run(root: string, args: string[], input = ''): Buffer | undefined {
  const program = findGit();
  if (!program) return undefined;
  const { status, stdout } = spawnSync(program, [...NO_PROGRAMS, ...args], {
    cwd: root,
    // A partial clone would otherwise fetch what it lacks, through the repository's own transport settings.
    env: { ...process.env, GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' },
    input,
    maxBuffer: 2 ** 30,
    timeout: TIMEOUT_MS,
    windowsHide: true,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  return status === 0 ? stdout : undefined;
}

const git = (root: string, args: string[], separator = '\0'): string[] | undefined =>
  run(root, args)?.toString().split(separator).filter(Boolean);

/** Tracked and untracked files that exist and are not ignored. A submodule or nested repository is left out or is one entry. */
export function gitFiles(root: string): string[] | undefined {
  const tagged = git(root, [
    'ls-files',
    '-z',
    '-t',
    '--cached',
    '--others',
    '--deleted',
    '--exclude-standard',
  ]);
  const deleted = new Set(tagged?.filter((entry) => entry.startsWith('R ')).map((entry) => entry.slice(2)));
  return tagged?.map((entry) => entry.slice(2).replace(/\/$/, '')).filter((path) => !deleted.has(path));
}

/** Reads the objects themselves. Comparing with the working tree, as `diff` and `blame` do, would run the repository's filters. */
function committedTexts(root: string, names: readonly string[]): (string | undefined)[] | undefined {
  if (names.some((name) => /[\r\n]/.test(name))) return undefined;
  const output = run(root, ['cat-file', '--batch'], names.map((name) => `${name}\n`).join(''));
  let at = 0;
  return (
    output &&
    names.map(() => {
      const start = output.indexOf('\n', at) + 1;
      const size = /^[\da-f]+ \w+ (\d+)\n$/.exec(output.toString('utf8', at, start))?.[1];
      at = size ? start + Number(size) + 1 : start;
      return size && output.toString('utf8', start, at - 1);
    })
  );
}

function changesTo(root: string, paths: readonly string[]): { revision: string; path: string }[] {
  const options = ['-z', '--format=%x01%H', '--name-only', '--no-renames', '--diff-filter=AMT', '--relative'];
  // Through stdin, since a command line on Windows holds few paths.
  const input = ['HEAD', '--', ...paths.filter((path) => !/[\r\n]/.test(path)), ''].join('\n');
  const log = run(root, ['--literal-pathspecs', 'log', ...options, RECENT_CHANGES, '--stdin'], input);
  return (log?.toString().split('\x01') ?? []).flatMap((entry) => {
    const [revision = '', ...changed] = entry.split(/\0\n?/).filter(Boolean);
    return changed.map((path) => ({ revision, path }));
  });
}

function renamesSince(root: string, revision: string): Map<string, string> {
  const options = ['-z', '-r', '--name-status', '--find-renames', '-l400', '--diff-filter=R', '--relative'];
  const fields = git(root, ['diff-tree', ...options, revision, 'HEAD']) ?? [];
  return new Map(
    fields.flatMap((from, at) => (at % 3 === 1 ? [[from, fields[at + 1] ?? from] as const] : [])),
  );
}

function wordsAt(
  root: string,
  revision: string,
  words: readonly string[],
  skipped: readonly string[],
): string[] {
  const options = [
    '-I',
    '-h',
    '-o',
    '-w',
    '-F',
    '--no-color',
    '--no-line-number',
    '--no-column',
    '--no-textconv',
    '--no-recurse-submodules',
  ];
  const without = skipped.map((extension) => `:(exclude,icase)*.${extension}`);
  const found = run(root, ['grep', ...options, '-f', '-', revision, '--', ...without], words.join('\n'));
  return [...new Set(found?.toString().split('\n'))].filter(Boolean);
}

export function gitHistory(root: string): History {
  const changing = (path: string, ...options: string[]): string[] =>
    git(root, ['--literal-pathspecs', 'rev-list', ...options, 'HEAD', '--', path], '\n') ?? [];
  let subjects: string[] | undefined;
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
    changesTo: (paths) => changesTo(root, paths),
    filesAt: (revision) => git(root, ['ls-tree', '-r', '-z', '--name-only', revision]) ?? [],
    wordsAt: (revision, words, skipped) => wordsAt(root, revision, words, skipped),
    renamesSince: (revision) => renamesSince(root, revision),
    textsOf: (files) =>
      committedTexts(
        root,
        files.map(({ revision, path }) => `${revision}:./${path}`),
      ),
  };
}
