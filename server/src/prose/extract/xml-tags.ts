/** Markdown takes everything from an XML tag to the next blank line for HTML. An agent reads it as text. */
import type { Tree } from '@lezer/common';
import type { Document } from '../../text/document';
import { LimitError } from '../../text/limits';
import { parseMarkdown, spanOf } from '../../text/markdown';
import type { Span } from '../../text/span';

export interface Unwrapped {
  tree: Tree;
  /** What was an HTML block, in order. Indented text in one is no code. */
  blocks: readonly Span[];
  /** What stands between `<example>` and `</example>`, in order. */
  examples: readonly Span[];
}

const TAG_LINE = /^[ \t]*<(\/?)([a-z][\w:-]*)(?:[ \t][^<>\n]*)?>[ \t]*$/gim;
const NOT_PROSE =
  /<!--[^]*?(?:-->|$)|<(pre|script|style|code)\b[^]*?(?:<\/\1>|$)|(```|~~~)[^]*?(?:\2|$)|<\/?[a-z][\w:-]*(?:\s[^<>]*)?\/?>/gi;

/** The document's tree as it would be without the lines that hold only a tag. */
export function unwrap(document: Document): Unwrapped {
  const { text, tree } = document;
  const blocks: Span[] = [];
  const examples: Span[] = [];
  for (let node = tree.topNode.firstChild; node; node = node.nextSibling)
    if (
      node.name === 'HTMLBlock' &&
      !/^\s*<(?:pre|script|style)\b/i.test(text.slice(node.from, node.from + 12))
    )
      blocks.push(spanOf(node));
  if (blocks.length === 0) return { tree, blocks, examples };

  let opened: number | undefined;
  const bare = text.replace(TAG_LINE, (line: string, closes: string, name: string, at: number) => {
    if (
      /^(?:pre|script|style|code)$/i.test(name) ||
      /Code|Comment/.test(tree.resolveInner(at + line.indexOf('<'), 1).name)
    )
      return line;
    if (/example/i.test(name)) {
      if (closes && opened !== undefined) examples.push({ start: opened, end: at });
      opened = closes ? undefined : (opened ?? at);
    }
    return ' '.repeat(line.length);
  });
  try {
    return { tree: bare === text ? tree : parseMarkdown(bare, document.bodyStart), blocks, examples };
  } catch (error) {
    if (error instanceof LimitError || error instanceof RangeError) return { tree, blocks, examples };
    throw error;
  }
}

/** The text of an HTML block or comment that lies outside tags, comments and code. Tags inside a line stay in it. */
export function proseIn(text: string, { start, end }: Span): Span[] {
  const spans: Span[] = [];
  const own = text.slice(start, end);
  let from = 0;
  for (const { 0: markup, index } of own.matchAll(NOT_PROSE)) {
    if (/^<\/?(?:[abiu]|em|strong|code|kbd|span)\b/i.test(markup) && !markup.includes('\n')) continue;
    spans.push({ start: start + from, end: start + index });
    from = index + markup.length;
  }
  return [...spans, { start: start + from, end }].filter((span) => span.start < span.end);
}
