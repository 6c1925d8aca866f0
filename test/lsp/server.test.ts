import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SOON, openEditor } from '../support/editor';
import { workspace } from '../support/workspace';

const lines = (count) =>
  Array.from({ length: count }, (_, index) => `- Keep module m${index} in src/m${index}/.\n`).join('');
const TOO_LONG = lines(201);

describe('diagnostics', () => {
  test('cover closed files, follow unsaved edits and return to the disk on close', async () => {
    const editor = await openEditor(workspace({ 'CLAUDE.md': '@docs/long.md\n', 'docs/long.md': TOO_LONG }));
    const found = () => editor.findings('file-too-long');
    await expect.poll(found, SOON).toEqual(['docs/long.md:201 file-too-long']);
    await editor.type('CLAUDE.md', 'No imports.\n');
    await expect.poll(found, SOON).toEqual([]);
    await editor.close('CLAUDE.md');
    await expect.poll(found, SOON).toEqual(['docs/long.md:201 file-too-long']);
  });

  test('follow files that are created and deleted, also while open', async () => {
    const place = workspace({ 'CLAUDE.md': TOO_LONG }, { git: true });
    const editor = await openEditor(place);
    const found = () => editor.findings('file-too-long');
    await expect.poll(found, SOON).toHaveLength(1);
    place.write({ 'api/CLAUDE.md': TOO_LONG });
    await editor.watched('created', 'api');
    await expect.poll(found, SOON).toHaveLength(2);
    await editor.type('api/CLAUDE.md', TOO_LONG);
    rmSync(place.path('api'), { recursive: true });
    await editor.watched('deleted', 'api');
    await expect.poll(found, SOON).toEqual(['CLAUDE.md:201 file-too-long']);
  });

  test.each([
    ['a file', 'api/CLAUDE.md'],
    ['its folder', 'api'],
  ])('keep to the unsaved text when %s is deleted and made again', async (_, name) => {
    const saved = { 'api/CLAUDE.md': '- Write clean code.\n' };
    const place = workspace(saved);
    const editor = await openEditor(place);
    await editor.type('api/CLAUDE.md', '- Return 404 for a missing row.\n- Write clean code.\n');
    await expect.poll(editor.findings, SOON).toEqual(['api/CLAUDE.md:2 vague-rule']);
    rmSync(place.path(name), { recursive: true });
    await editor.watched('deleted', name);
    await expect.poll(editor.findings, SOON).toEqual([]);
    place.write(saved);
    await editor.watched('created', name);
    await expect.poll(editor.findings, SOON).toEqual(['api/CLAUDE.md:2 vague-rule']);
  });

  test('take the text of an open link off its old target once it is a file of its own', async () => {
    const place = workspace({ 'AGENTS.md': lines(1), 'CLAUDE.md': '-> AGENTS.md' });
    const editor = await openEditor(place);
    await editor.type('CLAUDE.md', '@AGENTS.md\n\n- Write clean code.\n');
    await expect.poll(() => editor.findings('vague-rule'), SOON).toEqual(['CLAUDE.md:3 vague-rule']);
    rmSync(place.path('CLAUDE.md'));
    place.write({ 'CLAUDE.md': '@AGENTS.md\n', 'AGENTS.md': TOO_LONG });
    await editor.watched('changed', 'CLAUDE.md', 'AGENTS.md');
    await expect
      .poll(editor.findings, SOON)
      .toEqual(['AGENTS.md:201 file-too-long', 'CLAUDE.md:3 vague-rule']);
  });

  test('follow the whole repository while only one of its packages is open', async () => {
    const place = workspace({
      'CLAUDE.md': '- Indent with tabs.\n',
      'api/CLAUDE.md': '- Indent with tabs.\n',
    });
    const editor = await openEditor(place, { folders: ['api'] });
    await expect
      .poll(editor.watchedPatterns, SOON)
      .toContainEqual({ baseUri: editor.uri('.'), pattern: '**/*' });
    place.write({ 'CLAUDE.md': '- Indent with spaces.\n' });
    await editor.watched('changed', 'CLAUDE.md');
    await expect.poll(editor.findings, SOON).toEqual(['api/CLAUDE.md:1 contradiction']);
    await editor.notify('workspace/didChangeWorkspaceFolders', {
      event: { added: [{ name: 'all', uri: editor.uri('.') }], removed: [] },
    });
    await expect.poll(editor.watchedPatterns, SOON).toEqual(['**/*']);
  });

  test("take the editor's settings unless the settings file overrides them", async () => {
    const place = workspace({ 'CLAUDE.md': lines(20) });
    const editor = await openEditor(place, { settings: { maxLines: 10 } });
    await expect.poll(editor.findings, SOON).toEqual(['CLAUDE.md:11 file-too-long']);
    place.write({ '.rulescope/config.json': '{ "maxLines": 15 }' });
    await editor.watched('created', '.rulescope/config.json');
    await expect.poll(editor.findings, SOON).toEqual(['CLAUDE.md:16 file-too-long']);
  });

  test('appear under the name that a linked file is open as', async () => {
    const editor = await openEditor(workspace({ 'AGENTS.md': '', 'CLAUDE.md': '-> AGENTS.md' }));
    await editor.type('CLAUDE.md', TOO_LONG);
    await expect.poll(() => editor.findings('file-too-long'), SOON).toEqual(['CLAUDE.md:201 file-too-long']);
  });
});

describe('the context request', () => {
  const files = {
    'CLAUDE.md': '# Git\n\n- Run `make` first.\n',
    'api/CLAUDE.md': '- Return 404 for a missing row.\n- Log each request.\n',
  };

  test('answers for a file that does not exist, from unsaved text', async () => {
    const editor = await openEditor(workspace(files));
    await editor.type('CLAUDE.md', '# Git\n\n- Run `make` first.\n- Sign each commit.\n');
    const view = await editor.request('rulescope/context', { uri: editor.uri('api/new.ts') });
    expect(view).toMatchObject({
      file: 'api/new.ts',
      agent: 'claude',
      launchFolder: '.',
      launchFolders: ['.', 'api'],
      beforeCompaction: { rules: 4 },
      afterCompaction: { rules: 2 },
      sources: [
        {
          path: 'CLAUDE.md',
          summary: 'at launch',
          compactionSummary: 'kept',
          evidence: 'Recorded from Claude Code 2.1.358.',
        },
        {
          path: 'api/CLAUDE.md',
          summary: 'on read',
          compactionSummary: 'dropped until a file there is read',
        },
      ],
    });
    expect(view.sources[0].rules[1]).toMatchObject({
      line: 4,
      text: 'Sign each commit.',
      headings: [{ line: 1, text: 'Git' }],
    });
  });

  test('takes an agent and a launch folder, and falls back when the folder is gone', async () => {
    const editor = await openEditor(workspace(files));
    const ask = (more) => editor.request('rulescope/context', { uri: editor.uri('api/a.ts'), ...more });
    expect((await ask({ launchFolder: 'api' })).afterCompaction.rules).toBe(3);
    expect((await ask({ launchFolder: 'gone' })).launchFolder).toBe('.');
    expect((await ask({ agent: 'codex' })).beforeCompaction.rules).toBe(0);
  });

  test('treats an untitled buffer as a new file at the root, and other schemes as nothing', async () => {
    const editor = await openEditor(workspace(files));
    expect((await editor.request('rulescope/context', { uri: 'untitled:Untitled-1' })).file).toBe(
      'Untitled-1',
    );
    expect(await editor.request('rulescope/context', { uri: 'output:tasks' })).toBeNull();
  });
});

describe('the counter-evidence clause', () => {
  const clause = async (options) => {
    const editor = await openEditor(workspace({ 'CLAUDE.md': '- Query through `db.ts`\n' }), options);
    const action = (await editor.actions('CLAUDE.md', 1)).find(
      ({ title }) => title === 'Add counter-evidence clause',
    );
    return action.edit.documentChanges[0].edits[0];
  };

  test('has tab stops', async () => {
    expect((await clause({})).snippet.value).toMatch(/^\. Files under `\$\{1:.*\$\{2:.*do not copy it\.$/);
  });

  test('is plain text for an editor without snippets', async () => {
    expect((await clause({ snippets: false })).newText).toMatch(/^\. Files under `<path>/);
  });
});
