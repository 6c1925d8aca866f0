/** Whether two claims are about the same thing. */
import { type Claim, compoundsOf, meanings, ownerIn } from '../prose';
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

/** "`legacy/` uses npm" and "The vendor's API returns XML" only say how that one thing is. */
export const describesParticular = ({ clause }: Claim, extras: readonly string[]): boolean =>
  clause.mood !== 'order' &&
  extras.some((term) => meanings.isOthers(term) || isCode(clause, term) || term === ownerIn(clause));

/** Where a term stands: by its role, by the words next to it, and by its place among the shared words. */
function slotsOf(claim: Claim, term: string, shared: readonly string[]): string[] {
  const { clause, terms, core, qualifiers } = claim;
  if (term === verbOf(claim)) return ['verb'];
  const slots = compoundsOf(clause)
    .filter((pair) => pair.includes(term))
    .flat()
    .filter((word) => word !== term && (shared.includes(word) || qualifiers.includes(word)));
  if (isCode(clause, term)) slots.push('code');
  if (clause.conditions.some((condition) => condition.terms.includes(term)))
    return [...slots, 'first', 'last'];
  const nouns = terms.filter(
    (word) => word !== verbOf(claim) && (core.includes(word) || qualifiers.includes(word)),
  );
  const at = nouns.indexOf(term);
  if (!nouns.slice(0, at).some((word) => shared.includes(word))) slots.push('first');
  if (!nouns.slice(at).some((word) => shared.includes(word))) slots.push('last');
  return slots.length > 0 ? slots : ['middle'];
}

/** When each rule has words of its own, they set the two apart if they stand in the same place: "read timeout" and "connect timeout". */
function differOnlyInPassing(a: Claim, b: Claim): boolean {
  if (isYesOrNo(a) || !shareMuch(a, b)) return false;
  const shared = a.terms.filter((term) => b.terms.includes(term));
  const slotsIn = (claim: Claim, other: Claim): string[] | undefined => {
    const own = [...extrasOf(claim, other), ...ownQualifiersOf(claim, other)];
    const isAside = countOf(claim, own) < 3 && !own.includes('not') && !describesParticular(claim, own);
    return isAside ? own.flatMap((term) => slotsOf(claim, term, shared)) : undefined;
  };
  const [ofA, ofB] = [slotsIn(a, b), slotsIn(b, a)];
  return !!ofA && !!ofB && !ofA.some((slot) => ofB.includes(slot));
}

/** Whether the claim that says more is still about what the other is about. */
function staysOnSubject(longer: Claim, other: Claim, slack: number, allowsCondition: boolean): boolean {
  const { kind } = longer;
  const [extras, shared] = [extrasOf(longer, other), sharedBy(longer, other)];
  const narrows = (term: string): boolean =>
    term === 'not' || (!allowsCondition && isInCondition(longer, term));
  if (countOf(longer, extras) > slack || extras.some(narrows) || describesParticular(longer, extras))
    return false;
  const weight = weightOfShared(longer, other);
  if (shareMuch(longer, other))
    return (!isYesOrNo(longer) && weight >= 3) || !namesOtherThing(longer, extras, shared);
  // In one file, the longer is most likely a special case.
  if (areOfOneFile(longer, other)) return false;
  // Three shared words and a number are no coincidence, however long the files.
  const isTelling = kind === 'choice' || (kind === 'number' && shared.length > 2);
  if (!isTelling && weight < chanceOf(longer, other) * 1.5) return false;
  return !namesOtherThing(longer, extras, shared) && !namesOneKind(longer, extras, shared);
}

/** The more two claims share, the more one of them may add. */
export const slackFor = (a: Claim, b: Claim): number =>
  shareMuch(a, b) ? 2 : Math.min(2, Math.max(0, sharedBy(a, b).length - 1));

/** One of them may name `slack` more things, which may be a condition's only if that is allowed. */
export function haveOneSubject(a: Claim, b: Claim, slack = slackFor(a, b), allowsCondition = false): boolean {
  const [extraA, extraB] = [extrasOf(a, b).length, extrasOf(b, a).length];
  const [weakA, weakB] = [ownQualifiersOf(a, b).length, ownQualifiersOf(b, a).length];
  if (extraA + weakA > 0 && extraB + weakB > 0) return slack > 1 && differOnlyInPassing(a, b);
  if (extraA > 0) return staysOnSubject(a, b, slack, allowsCondition);
  if (extraB > 0) return staysOnSubject(b, a, slack, allowsCondition);
  // The less two rules share, the more each small word counts.
  return sharedBy(a, b).length !== 1 || weakA + weakB <= slack || (!isYesOrNo(a) && a.kind !== 'means');
}

/** For claims that answer one question: whether their verbs may name one job, and their subjects one thing. */
export const haveOneJob = (a: Claim, b: Claim, slack?: number): boolean =>
  meanings.mayBeOneJob(verbOf(a), verbOf(b)) && haveOneSubject(a, b, slack);
