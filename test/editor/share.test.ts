import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import * as vscode from 'vscode';
import { addFolder, choose, eventually, labelsUnder, parts, run, treeShows } from './support';

const [TESTS, LINT] = ['- Run `make test` before each commit.\n', '- Run `make lint` after each edit.\n'];

describe('sharing rules', () => {
  it('merges a twin, moves a nested file and saves all of it', async () => {
    const folder = await addFolder({ 'AGENTS.md': TESTS, 'CLAUDE.md': TESTS + LINT, 'api/CLAUDE.md': LINT });
    await choose(run('rulescope.share', folder.uri()));
    assert.deepEqual(
      ['AGENTS.md', 'api/AGENTS.md', 'CLAUDE.md', 'api/CLAUDE.md', 'GEMINI.md'].map((name) =>
        folder.read(name),
      ),
      [`${TESTS}\n## Further rules\n\n${LINT}`, LINT, '@AGENTS.md\n', '@AGENTS.md\n', '@AGENTS.md\n'],
    );
  });

  it('shows the diff first, and changes nothing on Escape', async () => {
    const folder = await addFolder({ 'CLAUDE.md': TESTS });
    let isOver = false;
    void run('rulescope.share', folder.uri()).then(() => (isOver = true));
    await eventually(() =>
      assert.match(vscode.window.activeTextEditor!.document.getText(), /^\+\+\+ b\/AGENTS\.md$/m),
    );
    await eventually(async () => {
      await run('workbench.action.closeQuickOpen');
      assert.ok(isOver);
    });
    assert.ok(!existsSync(folder.uri('AGENTS.md').fsPath));
  });
});

describe('a subagent', () => {
  it('has its own tree', async () => {
    const folder = await addFolder({ 'CLAUDE.md': TESTS, 'a.ts': '' });
    await folder.open('a.ts');
    await treeShows(folder, 'a.ts');
    const { model, tree } = parts();
    await model.choose(model.view!.rootUri, { agent: 'claude', subagent: 'Explore' });
    await eventually(() => assert.match(tree.view.message!, /Claude Code's Explore subagent/));
    assert.deepEqual(labelsUnder('Not loaded'), ['CLAUDE.md']);
    await run('rulescope.selectAgent', 'claude');
    await eventually(() => assert.deepEqual(labelsUnder('Before compaction'), ['CLAUDE.md']));
  });
});

describe('suggested deny lines', () => {
  it('are added for the prohibitions that have one', async () => {
    const folder = await addFolder({ 'CLAUDE.md': '- Never push to main.\n- Never guess.\n' });
    await choose(run('rulescope.suggestDenyLines', folder.uri()));
    const { command, branch } = JSON.parse(folder.read('.rulescope/deny.jsonl'));
    assert.deepEqual([command, branch], ['git push', ['main']]);
  });
});
