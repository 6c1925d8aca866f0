import { expect, it } from 'vitest';
import { rulesOf } from '../../server/src/prose/extract/rules';
import { readingOf } from '../../server/src/prose/syntax/reading';
import { VOCABULARIES } from '../../server/src/prose/languages';
import { Document } from '../../server/src/text/document';

/** The reading of the last rule. */
const read = (text: string) =>
  readingOf(rulesOf(new Document('/r/a.md', text.includes('\n') ? text : `- ${text}`)).at(-1)!);

it.each([
  ['Never edit it', ['order dont hard']],
  ["Don't edit the schema", ['order dont plain']],
  ['DO NOT edit the schema', ['order dont hard']],
  ['Avoid enums, use maps', ['order dont soft', 'order do plain']],
  ['Never read, print, or commit secrets', ['order dont hard']],
  ['Never skip the tests', ['order do hard']],
  ['You may call `unwrap()`', ['statement may plain']],
  ['Fill in the required fields', ['order do plain']],
  ['Log files are rotated daily', ['statement do plain']],
  ['We used to avoid `moment`', ['remark dont soft']],
  ['❌ Default exports', ['order dont hard']],
  ['## Do NOT\n- Edit the schema', ['order dont hard']],
  ["## Do NOT\n- Don't edit the schema", ['order dont plain']],
  ['## Anti-patterns\n- Use the logger', ['remark do plain']],
  ['## Never commit secrets\n- Use the vault', ['order do plain']],
  ['**Never mock** - use containers', ['order dont hard', 'order do plain']],
  ['<example>\nUse tabs.\n</example>', ['remark do plain']],
  ['Code outside `db/` must not import `pg`', ['order dont hard']],
  ['Style with classes, not inline styles', ['order do plain']],
  ['Тип `any` запрещён', ['order dont hard']],
  ['`console.log` は使わず、`logger` を使う。', ['order dont plain', 'order do plain']],
  ['除测试外，禁止使用 `any`', ['order dont hard']],
])('%j is %j', (text, wanted) => {
  expect(read(text).clauses.map(({ mood, polarity, strength }) => `${mood} ${polarity} ${strength}`)).toEqual(
    wanted,
  );
});

it.each([
  'Use `a` instead of `b`',
  'Use `a`, not `b`',
  'Prefer `a` over `b`',
  'Replace `b` with `a`',
  'Instead of `b`, call `a`',
  'Для дат используй `a`, а не `b`',
  '`b` ではなく `a` を使う',
  '使用 `a` 而不是 `b`',
])('%s rejects b for a', (text) => {
  expect(read(text).clauses).toMatchObject([{ object: { code: ['a'] }, rejected: { code: ['b'] } }]);
});

it.each([
  ['Sessions expire after 30 minutes', 1800, 'second', 'exact'],
  ['A function may not exceed fifty lines', 50, 'line', 'max'],
  ['Send at least 1,000 rows', 1000, '', 'min'],
  ['Use Node 20+', 20, 'version', 'min'],
  ['**Line length**: 100', 100, '', 'exact'],
  ['Не более 2 МБ', 2 ** 21, 'byte', 'max'],
  ['関数は50行以内にする', 50, 'line', 'max'],
  ['函数不得超过 40 行', 40, 'line', 'max'],
])('%s has a value', (text, amount, unit, bound) => {
  expect(read(text).clauses[0]!.value).toMatchObject({ amount, unit, bound });
});

it('takes a rule apart', () => {
  expect(
    read('## Python\n- When releasing, never modify `db/schema.sql`, except in tests, because CI owns it'),
  ).toMatchObject({
    kind: 'rule',
    language: 'en',
    languages: ['python'],
    paths: ['db/schema.sql'],
    clauses: [
      { action: { term: 'edit' }, conditions: [{ terms: ['release'] }], exceptions: [{ terms: ['test'] }] },
    ],
  });
});

it('ends an exception at the verb', () => {
  expect(read('No file outside `db/` may import `pg`').clauses).toMatchObject([
    { object: { code: ['pg'] }, exceptions: [{ paths: ['db/'] }] },
  ]);
});

it.each(['No uses `var` en el código', 'Ніколи не використовуй `any`', '항상 pnpm 을 사용한다'])(
  'leaves %s unread',
  (text) => {
    expect(read(text)).toMatchObject({ language: undefined, clauses: [] });
  },
);

it.each(VOCABULARIES)('reads its own exception sentence in $id', ({ id, exceptionSentence }) => {
  expect(read(exceptionSentence.replace(/\{\w+\}/g, '`x`'))).toMatchObject({
    language: id,
    declaresException: true,
  });
});
