import type { Span } from '../text/span';

/** An `@path` in a document. */
export interface Mention {
  /** The path as the agent reads it. */
  target: string;
  /** From the `@` to the end of the path as written. */
  span: Span;
}

/** Tells `@docs/setup.md` from `@types/node`, `@Override` and `@user`, which nobody meant as imports. */
export function looksLikeFile(target: string): boolean {
  if (/[<>{}$()@]|^[\d.]+$|\.\.\./.test(target)) return false;
  if (/^(\.\.?|~)\/./.test(target)) return true;
  return (
    /[^/]\.(md|mdc|mdx|markdown|txt|rst)$/i.test(target) ||
    /^(package|tsconfig)\.json$|[^/]\.(ya?ml|toml)$/.test(target)
  );
}
