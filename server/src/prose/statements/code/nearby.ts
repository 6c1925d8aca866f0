/** The rules next to a rule, which may qualify it. */
import type { Document } from '../../../text/document';
import { type Span, contains } from '../../../text/span';
import type { Rule } from '../../extract/rule';
import { ruleIndexFrom, rulesOf } from '../../extract/rules';
import { writtenClausesIn } from './written-clause';

const SENTENCES_AROUND = 3;
const MAX_NESTED = 30;

const isSameParagraph = (a: Rule, b: Rule): boolean => !!a.paragraph && a.paragraph === b.paragraph;

/** The rules from `from` up to `to`, both counted from this one. */
export function rulesAround({ document, span }: Rule, from: number, to: number): Rule[] {
  const at = ruleIndexFrom(document, span.start);
  return rulesOf(document).slice(Math.max(0, at + from), at + to);
}

export const sentenceBefore = (rule: Rule): Rule | undefined =>
  rulesAround(rule, -1, 0).find((other) => isSameParagraph(rule, other));

/** The rules nested in this one, the list that its paragraph introduces, and the sentences beside it. */
export function rulesNear(rule: Rule): Rule[] {
  const isNested = ({ span, lead }: Rule): boolean =>
    contains(rule.block, span.start) || lead === rule || (!!lead && isSameParagraph(rule, lead));
  return rulesAround(rule, -SENTENCES_AROUND, 1 + MAX_NESTED).filter(
    (other, index) =>
      other !== rule && (isNested(other) || (index <= 2 * SENTENCES_AROUND && isSameParagraph(rule, other))),
  );
}

/** The ✅ item next to a ❌ one shows the right way to do the same thing. */
export const curesBeside = (rule: Rule): Rule[] =>
  rule.text.includes('❌')
    ? rulesAround(rule, -1, 2).filter(
        ({ text, headings }) => headings === rule.headings && /^\W{0,2}✅/.test(text),
      )
    : [];

/** What the quick fix wrote excepts nothing, since the check has to see whether it is still true. */
export const isWritten = (document: Document, { start }: Span): boolean =>
  writtenClausesIn(document).some(({ span }) => contains(span, start));

/** The sentences that go on with a rule's thought, up to a clause that the quick fix wrote. */
export function sentencesAfter(rule: Rule): Rule[] {
  const after = rulesAround(rule, 1, 1 + SENTENCES_AROUND);
  const end = after.findIndex(
    (other) => !isSameParagraph(rule, other) || isWritten(rule.document, other.span),
  );
  return end < 0 ? after : after.slice(0, end);
}
