import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { addFolder, eventually, extension, parts, replace, run } from './support';

describe('the extension', () => {
  it('registers every command that it contributes', async () => {
    const registered = await vscode.commands.getCommands();
    const missing = extension.packageJSON.contributes.commands.filter(
      ({ command }) => !registered.includes(command),
    );
    assert.deepEqual(missing, []);
  });

  it('starts no server until an instruction file appears', async () => {
    const folder = await addFolder({ 'README.md': '# Shop\n', 'src/a.ts': '' });
    await folder.open('README.md');
    await sleep(1500);
    assert.equal(parts().server.processId, undefined);
    await folder.watched();
    folder.write({ 'src/AGENTS.md': '' });
    await eventually(() => assert.ok(parts().server.running));
  });

  it('replaces a killed server, which gets the unsaved edits', async () => {
    const folder = await addFolder({ 'CLAUDE.md': '- Use tabs.\n' });
    const { document } = await folder.open('CLAUDE.md');
    await replace(document, 'Use tabs.', 'Indent with two spaces.');
    await eventually(() => assert.ok(parts().server.running));
    const killed = parts().server.processId!;
    process.kill(killed, 'SIGKILL');
    await eventually(async () => {
      assert.ok(parts().server.running);
      assert.notEqual(parts().server.processId, killed);
      assert.equal((await parts().model.refresh())?.sources[0]?.rules[0]?.text, 'Indent with two spaces.');
    });
  });

  it("follows the root's files on disk while only one package is open", async () => {
    const files = {
      '.git/HEAD': '',
      'CLAUDE.md': '',
      'api/CLAUDE.md': '- Indent with tabs.\n- Write clean code.\n',
    };
    const folder = await addFolder(files, 'api');
    await folder.open('api/CLAUDE.md');
    await folder.expectFindings('api/CLAUDE.md', 'vague-rule', 1);
    // Written until it is seen, since VS Code starts to watch some time after it is asked to.
    await eventually(async () => {
      folder.write({ 'CLAUDE.md': '- Indent with spaces.\n' });
      await sleep(1000);
      assert.equal(folder.findings('api/CLAUDE.md', 'contradiction').length, 1);
    });
    rmSync(folder.uri('CLAUDE.md').fsPath);
    await folder.expectFindings('api/CLAUDE.md', 'contradiction', 0);
    await eventually(async () => {
      const view = await parts().model.refresh();
      assert.deepEqual(
        view?.sources.map(({ path }) => path),
        ['api/CLAUDE.md'],
      );
    });
  });

  it('restarts the server when asked to', async () => {
    await parts().server.start();
    const before = parts().server.processId;
    await run('rulescope.restartServer');
    assert.ok(parts().server.running);
    assert.notEqual(parts().server.processId, before);
  });
});
