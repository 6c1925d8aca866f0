/** What two claims have in common, and how much that proves. */
import {
  type Claim,
  type Clause,
  LIGHT_ACTIONS,
  meanings,
  needsLeadIn,
  readingOf,
  ruleAfter,
  rulesOf,
} from '../prose';
import type { Document } from '../text/document';
import { memoize } from '../text/memo';

/** The terms of its core that the other lacks. */
export const extrasOf = (claim: Claim, other: Claim): string[] =>
  claim.core.filter((term) => !other.terms.includes(term));
export const ownQualifiersOf = (claim: Claim, other: Claim): string[] =>
  claim.qualifiers.filter((term) => !other.terms.includes(term));
export const sharedBy = (a: Claim, b: Claim): string[] =>
  [...new Set([...a.core, ...b.core])].filter((term) => a.terms.includes(term) && b.terms.includes(term));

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

export const isCommon = (term: string, a: Claim, b: Claim): boolean =>
  meanings.isEverywhere(term) || countIn(a, term) >= OFTEN || countIn(b, term) >= OFTEN;

export const areOfOneFile = (a: Claim, b: Claim): boolean => a.rule.document === b.rule.document;
export const areNeighbours = (a: Claim, b: Claim): boolean =>
  areOfOneFile(a, b) && a.rule.headings === b.rule.headings;

/** Two rules in one section, or in one file that has more to say on their subject, were written with each other in mind. */
export const areTogether = (a: Claim, b: Claim): boolean =>
  areNeighbours(a, b) ||
  (areOfOneFile(a, b) &&
    a.terms.some((term) => b.terms.includes(term) && !LIGHT_ACTIONS.has(term) && countIn(a, term) > 3));

/** An option, or code that both rules quote, means the same wherever it stands. */
export const isName = (term: string, a: Claim, b: Claim): boolean =>
  term.includes(':') || meanings.isUnmistakable(term) || (isCode(a.clause, term) && isCode(b.clause, term));

/** How unlikely it is that two rules share their terms by chance. An ordinary word counts 1. */
export function weightOfShared(a: Claim, b: Claim): number {
  const shared = sharedBy(a, b);
  const weightOf = (term: string): number => (isName(term, a, b) ? 2 : isCommon(term, a, b) ? 0.5 : 1);
  const lesser = a.qualifiers.filter((term) => b.terms.includes(term) && !shared.includes(term));
  return shared.reduce((sum, term) => sum + weightOf(term), lesser.length / 2);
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
  return (
    clause.sentence === 0 &&
    clauses.indexOf(clause) < 2 &&
    !rule.parent &&
    (subjects.length === 0 || needsLeadIn(clause))
  );
}

/** It says "only", or a short clause or sentence after it does: "No other client is allowed". */
export function excludesOthers({ rule, clause, terms }: Claim): boolean {
  const next = rule.paragraph && ruleAfter(rule);
  const later = next && next.paragraph === rule.paragraph ? readingOf(next).clauses : [];
  const isNew = (term: string): boolean =>
    !terms.includes(term) && !meanings.isAroundTool(term) && term !== 'other';
  const excludes = ({ exclusive, polarity, object }: Clause): boolean =>
    exclusive || (polarity === 'dont' && object.terms[0] === 'other');
  return [...readingOf(rule).clauses, ...later].some(
    (other) => excludes(other) && (other === clause || other.object.terms.filter(isNew).length < 2),
  );
}

/** Plain rules, written apart, that share several words are about one thing even if one of them says more. */
export const shareMuch = (a: Claim, b: Claim): boolean =>
  standsAlone(a) && standsAlone(b) && !areTogether(a, b) && weightOfShared(a, b) >= 2 + chanceOf(a, b) / 2;
