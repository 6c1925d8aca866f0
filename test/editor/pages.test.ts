import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { addFolder, eventually, Folder, labelsUnder, parts, replace, row, run, treeShows } from './support';

const HIDDEN_RULE = {
  'CLAUDE.md': '- Use tabs.\n',
  'api/CLAUDE.md': '- Store prices as whole cents.\n',
  'api/AGENTS.md': '- Wrap each price in `<b>`.\n',
  'api/user.ts': '',
};

/** Does what a click on the page's first button does. */
function pressFirstFix(page = parts().why.html!) {
  const [, command, args] = /class="fix" href="command:([^?]+)\?([^"]+)"/.exec(page)!;
  return run(command, ...JSON.parse(decodeURIComponent(args)));
}

async function askAboutHiddenRule() {
  const folder = await addFolder(HIDDEN_RULE);
  await folder.open('api/user.ts');
  await treeShows(folder, 'api/user.ts');
  await run('rulescope.why', row('Not loaded', 'api/AGENTS.md').children[0]);
  return folder;
}

describe('"Why is this rule ignored?"', () => {
  it('names the cause for a row of the tree, and ends in the fix', async () => {
    await askAboutHiddenRule();
    assert.match(parts().why.html!, /Claude Code, working on api\/user\.ts[^]*<ol><li class="cause">/);
    assert.match(parts().why.html!, /and CLAUDE\.md exists at the root/);
    assert.doesNotMatch(parts().why.html!, /<b>/);
    await pressFirstFix();
    await eventually(() => assert.ok(labelsUnder('Before compaction').includes('api/AGENTS.md')));
  });

  it('makes no fix once the rule has changed', async () => {
    const folder = await askAboutHiddenRule();
    const page = parts().why.html;
    await replace((await folder.open('api/AGENTS.md')).document, 'Wrap each price in `<b>`', 'Log the total');
    await pressFirstFix(page);
    const bridge = await vscode.workspace.openTextDocument(folder.uri('api/CLAUDE.md'));
    assert.equal(bridge.getText(), HIDDEN_RULE['api/CLAUDE.md']);
  });

  it('tells apart two rules on a line, from the cursor and from the tree', async () => {
    const folder = await addFolder({ 'CLAUDE.md': 'Avoid enums. **Never** log `card_number`.\n' });
    const editor = await folder.open('CLAUDE.md');
    await treeShows(folder, 'CLAUDE.md');
    editor.selection = new vscode.Selection(0, 20, 0, 20);
    const quote = () => /<blockquote>(.*)<\/blockquote>/.exec(parts().why.html!)![1];
    await run('rulescope.why');
    assert.equal(quote(), 'Never log <code>card_number</code>.');
    const [first, second] = row('Before compaction', 'CLAUDE.md').children;
    await run('rulescope.why', first);
    assert.equal(quote(), 'Avoid enums.');
    await run('rulescope.why', second);
    assert.equal(quote(), 'Never log <code>card_number</code>.');
  });

  it('follows its rule through edits', async () => {
    const folder = await addFolder({ 'CLAUDE.md': '- Indent with tabs.\n' });
    const { document } = await folder.open('CLAUDE.md');
    await treeShows(folder, 'CLAUDE.md');
    await run('rulescope.why');
    const pageShows = (text: RegExp) => eventually(() => assert.match(parts().why.html!, text));
    await replace(document, '- Indent', '- Indent with spaces.\n- Indent');
    await pageShows(/<blockquote>Indent with tabs[^]*CLAUDE\.md:2[^]*Conflicts with/);
    await replace(document, 'with tabs', 'with one tab');
    await pageShows(/<blockquote>Indent with one tab/);
    await replace(document, '- Indent with one tab.\n', '');
    await pageShows(/no longer in CLAUDE\.md/);
  });

  it('shows no notification for a quick answer, and one with Cancel for a slow one', async () => {
    const folder = await addFolder(HIDDEN_RULE);
    await folder.open('CLAUDE.md');
    await treeShows(folder, 'CLAUDE.md');
    const { server, why, model } = parts();
    const [request, refresh, withProgress] = [server.request, model.refresh, vscode.window.withProgress];
    const cancelButton = new vscode.CancellationTokenSource();
    const titles: string[] = [];
    let sent: vscode.CancellationToken | undefined;
    vscode.window.withProgress = ({ title, cancellable }, task) => {
      if (cancellable) titles.push(title);
      return task({ report() {} }, cancelButton.token);
    };
    try {
      // Nothing here waits for the server, so that a busy machine cannot make the answer slow.
      model.refresh = async () => model.view;
      server.request = async (method, ...rest) =>
        method === 'rulescope/why' ? null : request.call(server, method, ...rest);
      await run('rulescope.why');
      await sleep(1000);
      assert.deepEqual(titles, []);

      server.request = (method, params, token) => {
        if (method !== 'rulescope/why') return request.call(server, method, params, token);
        sent = token;
        return new Promise(() => {});
      };
      const asked = run('rulescope.why');
      await eventually(() => assert.deepEqual(titles, ['Checking why this rule is ignored']));
      cancelButton.cancel();
      await asked;
      assert.deepEqual([sent?.isCancellationRequested, why.html], [true, undefined]);
    } finally {
      [server.request, model.refresh, vscode.window.withProgress] = [request, refresh, withProgress];
    }
  });

  it('answers for the rule at the cursor', async () => {
    const folder = await addFolder(HIDDEN_RULE);
    await folder.open('CLAUDE.md');
    await treeShows(folder, 'CLAUDE.md');
    await run('rulescope.why');
    assert.match(parts().why.html!, /<blockquote>Use tabs\.[^]*<li class="unseen">/);
    assert.doesNotMatch(parts().why.html!, /<li class="cause">/);
  });
});

describe('the map', () => {
  it('follows the active file, under a strict policy', async () => {
    const folder = await addFolder({ ...HIDDEN_RULE, 'web/site.css': '' });
    await folder.open('api/user.ts');
    await treeShows(folder, 'api/user.ts');
    await run('rulescope.showMap');
    assert.match(parts().map.html!, /default-src 'none'[^]*api\/user\.ts/);
    await folder.open('web/site.css');
    await eventually(() => assert.match(parts().map.html!, /web\/site\.css/));
  });

  it('opens a source, and nothing outside the workspace', async () => {
    const folder = await addFolder(HIDDEN_RULE);
    const outside = new Folder({ 'notes.md': '' });
    await folder.open('api/user.ts');
    await treeShows(folder, 'api/user.ts');
    await run('rulescope.showMap');
    const climbing = `${folder.uri()}/../${outside.uri('notes.md').path.split('/').slice(-2).join('/')}`;
    for (const open of [outside.uri('notes.md').toString(), climbing, folder.uri('CLAUDE.md').toString()]) {
      await parts().map.receive({ open });
    }
    const opened = vscode.workspace.textDocuments.map(({ uri }) => uri.fsPath);
    assert.ok(opened.includes(folder.uri('CLAUDE.md').fsPath));
    assert.ok(!opened.some((path) => path.endsWith('notes.md')));
  });
});
