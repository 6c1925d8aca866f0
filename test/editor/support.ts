import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { Parts } from '../../client/src/extension';
import type { Row } from '../../client/src/tree/row';
import { writeFiles } from '../../scripts/demo/example.mjs';

/** Generous, because a passing test never waits this long. */
const PATIENCE = 60_000;

export const run = vscode.commands.executeCommand;
export const extension = vscode.extensions.getExtension<Parts>('rulescope.rulescope')!;
export const parts = () => extension.exports;

/** Repeats a check until it stops throwing. */
export async function eventually<T>(check: () => T | Thenable<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

export class Folder {
  readonly path = mkdtempSync(join(dirname(vscode.workspace.workspaceFolders![0].uri.fsPath), 'folder-'));

  constructor(files: Record<string, string>) {
    this.write(files);
  }

  uri(path = '') {
    return vscode.Uri.file(join(this.path, path));
  }

  write(files: Record<string, string>) {
    writeFiles(this.path, files);
  }

  read(path: string) {
    return readFileSync(join(this.path, path), 'utf8');
  }

  open(path: string) {
    return vscode.window.showTextDocument(this.uri(path), {
      viewColumn: vscode.ViewColumn.One,
      preview: false,
    });
  }

  /** VS Code starts to watch a folder some time after it is added. */
  async watched() {
    const watcher = vscode.workspace.createFileSystemWatcher('**/*.probe');
    let seen = false;
    watcher.onDidCreate(({ fsPath }) => (seen ||= dirname(fsPath) === this.uri().fsPath));
    let attempt = 0;
    await eventually(() => {
      if (!seen) this.write({ [`${attempt++}.probe`]: '' });
      assert.ok(seen, 'the folder is not watched');
    }).finally(() => watcher.dispose());
  }

  findings(path: string, code: string) {
    return vscode.languages.getDiagnostics(this.uri(path)).filter((finding) => codeOf(finding) === code);
  }

  /** Waits until the file has this many findings with the code. */
  expectFindings(path: string, code: string, amount: number) {
    return eventually(() => {
      const findings = this.findings(path, code);
      assert.equal(findings.length, amount, `${path} has ${findings.length} of ${code}, not ${amount}`);
      return findings;
    });
  }
}

const codeOf = ({ code }: vscode.Diagnostic) => (typeof code === 'object' ? code.value : code);

async function changeFolders(start: number, removed: number, ...added: { uri: vscode.Uri }[]) {
  let listener: vscode.Disposable;
  const changed = new Promise(
    (resolve) => (listener = vscode.workspace.onDidChangeWorkspaceFolders(resolve)),
  );
  await eventually(() => assert.ok(vscode.workspace.updateWorkspaceFolders(start, removed, ...added)));
  await changed;
  listener!.dispose();
}

/** Writes the files to a new folder and adds it, or one inside it, to the workspace, until the test ends. */
export async function addFolder(files: Record<string, string>, opened = '') {
  const folder = new Folder(files);
  await changeFolders(vscode.workspace.workspaceFolders!.length, 0, { uri: folder.uri(opened) });
  return folder;
}

export async function cleanUp() {
  await run('workbench.action.closeQuickOpen');
  await Promise.all(
    vscode.workspace.textDocuments
      .filter(({ isDirty, isUntitled }) => isDirty && !isUntitled)
      .map((document) => document.save()),
  );
  await run('workbench.action.closeAllEditors');
  await run('notifications.clearAll');
  const added = vscode.workspace.workspaceFolders!.length - 1;
  if (added > 0) await changeFolders(1, added);
}

/** An unsaved edit. */
export async function replace(document: vscode.TextDocument, old: string, text: string) {
  const start = document.getText().indexOf(old);
  assert.ok(start >= 0, `no ${old} to replace`);
  const edit = new vscode.WorkspaceEdit();
  edit.replace(
    document.uri,
    new vscode.Range(document.positionAt(start), document.positionAt(start + old.length)),
    text,
  );
  assert.ok(await vscode.workspace.applyEdit(edit));
}

function findAction(uri: vscode.Uri, range: vscode.Range, title: RegExp) {
  return eventually(async () => {
    const actions = await run<vscode.CodeAction[]>(
      'vscode.executeCodeActionProvider',
      uri,
      range,
      undefined,
      20,
    );
    const action = actions.find((candidate) => title.test(candidate.title));
    assert.ok(action, `no ${title} among: ${actions.map((candidate) => candidate.title).join('; ')}`);
    return action;
  });
}

export async function applyAction(uri: vscode.Uri, range: vscode.Range, title: RegExp) {
  const { edit, command } = await findAction(uri, range, title);
  if (edit) assert.ok(await vscode.workspace.applyEdit(edit));
  if (command) await run(command.command, ...command.arguments!);
}

/** Presses Enter in the quick pick or input box that a running command opens. */
export async function choose(command: Thenable<unknown>) {
  let done = false;
  const finished = Promise.resolve(command).finally(() => (done = true));
  await eventually(async () => {
    await Promise.race([finished, sleep(400)]);
    if (!done) await run('workbench.action.acceptSelectedQuickOpenItem');
    assert.ok(done, 'the command is still waiting');
  });
}

export const numberedRules = (amount: number) =>
  Array.from({ length: amount }, (_, index) => `- Service ${index} listens on port ${3000 + index}.\n`).join(
    '',
  );

/** The row at the end of a path of labels. */
export function row(...labels: string[]): Row {
  let found: Row | undefined;
  for (const label of labels) {
    const rows = parts().tree.getChildren(found);
    found = rows.find((candidate) => candidate.label === label);
    assert.ok(found, `no row "${label}" among: ${rows.map((candidate) => candidate.label).join('; ')}`);
  }
  return found!;
}

export const labelsUnder = (...labels: string[]) => row(...labels).children.map(({ label }) => label);

/** Waits until the tree shows this file of this folder. */
export function treeShows(folder: Folder, path: string) {
  return eventually(() => {
    const { view } = parts().model;
    assert.deepEqual(
      [view && vscode.Uri.parse(view.rootUri).fsPath, view?.file],
      [folder.uri().fsPath, path],
    );
  });
}
