import { describe, expect, test } from 'vitest';
import { RULE, withHeader } from '../../support/context';
import { workspace } from '../../support/workspace';

const brief = ({ at, severity, message }) => `${at} ${severity} ${message}`;
const findings = async (files, code) =>
  (await workspace({ 'src/a.ts': '', ...files }).check(code)).map(brief);
const copilotRule = (header) => ({
  '.github/instructions/a.instructions.md': header ? withHeader(header) : RULE,
});

describe("Copilot's two agents", () => {
  test('get one warning for what holds for both', async () => {
    expect(await findings(copilotRule('applyTo: "gone/**"'), 'dead-glob')).toEqual([
      expect.stringMatching(/:2 warning As Copilot CLI reads it/),
    ]);
  });

  test.each([
    ['dead-glob', copilotRule('applyTo: "./src/**"')],
    ['never-loaded', copilotRule()],
    ['frontmatter', copilotRule('paths: "src/**"')],
  ])('%s is an info where it holds only for the Local agent', async (code, files) => {
    expect(await findings(files, code)).toEqual([expect.stringMatching(/ info .*Copilot Local/)]);
  });

  test('a conflict that only the Local agent meets is an info', async () => {
    const files = {
      '.github/copilot-instructions.md': '- Indent with tabs.\n',
      '.claude/CLAUDE.md': '- Indent with 4 spaces.\n',
    };
    expect(await findings(files, 'contradiction')).toEqual(
      Array(2).fill(expect.stringMatching(/ info .*Copilot Local loads both/)),
    );
    expect(
      await findings(
        { ...files, 'CLAUDE.md': files['.claude/CLAUDE.md'], '.claude/CLAUDE.md': '' },
        'contradiction',
      ),
    ).toEqual(Array(2).fill(expect.stringMatching(/ warning .*Copilot CLI loads both/)));
  });

  test('it stays a warning for one who has chosen the Local agent alone', async () => {
    const files = { ...copilotRule(), '.rulescope/config.json': '{ "agents": ["copilot"] }' };
    expect(await findings(files, 'never-loaded')).toEqual([expect.stringMatching(/ warning /)]);
  });

  test.each([
    ['applyTo:\n  - **/*.ts', /not valid YAML/],
    ['applyTo: [**/*.py, **/*.ts]', /as one pattern/],
    ['applyTo: ["**/*.py,**/*.ts"]', /as one pattern/],
  ])('%j is rewritten so that the CLI reads it', async (header, message) => {
    const place = workspace({ 'src/a.ts': '', 'a.py': '', ...copilotRule(header) });
    expect((await place.check('frontmatter')).map(brief)).toEqual([expect.stringMatching(message)]);
    await place.fix('frontmatter');
    expect(await place.check()).toEqual([]);
  });

  test.each([
    'applyTo: **/*.ts',
    "applyTo: '**/*.ts, src/**'",
    'applyTo:\n  - "src/**"\n  - "**/*.{ts,py}"',
    'applyTo: "src/**" # why',
  ])('%j is fine', async (header) => expect(await findings(copilotRule(header))).toEqual([]));
});

describe('a file that is its agent’s only one', () => {
  test.skipIf(process.platform !== 'linux').each(['agents.md', 'claude.md', 'Gemini.md'])(
    '%s is misnamed',
    async (name) => {
      expect(await findings({ [name]: RULE }, 'never-loaded')).toEqual([
        expect.stringContaining(`${name}:1 warning`),
      ]);
    },
  );

  test.each([
    'AGENT.md',
    'copilot-instructions.md',
    '.github/a.instructions.md',
    '.cursor/rules',
    '.opencode/AGENTS.md',
  ])('%s is found', async (name) => {
    expect(await findings({ [name]: RULE }, 'never-loaded')).toContainEqual(
      expect.stringContaining(`${name}:1 warning`),
    );
  });

  test.skipIf(process.platform !== 'linux')('even behind a link for another agent', async () => {
    expect(await findings({ 'agents.md': RULE, 'CLAUDE.md': '-> agents.md' }, 'never-loaded')).toEqual([
      expect.stringContaining('Codex never loads this file'),
    ]);
  });
});

describe('an agent without rules', () => {
  test.each([
    ['Codex', { '.rulescope/config.json': '{ "agents": ["claude", "codex"] }' }],
    ['Codex', { '.codex/config.toml': '' }],
    ['Gemini CLI', { '.gemini/settings.json': '{}' }],
  ])('%s is reported on the file that the others get', async (name, files) => {
    const place = workspace({ 'CLAUDE.md': RULE, ...files });
    expect((await place.check('never-loaded')).map(brief)).toEqual([
      expect.stringContaining(`CLAUDE.md:1 warning ${name} is set up here`),
    ]);
    place.cli(['share']);
    expect(await place.check()).toEqual([]);
  });

  test.each([
    { '.gemini/styleguide.md': RULE },
    { 'vendor/lib/AGENTS.md': RULE },
    { '.cursor/mcp.json': '{}' },
    { 'opencode.json': '{}' },
  ])('is not %j', async (files) => {
    expect(await findings({ 'CLAUDE.md': RULE, ...files }, 'never-loaded')).toEqual([]);
  });

  test("is not one that has only the guard's hook", async () => {
    const place = workspace({ 'GEMINI.md': RULE });
    place.cli(['guard', 'install']);
    expect(await place.check()).toEqual([]);
  });

  test('--fix writes the GEMINI.md bridge', () => {
    const place = workspace({ 'AGENTS.md': RULE, '.gemini/settings.json': '{}' });
    expect(place.cli(['check', '--fix']).status).toBe(0);
    expect(place.read('GEMINI.md')).toBe('@AGENTS.md\n');
  });

  test("Gemini's old contextFileName is named and repaired", async () => {
    const place = workspace({
      'AGENTS.md': RULE,
      '.gemini/settings.json': '{ "a": 1, "contextFileName": "AGENTS.md" }',
    });
    await place.fix('never-loaded', 'context.fileName');
    expect(JSON.parse(place.read('.gemini/settings.json'))).toEqual({
      a: 1,
      context: { fileName: 'AGENTS.md' },
    });
    expect(await place.check()).toEqual([]);
  });
});

describe("Cursor's *.rs", () => {
  const sources = { 'build.rs': '', 'src/a.rs': '', 'src/b.rs': '', 'src/c.rs': '' };

  test('is reported where it reaches only the top', async () => {
    const place = workspace({ ...sources, '.cursor/rules/a.mdc': withHeader('globs: *.rs') });
    expect((await place.check('dead-glob')).map(brief)).toEqual([
      expect.stringContaining('only at the top: 1 of 4'),
    ]);
    await place.fix('dead-glob', 'Change to');
    expect(await place.check('dead-glob')).toEqual([]);
  });

  test.each(['globs: *.rs,src/a.rs', 'globs: *.rs,src/**'])('is deliberate in %j', async (header) => {
    expect(await findings({ ...sources, '.cursor/rules/a.mdc': withHeader(header) }, 'dead-glob')).toEqual(
      [],
    );
  });
});
