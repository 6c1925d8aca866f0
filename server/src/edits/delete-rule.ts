import {
  type Rule,
  citesAnItem,
  isOnlyAboutPrevious,
  leansOnPrevious,
  pointsOn,
  qualifiesPrevious,
  readingOf,
  sentencesIn,
  isNumbered,
} from '../prose';
import { type Span, contains, overlap } from '../text/span';
import { wrappersOf } from '../text/wrappers';
import type { Fix } from '../text/edit';
import { remove } from './remove';
import { isAboveCode, rulesWithin, runOf } from './surroundings';
import { blockOf, caveatOf, withSpentLeadIn, withSuppressions } from './unit';

/** Two elements in one sentence are two rules to their reader. */
const holdsSeveralElements = ({ document }: Rule, sentence: Span): boolean =>
  wrappersOf(document).pairs.filter(({ kind, open }) => kind === 'tag' && contains(sentence, open.start))
    .length > 1;

/** What stands in brackets or after a dash may be a second instruction that no clause was made of. */
function hasAsideOutside({ document }: Rule, sentence: Span, about: Span): boolean {
  const outside = `${document.text.slice(sentence.start, about.start)} ${document.text.slice(about.end, sentence.end)}`;
  return /[(（—–]|\s-\s/.test(outside.replace(/`[^`]*`|\]\(/g, ''));
}

/** The sentences that a finding is about, with the reasons and exceptions after them. Undefined if more would be lost. */
function sentencesToDelete(rule: Rule, about: Span): Span | undefined {
  const { document } = rule;
  const run = runOf(rule);
  const clauses = rulesWithin({ document, span: run }).flatMap((one) => readingOf(one).clauses);
  const clausesIn = (span: Span): typeof clauses =>
    clauses.filter((clause) => contains(span, clause.span.start));
  const sentences = sentencesIn(document.text, run);
  const own = sentences.filter((sentence) => overlap(sentence, about));
  const [first, last] = [own[0], own.at(-1)];
  if (!first || !last) return undefined;
  const span = { start: first.start, end: last.end };
  const ownClauses = clausesIn(span);
  if (
    holdsSeveralElements(rule, span) ||
    hasAsideOutside(rule, span, about) ||
    !ownClauses.every((clause) => overlap(clause.span, about))
  )
    return undefined;

  for (const next of sentences.slice(sentences.indexOf(last) + 1)) {
    if (!leansOnPrevious({ document, span: next })) break;
    // An exception may be one to the sentences before, too.
    const isShared = span.start > run.start && qualifiesPrevious({ document, span: next });
    if (
      isShared ||
      !isOnlyAboutPrevious({ document, span: next }) ||
      clausesIn(next).some(({ mood }) => mood === 'order')
    )
      return undefined;
    span.end = next.end;
  }
  // "**Tests**: …", a ❌ and "In CI, …" may hold for the sentences after them too.
  const hasLabel =
    span.start === run.start && (!!readingOf(rule).topic || /^[^\p{L}\d`*_"'[<]/u.test(rule.text));
  const setsTheScene = hasLabel || ownClauses.some(({ conditions }) => conditions.length > 0);
  return span.end < run.end && setsTheScene ? undefined : span;
}

/**
 * Deletes what a finding is `about`. It is not offered where the sentence says more than that, or where other
 * text depends on it.
 */
export function deletion(rule: Rule, title: string, about: Span = rule.span): Fix[] {
  const { document, form } = rule;
  const span = sentencesToDelete(rule, about);
  if (!span) return [];
  const run = runOf(rule);
  const isLast = span.end >= run.end;
  const isWhole = isLast && span.start === run.start;
  const block = blockOf(rule);
  const introduces = isAboveCode(rule) || pointsOn({ document, span }) || block.end > run.end;
  if ((isLast && (introduces || caveatOf(rule))) || (form === 'row' && !isWhole)) return [];
  // The items after it would be counted anew.
  if (isWhole && isNumbered(rule) && citesAnItem(document.text)) return [];
  const gone = isWhole ? withSpentLeadIn(rule, rule, withSuppressions(rule, block)) : span;
  return [{ title, edits: [remove({ document, span: gone })] }];
}
