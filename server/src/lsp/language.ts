import * as lsp from 'vscode-languageserver';
import { completionsAt } from '../features/completion';
import { lastReplay } from '../features/replay';
import { type HoverEntry, hoverAt } from '../features/hover';
import { lensesOf } from '../features/lenses';
import { linksOf } from '../features/links';
import { type FileListing, SHOW_FILES_COMMAND } from '../protocol';
import type { ServerContext } from './context';
import { ACTION_KINDS } from './fixes';
import { plainTitle, toOffset, toRange } from './to-protocol';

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

const hoverText = ({ agent, summary, details, evidence }: HoverEntry): string =>
  [`${agent}: ${summary}`, ...details, evidence ?? []]
    .flat()
    .map((line) => line.replace(/\s+/g, ' '))
    .join('\n');

/** The standard requests on an open document. */
export function serveLanguage(
  { connection, roots, clientCommands }: ServerContext,
  { textDocument: abilities }: lsp.ClientCapabilities,
): void {
  const { toUri } = roots.uris;
  // A client lists the formats that it takes, the one that it prefers first.
  const [hoverKind = lsp.MarkupKind.Markdown] = abilities?.hover?.contentFormat ?? [];
  const hoverOf = hoverKind === lsp.MarkupKind.Markdown ? hoverMarkdown : hoverText;

  connection.onHover(({ textDocument, position }) => {
    const { analysis, document } = roots.locate(textDocument.uri) ?? {};
    const hover =
      analysis &&
      document &&
      hoverAt(analysis.project, document, toOffset(document, position), lastReplay(analysis));
    if (!hover) return null;
    return {
      range: toRange({ document, span: hover.span }),
      contents: { kind: hoverKind, value: hover.entries.map(hoverOf).join('\n\n') },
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
        files.length > 0 && clientCommands.includes(SHOW_FILES_COMMAND)
          ? { command: SHOW_FILES_COMMAND, arguments: [listing] }
          : { command: '' };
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
