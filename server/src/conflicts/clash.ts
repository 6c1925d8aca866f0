/** Whether two claims about the same thing can both be followed. */
import type { Claim } from '../prose';
import { CIRCUMSTANCES, OCCASIONS, duplicate } from './circumstance';
import { choice } from './clashes/choice';
import { consent } from './clashes/consent';
import { debate } from './clashes/debate';
import { command, means } from './clashes/means';
import { number } from './clashes/number';
import { place } from './clashes/place';
import { polarity } from './clashes/polarity';
import { rejection } from './clashes/rejection';
import { sequence } from './clashes/sequence';
import type { Clash, Comparison, Exception } from './comparison';

/** By the kind of the second claim. */
export const COMPARISONS: Partial<Record<Claim['kind'], Comparison>> = {
  dont: polarity,
  rejects: rejection,
  alone: consent,
  text: duplicate,
  choice,
  debate,
  number,
  place,
  command,
  means,
  sequence,
};

/** Takes two claims from rival buckets. It does not ask whether an agent ever sees both. */
export function clashOf(a: Claim, b: Claim): Clash | undefined {
  const [one, other] = COMPARISONS[b.kind] ? [a, b] : [b, a];
  const comparison = COMPARISONS[other.kind];
  const clash = a.rule !== b.rule && comparison?.clash(one, other);
  if (!comparison || !clash) return undefined;
  const holds = ({ when }: Exception): boolean => when(one, other);
  const holdsEitherWay = ({ when }: Exception): boolean => when(one, other) || when(other, one);
  const isExcepted =
    comparison.exceptions.some(comparison.isOrdered ? holds : holdsEitherWay) ||
    (a.kind === 'text' ? OCCASIONS : CIRCUMSTANCES).some(holdsEitherWay);
  return isExcepted ? undefined : clash;
}
