import type { Document } from './document';
import { childrenOf, headingLevel } from './markdown';
import { memoize } from './memo';
import { type Span, contains } from './span';
import { balancedPart, wrappersOf } from './wrappers';

/** A heading and everything up to the next one of its level or higher. */
export interface Section {
  title: string;
  level: number;
  heading: Span;
  /** Without the blank lines at its end. */
  span: Span;
}

export const sectionsOf = memoize((document: Document): Section[] => {
  const sections: Section[] = [];
  let open: Section[] = [];
  for (const node of childrenOf(document.tree.topNode)) {
    const level = headingLevel(node);
    if (level) {
      const heading = { start: node.from, end: node.to };
      const title = (document.slice(heading).split('\n')[0] ?? '').replace(/^#+|\s#+$/g, '').trim();
      const section = { title, level, heading, span: { ...heading } };
      open = [...open.filter((outer) => outer.level < level), section];
      sections.push(section);
    }
    // Link definitions and comments at the end belong to the whole file, or to what follows.
    if (node.name === 'LinkReference' || node.name === 'CommentBlock') continue;
    for (const { span } of open) span.end = node.to;
  }
  return sections;
});

/** Text added at the end of such a document would land inside its last code block or comment. */
export function endsUnclosed({ tree, text }: Document): boolean {
  const last = tree.topNode.lastChild;
  if (last?.name === 'CommentBlock') return !text.slice(last.from).includes('-->');
  return last?.name === 'FencedCode' && last.getChildren('CodeMark').length < 2;
}

/** A section as far as it can go elsewhere: with the comment that closes a region in it, and without a tag that wraps more. */
export function movablePart(document: Document, { span }: Section): Span {
  const closer = wrappersOf(document).pairs.find(
    ({ open, close }) =>
      contains(span, open.start) &&
      close.start >= span.end &&
      !document.text.slice(span.end, close.start).trim(),
  );
  return balancedPart(document, { start: span.start, end: closer?.close.end ?? span.end });
}
