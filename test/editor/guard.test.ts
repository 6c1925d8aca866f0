import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import * as vscode from 'vscode';
import {
  addFolder,
  applyAction,
  choose,
  eventually,
  parts,
  row,
  run,
  treeShows,
  type Folder,
} from './support';

const PROHIBITION = 'Never run `git push --force`.';
const SCRIPT = '.rulescope/guard.cjs';

async function guardedFolder() {
  const folder = await addFolder({
    'CLAUDE.md': `- ${PROHIBITION}\n`,
    '.claude/settings.json': '{ "model": "opus" }\n',
  });
  await folder.open('CLAUDE.md');
  await treeShows(folder, 'CLAUDE.md');
  assert.ok(!existsSync(folder.uri(SCRIPT).fsPath));
  await choose(run('rulescope.installGuard', folder.uri()));
  await folder.watched();
  return folder;
}

/** Calls the installed script as Claude Code does. */
function callHook(folder: Folder, payload: object) {
  execFileSync(process.execPath, [folder.uri(SCRIPT).fsPath, 'claude'], {
    input: JSON.stringify({ session_id: 'one', cwd: folder.path, ...payload }),
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
}

function admitMistake(folder: Folder, command: string) {
  const content = [{ type: 'tool_use', id: command, name: 'Bash', input: { command } }];
  folder.write({ 'transcript.jsonl': `${JSON.stringify({ type: 'assistant', message: { content } })}\n` });
  callHook(folder, {
    hook_event_name: 'Stop',
    transcript_path: folder.uri('transcript.jsonl').fsPath,
    last_assistant_message: `I should not have run ${command}.`,
  });
}

function expectDrafts(amount: number) {
  return eventually(() => {
    const drafts = parts().drafts.getChildren();
    assert.equal(drafts.length, amount);
    return drafts;
  });
}

describe('the guard', () => {
  it('installs without optional hooks, shields an enforced rule, and uninstalls', async () => {
    const folder = await guardedFolder();
    const settings = JSON.parse(folder.read('.claude/settings.json'));
    assert.deepEqual([settings.model, Object.keys(settings.hooks)], ['opus', ['PreToolUse']]);

    const icon = () => row('Before compaction', 'CLAUDE.md', PROHIBITION).icon;
    assert.notEqual(icon(), 'shield');
    await applyAction(folder.uri('CLAUDE.md'), new vscode.Range(0, 4, 0, 4), /deny line/i);
    await eventually(() => assert.equal(icon(), 'shield'));
    assert.match(folder.read('.rulescope/deny.jsonl'), /git push/);

    await run('rulescope.uninstallGuard', folder.uri());
    assert.deepEqual(JSON.parse(folder.read('.claude/settings.json')), { model: 'opus' });
    await eventually(() => assert.notEqual(icon(), 'shield'));
  });

  it('keeps drafts until they are accepted or discarded', async () => {
    const folder = await guardedFolder();
    for (const command of ['git reset --hard', 'npm publish', 'terraform destroy'])
      admitMistake(folder, command);
    const drafts = await expectDrafts(3);
    const about = (word: string) => drafts.find(({ line }) => line.includes(word));
    await run('rulescope.acceptDraft', about('reset'));
    await run('rulescope.discardDraft', about('publish'));
    await choose(run('rulescope.editDraft', about('destroy')));
    await expectDrafts(0);
    const lines = folder.read('.rulescope/deny.jsonl').trim().split('\n');
    assert.deepEqual(
      lines.map((line) => JSON.parse(line).command),
      ['git reset', 'terraform destroy'],
    );
  });

  it('takes a double click on a draft for one', async () => {
    const folder = await guardedFolder();
    for (const command of ['git reset --hard', 'npm publish']) admitMistake(folder, command);
    const [first, second] = await expectDrafts(2);
    const click = run('rulescope.acceptDraft', first);
    await run('rulescope.acceptDraft', first);
    assert.equal(parts().drafts.getChildren().length, 2);
    await click;
    assert.deepEqual(await expectDrafts(1), [second]);
    assert.equal(folder.read('.rulescope/deny.jsonl').trim().split('\n').length, 1);
  });

  it('marks what the agent was seen to load', async () => {
    const folder = await guardedFolder();
    callHook(folder, {
      hook_event_name: 'InstructionsLoaded',
      file_path: folder.uri('CLAUDE.md').fsPath,
      memory_type: 'Project',
      load_reason: 'session_start',
    });
    await eventually(() =>
      assert.equal(row('Before compaction', 'CLAUDE.md').description, 'seen · at launch'),
    );
  });
});
