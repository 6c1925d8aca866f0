import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseDenyFile } from '../../server/src/guard/deny-line';
import { judge } from '../../server/src/guard/judge';
import { NOWHERE } from '../../server/src/guard/place';

const joined = (...parts: string[]) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 5 }).map((list) => list.join(''));

it('blocks exactly what the regular expression matches', () => {
  const patterns = joined('a', 'b', 'b?', 'a*', 'a{0,1}', 'b+', '|', '^', '\\b', '\\w', '(a)?', '.');
  fc.assert(
    fc.property(patterns, joined('a', 'b', ' '), (pattern, url) => {
      const { lines } = parseDenyFile(
        JSON.stringify({ tool: 'WebFetch', field: 'url', pattern, reason: 'No.' }),
      );
      const { blockedBy } = judge(lines, { tool: 'WebFetch', input: { url }, cwd: NOWHERE.root }, NOWHERE);
      expect(blockedBy !== undefined).toBe(new RegExp(pattern).test(url));
    }),
    { numRuns: 500 },
  );
});
