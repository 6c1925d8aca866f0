import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { addFolder, cleanUp, eventually, extension, parts, run } from './support';

before(() => extension.activate());
afterEach(cleanUp);

describe('the extension', () => {
  it('registers every command that it contributes', async () => {
    const registered = await (await import('vscode')).commands.getCommands();
    for (const { command } of extension.packageJSON.contributes.commands)
      assert.ok(registered.includes(command), command);
  });

  it('starts no server in a workspace without instruction files', async () => {
    const folder = await addFolder({ 'README.md': '# Shop\n', 'src/a.ts': '' });
    await folder.open('README.md');
    await sleep(1500);
    assert.equal(parts().server.wanted, false);
    let attempt = 0;
    await eventually(() => {
      // A new folder's watcher starts some time after the folder is added.
      folder.write({ [`package-${attempt++}/AGENTS.md`]: '' });
      assert.ok(parts().server.wanted);
    });
    await run('notifications.clearAll');
  });
});
