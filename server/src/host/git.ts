import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

const TIMEOUT_MS = 20_000;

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

/** The NUL-separated output of a command, or undefined without git or outside a repository. */
function git(root: string, args: string[]): string[] | undefined {
  const program = findGit();
  if (!program) return undefined;
  const { status, stdout } = spawnSync(program, [...NO_PROGRAMS, ...args], {
    cwd: root,
    // A partial clone would otherwise fetch what it lacks, through the repository's own transport settings.
    env: { ...process.env, GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' },
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    timeout: TIMEOUT_MS,
    windowsHide: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  return status === 0 ? stdout.split('\0').filter(Boolean) : undefined;
}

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

export const gitSubjects = (root: string): string[] =>
  git(root, ['log', '-z', '--no-merges', '--format=%s', '-n', '100']) ?? [];
