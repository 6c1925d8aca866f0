/** Two rules give numbers that no one value meets. */
import { listOf } from '../../text/wording';
import type { Quantity } from '../../prose/syntax/reading';
import type { Claim } from '../claim';
import type { Clash } from '../clash';
import { chanceOf, minorsOf, sharedBy, verbOf, weightOfShared } from '../overlap';
import { haveOneSubject, slackFor } from '../subject';

function rangeOf({ amount, bound }: Quantity, value = amount): [number, number] {
  return [bound === 'max' ? -Infinity : value, bound === 'min' ? Infinity : value];
}

/** Versions as numbers that sort, to the precision that both give. */
function versionsOf(...texts: string[]): number[] {
  const parts = texts.map((text) => (text.match(/\d+/g) ?? []).map(Number));
  const hasMinor = parts.every(({ length }) => length > 1);
  return parts.map(([major = 0, minor = 0]) => major * 1000 + (hasMinor ? minor : 0));
}

/** "Line length: 100" needs no unit, but a time or a count of lines does. */
const haveOneUnit = (one: Quantity, other: Quantity): boolean =>
  one.unit === other.unit
    ? !one.of || !other.of || one.of === other.of
    : !(one.unit && other.unit) && !['second', 'line'].includes(one.unit || other.unit);

function measuresSomethingElse(claim: Claim, other: Claim): boolean {
  const verb = verbOf(other) ?? '';
  // How often a thing is made is not how long it is kept.
  if (claim.clause.value?.recurs && !other.clause.value?.recurs && ['put', 'retain', 'remove'].includes(verb))
    return true;
  // Nor is how long chunks are how far they overlap.
  const isLength = claim.clause.object.terms.includes('length') || claim.words.includes('long');
  return isLength && (other.words.includes('height') || minorsOf(other, claim).includes(verb));
}

export function numberClash(a: Claim, b: Claim): Clash | undefined {
  const [one, other] = [a.clause.value, b.clause.value];
  const shared = sharedBy(a, b);
  if (!one || !other || !haveOneUnit(one, other) || shared.length === 0) return undefined;
  const [x, y] = one.unit === 'version' ? versionsOf(one.text, other.text) : [one.amount, other.amount];
  const [[lowA, highA], [lowB, highB]] = [rangeOf(one, x), rangeOf(other, y)];
  // Two limits can both be kept, unless the looser is granted or the limit is also where lines are wrapped.
  const isLineLength = shared.includes('line-length');
  const looser = highA > highB || lowA < lowB ? one : other;
  const differ =
    x !== y &&
    (lowA > highB || lowB > highA || isLineLength || (one.bound === other.bound && looser.granted));
  const isKnown = isLineLength || shared.includes('indent') || one.unit === 'version';
  if (!isKnown && weightOfShared(a, b) < Math.min(1.5, chanceOf(a, b))) return undefined;
  if (!differ || measuresSomethingElse(a, b) || measuresSomethingElse(b, a)) return undefined;
  return haveOneSubject(a, b, isLineLength && shared.length === 1 ? 0 : slackFor(a, b))
    ? { kind: 'number', why: `they set ${listOf([one.text, other.text])} for the same thing` }
    : undefined;
}
