import * as lsp from 'vscode-languageserver';
import { actionsAt } from '../features/actions';
import type { ServerContext } from './context';
import { toDiagnostic, toOffset, toWorkspaceEdit } from './to-protocol';

const ACTION_KINDS = { fix: lsp.CodeActionKind.QuickFix, move: lsp.CodeActionKind.RefactorMove };

export const LANGUAGE_CAPABILITIES: lsp.ServerCapabilities = {
  codeActionProvider: { codeActionKinds: Object.values(ACTION_KINDS) },
};

/** The standard requests on an open document. */
export function serveLanguage({ connection, roots, editTarget }: ServerContext): void {
  connection.onCodeAction(({ textDocument: { uri }, range, context: { only } }) => {
    const { analysis, document } = roots.locate(uri) ?? {};
    if (!analysis || !document) return [];
    const span = { start: toOffset(document, range.start), end: toOffset(document, range.end) };
    return actionsAt(analysis, { document, span }).flatMap(({ fix, kind, diagnostic }): lsp.CodeAction[] => {
      const edit = toWorkspaceEdit(fix.edits, editTarget(uri));
      if (!edit || (only && !only.some((wanted) => ACTION_KINDS[kind].startsWith(wanted)))) return [];
      const diagnostics = diagnostic && [toDiagnostic(diagnostic, roots.uris.toUri)];
      return [{ title: fix.title, kind: ACTION_KINDS[kind], edit, diagnostics, isPreferred: fix.automatic }];
    });
  });
}
