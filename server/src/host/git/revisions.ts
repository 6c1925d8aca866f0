/** From what a user calls a revision to its commit. */
import { GitFailure } from '../../workspace/host';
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

/** Throws unless git can read a repository here. */
export function isShallowClone(root: string): boolean {
  const answer = git(root, ['rev-parse', '--is-shallow-repository'], '\n')?.[0];
  if (!answer) throw new UnknownRevision('Comparing revisions takes git on the PATH, and a git repository.');
  return answer === 'true';
}

export function requireCommit(root: string, name: string): string {
  const commit = commitOf(root, name);
  if (commit) return commit;
  const advice = isShallowClone(root)
    ? `This clone is shallow, and may leave it out. ${DEEPEN}`
    : commitOf(root, `origin/${name}`)
      ? `Did you mean origin/${name}?`
      : 'Name a commit, a branch or a tag, and run `git fetch` first if it is only on the remote.';
  throw new UnknownRevision(`There is no revision ${name}. ${advice}`);
}

/** The commit at which two branches parted. */
export const mergeBaseOf = (root: string, one: string, other: string): string | undefined =>
  ask(root, ['merge-base', requireCommit(root, one), requireCommit(root, other)]);

export function requireMergeBase(root: string, one: string, other: string): string {
  const base = mergeBaseOf(root, one, other);
  if (base) return base;
  const advice = isShallowClone(root) ? ` in this shallow clone. ${DEEPEN}` : '.';
  throw new UnknownRevision(`${one} and ${other} have no commit in common${advice}`);
}
