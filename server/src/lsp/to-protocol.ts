import * as lsp from 'vscode-languageserver';
import type { Diagnostic } from '../analysis';
import { type Edit, type Template, plainText } from '../text/edit';
import type { Severity } from '../protocol';
import type { Document, Place } from '../text/document';
import { cached } from '../text/memo';

const SEVERITIES: Record<Severity, lsp.DiagnosticSeverity> = {
  error: lsp.DiagnosticSeverity.Error,
  warning: lsp.DiagnosticSeverity.Warning,
  info: lsp.DiagnosticSeverity.Information,
  hint: lsp.DiagnosticSeverity.Hint,
};

/** VS Code draws `$(name)` in a title as an icon. */
export const plainTitle = (text: string): string => text.replaceAll('$(', '$\u200b(');

/** VS Code draws `[text](command:…)` in a notification as a link. */
export const plainMessage = (text: string): string => text.replaceAll('](', ']\u200b(');

export function toRange({ document, span }: Place): lsp.Range {
  const [start, end] = [document.lines.positionAt(span.start), document.lines.positionAt(span.end)];
  return lsp.Range.create(start.line - 1, start.column - 1, end.line - 1, end.column - 1);
}

export const toOffset = (document: Document, { line, character }: lsp.Position): number =>
  document.lines.offsetAt({ line: line + 1, column: character + 1 });

export function toDiagnostic(diagnostic: Diagnostic, toUri: (path: string) => string): lsp.Diagnostic {
  return {
    range: toRange(diagnostic),
    severity: SEVERITIES[diagnostic.severity],
    code: diagnostic.code,
    source: 'rulescope',
    message: diagnostic.message,
    relatedInformation: diagnostic.related?.map(({ path, line, message }) => ({
      location: { uri: toUri(path), range: lsp.Range.create(line - 1, 0, line - 1, 0) },
      message,
    })),
  };
}

function toSnippet(template: Template): string {
  const escape = (text: string): string => text.replace(/[\\$}]/g, '\\$&');
  let stop = 0;
  return template
    .map((part) => (typeof part === 'string' ? escape(part) : `\${${++stop}:${escape(part.placeholder)}}`))
    .join('');
}

export interface EditTarget {
  capabilities: lsp.WorkspaceEditClientCapabilities | undefined;
  /** The URI to edit a path through, and the version of its buffer if it is open. */
  identify(path: string): lsp.OptionalVersionedTextDocumentIdentifier;
}

/** Undefined if the editor cannot carry the edits out. */
export function toWorkspaceEdit(
  edits: readonly Edit[],
  { capabilities, identify }: EditTarget,
): lsp.WorkspaceEdit | undefined {
  if (edits.some(({ kind }) => kind !== 'replace' && !capabilities?.resourceOperations?.includes(kind)))
    return undefined;
  const changes = new Map<string, (lsp.TextEdit | lsp.SnippetTextEdit)[]>();
  const creates: lsp.CreateFile[] = [];
  const renames: lsp.RenameFile[] = [];
  function change(path: string, range: lsp.Range, text: string | Template, lineBreak = '\n'): void {
    const asSnippet =
      typeof text !== 'string' &&
      text.some((part) => typeof part !== 'string') &&
      capabilities?.snippetEditSupport;
    const value = (asSnippet ? toSnippet(text) : plainText(text)).replaceAll('\n', lineBreak);
    cached(changes, path, () => []).push(
      asSnippet ? { range, snippet: { kind: 'snippet', value } } : { range, newText: value },
    );
  }
  for (const edit of edits) {
    if (edit.kind === 'replace')
      change(edit.document.path, toRange(edit), edit.text, edit.document.lineBreak);
    else if (edit.kind === 'rename')
      renames.push(lsp.RenameFile.create(identify(edit.from).uri, identify(edit.to).uri));
    else {
      creates.push(lsp.CreateFile.create(identify(edit.path).uri));
      change(edit.path, lsp.Range.create(0, 0, 0, 0), edit.text);
    }
  }
  if (!capabilities?.documentChanges && creates.length + renames.length === 0) {
    return {
      changes: Object.fromEntries(
        [...changes].map(([path, list]) => [identify(path).uri, list.filter(lsp.TextEdit.is)]),
      ),
    };
  }
  return {
    documentChanges: [
      ...creates,
      ...[...changes].map(([path, list]) => ({ textDocument: identify(path), edits: list })),
      ...renames,
    ],
  };
}
