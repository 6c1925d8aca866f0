import type { SyntaxNode } from '@lezer/common';
import type { Document } from '../../text/document';
import { childrenOf, headingLevel, spanOf } from '../../text/markdown';
import { memoize } from '../../text/memo';
import { type Span, contains, firstIndex } from '../../text/span';
import { attempt, wholeFile } from '../../workspace/failures';
import { namedCase } from '../syntax/cases';
import { type Unwrapped, proseIn, unwrap } from './xml-tags';
import { type Passage, passagesIn } from './passages';
import type { Frame, Heading, Rule } from './rule';
import { sentencesIn } from './sentences';

const ENDS_IN_COLON = /[:：][*_]*$/;
const ALL_BOLD = /^[^\p{L}*_]{0,4}(\*\*|__)[^*_]+[^*_.!。]\1$/u;
const MAX_TITLE_WORDS = 5;

const isTitle = (text: string): boolean =>
  text.length < 60 &&
  text.split(' ').length <= MAX_TITLE_WORDS &&
  !/[.!。;][*_]*(<\/[\w:-]+>)?$|[:：]./.test(text);

const leavesItem = namedCase({
  name: 'a line at the margin is no part of the item above',
  example: '- Use maps\nNever use enums',
  when: (text: string, { start, bullet }: Passage) => text[(bullet ?? start) - 1] === '\n',
});

const headsItems = namedCase({
  name: 'a short item with children is their label',
  example: '- Testing\n  - Mock the clock',
  when: (text: string) => ALL_BOLD.test(text) || isTitle(text),
});

const isAmong = (spans: readonly Span[], offset: number): boolean => {
  const span = spans[firstIndex(spans.length, (index) => (spans[index]?.end ?? 0) > offset)];
  return !!span && contains(span, offset);
};

class Extractor {
  readonly rules: Rule[] = [];
  /** By where each fence starts. */
  readonly fences = new Map<number, Frame>();
  private headings: Heading[] = [];
  private readonly markup: Unwrapped;
  /** The last sentence, for as long as it could turn out to introduce a list. */
  private opener?: Rule;
  /** The label of the list being read, or a bold title over paragraphs. */
  private lead?: Rule;

  constructor(private readonly document: Document) {
    this.markup = unwrap(document);
    this.visit(this.markup.tree.topNode);
  }

  private add(form: Rule['form'], span: Span, block: Span, parent?: Rule): Rule | undefined {
    const { document } = this;
    const written = document.slice(span);
    const text = written.includes('\n')
      ? written
          .split('\n')
          .map((line) => line.replace(/^[\s>]+/, '').trimEnd())
          .join(' ')
      : written.trimEnd();
    if (
      !/\p{L}/u.test(text) ||
      (text.startsWith('@') && text.split(' ').every((word) => word.startsWith('@')))
    )
      return undefined;
    const rule: Rule = {
      document,
      span,
      text,
      line: document.lines.lineAt(span.start),
      form,
      headings: this.headings,
      block,
      parent,
      lead: this.lead?.parent === parent ? this.lead : undefined,
      label: ENDS_IN_COLON.test(text),
      paragraph: undefined,
      example: isAmong(this.markup.examples, span.start),
    };
    this.rules.push(rule);
    return rule;
  }

  /** Makes the sentence just above a list its label, if it reads as one. */
  private startList(): void {
    const { opener } = this;
    this.opener = undefined;
    if (!opener) return;
    opener.label ||= opener.paragraph?.start === opener.span.start && isTitle(opener.text);
    if (opener.label) this.lead = opener;
  }

  private addPassages(passages: readonly Passage[], parent?: Rule): void {
    for (const { start, end, bullet } of passages) {
      const span = { start, end };
      if (bullet !== undefined) {
        this.startList();
        this.add('item', span, { start: bullet, end }, parent);
        continue;
      }
      if (this.rules.at(-1)?.form === 'item' || ALL_BOLD.test(this.document.slice(span)))
        this.lead = undefined;
      for (const sentence of sentencesIn(this.document.text, span)) {
        const rule = (this.opener = this.add('sentence', sentence, sentence, parent));
        if (rule) rule.paragraph = span;
      }
      const { opener } = this;
      if (opener?.span.start !== start || !isTitle(opener.text)) continue;
      // A title heads the lines below it, where "Run this:" only introduces its code.
      if (ALL_BOLD.test(opener.text) || (opener.label && passages.at(-1)?.start !== start)) {
        opener.lead = undefined;
        opener.label = true;
        this.lead = opener;
      }
    }
  }

  private visitHeading(node: SyntaxNode, level: number): void {
    const span = spanOf(node);
    const text = (this.document.slice(span).split('\n')[0] ?? '').replace(/^#+/, '').trim();
    const heading = { text, level, line: this.document.lines.lineAt(span.start), span };
    this.headings = [...this.headings.filter((outer) => outer.level < level), heading];
    this.opener = this.lead = undefined;
  }

  private visitItem(node: SyntaxNode, parent?: Rule): void {
    const [, first, ...rest] = childrenOf(node);
    const { lead } = this;
    if (first?.name !== 'Paragraph' && first?.name !== 'Task') {
      for (const inner of childrenOf(node).slice(1)) this.visit(inner, parent);
      return;
    }
    const { text } = this.document;
    const box = /^\[[ xX]\]\s+/.exec(text.slice(first.from, first.to))?.[0].length ?? 0;
    const [own, ...more] = passagesIn(text, { start: first.from + box, end: first.to }, true);
    const margin = more.findIndex((passage) => leavesItem(text, passage));
    const inside = margin < 0 ? more : more.slice(0, margin);
    // A comment at the end is about the next item.
    const last = rest.findLast(({ name }) => name !== 'CommentBlock' && name !== 'QuoteMark');
    const end = margin < 0 ? (last ?? first).to : (inside.at(-1) ?? own ?? spanOf(first)).end;
    const rule =
      own && this.add('item', { start: own.start, end: own.end }, { start: node.from, end }, parent);
    if (rule && (inside.length > 0 || last)) rule.label ||= headsItems(rule.text);
    this.addPassages(inside, rule ?? parent);
    this.addPassages(more.slice(inside.length), parent);
    for (const inner of rest) this.visit(inner, rule ?? parent);
    if (margin >= 0) return this.startList();
    this.opener = undefined;
    this.lead = lead;
  }

  private visit(node: SyntaxNode, parent?: Rule): void {
    const { text } = this.document;
    const { name } = node;
    const level = name.includes('Heading') ? headingLevel(node) : undefined;
    if (level) this.visitHeading(node, level);
    else if (name === 'ListItem') this.visitItem(node, parent);
    else if (name === 'Paragraph') this.addPassages(passagesIn(text, spanOf(node)), parent);
    else if (name === 'Table') this.visitTable(node, parent);
    else if (
      name === 'HTMLBlock' ||
      name === 'CommentBlock' ||
      (name === 'CodeBlock' && isAmong(this.markup.blocks, node.from))
    ) {
      for (const prose of proseIn(text, spanOf(node))) this.addPassages(passagesIn(text, prose), parent);
    } else if (name === 'FencedCode' || name === 'CodeBlock') {
      const { document, headings, opener } = this;
      this.fences.set(node.from, { document, headings, parent, lead: opener });
      this.opener = undefined;
    } else {
      if (name.endsWith('List')) this.startList();
      for (let inner = node.firstChild; inner; inner = inner.nextSibling) this.visit(inner, parent);
    }
  }

  private visitTable(table: SyntaxNode, parent?: Rule): void {
    this.startList();
    const header = table.getChild('TableHeader');
    const columns = header ? spanOf(header) : undefined;
    for (const row of table.getChildren('TableRow')) {
      const rule = this.add('row', spanOf(row), spanOf(row), parent);
      if (rule) rule.columns = columns;
    }
    this.lead = undefined;
  }
}

const extracted = memoize(
  (document: Document) =>
    attempt(wholeFile(document), undefined, () => {
      const { rules, fences } = new Extractor(document);
      return { rules, fences };
    }) ?? { rules: [], fences: undefined },
);

/** Every statement of a document, in order. Code, comments and the header hold none. */
export const rulesOf = (document: Document): readonly Rule[] => extracted(document).rules;

/** What stands above a fence. Its `lead` is the sentence just before it. */
export const frameOfFence = (document: Document, { start }: Span): Frame | undefined =>
  extracted(document).fences?.get(start);

/** The index of the first rule that starts at an offset or later. */
export function ruleIndexFrom(document: Document, offset: number): number {
  const rules = rulesOf(document);
  return firstIndex(rules.length, (index) => (rules[index]?.span.start ?? 0) >= offset);
}

/** The last rule that starts before an offset. */
export const ruleBefore = (document: Document, offset: number): Rule | undefined =>
  rulesOf(document)[ruleIndexFrom(document, offset) - 1];

export const ruleAfter = ({ document, span }: Rule): Rule | undefined =>
  rulesOf(document)[ruleIndexFrom(document, span.start + 1)];

/** The innermost rule that stands on a line, preferring the one under the column. */
export function ruleAt(document: Document, line: number, column = 1): Rule | undefined {
  const { start, end } = document.lines.span(line);
  const rules = rulesOf(document);
  const onLine = rules.slice(
    firstIndex(rules.length, (index) => (rules[index]?.span.end ?? 0) > start),
    ruleIndexFrom(document, end + 1),
  );
  return onLine.findLast(({ span }) => span.start <= start + column - 1) ?? onLine[0];
}
