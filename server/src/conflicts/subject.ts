/** Whether two claims are about the same thing. */
import type { Clause } from '../prose/syntax/reading';
import { isOthers, mayBeOneJob } from '../prose/meanings/groups';
import type { Claim } from './claim';
import {
  areClose,
  chanceOf,
  extrasOf,
  isCode,
  isFrequent,
  isInCondition,
  minorsOf,
  sharedBy,
  verbOf,
  weightOfShared,
} from './overlap';

export const compoundsOf = ({ compounds }: Clause): [string, string][] =>
  compounds.flatMap((first, at) => (at % 2 === 0 ? [[first, compounds[at + 1] ?? '']] : []));

const isYesOrNo = ({ channel }: Claim): boolean => channel === 'do' || channel === 'dont';

/** "Password reset" is no password, and "environment variables" are not variables at large. "The generated `dist/`" is `dist/`. */
export const changesMeaning = (
  { clause }: Claim,
  extras: readonly string[],
  shared: readonly string[],
  byKind = true,
): boolean =>
  compoundsOf(clause).some(
    ([first, second]) =>
      (byKind && extras.includes(first) && shared.includes(second) && !isCode(clause, second)) ||
      (shared.includes(first) && extras.includes(second)),
  );

/** Weak words may go unmatched, unless each side has its own: "source files" against "data files". */
function differInKind(a: Claim, b: Claim): boolean {
  const kinds = (claim: Claim, other: Claim): string[] =>
    compoundsOf(claim.clause).flatMap(([first, second]) =>
      claim.clause.weakTerms.includes(first) && !other.words.includes(first) ? second : [],
    );
  const ofB = kinds(b, a);
  return kinds(a, b).some((term) => ofB.includes(term));
}

/** How many things some terms name, where "password reset link" is one. */
const countOf = ({ clause }: Claim, terms: readonly string[]): number =>
  Math.max(
    1,
    terms.length - compoundsOf(clause).filter((pair) => pair.every((term) => terms.includes(term))).length,
  );

/** "`legacy/` uses npm" and "The vendor's API returns XML" only say how that one thing is. */
export function describesParticular({ clause }: Claim, extras: readonly string[]): boolean {
  const owner = /^\w+['’]s /.test(clause.object.text) && clause.object.terms[0];
  return (
    clause.mood !== 'order' && extras.some((term) => isOthers(term) || isCode(clause, term) || term === owner)
  );
}

/** Where a term stands: by its role, by its place among the shared words, and by those next to it. */
function slotsOf({ clause, words, core, minor }: Claim, term: string, shared: readonly string[]): string[] {
  if (term === clause.action?.term) return ['verb'];
  const slots = compoundsOf(clause).flatMap((pair) =>
    pair.includes(term)
      ? pair.filter((word) => word !== term && (shared.includes(word) || minor.includes(word)))
      : [],
  );
  if (isCode(clause, term)) slots.push('code');
  if (clause.conditions.some(({ terms }) => terms.includes(term))) return [...slots, 'first', 'last'];
  const nouns = words.filter(
    (word) => word !== clause.action?.term && (core.includes(word) || minor.includes(word)),
  );
  const at = nouns.indexOf(term);
  if (!nouns.slice(0, at).some((word) => shared.includes(word))) slots.push('first');
  if (!nouns.slice(at).some((word) => shared.includes(word))) slots.push('last');
  return slots.length > 0 ? slots : ['middle'];
}

/** When each rule has words of its own, they set the two apart if they stand in the same place: "read timeout" and "connect timeout". */
function differOnlyInPassing(a: Claim, b: Claim): boolean {
  if (isYesOrNo(a) || !areClose(a, b)) return false;
  const shared = a.words.filter((term) => b.words.includes(term));
  const slotsIn = (claim: Claim, other: Claim): string[] | undefined => {
    const extras = [...extrasOf(claim, other), ...minorsOf(claim, other)];
    const isAside =
      countOf(claim, extras) < 3 && !extras.includes('not') && !describesParticular(claim, extras);
    return isAside ? extras.flatMap((term) => slotsOf(claim, term, shared)) : undefined;
  };
  const [ofA, ofB] = [slotsIn(a, b), slotsIn(b, a)];
  return !!ofA && !!ofB && !ofA.some((slot) => ofB.includes(slot));
}

/** One of them may name `slack` more things, which may be a condition's only if so stated. */
export function haveOneSubject(a: Claim, b: Claim, slack: number, conditional = false): boolean {
  const [ofA, ofB] = [extrasOf(a, b), extrasOf(b, a)];
  const shared = sharedBy(a, b);
  // The less two rules share, the more each small word counts.
  const [minorA, minorB] = shared.length > 3 ? [0, 0] : [minorsOf(a, b).length, minorsOf(b, a).length];
  if (differInKind(a, b)) return false;
  if (ofA.length + minorA > 0 && ofB.length + minorB > 0) return slack > 1 && differOnlyInPassing(a, b);
  if (ofA.length + ofB.length === 0)
    return shared.length !== 1 || minorA + minorB <= slack || (!isYesOrNo(a) && a.kind !== 'means');

  const [longer, extras] = ofA.length > 0 ? [a, ofA] : [b, ofB];
  if (countOf(longer, extras) > slack || extras.includes('not') || describesParticular(longer, extras))
    return false;
  // The longer is then most likely a special case.
  const isSpecialCase = a.rule.document === b.rule.document && !areClose(a, b);
  if (isSpecialCase || (!conditional && extras.some((term) => isInCondition(longer, term)))) return false;
  if (areClose(a, b))
    return (!isYesOrNo(a) && weightOfShared(a, b) >= 3) || !changesMeaning(longer, extras, shared, false);
  // Three words in common and a number are no chance in any file.
  if (a.kind === 'number' && shared.length > 2) return !changesMeaning(longer, extras, shared);
  if (a.kind !== 'choice' && weightOfShared(a, b) < chanceOf(a, b) * 1.5) return false;
  return (
    !changesMeaning(longer, extras, shared) &&
    !(shared.length > 0 && shared.every((term) => isFrequent(term, a, b)))
  );
}

/** The more two claims share, the more one of them may add. */
export const slackFor = (a: Claim, b: Claim): number =>
  areClose(a, b) ? 2 : Math.min(2, Math.max(0, sharedBy(a, b).length - 1));

/** For claims that answer one question: whether their verbs may name one job, and their subjects one thing. */
export const haveOneJob = (a: Claim, b: Claim, slack = slackFor(a, b)): boolean =>
  mayBeOneJob(verbOf(a), verbOf(b)) && haveOneSubject(a, b, slack);
