/** Runs git on an untrusted repository. */
import { type ExecFileOptions, execFile, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { orUndefined } from '../../text/or-undefined';
import { GitFailure } from '../../workspace/host';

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
export function run(root: string, args: string[], input = ''): Buffer | undefined {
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
export function runAside(
  root: string,
  args: string[],
  input: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const program = findGit();
  return new Promise((resolve, reject) => {
    if (!program) return resolve(undefined);
    const child = execFile(
      program,
      [...NO_PROGRAMS, ...args],
      { ...optionsIn(root), signal, encoding: 'utf8' },
      (error, output, complaint) => {
        // After a timeout the output is cut short, even if git has ended well by then.
        const failure =
          (error ?? child.killed) && !signal.aborted && failureOf(args, complaint, child.killed);
        if (failure) reject(failure);
        else resolve(error ? undefined : output);
      },
    );
    child.stdin?.on('error', () => undefined).end(input);
  });
}

export const git = (root: string, args: string[], separator = '\0'): string[] | undefined =>
  run(root, args)?.toString().split(separator).filter(Boolean);
