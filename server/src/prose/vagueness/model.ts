/** A logistic model: a rule's score is the sum of its features' weights. `npm run train` writes them. */
import { memoize } from '../../text/memo';
import trained from './weights.json';

/** For each weight, the features that have it, between tabs. */
export type Weights = Record<string, string>;

const tableOf = memoize((weights: Weights): ReadonlyMap<string, number> => {
  const table = new Map<string, number>();
  for (const [written, features] of Object.entries(weights)) {
    const weight = Number(written);
    for (const feature of features.split('\t')) table.set(feature, weight);
  }
  return table;
});

/** The log-odds that a rule with these features is vague. */
export function scoreOf(features: Iterable<string>, weights: Weights = trained): number {
  const table = tableOf(weights);
  let score = 0;
  for (const feature of features) score += table.get(feature) ?? 0;
  return score;
}
