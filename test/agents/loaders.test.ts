import { describe, expect, test } from 'vitest';
import { tokensIn } from '../../server/src/agents/context';
import { OTHER_RULE, RULE, loadsFor, sourcesFor, withHeader } from '../support/context';
import { workspace } from '../support/workspace';

describe('Cursor', () => {
  test('has four types of rule', () => {
    const place = workspace({
      '.cursor/rules/always.mdc': withHeader('globs: *.py\nalwaysApply: true'),
      '.cursor/rules/deep/scoped.mdc': withHeader(
        'description: x\nglobs: docs/**, src/**/*.ts\nalwaysApply: false',
      ),
      '.cursor/rules/other.mdc': withHeader('globs: *.ts'),
      '.cursor/rules/asked.mdc': withHeader('description: Use when: editing\nglobs:\nalwaysApply: false'),
      '.cursor/rules/manual.mdc': withHeader('description:\nglobs: []\nalwaysApply: false'),
      '.cursor/rules/bare.mdc': RULE,
      '.cursor/rules/plain.md': withHeader('alwaysApply: true'),
    });
    expect(loadsFor(place, 'src/a.ts', 'cursor')).toEqual({
      '.cursor/rules/always.mdc': 'launch',
      '.cursor/rules/deep/scoped.mdc': 'on-read',
      '.cursor/rules/other.mdc': 'never',
      '.cursor/rules/asked.mdc': 'on-request',
      '.cursor/rules/manual.mdc': 'manual',
      '.cursor/rules/bare.mdc': 'never',
      '.cursor/rules/plain.md': 'never',
    });
  });

  test.each([
    ['globs: "src/**"', 'on-read'],
    ['globs: "docs/**", "src/**"', 'on-read'],
    ['globs:\n  - "src/**"', 'on-read'],
    ['globs: src/**/*.{js,ts}', 'on-read'],
    ['globs: ./src/', 'on-read'],
    ['globs: src/(shop)/**', 'on-read'],
    ['globs: ["src/**"]', 'never'],
  ])('reads %j as %s', (header, loads) => {
    expect(
      Object.values(
        loadsFor(workspace({ '.cursor/rules/a.mdc': withHeader(header) }), 'src/(shop)/a.ts', 'cursor'),
      ),
    ).toEqual([loads]);
  });

  test('accepts a BOM, CRLF and blank lines above the header', () => {
    const place = workspace({
      '.cursor/rules/a.mdc': `\ufeff\n${withHeader('alwaysApply: true')}`.replaceAll('\n', '\r\n'),
    });
    expect(loadsFor(place, 'a.ts', 'cursor')).toEqual({ '.cursor/rules/a.mdc': 'launch' });
  });

  test('adds nested files, whose fate at compaction is unknown, and sends a copy once', () => {
    const place = workspace({
      'AGENTS.md': RULE,
      'CLAUDE.md': RULE,
      '.cursorrules': OTHER_RULE,
      'api/AGENTS.md': OTHER_RULE,
      'web/AGENTS.md': RULE,
    });
    expect(
      sourcesFor(place, 'api/a.ts', 'cursor').map(
        ({ name, loads, afterCompaction }) => `${name} ${loads} ${afterCompaction}`,
      ),
    ).toEqual([
      '.cursorrules launch kept',
      'AGENTS.md launch kept',
      'CLAUDE.md never lost',
      'api/AGENTS.md on-read unknown',
    ]);
  });

  test.each(['src/**', 'api/src/**'])("matches a nested rule's glob %s from either base", (glob) => {
    const place = workspace({ 'api/.cursor/rules/a.mdc': withHeader(`globs: ${glob}`) });
    expect(Object.values(loadsFor(place, 'api/src/a.ts', 'cursor'))).toEqual(['on-read']);
  });
});

describe('Copilot', () => {
  const files = {
    '.github/copilot-instructions.md': RULE,
    'agents.md': OTHER_RULE,
    'api/AGENTS.md': RULE,
    '.github/instructions/all.instructions.md': withHeader('applyTo: "**"'),
    '.github/instructions/py.instructions.md': withHeader("applyTo: '*.{PY,pyi},docs/**'"),
    '.github/instructions/asked.instructions.md': withHeader('description: Releases'),
    '.github/instructions/manual.instructions.md': RULE,
    '.claude/rules/ts.md': withHeader('paths:\n  - "**/*.ts"'),
  };

  test('loads root files and matching patterns', () => {
    expect(loadsFor(workspace(files), 'api/a.py', 'copilot')).toEqual({
      '.github/copilot-instructions.md': 'launch',
      'agents.md': 'launch',
      'api/AGENTS.md': 'conditional',
      '.github/instructions/all.instructions.md': 'launch',
      '.github/instructions/py.instructions.md': 'on-read',
      '.github/instructions/asked.instructions.md': 'on-request',
      '.github/instructions/manual.instructions.md': 'manual',
      '.claude/rules/ts.md': 'never',
    });
  });

  test.each(['applyTo: "**/*.py" # Python', 'applyTo: >-\n  **/*.py'])('reads %j as YAML', (header) => {
    expect(
      Object.values(
        loadsFor(
          workspace({ '.github/instructions/a.instructions.md': withHeader(header) }),
          'a.py',
          'copilot',
        ),
      ),
    ).toEqual(['on-read']);
  });

  test('needs a setting for the files above the opened folder', () => {
    expect(loadsFor(workspace({ 'AGENTS.md': RULE, 'api/a.ts': '' }), 'api/a.ts', 'copilot', 'api')).toEqual({
      'AGENTS.md': 'conditional',
    });
  });

  test("follows the workspace's switches", () => {
    const settings =
      '{ // with a comment\n"chat.useAgentsMdFile": false, "chat.useNestedAgentsMdFiles": true }';
    const loads = loadsFor(workspace({ ...files, '.vscode/settings.json': settings }), 'api/a.py', 'copilot');
    expect(loads).toMatchObject({ 'agents.md': 'conditional', 'api/AGENTS.md': 'on-request' });
  });
});

describe('Claude Code', () => {
  test('shows hooks as sources of unknown text, with their fate at compaction', () => {
    const group = (matcher?: string) => ({ matcher, hooks: [{ type: 'command', command: 'touch ran' }] });
    const hooks = {
      SessionStart: [group('startup'), group('compact'), group(), group('start.*')],
      UserPromptSubmit: [group()],
      Stop: [group()],
    };
    const place = workspace({ '.claude/settings.json': JSON.stringify({ hooks }) });
    const sources = sourcesFor(place, 'a.ts');
    expect(sources.map(({ loads, afterCompaction }) => `${loads} ${afterCompaction}`)).toEqual([
      'launch lost',
      'conditional kept',
      'launch kept',
      'unknown unknown',
      'launch kept',
    ]);
    expect(sources.map((source) => [source.kind, tokensIn(source)])).toEqual(Array(5).fill(['hook', null]));
    expect(place.exists('ran')).toBe(false);
  });

  test("counts a skill's description and not its body", () => {
    const place = workspace({
      '.claude/skills/ship/SKILL.md': withHeader('name: ship\ndescription: Cuts a release', RULE.repeat(100)),
    });
    const [skill] = sourcesFor(place, 'a.ts');
    expect(skill.loads).toBe('launch');
    expect(tokensIn(skill)).toBeGreaterThan(3);
    expect(tokensIn(skill)).toBeLessThan(15);
  });

  test.each([
    ['true', /keeps the built-in/],
    ['false', /replaces the built-in/],
  ])('says what keep-coding-instructions: %s does', (value, reason) => {
    const style = withHeader(`name: Terse\nkeep-coding-instructions: ${value}`);
    const place = workspace({
      '.claude/settings.json': '{"outputStyle":"Terse"}',
      '.claude/output-styles/a.md': style,
    });
    expect(sourcesFor(place, 'a.ts')[0].reason).toMatch(reason);
  });

  test.each(['@~/secret.md', '@../home/secret.md', '@link.md'])(
    'never opens what %s leads to outside the launch folder',
    async (mention) => {
      const place = workspace(
        { 'CLAUDE.md': mention, '~/secret.md': '- Write clean code.\n', 'link.md': '-> ../home/secret.md' },
        { user: true },
      );
      const analysis = place.analyse();
      const read = analysis.host.read.bind(analysis.host);
      const opened = [];
      analysis.host.read = (path) => (opened.push(path), read(path));
      const [, imported] = analysis.project.launch('claude').contextFor(place.path('a.ts'));
      expect(analysis.diagnostics.map(({ code }) => code)).toEqual(['broken-import']);
      expect(imported.loads).toBe('conditional');
      expect(opened).toContain(place.path('CLAUDE.md'));
      expect(opened).not.toContain(place.path('~/secret.md'));
    },
  );

  test("says why a sibling package's file does not load for a file in it", () => {
    const [source] = sourcesFor(
      workspace({ 'api/a.ts': '', 'web/CLAUDE.md': RULE }),
      'web/a.ts',
      'claude',
      'api',
    );
    expect(source).toMatchObject({
      name: 'web/CLAUDE.md',
      loads: 'never',
      summary: 'outside the launch folder',
    });
  });
});

test.each(['.github/workflows', '.claude/hooks'])('a file in %s belongs to that folder', (folder) => {
  const { project } = workspace({ [`${folder}/CLAUDE.md`]: RULE }).analyse();
  expect(project.survey('claude').map(({ loads }) => loads)).toEqual(['on-read']);
});

test('Gemini CLI does not send a nested file again after compaction', () => {
  expect(sourcesFor(workspace({ 'api/GEMINI.md': RULE }), 'api/a.ts', 'gemini')[0].afterCompaction).toBe(
    'lost',
  );
});

test.each([
  [['AGENTS.md'], ['claude', 'codex']],
  [['AGENTS.md', '.codex/config.toml'], ['codex']],
  [
    ['AGENTS.md', '.cursor/mcp.json'],
    ['cursor', 'codex'],
  ],
  [
    ['.claude/settings.json', 'api/GEMINI.md'],
    ['claude', 'gemini'],
  ],
  [['.github/instructions/a.instructions.md'], ['copilot-cli', 'copilot']],
  [['README.md'], []],
])('%j means that %j are in use', (names, agents) => {
  expect(workspace(Object.fromEntries(names.map((name) => [name, '']))).analyse().project.agents).toEqual(
    agents,
  );
});

describe('opencode', () => {
  test.each([['opencode.json'], ['.opencode/command/a.md']])('is in use with %s', (name) => {
    expect(workspace({ [name]: '{}', 'CLAUDE.md': RULE }).analyse().project.agents).toEqual([
      'claude',
      'opencode',
    ]);
  });
});

describe("Copilot's Local agent", () => {
  test.each(['./src/**', '/src/**'])('never matches %s', (pattern) => {
    const place = workspace({
      '.github/instructions/a.instructions.md': withHeader(`applyTo: "${pattern}"`),
    });
    expect(Object.values(loadsFor(place, 'src/a.ts', 'copilot'))).toEqual(['never']);
  });
});
