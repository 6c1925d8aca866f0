import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { renameSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { type Folder, addFolder, eventually, replace, run } from './support';

const STALE = 'stale-reference';

function commit({ path }: Folder) {
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args], { cwd: path });
  git('init', '-q');
  git('add', '-A');
  git('commit', '-qm', 'Change');
}

async function rename(folder: Folder, from: string, to: string) {
  const edit = new vscode.WorkspaceEdit();
  edit.renameFile(folder.uri(from), folder.uri(to));
  assert.ok(await vscode.workspace.applyEdit(edit));
}

describe('facts', () => {
  it('follow a file that moves and a manifest that changes, in a skill too', async () => {
    const skill = '.claude/skills/ship/SKILL.md';
    const folder = await addFolder({
      'CLAUDE.md': '- Prices are in `src/prices.ts`.\n',
      [skill]: '---\ndescription: Ships\n---\n\nRun `npm run bundle`.\n',
      'package.json': '{ "scripts": { "bundle": "tsc" } }',
      'src/prices.ts': '',
    });
    await folder.watched();
    renameSync(folder.uri('src/prices.ts').fsPath, folder.uri('src/money.ts').fsPath);
    const [finding] = await folder.expectFindings('CLAUDE.md', STALE, 1);
    assert.equal(finding.severity, vscode.DiagnosticSeverity.Warning);
    renameSync(folder.uri('src/money.ts').fsPath, folder.uri('src/prices.ts').fsPath);
    await folder.expectFindings('CLAUDE.md', STALE, 0);

    folder.write({ 'package.json': '{ "scripts": { "pack": "tsc" } }' });
    await folder.expectFindings(skill, STALE, 1);
    await replace((await folder.open(skill)).document, 'bundle', 'pack');
    await folder.expectFindings(skill, STALE, 0);
  });

  it('follow the code, and keep what history proves in view while typing', async () => {
    const folder = await addFolder({
      'CLAUDE.md': '- Round with `roundToCents()`.\n',
      'src/prices.ts': 'export function roundToCents() {}\n',
    });
    commit(folder);
    await folder.watched();
    folder.write({ 'src/prices.ts': 'export function other() {}\n' });
    commit(folder);
    await folder.expectFindings('CLAUDE.md', STALE, 1);

    const { document } = await folder.open('CLAUDE.md');
    const counts: number[] = [];
    const listener = vscode.languages.onDidChangeDiagnostics(() =>
      counts.push(folder.findings('CLAUDE.md', STALE).length),
    );
    for (const word of ['cents', 'tax', 'every']) {
      await replace(document, 'Round ', `Round ${word} `);
      await eventually(() => {
        const [finding] = folder.findings('CLAUDE.md', STALE);
        assert.match(document.getText(finding.range), /^roundToCents/);
      });
      // Long enough for the scan that follows an edit.
      await sleep(1000);
    }
    listener.dispose();
    assert.deepEqual([...new Set(counts)], [1]);

    folder.write({ 'src/money.ts': 'export function roundToCents() {}\n' });
    await folder.expectFindings('CLAUDE.md', STALE, 0);
    rmSync(folder.uri('src/money.ts').fsPath);
    await folder.expectFindings('CLAUDE.md', STALE, 1);
  });

  it('follow a folder that is renamed in the editor, once the user agrees', async () => {
    const before = '@src/billing/notes.md\n\n- Prices are in `src/billing/prices.ts`.\n';
    const folder = await addFolder({
      'CLAUDE.md': before,
      'src/billing/prices.ts': '',
      'src/billing/notes.md': '- Write clean code.\n',
    });
    await folder.expectFindings('src/billing/notes.md', 'vague-rule', 1);
    await rename(folder, 'src/billing', 'src/money');
    await folder.expectFindings('CLAUDE.md', STALE, 1);
    assert.equal((await vscode.workspace.openTextDocument(folder.uri('CLAUDE.md'))).getText(), before);
    await eventually(async () => {
      await run('notification.acceptPrimaryAction');
      assert.equal(folder.read('CLAUDE.md'), before.replaceAll('billing', 'money'));
    });
    await folder.expectFindings('CLAUDE.md', STALE, 0);
  });
});
