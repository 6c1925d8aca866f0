import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { vagueRule } from '../../../server/src/checks/wording/vague-rule';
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
  expect([...vagueRule.run({ documents })]).toHaveLength(Number(line.startsWith('+')));
});

it.each([
  '- Write clean code\n  - No function over 40 lines\n',
  'Handle errors properly:\n\n- Wrap them in `AppError`\n',
  'Be careful with migrations. Never edit one that has shipped.\n',
  '```\nWrite clean code\n```\n',
  '## Features\n- Robust sync engine\n',
])('is quiet on %j', async (text) => {
  expect(await flagged(text)).toEqual([]);
});

it.each<[string, Files]>([
  ['pnpm test', { 'package.json': '{"scripts":{"test":"vitest"}}', 'pnpm-lock.yaml': '' }],
  ['make test', { Makefile: 'test:\n\tgo test\n' }],
  ['uv run pytest', { 'pyproject.toml': '[tool.pytest]', 'uv.lock': '' }],
  ['cargo test', { 'Cargo.toml': '' }],
  ['<command>', { 'package.json': '{"scripts":{"test":"echo none"}}' }],
])('rewrites a rule with %s', async (command, files) => {
  const repo = workspace({ ...files, 'CLAUDE.md': '- Test your changes\r\n- Use tabs\r\n' });
  await repo.fix('vague-rule', /^Rewrite/);
  expect(repo.read('CLAUDE.md')).toBe(
    `- Run \`${command}\` before each commit, and fix every failure.\r\n- Use tabs\r\n`,
  );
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
