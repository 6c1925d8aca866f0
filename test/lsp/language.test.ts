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

test("the sidebar gets plain words, a rule's findings and the file's", async () => {
  const editor = await openEditor(
    workspace({
      'CLAUDE.md':
        '## **Git** [flow](#a)\n\n- **Always** run [`a_b`](http://x "t") on [main].\n- Write clean code.\n\n@gone.md\n',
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
