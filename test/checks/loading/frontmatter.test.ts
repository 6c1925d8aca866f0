import { describe, expect, test } from 'vitest';
import { RULE, loadsFor, places, withHeader } from '../../support/context';
import { workspace } from '../../support/workspace';

const CLAUDE = '.claude/rules/a.md';
const CURSOR = '.cursor/rules/a.mdc';
const COPILOT = '.github/instructions/a.instructions.md';
const AGENT_OF = { [CLAUDE]: 'claude', [CURSOR]: 'cursor', [COPILOT]: 'copilot' };
const CODE = { 'src/a.ts': '', 'docs/a.txt': '' };

test.each([
  [CLAUDE, withHeader('globs: **/*.ts, **/*.tsx\nalwaysApply: false'), 'warning'],
  [CLAUDE, withHeader('applyTo: "**/*.ts"'), 'warning'],
  [CLAUDE, withHeader('Paths:\n  - "src/**"'), 'warning'],
  [CLAUDE, withHeader('paths:\n  - **/*.ts'), 'warning'],
  [CLAUDE, withHeader('paths: [**/*.py, **/*.ts]'), 'warning'],
  [CLAUDE, withHeader('paths: "**/*.py", "**/*.ts"'), 'warning'],
  [CLAUDE, withHeader('paths: **/*.ts # the sources'), 'warning'],
  [CLAUDE, withHeader('paths: |\n  **/*.py\n  **/*.ts'), 'warning'],
  [CLAUDE, withHeader('paths:**/*.ts'), 'warning'],
  [CLAUDE, `\n${withHeader('paths: "**/*.ts"')}`, 'warning'],
  [CLAUDE, `# Title\n\n${withHeader('paths: "**/*.ts"')}`, 'warning'],
  [CLAUDE, `---\npaths: "**/*.ts"\n${RULE}`, 'warning'],
  [CURSOR, `${RULE}---\nglobs: **/*.ts\n---`, 'warning'],
  [CURSOR, withHeader('paths:\n  - "**/*.ts"'), 'warning'],
  [CLAUDE, withHeader('globs: ./src/**'), 'warning'],
  [CLAUDE, withHeader('globs:\n  - "src/**" #main\n  #- "docs/**"\n  - "lib/**"'), 'warning'],
  [CLAUDE, `---\npaths:\n- "src/**"\n\n# Title\n${RULE}`, 'warning'],
  [CLAUDE, `---\npaths:\n  - "src/**"\n\n# Title\n\n${RULE}\n---\n\nMore.\n`, 'warning'],
  [CURSOR, withHeader('globs:\n  - "src/**" #main\n  #- "docs/**"'), 'hint'],
  [CURSOR, withHeader('globs: "**/*.ts"'), 'hint'],
  [CURSOR, withHeader('globs: ["**/*.ts", "lib/**"]'), 'hint'],
  [CURSOR, withHeader('globs:\n  - **/*.ts'), 'hint'],
  [CURSOR, withHeader('globs: **/*.{ts,tsx}'), 'hint'],
  [CURSOR, withHeader('globs: **/*.ts\nalwaysApply: true'), 'hint'],
  [COPILOT, withHeader('globs: **/*.ts'), 'warning'],
  [COPILOT, withHeader('applyTo: "*.ts"'), 'hint'],
])('scopes %s written as %j', async (name, text, severity) => {
  for (const saved of [text, `\ufeff${text.replaceAll('\n', '\r\n')}`]) {
    const place = workspace({ ...CODE, [name]: saved });
    expect(await place.check('frontmatter')).toMatchObject([{ severity }]);
    await place.fix('frontmatter');
    expect(await place.check('frontmatter')).toEqual([]);
    expect([
      loadsFor(place, 'src/a.ts', AGENT_OF[name])[name],
      loadsFor(place, 'docs/a.txt', AGENT_OF[name])[name],
    ]).toEqual(['on-read', 'never']);
    expect(place.read(name)).toContain(RULE.trim());
  }
});

describe('a rewritten field', () => {
  const fixed = async (name, header) => {
    const place = workspace({ ...CODE, [name]: withHeader(header) });
    await place.fix('frontmatter');
    return place.read(name);
  };

  test('is quoted for Claude Code, and keeps its comments and neighbours', async () => {
    expect(await fixed(CLAUDE, 'description: API\npaths:\n  - **/*.ts # sources')).toBe(
      withHeader('description: API\n# sources\npaths:\n  - "**/*.ts"'),
    );
  });

  test('is never quoted for Cursor', async () => {
    expect(await fixed(CURSOR, 'globs:\n  - "**/*.{ts,tsx}"')).toBe(withHeader('globs: **/*.ts,**/*.tsx'));
  });
});

test.each([
  [CLAUDE, withHeader('paths:')],
  [CLAUDE, withHeader('alwaysApply: false')],
  [CLAUDE, withHeader('description: a --- b\npaths: "src/**"')],
  [CLAUDE, withHeader('paths:\n  - "src/**"\n  - "!src/a.ts"')],
  [CLAUDE, withHeader(`paths: "${'{a,b}'.repeat(22)}"`)],
  [CURSOR, withHeader(`globs: ${'*a'.repeat(12)}b`)],
  ['CLAUDE.md', withHeader('paths: "src/**"')],
  ['.github/copilot-instructions.md', withHeader('applyTo: "src/**"')],
  [CURSOR, withHeader('always_apply: true')],
])('reports %s written as %j', async (name, text) => {
  expect(await workspace({ ...CODE, [name]: text }).check('frontmatter')).toMatchObject([
    { severity: 'warning' },
  ]);
});

test.each([
  [CLAUDE, RULE],
  [CLAUDE, withHeader('description: API: handlers\npaths: **/*.ts')],
  [CLAUDE, withHeader('paths:\n\t- "**/*.ts"\n\t- "!**/*.test.ts"')],
  [CLAUDE, withHeader('paths: ["**/*.ts"]\nglobs: **/*.ts')],
  [CLAUDE, withHeader('globs: **/*')],
  [CLAUDE, withHeader('globs: **/*.ts\nalwaysApply: true')],
  [CLAUDE, `${RULE}\n\`\`\`md\n${withHeader('paths: "a"')}\`\`\`\n`],
  [CLAUDE, `${RULE}\n---\n\nNote: a line between two rules.\n\n---\n`],
  [CURSOR, withHeader('description: Use when: editing\nglobs: **/*.ts, docs/**\nalwaysApply: false')],
  [CURSOR, `\n${withHeader('globs: **/*\nalwaysApply: true')}`],
  [COPILOT, withHeader("applyTo: '**/*.ts'")],
  [COPILOT, `# API\n\n---\ndescription: every endpoint needs one.\n\n${RULE}\n---\n`],
])('is quiet on %s written as %j', async (name, text) => {
  expect(await workspace({ ...CODE, [name]: text }).check('frontmatter')).toEqual([]);
});

test('adds a key beside one that another agent reads through a link', async () => {
  const place = workspace({
    ...CODE,
    [COPILOT]: withHeader('applyTo: "src/**"'),
    [CLAUDE]: `-> ../../${COPILOT}`,
  });
  await place.fix('frontmatter');
  expect(place.read(COPILOT)).toBe(withHeader('applyTo: "src/**"\npaths:\n  - "src/**"'));
});

test('leaves to a person a scope that would match nothing, and a header amid the text', async () => {
  for (const text of [withHeader('path: /guides/style'), `${RULE}\n${withHeader('paths: src')}`]) {
    const [found] = await workspace({ ...CODE, [CLAUDE]: text }).check('frontmatter');
    expect(found.fixes()).toMatchObject([{ automatic: false }]);
  }
});

test('notes that the import of a scoped rule loads at launch, and a "---" that cuts a Cursor header short', async () => {
  const place = workspace({
    ...CODE,
    [CLAUDE]: withHeader('paths: src', '@../../docs/a.txt'),
    [CURSOR]: withHeader('description: a --- b\nalwaysApply: true'),
  });
  expect(await place.check('frontmatter')).toMatchObject([
    { text: '@../../docs/a.txt', severity: 'info' },
    { text: '---', severity: 'hint' },
  ]);
});

test('never evaluates a header', async () => {
  const place = workspace({
    [CLAUDE]: '---js\n{ paths: (globalThis.evaluated = true) }\n---\n',
    [CURSOR]: '---coffee\nx\n---\n',
  });
  await place.check();
  expect(globalThis.evaluated).toBeUndefined();
});

describe('dead-glob', () => {
  const TREE = { 'apps/web/src/a.ts': '', 'app/[id]/page.tsx': '', '.gitignore': 'dist/\n' };

  test.each([
    [CLAUDE, 'paths:\n  - "./apps/**"', 'apps/**'],
    [CLAUDE, 'paths:\n  - "apps\\\\web\\\\**"', 'apps/web/**'],
    [CLAUDE, 'paths:\n  - app/[id]/**', 'app/\\[id\\]/**'],
    [CLAUDE, 'paths: "**/*.@(ts|js)"', '**/*.{ts,js}'],
    [CLAUDE, 'paths: src/*.ts', '**/src/*.ts'],
    [CLAUDE, 'paths: "src/**, app/[id]/**"', 'app/\\[id\\]/**'],
    [CLAUDE, 'paths: [src/*.ts, apps]', '**/src/*.ts'],
    [CURSOR, 'globs: *.ts', '**/*.ts'],
    [CURSOR, 'globs: apps/web', 'apps/web/**'],
  ])('repairs %s with %j', async (name, header, repaired) => {
    const place = workspace({ ...TREE, [name]: withHeader(header) });
    const [found] = await place.check('dead-glob');
    expect(found.severity).toBe('warning');
    expect(found.fixes().map(({ title }) => title)).toEqual([`Change to ${repaired}`]);
    await place.fix('dead-glob');
    expect([...(await place.check('dead-glob')), ...(await place.check('frontmatter'))]).toEqual([]);
  });

  test('marks the one dead pattern among live ones, as a hint', async () => {
    const place = workspace({ ...TREE, [CURSOR]: withHeader('globs: apps/**, lib/**') });
    expect(await place.check('dead-glob')).toMatchObject([{ text: 'lib/**', severity: 'hint' }]);
  });

  test.each(['paths: "*.ts"', 'paths: src', 'paths: ["**/*.ts", "**/*.mts"]', 'paths: dist/**'])(
    'is quiet on %j',
    async (header) => {
      expect(places(await workspace({ ...TREE, [CLAUDE]: withHeader(header) }).check('dead-glob'))).toEqual(
        [],
      );
    },
  );
});
