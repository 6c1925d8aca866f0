import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { commitAll, git } from '../support/git';
import { addFolder, eventually, labelsUnder, parts, replace, row, run, treeShows } from './support';

describe('changes since the last commit', () => {
  it('are marked in the tree as they are typed, and shown as a page whose links open the rule', async () => {
    const folder = await addFolder({
      'CLAUDE.md': '- Keep jobs under 40 lines.\n- Store prices as cents.\n',
    });
    await folder.watched();
    git(folder.path, 'init', '-q');
    commitAll(folder.path);
    const { document } = await folder.open('CLAUDE.md');
    await treeShows(folder, 'CLAUDE.md');
    await replace(document, '40 lines.\n- Store prices as cents.', '50 lines.');
    await eventually(() => {
      assert.deepEqual(labelsUnder('Lost since the last commit', 'removed from CLAUDE.md'), [
        'Store prices as cents.',
      ]);
      assert.equal(row('Lost since the last commit').description, '1 rule');
      assert.equal(
        row('Before compaction', 'CLAUDE.md', 'Keep jobs under 50 lines.').description,
        'reworded',
      );
    });

    const { changes } = parts();
    await run('rulescope.showChanges');
    assert.match(changes.html!, /1 rule lost; 1 rule reworded/);
    await changes.receive({ open: folder.uri('CLAUDE.md').toString(), line: 2 });
    await eventually(() => assert.equal(vscode.window.visibleTextEditors[0].selection.start.line, 1));
    await replace(document, '50', '40');
    await eventually(() => assert.match(changes.html!, /1 rule lost\./));
  });
});
