/** Two rules take opposite sides of a well-known debate. */
import { readingOf } from '../../prose/syntax/reading';
import { DEBATES } from '../../prose/meanings/debates';
import type { Claim } from '../claim';
import type { Clash } from '../clash';
import { areTogether, extrasOf, isInCondition, verbOf } from '../overlap';

/** A narrower ban refines a general rule, and so does anything with a condition or a verb of its own. */
function isOnTheQuestion(claim: Claim, other: Claim): boolean {
  const { polarity, mood, isQualified } = claim.clause;
  const extras = extrasOf(claim, other);
  if (claim.core.includes(verbOf(claim) ?? '')) return false;
  if (polarity === 'dont') return extras.length === 0 && !isQualified && !readingOf(claim.rule).topic;
  return extras.length <= (mood === 'order' ? 2 : 1) && !extras.some((term) => isInCondition(claim, term));
}

export function stanceClash(a: Claim, b: Claim): Clash | undefined {
  if (a.options?.[0] === b.options?.[0] || areTogether(a, b)) return undefined;
  const isOneGeneral = extrasOf(a, b).length === 0 || extrasOf(b, a).length === 0;
  return isOneGeneral && isOnTheQuestion(a, b) && isOnTheQuestion(b, a)
    ? { kind: 'polarity', why: `they disagree on ${DEBATES[a.channel.slice(1)]?.label}` }
    : undefined;
}
