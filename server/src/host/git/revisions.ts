/** From what a user calls a revision to its commit. */
import { GitFailure } from '../../workspace/host';
import { isShallow } from './objects';
import { git } from './run';

/** A revision that cannot be had. The message says what to do. */
export class UnknownRevision extends Error {}

/** Undefined where git says no, which it does by failing. */
function ask(root: string, args: string[]): string | undefined {
  try {
    return git(root, args, '\n')?.[0];
  } catch (error) {
    if (error instanceof GitFailure) return undefined;
    throw error;
  }
}

/** Undefined for a name that is not that of a commit. */
export function commitOf(root: string, name: string): string | undefined {
  // A name may come from a pull request, and must not pass for an option.
  const id = /^[-^]/.test(name) ? undefined : ask(root, ['rev-parse', '--verify', '--quiet', name]);
  return id && ask(root, ['rev-parse', '--verify', '--quiet', `${id}^{commit}`]);
}

const DEEPEN = 'Run `git fetch --unshallow`, or in GitHub Actions give the checkout `fetch-depth: 0`.';

export function requireRepository(root: string): void {
  if (!git(root, ['rev-parse', '--git-dir']))
    throw new UnknownRevision('Comparing revisions takes git on the PATH, and a git repository.');
}

export function requireCommit(root: string, name: string): string {
  const commit = commitOf(root, name);
  if (commit) return commit;
  const advice = isShallow(root)
    ? `This clone is shallow, and may leave it out. ${DEEPEN}`
    : commitOf(root, `origin/${name}`)
      ? `Did you mean origin/${name}?`
      : 'Name a commit, a branch or a tag, and not a file. If it is only on the remote, run `git fetch` first.';
  throw new UnknownRevision(`There is no revision ${name}. ${advice}`);
}

/** The commit at which two branches parted. */
export const mergeBaseOf = (root: string, one: string, other: string): string | undefined =>
  ask(root, ['merge-base', requireCommit(root, one), requireCommit(root, other)]);

export function requireMergeBase(root: string, one: string, other: string): string {
  const base = mergeBaseOf(root, one, other);
  if (base) return base;
  const advice = isShallow(root) ? ` in this shallow clone. ${DEEPEN}` : '.';
  throw new UnknownRevision(`${one} and ${other} have no commit in common${advice}`);
}
