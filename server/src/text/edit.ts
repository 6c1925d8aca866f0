import { Document, type Place } from './document';
import { groupBy } from './memo';
import type { Span } from './span';

/** Text with tab stops. The strings are literal, whatever they hold. Editors without snippets get the placeholders as text. */
export type Template = readonly (string | { placeholder: string })[];

export interface Replacement extends Place {
  kind: 'replace';
  text: string | Template;
  /** What it is meant to change, where `span` also takes the markup around that. No other rule may differ afterwards. */
  meant?: Span;
}

/** New text always uses `\n`; it takes the file's own line breaks when it is applied. */
export type Edit =
  | Replacement
  | { kind: 'create'; path: string; text: string | Template }
  | { kind: 'rename'; from: string; to: string };

export interface Fix {
  title: string;
  edits: Edit[];
  /** It needs no judgement, so `check --fix` applies it. */
  automatic?: boolean;
  /** Text that it takes elsewhere. Each rule in it must arrive with its meaning. */
  moves?: readonly Place[];
}

export const replace = ({ document, span }: Place, text: string | Template): Replacement => ({
  kind: 'replace',
  document,
  span,
  text,
});

export const insert = (document: Document, offset: number, text: string | Template): Replacement =>
  replace({ document, span: { start: offset, end: offset } }, text);

export const plainText = (text: string | Template): string =>
  typeof text === 'string'
    ? text
    : text.map((part) => (typeof part === 'string' ? part : part.placeholder)).join('');

/** The files that an edit changes, makes or takes away. */
export const pathsOf = (edit: Edit): string[] =>
  edit.kind === 'replace'
    ? [edit.document.path]
    : edit.kind === 'create'
      ? [edit.path]
      : [edit.from, edit.to];

/** The files that the edits make, which must not be there yet. */
export const newPathsOf = (edits: readonly Edit[]): string[] =>
  edits.flatMap((edit) => (edit.kind === 'create' ? edit.path : edit.kind === 'rename' ? edit.to : []));

/** Tells fixes apart: two findings can offer one change, and two different changes can have one title. */
export const effectOf = ({ edits }: Fix): string =>
  JSON.stringify(
    edits.map((edit) => [pathsOf(edit), 'span' in edit && edit.span, 'text' in edit && plainText(edit.text)]),
  );

/** Each document's replacements, in the order of its text. */
export function replacementsByDocument(edits: readonly Edit[]): Map<Document, Replacement[]> {
  const replacements = edits.filter((edit) => edit.kind === 'replace');
  const byDocument = groupBy(replacements, ({ document }) => document);
  for (const list of byDocument.values()) list.sort(bySpan);
  return byDocument;
}

const bySpan = ({ span: a }: { span: Span }, { span: b }: { span: Span }): number =>
  a.start - b.start || a.end - b.end;

/** Adds lines at the end of a document, after `gap` blank lines. */
export function append(document: Document, lines: string, gap = 1): Replacement {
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
  for (const { span, text } of edits.toSorted(bySpan)) {
    result += raw.slice(copied, rawOffset(span.start)) + plainText(text).replaceAll('\n', lineBreak);
    copied = rawOffset(span.end);
  }
  return result + raw.slice(copied);
}

/** The document as it would be after one edit, to test whether a fix works before offering it. */
export const afterEdit = (document: Document, edit: Edit): Document =>
  edit.kind === 'replace' ? new Document(document.path, applyReplacements(document, [edit])) : document;
