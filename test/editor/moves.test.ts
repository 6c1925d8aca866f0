import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import * as vscode from 'vscode';
import { addFolder, applyAction, choose, eventually, replace, run } from './support';

const SECTION = '## In `api/`\n\n- Store prices as whole cents.\n';
const GUIDE = `${SECTION}\n## Git\n\n- Use tabs.\n`;
const TOP = new vscode.Range(0, 4, 0, 4);

const shown = () =>
  vscode.window.visibleTextEditors
    .map(({ document }) => vscode.workspace.asRelativePath(document.uri, false))
    .sort();

describe('a change to two files', () => {
  it('asks, is shown and saved in both, and is undone and redone on disk', async () => {
    const folder = await addFolder({ 'CLAUDE.md': GUIDE, 'api/a.ts': '' });
    const { document } = await folder.open('CLAUDE.md');
    const onDisk = () =>
      ['CLAUDE.md', 'api/CLAUDE.md'].map((name) => existsSync(folder.uri(name).fsPath) && folder.read(name));
    const moved = ['## Git\n\n- Use tabs.\n', SECTION];

    await choose(applyAction(document.uri, TOP, /^Move section…/));
    assert.deepEqual(onDisk(), moved);
    assert.deepEqual(shown(), ['CLAUDE.md', 'api/CLAUDE.md']);
    await run('undo');
    await eventually(() => assert.deepEqual(onDisk(), [GUIDE, false]));
    await run('redo');
    await eventually(() => assert.deepEqual(onDisk(), moved));
  });

  it('is taken back where one file cannot be saved', async () => {
    const rule = '- Never run `git push --force`.\n';
    const folder = await addFolder({
      '.vscode/settings.json': '{ "files.readonlyInclude": { "CLAUDE.md": true } }',
      'CLAUDE.md': '- Use tabs.\n',
      'api/CLAUDE.md': rule,
    });
    const { document } = await folder.open('api/CLAUDE.md');
    await applyAction(document.uri, TOP, /^Keep after compaction/);
    assert.deepEqual(
      [folder.read('CLAUDE.md'), folder.read('api/CLAUDE.md'), document.getText()],
      ['- Use tabs.\n', rule, rule],
    );
  });

  it('puts the focus where Undo takes the fix back, and no other edit', async () => {
    const [tabs, spaces] = ['- Indent with tabs.\n', '- Indent with spaces.\n- Log each request.\n'];
    const folder = await addFolder({
      'CLAUDE.md': `${tabs}- One.\n`,
      'api/CLAUDE.md': spaces,
      'api/a.ts': '',
    });
    const { document } = await folder.open('CLAUDE.md');
    await replace(document, 'One', 'Two');
    await applyAction(document.uri, TOP, /^Delete the rule at api/);
    assert.equal(folder.read('api/CLAUDE.md'), '- Log each request.\n');
    assert.deepEqual(shown(), ['CLAUDE.md', 'api/CLAUDE.md']);
    await run('undo');
    await eventually(() => assert.equal(folder.read('api/CLAUDE.md'), spaces));
    assert.equal(document.getText(), `${tabs}- Two.\n`);
  });
});
