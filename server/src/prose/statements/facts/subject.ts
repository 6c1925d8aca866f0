/** Whether a sentence is about this project or about something else. */
import { type Span, contains } from '../../../text/span';
import { vocabularyFor } from '../../languages';
import { parse } from '../../syntax/parse';
import { readingOf } from '../../syntax/reading';
import { hasAny } from '../../syntax/tokens';
import { topicWords } from '../../talk';
import { type Assertion, hasStackWord } from './assertions';

/**
 * Whether the clause around a span says something of a thing that may not be this project: "The host runs Node 18".
 * @param name What the span is about, which may itself be the subject.
 */
export function hasOtherSubject(assertion: Assertion, span: Span, name: string): boolean {
  const { rule } = assertion;
  if (!rule) return false;
  const { clauses, language } = readingOf(rule);
  const clause = clauses.find((one) => contains(one.span, span.start));
  if (!clause) return false;
  const before = rule.document.text.slice(clause.span.start, span.start);
  const words = (parse(rule)?.tokens ?? []).filter(
    ({ kind, start }) => kind !== 'mark' && start >= clause.span.start,
  );
  // Not every verb is known as one, so a word of grammar after a noun ends the subject too.
  // A lone opening word may itself be the verb: "Built with".
  const link = words.find(
    (word, at) => hasAny(word, 'is', 'topicEnd') || (at > 1 && !word.sense.term && words[at - 1]?.sense.term),
  );
  const verbs = [
    clause.action ? before.indexOf(clause.action.text) : -1,
    link ? link.start - clause.span.start : -1,
  ].filter((at) => at >= 0 && at < before.length);
  if (verbs.length === 0) return false;
  const title = rule.headings.find(({ level }) => level === 1)?.text ?? '';
  const own = topicWords(`${vocabularyFor(language).code.stack.itself} ${name} ${title}`);
  const end = clause.span.start + Math.min(...verbs);
  return words.some(({ start, sense, text }) => {
    if (start >= end || !sense.term) return false;
    const topics = [...topicWords(text)];
    // A Chinese word may fall into single characters, which are no topics.
    return topics.length > 0
      ? topics.some((topic) => !own.has(topic))
      : /\p{sc=Han}/u.test(text) && !hasStackWord('itself', assertion, text);
  });
}
