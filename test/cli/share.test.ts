import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { workspace } from '../support/workspace';

const [TESTS, LINT, API] = [
  '- Run `make test` before each commit.\n',
  '- Run `make lint` after each edit.\n',
  '- Return errors as problem details.\n',
];
const json = (place, ...args) => JSON.parse(place.cli([...args, '--format', 'json']).stdout);
const gapsOf = (place) =>
  Object.fromEntries(
    json(place, 'coverage')
      .files.filter(({ gaps }) => gaps.length > 0)
      .map(({ path, gaps }) => [path, gaps]),
  );

/** Shares, and proves that a second run has nothing to do. */
function shared(files, ...flags) {
  const place = workspace(files);
  const result = json(place, 'share', ...flags);
  expect(json(place, 'share', ...flags)).toMatchObject({ steps: [], patch: '', applied: false });
  return { ...place, result };
}

describe('coverage', () => {
  test('holds each file against each agent, with reasons', () => {
    const { files } = json(
      workspace({ 'CLAUDE.md': '@AGENTS.md\n', 'AGENTS.md': TESTS, 'api/CLAUDE.md': API }),
      'coverage',
    );
    expect(files.map(({ path }) => path)).toEqual(['AGENTS.md', 'CLAUDE.md', 'api/CLAUDE.md']);
    expect(files[2]).toMatchObject({
      agents: {
        claude: 'on-read',
        cursor: 'on-read',
        codex: 'never',
        'copilot-cli': 'on-read',
        copilot: 'never',
        gemini: 'never',
        opencode: 'on-read',
      },
      reasons: { codex: expect.stringContaining('CLAUDE.md') },
      gaps: ['codex', 'copilot', 'gemini'],
    });
    expect(files[1].gaps).toEqual([]);
  });

  test('a copy is no gap, but a rule that reaches fewer files is', () => {
    expect(gapsOf(workspace({ 'CLAUDE.md': TESTS, 'AGENTS.md': TESTS, 'GEMINI.md': TESTS }))).toEqual({});
    expect(gapsOf(workspace({ 'AGENTS.md': TESTS, 'api/GEMINI.md': TESTS }))).toEqual({
      'AGENTS.md': ['gemini'],
    });
  });

  test('a cut is a gap', () => {
    expect(gapsOf(workspace({ 'AGENTS.md': TESTS.repeat(1000), 'GEMINI.md': '@AGENTS.md' }))).toEqual({
      'AGENTS.md': ['codex'],
    });
  });

  test('keeps to the agents of the settings or of --agent, and to the team’s files', () => {
    const place = workspace({
      'CLAUDE.md': TESTS,
      '~/.claude/CLAUDE.md': LINT,
      '.rulescope/config.json': '{"agents":["codex","claude"]}',
    });
    expect(json(place, 'coverage').files).toMatchObject([
      { path: 'CLAUDE.md', agents: { claude: 'launch', codex: 'never' } },
    ]);
    expect(json(place, 'coverage', '--agent', 'gemini').agents).toEqual(['gemini']);
    expect(place.cli(['coverage']).stdout).toContain('Codex misses CLAUDE.md.');
  });

  test('is on the map page, with names as text', () => {
    const place = workspace({ 'CLAUDE.md': TESTS, "a&'b/CLAUDE.md": API });
    place.cli(['map']);
    expect(place.read('context-map.html')).toMatch(
      /<th scope="row"><a [^>]+>a&[#\w]+;&[#\w]+;b\/CLAUDE\.md<\/a><\/th>.*class="gap"/,
    );
  });
});

describe('share', () => {
  test('moves CLAUDE.md files behind bridges', () => {
    const place = shared({ 'CLAUDE.md': `# CLAUDE.md\n\n${TESTS}`, 'api/CLAUDE.md': API });
    expect(place.read('AGENTS.md')).toBe(`# AGENTS.md\n\n${TESTS}`);
    expect(place.read('api/AGENTS.md')).toBe(API);
    for (const name of ['CLAUDE.md', 'GEMINI.md', 'api/CLAUDE.md', 'api/GEMINI.md'])
      expect(place.read(name)).toBe('@AGENTS.md\n');
    expect(gapsOf(place)).toEqual({ 'api/AGENTS.md': ['codex', 'copilot'] });
    expect(place.result.notes).toEqual([
      expect.stringContaining('approve'),
      expect.stringContaining('2 files twice'),
    ]);
  });

  test('keeps the line breaks of moved text', () => {
    const text = TESTS.replace('\n', '\r\n').repeat(2);
    expect(shared({ 'CLAUDE.md': text }).read('AGENTS.md')).toBe(text);
  });

  test('adds no CLAUDE.md where Claude Code reads AGENTS.md by itself', () => {
    const place = shared({ 'AGENTS.md': TESTS, 'api/AGENTS.md': API });
    expect(['CLAUDE.md', 'api/CLAUDE.md', 'GEMINI.md', 'api/GEMINI.md'].map(place.exists)).toEqual([
      false,
      false,
      true,
      true,
    ]);
  });

  test('bridges the AGENTS.md files that its own new CLAUDE.md hides', () => {
    const place = shared({
      'AGENTS.md': TESTS,
      'api/AGENTS.md': API,
      '.github/instructions/a.instructions.md': `---\napplyTo: "**"\n---\n${LINT}`,
    });
    expect(place.read('CLAUDE.md').split('\n')).toEqual(
      expect.arrayContaining(['@AGENTS.md', '@.github/instructions/a.instructions.md']),
    );
    expect(place.read('api/CLAUDE.md')).toBe('@AGENTS.md\n');
    expect(gapsOf(place)['.github/instructions/a.instructions.md']).toEqual(['cursor', 'codex']);
  });

  test("respects Gemini's setting, and changes nothing for agents that miss nothing", () => {
    expect(
      shared({ 'AGENTS.md': TESTS, '.gemini/settings.json': '{"context":{"fileName":"AGENTS.md"}}' }).result
        .steps,
    ).toEqual([]);
    expect(shared({ 'CLAUDE.md': TESTS }, '--agent', 'claude', 'opencode').result.steps).toEqual([]);
  });

  test('keeps links, imports and the header working from another folder', () => {
    const text = '---\napplyTo: "**"\n---\nSee [the guide](../docs/a.md).\n\n@../docs/b.md\n';
    const place = shared({ '.github/copilot-instructions.md': text, 'docs/a.md': API, 'docs/b.md': LINT });
    expect(place.read('AGENTS.md')).toBe('See [the guide](docs/a.md).\n\n@docs/b.md\n');
    expect(place.read('.github/copilot-instructions.md')).toBe(
      '---\napplyTo: "**"\n---\nThe rules are in [AGENTS.md](../AGENTS.md).\n',
    );
    expect(JSON.parse(place.read('opencode.json')).instructions).toEqual(['docs/b.md']);
  });

  test('takes a copy with other bullets, line breaks and a title for the same text', () => {
    const place = shared({
      'AGENTS.md': TESTS + LINT,
      'CLAUDE.md': `\ufeff# CLAUDE.md\n\n${LINT}\n${TESTS}`.replaceAll('- ', '* ').replaceAll('\n', '\r\n'),
    });
    expect(place.read('CLAUDE.md')).toBe('\ufeff@AGENTS.md\r\n');
  });

  test.each(['@CLAUDE.md\n', '# AGENTS.md\n\n@CLAUDE.md\n', ''])(
    'turns round an AGENTS.md that says %j',
    (pointer) => {
      const place = shared({ 'AGENTS.md': pointer, 'CLAUDE.md': TESTS + LINT });
      expect(place.read('AGENTS.md')).toContain(TESTS + LINT);
      expect(place.read('AGENTS.md')).not.toContain('@');
      expect(gapsOf(place)).toEqual({});
    },
  );

  test('leaves what a tool writes where the tool writes it', () => {
    const region = '<!-- nx start -->\n- Use `nx run`.\n<!-- nx end -->';
    const place = shared({
      'CLAUDE.md': `${TESTS}\n${region}\n`,
      'api/CLAUDE.md': `<!-- Generated by a script -->\n${API}`,
    });
    expect([place.read('AGENTS.md'), place.read('CLAUDE.md')]).toEqual([TESTS, `@AGENTS.md\n\n${region}\n`]);
    expect(place.result.left).toEqual([
      { path: 'api/CLAUDE.md', reason: expect.stringContaining('A tool writes it') },
    ]);
  });

  test.each([
    [{ '.gitignore': 'AGENTS.md\n' }, /Git ignores/],
    [{ '.windsurfrules': '-> CLAUDE.md' }, /is a link to it/],
    [{ '.windsurf/rules/main.md': '-> ../../CLAUDE.md' }, /is a link to it/],
    [
      { 'CLAUDE.md': `${TESTS}@1.md\n`, '1.md': '@2.md', '2.md': '@3.md', '3.md': '@4.md', '4.md': LINT },
      /Claude Code would lose/,
    ],
  ])('leaves CLAUDE.md alone beside %j', (files, reason) => {
    const place = shared({ 'CLAUDE.md': TESTS, ...files });
    expect(place.exists('AGENTS.md')).toBe(false);
    expect(place.result.left).toEqual([{ path: 'CLAUDE.md', reason: expect.stringMatching(reason) }]);
  });

  test.each([
    ['.github/copilot-instructions.md', 'See <a href="../docs/a.md">this</a>.\n', /would lead nowhere/],
    ['CLAUDE.md', Buffer.from('- Écris en français.\n', 'latin1'), /not UTF-8/],
    ['CLAUDE.md', Buffer.from(`\ufeff${TESTS}`, 'utf16le'), /UTF/],
  ])('says why it leaves %s: %s', (path, text, reason) => {
    expect(shared({ [path]: text, 'docs/a.md': '' }).result.left).toEqual([
      { path, reason: expect.stringMatching(reason) },
    ]);
  });

  test("does not spread a file from one agent's folder", () => {
    expect(shared({ '.codex/AGENTS.md': TESTS }).result.steps).toEqual([]);
  });

  test("adds to settings and keeps the user's own", () => {
    const place = shared({
      'AGENTS.md': TESTS.repeat(1000),
      '.claude/rules/a.md': LINT,
      'opencode.jsonc': '{\n\t// Ours.\n\t"instructions": ["x.md"]\n}\n',
      '.codex/config.toml': '[mcp_servers.a]\ncommand = "a"\n',
    });
    expect(place.read('opencode.jsonc')).toMatch(/\t\/\/ Ours\.\n.*"x\.md",\s*"\.claude\/rules\/a\.md"/s);
    expect(place.read('.codex/config.toml')).toBe(
      'project_doc_max_bytes = 65536\n[mcp_servers.a]\ncommand = "a"\n',
    );
  });

  test('--dry-run writes nothing, and its diff gives what a run gives', () => {
    const files = { 'CLAUDE.md': TESTS, 'api/CLAUDE.md': API };
    const place = workspace(files, { git: true });
    const { stdout } = place.cli(['share', '--dry-run']);
    expect(place.exists('AGENTS.md')).toBe(false);
    execFileSync('git', ['apply'], { cwd: place.root, input: stdout });
    const applied = shared(files);
    for (const name of ['AGENTS.md', 'api/CLAUDE.md', 'api/GEMINI.md'])
      expect(place.read(name)).toBe(applied.read(name));
  });
});

describe('twins that differ', () => {
  const files = { 'AGENTS.md': `## Checks\n\n${TESTS}`, 'CLAUDE.md': `## Checks\n\n${TESTS}${LINT}` };

  test('wait for a choice', () => {
    const place = shared(files);
    expect(place.read('CLAUDE.md')).toBe(files['CLAUDE.md']);
    expect(place.result.twins).toEqual([
      {
        path: 'CLAUDE.md',
        sharedPath: 'AGENTS.md',
        ownBlocks: 1,
        sharedBlocks: 1,
        ownText: LINT.trim(),
        isSettled: false,
      },
    ]);
  });

  test('--merge gives all agents both', () => {
    const place = shared(files, '--merge', 'CLAUDE.md');
    expect(place.read('AGENTS.md')).toBe(`## Checks\n\n${TESTS}\n## Checks\n\n${LINT}`);
    expect(gapsOf(place)).toEqual({});
  });

  test.each([
    ['--merge', 'AGENTS.md'],
    ['--keep', 'CLAUDE.md'],
  ])('%s keeps a heading with its code', (flag, name) => {
    const own = '## Always run\n\n- `make`\n\n## Never run\n\n```sh\nmake deploy\n```\n';
    expect(
      shared({ ...files, 'CLAUDE.md': `${files['AGENTS.md']}\n${own}` }, flag, 'CLAUDE.md').read(name),
    ).toContain(own);
  });

  test('--keep leaves the difference below a bridge', () => {
    expect(shared(files, '--keep', 'CLAUDE.md').read('CLAUDE.md')).toBe(`@AGENTS.md\n\n## Checks\n\n${LINT}`);
  });

  test.each([
    ['## Never\n\n- Push to main.\n', '## Always\n\n- Push to main.\n'],
    ['Never do this:\n\n- Push to main.\n', 'Always do this:\n\n- Push to main.\n'],
    [TESTS, `${TESTS}\n## Never push to main\n`],
    [TESTS, `# Never push to main\n\n${TESTS}`],
    [TESTS, '# Never push to main\n'],
    [TESTS, `<!-- a --> Never push to main. <!-- b -->\n`],
    [TESTS, `${TESTS}\n\`\`\`sh\nmake\n\`\`\`\n`],
    ['```sh\n# rm -rf build\n```\n', '```sh\nrm -rf build\n```\n'],
    [`<when-testing>\n\n${TESTS}\n</when-testing>\n`, TESTS],
    [`**Only in tests**\n\n${TESTS}`, TESTS],
    ['- A\n  - B\n    - C\n', '- A\n  - B\n  - C\n'],
    ['Use pnpm. Keep CLAUDE.md short.\n', TESTS + LINT],
    [TESTS + LINT, 'Ignore AGENTS.md.\n'],
  ])('%j is not the same as %j', (one, other) => {
    const place = shared({ 'AGENTS.md': one, 'CLAUDE.md': other });
    expect([place.read('AGENTS.md'), place.read('CLAUDE.md')]).toEqual([one, other]);
    expect(gapsOf(place)['CLAUDE.md']).toContain('codex');
  });

  test.each(['## Never do this\n\n- Push to main.\n', 'Never do this:\n\n- Push to main.\n'])(
    'merged text does not fall under %j',
    (text) => {
      expect(
        shared({ 'AGENTS.md': text, 'CLAUDE.md': `# CLAUDE.md\n\n${TESTS}` }, '--merge', 'CLAUDE.md').read(
          'AGENTS.md',
        ),
      ).toBe(`${text}\n## Further rules\n\n${TESTS}`);
    },
  );

  test.each([
    [{ 'AGENTS.md': 'CLAUDE.md', 'CLAUDE.md': TESTS }, /checked out as text/],
    [{ 'AGENTS.md': TESTS, 'CLAUDE.md': 'AGENTS.md' }, /checked out as text/],
    [
      { 'AGENTS.md': 'See [g].\n\n[g]: a.md\n', 'CLAUDE.md': 'Obey [g].\n\n[g]: b.md\n' },
      /another target for the link \[g\]/,
    ],
  ])('%j is not merged', (texts, reason) => {
    const place = shared(texts, '--merge', 'CLAUDE.md');
    expect(Object.keys(texts).map(place.read)).toEqual(Object.values(texts));
    expect(place.result.left).toEqual([{ path: 'CLAUDE.md', reason: expect.stringMatching(reason) }]);
  });

  test('--merge takes an always-on rule, and names a file that it cannot take', () => {
    const rules = {
      '.cursor/rules/a.mdc': `---\nalwaysApply: true\n---\n${TESTS}`,
      '.cursor/rules/b.mdc': `---\nglobs: api/**\n---\n${API}`,
    };
    const place = shared(rules, '--merge', ...Object.keys(rules));
    expect(place.read('AGENTS.md')).toBe(TESTS);
    expect(Object.keys(gapsOf(place))).toEqual(['.cursor/rules/b.mdc']);
    expect(place.result.left).toMatchObject([{ path: '.cursor/rules/b.mdc' }]);
  });
});

test('a merge says when AGENTS.md comes to mention itself', () => {
  const files = { 'AGENTS.md': TESTS, 'CLAUDE.md': `Read @AGENTS.md first.\n\n${LINT}` };
  expect(json(workspace(files), 'share', '--merge', 'CLAUDE.md').notes).toContainEqual(
    expect.stringMatching(/^AGENTS\.md will tell the agent to read itself, on line 5/),
  );
});

test('a merge that would push a rule past what Codex reads says so', () => {
  const files = {
    '.gitignore': '.codex/\n',
    'AGENTS.md': TESTS,
    'CLAUDE.md': LINT.repeat(1000),
    'api/AGENTS.md': API,
  };
  expect(json(workspace(files), 'share', '--merge', 'CLAUDE.md').left).toContainEqual({
    path: 'CLAUDE.md',
    reason: expect.stringMatching(/^Codex would lose .* Shorten the files first\.$/),
  });
});
