import { expect, it } from 'vitest';
import { describeReading } from '../../scripts/read/describe';
import { CASES, traceCases } from '../../server/src/prose/syntax/cases';

it.each(CASES)('$name', (one) => {
  const read = () => describeReading(one.example);
  const { result, decided } = traceCases(read);
  expect(decided.map(({ name }) => name)).toContain(one.name);
  expect(traceCases(read, one).result, 'the reading without this case').not.toBe(result);
  expect(result, 'no example is a conflict').not.toMatch(/^clash/m);
  expect(read(), 'the reading without a trace').toBe(result);
});

it('names each case once', () => {
  expect(CASES.length).toBeGreaterThan(0);
  expect(new Set(CASES.map(({ name }) => name)).size).toBe(CASES.length);
});

it('prints tokens, clauses and statements', () => {
  expect(describeReading('Never update `a.sql`')).toMatch(
    /^rule \(en\)[^]*Never +word roles=never[^]*clause[^]*polarity +"dont"[^]*statement[^]*path +"a\.sql"/,
  );
});
