import type { Rule } from '../rules/rule';
import type { Place } from '../text/document';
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

/** Removes a rule, and for a list item the items nested in it. */
export const removeRule = ({ document, block }: Rule): Edit => remove({ document, span: block });
