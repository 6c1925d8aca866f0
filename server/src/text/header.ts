import matter from 'gray-matter';
import type { Span } from './span';

/** One top-level `key: value` line and the lines that continue it. Nothing is unquoted: each agent reads values its own way. */
export interface HeaderField {
  key: string;
  keySpan: Span;
  /** What stands on the key's own line, trimmed. */
  value: string;
  valueSpan: Span;
  /** The `- item` lines below the key. */
  items: { text: string; span: Span }[];
  /** From the key to the end of the field's last line. */
  span: Span;
}

/** A frontmatter block. */
export interface Header {
  /** Both `---` lines and what is between them, with the last line break. */
  span: Span;
  /** What is between the `---` lines. */
  raw: string;
  rawStart: number;
  fields: HeaderField[];
}

// By default gray-matter evaluates a `---js` header. With these it only splits.
const keepRaw = (raw: string): object => ({ raw });
const SPLIT_ONLY = { engines: { yaml: keepRaw, javascript: keepRaw, json: keepRaw } };

/** The header that opens at `start`, which is the start of a line. */
export function headerAt(text: string, start = 0): Header | undefined {
  const opening = /---[ \t]*\n/y;
  opening.lastIndex = start;
  if (!opening.test(text)) return undefined;
  // gray-matter swallows the body after an unclosed header, and takes trailing blanks for a language.
  const rest = text.slice(opening.lastIndex - 1);
  if (!rest.includes('\n---')) return undefined;
  const raw = matter(`---${rest}`, SPLIT_ONLY).matter.slice(1);
  const rawStart = opening.lastIndex;
  const lastBreak = text.indexOf('\n', rawStart + raw.length + 1);
  const span = { start, end: lastBreak < 0 ? text.length : lastBreak + 1 };
  return { span, raw, rawStart, fields: fieldsOf(raw, rawStart) };
}

export const fieldOf = (header: Header | undefined, key: string): HeaderField | undefined =>
  header?.fields.findLast((field) => field.key === key);

export const unquote = (value: string): string => /^(["'])(.*)\1$/s.exec(value)?.[2] ?? value;

/** An unindented item after a blank line is the body's, below a header that was never closed. */
const continues = (line: string, gap: string): boolean =>
  /^\s+\S/.test(line) || (/^[\]-]/.test(line) && !/\n\s*\n/.test(gap.slice(0, 1000)));

function fieldsOf(raw: string, rawStart: number): HeaderField[] {
  const fields: HeaderField[] = [];
  let start = rawStart;
  for (const line of raw.split('\n')) {
    const end = start + line.trimEnd().length;
    const tail = (text: string): Span => ({ start: end - text.length, end });
    const key = /^([A-Za-z_][\w-]*)[ \t]*:/.exec(line);
    const field = fields.at(-1);
    if (key?.[1]) {
      const value = line.slice(key[0].length).trim();
      const keySpan = { start, end: start + key[1].length };
      fields.push({ key: key[1], keySpan, value, valueSpan: tail(value), items: [], span: { start, end } });
    } else if (field && continues(line, raw.slice(field.span.end - rawStart, start - rawStart))) {
      const text = /^\s*-\s(.*)/.exec(line)?.[1]?.trim();
      if (text) field.items.push({ text, span: tail(text) });
      field.span.end = end;
    }
    start += line.length + 1;
  }
  return fields;
}
