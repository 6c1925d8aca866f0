import { expect, test } from 'vitest';
import { RULE, loadsFor, places } from '../../support/context';
import { workspace } from '../../support/workspace';

const DOCS = { 'docs/style.md': RULE, 'docs/my notes.md': RULE, 'docs/规范.md': RULE, '规范.md': RULE };

test.each([
  ['.claude/CLAUDE.md', 'See @docs/style.md.', 'See @../docs/style.md.', 'docs/style.md'],
  ['CLAUDE.md', '@guides/style.md', '@docs/style.md', 'docs/style.md'],
  ['CLAUDE.md', '@docs\\style.md', '@docs/style.md', 'docs/style.md'],
  ['CLAUDE.md', '@/docs/style.md', '@docs/style.md', 'docs/style.md'],
  ['CLAUDE.md', 'Style (@docs/style.md)', 'Style ( @docs/style.md)', 'docs/style.md'],
  ['CLAUDE.md', '詳細は@docs/style.mdを参照', '詳細は @docs/style.md を参照', 'docs/style.md'],
  ['CLAUDE.md', '参见 @docs/规范.md。', '参见 @docs/规范.md 。', 'docs/规范.md'],
  ['CLAUDE.md', '@规范.md', '@./规范.md', '规范.md'],
  ['CLAUDE.md', 'See @docs/my notes.md', 'See @docs/my\\ notes.md', 'docs/my notes.md'],
  ['CLAUDE.md', 'See @"docs/my notes.md" now', 'See @docs/my\\ notes.md now', 'docs/my notes.md'],
  [
    'CLAUDE.md',
    '<rules>\n@docs/style.md\n</rules>',
    '@docs/style.md\n\n<rules>\n@docs/style.md\n</rules>',
    'docs/style.md',
  ],
  ['GEMINI.md', 'See @docs/style.md.', 'See @docs/style.md .', 'docs/style.md'],
])('repairs %s with %j', async (name, text, repaired, target) => {
  const agent = name === 'GEMINI.md' ? 'gemini' : 'claude';
  const place = workspace({ ...DOCS, [name]: text });
  expect(await place.check('broken-import')).toMatchObject([{ severity: 'warning' }]);
  await place.fix('broken-import');
  expect(place.read(name)).toBe(repaired);
  expect(loadsFor(place, 'a.ts', agent)[target]).toBe('launch');
  expect(await place.check('broken-import')).toEqual([]);
});

test('imports a file that is too deep from the top', async () => {
  const place = workspace({
    'CLAUDE.md': '@a.md\n',
    'a.md': '@b.md',
    'b.md': '@c.md',
    'c.md': '@d.md',
    'd.md': '@e.md',
    'e.md': RULE,
  });
  expect(places(await place.check('broken-import'))).toEqual(['d.md:1']);
  await place.fix('broken-import');
  expect(loadsFor(place, 'a.ts')['e.md']).toBe('launch');
  expect(await place.check('broken-import')).toEqual([]);
});

test.each([
  ['@rules/a.mdc', /does not import \.mdc/],
  ['@docs/', /not folders/],
  ['@docs/*.md', /not patterns/],
  ['@docs/gone.ts', /no such file/],
  ['@../outside.md', /approve/],
])('explains %s', async (text, message) => {
  const place = workspace({ ...DOCS, 'rules/a.mdc': RULE, 'CLAUDE.md': `Read ${text} first.` });
  expect(await place.check('broken-import')).toMatchObject([
    { text, message: expect.stringMatching(message) },
  ]);
});

const NOT_IMPORTS =
  '- Mark it @Injectable() and @deprecated.\n- Use @scope/package and @vue/compat.js, v @1.2.\n- Write to team@example.md or ask @docs.\n';

test('takes no decorator, package, address, code span or ignored file for an import', async () => {
  const text = `${NOT_IMPORTS}- Do not write \`@docs/style.md\` or \`@gone.md\`.\n\n@private/mine.md\n\n\`\`\`\n@gone.md\n\`\`\`\n`;
  expect(
    await workspace({ ...DOCS, '.gitignore': 'private/\n', 'CLAUDE.md': text }).check('broken-import'),
  ).toEqual([]);
});

test('does for Gemini CLI, which damages a bare @word', async () => {
  const place = workspace({ 'GEMINI.md': '- List it under @throws, not `@raises`; mail a@b.c.\n' });
  expect(await place.check('broken-import')).toMatchObject([{ text: '@throws,' }]);
  await place.fix('broken-import');
  expect(place.read('GEMINI.md')).toBe('- List it under `@throws`, not `@raises`; mail a@b.c.\n');
});

test.each([
  ['[Ask @carol](https://example.com)', '[Ask `@carol`](https://example.com)'],
  ['Mark it @Injectable().', 'Mark it `@Injectable()`.'],
])('puts only the word of %j in backticks', async (text, fixed) => {
  const place = workspace({ 'GEMINI.md': text });
  await place.fix('broken-import');
  expect(place.read('GEMINI.md')).toBe(fixed);
});

test.each([
  [{ 'GEMINI.md': '~~~java\n@Override\n~~~\n' }],
  [
    {
      ...DOCS,
      'GEMINI.md': '@AGENTS.md',
      'CLAUDE.md': '@AGENTS.md',
      'AGENTS.md': 'See @docs/style.md#part now.',
    },
  ],
])('puts no backticks into code, or round what Claude Code imports: %j', async (files) => {
  expect((await workspace(files).check('broken-import')).map((found) => found.fixes())).toEqual([[]]);
});

test('checks the files that Gemini CLI is configured to read', async () => {
  const place = workspace({
    '.gemini/settings.json': '{"context":{"fileName":"CONTEXT.md"}}',
    'src/CONTEXT.md': '@gone.md',
  });
  expect(places(await place.check('broken-import'))).toEqual(['src/CONTEXT.md:1']);
});

test('reports a Copilot file that is nothing but an import', async () => {
  expect(
    await workspace({ ...DOCS, '.github/copilot-instructions.md': '@../docs/style.md' }).check(
      'broken-import',
    ),
  ).toHaveLength(1);
});

test('reports an AGENTS.md that gives Codex nothing but an import', async () => {
  expect(
    places(
      await workspace({ 'AGENTS.md': '# Guide\n\n@CLAUDE.md\n', 'CLAUDE.md': RULE }).check('broken-import'),
    ),
  ).toEqual(['AGENTS.md:3']);
});

test('reports an override that is nothing but an import', async () => {
  const place = workspace({ ...DOCS, 'AGENTS.override.md': '@docs/style.md\n' });
  expect(places(await place.check('broken-import'))).toEqual(['AGENTS.override.md:1']);
});
