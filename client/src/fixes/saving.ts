/** An agent reads the disk, so the files of one fix are saved together, and again when it is undone or redone. */
import { Disposable, TextDocumentChangeReason, workspace, type TextDocument } from 'vscode';

export interface ChangedFile {
  document: TextDocument;
  /** Undefined for a file that the fix made, which VS Code deletes on undo. */
  before: string | undefined;
  after: string;
}

type Side = 'before' | 'after';

const REMEMBERED_FIXES = 50;
/** The files of one undo arrive one by one. */
const SETTLE_MS = 50;

const growth = ({ before = '', after }: ChangedFile, side: Side): number =>
  (side === 'after' ? 1 : -1) * (after.length - before.length);

/** A file that was deleted and made again, as by undo and redo, is a new document. */
const current = ({ document }: ChangedFile): TextDocument | undefined =>
  workspace.textDocuments.find(({ uri }) => uri.toString() === document.uri.toString());

/** A document that VS Code holds read-only takes edits and never turns dirty, so a clean one is compared with the disk. */
async function isSaved(document: TextDocument): Promise<boolean> {
  if (document.isDirty) return (await document.save()) || !document.isDirty;
  const withoutBreaks = (text: string): string => text.replace(/[\r\n]/g, '');
  return workspace.fs.readFile(document.uri).then(
    (bytes) => withoutBreaks(new TextDecoder().decode(bytes)) === withoutBreaks(document.getText()),
    () => false,
  );
}

/** Saves the files that gain text first, so that moved text is always in one of them. Returns the first that fails. */
export async function saveAll(files: readonly ChangedFile[], side: Side): Promise<ChangedFile | undefined> {
  const fails = async (file: ChangedFile): Promise<boolean> => {
    const document = current(file);
    return !!document && !(await isSaved(document));
  };
  for (const gains of [true, false]) {
    const batch = files.filter((file) => growth(file, side) > 0 === gains);
    const failed = batch[(await Promise.all(batch.map(fails))).indexOf(true)];
    if (failed) return failed;
  }
  return undefined;
}

export class UndoWatcher implements Disposable {
  private readonly fixes: ChangedFile[][] = [];
  private timer: NodeJS.Timeout | undefined;
  private readonly due = new Map<ChangedFile[], Side>();
  private readonly listener = workspace.onDidChangeTextDocument(({ document, reason }) => {
    if (reason === undefined) return;
    const side = reason === TextDocumentChangeReason.Undo ? 'before' : 'after';
    const reaches = (file: ChangedFile): boolean =>
      current(file) === document && file[side] === document.getText();
    const fix = this.fixes.findLast((files) => files.some(reaches));
    if (!fix) return;
    this.due.set(fix, side);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.settle(), SETTLE_MS);
  });

  watch(files: ChangedFile[]): void {
    if (this.fixes.push(files) > REMEMBERED_FIXES) this.fixes.shift();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.listener.dispose();
  }

  /** Where the user took back one file only, it is saved only if that cannot lose text. */
  private async settle(): Promise<void> {
    const due = [...this.due];
    this.due.clear();
    for (const [fix, side] of due) {
      const files = fix.filter((file) => file[side] !== undefined);
      const arrived = files.filter((file) => current(file)?.getText() === file[side]);
      await saveAll(
        arrived.length === files.length ? arrived : arrived.filter((file) => growth(file, side) > 0),
        side,
      );
    }
  }
}
