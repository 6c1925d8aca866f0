/** The two sides of a comparison, from a command's arguments. */
import {
  commitOf,
  isShallowClone,
  mergeBaseOf,
  requireCommit,
  requireMergeBase,
} from '../host/git/revisions';
import { UsageError } from './terminal';

export interface Commits {
  /** Undefined before the first commit. */
  base: string | undefined;
  /** Undefined for the working tree. */
  head: string | undefined;
}

/** `A..B` is `A B`, and `A...B` starts where the two parted. With `B` left out, it is the working tree. */
export function commitsFor(root: string, base?: string, head?: string): Commits {
  isShallowClone(root);
  if (base === undefined) return { base: commitOf(root, 'HEAD'), head: undefined };
  const [, from, dots, to] = /^(.+?)(\.{2,3})(.*)$/.exec(base) ?? [];
  if (from && head !== undefined) throw new UsageError(`Give either the range ${base} or two revisions.`);
  const later = from ? to || undefined : head;
  return {
    base:
      from && dots === '...'
        ? requireMergeBase(root, from, later ?? 'HEAD')
        : requireCommit(root, from ?? base),
    head: later === undefined ? undefined : requireCommit(root, later),
  };
}

/** What has come to a branch since this one left it is not this one's doing. */
export const startOfChange = (root: string, revision: string): string =>
  mergeBaseOf(root, revision, 'HEAD') ?? requireCommit(root, revision);
