import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ruleAt, rulesOf } from '../../server/src/prose/extract/rules';
import { readingOf } from '../../server/src/prose/syntax/reading';
import { Document } from '../../server/src/text/document';

const rules = (text: string) => rulesOf(new Document('/r/a.md', text));

it.each([
  ['wrapped and nested items', '- One that\n  wraps\n  - Two', ['One that wraps', 'Two']],
  ['task items', '- [ ] Run it\n- [x] Ship it', ['Run it', 'Ship it']],
  ['sentences', 'Use `a. B` here, e.g. Foo. Then stop.', ['Use `a. B` here, e.g. Foo.', 'Then stop.']],
  ['a sentence that ends in a number', 'Use Node 22. Never use 18.', ['Use Node 22.', 'Never use 18.']],
  ['sentences without spaces', 'タブを使う。空白は禁止。', ['タブを使う。', '空白は禁止。']],
  ['one rule to a line', 'Use tabs\nNever push to main', ['Use tabs', 'Never push to main']],
  ['a wrapped line that starts with a name', 'Send it with\nPostgres.', ['Send it with Postgres.']],
  ['other bullets', '• One\n・二つ\n① Three', ['One', '二つ', 'Three']],
  ['a title run into a list', '- One\nTesting\n- Two', ['One', 'Testing', 'Two']],
  ['XML wrappers', '<rules>\n- One\n```\ncode\n\nmore\n```\n</rules>', ['One']],
  ['indented text in a wrapper', '<rules>\n    Use tabs.\n</rules>', ['Use tabs.']],
  ['tags on one line', '<rules>\n<rule>Use tabs.</rule>\n</rules>', ['<rule>Use tabs.</rule>']],
  ['text after a comment', '<!-- hidden --> Shown.\n\n<!--\nhidden\n-->', ['Shown.']],
  ['template strings', 'const a = `\nUse tabs\nUse pnpm\n`;', ['const a = `', 'Use tabs', 'Use pnpm `;']],
  ['table rows', '| A | B |\n|---|---|\n| x | y |', ['| x | y |']],
  ['code and the header', '---\na: b\n---\n    code\n\n```\ncode\n```\n<pre>\ncode\n</pre>', []],
])('reads %s', (_name, text, wanted) => {
  for (const saved of [text, `\ufeff${text.replaceAll('\n', '\r\n')}`])
    expect(rules(saved).map((rule) => rule.text)).toEqual(wanted);
});

it('links a list to its label, and nothing after it', () => {
  const found = rules("Don't:\n\n- one\n  - inner\n- two\n\nAfter.\n\n- three");
  expect(found.map(({ lead }) => lead?.text)).toEqual([
    undefined,
    "Don't:",
    undefined,
    "Don't:",
    undefined,
    undefined,
  ]);
});

it('finds the rule under a position', () => {
  const document = new Document('/r/a.md', 'First. Second one\nwraps.\n\n- Item');
  expect(
    [
      ruleAt(document, 1, 2),
      ruleAt(document, 1, 10),
      ruleAt(document, 2),
      ruleAt(document, 3),
      ruleAt(document, 4),
    ].map((rule) => rule?.text),
  ).toEqual(['First.', 'Second one wraps.', 'Second one wraps.', undefined, 'Item']);
});

it('reads any text into rules that are in order, apart and inside it', () => {
  const piece = fc.constantFrom(
    ...'\n|\n\n|- |  |• |> |# |`|```|**|<a>|</a>|<!--|-->|: |. |, |(|)|"|Never |use |if |not |proper |12 |ms |не |禁止|場合|两个|❌|\\|'.split(
      /(?<!\\)\|/,
    ),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      let end = 0;
      for (const rule of rules(pieces.join(''))) {
        expect(rule.span.start).toBeGreaterThanOrEqual(end);
        end = rule.span.end;
        expect(end).toBeLessThanOrEqual(rule.document.text.length);
        for (const { span } of readingOf(rule).clauses)
          expect(span.start >= rule.span.start && span.end <= end).toBe(true);
      }
    }),
    { numRuns: 500 },
  );
});

it.each(['a, ', 'not ', '.', '两个', 'a/', 'a-', '"', 'Use. ', '1 ', 'proper: '])(
  'reads long runs of %j quickly',
  (piece) => {
    const started = performance.now();
    const found = rules(`- Use ${`${piece.repeat(19_000 / piece.length)}\n  `.repeat(5)}`).map(readingOf);
    expect(found).toHaveLength(1);
    expect(performance.now() - started).toBeLessThan(5000);
  },
);
