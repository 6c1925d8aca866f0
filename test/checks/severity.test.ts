import { expect, test } from 'vitest';
import { withHeader } from '../support/context';
import { type Files, workspace } from '../support/workspace';

const VAGUE = '- Write clean code.\n';
const severities = async (files: Files, code: string) =>
  (await workspace({ 'src/a.ts': '', ...files }).check(code)).map(({ severity }) => severity);

test.each<[string, Files, string]>([
  ['loads at launch', { 'CLAUDE.md': VAGUE }, 'info'],
  ['loads when started there', { '.codex/config.toml': '', 'src/AGENTS.md': VAGUE }, 'info'],
  ['the model may ask for', { '.cursor/rules/a.mdc': `---\ndescription: Style\n---\n${VAGUE}` }, 'info'],
  ['matches a file', { '.claude/rules/a.md': `---\npaths: "src/**"\n---\n${VAGUE}` }, 'info'],
  ['matches nothing', { '.claude/rules/a.md': `---\npaths: "lib/**"\n---\n${VAGUE}` }, 'hint'],
  [
    'is hidden',
    { 'CLAUDE.md': '- Use tabs.\n', 'AGENTS.md': VAGUE, '.rulescope/config.json': '{"agents":["claude"]}' },
    'hint',
  ],
  [
    'matches nothing, under a setting',
    {
      '.claude/rules/a.md': withHeader('paths: "lib/**"') + VAGUE,
      '.rulescope/config.json': '{"checks":{"vague-rule":"warning"}}',
    },
    'warning',
  ],
])('a vague rule in a file that %s', async (_, files, severity) => {
  expect(await severities(files, 'vague-rule')).toEqual([severity]);
});

test.each([
  ['Use pnpm to install packages.', 'Use npm to install packages.', 'warning'],
  ['Keep lines under 80 characters.', 'Maximum line length is 120.', 'warning'],
  ['Use camelCase for variables.', 'Use snake_case for variables.', 'info'],
  ['Run every test against Postgres.', 'By default, tests run against SQLite (no server needed).', 'info'],
  ['Always add a changelog entry.', 'Never add a changelog entry.', 'info'],
])('%j against %j is of severity %s', async (one, other, severity) => {
  const files = { 'CLAUDE.md': `- ${one}\n`, 'src/CLAUDE.md': `- ${other}\n` };
  expect(await severities(files, 'contradiction')).toEqual([severity, severity]);
});

test.each<[string, Files, string]>([
  ['a file from the root that is meant to load', { 'src/CLAUDE.md': '@docs/a.md\n' }, 'warning'],
  ['a file that loads anyway', { 'CLAUDE.md': '@docs/a.md\n', 'src/CLAUDE.md': 'See @docs/a.md\n' }, 'hint'],
  [
    'a file, as Cursor points to it',
    { 'CLAUDE.md': '@.cursor/rules/b.md\n', '.cursor/rules/b.md': 'See @docs/a.md\n' },
    'hint',
  ],
  ['a folder', { 'CLAUDE.md': 'Put pages in @docs/pages/\n', 'docs/pages/b.md': '' }, 'info'],
])('an @ that names %s', async (_, files, severity) => {
  expect(await severities({ 'docs/a.md': '- Use tabs.\n', ...files }, 'broken-import')).toEqual([severity]);
});

test('a file that uses up the budget gets the warning, and those that it starves a note', async () => {
  const files = {
    '.codex/config.toml': '',
    'AGENTS.md': `${'word '.repeat(100)}\n\n`.repeat(70),
    'src/AGENTS.md': '- Use tabs.\n',
  };
  expect(await severities(files, 'truncated')).toEqual(['warning', 'info']);
});
