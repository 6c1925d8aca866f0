import {
  Range,
  Uri,
  TextEditorRevealType,
  window,
  workspace,
  WorkspaceEdit,
  type Disposable,
  type TextDocument,
} from 'vscode';
import * as lsp from 'vscode-languageclient';
import { freeGroups, sameFile } from '../subject';
import { withoutLinks } from '../text';
import { type ChangedFile, saveAll, UndoWatcher } from './saving';

/** Applies a fix as one change, however many files it has: shown in each, saved in all or none, undone together. */
export class FixApplier implements Disposable {
  private readonly undoWatcher = new UndoWatcher();

  constructor(private readonly convert: (edit: lsp.WorkspaceEdit) => Promise<WorkspaceEdit>) {}

  async apply(edit: lsp.WorkspaceEdit, mostShown = Infinity): Promise<boolean> {
    const changes = edit.documentChanges ?? [];
    const edited = changes.filter(lsp.TextDocumentEdit.is).map(({ textDocument }) => textDocument);
    const created = changes.filter(lsp.CreateFile.is).map(({ uri }) => uri);
    const renamed = new Map(changes.filter(lsp.RenameFile.is).map(({ oldUri, newUri }) => [oldUri, newUri]));

    const before = new Map<string, string>();
    for (const { uri, version } of edited.filter(({ uri }) => !created.includes(uri))) {
      const document = await workspace.openTextDocument(Uri.parse(uri));
      if (version !== null && version !== document.version)
        return refuse(`${nameOf(document)} has changed since the fix was offered`);
      before.set(uri, document.getText());
    }
    const origin = window.activeTextEditor?.document.uri;
    if (!(await workspace.applyEdit(await this.convert(edit)))) return refuse('VS Code did not apply it');
    // An edit to the file in view alone is like typing, and is the user's to save.
    if (renamed.size === 0 && edited.every(({ uri }) => sameFile(Uri.parse(uri), origin))) return true;

    const files = await Promise.all(
      edited.map(async ({ uri }): Promise<ChangedFile> => {
        const document = await workspace.openTextDocument(Uri.parse(renamed.get(uri) ?? uri));
        return { document, before: before.get(uri), after: document.getText() };
      }),
    );
    const failed = await saveAll(files, 'after');
    if (failed) {
      await takeBack(files, renamed);
      return refuse(`${nameOf(failed.document)} could not be saved`);
    }
    this.undoWatcher.watch(files);
    for (const uri of renamed.values()) await workspace.save(Uri.parse(uri));
    await show(
      files.slice(0, mostShown),
      origin && Uri.parse(renamed.get(origin.toString()) ?? origin.toString()),
    );
    return true;
  }

  dispose(): void {
    this.undoWatcher.dispose();
  }
}

const nameOf = ({ uri }: TextDocument): string => workspace.asRelativePath(uri, false);

function refuse(cause: string): false {
  void window.showErrorMessage(withoutLinks(`The fix was not made, because ${cause}.`));
  return false;
}

async function takeBack(files: readonly ChangedFile[], renamed: ReadonlyMap<string, string>): Promise<void> {
  const edit = new WorkspaceEdit();
  for (const { document, before } of files) {
    if (before === undefined) edit.deleteFile(document.uri);
    else edit.replace(document.uri, new Range(0, 0, document.lineCount, 0), before);
  }
  for (const [from, to] of renamed) edit.renameFile(Uri.parse(to), Uri.parse(from));
  await workspace.applyEdit(edit);
  await saveAll(
    files.filter(({ before }) => before !== undefined),
    'before',
  );
}

function firstChangeIn({ document, before = '', after }: ChangedFile): Range {
  let offset = 0;
  while (offset < before.length && before[offset] === after[offset]) offset++;
  return new Range(document.positionAt(offset), document.positionAt(offset));
}

/** The other files open beside the one in view. The focus ends in a changed file, which is where Undo acts. */
async function show(files: readonly ChangedFile[], origin: Uri | undefined): Promise<void> {
  const others = files.filter(({ document }) => !sameFile(document.uri, origin));
  const isOriginChanged = others.length < files.length;
  const beside = freeGroups()[0]?.viewColumn ?? window.tabGroups.all.length + 1;
  // In reverse, so that the first file, which got the moved text, ends on top.
  for (const file of others.toReversed()) {
    const { document } = file;
    const viewColumn =
      window.visibleTextEditors.find((editor) => editor.document === document)?.viewColumn ?? beside;
    const editor = await window.showTextDocument(document, {
      viewColumn,
      preview: false,
      preserveFocus: isOriginChanged,
    });
    editor.revealRange(firstChangeIn(file), TextEditorRevealType.InCenterIfOutsideViewport);
  }
}
