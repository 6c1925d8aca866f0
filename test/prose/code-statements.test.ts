import { describe, expect, test } from 'vitest';
import { probesOf } from '../../server/src/evidence/probes/probe';
import { type Rule, type StatementKind, rulesOf, statementsOf } from '../../server/src/prose';
import { Document } from '../../server/src/text/document';

const ruleOf = (text: string): Rule => rulesOf(new Document('/AGENTS.md', `- ${text}\n`))[0]!;

/** Without what only says where it was written, and with the unread words spelled out. */
const said = (text: string, kind: StatementKind) =>
  statementsOf(ruleOf(text), kind).map((statement) => ({
    ...statement,
    rule: undefined,
    span: undefined,
    unread: statement.unread.map((span) => statement.rule.document.slice(span)),
  }));

describe('code', () => {
  const sought = (text: string) =>
    probesOf(ruleOf(text)).map((probe) => ({ ...probe, target: probe.target.key, origin: undefined }));

  test.each([
    '❌ `console.log`',
    '`console.log` is forbidden.',
    'Do not utilize `console.log`.',
    '禁止使用 `console.log`。',
  ])('%s says the same as "Never use"', (text) => {
    expect(said(text, 'code')).toMatchObject([
      { polarity: 'dont', deed: 'use', code: 'console.log', unread: [] },
    ]);
    expect(said(text, 'code')).toEqual(said('Never use `console.log`.', 'code'));
    expect(sought(text)).toEqual(sought('Never use `console.log`.'));
  });

  test('has its scope, its own exceptions and those nested under it', () => {
    expect(
      said(
        'In Python, never call `print()` in `app/`, except in tests.\n  - `app/cli.py` is exempt.',
        'code',
      ),
    ).toMatchObject([
      {
        languages: ['python'],
        within: [[{ path: 'app/' }]],
        except: expect.arrayContaining([{ kind: 'tests' }, { path: 'app/cli.py' }]),
        unread: [],
      },
    ]);
  });

  test.each([
    ['Do not use `any` for public props.', 'props'],
    ['Never call `fetch` when the user is offline.', 'offline'],
    ['No `unsafe` without a reason.', 'reason'],
    ['No `moment`; some older files still use it.', 'some older files still use it.'],
  ])('%s has unread words, and so no probe', (text, words) => {
    expect(said(text, 'code')[0]?.unread).toContain(words);
    expect(sought(text)).toEqual([]);
  });
});

test.each<[string, StatementKind, object]>([
  [
    'File names in `src/` are kebab-case.',
    'layout',
    { files: 'notInCase', style: 'kebab', within: [[{ path: 'src/' }]] },
  ],
  ['Put tests under `tests/`.', 'layout', { files: 'testsOutside', folder: 'tests' }],
  ['Wrap at 100 columns.', 'style', { style: { lineWidth: 100 }, saysMore: false }],
  ['Use single quotes and run the linter first', 'style', { style: { quotes: 'single' } }],
  ['Never use tabs for indentation.', 'style', { style: { indentStyle: 'spaces' } }],
  ['No trailing commas.', 'style', { style: { trailingCommas: false } }],
  ['Используй висячие запятые.', 'style', { style: { trailingCommas: true } }],
  ['末尾カンマを付ける。', 'style', { style: { trailingCommas: true } }],
  ['使用尾随逗号。', 'style', { style: { trailingCommas: true } }],
  ['Keep commit subjects under 50 characters.', 'commit', { form: 'short', maxLength: 50 }],
  ['Do not use Conventional Commits.', 'commit', { form: 'conventional', polarity: 'dont' }],
])('%s is a statement of %s', (text, kind, fields) => {
  expect(said(text, kind)).toMatchObject([{ ...fields, unread: [] }]);
});

test('a "no" that may reach the rest of a list leaves it unread', () => {
  expect(said('No semicolons, single quotes.', 'style')[0]?.unread).toHaveLength(1);
});
