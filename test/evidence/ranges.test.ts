import fc from 'fast-check';
import { satisfies, validRange } from 'semver';
import { expect, it } from 'vitest';
import * as ranges from '../../server/src/evidence/manifests/ranges';

it.each<[keyof typeof ranges, string, string, string]>([
  ['clauses', '~=3.13.5', '3.13.9', '3.14.0'],
  ['clauses', '~> 7.1', '7.9.0', '8.0.0'],
  ['clauses', '>=1.2,!=1.4.*,<2', '1.9.0', '2.0.0'],
  ['clauses', '==2.3.*', '2.3.4', '2.4.0'],
  ['clauses', '~> 1.0 or ~> 2.0', '2.5.0', '3.0.0'],
  ['cargo', '0.8', '0.8.4', '0.9.0'],
  ['composer', '~6.4|^7.0', '6.9.0', '8.0.0'],
  ['pinned', 'temurin-21.0.2+13', '21.0.2', '21.0.3'],
  ['anyOf', '[20.x, 22] # both', '22.1.0', '21.0.0'],
])('reads %s "%s"', (notation, written, inside, outside) => {
  const range = ranges[notation](written)!;
  expect([satisfies(inside, range), satisfies(outside, range)]).toEqual([true, false]);
});

it('gives a valid range or none, whatever is written', () => {
  const pieces = fc.constantFrom(
    ...'0 1 07 25 99999999999999999999 . . * x ~ > = < ^ , | v - a'.split(' '),
    ' ',
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 8 }), (parts) => {
      for (const notation of Object.values(ranges))
        expect(validRange(notation(parts.join('')) ?? '*')).not.toBeNull();
    }),
    { seed: 1, numRuns: 2000 },
  );
});
