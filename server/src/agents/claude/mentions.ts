import type { SyntaxNode } from '@lezer/common';
import type { Document } from '../../text/document';
import { LIMITS } from '../../text/limits';
import { childrenOf, headingLevel, spanOf } from '../../text/markdown';
import { memoize } from '../../text/memo';
import type { Span } from '../../text/span';
import { type Mention, withoutTrailingPunctuation } from '../mention';

const MENTION = /(?<!\S)@((?:[^\s\\]|\\ )+)/g;
const STARTS_A_PATH = /^([\w.-]|~\/|\/.)/;
const STYLED = new Set(['Emphasis', 'StrongEmphasis', 'Link']);
/** Claude Code's parser knows no tables or task lists: these are plain text to it. */
const PLAIN = new Set(['TableDelimiter', 'TaskMarker', 'Entity']);
const TABLE_PARTS = new Set(['TableHeader', 'TableRow', 'TableCell']);

/** The stretches of plain text in a paragraph, as Claude Code's parser splits them. */
function textRuns(node: SyntaxNode): Span[] {
  const runs: Span[] = [];
  let start = node.from;
  function visit(parent: SyntaxNode): void {
    for (const inner of childrenOf(parent)) {
      if (STYLED.has(inner.name) || TABLE_PARTS.has(inner.name)) visit(inner);
      else if (!PLAIN.has(inner.name)) {
        runs.push({ start, end: inner.from });
        start = inner.to;
      }
    }
  }
  visit(node);
  return [...runs, { start, end: node.to }];
}

/** The stretches that Claude Code searches for imports. */
function searchedSpans(document: Document, node: SyntaxNode): Span[] {
  if (!document.slice(spanOf(node)).includes('@')) return [];
  if (node.name === 'CommentBlock') {
    const end = document.slice(spanOf(node)).lastIndexOf('-->');
    return end < 0 ? [] : [{ start: node.from + end + 3, end: node.to }];
  }
  if (node.name === 'Paragraph' || node.name === 'Task' || node.name === 'Table' || headingLevel(node)) {
    // A list item's raw text is searched too, code spans and all.
    return node.parent?.name === 'ListItem' ? [...textRuns(node), spanOf(node)] : textRuns(node);
  }
  return /^(Document|Blockquote|BulletList|OrderedList|ListItem)$/.test(node.name)
    ? childrenOf(node).flatMap((inner) => searchedSpans(document, inner))
    : [];
}

/** Every `@word` that Claude Code tries to import, in order, up to one past the limit. */
export const claudeMentionsOf = memoize((document: Document): Mention[] => {
  if (!document.text.includes('@')) return [];
  const mentions = new Map<string, Mention>();
  for (const span of searchedSpans(document, document.tree.topNode)) {
    for (const { 1: word = '', index } of document.slice(span).matchAll(MENTION)) {
      const written = withoutTrailingPunctuation(word.split('#')[0] ?? '');
      const start = span.start + index;
      const target = written.replaceAll('\\ ', ' ');
      if (STARTS_A_PATH.test(target))
        mentions.set(`${start} ${target}`, { target, span: { start, end: start + 1 + written.length } });
    }
  }
  return [...mentions.values()]
    .sort((a, b) => a.span.start - b.span.start)
    .slice(0, LIMITS.importsPerFile + 1);
});

/** What Claude Code sends of a file: its body without top-level comments. */
export const claudeTextOf = memoize((document: Document): string => {
  let text = '';
  let start = document.bodyStart;
  for (const { from, to } of document.text.includes('<!--')
    ? document.tree.topNode.getChildren('CommentBlock')
    : []) {
    const end = document.text.slice(from, to).lastIndexOf('-->');
    if (end < 0) continue;
    text += document.text.slice(start, from);
    start = from + end + 3;
  }
  return (text + document.text.slice(start)).trim();
});
