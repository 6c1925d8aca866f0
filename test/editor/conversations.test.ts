import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { playConversation } from '../../scripts/demo/conversation.mjs';
import { resolve } from '../../server/src/text/paths';
import { EXAMPLE, EXAMPLE_FILE } from '../../scripts/demo/example.mjs';
import { addFolder, eventually, Folder, parts, run, treeShows } from './support';

const JOBS = 'packages/jobs/CLAUDE.md';

async function folderWithConversation(rounds = 1) {
  const folder = await addFolder(EXAMPLE);
  playConversation(folder.path, process.env.CLAUDE_CONFIG_DIR!, { rounds });
  return folder;
}

const listed = () => parts().conversations.getChildren();
/** The Output panel is an editor too, and an earlier test may have opened it. */
const visibleFiles = () =>
  vscode.window.visibleTextEditors.filter(({ document }) => document.uri.scheme === 'file');
const isPageInView = () =>
  vscode.window.tabGroups.all.some(({ activeTab }) => activeTab?.input instanceof vscode.TabInputWebview);
const unescaped = (html: string) => html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));

/** Clicks the row of the break whose rule was dropped, and returns that rule's card. */
async function openDroppedBreak() {
  await run('rulescope.showConversations');
  const row = await eventually(async () => {
    await run('rulescope.refreshConversations');
    const found = listed()[0]?.children.find(({ description }) => description?.startsWith('dropped'));
    assert.ok(found, `no dropped break in ${JSON.stringify(listed())}`);
    return found;
  });
  const { command, arguments: args } = parts().conversations.getTreeItem(row).command!;
  await run(command, ...args!);
  // Nobody can click on a page before its tab is there.
  await eventually(() => assert.ok(isPageInView()));
  const card = /<article><span class="mark dropped">[^]*?<\/article>/.exec(parts().timeline.html!)![0];
  return { mark: /data-break="([^"]+)"/.exec(card)![1], fix: unescaped(/data-fix="([^"]+)"/.exec(card)![1]) };
}

describe('conversations', () => {
  afterEach(() => run('workbench.view.explorer'));

  it('are not read until their view is opened', async () => {
    const folder = await addFolder(EXAMPLE);
    const transcript = playConversation(folder.path, process.env.CLAUDE_CONFIG_DIR!);
    const { server, conversations } = parts();
    await folder.open(EXAMPLE_FILE);
    await run('rulescope.rules.focus');
    await treeShows(folder, EXAMPLE_FILE);
    await sleep(1000);
    assert.equal(conversations.state, 'unread');
    // The server can draw a conversation as soon as it has read it.
    const conversation = JSON.stringify([folder.path, transcript].map((path) => resolve(path)));
    const page = () => server.request('rulescope/timeline', { conversation, nonce: '' });
    assert.equal(await page(), null);

    await run('rulescope.showConversations');
    await eventually(() => assert.match(listed()[0]?.description ?? '', /^3 breaks · Claude Code/));
    assert.match((await page())!, /3 breaks/);
  });

  it('lead from a break on the timeline to its rule, its code and its fix', async () => {
    const folder = await folderWithConversation();
    const { mark, fix } = await openDroppedBreak();
    const { timeline } = parts();
    assert.match(timeline.html!, /default-src 'none'[^]*Explore[^]*packages\/jobs\/CLAUDE\.md/);

    await timeline.receive({ open: mark });
    await eventually(() =>
      assert.deepEqual(
        visibleFiles()
          .map(({ document, selection }) => document.lineAt(selection.active).text.trim())
          .sort(),
        ['- Never use `console.log`; use `logger`.', "console.log('sending', id);"],
      ),
    );

    await timeline.receive({ fix });
    assert.match(folder.read('CLAUDE.md'), /packages\/jobs[^]*`console\.log`/);
    assert.doesNotMatch(folder.read(JOBS), /console\.log/);
    await eventually(() => assert.match(timeline.html!, /This rule has since been moved or removed/));
    assert.ok(isPageInView());
    const fixed = folder.read('CLAUDE.md');
    await timeline.receive({ fix });
    assert.equal(folder.read('CLAUDE.md'), fixed);
  });

  it('open no file that the conversation does not name', async () => {
    const folder = await folderWithConversation();
    const outside = new Folder({ 'notes.md': '' });
    await openDroppedBreak();
    for (const file of [outside.uri('notes.md'), folder.uri('docs/testing.md')])
      await parts().timeline.receive({ open: `file:${resolve(file.fsPath)}` });
    await eventually(() =>
      assert.deepEqual(
        visibleFiles().map(({ document }) => document.uri.fsPath),
        [folder.uri('docs/testing.md').fsPath],
      ),
    );
  });

  it('can be stopped while they are read, and read again', async () => {
    await folderWithConversation(40);
    const { conversations } = parts();
    const reading = conversations.refresh();
    conversations.stop();
    await reading;
    assert.equal(conversations.state, 'stopped');
    await run('rulescope.refreshConversations');
    assert.match(listed()[0].description!, /^120 breaks/);
    assert.equal(listed()[0].children[0].label, '40× Never import `axios`; use `fetch`.');
  });
});
