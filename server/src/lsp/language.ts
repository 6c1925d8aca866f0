import * as lsp from 'vscode-languageserver';
import { actionsAt } from '../features/actions';
import { completionsAt } from '../features/completion';
import { type HoverEntry, hoverAt } from '../features/hover';
import { lensesOf } from '../features/lenses';
import { linksOf } from '../features/links';
import { type FileListing, SHOW_FILES_COMMAND } from '../protocol';
import type { ServerContext } from './context';
import { toDiagnostic, toOffset, toRange, toWorkspaceEdit } from './to-protocol';

const ACTION_KINDS = { fix: lsp.CodeActionKind.QuickFix, move: lsp.CodeActionKind.RefactorMove };
const COMPLETION_KINDS = {
  key: lsp.CompletionItemKind.Property,
  value: lsp.CompletionItemKind.Value,
  file: lsp.CompletionItemKind.File,
  folder: lsp.CompletionItemKind.Folder,
};
const LISTED_FILES = 500;

export const LANGUAGE_CAPABILITIES: lsp.ServerCapabilities = {
  codeActionProvider: { codeActionKinds: Object.values(ACTION_KINDS) },
  hoverProvider: true,
  codeLensProvider: {},
  documentLinkProvider: {},
  completionProvider: { triggerCharacters: ['@', '/'] },
};

/** File names and patterns are the user's text, and must not become links, images or emphasis. */
const escapeMarkdown = (text: string): string => text.replace(/\s+/g, ' ').replace(/[!-/:-@[-`{-~]/g, '\\$&');

const hoverMarkdown = ({ agent, summary, details, evidence }: HoverEntry): string =>
  [
    `**${agent}**: ${escapeMarkdown(summary)}`,
    ...details.map(escapeMarkdown),
    ...(evidence ? [`*${escapeMarkdown(evidence)}*`] : []),
  ].join('  \n');

/** VS Code draws `$(name)` in a title as an icon. */
const plainTitle = (text: string): string => text.replaceAll('$(', '$\u200b(');

/** The standard requests on an open document. */
export function serveLanguage({ connection, roots, editTarget }: ServerContext): void {
  const { toUri } = roots.uris;

  connection.onCodeAction(({ textDocument: { uri }, range, context: { only } }) => {
    const { analysis, document } = roots.locate(uri) ?? {};
    if (!analysis || !document) return [];
    const span = { start: toOffset(document, range.start), end: toOffset(document, range.end) };
    const target = editTarget(uri);
    return actionsAt(analysis, { document, span }).flatMap(({ fix, kind, diagnostic }): lsp.CodeAction[] => {
      const edit = toWorkspaceEdit(fix.edits, target);
      if (!edit || (only && !only.some((wanted) => ACTION_KINDS[kind].startsWith(wanted)))) return [];
      const diagnostics = diagnostic && [toDiagnostic(diagnostic, toUri)];
      return [
        {
          title: plainTitle(fix.title),
          kind: ACTION_KINDS[kind],
          edit,
          diagnostics,
          isPreferred: fix.automatic,
        },
      ];
    });
  });

  connection.onHover(({ textDocument, position }) => {
    const { analysis, document } = roots.locate(textDocument.uri) ?? {};
    const hover = analysis && document && hoverAt(analysis.project, document, toOffset(document, position));
    if (!hover) return null;
    return {
      range: toRange({ document, span: hover.span }),
      contents: { kind: lsp.MarkupKind.Markdown, value: hover.entries.map(hoverMarkdown).join('\n\n') },
    };
  });

  connection.onCodeLens(({ textDocument }) => {
    const { analysis, document } = roots.locate(textDocument.uri) ?? {};
    if (!analysis || !document) return [];
    const { project } = analysis;
    return lensesOf(project, document).map(({ span, title, files = [] }) => {
      const listed = files
        .slice(0, LISTED_FILES)
        .map((path) => ({ path, uri: toUri(project.workspace.absolute(path)) }));
      const listing: FileListing = { title, total: files.length, files: listed };
      const action =
        files.length > 0 ? { command: SHOW_FILES_COMMAND, arguments: [listing] } : { command: '' };
      return { range: toRange({ document, span }), command: { title: plainTitle(title), ...action } };
    });
  });

  connection.onDocumentLinks(({ textDocument }) => {
    const { analysis, document } = roots.locate(textDocument.uri) ?? {};
    if (!analysis || !document) return [];
    return linksOf(analysis.project, document).map(({ span, path }) => ({
      range: toRange({ document, span }),
      target: toUri(path),
    }));
  });

  connection.onCompletion(({ textDocument, position }) => {
    const { analysis, document } = roots.locate(textDocument.uri) ?? {};
    if (!analysis || !document) return [];
    return completionsAt(analysis.project, document, toOffset(document, position)).map(
      ({ label, kind, detail, span, text }) => ({
        label,
        kind: COMPLETION_KINDS[kind],
        detail,
        textEdit: { range: toRange({ document, span }), newText: text },
      }),
    );
  });
}
