import type { Place } from '../text/document';
import type { Span } from '../text/span';
import { type Replacement, replace } from '../text/edit';

/** A span with its lines if nothing else is on them, and with one blank line if two would meet. */
function withItsSpace({ document: { text, lines }, span }: Place): Span {
  const [first, last] = [lines.lineAt(span.start), lines.lineAt(Math.max(span.start, span.end - 1))];
  const before = text.slice(lines.startOf(first), span.start);
  const after = text.slice(span.end, Math.max(span.end, lines.span(last).end));
  if (after.trim()) return { start: span.start, end: span.end + after.length - after.trimStart().length };
  if (/[^\s>]/.test(before))
    return { start: span.start - before.length + before.trimEnd().length, end: span.end };
  const blankAbove = first > 1 && !lines.textOf(first - 1).trim();
  const blankBelow = last < lines.count && !lines.textOf(last + 1).trim();
  return {
    start: lines.startOf(blankAbove && last >= lines.count ? first - 1 : first),
    end: lines.startOf(blankBelow && (blankAbove || first === 1) ? last + 2 : last + 1),
  };
}

export const remove = (place: Place): Replacement => ({
  ...replace({ document: place.document, span: withItsSpace(place) }, ''),
  meant: place.span,
});
