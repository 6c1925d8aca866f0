import type { Document } from '../text/document';
import { splitPatterns } from '../text/globs';
import type { HeaderField } from '../text/header';

/** A field's value with the lines that continue it. */
export const wholeValue = (document: Document, { valueSpan, span }: HeaderField): string =>
  document.text.slice(valueSpan.start, span.end).trim();

const QUOTED_OR_COMMENT = /"[^"\n]*"|'[^'\n]*'|(?<!\S)(#.*)/g;

export const commentsIn = (text: string): string[] =>
  [...text.matchAll(QUOTED_OR_COMMENT)].flatMap((match) => match[1] ?? []);

/** The patterns of a comma-separated value, with quotes around all or each of them taken off. */
export const patternsIn = (value: string): string[] =>
  splitPatterns(value)
    .map((pattern) => pattern.replace(/^["']|["']$/g, '').trim())
    .filter(Boolean);

/** The patterns that a field's author meant, in any of YAML's forms or near them, whatever an agent makes of them. */
export function intendedPatterns(document: Document, field: HeaderField): string[] {
  const text = wholeValue(document, field)
    .replace(QUOTED_OR_COMMENT, (whole, comment?: string) => (comment ? '' : whole))
    .trim();
  const lines = text
    .replace(/^[|>][+-]?\s/, '')
    .replace(/^\[(.*)\]$/s, '$1')
    .split('\n');
  return lines
    .flatMap((line) => patternsIn(line.trim().replace(/^-\s+/, '')))
    .filter((pattern) => pattern !== 'null');
}

/**
 * Whether patterns can be written in another form without a guess. A stray quote or bracket shows that the field was
 * split wrongly, and braces without a comma are a template's.
 */
export const areWellFormed = (patterns: readonly string[]): boolean =>
  patterns.every(
    (pattern) =>
      !/["'`]|\s[*.#]|\*\s|\{\{/.test(pattern) &&
      !/[[\]{}]/.test(pattern.replace(/\\.|\[[^[\],*]+\]|\{[^{}]*,[^{}]*\}/g, '')),
  );

export const matchesEverything = (patterns: readonly string[]): boolean =>
  patterns.some((pattern) => /^(\*\*(\/\*)?|\*|\*\*\/\*\.\*)$/.test(pattern));

/** A field with patterns under a key that scopes a rule for some agent, or nearly does, other than `ownKey`. */
export const foreignScope = (document: Document, ownKey: string): HeaderField | undefined =>
  document.header?.fields.find(
    (field) =>
      field.key !== ownKey &&
      /^(globs?|apply[_-]?to|paths?)$/i.test(field.key) &&
      intendedPatterns(document, field).length > 0,
  );
