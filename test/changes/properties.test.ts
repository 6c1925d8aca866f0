import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reversed } from '../../server/src/changes/sides';
import { diffReport } from '../../server/src/features/diff/report';
import { AGENT_IDS } from '../../server/src/protocol';
import { INSTRUCTION_NAMES, SOME_CODE, anyText, instructionFiles } from '../support/arbitraries';
import { sidesOf } from './support';

const RUNS = { numRuns: 60 * Number(process.env.RUNS ?? 1) };
const entriesOf = (sides) => diffReport(sides, AGENT_IDS).entries;
const withCode = (files) => ({ ...SOME_CODE, 'web/c.ts': '', ...files });

test('a workspace against itself has no changes', () => {
  fc.assert(
    fc.property(instructionFiles(anyText), (files) => {
      expect(entriesOf(sidesOf(withCode(files), withCode(files)))).toEqual([]);
    }),
    RUNS,
  );
});

const SENTENCES = [
  'Run the tests before each commit.',
  'Run the unit tests before each push.',
  'Never edit `db/schema.sql` by hand.',
  'Always edit `db/schema.sql` by hand.',
  'Use pnpm, not npm.',
  'Keep functions under 40 lines.',
  'Keep functions under 50 lines.',
  'Read [the guide](docs/guide.md) first.',
  'Пиши тесты для каждого модуля.',
];
const items = fc.array(fc.array(fc.constantFrom(...SENTENCES), { minLength: 1, maxLength: 2 }), {
  minLength: 1,
  maxLength: 5,
});
const texts = fc.dictionary(
  fc.constantFrom(...INSTRUCTION_NAMES),
  fc.record({ items, pattern: fc.constantFrom('', 'api/**', 'web/**', 'gone/**'), imports: fc.boolean() }),
  { minKeys: 1, maxKeys: 4, noNullPrototype: true },
);
const style = fc.record({
  mark: fc.constantFrom('- ', '* ', '+ ', '1. ', '- [ ] ', '> - ', ''),
  title: fc.constantFrom('', '# Guide\n\n', '\n\n## Rules\n'),
  stress: fc.constantFrom('$&', '**$&**', '_$&_'),
  wraps: fc.boolean(),
  isReversed: fc.boolean(),
  splitsItems: fc.boolean(),
  lineBreak: fc.constantFrom('\n', '\r\n'),
});

function write(files, { mark, title, stress, wraps, isReversed, splitsItems, lineBreak }) {
  const margin = mark.replace(/\[ \] /, '').replace(/[^>]/g, ' ');
  const entries = Object.entries(files).map(([name, { items, pattern, imports }]) => {
    const lines = (splitsItems ? items.flat() : items.map((item) => item.join(' '))).map(
      (text) =>
        mark + text.replace(/^\p{L}+/u, stress).replace(/ (?=before|by|under)/, wraps ? `\n${margin}` : ' '),
    );
    const header =
      pattern && name.includes('/rules/')
        ? `---\n${name.includes('.cursor') ? 'globs' : 'paths'}: ${pattern}\n---\n`
        : '';
    const body = (isReversed ? lines.reverse() : lines).join(mark ? '\n' : '\n\n');
    return [name, `${header}${title}${body}\n${imports ? '\n@docs/a.md\n' : ''}`.replaceAll('\n', lineBreak)];
  });
  return withCode(Object.fromEntries(entries));
}

test('reformatting is no change', () => {
  fc.assert(
    fc.property(texts, style, style, (files, one, other) => {
      expect(entriesOf(sidesOf(write(files, one), write(files, other)))).toEqual([]);
    }),
    RUNS,
  );
});

test('swapping the sides swaps lost and gained', () => {
  const side = fc.oneof(
    fc.tuple(texts, style).map(([files, how]) => write(files, how)),
    instructionFiles().map(withCode),
  );
  const those = (entries, wanted) =>
    entries
      .filter(({ change }) => change === wanted)
      .map(({ agent, text, before, after }) => JSON.stringify([agent, text, before ?? after]))
      .sort();
  let seen = 0;
  fc.assert(
    fc.property(side, side, (one, other) => {
      const sides = sidesOf(one, other);
      const [forth, back] = [entriesOf(sides), entriesOf(reversed(sides))];
      expect(those(back, 'gained')).toEqual(those(forth, 'lost'));
      expect(those(back, 'lost')).toEqual(those(forth, 'gained'));
      seen += those(forth, 'lost').length;
    }),
    RUNS,
  );
  expect(seen).toBeGreaterThan(100);
});
