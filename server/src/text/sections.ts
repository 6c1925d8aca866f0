import type { Document } from './document';
import { childrenOf, headingLevel } from './markdown';
import { memoize } from './memo';
import type { Span } from './span';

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
    // What ends a file (link definitions, comments, a closing tag) belongs to all of it, not to its last section.
    const closer =
      node.name === 'HTMLBlock'
        ? /^<\/([\w-]+)>$/.exec(document.text.slice(node.from, node.to))?.[1]
        : undefined;
    if (node.name === 'LinkReference' || node.name === 'CommentBlock') continue;
    for (const { span } of open)
      if (!closer || document.slice(span).includes(`<${closer}`)) span.end = node.to;
  }
  return sections;
});

/** Text added at the end of such a document would land inside its last code block or comment. */
export function endsUnclosed({ tree, text }: Document): boolean {
  const last = tree.topNode.lastChild;
  if (last?.name === 'CommentBlock') return !text.slice(last.from).includes('-->');
  return last?.name === 'FencedCode' && last.getChildren('CodeMark').length < 2;
}
