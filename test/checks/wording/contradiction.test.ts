import { expect, it } from 'vitest';
import { type Files, workspace } from '../../support/workspace';

const [TABS, SPACES] = ['- Indent with tabs.\n', '- Indent with 2 spaces.\n'];
const nested = { 'CLAUDE.md': TABS, 'api/CLAUDE.md': SPACES, 'api/user.ts': '' };
const scoped = (glob: string, rule: string) => `---\npaths: ["${glob}"]\n---\n${rule}`;

it('marks both rules, and names the agent and a file', async () => {
  expect(await workspace(nested).check('contradiction')).toMatchObject([
    {
      at: 'CLAUDE.md:1',
      related: ['api/CLAUDE.md:1'],
      message: expect.stringMatching(/2 spaces.*Claude Code loads both for api\/user\.ts/),
    },
    { at: 'api/CLAUDE.md:1', related: ['CLAUDE.md:1'], text: 'Indent with 2 spaces.' },
  ]);
});

it.each<[string, Files]>([
  ['one file', { 'CLAUDE.md': TABS + SPACES }],
  [
    'a setting and a sentence',
    { 'CLAUDE.md': '## Style\n- **Line length**: 100\n\n## Review\nKeep lines under 80 characters.\n' },
  ],
  [
    'overlapping patterns',
    {
      '.claude/rules/a.md': scoped('src/**', TABS),
      '.claude/rules/b.md': scoped('**/*.ts', SPACES),
      'src/a.ts': '',
    },
  ],
  [
    'the output style',
    {
      'CLAUDE.md': TABS,
      '.claude/settings.json': '{"outputStyle":"mine"}',
      '.claude/output-styles/mine.md': SPACES,
    },
  ],
])('finds a conflict in %s', async (_name, files) => {
  expect(await workspace(files).check('contradiction')).toHaveLength(2);
});

it.each<[string, Files]>([
  ['sibling folders', { 'a/CLAUDE.md': TABS, 'b/CLAUDE.md': SPACES }],
  [
    'disjoint patterns',
    { '.claude/rules/a.md': scoped('**/*.go', TABS), '.claude/rules/b.md': scoped('**/*.ts', SPACES) },
  ],
  [
    'a language outside the patterns',
    { 'CLAUDE.md': '- Indent Go files with tabs.\n', '.claude/rules/b.md': scoped('**/*.ts', SPACES) },
  ],
  ['a style that is not selected', { 'CLAUDE.md': TABS, '.claude/output-styles/mine.md': SPACES }],
  ['code', { 'CLAUDE.md': `${TABS}\n\`\`\`\n${SPACES}\`\`\`\n` }],
  ['a data table', { 'CLAUDE.md': '| Size | CPUs |\n|---|---|\n| small | 1 |\n| small | 2 |\n' }],
  [
    'an admission',
    {
      'CLAUDE.md':
        'Always use named exports. Files under `x/` use default exports. That is old code, not the pattern; do not copy it.\n',
      'a/CLAUDE.md': '- Always use named exports.\n',
    },
  ],
])('is quiet on %s', async (_name, files) => {
  const repo = workspace(files);
  expect([...(await repo.check('contradiction')), ...(await repo.check('agent-drift'))]).toEqual([]);
});

it("includes the user's own files only when asked", async () => {
  const files = { 'CLAUDE.md': TABS, '~/.claude/CLAUDE.md': SPACES };
  expect(await workspace(files).check('contradiction')).toEqual([]);
  expect(await workspace(files, { user: true }).check('contradiction')).toHaveLength(2);
});

it('calls it drift when no agent gets both', async () => {
  const repo = workspace({ 'CLAUDE.md': TABS, 'AGENTS.md': SPACES, 'a.ts': '' });
  expect(await repo.check('contradiction')).toEqual([]);
  expect((await repo.check('agent-drift'))[0]).toMatchObject({
    at: 'AGENTS.md:1',
    message: expect.stringContaining('Codex gets this rule and Claude Code the other, for a.ts'),
  });
});

it.each([
  [/^Delete this/, '', SPACES],
  [/^Delete the rule at api/, TABS, ''],
  [
    /exception for api\//,
    TABS,
    '- Indent with 2 spaces. For `api/`, this is an exception to the rule in `CLAUDE.md`.\n',
  ],
])('is settled by %s', async (title, root, api) => {
  const repo = workspace(nested);
  await repo.fix('contradiction', title);
  expect([repo.read('CLAUDE.md'), repo.read('api/CLAUDE.md')]).toEqual([root, api]);
  expect(await repo.check('contradiction')).toEqual([]);
});

it('deletes only the sentence that is in conflict', async () => {
  const repo = workspace({ ...nested, 'CLAUDE.md': '- Indent with tabs. Run `fmt`.\n  - See the wiki\n' });
  await repo.fix('contradiction', /^Delete this/);
  expect(repo.read('CLAUDE.md')).toBe('- Run `fmt`.\n  - See the wiki\n');
});

it('finds drift over a language that has no files yet', async () => {
  const files = {
    'CLAUDE.md': '- Indent YAML with 2 spaces.\n',
    'AGENTS.md': '- Indent YAML with 4 spaces.\n',
  };
  expect(await workspace(files).check('agent-drift')).toHaveLength(2);
});

it.each<[string, Files]>([
  [
    'sections for different layers',
    { 'CLAUDE.md': '## Services\n- Query the database.\n\n## Controllers\n- Never query the database.\n' },
  ],
  ['cases in one list', { 'CLAUDE.md': '- **Labels**: never use bold.\n- **Values**: always use bold.\n' }],
  [
    'a map of folders',
    { 'CLAUDE.md': '- Use `app/utils/` for helpers.\n- Use `server/utils/` for helpers.\n' },
  ],
  [
    'files named for different frameworks',
    {
      '.claude/rules/django.md': '- Name files in snake_case.\n',
      '.claude/rules/react.md': '- Name files in kebab-case.\n',
    },
  ],
])('is quiet on %s', async (_name, files) => {
  expect(await workspace(files).check('contradiction')).toEqual([]);
});

it('asks more of two rules whose files often speak of their subject', async () => {
  const [general, narrower] = ['- Never mock the database.\n', '- Mock the database in billing reports.\n'];
  const cases = ['Seed', 'Reset', 'Migrate', 'Index', 'Vacuum'].map(
    (verb) => `- ${verb} the database weekly.\n`,
  );
  const filler = Array.from({ length: 60 }, (_, index) => `- Mock the gadget${index} port.\n`);
  const more = [...cases, ...filler].join('');
  const conflicts = (one: string, other: string) =>
    workspace({ 'CLAUDE.md': one, '.claude/rules/more.md': other }).check('contradiction');
  expect(await conflicts(general, narrower)).toHaveLength(2);
  expect(await conflicts(general + more, narrower + more)).toEqual([]);
  expect(
    await conflicts(`- Never call \`flush()\`.\n${more}`, `- Always call \`flush()\`.\n${more}`),
  ).toHaveLength(2);
});

it('finds a duplicate among marked bans', async () => {
  const text = '## Never\n- Use `a` instead of `b` in handlers\n';
  expect(
    await workspace({ 'CLAUDE.md': text, '.claude/rules/a.md': text }).check('duplicate-rule'),
  ).toHaveLength(1);
});
