import type { Rule } from '../rules/rule';
import type { Place } from '../text/document';
import type { Span } from '../text/span';
import { type Edit, replace } from './edit';

/** Removes a stretch of text, with its lines if nothing else is on them and one blank line if two would meet. */
export function remove({ document, span }: Place): Edit {
  const { text, lines } = document;
  const [first, last] = [lines.lineAt(span.start), lines.lineAt(Math.max(span.start, span.end - 1))];
  const before = text.slice(lines.startOf(first), span.start);
  const after = text.slice(span.end, Math.max(span.end, lines.span(last).end));
  if (after.trim())
    return replace(
      { document, span: { start: span.start, end: span.end + after.length - after.trimStart().length } },
      '',
    );
  if (/[^\s>]/.test(before))
    return replace(
      { document, span: { start: span.start - before.length + before.trimEnd().length, end: span.end } },
      '',
    );
  const blankAbove = first > 1 && !lines.textOf(first - 1).trim();
  const blankBelow = last < lines.count && !lines.textOf(last + 1).trim();
  const start = lines.startOf(blankAbove && last >= lines.count ? first - 1 : first);
  const end = lines.startOf(blankBelow && (blankAbove || first === 1) ? last + 2 : last + 1);
  return replace({ document, span: { start, end } }, '');
}

/** A rule with the items nested in it, and with the suppression comments above it, which would otherwise pass to the next rule. */
export function extentOf({ document: { lines, text }, block }: Rule): Span {
  let { start } = block;
  let line = lines.lineAt(start);
  while (
    line > 1 &&
    !text.slice(lines.startOf(line), start).trim() &&
    /^\s*<!--\s*rulescope-disable-next-line[^>]*>\s*$/.test(lines.textOf(line - 1))
  ) {
    start = text.indexOf('<', lines.startOf(--line));
  }
  return { start, end: block.end };
}

export const removeRule = (rule: Rule): Edit => remove({ document: rule.document, span: extentOf(rule) });
