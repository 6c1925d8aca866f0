import { describe, expect, test } from 'vitest';
import { RULE, withHeader } from '../support/context';
import { openEditor } from '../support/editor';
import { workspace } from '../support/workspace';

const CODE = { 'src/a.ts': '', 'src/a.test.ts': '', 'docs/my notes.md': '', 'docs/logo.png': '' };

test('a hover says who loads a rule and what compaction does, with names as text', async () => {
  const editor = await openEditor(workspace({ '[a](b)/CLAUDE.md': `# Title\n${RULE}`, 'GEMINI.md': '' }));
  const { contents } = await editor.request('textDocument/hover', editor.at('[a](b)/CLAUDE.md', 2, 5));
  expect(contents.value).toContain('\\[a\\]\\(b\\)');
  expect(contents.value.replaceAll('\\', '')).toMatch(
    /Claude Code\*\*: on read[^]*After compaction: dropped until[^]*2\.1\.358[^]*Gemini CLI\*\*: never read/,
  );
  expect(await editor.request('textDocument/hover', editor.at('[a](b)/CLAUDE.md', 1, 3))).toBeNull();
});

test('lenses give the type, and the files of each pattern', async () => {
  const editor = await openEditor(
    workspace({
      ...CODE,
      '.claude/rules/a.md': withHeader('paths:\n  - "*.ts"\n  - "lib/**"\n  - "!*.test.ts"'),
      '.cursor/rules/a.mdc': withHeader('description: x'),
    }),
    { commands: ['rulescope.showFiles'] },
  );
  const lenses = (name) => editor.request('textDocument/codeLens', editor.at(name, 1));
  const claude = await lenses('.claude/rules/a.md');
  expect(claude.map(({ range, command }) => `${range.start.line + 1} ${command.title}`)).toEqual([
    '1 Claude Code: when a matching file is read',
    '3 *.ts: 1 file',
    '4 lib/**: 0 files',
  ]);
  expect(claude[1].command.arguments[0].files).toEqual([{ path: 'src/a.ts', uri: editor.uri('src/a.ts') }]);
  expect((await lenses('.cursor/rules/a.mdc'))[0].command.title).toBe('Cursor: Apply Intelligently');
});

test('a plain client gets hovers without Markdown, and lenses that name no command', async () => {
  const place = workspace({ ...CODE, '.claude/rules/a.md': withHeader('paths: src/**') });
  const editor = await openEditor(place, { hoverFormats: ['plaintext'] });
  const at = editor.at('.claude/rules/a.md', 4, 5);
  expect((await editor.request('textDocument/hover', at)).contents).toEqual({
    kind: 'plaintext',
    value: expect.stringMatching(/^Claude Code: on read: src\/\*\*\n/),
  });
  const lenses = await editor.request('textDocument/codeLens', at);
  expect(lenses.map(({ command }) => command.command)).toEqual(['', '']);
});

test('imports are links, and other mentions are not', async () => {
  const editor = await openEditor(
    workspace({ ...CODE, 'CLAUDE.md': 'See @docs/my\\ notes.md, @gone.md and @types/node.' }),
  );
  expect(await editor.request('textDocument/documentLink', editor.at('CLAUDE.md', 1))).toEqual([
    {
      target: editor.uri('docs/my notes.md'),
      range: { start: { line: 0, character: 4 }, end: { line: 0, character: 22 } },
    },
  ]);
});

test("an import is a link wherever the file's own agent finds it", async () => {
  const text = '<details>\n@docs/a.md\n</details>\n';
  const editor = await openEditor(workspace({ 'GEMINI.md': text, 'docs/a.md': '- Use tabs.\n' }));
  const links = await editor.request('textDocument/documentLink', editor.at('GEMINI.md', 1));
  expect(links.map(({ target }) => target)).toEqual([editor.uri('docs/a.md')]);
});

describe('completion', () => {
  test.each([
    ['CLAUDE.md', 'See @|', ['docs/', 'src/']],
    ['CLAUDE.md', 'See @docs/m|', ['my\\ notes.md']],
    ['CLAUDE.md', 'Mail a@|', []],
    ['CLAUDE.md', 'See @../|', []],
    ['README.md', 'See @|', []],
    ['.claude/rules/a.md', '---\npa|\n---\n', ['paths:\n  - ']],
    ['.cursor/rules/a.mdc', '---\nglobs: a\n|', ['description: ', 'alwaysApply: ']],
    ['.cursor/rules/a.mdc', '---\nalwaysApply: |\n---\n', ['true', 'false']],
  ])('in %s at %j', async (name, marked, expected) => {
    const editor = await openEditor(workspace({ ...CODE, [name]: '' }));
    await editor.type(name, marked.replace('|', ''));
    const before = marked.split('|')[0].split('\n');
    const items = await editor.request(
      'textDocument/completion',
      editor.at(name, before.length, before.at(-1).length),
    );
    expect(items.map(({ textEdit }) => textEdit.newText)).toEqual(expected);
  });
});

test('"why" ends in a fix that the server applies', async () => {
  const editor = await openEditor(workspace({ 'CLAUDE.md': '- Log each request.\n', 'api/AGENTS.md': RULE }));
  const params = { uri: editor.uri('api/AGENTS.md'), line: 1 };
  const { fixes } = await editor.request('rulescope/why', params);
  expect(await editor.request('rulescope/applyWhyFix', { ...params, id: fixes[0].id })).toBe(true);
  expect(editor.applied[0].documentChanges).toMatchObject([
    { kind: 'create', uri: editor.uri('api/CLAUDE.md') },
    { edits: [{ newText: '@AGENTS.md\n' }] },
  ]);
});

test('"why" finds its rule by column, and again after edits', async () => {
  const editor = await openEditor(
    workspace({ 'CLAUDE.md': '# Shop\n\nUse tabs. **Never** log a card number.\n' }),
  );
  const uri = editor.uri('CLAUDE.md');
  const ask = async (params) => (await editor.request('rulescope/why', { uri, ...params }))?.words;
  const [{ rules }] = (await editor.request('rulescope/context', { uri })).sources;
  expect(await Promise.all(rules.map(({ line, column }) => ask({ line, column })))).toEqual([
    'Use tabs.',
    'Never log a card number.',
  ]);
  expect(await ask({ line: 9, column: 1, rule: 'Use tabs.' })).toBe('Use tabs.');
  expect(await ask({ line: 3, column: 1, rule: 'Use tab.' })).toBe('Use tabs.');
  expect(await ask({ line: 3, column: 1, rule: 'Store prices as cents.' })).toBeUndefined();
});

test('"why" keeps to the preferred agent only for a file that it comes across', async () => {
  const editor = await openEditor(workspace({ 'AGENTS.md': RULE, '.github/copilot-instructions.md': RULE }));
  const agentFor = async (path) =>
    (await editor.request('rulescope/why', { uri: editor.uri(path), line: 1, preferredAgent: 'claude' }))
      .agent;
  expect([await agentFor('AGENTS.md'), await agentFor('.github/copilot-instructions.md')]).toEqual([
    'claude',
    'copilot-cli',
  ]);
});

test('a package without instruction files is offered as a launch folder', async () => {
  const editor = await openEditor(
    workspace({ 'CLAUDE.md': RULE, 'apps/web/package.json': '{}', 'test/fixtures/a/go.mod': '' }),
  );
  const { launchFolders } = await editor.request('rulescope/context', { uri: editor.uri('a.ts') });
  expect(launchFolders).toEqual(['.', 'apps/web']);
});

test("the sidebar gets plain words, a rule's findings and the file's", async () => {
  const editor = await openEditor(
    workspace({
      'CLAUDE.md':
        '## **Git** [flow](#git-flow)\n\n- **Always** run [`a_b`](http://x "t") on [main].\n- Write clean code.\n\n@gone.md\n',
    }),
  );
  const [{ rules, findings }] = (await editor.request('rulescope/context', { uri: editor.uri('a.ts') }))
    .sources;
  expect(rules[0]).toMatchObject({ text: 'Always run `a_b` on [main].', headings: [{ text: 'Git flow' }] });
  expect([rules[1].findings, findings]).toMatchObject([
    [{ code: 'vague-rule' }],
    [{ code: 'broken-import' }],
  ]);
});
