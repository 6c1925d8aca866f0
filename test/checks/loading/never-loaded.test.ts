import { describe, expect, test } from 'vitest';
import { OTHER_RULE, RULE, loadsFor, places, withHeader } from '../../support/context';
import { workspace } from '../../support/workspace';

const guide = Array.from({ length: 25 }, (_, index) => `- Keep module m${index} in its own folder.\n`).join(
  '',
);

describe('a hidden AGENTS.md', () => {
  const monorepo = {
    'CLAUDE.md': '@AGENTS.md\n',
    'AGENTS.md': RULE,
    'api/AGENTS.md': OTHER_RULE,
    'web/AGENTS.md': OTHER_RULE,
    'web/CLAUDE.md': '# Web\r\n',
  };

  test('is reported, with the file that hides it', async () => {
    expect(await workspace(monorepo).check('never-loaded')).toMatchObject([
      { at: 'api/AGENTS.md:1', severity: 'warning', related: ['CLAUDE.md:1'] },
      { at: 'web/AGENTS.md:1' },
    ]);
  });

  test('is bridged for one package', async () => {
    const place = workspace(monorepo);
    await place.fix('never-loaded', 'bridge in api/');
    expect(place.read('api/CLAUDE.md')).toBe('@AGENTS.md\n');
    expect(places(await place.check('never-loaded'))).toEqual(['web/AGENTS.md:1']);
  });

  test("is bridged for all, keeping what a package's CLAUDE.md says", async () => {
    const place = workspace(monorepo);
    await place.fix('never-loaded', 'all 2');
    expect(place.read('web/CLAUDE.md')).toBe('@AGENTS.md\r\n\r\n# Web\r\n');
    expect(await place.check('never-loaded')).toEqual([]);
  });

  test('beside a link that was checked out as text', async () => {
    const place = workspace({ 'CLAUDE.md': 'AGENTS.md', 'AGENTS.md': RULE });
    expect((await place.check('never-loaded')).map(({ message }) => message)).toEqual([
      expect.stringMatching(/link as text.*git rm --cached/),
    ]);
    await place.fix('never-loaded');
    expect(place.read('CLAUDE.md')).toBe('@AGENTS.md\n');
  });

  test('is only a hint beside a full guide of its own, unless that guide points to it', async () => {
    const severities = async (text) =>
      (await workspace({ 'CLAUDE.md': text, 'AGENTS.md': RULE }).check('never-loaded')).map(
        ({ severity }) => severity,
      );
    expect(await severities(guide)).toEqual(['hint']);
    expect(await severities(`Read AGENTS.md first.\n\n${guide}`)).toEqual(['warning']);
  });
});

test.each([
  ['AGENTS.md alone', { 'AGENTS.md': RULE, 'api/AGENTS.md': OTHER_RULE }],
  ['a link to it', { 'AGENTS.md': RULE, 'CLAUDE.md': '-> AGENTS.md' }],
  ['a link from it', { 'CLAUDE.md': RULE, 'AGENTS.md': '-> CLAUDE.md' }],
  ['an identical pair', { 'AGENTS.md': RULE, 'CLAUDE.md': RULE.replace('\n', '\r\n') }],
  [
    'a pair that differs in its title',
    { 'AGENTS.md': `# AGENTS\n${guide}`, 'CLAUDE.md': `# CLAUDE\n${guide}` },
  ],
  ['a pointer to CLAUDE.md', { 'AGENTS.md': 'See CLAUDE.md.\n', 'CLAUDE.md': guide }],
  ["a skill's AGENTS.md", { 'CLAUDE.md': RULE, '.agents/skills/a/AGENTS.md': OTHER_RULE }],
  [
    'a README among rules',
    { '.cursor/rules/README.md': RULE, '.cursor/rules/a.mdc': withHeader('alwaysApply: true') },
  ],
  [
    'a page that a rule points to',
    { '.cursor/rules/api.md': RULE, '.cursor/rules/a.mdc': withHeader('alwaysApply: true', 'See api.md.\n') },
  ],
  ['a collection of rules', { '.cursorrules': RULE, 'rules/a.mdc': withHeader('alwaysApply: true') }],
  ['a page about an agent', { 'CLAUDE.md': RULE, 'agent.md': '# The monitoring agent' }],
  ['a deliberate override', { 'AGENTS.md': RULE, 'AGENTS.override.md': OTHER_RULE }],
  [
    'an excluded file',
    { 'CLAUDE.md': RULE, '.claude/settings.json': '{"claudeMdExcludes":["**/CLAUDE.md"]}' },
  ],
])('is quiet on %s', async (_, files) => {
  expect(await workspace(files).check('never-loaded')).toEqual([]);
});

test.each([
  ['cursor', '.cursor/rules/a.md', withHeader('alwaysApply: true'), '.cursor/rules/a.mdc'],
  ['cursor', '.cursor/rules/a.md', RULE, '.cursor/rules/a.mdc'],
  ['cursor', '.cursor/rules/a.mdc', RULE, '.cursor/rules/a.mdc'],
  ['cursor', '.cursor/a.mdc', withHeader('alwaysApply: true'), '.cursor/rules/a.mdc'],
  ['cursor', '.cursor/rules/email-templates.md', RULE, '.cursor/rules/email-templates.mdc'],
  ['codex', '.codex/AGENTS.md', RULE, 'AGENTS.md'],
  ['gemini', '.gemini/GEMINI.md', RULE, 'GEMINI.md'],
  ['claude', '.claude/rules/a.mdc', RULE, '.claude/rules/a.md'],
  ['claude', '.claude/rule/a.md', RULE, '.claude/rules/a.md'],
  ['copilot', '.github/instructions/a.md', RULE, '.github/instructions/a.instructions.md'],
])('makes %s load %s', async (agent, name, text, fixedName) => {
  const place = workspace({ [name]: text });
  expect(places(await place.check('never-loaded'))).toEqual([`${name}:1`]);
  await place.fix('never-loaded');
  expect(loadsFor(place, 'a.ts', agent)).toEqual({ [fixedName]: 'launch' });
  expect(place.read(fixedName)).toContain(RULE);
});

test.each([
  ['an empty nested override', { 'src/AGENTS.md': RULE, 'src/AGENTS.override.md': '' }, 'src/AGENTS.md:1'],
  ['Gemini CLI left with nothing', { 'AGENTS.md': RULE, '.gemini/settings.json': '{}' }, 'AGENTS.md:1'],
  [
    'a Copilot rule beside its folder',
    { '.github/copilot-instructions.md': RULE, '.github/a.instructions.md': OTHER_RULE },
    '.github/a.instructions.md:1',
  ],
  ['an empty override', { 'AGENTS.md': RULE, 'AGENTS.override.md': '' }, 'AGENTS.md:1'],
  [
    'an override that tries to import',
    { 'AGENTS.md': RULE, 'AGENTS.override.md': '@AGENTS.md\n' },
    'AGENTS.md:1',
  ],
  ['a link to CLAUDE.md as text', { 'AGENTS.md': 'CLAUDE.md', 'CLAUDE.md': guide }, 'AGENTS.md:1'],
  [
    'a style selected by its file name',
    {
      '.claude/settings.json': '{"outputStyle":"a"}',
      '.claude/output-styles/a.md': withHeader('name: Terse'),
    },
    '.claude/output-styles/a.md:1',
  ],
])('reports %s', async (_, files, at) => {
  expect(places(await workspace(files).check('never-loaded'))).toEqual([at]);
});

test('a rename to another folder keeps imports working, and is left to a person', async () => {
  const place = workspace({ '.claude/CLAUDE.local.md': '@notes.md\n', '.claude/notes.md': RULE });
  expect((await place.check('never-loaded'))[0].fixes()).toMatchObject([{ automatic: false }]);
  await place.fix('never-loaded');
  expect(loadsFor(place, 'a.ts')).toEqual({ 'CLAUDE.local.md': 'launch', '.claude/notes.md': 'launch' });
});

describe('offers no rename that unloads another rule', () => {
  const fixesIn = async (files) =>
    (await workspace(files).check('never-loaded')).map((found) => found.fixes().length);

  test('by breaking an import', async () => {
    expect(
      await fixesIn({
        'CLAUDE.md': '@.cursor/rules/a.md\n',
        '.cursor/rules/a.md': withHeader('alwaysApply: true'),
      }),
    ).toEqual([0]);
  });

  test.runIf(process.platform === 'linux')('by hiding AGENTS.md', async () => {
    expect(await fixesIn({ 'claude.md': RULE, '.claude/settings.json': '{}' })).toEqual([1]);
    expect(await fixesIn({ 'claude.md': RULE, 'api/AGENTS.md': OTHER_RULE })).toEqual([0]);
  });
});

test('a hidden AGENTS.md that a loaded file points to is no warning', async () => {
  const severities = async (root: string) =>
    (await workspace({ 'CLAUDE.md': root, 'paid/AGENTS.md': '- Use tabs.\n' }).check('never-loaded')).map(
      ({ severity }) => severity,
    );
  expect(await severities('- In the paid edition, read `paid/AGENTS.md` first.\n')).toEqual(['info']);
  expect(await severities('- Use pnpm.\n')).toEqual(['warning']);
});

test('a file whose links could not be read is not moved to another folder', async () => {
  const place = workspace({ '.cursor/a.mdc': withHeader('alwaysApply: true', `${'>'.repeat(200)} deep`) });
  expect((await place.check('never-loaded')).map((found) => found.fixes())).toEqual([[]]);
});
