import { expect, it } from 'vitest';
import { readExamples, train } from '../../scripts/vagueness/train';
import { scoreOf } from '../../server/src/prose/vagueness/model';

const examples = readExamples();

it('has the weights that `npm run train` gives', () => {
  const fresh = train(examples);
  // Another version of Node may round a weight the other way.
  const moved = examples.filter(
    ({ features }) => Math.abs(scoreOf(features) - scoreOf(features, fresh)) > 0.25,
  );
  expect(moved.length).toBe(0);
});

it('judges lines that it was not trained on', () => {
  const heldBack = examples.filter((_, index) => index % 5 === 0);
  const weights = train(examples.filter((_, index) => index % 5 > 0));
  const right = heldBack.filter(({ isVague, features }) => scoreOf(features, weights) > 0 === isVague);
  expect(right.length / heldBack.length).toBeGreaterThan(0.92);
});
