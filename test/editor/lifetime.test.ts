import assert from 'node:assert/strict';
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

  it('restarts the server when asked to', async () => {
    await parts().server.start();
    const before = parts().server.processId;
    await run('rulescope.restartServer');
    assert.ok(parts().server.running);
    assert.notEqual(parts().server.processId, before);
  });
});
