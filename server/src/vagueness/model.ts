/** A logistic model: a rule's score is the sum of its features' weights. `npm run train` writes them. */
import { memoize } from '../text/memo';
import trained from './weights.json';

/** Each feature with its weight. */
export type Weights = [feature: string, weight: number][];

const tableOf = memoize((weights: Weights) => new Map(weights));

/** The log-odds that a rule with these features is vague. */
export function scoreOf(features: Iterable<string>, weights = trained as Weights): number {
  const table = tableOf(weights);
  let score = 0;
  for (const feature of features) score += table.get(feature) ?? 0;
  return score;
}
