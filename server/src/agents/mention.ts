import type { Span } from '../text/span';

/** An `@path` in a document. */
export interface Mention {
  /** The path as the agent reads it. */
  target: string;
  /** From the `@` to the end of the path as written. */
  span: Span;
}

export function withoutTrailingPunctuation(text: string): string {
  let end = text.length;
  while (end > 0 && '.,;:!?)]}'.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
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
