/** Whether two claims about the same thing can both be followed. */
import type { Claim } from '../prose';
import { differInCircumstance, differInOccasion, duplicate } from './circumstance';
import { choice } from './clashes/choice';
import { consent } from './clashes/consent';
import { command, means } from './clashes/means';
import { number } from './clashes/number';
import { polarity } from './clashes/polarity';
import { rejection } from './clashes/rejection';
import type { Clash, Comparison } from './comparison';

/** By the kind of the second claim. */
const COMPARISONS: Partial<Record<Claim['kind'], Comparison>> = {
  dont: polarity,
  rejects: rejection,
  alone: consent,
  always: consent,
  text: duplicate,
  choice,
  number,
  command,
  means,
};

/** Takes two claims whose kinds can clash, as `ClaimIndex` pairs them. It does not ask whether an agent ever sees both. */
export function clashOf(a: Claim, b: Claim): Clash | undefined {
  const [one, other] = COMPARISONS[b.kind] ? [a, b] : [b, a];
  const comparison = COMPARISONS[other.kind];
  const clash = a.rule !== b.rule && comparison?.clash(one, other);
  if (!comparison || !clash) return undefined;
  const eitherWay = (holds: Comparison['isExcepted']): boolean => holds(one, other) || holds(other, one);
  const isExcepted =
    (comparison.isOrdered ? comparison.isExcepted(one, other) : eitherWay(comparison.isExcepted)) ||
    eitherWay(differInOccasion) ||
    (a.kind !== 'text' && eitherWay(differInCircumstance));
  return isExcepted ? undefined : clash;
}
