import * as lsp from 'vscode-languageserver';
import type { Analysis } from '../analysis';
import { type Rename, updatesFor } from '../features/renames';
import { cached } from '../text/memo';
import { listOf, plural } from '../text/wording';
import type { ServerContext } from './context';
import { plainMessage, toWorkspaceEdit } from './to-protocol';

/** An edit in answer to `willRenameFiles` would hold the rename up, and some editors apply it unasked. */
export const FILE_OPERATIONS: lsp.FileOperationOptions = {
  didRename: { filters: [{ scheme: 'file', pattern: { glob: '**/*' } }] },
};

const FILES_NAMED = 3;
const UPDATE = { title: 'Update' };

async function offerUpdate(
  { connection, editTarget }: ServerContext,
  analysis: Analysis,
  renames: [Rename, ...Rename[]],
): Promise<void> {
  const updates = updatesFor(analysis.project, renames);
  if (updates.length === 0) return;
  const files = [
    ...new Set(updates.map(({ document }) => analysis.project.workspace.display(document.path))),
  ];
  const what =
    renames.length > 1
      ? `${renames.length} files or folders have moved`
      : `${renames[0].from} is now ${renames[0].to}`;
  const where = files.length > FILES_NAMED ? plural(files.length, 'instruction file') : listOf(files);
  const question = `${what}. Update ${plural(updates.length, 'reference')} in ${where}?`;
  const answer = await connection.window.showInformationMessage(plainMessage(question), UPDATE, {
    title: 'Leave',
  });
  if (answer?.title !== UPDATE.title) return;
  // The question may have stood for long, while the text or the files changed.
  const edits = updatesFor(analysis.project, renames);
  const edit = edits.length > 0 && toWorkspaceEdit(edits, editTarget());
  if (edit) await connection.workspace.applyEdit({ label: 'Update references', edit });
}

/** After a rename in the editor, asks whether the rules that name the file should follow it. */
export function serveRenames(context: ServerContext): void {
  const { connection, roots } = context;
  connection.workspace.onDidRenameFiles(async ({ files }) => {
    // The watcher reports later, if there is one.
    roots.filesChanged(
      files.flatMap(({ oldUri, newUri }) => [
        { uri: oldUri, type: lsp.FileChangeType.Deleted },
        { uri: newUri, type: lsp.FileChangeType.Created },
      ]),
    );
    const byRoot = new Map<Analysis, Rename[]>();
    for (const { oldUri, newUri } of files) {
      const [before, after] = [roots.uris.toPath(oldUri), roots.uris.toPath(newUri)];
      if (!before || !after || !roots.folderOf(after)) continue;
      const analysis = roots.analysisFor(after);
      const [from, to] = [before, after].map((path) => analysis.project.workspace.relative(path));
      if (from && to) cached(byRoot, analysis, () => []).push({ from, to });
    }
    for (const [analysis, renames] of byRoot)
      await offerUpdate(context, analysis, renames as [Rename, ...Rename[]]).catch((error: unknown) =>
        connection.console.error(`The references to a renamed file were not updated: ${String(error)}`),
      );
  });
}
