/** Whether a text gives a name or path as an example, bans it, or otherwise does not claim that it exists. */
import type { Document } from '../../text/document';
import { sectionsOf } from '../../text/sections';
import { type Span, contains } from '../../text/span';
import type { Rule } from '../extract/rule';
import { ruleBefore } from '../extract/rules';
import { sentencesIn } from '../extract/sentences';
import { fits } from '../languages';
import { statementsOf } from '../statements';
import { sayingOf } from '../syntax/code-phrases';
import { readingOf } from '../syntax/reading';

const isHypothetical = sayingOf(({ hypothetical }) => hypothetical);
const givesExample = sayingOf(({ example }) => example);

function ruleAround(document: Document, { start }: Span): Rule | undefined {
  const rule = ruleBefore(document, start + 1);
  return rule && contains(rule.span, start) ? rule : undefined;
}

const sentenceAt = ({ document, span }: Rule, offset: number): string =>
  document.slice(sentencesIn(document.text, span).find((one) => contains(one, offset)) ?? span);

/** Whether the sentence around a link gives an example. What the link itself says does not count. */
export function isExample(document: Document, span: Span): boolean {
  const rule = ruleAround(document, span);
  if (!rule) return false;
  const around = sentenceAt(rule, span.start).replace(/\[[^[\]]*\]\([^()]*\)/g, '');
  return givesExample(around, readingOf(rule).language);
}

/** Whether a rule forbids it, or rejects it for something else. Then it is right that it is gone. */
export function isUnwanted(document: Document, span: Span): boolean {
  const rule = ruleAround(document, span);
  if (!rule) return false;
  const clause = readingOf(rule).clauses.find((one) => contains(one.span, span.start));
  // "Never edit `a`" needs an `a`, but "never add `a`" and "`b`, not `a`" do not.
  const isProtected =
    clause?.action?.term !== 'write' && statementsOf(rule, 'path').some((ban) => ban.clause === clause);
  if (clause?.polarity === 'dont' && !isProtected) return true;
  return !!clause?.rejected?.text.includes(document.slice(span));
}

/** Whether the sentence, or the line that introduces it, gives an example or speaks of what is gone or yet to be made. */
export function needNotExist(document: Document, span: Span): boolean {
  const rule = ruleBefore(document, span.start + 1);
  if (!rule) return false;
  const { language } = readingOf(rule);
  if (!contains(rule.span, span.start)) return !!rule.label && fits('announcesExamples', rule.text);
  if (isUnwanted(document, span)) return true;
  const sentence = sentenceAt(rule, span.start).replace(/\]\([^()]*\)/g, '');
  const label = (rule.lead ?? rule.parent)?.text ?? '';
  return (
    isHypothetical(sentence, language) ||
    fits('doubtsExistence', sentence) ||
    (label.length < 80 && isHypothetical(label, language)) ||
    fits('announcesExamples', rule.headings.at(-1)?.text ?? '')
  );
}

/** The same for a line of a fence: by its own remark, the line that introduces the fence, and the heading. */
export function isSketched(document: Document, span: Span): boolean {
  const { lines } = document;
  const rule = ruleBefore(document, span.start + 1);
  const section = sectionsOf(document).findLast(({ heading }) => heading.start < span.start);
  const lead = rule?.label && rule.span.start > (section?.heading.start ?? -1) ? rule.text : '';
  const remark = document.text.slice(span.end, lines.span(lines.lineAt(span.start)).end);
  return [remark, lead, section?.title ?? ''].some((text) =>
    isHypothetical(text, rule && readingOf(rule).language),
  );
}
