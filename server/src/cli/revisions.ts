/** The two sides of a comparison, from a command's arguments. */
import {
  commitOf,
  requireRepository,
  mergeBaseOf,
  requireCommit,
  requireMergeBase,
} from '../host/git/revisions';
import { UsageError, printable } from './terminal';

export interface Commits {
  /** Undefined before the first commit. */
  base: string | undefined;
  /** Undefined for the working tree. */
  head: string | undefined;
}

/** `A..B` is `A B`, and `A...B` starts where the two parted. With `B` left out, it is the working tree. */
export function commitsFor(root: string, base = 'HEAD', head?: string): Commits {
  requireRepository(root);
  if (base === 'HEAD' && head === undefined) return { base: commitOf(root, base), head };
  const [, written = base, dots, to] = /^(.*?)(\.{2,3})(.*)$/.exec(base) ?? [];
  if (dots && head !== undefined) throw new UsageError(`Give either the range ${base} or two revisions.`);
  const [earlier, later] = [written || 'HEAD', dots ? to || undefined : head];
  return {
    base: dots === '...' ? requireMergeBase(root, earlier, later ?? 'HEAD') : requireCommit(root, earlier),
    head: later === undefined ? undefined : requireCommit(root, later),
  };
}

/** What has come to a branch since this one left it is not this one's doing. Undefined before the first commit. */
export function startOfChange(root: string, revision: string): string | undefined {
  const { base } = commitsFor(root, revision);
  const fork = base && mergeBaseOf(root, base, 'HEAD');
  if (base && !fork)
    console.error(
      printable(`rulescope: This clone does not show where the branch left ${revision}, so its tip is used.`),
    );
  return fork ?? base;
}
