import {
  Disposable,
  languages,
  Range,
  window,
  workspace,
  Uri,
  WorkspaceEdit,
  type TextDocument,
} from 'vscode';
import type { DocumentSelector } from 'vscode-languageclient';
import { AGENT_FILES, AGENT_FOLDERS } from './agent-files';

const FOLDERS = ['.rulescope', '.agents', ...AGENT_FOLDERS];

/** Names that are worth starting the server for. Which of them an agent loads is the server's business. */
const INSTRUCTION_GLOBS = [...AGENT_FILES, ...FOLDERS.map((folder) => `**/${folder}/**`)];
const ANY_INSTRUCTION_FILE = `{${INSTRUCTION_GLOBS.join(',')}}`;

/**
 * By path, because VS Code gives some of these files a language of its own. An import can have any
 * name, so all prose is included.
 */
export const DOCUMENT_SELECTOR: DocumentSelector = [
  { scheme: 'file', pattern: '**/*.{[Mm][Dd],[Mm][Dd][CcXx],markdown,txt,rst}' },
  ...AGENT_FILES.map((pattern) => ({ scheme: 'file', pattern })),
  ...FOLDERS.map((folder) => ({ scheme: 'file', pattern: `**/${folder}/**/*.{json,jsonl,toml}` })),
  { scheme: 'file', language: 'markdown' },
  { scheme: 'file', language: 'plaintext' },
];

export function hasInstructionName(document: TextDocument): boolean {
  return languages.match({ scheme: 'file', pattern: ANY_INSTRUCTION_FILE }, document) > 0;
}

/** Calls `found` once, when the workspace has an instruction file, gains one, or one is opened. */
export function whenInstructionFileExists(found: () => void): Disposable {
  let waiting = true;
  const finish = (): void => {
    if (!waiting) return;
    listeners.dispose();
    found();
  };
  const search = async (): Promise<void> => {
    const files = await workspace.findFiles(ANY_INSTRUCTION_FILE, '**/{node_modules,.git}/**', 1);
    if (files.length > 0) finish();
  };
  const watcher = workspace.createFileSystemWatcher(ANY_INSTRUCTION_FILE, false, true, true);
  const listeners = Disposable.from(
    { dispose: () => (waiting = false) },
    watcher,
    watcher.onDidCreate((uri) => uri.path.includes('/node_modules/') || finish()),
    workspace.onDidOpenTextDocument((document) => hasInstructionName(document) && finish()),
    workspace.onDidChangeWorkspaceFolders(search),
  );
  if (workspace.textDocuments.some(hasInstructionName)) finish();
  else void search();
  return listeners;
}

/** AGENTS.md is the name that most agents read. An existing file is only opened. */
export async function createAgentsFile(root: Uri): Promise<void> {
  const uri = Uri.joinPath(root, 'AGENTS.md');
  const edit = new WorkspaceEdit();
  edit.createFile(uri, {
    ignoreIfExists: true,
    contents: Buffer.from('# Instructions for coding agents\n\n'),
  });
  await workspace.applyEdit(edit);
  const document = await workspace.openTextDocument(uri);
  const end = document.positionAt(document.getText().length);
  await window.showTextDocument(document, { selection: new Range(end, end) });
}
