import {
  CancellationTokenSource,
  CodeAction,
  commands,
  Uri,
  window,
  workspace,
  type Disposable,
} from 'vscode';
import { TextDocumentEdit, type Middleware } from 'vscode-languageclient';
import { sameFile } from './subject';

// An agent reads the disk. Left alone, a fix that writes to another file would change only a hidden
// buffer, and a file that it creates would stay empty.
const SAVE_FILES = 'rulescope.saveAfterFix';

/** A file with unsaved work of the user's is theirs to save. */
function withoutUnsavedWork(uris: Uri[]): Uri[] {
  const dirty = workspace.textDocuments.filter((document) => document.isDirty);
  return uris.filter((uri) => !dirty.some((document) => sameFile(document.uri, uri)));
}

async function save(uris: Uri[]): Promise<void> {
  // A renamed file is no longer open under this name, and a declined preview leaves nothing to save.
  const edited = workspace.textDocuments.filter(
    (document) => document.isDirty && uris.some((uri) => sameFile(uri, document.uri)),
  );
  await Promise.all(edited.map((document) => document.save()));
}

export function registerSaveCommand(): Disposable {
  return commands.registerCommand(SAVE_FILES, save);
}

export const saveAfterFix: Middleware = {
  async provideCodeActions(document, range, context, token, next) {
    const actions = await next(document, range, context, token);
    for (const action of actions ?? []) {
      if (!(action instanceof CodeAction) || !action.edit || action.command) continue;
      const edited = action.edit.entries().map(([uri]) => uri);
      const others = withoutUnsavedWork(edited.filter((uri) => !sameFile(uri, document.uri)));
      if (others.length > 0) action.command = { command: SAVE_FILES, title: 'Save', arguments: [others] };
    }
    return actions;
  },
  workspace: {
    async handleApplyEdit(params, next) {
      const edited = (params.edit.documentChanges ?? []).filter(TextDocumentEdit.is);
      const shown = window.activeTextEditor?.document.uri;
      const others = withoutUnsavedWork(
        edited.map(({ textDocument }) => Uri.parse(textDocument.uri)).filter((uri) => !sameFile(uri, shown)),
      );
      const result = await next(params, new CancellationTokenSource().token);
      await save(others);
      return result;
    },
  },
};
