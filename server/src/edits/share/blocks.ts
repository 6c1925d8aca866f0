/** What one of two twins says that the other does not. */
import type { SyntaxNode } from '@lezer/common';
import type { Document } from '../../text/document';
import { childrenOf, headingLevel, spanOf } from '../../text/markdown';
import type { Span } from '../../text/span';
import { wrappersAround } from '../../text/wrappers';

export interface Block {
  span: Span;
  /** Its text, with the heading and the lead-in that give it its meaning. */
  key: string;
}

const wordsOf = (document: Document, node: SyntaxNode): string =>
  document
    .slice(spanOf(node))
    .replace(/^\s*([-*+]|#+)\s/gm, '')
    .replace(/\s+/g, ' ')
    .trim();

const bodyNodes = (document: Document): SyntaxNode[] =>
  childrenOf(document.tree.topNode).filter(({ from }) => from >= document.bodyStart);

export function titleOf(document: Document): Span | undefined {
  const [first] = bodyNodes(document);
  return first && headingLevel(first) === 1 ? spanOf(first) : undefined;
}

/** The regions that a tool writes, with their markers. It would write them again if they were moved. */
export function generatedRegions(document: Document): Span[] {
  const regions: Span[] = [];
  for (const node of bodyNodes(document)) {
    const wrapper = wrappersAround(document, { start: node.from, end: node.from }).find(
      ({ kind }) => kind === 'comment',
    );
    if (wrapper && wrapper.open.start >= (regions.at(-1)?.end ?? 0))
      regions.push({ start: wrapper.open.start, end: wrapper.close.end });
  }
  return regions;
}

/** Paragraphs, bullets, fences and the like. A numbered list is one block, since its steps mean little apart. */
export function blocksOf(document: Document): Block[] {
  const title = titleOf(document);
  const nodes = bodyNodes(document).filter(({ from }) => from !== title?.start);
  const headings: { level: number; words: string }[] = [];
  return nodes.flatMap((node, at): Block[] => {
    const [before, after] = [nodes[at - 1], nodes[at + 1]];
    const level = headingLevel(node);
    if (level) {
      while ((headings.at(-1)?.level ?? 0) >= level) headings.pop();
      headings.push({ level, words: wordsOf(document, node) });
      // A heading with nothing under it may be a rule by itself.
      if (after && (headingLevel(after) ?? Infinity) > level) return [];
    }
    const leadIn =
      before?.name === 'Paragraph' && node.name !== 'Paragraph' && !level ? wordsOf(document, before) : '';
    const context = [...headings.map(({ words }) => words), /[:：]\W*$/.test(leadIn) ? leadIn : ''].join(
      '\n',
    );
    const parts = node.name === 'BulletList' ? childrenOf(node) : [node];
    return parts.map((part) => ({ span: spanOf(part), key: `${context}\n${wordsOf(document, part)}` }));
  });
}
