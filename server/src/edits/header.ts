import { commentsIn } from '../agents/header-patterns';
import type { AgentId } from '../protocol';
import { Document } from '../text/document';
import { expandBraces } from '../text/globs';
import type { Header, HeaderField } from '../text/header';
import { type Edit, applyReplacements, insert, replace } from './edit';
import { remove } from './remove';

/** Claude Code reads YAML, in which a pattern is safe only inside quotes. */
export const claudePathsField = (patterns: readonly string[]): string =>
  ['paths:', ...patterns.map((pattern) => `  - ${JSON.stringify(pattern)}`)].join('\n');

/** Cursor reads a bare line, and may take quotes and braces for part of a pattern. */
export const cursorGlobsField = (patterns: readonly string[]): string =>
  `globs: ${patterns.flatMap((pattern) => expandBraces(pattern) ?? pattern).join(',')}`;

export const copilotApplyToField = (patterns: readonly string[]): string =>
  `applyTo: ${JSON.stringify(patterns.join(','))}`;

export const FIELD_WRITERS: Partial<Record<AgentId, (patterns: readonly string[]) => string>> = {
  claude: claudePathsField,
  cursor: cursorGlobsField,
  copilot: copilotApplyToField,
};

/** Replaces a field, keeping the comments that it had. */
export function rewriteField(document: Document, field: HeaderField, text: string): Edit {
  const comments = commentsIn(document.slice(field.span));
  return replace({ document, span: field.span }, [...comments, text].join('\n'));
}

export function moveHeaderToTop(document: Document, header: Header): Edit[] {
  const above = { start: 0, end: header.span.start };
  if (!document.slice(above).trim()) return [replace({ document, span: above }, '')];
  const text = document.slice(header.span).trimEnd();
  return [
    insert(document, 0, `${text}\n`),
    remove({ document, span: { start: header.span.start, end: header.span.start + text.length } }),
  ];
}

/** The document as it would be after one edit, to test whether a fix works before offering it. */
export const afterEdit = (document: Document, edit: Edit): Document =>
  edit.kind === 'replace' ? new Document(document.path, applyReplacements(document, [edit])) : document;
