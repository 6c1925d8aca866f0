/** Whether two claims are about the same thing. */
import { type Claim, type Clause, meanings, ownerIn } from '../prose';
import {
  areOfOneFile,
  chanceOf,
  extrasOf,
  isCode,
  isInCondition,
  ownQualifiersOf,
  shareMuch,
  sharedBy,
  verbOf,
  weightOfShared,
} from './overlap';

export const compoundsOf = ({ compounds }: Clause): [string, string][] =>
  compounds.flatMap((first, at) => (at % 2 === 0 ? [[first, compounds[at + 1] ?? '']] : []));

const isYesOrNo = ({ kind }: Claim): boolean => kind === 'do' || kind === 'dont';

/** "Password reset" is no password. */
export const namesOtherThing = (
  claim: Claim,
  extras: readonly string[],
  shared: readonly string[],
): boolean =>
  compoundsOf(claim.clause).some(([first, second]) => shared.includes(first) && extras.includes(second));

/** "Environment variables" are not variables at large, though "the generated `dist/`" is `dist/`. */
export const namesOneKind = (
  { clause }: Claim,
  extras: readonly string[],
  shared: readonly string[],
): boolean =>
  compoundsOf(clause).some(
    ([first, second]) => extras.includes(first) && shared.includes(second) && !isCode(clause, second),
  );

/** How many things some terms name, where "password reset link" is one. */
const countOf = ({ clause }: Claim, terms: readonly string[]): number =>
  Math.max(
    1,
    terms.length - compoundsOf(clause).filter((pair) => pair.every((term) => terms.includes(term))).length,
  );

/** Whether the claim that says more is still about what the other is about. */
function staysOnSubject(longer: Claim, other: Claim, slack: number): boolean {
  const { clause, kind } = longer;
  const [extras, shared] = [extrasOf(longer, other), sharedBy(longer, other)];
  const narrows = (term: string): boolean =>
    term === 'not' ||
    isInCondition(longer, term) ||
    // "`legacy/` uses npm" and "The vendor's API returns XML" only say how that one thing is.
    (clause.mood !== 'order' &&
      (meanings.isOthers(term) || isCode(clause, term) || term === ownerIn(clause)));
  if (countOf(longer, extras) > slack || extras.some(narrows)) return false;
  const weight = weightOfShared(longer, other);
  if (shareMuch(longer, other))
    return (!isYesOrNo(longer) && weight >= 3) || !namesOtherThing(longer, extras, shared);
  // In one file, the longer is most likely a special case.
  if (areOfOneFile(longer, other) || (kind !== 'choice' && weight < chanceOf(longer, other) * 1.5))
    return false;
  return !namesOtherThing(longer, extras, shared) && !namesOneKind(longer, extras, shared);
}

/** The more two claims share, the more one of them may add. */
export const slackFor = (a: Claim, b: Claim): number =>
  shareMuch(a, b) ? 2 : Math.min(2, Math.max(0, sharedBy(a, b).length - 1));

/** One of them may name `slack` more things. */
export function haveOneSubject(a: Claim, b: Claim, slack = slackFor(a, b)): boolean {
  const [extraA, extraB] = [extrasOf(a, b).length, extrasOf(b, a).length];
  const [weakA, weakB] = [ownQualifiersOf(a, b).length, ownQualifiersOf(b, a).length];
  if (extraA + weakA > 0 && extraB + weakB > 0) return false;
  if (extraA > 0) return staysOnSubject(a, b, slack);
  if (extraB > 0) return staysOnSubject(b, a, slack);
  // The less two rules share, the more each small word counts.
  return sharedBy(a, b).length !== 1 || weakA + weakB <= slack || (!isYesOrNo(a) && a.kind !== 'means');
}

/** For claims that answer one question: whether their verbs may name one job, and their subjects one thing. */
export const haveOneJob = (a: Claim, b: Claim, slack?: number): boolean =>
  meanings.mayBeOneJob(verbOf(a), verbOf(b)) && haveOneSubject(a, b, slack);
