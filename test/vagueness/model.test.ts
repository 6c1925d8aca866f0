import { expect, it } from 'vitest';
import { type Example, readExamples, train } from '../../scripts/vagueness/train';
import { type Weights, scoreOf } from '../../server/src/vagueness/model';

const examples = readExamples();

const shareRight = (lines: Example[], weights?: Weights) =>
  lines.filter(({ isVague, features }) => scoreOf(features, weights) > 0 === isVague).length / lines.length;

// Not that they equal a fresh fit: a change of grammar moves a few features, and need not move the weights.
it('ships weights that fit the training text', () => {
  expect(shareRight(examples)).toBeGreaterThan(0.92);
});

it('judges lines that it was not trained on', () => {
  const heldBack = examples.filter((_, index) => index % 5 === 0);
  const weights = train(examples.filter((_, index) => index % 5 > 0));
  expect(shareRight(heldBack, weights)).toBeGreaterThan(0.92);
});
