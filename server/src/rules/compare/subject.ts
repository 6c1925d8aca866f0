/** Whether two claims are about the same thing. A claim's extras are the terms of its core that the other lacks. */
import type { Clause } from '../reading';
import { areNeighbours } from './circumstance';
import type { Claim } from './claim';

export const extrasOf = (claim: Claim, other: Claim): string[] =>
  claim.core.filter((term) => !other.words.includes(term));
export const sharedBy = (a: Claim, b: Claim): string[] =>
  [...new Set([...a.core, ...b.core])].filter((term) => a.words.includes(term) && b.words.includes(term));
export const isInCondition = ({ clause }: Claim, term: string): boolean =>
  clause.conditions.some(({ terms }) => terms.includes(term)) && !clause.object.terms.includes(term);

export const compoundsOf = ({ compounds }: Clause): [string, string][] =>
  compounds.flatMap((first, at) => (at % 2 === 0 ? [[first, compounds[at + 1] ?? '']] : []));

/** "Password reset" is no password, and "environment variables" are not variables at large. "The generated `dist/`" is `dist/`. */
export function changesMeaning(
  { clause }: Claim,
  extras: readonly string[],
  shared: readonly string[],
  byKind = true,
): boolean {
  const isCode = (term: string): boolean =>
    clause.object.code.some((code) => code.toLowerCase().includes(term));
  return compoundsOf(clause).some(
    ([first, second]) =>
      (byKind && extras.includes(first) && shared.includes(second) && !isCode(second)) ||
      (shared.includes(first) && extras.includes(second)),
  );
}

/** Weak words may go unmatched, unless each side has its own: "source files" against "data files". */
function differInKind(a: Claim, b: Claim): boolean {
  const kinds = (claim: Claim, other: Claim): string[] =>
    compoundsOf(claim.clause).flatMap(([first, second]) =>
      claim.clause.weakTerms.includes(first) && !other.words.includes(first) ? second : [],
    );
  const ofB = kinds(b, a);
  return kinds(a, b).some((term) => ofB.includes(term));
}

export const minorsOf = (claim: Claim, other: Claim): string[] =>
  claim.minor.filter((term) => !other.words.includes(term));

/** Whether both are about one thing, allowing one of them a few more words, which may be a condition's only if so stated. */
export function haveOneSubject(a: Claim, b: Claim, slack: number, conditional = false): boolean {
  const [ofA, ofB] = [extrasOf(a, b), extrasOf(b, a)];
  const shared = sharedBy(a, b);
  // The less two rules share, the more each small word counts.
  const [minorA, minorB] = shared.length > 3 ? [0, 0] : [minorsOf(a, b).length, minorsOf(b, a).length];
  if ((ofA.length + minorA > 0 && ofB.length + minorB > 0) || differInKind(a, b)) return false;
  if (ofA.length + ofB.length === 0)
    return (
      shared.length !== 1 ||
      minorA + minorB <= slack ||
      (a.channel !== 'do' && a.channel !== 'dont' && a.kind !== 'means')
    );
  if (areNeighbours(a.rule, b.rule) || ofA.includes('not') || ofB.includes('not')) return false;
  const [longer, extras] = ofA.length > 0 ? [a, ofA] : [b, ofB];
  return (
    extras.length <= slack &&
    (conditional || !extras.some((term) => isInCondition(longer, term))) &&
    !changesMeaning(longer, extras, shared)
  );
}
