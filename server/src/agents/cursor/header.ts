import type { Document } from '../../text/document';
import { type Globs, anchoredGlobs } from '../../text/globs';
import { fieldOf, unquote } from '../../text/header';
import { memoize } from '../../text/memo';
import { patternsIn, wholeValue } from '../header-patterns';

interface CursorHeader {
  type: 'always' | 'globs' | 'requested' | 'manual';
  written: string[];
  globs: Globs;
  /** `globs: ["a/**"]`, whose brackets and quotes become part of the pattern. */
  isInlineList: boolean;
}

/** `./src` and `/src` are `src`, and `src/` is everything in it. */
export const cursorGlobs = (patterns: readonly string[]): Globs =>
  anchoredGlobs(patterns.map((pattern) => pattern.replace(/^\.?\//, '').replace(/\/$/, '/**')));

/** Cursor reads its header line by line, not as YAML. Where accounts differ (quotes, lists, braces) this is lenient. */
export const cursorHeaderOf = memoize((document: Document): CursorHeader => {
  const { header } = document;
  const field = fieldOf(header, 'globs');
  const value = field?.value.replace(/^(\[\s*\]|null)$/, '') ?? '';
  const isInlineList = /^\[\s*["'*]|^\[.*[*/.].*\]$|^\[$/.test(value);
  const written = [value, ...(field?.items ?? []).map(({ text }) => text)].flatMap((text) =>
    patternsIn(isInlineList ? text.replace(/^\[|\]$/g, '') : text),
  );
  const described = fieldOf(header, 'description');
  const description = described && unquote(wholeValue(document, described));
  const isAlways = fieldOf(header, 'alwaysApply')?.value === 'true';
  const type = isAlways
    ? 'always'
    : written.length > 0 || isInlineList
      ? 'globs'
      : description
        ? 'requested'
        : 'manual';
  return { type, written, globs: cursorGlobs(written), isInlineList };
});
