import { describe, expect, test } from 'vitest';
import { contextView } from '../../server/src/features/context';
import { workspace } from '../support/workspace';
import { DENY, NO_FORCE, guarded, jsonl } from './support';

const GEMINI = '.gemini/settings.json';

describe('Gemini CLI', () => {
  const lines = jsonl(
    NO_FORCE,
    { tool: 'Bash', command: 'make', scope: 'api', reason: 'No.' },
    { tool: 'Bash', command: 'git commit', decision: 'ask', reason: 'No.' },
    { tool: 'Edit', path: 'gen/**', reason: 'No.' },
    { tool: 'Read', path: '.env', reason: 'No.' },
    { tool: 'mcp__db__query', field: 'sql', pattern: 'DROP', reason: 'No.' },
  );

  test.each([
    ['run_shell_command', { command: 'git push -f' }, { command: 'git push' }],
    ['run_shell_command', { command: 'make', dir_path: 'api' }, { command: 'make' }],
    ['run_shell_command', { command: 'git commit' }, { command: 'git status' }],
    ['write_file', { file_path: 'gen/a.ts' }, { file_path: 'a.ts' }],
    ['replace', { file_path: 'gen/a.ts' }, { file_path: 'a.ts' }],
    ['read_file', { file_path: '.env' }, { file_path: 'gen/a.ts' }],
    ['grep_search', { dir_path: '.', include_pattern: '.env' }, { dir_path: '.' }],
    ['mcp_db_query', { sql: 'DROP x' }, { sql: 'SELECT 1' }],
  ])('%s is denied %j and not %j', (tool_name, forbidden, allowed) => {
    const place = guarded({ 'GEMINI.md': 'Hi.', 'api/a': '', [DENY]: lines });
    const call = (tool_input) =>
      place.hook({ hook_event_name: 'BeforeTool', tool_name, tool_input }, { args: ['json', 'gemini'] });
    expect(JSON.parse(call(forbidden).stdout)).toEqual({
      decision: 'deny',
      reason: expect.stringContaining(DENY),
    });
    expect(call(allowed)).toMatchObject({ status: 0, stdout: '' });
  });

  test.each([
    '// Ours.\n{ "ui": {} }\n',
    '{\n  // Ours.\n}\n',
    '{\n  "ui": {} // Ours.\n}\n',
    '{ "hooks": { /* Ours. */ } }',
  ])('install and uninstall keep the comment in %j', (text) => {
    const place = guarded({ [GEMINI]: text });
    expect(place.read(GEMINI)).toMatch(/BeforeTool/);
    expect(place.read(GEMINI)).toContain('Ours.');
    expect(place.cli(['guard', 'install']).stdout).toMatch(/^The guard is already installed/);
    place.cli(['guard', 'uninstall']);
    expect(place.read(GEMINI).replace(/\s+/g, '')).toBe(text.replace(/\s+/g, ''));
  });

  test("Code Assist's files do not get it a hook", () => {
    expect(guarded({ '.gemini/config.yaml': '', 'CLAUDE.md': 'Hi.' }).exists(GEMINI)).toBe(false);
  });
});

test.each([
  ['gemini', '.', true],
  ['gemini', 'api', false],
  ['copilot-cli', '.', true],
  ['copilot-cli', 'api', true],
  ['opencode', '.', false],
])('%s started in %s has a shield: %s', (agent, folder, isEnforced) => {
  const files = {
    'AGENTS.md': '- Never run `git push --force`.\n',
    'GEMINI.md': '@AGENTS.md\n',
    'api/a': '',
    [DENY]: jsonl(NO_FORCE),
  };
  const hasShield = (place) =>
    contextView(
      place.analyse(),
      { file: place.path('api/a'), agent, launchFolder: place.path(folder) },
      String,
    ).sources.some(({ rules }) => rules.some(({ enforced }) => enforced));
  expect(hasShield(guarded(files))).toBe(isEnforced);
  expect(hasShield(workspace(files))).toBe(false);
});

test.each([
  ['pnpm dev', 'pnpm run dev', 1],
  ['yarn dev', 'yarn run dev', 1],
  ['pnpm dev', 'pnpm run dev:docs', 0],
  ['pnpm add', 'pnpm run add', 0],
])('a line for %j gives %j the status %i', (command, tried, status) => {
  const place = workspace({ [DENY]: jsonl({ tool: 'Bash', command, reason: 'No.' }) });
  expect(place.cli(['guard', 'test', tried]).status).toBe(status);
});
