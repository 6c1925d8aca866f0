import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import * as vscode from 'vscode';
import { rowDecorations } from '../../client/src/tree/decorations';
import { addFolder, eventually, Folder, labelsUnder, parts, replace, row, run, treeShows } from './support';

const BEFORE = 'Before compaction';
const AFTER = 'After compaction';

const MONOREPO = {
  'CLAUDE.md':
    '# Shop\n\n## Workflow\n\n- Run `pnpm test` before you commit.\n- Store prices as whole cents.\n',
  '.claude/rules/ts.md': '---\npaths:\n  - "**/*.ts"\n---\n\n- Use 2 space indentation in .ts files.\n',
  'api/CLAUDE.md': '- Return 404 for an order that belongs to another customer.\n',
  'api/AGENTS.md': '- Log the order id with each payment error.\n',
  'api/user.ts': '',
  'web/site.css': '',
};

const colourOf = (...labels: string[]) => {
  const { resourceUri } = parts().tree.getTreeItem(row(...labels));
  return resourceUri && rowDecorations.provideFileDecoration(resourceUri)?.color?.id;
};

describe('the tree', () => {
  it('changes with the active file', async () => {
    const folder = await addFolder(MONOREPO);
    await folder.open('api/user.ts');
    await treeShows(folder, 'api/user.ts');
    assert.equal(parts().tree.view.message, 'api/user.ts · Claude Code · started in ./');
    assert.deepEqual(labelsUnder(BEFORE).sort(), ['.claude/rules/ts.md', 'CLAUDE.md', 'api/CLAUDE.md']);
    assert.match(row(BEFORE).description!, /^4 rules · ~\d+ tokens$/);
    assert.equal(row(AFTER).description, '2 rules · 2 dropped');
    assert.deepEqual(labelsUnder('Not loaded'), ['api/AGENTS.md']);
    assert.match(row('Not loaded', 'api/AGENTS.md').tooltip, /never-loaded: /);
    assert.equal(colourOf(AFTER, 'api/CLAUDE.md'), 'list.deemphasizedForeground');
    assert.equal(colourOf(AFTER, 'CLAUDE.md'), undefined);
    assert.match(row(BEFORE, 'CLAUDE.md').tooltip, /Recorded from Claude Code \d/);
    assert.match(parts().statusBar.text, / 4 rules$/);

    await folder.open('web/site.css');
    await treeShows(folder, 'web/site.css');
    assert.deepEqual(labelsUnder(BEFORE), ['CLAUDE.md']);
    assert.match(parts().statusBar.text, / 2 rules$/);
  });

  it('follows unsaved edits, and keeps its ids', async () => {
    const folder = await addFolder(MONOREPO);
    const { document } = await folder.open('CLAUDE.md');
    await treeShows(folder, 'CLAUDE.md');
    const { id } = row(BEFORE, 'CLAUDE.md', 'Workflow');
    await replace(document, '## Workflow', '## Money\n\n- Round tax once, on the total.\n\n## Workflow');
    await eventually(() => row(BEFORE, 'CLAUDE.md', 'Money', 'Round tax once, on the total.'));
    assert.ok(document.isDirty);
    assert.equal(row(BEFORE, 'CLAUDE.md', 'Workflow').id, id);
  });

  it('goes to the line of a clicked rule, and stays on its file', async () => {
    const folder = await addFolder(MONOREPO);
    await folder.open('api/user.ts');
    await treeShows(folder, 'api/user.ts');
    const { command } = parts().tree.getTreeItem(
      row(BEFORE, 'CLAUDE.md', 'Workflow', 'Store prices as whole cents.'),
    );
    await run(command!.command, ...command!.arguments!);
    await eventually(() => {
      const editor = vscode.window.activeTextEditor!;
      assert.deepEqual(
        [editor.document.uri.fsPath, editor.selection.active.line],
        [folder.uri('CLAUDE.md').fsPath, 5],
      );
    });
    assert.equal((await parts().model.refresh())?.file, 'api/user.ts');
  });

  it('leaves a file that is closed', async () => {
    const folder = await addFolder(MONOREPO);
    await folder.open('api/user.ts');
    await treeShows(folder, 'api/user.ts');
    await parts().model.subject.visit(folder.uri('CLAUDE.md'));
    await vscode.window.tabGroups.close(vscode.window.tabGroups.activeTabGroup.tabs[0]);
    await treeShows(folder, 'CLAUDE.md');
    await run('workbench.action.closeAllEditors');
    await eventually(() => assert.equal(parts().model.subject.uri, undefined));
  });

  it('stays on a previewed file whose tab a clicked rule takes over', async () => {
    const folder = await addFolder(MONOREPO);
    await vscode.window.showTextDocument(folder.uri('api/user.ts'), { preview: true });
    await treeShows(folder, 'api/user.ts');
    for (const path of ['CLAUDE.md', 'api/CLAUDE.md']) {
      const { command } = parts().tree.getTreeItem(row(BEFORE, path));
      await run(command!.command, ...command!.arguments!);
      assert.equal((await parts().model.refresh())?.file, 'api/user.ts');
    }
  });

  it('does not bring back a deleted file after a restart', async () => {
    const folder = await addFolder(MONOREPO);
    await folder.watched();
    await folder.open('api/CLAUDE.md');
    await folder.open('api/user.ts');
    await treeShows(folder, 'api/user.ts');
    rmSync(folder.uri('api/CLAUDE.md').fsPath);
    const isGone = () => assert.deepEqual(labelsUnder(BEFORE).sort(), ['.claude/rules/ts.md', 'CLAUDE.md']);
    await eventually(isGone);
    await parts().server.restart();
    // This answer comes after the open documents have been sent again.
    await replace(await vscode.workspace.openTextDocument(folder.uri('CLAUDE.md')), 'whole cents', 'cents');
    await eventually(() => row(BEFORE, 'CLAUDE.md', 'Workflow', 'Store prices as cents.'));
    await eventually(isGone);
  });

  it('lists a missing import, and a click on it opens nothing', async () => {
    const folder = await addFolder({ 'CLAUDE.md': '@docs/gone.md\n' });
    await folder.open('CLAUDE.md');
    await treeShows(folder, 'CLAUDE.md');
    const { command } = parts().tree.getTreeItem(row('Not loaded', 'docs/gone.md'));
    await run(command!.command, ...command!.arguments!);
    assert.equal(vscode.window.activeTextEditor?.document.uri.fsPath, folder.uri('CLAUDE.md').fsPath);
  });

  it('remembers the agent and the launch folder of each root', async () => {
    const one = await addFolder(MONOREPO);
    const other = await addFolder(MONOREPO);
    await one.open('api/user.ts');
    await treeShows(one, 'api/user.ts');
    await run('rulescope.selectAgent', 'codex');
    await run('rulescope.selectLaunchFolder', 'api');

    await other.open('api/user.ts');
    await treeShows(other, 'api/user.ts');
    assert.equal(parts().tree.view.message, 'api/user.ts · Claude Code · started in ./');

    await one.open('api/user.ts');
    await treeShows(one, 'api/user.ts');
    assert.equal(parts().tree.view.message, 'api/user.ts · Codex · started in api/');
    assert.deepEqual(labelsUnder(BEFORE), ['api/AGENTS.md']);
  });

  it('claims no more than is known of an agent', async () => {
    const folder = await addFolder({
      '.cursor/rules/ts.mdc': '---\nglobs: *.ts\nalwaysApply: false\n---\n- Store prices as whole cents.\n',
      '.cursor/rules/asked.mdc':
        '---\ndescription: Refunds\nalwaysApply: false\n---\n- Refund to the same card.\n',
      'a.ts': '',
    });
    await folder.open('a.ts');
    await treeShows(folder, 'a.ts');
    assert.deepEqual(labelsUnder('May load'), ['…/rules/asked.mdc']);
    assert.equal(row(AFTER).description, 'unknown for this agent');
    assert.equal(colourOf(AFTER, '.cursor/rules/ts.mdc'), undefined);
  });

  it('folds skills into one row, and shortens long paths', async () => {
    const skill = (name: string) => `---\nname: ${name}\ndescription: Use it for ${name}.\n---\nSteps.\n`;
    const deep = 'services/payments/providers/cards/refunds';
    const folder = await addFolder({
      '.claude/skills/deploy/SKILL.md': skill('deploy'),
      '.claude/skills/review/SKILL.md': skill('review'),
      [`${deep}/CLAUDE.md`]: '- Refund to the same card.\n',
      [`${deep}/a.ts`]: '',
    });
    await folder.open(`${deep}/a.ts`);
    await treeShows(folder, `${deep}/a.ts`);
    assert.deepEqual(labelsUnder(BEFORE), ['…/refunds/CLAUDE.md', '2 skill descriptions']);
    assert.ok(row(BEFORE).children[0].tooltip.startsWith(`${deep}/CLAUDE.md`));
  });

  it('shows an untitled file', async () => {
    await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: 'python' }));
    await eventually(() => assert.equal(parts().model.subject.uri?.scheme, 'untitled'));
    assert.equal((await parts().model.refresh())?.launchFolder, '.');
  });

  it('shows a file outside every workspace folder', async () => {
    const outside = new Folder({ 'CLAUDE.md': '- Store prices as whole cents.\n', 'a.ts': '' });
    await outside.open('a.ts');
    await eventually(() => {
      assert.match(parts().tree.view.message!, /a\.ts · Claude Code/);
      assert.deepEqual(
        row(BEFORE).children.map(({ target }) => vscode.Uri.parse(target!.uri).fsPath),
        [outside.uri('CLAUDE.md').fsPath],
      );
    });
  });

  it('welcomes a folder that has only instructions from outside it', async () => {
    const folder = await addFolder({ 'a.ts': '' });
    folder.write({ '../CLAUDE.md': '- Store prices as whole cents.\n' });
    try {
      await folder.open('a.ts');
      await parts().server.restart();
      await treeShows(folder, 'a.ts');
      await eventually(() => assert.equal(parts().model.view?.beforeCompaction.rules, 1));
      assert.equal(parts().model.state, 'noInstructions');
    } finally {
      await vscode.workspace.fs.delete(folder.uri('../CLAUDE.md'));
      await parts().server.restart();
    }
  });

  it('welcomes a folder without instructions, and creates the first file', async () => {
    const folder = await addFolder({ 'a.ts': '' });
    await folder.open('a.ts');
    await treeShows(folder, 'a.ts');
    assert.equal(parts().model.state, 'noInstructions');
    assert.deepEqual(parts().tree.getChildren(), []);
    await run('rulescope.createAgentsFile');
    assert.equal(vscode.window.activeTextEditor!.selection.active.line, 2);
    await eventually(() => assert.deepEqual(labelsUnder(BEFORE), ['AGENTS.md']));
  });
});
