/** What two claims have in common, and how much that proves. A claim's extras are the terms of its core that the other lacks. */
import type { Document } from '../text/document';
import { memoize } from '../text/memo';
import { rulesOf } from '../prose/extract/rules';
import { type Clause, readingOf } from '../prose/syntax/reading';
import { LIGHT_ACTIONS } from '../prose/syntax/verb';
import { isEverywhere, isUnmistakable } from '../prose/meanings/groups';
import { areNeighbours } from './circumstance';
import type { Claim } from './claim';

export const extrasOf = (claim: Claim, other: Claim): string[] =>
  claim.core.filter((term) => !other.words.includes(term));
export const minorsOf = (claim: Claim, other: Claim): string[] =>
  claim.minor.filter((term) => !other.words.includes(term));
export const sharedBy = (a: Claim, b: Claim): string[] =>
  [...new Set([...a.core, ...b.core])].filter((term) => a.words.includes(term) && b.words.includes(term));

export const isInCondition = ({ clause }: Claim, term: string): boolean =>
  clause.conditions.some(({ terms }) => terms.includes(term)) && !clause.object.terms.includes(term);
export const isCode = ({ object }: Clause, term: string): boolean =>
  object.code.some((code) => code.toLowerCase().includes(term));
export const verbOf = ({ clause }: Claim): string | undefined => clause.action?.term;

/** For each term, how many clauses of a document have it. */
const countsIn = memoize((document: Document): ReadonlyMap<string, number> => {
  const counts = new Map<string, number>();
  for (const rule of rulesOf(document))
    for (const { action, object } of readingOf(rule).clauses)
      for (const term of action ? [action.term, ...object.terms] : object.terms)
        counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
});

const countIn = ({ rule }: Claim, term: string): number => countsIn(rule.document).get(term) ?? 0;

/** A file that speaks of a thing this often has many cases of it, so that two rules may well be about different ones. */
const OFTEN = 5;

export const isFrequent = (term: string, a: Claim, b: Claim): boolean =>
  countIn(a, term) >= OFTEN || countIn(b, term) >= OFTEN;

/** Two rules in one section, or in one file that has more to say on their subject, were written with each other in mind. */
export const areTogether = (a: Claim, b: Claim): boolean =>
  a.rule.document === b.rule.document &&
  (areNeighbours(a.rule, b.rule) ||
    a.words.some((term) => b.words.includes(term) && !LIGHT_ACTIONS.has(term) && countIn(a, term) > 3));

/** How unlikely it is that two rules share their terms by chance. An ordinary word counts 1. */
export function weightOfShared(a: Claim, b: Claim): number {
  const shared = sharedBy(a, b);
  const weightOf = (term: string): number => {
    if (term.includes(':') || isUnmistakable(term) || (isCode(a.clause, term) && isCode(b.clause, term)))
      return 2;
    return isEverywhere(term) || isFrequent(term, a, b) ? 0.5 : 1;
  };
  const verb = verbOf(a);
  const lesser = [
    ...(verb && verb === verbOf(b) && !LIGHT_ACTIONS.has(verb) ? [verb] : []),
    ...a.minor,
  ].filter((term) => b.words.includes(term) && !shared.includes(term));
  return shared.reduce((sum, term) => sum + weightOf(term), new Set(lesser).size / 2);
}

/**
 * The weight that two rules of such files may share by chance. A hundred rules make ten thousand pairs, so long
 * files need more in common: nothing up to ten rules each, 1 at thirty and 2 at a hundred.
 */
export const chanceOf = (a: Claim, b: Claim): number =>
  Math.max(0, Math.log10(rulesOf(a.rule.document).length * rulesOf(b.rule.document).length) - 2);

/** It is what its rule opens with, so nothing said before can narrow it. */
export function standsAlone({ rule, clause }: Claim): boolean {
  const { clauses, subjects } = readingOf(rule);
  const takesInTopic = clause.mood === 'fragment' || clause.refersBack || !!clause.value || !!clause.command;
  return (
    clause.sentence === 0 &&
    clauses.indexOf(clause) < 2 &&
    !rule.parent &&
    (subjects.length === 0 || takesInTopic)
  );
}

/** Plain rules, written apart, that share several words are about one thing even if one of them says more. */
export const areClose = (a: Claim, b: Claim): boolean =>
  standsAlone(a) && standsAlone(b) && !areTogether(a, b) && weightOfShared(a, b) >= 2 + chanceOf(a, b) / 2;
