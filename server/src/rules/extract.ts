import type { SyntaxNode } from '@lezer/common';
import type { Document } from '../text/document';
import { childrenOf, headingLevel, spanOf } from '../text/markdown';
import { memoize } from '../text/memo';
import type { Span } from '../text/span';
import type { Heading, Rule } from './rule';

/** Every statement of a document, in order. Code, comments and the header hold none. */
export const rulesOf = memoize((document: Document): readonly Rule[] => {
  const rules: Rule[] = [];
  let headings: Heading[] = [];

  function add(form: Rule['form'], span: Span, block: Span, parent?: Rule): Rule | undefined {
    const text = document
      .slice(span)
      .split('\n')
      .map((line) => line.replace(/^[\s>]+/, '').trimEnd())
      .join(' ');
    if (!/\p{L}/u.test(text) || /^(@\S+ ?)+$/.test(text)) return undefined;
    const rule = {
      document,
      span,
      text,
      line: document.lines.lineAt(span.start),
      form,
      headings,
      block,
      parent,
    };
    rules.push(rule);
    return rule;
  }

  function visit(node: SyntaxNode, parent?: Rule): void {
    const level = headingLevel(node);
    if (level) {
      const span = spanOf(node);
      const text = (document.slice(span).split('\n')[0] ?? '').replace(/^#+/, '').trim();
      headings = [
        ...headings.filter((outer) => outer.level < level),
        { text, level, line: document.lines.lineAt(span.start), span },
      ];
    } else if (node.name === 'ListItem') {
      const [, first, ...rest] = childrenOf(node);
      const hasText = first?.name === 'Paragraph' || first?.name === 'Task';
      const rule = hasText ? add('item', spanOf(first), spanOf(node), parent) : undefined;
      for (const inner of hasText || !first ? rest : [first, ...rest]) visit(inner, rule ?? parent);
    } else if (node.name === 'Paragraph') {
      for (const sentence of sentencesIn(document, spanOf(node))) add('sentence', sentence, sentence, parent);
    } else if (node.name === 'TableRow') {
      add('row', spanOf(node), spanOf(node), parent);
    } else {
      for (const inner of childrenOf(node)) visit(inner, parent);
    }
  }

  visit(document.tree.topNode);
  return rules;
});

function sentencesIn(document: Document, paragraph: Span): Span[] {
  const sentences: Span[] = [];
  let start = paragraph.start;
  for (const { 0: gap, index } of document
    .slice(paragraph)
    .matchAll(/(?<=[.!?])\s+(?=\p{Lu})|(?<=[。！？])\s*/gu)) {
    sentences.push({ start, end: paragraph.start + index });
    start = paragraph.start + index + gap.length;
  }
  return [...sentences, { start, end: paragraph.end }];
}

/** The innermost rule that stands on a line, preferring the one under the column. */
export function ruleAt(document: Document, line: number, column = 1): Rule | undefined {
  const { start, end } = document.lines.span(line);
  const onLine = rulesOf(document).filter(({ span }) => span.start <= end && span.end > start);
  return onLine.findLast(({ span }) => span.start <= start + column - 1) ?? onLine[0];
}
