/** Fits the model of vague rules to the labelled lines in training/. */
import { readFileSync, readdirSync } from 'node:fs';
import { rulesOf } from '../../server/src/prose/extract/rules';
import { parse } from '../../server/src/prose/syntax/parse';
import { readingOf } from '../../server/src/prose/syntax/reading';
import { featuresOf } from '../../server/src/vagueness/features';
import type { Weights } from '../../server/src/vagueness/model';
import { Document } from '../../server/src/text/document';

export interface Example {
  isVague: boolean;
  features: string[];
}

/** A feature of fewer lines than this is chance. */
const MIN_LINES = 4;
/** How hard each weight is pulled towards zero. */
const PENALTY = 4;
const ROUNDS = 150;
const RATE = 0.3;
/** Weights are rounded to this, and those that come to nothing are left out. */
const DECIMALS = 1;

export function readExamples(): Example[] {
  const lines = readdirSync('training')
    .filter((name) => name.endsWith('.txt'))
    .sort()
    .flatMap((name) => readFileSync(`training/${name}`, 'utf8').trim().split(/\r?\n/));
  return lines.flatMap((line) => {
    const [rule] = rulesOf(new Document('/rules.md', `- ${line.slice(2)}`));
    const parsed = rule && parse(rule);
    return parsed
      ? { isVague: line.startsWith('+'), features: [...featuresOf(rule, parsed, readingOf(rule).clauses)] }
      : [];
  });
}

/** Logistic regression by AdaGrad over all the examples at once, so that nothing in it is random. */
export function train(examples: readonly Example[]): Weights {
  const counts = new Map<string, number>();
  for (const { features } of examples)
    for (const feature of features) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  const cells = new Map<string, { weight: number; slope: number; squares: number }>();
  for (const [feature, count] of counts)
    if (count >= MIN_LINES) cells.set(feature, { weight: 0, slope: 0, squares: 1e-8 });
  const rows = examples.map(({ isVague, features }) => ({
    wanted: Number(isVague),
    own: features.flatMap((feature) => cells.get(feature) ?? []),
  }));

  for (let round = 0; round < ROUNDS; round++) {
    for (const cell of cells.values()) cell.slope = PENALTY * cell.weight;
    for (const { wanted, own } of rows) {
      const error = 1 / (1 + Math.exp(-own.reduce((score, { weight }) => score + weight, 0))) - wanted;
      for (const cell of own) cell.slope += error;
    }
    for (const cell of cells.values()) {
      cell.squares += cell.slope ** 2;
      cell.weight -= (RATE * cell.slope) / Math.sqrt(cell.squares);
    }
  }

  return [...cells]
    .map(([feature, { weight }]): Weights[number] => [feature, Number(weight.toFixed(DECIMALS))])
    .filter(([, weight]) => weight !== 0)
    .sort(([a], [b]) => (a < b ? -1 : 1));
}
