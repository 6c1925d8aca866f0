/** A document as passages that can be compared with another's. */
import type { SyntaxNode } from '@lezer/common';
import type { Document } from './document';
import { childrenOf, headingLevel, spanOf } from './markdown';
import { memoize } from './memo';
import { basename } from './paths';
import type { Span } from './span';
import { wrappersAround } from './wrappers';

export interface Block {
  span: Span;
  /** Its text with all that gives it its meaning: headings, tags, a label and a lead-in. */
  key: string;
  /** Where those stand. */
  frame: Span[];
  isTitle: boolean;
}

const HAS_CODE = /^(\s*(```|~~~)| {4}(?!\s*([-*+]|\d+[.)])\s))/m;
const LABEL = /^(\*\*|__)[^\n]+\1:?$/;

/** Bullets and line breaks make no difference, but nesting does, and code counts to the letter. */
function wordsOf(document: Document, node: SyntaxNode): string {
  const text = document
    .slice(spanOf(node))
    .trim()
    .replace(/^([-*+]|#+)\s+/, '');
  if (node.name === 'CodeBlock' || HAS_CODE.test(text)) return text;
  return text.replace(/^([ \t]*)[-*+]\s/gm, (_, indent: string) => `${indent.length}- `).replace(/\s+/g, ' ');
}

export const bodyNodesOf = (document: Document): SyntaxNode[] =>
  childrenOf(document.tree.topNode).filter(({ from }) => from >= document.bodyStart);

export function titleOf(document: Document): Span | undefined {
  const [first] = bodyNodesOf(document);
  return first && headingLevel(first) === 1 ? spanOf(first) : undefined;
}

/** The regions that a tool writes, with their markers. It would write them again if they were moved. */
export function generatedRegions(document: Document): Span[] {
  const regions: Span[] = [];
  for (const { from } of bodyNodesOf(document)) {
    const wrapper = wrappersAround(document, { start: from, end: from }).find(
      ({ kind }) => kind === 'comment',
    );
    if (wrapper && wrapper.open.start >= (regions.at(-1)?.end ?? 0))
      regions.push({ start: wrapper.open.start, end: wrapper.close.end });
  }
  return regions;
}

/** Twins often differ in their titles by their own names alone, and a title that is only that says nothing. */
function titleBlock(document: Document, node: SyntaxNode): Block[] {
  const key = wordsOf(document, node).replace(basename(document.path), '').trim();
  return key ? [{ span: spanOf(node), key: `# ${key}`, frame: [], isTitle: true }] : [];
}

/** Paragraphs, bullets, fences and the like. A numbered list is one block, since its steps mean little apart. */
export const blocksOf = memoize((document: Document): Block[] => {
  const nodes = bodyNodesOf(document);
  const headings: SyntaxNode[] = [];
  let label: SyntaxNode | undefined;
  let leadIn: SyntaxNode | undefined;
  const wordsIn = memoize((node: SyntaxNode) => wordsOf(document, node));
  return nodes.flatMap((node, at): Block[] => {
    const level = headingLevel(node);
    if (at === 0 && level === 1) return titleBlock(document, node);
    if (level) {
      headings.splice(
        headings.findLastIndex((outer) => (headingLevel(outer) ?? 0) < level) + 1,
        Infinity,
        node,
      );
      label = leadIn = undefined;
      // A heading with nothing under it may be a rule by itself.
      const next = nodes[at + 1];
      if (next && (headingLevel(next) ?? Infinity) > level) return [];
    }
    if (node.name === 'Paragraph') {
      // An import above a list does not introduce it.
      leadIn = /^@\S+$/.test(wordsIn(node)) ? undefined : node;
      if (LABEL.test(wordsIn(node))) label = node;
    }
    const tags = wrappersAround(document, spanOf(node)).filter(({ kind }) => kind === 'tag');
    const above = [...headings, label ?? [], leadIn ?? []].flat();
    const context = [...tags.map(({ name }) => name), ...above.map(wordsIn)].join('\n');
    const frame = [...above.map(spanOf), ...tags.flatMap(({ open, close }) => [open, close])];
    const parts = node.name === 'BulletList' ? childrenOf(node) : [node];
    return parts.map((part) => ({
      span: spanOf(part),
      key: `${context}\n${wordsOf(document, part)}`,
      frame,
      isTitle: false,
    }));
  });
});
