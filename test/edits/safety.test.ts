import { linkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { replace } from '../../server/src/text/edit';
import { harmOf, safeFixes } from '../../server/src/edits/safety';
import { offered } from '../support/actions';
import { RULE, withHeader } from '../support/context';
import { workspace } from '../support/workspace';

describe('the test of safety', () => {
  function harm(text, old, now, meant = old) {
    const place = workspace({ 'CLAUDE.md': text, 'notes.md': RULE });
    const { project } = place.analyse();
    const document = project.workspace.document(place.path('CLAUDE.md'));
    const spanOf = (part) => ({ start: text.indexOf(part), end: text.indexOf(part) + part.length });
    return harmOf(project, {
      title: '',
      edits: [{ ...replace({ document, span: spanOf(old) }, now), meant: spanOf(meant) }],
    });
  }

  test('passes an edit that changes only its rule', () => {
    expect(harm('Never:\n\n- Amend\n- Push\n', 'Amend', 'Rebase')).toBeUndefined();
  });

  test.each([
    ['loses a neighbour', /“Push”/, '- Amend\n- Push\n', '- Amend\n- Push\n', '', 'Amend'],
    ['loses a lead-in', /“Amend”/, 'Never:\n\n- Amend\n', 'Never:', ''],
    [
      'loses a lead-in without a colon',
      /“Amend”/,
      'Avoid all that follows in this list.\n\n- Amend\n',
      'Avoid all that follows in this list.',
      '',
    ],
    ['loses a heading', /“Amend”/, '## Do\n\n## Never\n\n- Amend\n', '## Never\n', ''],
    ['orphans an item', /“Amend”/, '- In CI\n  - Amend\n', '- In CI\n', ''],
    ['loses a closing tag', /half open/, '<a>\n\n- Amend\n\n</a>\n', '</a>', ''],
    [
      'loses half of a region',
      /half open/,
      '<!-- x:start -->\n- Amend\n<!-- x:end -->\n',
      '<!-- x:end -->',
      '',
    ],
    ['loses half of the bold', /half open/, '**Be brief. Use tabs.**\n', '**Be brief. ', ''],
    ['opens a fence', /half open/, '- Amend\n\nPush.\n', 'Push.', '```'],
    ['unloads an import', /no longer get .* from notes.md/, 'See @notes.md\n', '@notes.md', 'the notes'],
  ])('fails an edit that %s', (_name, reason, ...edit) => {
    expect(harm(...edit)).toMatch(reason);
  });

  test('drops a fix that throws', () => {
    const place = workspace({ 'CLAUDE.md': RULE });
    const { project } = place.analyse();
    const [document] = project.documents;
    expect(safeFixes(project, document, () => JSON.parse('{'))).toEqual([]);
  });
});

describe('deleting', () => {
  const NPM = { 'api/CLAUDE.md': '- Use npm to install packages.\n', 'api/a.ts': '' };

  function afterDeleting(text, at, files = {}) {
    const place = workspace({ ...files, 'CLAUDE.md': text });
    const fixes = offered(place, 'CLAUDE.md', at);
    expect(fixes.map(({ title }) => title)).toContainEqual(expect.stringMatching(/^Suppress/));
    const fix = fixes.find(({ title }) => /^(Delete this|Remove)/.test(title));
    if (fix) place.apply(fix);
    return fix && place.read('CLAUDE.md');
  }

  test.each([
    [
      '<all>\n<rule>Write clean code.</rule>\n<rule>Use tabs.</rule>\n</all>\n',
      2,
      '<all>\n<rule>Use tabs.</rule>\n</all>\n',
    ],
    ['<all>\n- Use tabs.\n- Write clean code.\n</all>\n', 3, '<all>\n- Use tabs.\n</all>\n'],
    ['Rules:\n\n- Write clean code.\n\nUse tabs.\n', 3, 'Use tabs.\n'],
    [
      '- Write clean code.\n  <!-- rulescope-disable-next-line -->\n- Be careful.\n',
      1,
      '  <!-- rulescope-disable-next-line -->\n- Be careful.\n',
    ],
    ['- Handle errors properly (never swallow exceptions).\n', 1, undefined],
    ['1. Build.\n2. Write clean code.\n3. Deploy.\n4. If step 3 fails, stop.\n', 2, undefined],
    ['You are a senior engineer who never pushes to main.\n', 1, undefined],
    ['You are a senior engineer; do not edit `dist/`.\n', 1, undefined],
    ['**You are a senior engineer. Use tabs.**\n', 1, undefined],
  ])('in %j at line %i leaves %j', (text, line, left) => {
    expect(afterDeleting(text, line)).toBe(left);
  });

  test.each([
    ['- Use pnpm to install packages, and never commit to main.\n', undefined],
    ['- Use pnpm to install packages; never commit to main.\n', undefined],
    ['- Use pnpm to install packages. Never commit to main.\n', '- Never commit to main.\n'],
    ['- Use pnpm to install packages. It is faster.\n- Use tabs.\n', '- Use tabs.\n'],
    ['- Use pnpm to install packages. Note: staging is shared.\n', undefined],
    ['- Use pnpm to install packages. But never run it as root.\n', undefined],
    ['- Use pnpm to install packages.\n  - Pin each version.\n', undefined],
  ])('for a conflict in %j leaves %j', (text, left) => {
    expect(afterDeleting(text, 1, NPM)).toBe(left);
  });
});

test('two findings on a line each get their own fix', () => {
  const place = workspace({ 'CLAUDE.md': 'Write clean code. Handle errors properly.\n' });
  const deletions = offered(place, 'CLAUDE.md', [1, 35], /^Delete/);
  expect(new Set(deletions.map(({ title }) => title)).size).toBe(2);
  place.apply(deletions[0]);
  expect(place.read('CLAUDE.md')).toBe('Write clean code.\n');
});

describe('--fix', () => {
  const SCOPED = withHeader('globs: src/**', '- Name each file after its route.\n');

  test.each([
    ['CLAUDE.md', '- Do not import `src/A.ts`: it breaks on Linux.\n'],
    ['.cursor/rules/a.mdc', withHeader('alwaysApply: "yes, when editing tests"')],
    ['.cursor/rules/a.mdc', withHeader('globs: "{{name}}/**"')],
    ['.cursor/rules/a.mdc', withHeader('globs: "{name}/**"')],
    ['.cursor/rules/a.mdc', withHeader(`globs: '*.c' '*.h'`)],
    ['.cursor/rules/a.mdc', withHeader('globs: [*.c], [*.h]')],
    ['.claude/rules/a.md', withHeader('globs: "src/**" "lib/**", src/*.ts')],
    ['.claude/rules/a.md', 'Start each rule like so.\n\n---\npaths: src/**\n---\n'],
    ['.claude/rules/a.md', '# An example header\n\n---\npaths: src/**\n---\n'],
    ['.cursor/rules/a.old.md', SCOPED],
    ['.cursor/rules/a.md', withHeader('globs: src/**', '- Write clean code.\n')],
  ])('leaves %s alone when it reads %j', (name, text) => {
    const place = workspace({ [name]: text, 'src/a.ts': '' });
    expect(place.cli(['check', '--fix']).stderr).toBe('');
    expect(place.read(name)).toBe(text);
  });

  test.each([
    ['CLAUDE.md', 'See [this](src/A.ts).\n', 'See [this](src/a.ts).\n'],
    [
      'GEMINI.md',
      'Run npx @a/b@latest, then import @c/* only.\n',
      'Run npx `@a/b@latest`, then import `@c/*` only.\n',
    ],
    ['.cursor/rules/a.mdc', withHeader('globs: ["src/*.{c,ts}"]'), withHeader('globs: src/*.c,src/*.ts')],
  ])('mends %s when it reads %j', (name, text, fixed) => {
    const place = workspace({ [name]: text, 'src/a.ts': '' });
    place.cli(['check', '--fix']);
    expect(place.read(name)).toBe(fixed);
  });

  test('renames no file that a script names', () => {
    const place = workspace({
      '.cursor/rules/a.md': SCOPED,
      'src/a.ts': '',
      'package.json': '{"scripts":{"g":"cat .cursor/rules/a.md"}}',
    });
    expect(place.cli(['check', '--fix']).stderr).toBe('');
  });

  test('does not part two hard links', () => {
    const place = workspace({ 'CLAUDE.md': 'See [this](src/A.ts).\n', 'src/a.ts': '' });
    linkSync(place.path('CLAUDE.md'), place.path('notes.txt'));
    expect(place.cli(['check', '--fix']).stderr).toMatch(/has a hard link/);
  });

  test('renames no file that another names, and the editor updates the links', async () => {
    const link = (name) => `See [${name}](${name}).\n`;
    const place = workspace({
      '.cursor/rules/a.md': SCOPED,
      'src/a.ts': '',
      'README.md': link('.cursor/rules/a.md'),
    });
    place.cli(['check', '--fix']);
    expect(place.exists('.cursor/rules/a.md')).toBe(true);
    await place.fix('never-loaded');
    expect(place.read('README.md')).toBe(link('.cursor/rules/a.mdc'));
  });
});

test('lowering stress leaves values as they are', async () => {
  const values = [
    'log at CRITICAL level',
    'mark it REQUIRED',
    'reply "you MUST stop"',
    "write 'NEVER again'",
    'set retry to NEVER there',
  ];
  const place = workspace({ 'CLAUDE.md': values.map((rest) => `- NEVER ${rest}.\n`).join('') });
  await place.fix('emphasis');
  expect(place.read('CLAUDE.md')).toBe(values.map((rest) => `- Never ${rest}.\n`).join(''));
});

test.each([
  ['1. Run `make`.\n1. Write clean code.\n', 2, '1. Run `make`.\n   §\n1. Write clean code.\n'],
  ['> - Run `make`.\n> - Write clean code.\n', 2, '> - Run `make`.\n>   §\n> - Write clean code.\n'],
  ['Never:\n- Write messy code.\n', 2, 'Never:\n§\n- Write messy code.\n'],
  [
    'The port is set in the file that the\nserver reads. See @gone.md\n',
    2,
    'The port is set in the file that the §\nserver reads. See @gone.md\n',
  ],
])('a suppression in %j leaves the lists and sentences whole', async (text, line, after) => {
  const place = workspace({ 'CLAUDE.md': text });
  place.apply(offered(place, 'CLAUDE.md', line, /^Suppress/)[0]);
  expect(place.read('CLAUDE.md').replace(/<!--.*-->/, '§')).toBe(after);
  expect(await place.check()).toEqual([]);
});

test.each([
  ['src/**', 1],
  ['nothing.xyz', 0],
  ['["src/**"]', 0],
])('narrowing a rule to %s is offered %i times', (globs, times) => {
  const place = workspace({
    '.cursor/rules/a.mdc': withHeader(`globs: ${globs}\nalwaysApply: true`),
    'src/a.ts': '',
  });
  expect(offered(place, '.cursor/rules/a.mdc', 2, /^Apply it only/)).toHaveLength(times);
});

test.each([
  ['api/schema.json', '{}'],
  ['notes.md', '# Never push to main\n'],
])('no fix unloads the import %s, though it has no rule', async (path, text) => {
  const place = workspace({
    'CLAUDE.md': `- Write good code like @${path}\n- The web schema is @web/schema.json\n`,
    'web/schema.json': '[]',
    [path]: text,
  });
  const titles = (await place.check('vague-rule'))
    .flatMap((found) => found.fixes())
    .map(({ title }) => title);
  expect(titles.length).toBeGreaterThan(0);
  expect(titles).not.toContain('Delete this rule');
});
