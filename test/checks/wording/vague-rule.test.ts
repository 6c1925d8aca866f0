import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { unfilledBlank } from '../../../server/src/checks/wording/unfilled-blank';
import { vagueRule } from '../../../server/src/checks/wording/vague-rule';
import { applyReplacements } from '../../../server/src/text/edit';
import { Document } from '../../../server/src/text/document';
import { type Files, workspace } from '../../support/workspace';

const flagged = async (text: string) =>
  (await workspace({ 'CLAUDE.md': text }).check('vague-rule')).map((found) => found.text);

it.each([
  ['Write clean code', ['clean']],
  ['Do not over engineer', ['over engineer']],
  ['Keep it simple', ['simple']],
  ['Be careful with migrations', ['careful']],
  ['Keep functions small', ['small']],
  ['Test your changes', ['Test your changes']],
  ['Keep files organised', ['organised']],
  ['Format code properly', ['properly']],
  ['A function longer than 60 lines needs a comment above it explaining why', []],
  ['HTTP handlers live in src/api/handlers/', []],
  ['Use 2 space indentation in .ts files', []],
])('in %j marks %j', async (rule, words) => {
  expect(await flagged(`- ${rule}\n`)).toEqual(words);
});

const labelled = readFileSync(new URL('vague-rules.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .slice(2);

it.each(labelled)('%s', (line) => {
  const documents = [new Document('/r/a.md', `- ${line.slice(2)}`)];
  expect([...vagueRule.run({ inFocus: (all) => all, documents })]).toHaveLength(Number(line.startsWith('+')));
});

it.each([
  '- Write clean code\n  - No function over 40 lines\n',
  'Handle errors properly:\n\n- Wrap them in `AppError`\n',
  'Be careful with migrations. Never edit one that has shipped.\n',
  '```\nWrite clean code\n```\n',
  '## Features\n- Robust sync engine\n',
  '1. Edit the code\n2. Run `make`\n3. Commit your changes\n',
  'Benefits:\n\n- Reduce complexity\n',
  '- Use appropriate testing tools (Jest, Cypress, Playwright)\n',
  '=== boost rules ===\n',
])('is quiet on %j', async (text) => {
  expect(await flagged(text)).toEqual([]);
});

it('marks a judgement in a numbered list, and no rule whose next clause gives the number', async () => {
  const rules = [
    'Write clean code',
    'Be careful',
    'Keep functions focused; split at 50 lines',
    'Use caching wisely',
  ];
  const text = rules.map((rule, at) => `${at + 1}. ${rule}\n`).join('');
  expect(await flagged(text)).toEqual(['clean', 'careful', 'wisely']);
});

it.each<[string, Files]>([
  ['pnpm test', { 'package.json': '{"scripts":{"test":"vitest"}}', 'pnpm-lock.yaml': '' }],
  ['make test', { Makefile: 'test:\n\tgo test\n' }],
  ['make test', { GNUmakefile: 'lint test: build\n\t./run $@\n%:\n\t@:\n' }],
  ['just test', { '.justfile': '@test filter="":\n  cargo test\n' }],
  ['<name the command>', { Makefile: 'test := 1\nRUN = go test\n$(BIN):\n\tgo build\n' }],
  ['uv run pytest', { 'pyproject.toml': '[tool.pytest]', 'uv.lock': '' }],
  ['cargo test', { 'Cargo.toml': '' }],
  ['<name the command>', { 'package.json': '{"scripts":{"test":"echo none"}}' }],
  ['<name the command>', { 'package.json': '{"scripts":{"test":{"unit":"vitest"}}}' }],
])('rewrites a rule with %s', async (command, files) => {
  const repo = workspace({ ...files, 'CLAUDE.md': '- Test your changes\r\n- Use tabs\r\n' });
  await repo.fix('vague-rule', /^Rewrite/);
  expect(repo.read('CLAUDE.md')).toBe(`- Test your changes with \`${command}\`\r\n- Use tabs\r\n`);
});

const FORMATTER = { 'package.json': '{"scripts":{"format":"prettier -w ."}}' };

it.each([
  ['Keep pull requests small.', 'Keep pull requests under `<number>` changed lines.'],
  [
    'Keep pull requests **small** when you refactor.',
    'Keep pull requests **under `<number>` changed lines** when you refactor.',
  ],
  ['Keep functions\n  small', 'Keep functions\n  under `<number>` lines'],
  ['Functions should be small', 'Functions should be under `<number>` lines'],
  ['Keep function names short', 'Keep function names under `<number>` characters'],
  ['Keep commit messages short', 'Keep commit messages under `<number>` `<which unit>`'],
  ['**Size**: Avoid long functions', '**Size**: Avoid functions of over `<number>` lines'],
  ['Format error messages nicely.', 'Format error messages `<say how>`.'],
  ['Format code properly', 'Format code with `npm run format`'],
  ['Handle errors properly in services', 'Handle errors `<say how>` in services'],
  ['Функции должны быть небольшими', 'Функции должны быть не длиннее `<число>` строк'],
  ['関数は小さく保つ', '関数は `<数>` 行以内に保つ'],
  ['保持函数短小', '保持函数不超过 `<数字>` 行'],
])('rewrites only the vague words of %j', async (before, after) => {
  const repo = workspace({ ...FORMATTER, 'CLAUDE.md': `- ${before}\n` });
  await repo.fix('vague-rule', /^Rewrite/);
  expect(repo.read('CLAUDE.md')).toBe(`- ${after}\n`);
});

it.each([
  'Write clean code',
  'Be careful with migrations',
  'Keep functions reasonably small',
  'Keep functions as small as possible',
  'Write properly formatted code',
  'Give tests good names',
])('has no rewrite for %j, only a sentence to add', async (rule) => {
  const [found] = await workspace({ ...FORMATTER, 'CLAUDE.md': `- ${rule}\n` }).check('vague-rule');
  expect(found!.fixes().map(({ title }) => title.split(' ')[0])).toEqual(['Add', 'Delete']);
});

it('loses no word but the marked ones, and leaves a blank that is reported', () => {
  const { project } = workspace({}).analyse();
  const wordsOf = (text: string) => text.match(/[a-zа-яё]+|\p{L}/giu) ?? [];
  for (const line of labelled.filter((one) => one.startsWith('+'))) {
    const document = new Document('/r/a.md', `- ${line.slice(2)}`);
    const [{ span, fixes }] = vagueRule.run({ inFocus: (all) => all, documents: [document] });
    const others = wordsOf(`${document.text.slice(0, span.start)} ${document.text.slice(span.end)}`);
    for (const { edits } of fixes(project).filter(({ title }) => !title.startsWith('Delete'))) {
      const text = applyReplacements(document, edits);
      expect(wordsOf(text)).toEqual(expect.arrayContaining(others));
      expect(
        [...unfilledBlank.run({ inFocus: (all) => all, documents: [new Document('/r/a.md', text)] })],
        text,
      ).not.toEqual([]);
    }
  }
});

it('is content once the added sentence is filled in', async () => {
  expect(await flagged('- Write clean code. That means no dead code.\n')).toEqual([]);
});

it.each([
  'Keep functions small',
  'Use proper routing',
  'Пиши чистый код',
  'エラーは適切に処理する',
  '保持代码简洁',
])('every fix of %j removes the finding', async (rule) => {
  const files = { 'CLAUDE.md': `- ${rule}\n` };
  const [found] = await workspace(files).check('vague-rule');
  for (const index of found!.fixes().keys()) {
    const repo = workspace(files);
    repo.apply((await repo.check('vague-rule'))[0]!.fixes()[index]!);
    expect(await repo.check('vague-rule')).toEqual([]);
  }
});

const EXACT = Array.from({ length: 6 }, (_, index) => `- Run \`make step${index}\` first\n`).join('');

it.each(['Write clean code', 'Test your changes', 'Handle edge cases', 'Keep functions small'])(
  'marks %j even among exact rules',
  async (rule) => {
    expect(await flagged(`${EXACT}- ${rule}\n${EXACT}`)).toHaveLength(1);
  },
);

it('lets its neighbours decide a doubtful rule', async () => {
  const doubtful = '- Follow the existing style\n';
  const vague = '- Write clean code\n- Keep it simple\n- Follow best practices\n';
  expect(await flagged(EXACT + doubtful)).toEqual([]);
  expect(await flagged(vague + doubtful)).toHaveLength(4);
});

it.each(['**2** **Style**: Write clean code', '// 4. Write clean code', '- *RULE-12:* Write clean code'])(
  'reads past the numbering of %j',
  async (line) => {
    expect(await flagged(`${line}\n`)).toEqual(['clean']);
  },
);
