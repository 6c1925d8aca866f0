/** The stretches of a document that say how the project is, and not how it was, might be or must not be. */
import type { Document } from '../../../text/document';
import { LIMITS } from '../../../text/limits';
import { cached, memoize } from '../../../text/memo';
import { type Span, overlap } from '../../../text/span';
import { escapeRegExp } from '../../../text/wording';
import type { Rule } from '../../extract/rule';
import { ruleBefore, rulesOf } from '../../extract/rules';
import { sentencesIn } from '../../extract/sentences';
import { VOCABULARIES } from '../../languages';
import type { StackWords } from '../../languages/stack-words';
import { entriesOf } from '../../languages/vocabulary';
import { sayingOf } from '../../syntax/code-phrases';
import { scriptLanguageOf } from '../../syntax/language';
import { readingOf } from '../../syntax/reading';
import { holdsProse, markupOf } from './markup';

export interface Assertion {
  span: Span;
  /** With emphasis and the targets of links blanked out, so that offsets stay true. */
  text: string;
  /** Undefined for a heading or a line of a fence. */
  rule?: Rule;
  /** For a line of a fence, the last rule above it. */
  intro?: Rule;
}

const sayings = new Map<keyof StackWords, ReturnType<typeof sayingOf>>();

/** Whether an assertion, or some other text in its language, has a phrase of one list. */
export const hasStackWord = (
  list: keyof StackWords,
  { intro, rule = intro, text }: Assertion,
  part = text,
): boolean =>
  cached(sayings, list, () => sayingOf(({ stack }) => stack[list]))(part, rule && scriptLanguageOf(rule));

/** A pattern for a word of one list in any language, with or without a capital. */
export const stackWordPattern = (list: keyof StackWords): string =>
  `(?:${VOCABULARIES.flatMap(({ code }) => entriesOf(code.stack[list]))
    .flatMap((word) => [word, word.charAt(0).toUpperCase() + word.slice(1)])
    .map(escapeRegExp)
    .join('|')})`;

/** The heading, label and table header that a rule stands under. */
export const titlesOver = (rule: Rule | undefined): string =>
  rule
    ? [
        rule.headings.at(-1)?.text,
        (rule.lead ?? rule.parent)?.text,
        rule.columns && rule.document.slice(rule.columns),
      ]
        .filter((title) => title && title.length < LIMITS.assertionLength)
        .join('\n')
    : '';

const withoutMarks = (text: string): string =>
  text.replace(/\]\([^()\s]*\)|\*+|\[|[\n\u00a0]/g, (marks) => ' '.repeat(marks.length));

/** Sentences, headings and lines of fences. */
const assertionsOf = memoize((document: Document): Assertion[] =>
  [
    ...rulesOf(document).flatMap((rule) =>
      rule.example ? [] : sentencesIn(document.text, rule.span).map((span) => ({ span, rule })),
    ),
    ...[...new Set(rulesOf(document).flatMap(({ headings }) => headings))].map(({ span }) => ({ span })),
    ...markupOf(document).fences.flatMap(({ language, lines, span: fence }) => {
      const intro = ruleBefore(document, fence.start + 1);
      return (holdsProse(language) ? lines : []).map((span) => ({ span, intro }));
    }),
  ]
    .filter(({ span }) => span.end - span.start <= LIMITS.assertionLength)
    .map(({ span, rule, intro }: Omit<Assertion, 'text'>) => ({
      span,
      rule,
      intro,
      text: withoutMarks(document.slice(span)),
    })),
);

const isAsserted = memoize((assertion: Assertion): boolean => {
  const { rule, span, text, intro } = assertion;
  const isBan = ({ polarity, span: clause }: { polarity: string; span: Span }): boolean =>
    polarity === 'dont' && overlap(clause, span);
  return !(
    hasStackWord(
      'aside',
      assertion,
      `${text}\n${intro?.label ? intro.text : ''}\n${titlesOver(rule ?? intro)}`,
    ) ||
    text.includes('~~') ||
    (rule && readingOf(rule).clauses.some(isBan))
  );
});

/** The facts that a reader finds in what a document asserts. */
export const asserted = <Fact>(document: Document, read: (assertion: Assertion) => Fact[]): Fact[] =>
  assertionsOf(document).flatMap((assertion) => {
    const facts = read(assertion);
    return facts.length > 0 && isAsserted(assertion) ? facts : [];
  });

/** Like `asserted`, but not where a number only marks a time or a case: "since Node 18". */
export const unconditional = <Fact>(document: Document, read: (assertion: Assertion) => Fact[]): Fact[] =>
  asserted(document, (assertion) => {
    const facts = read(assertion);
    return facts.length > 0 &&
      hasStackWord('condition', assertion, `${assertion.text}\n${titlesOver(assertion.rule)}`)
      ? []
      : facts;
  });

/** A stretch of an assertion's text, in the document. */
export const spanIn = ({ span }: Assertion, index: number, length: number): Span => ({
  start: span.start + index,
  end: span.start + index + length,
});
