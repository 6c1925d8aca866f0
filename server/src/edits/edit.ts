import type { Document, Place } from '../text/document';
import type { Span } from '../text/span';

/** Text with tab stops. The strings are literal, whatever they hold. Editors without snippets get the placeholders as text. */
export type Template = readonly (string | { placeholder: string })[];

/** New text always uses `\n`; it takes the file's own line breaks when it is applied. */
export type Edit =
  | { kind: 'replace'; document: Document; span: Span; text: string | Template }
  | { kind: 'create'; path: string; text: string | Template }
  | { kind: 'rename'; from: string; to: string };

export interface Fix {
  title: string;
  edits: Edit[];
  /** It needs no judgement, so `check --fix` applies it. */
  automatic?: boolean;
}

export const replace = ({ document, span }: Place, text: string | Template): Edit => ({
  kind: 'replace',
  document,
  span,
  text,
});

export const insert = (document: Document, offset: number, text: string | Template): Edit =>
  replace({ document, span: { start: offset, end: offset } }, text);

export const plainText = (text: string | Template): string =>
  typeof text === 'string'
    ? text
    : text.map((part) => (typeof part === 'string' ? part : part.placeholder)).join('');

/** Adds lines at the end of a document, after `gap` blank lines. */
export function append(document: Document, lines: string, gap = 1): Edit {
  const { text } = document;
  let breaks = 0;
  while (text[text.length - 1 - breaks] === '\n') breaks++;
  return insert(document, text.length, '\n'.repeat(text.trim() ? Math.max(0, gap + 1 - breaks) : 0) + lines);
}

/** The file's content after replacements that do not overlap. All else stays byte for byte. */
export function applyReplacements(
  document: Document,
  edits: readonly { span: Span; text: string | Template }[],
): string {
  const { raw, lines, lineBreak } = document;
  const lineStarts = [
    raw.startsWith('\ufeff') ? 1 : 0,
    ...[...raw.matchAll(/\r\n?|\n/g)].map((match) => match.index + match[0].length),
  ];
  const rawOffset = (offset: number): number => {
    const { line, column } = lines.positionAt(offset);
    return (lineStarts[line - 1] ?? raw.length) + column - 1;
  };
  let result = '';
  let copied = 0;
  for (const { span, text } of edits.toSorted(
    (a, b) => a.span.start - b.span.start || a.span.end - b.span.end,
  )) {
    result += raw.slice(copied, rawOffset(span.start)) + plainText(text).replaceAll('\n', lineBreak);
    copied = rawOffset(span.end);
  }
  return result + raw.slice(copied);
}
