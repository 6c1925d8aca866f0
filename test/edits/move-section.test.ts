import { describe, expect, test } from 'vitest';
import { planMove, sectionsView } from '../../server/src/features/move';
import { offered } from '../support/actions';
import { OTHER_RULE, RULE, loadsFor } from '../support/context';
import { workspace } from '../support/workspace';

const SECTION =
  '## Handlers\n\n- Register each in `packages/api/routes.ts`.\n\n### Errors\n\n- Throw from `packages/api/errors.ts`.\n';
const REST = `## Git\n\n${RULE}`;
const GUIDE = `# Guide\n\n${SECTION}\n${REST}`;
const CODE = { 'packages/api/routes.ts': '', 'packages/api/errors.ts': '', 'packages/web/a.ts': '' };
const API = { kind: 'folder', folder: 'packages/api' };
const SKILL = { kind: 'skill', name: 'handlers', description: 'For routes' };
const DOCUMENT = { kind: 'document', path: 'docs/more.md' };

function plan(files, name, lines, destination) {
  const place = workspace({ ...CODE, ...files }, { user: true });
  const { project } = place.analyse();
  return { place, ...planMove(project, project.workspace.document(place.path(name)), lines, destination) };
}

function move(...query: Parameters<typeof plan>) {
  const { place, move, refusal, ...said } = plan(...query);
  expect(refusal).toBeUndefined();
  place.apply(move);
  return { ...place, ...said };
}

describe('a move to a folder', () => {
  test('takes the headings above along', () => {
    const place = move({ 'CLAUDE.md': GUIDE }, 'CLAUDE.md', [3], API);
    expect([place.read('CLAUDE.md'), place.read('packages/api/CLAUDE.md')]).toEqual([
      `# Guide\n\n${REST}`,
      `# Guide\n\n${SECTION}`,
    ]);
    expect(place.linesAfter).toBe(5);
  });

  test('adds to a file that is there, under its title if that is the same', () => {
    const there = `# Guide\n\n${OTHER_RULE}`;
    const place = move({ 'CLAUDE.md': GUIDE, 'packages/api/CLAUDE.md': there }, 'CLAUDE.md', [3], API);
    expect(place.read('packages/api/CLAUDE.md')).toBe(`${there}\n${SECTION}`);
  });

  test.each([
    [{ 'CLAUDE.md': '@AGENTS.md\n' }, true],
    [{ 'CLAUDE.md': '-> AGENTS.md' }, true],
    [{}, false],
  ])('bridges a nested AGENTS.md only where Claude Code needs it: %j', (more, isBridged) => {
    const place = move({ 'AGENTS.md': GUIDE, ...more }, 'AGENTS.md', [3], API);
    expect(place.exists('packages/api/CLAUDE.md')).toBe(isBridged);
    expect(loadsFor(place, 'packages/api/routes.ts')['packages/api/AGENTS.md']).toBe('on-read');
  });

  test('says which agents and files stop getting the text', () => {
    expect(plan({ 'AGENTS.md': GUIDE }, 'AGENTS.md', [3], API).effects).toEqual([
      {
        subject: 'Claude Code',
        detail: 'Loaded only for files in packages/api/. 2 of 4 files no longer get it. Compaction drops it.',
      },
      { subject: 'Codex', detail: 'Loaded only when started in packages/api/.' },
    ]);
  });

  test("leaves the file's last lines, a wrapper's end and what follows it", () => {
    const tail = '\n</rules>\n\nAnswer in English.\n\n[p]: https://example.com\n';
    const place = move(
      { 'CLAUDE.md': `<rules>\n\n${REST}\n## Api\n\n- Use zod.\n${tail}` },
      'CLAUDE.md',
      [7],
      API,
    );
    expect(place.read('CLAUDE.md')).toBe(`<rules>\n\n${REST}${tail}`);
    expect(place.read('packages/api/CLAUDE.md')).toBe('<rules>\n\n## Api\n\n- Use zod.\n\n</rules>\n');
  });

  test('takes along a heading and a lead-in that forbid', () => {
    const above = '## Limits\n\nDo none of the following.\n';
    const place = move(
      { 'CLAUDE.md': `${above}\n### Api\n\n- Edit routes\n\n### Web\n\n- Add CSS\n` },
      'CLAUDE.md',
      [5],
      API,
    );
    expect(place.read('packages/api/CLAUDE.md')).toBe(`${above}\n### Api\n\n- Edit routes\n`);
  });
});

test.each([
  ['claude', 'CLAUDE.md', '.claude/rules/handlers.md'],
  ['cursor', '.cursorrules', '.cursor/rules/handlers.mdc'],
  ['copilot', '.github/copilot-instructions.md', '.github/instructions/handlers.instructions.md'],
])('a scoped rule for %s loads for its pattern alone', async (agent, name, rule) => {
  const place = move({ [name]: GUIDE }, name, [3], { kind: 'rule', patterns: ['packages/api/**'] });
  expect(
    ['api/routes.ts', 'web/a.ts'].map((file) => loadsFor(place, `packages/${file}`, agent)[rule]),
  ).toEqual(['on-read', 'never']);
  expect(place.read(rule).endsWith(`---\n\n# Guide\n\n${SECTION}`)).toBe(true);
  expect(await place.check('frontmatter')).toEqual([]);
});

test('an agent without scoped rules gets a link', () => {
  const place = move({ 'AGENTS.md': GUIDE }, 'AGENTS.md', [3], { kind: 'rule', patterns: ['**/*.ts'] });
  expect(place.read('AGENTS.md')).toContain(
    'Read [.claude/rules/handlers.md](.claude/rules/handlers.md) when',
  );
  expect(place.effects[1]).toEqual({ subject: 'Codex', detail: expect.stringMatching(/^Only a link/) });
});

test("a skill's description stays text, and loads at launch", () => {
  const place = move({ 'CLAUDE.md': GUIDE }, 'CLAUDE.md', [3], {
    kind: 'skill',
    name: 'handlers',
    description: 'Use for: "routes"\nname: x',
  });
  expect(place.read('.claude/skills/handlers/SKILL.md')).toBe(
    `---\nname: handlers\ndescription: "Use for: \\"routes\\"\\nname: x"\n---\n\n# Guide\n\n${SECTION}`,
  );
  expect(place.read('CLAUDE.md')).toBe(`# Guide\n\n${REST}`);
  expect(place.effects).toEqual([{ subject: 'Claude Code', detail: expect.stringMatching(/skill is used/) }]);
});

test.each([
  [
    'git ignores the folder of Claude Code',
    { 'CLAUDE.md': '@AGENTS.md\n', '.gitignore': '.claude/skills/\n' },
    true,
  ],
  ['only Codex is in use', { '.rulescope/config.json': '{ "agents": ["codex"] }' }, false],
])('a skill goes to the shared folder if %s', (_, more, hasLink) => {
  const place = move({ 'AGENTS.md': GUIDE, ...more }, 'AGENTS.md', [3], SKILL);
  expect(place.read('.agents/skills/handlers/SKILL.md')).toContain(SECTION);
  expect(place.read('AGENTS.md').includes('(.agents/skills/handlers/SKILL.md)')).toBe(hasLink);
});

describe('a move to a linked document', () => {
  test('names a title that the text would come to stand under', () => {
    const { effects } = plan(
      { 'CLAUDE.md': `${SECTION}\n${REST}`, 'docs/more.md': '# Only for v1\n' },
      'CLAUDE.md',
      [1],
      DOCUMENT,
    );
    expect(effects[0]).toEqual({
      subject: 'docs/more.md',
      detail: 'The text will stand under “Only for v1”.',
    });
  });

  test('leaves one link for several sections', () => {
    const place = move(
      { 'CLAUDE.md': `${GUIDE}\n## Style\n\n${OTHER_RULE}` },
      'CLAUDE.md',
      [3, 7, 15],
      DOCUMENT,
    );
    expect(place.read('CLAUDE.md')).toBe(
      `# Guide\n\n## More instructions\n\nRead [docs/more.md](docs/more.md) when your work touches any of these: Handlers; Style.\n\n${REST}`,
    );
    expect(place.read('docs/more.md')).toBe(`# Guide\n\n${SECTION}\n## Style\n\n${OTHER_RULE}`);
  });

  test('keeps links to headings and files leading where they did', () => {
    const text =
      '- [Tests](#tests)\n\n## Tests\n\n- See [git](#git), [here](#tests) and [`a b.md`](a%20b.md).\n\n## Git\n';
    const place = move({ 'CLAUDE.md': text, 'a b.md': '' }, 'CLAUDE.md', [3], DOCUMENT);
    expect(place.read('CLAUDE.md')).toContain('- [Tests](docs/more.md#tests)\n');
    expect(place.read('docs/more.md')).toContain(
      '[git](../CLAUDE.md#git), [here](#tests) and [`a b.md`](../a%20b.md).',
    );
  });

  test('says that an import goes with it', () => {
    const { effects } = plan(
      { 'CLAUDE.md': `## Notes\n\n@notes.md\n\n${REST}`, 'notes.md': RULE },
      'CLAUDE.md',
      [1],
      DOCUMENT,
    );
    expect(effects.map(({ subject }) => subject)).toEqual(['Claude Code', 'notes.md', 'Findings']);
  });
});

test.each([
  [
    { '../shared.md': '# Mine\n', 'packages/api/CLAUDE.md': '-> ../../../shared.md' },
    API,
    /not one of the repository's own/,
  ],
  [{ '../elsewhere/a': '', docs: '-> ../elsewhere' }, DOCUMENT, /outside the workspace/],
  [{}, { kind: 'document', path: '../more.md' }, /outside the workspace/],
  [{}, { kind: 'folder', folder: '.' }, /already/],
  [{}, { kind: 'document', path: 'CLAUDE.local.md' }, /by itself/],
  [{}, { kind: 'document', path: '.git/a.md' }, /git's own/],
  [
    { 'CLAUDE.md': '# G\n\n## A\n\n- See [it][1].\n\n[1]: /a\n', 'docs/more.md': '[1]: /b\n' },
    DOCUMENT,
    /link twice/,
  ],
  [{ docs: 'a file' }, DOCUMENT, /not a folder/],
  [{ 'packages/api/CLAUDE.md': '```\n' }, API, /ends inside/],
  [{ 'packages/api/CLAUDE.md': '<never>\n\n- Amend\n' }, API, /would change how/],
  [{ '.gitignore': 'docs/\n' }, DOCUMENT, /Git ignores docs\/more.md/],
  [{ 'CLAUDE.md': `<!-- BEGIN:tool -->\n\n${SECTION}<!-- END:tool -->\n\n${REST}` }, API, /a tool writes/],
  [{}, { kind: 'folder', folder: 'nowhere' }, /not a folder/],
  [{}, { kind: 'rule', patterns: [] }, /needs a pattern/],
  [{}, { kind: 'skill', name: '../x', description: 'x' }, /name/],
])('with %j, a move to %j is refused', (files, destination, reason) => {
  expect(plan({ 'CLAUDE.md': GUIDE, ...files }, 'CLAUDE.md', [3], destination).refusal).toMatch(reason);
});

test('the link that stays in a linked file starts from the name that agents load', () => {
  const place = move(
    { '.agents/AGENTS.md': GUIDE, 'CLAUDE.md': '-> .agents/AGENTS.md' },
    'CLAUDE.md',
    [3],
    DOCUMENT,
  );
  expect(place.read('CLAUDE.md')).toContain('](docs/more.md)');
});

test('all links of a linked file start from one folder, and moved ones follow', () => {
  const guide = `# Guide\n\n[Routes](#routes)\n\n## Routes\n\n- Read [the notes](docs/notes.md).\n\n${REST}`;
  const files = { '.agents/AGENTS.md': guide, 'CLAUDE.md': '-> .agents/AGENTS.md', 'docs/notes.md': '' };
  const place = move(files, 'CLAUDE.md', [5], DOCUMENT);
  expect(place.read('CLAUDE.md')).toContain('[Routes](docs/more.md#routes)');
  expect(place.read('docs/more.md')).toContain('[the notes](notes.md)');
});

test.each([
  ['AGENTS.md', { '.claude/CLAUDE.md': '-> ../AGENTS.md' }, 'docs/more.md'],
  ['packages/api/AGENTS.md', { 'web/AGENTS.md': '-> ../packages/api/AGENTS.md' }, '../../docs/more.md'],
])('the links of %s start from its own folder, with no name for it above', (name, links, target) => {
  expect(move({ [name]: GUIDE, ...links }, name, [3], DOCUMENT).read(name)).toContain(`](${target})`);
});

test('the folder of a skill does not depend on the order of the agents', () => {
  const files = {
    'AGENTS.md': GUIDE,
    'CLAUDE.md': '@AGENTS.md\n',
    '.rulescope/config.json': '{ "agents": ["codex", "claude"] }',
  };
  expect(move(files, 'AGENTS.md', [3], SKILL).exists('.claude/skills/handlers/SKILL.md')).toBe(true);
});

test("Codex finds a package's skill when it is started there", () => {
  const files = { 'packages/AGENTS.md': GUIDE, '.rulescope/config.json': '{ "agents": ["codex"] }' };
  expect(move(files, 'packages/AGENTS.md', [3], SKILL).effects).toEqual([
    { subject: 'Codex', detail: expect.stringMatching(/skill is used.*when started in packages\//) },
  ]);
});

test('a move names the paths in sentences that will lead nowhere, and the widest folder to start Codex in', () => {
  const files = {
    'packages/AGENTS.md': '# Guide\n\n## Routes\n\n- Add routes to `api/routes.ts`.\n',
    'packages/api/v2/AGENTS.md': RULE,
    'packages/api/AGENTS.md': RULE,
  };
  expect(plan(files, 'packages/AGENTS.md', [3], API).effects).toEqual(
    expect.arrayContaining([
      { subject: '1 relative path', detail: expect.stringContaining('api/routes.ts') },
      { subject: 'Codex', detail: 'Loaded only when started in packages/api/.' },
    ]),
  );
});

test('a move does not wake the rules of a hidden file', () => {
  const files = { 'CLAUDE.md': '@AGENTS.md\n', 'AGENTS.md': GUIDE, 'packages/api/AGENTS.md': OTHER_RULE };
  expect(plan(files, 'AGENTS.md', [3], API).refusal).toMatch(/would start to load/);
});

describe('a suggestion', () => {
  function suggested(text, files = {}) {
    const place = workspace({ ...CODE, ...files, 'CLAUDE.md': `${text}\n${REST}` });
    const { project } = place.analyse();
    const [first] = sectionsView(project, project.workspace.document(place.path('CLAUDE.md'))).sections;
    return first.suggested[0];
  }

  test.each([
    [SECTION, API],
    [`## In \`packages/api/\`\n\n${RULE}`, API],
    [`## Tests (\`*.test.ts\`)\n\n${RULE}`, { kind: 'rule', patterns: ['**/*.test.ts'] }],
    [`## Api\n\n${RULE}`, undefined],
    ['## Tasks\n\n- Never edit `packages/api/routes.ts`.\n', undefined],
    [`## Shape\n\n${RULE}- See \`packages/api/routes.ts\` and \`packages/api/errors.ts\`.\n`, undefined],
  ])('for %j is %j', (text, destination) => {
    expect(suggested(text)).toEqual(destination);
  });

  test('is the package that a heading is named after', () => {
    expect(suggested(`## Api\n\n${RULE}`, { 'packages/api/package.json': '{}' })).toEqual(API);
  });

  test('is offered without a question, and owns up to who loses the text', () => {
    const titles = offered(workspace({ ...CODE, 'AGENTS.md': GUIDE }), 'AGENTS.md', 3).map(
      ({ title }) => title,
    );
    expect(titles).toEqual([
      'Move “Handlers” to packages/api/AGENTS.md (Codex will not load it from the root)',
      'Move “Handlers” to a rule for packages/api/**/* (Codex will get only a link)',
      'Move “Handlers” to docs/agents/handlers.md (agents read it only if they choose to)',
    ]);
  });
});

test('a long file gets under the limit by the offered moves alone', async () => {
  const sections = Array.from(
    { length: 12 },
    (_, at) => `## Part ${at}\n\n${`- Port ${at} is taken.\n`.repeat(40)}`,
  );
  const place = workspace({ 'CLAUDE.md': `# Guide\n\n${sections.join('\n')}` });
  for (let moves = 0; moves < 9; moves++) await place.fix('file-too-long');
  expect(await place.check('file-too-long')).toEqual([]);
});

test('text is not moved past the point where Codex stops reading', () => {
  const files = { 'AGENTS.md': GUIDE, 'packages/api/AGENTS.md': OTHER_RULE.repeat(700) };
  expect(plan(files, 'AGENTS.md', [3], API).refusal).toMatch(/past the point where Codex stops reading/);
});

test('a move to a linked document says that its findings go', () => {
  expect(plan({ 'CLAUDE.md': GUIDE }, 'CLAUDE.md', [3], DOCUMENT).effects.at(-1)).toEqual({
    subject: 'Findings',
    detail: expect.stringContaining('not checked'),
  });
});

test("a suggested name drops a heading's number, and does not repeat docs/", () => {
  const place = workspace({ 'docs/CLAUDE.md': `# Guide\n\n## 10. Git\n\n${RULE}` });
  const { project } = place.analyse();
  const { sections } = sectionsView(project, project.workspace.document(place.path('docs/CLAUDE.md')));
  expect(sections).toMatchObject([{ slug: 'git', newDocument: 'docs/agents/git.md' }]);
});
