import { isRuleOf } from '../agents/agent';
import { DIALECTS, hasPointers, placeOf } from '../agents/discovery';
import { isImportedType } from '../agents/imports';
import type { Project } from '../agents/project';
import type { Document } from '../text/document';
import { child, dirname, resolve } from '../text/paths';
import type { Span } from '../text/span';

export interface Completion {
  label: string;
  kind: 'key' | 'value' | 'file' | 'folder';
  detail?: string;
  /** What `text` replaces. */
  span: Span;
  text: string;
}

const before = (offset: number, typed: string): Span => ({ start: offset - typed.length, end: offset });

function headerCompletions(document: Document, offset: number, typed: string): Completion[] {
  const keys =
    (DIALECTS.find((dialect) => isRuleOf(dialect, document.path)) ?? placeOf(document.path))?.keys ?? {};
  const [, key = '', flag = ''] = /^([\w-]+): *(\w*)$/.exec(typed) ?? [];
  if (keys[key]?.takes === 'flag')
    return ['true', 'false'].map((text) => ({
      label: text,
      kind: 'value',
      text,
      span: before(offset, flag),
    }));
  if (!/^[\w-]*$/.test(typed)) return [];
  const present = new Set(
    document.text.slice(0, Math.max(offset, document.bodyStart)).match(/^[\w-]+(?=:)/gm),
  );
  return Object.entries(keys)
    .filter(([label]) => !present.has(label))
    .map(([label, { takes, detail }]) => ({
      label,
      kind: 'key',
      detail,
      text: takes === 'list' ? `${label}:\n  - ` : `${label}: `,
      span: before(offset, typed),
    }));
}

function pathCompletions(
  { workspace }: Project,
  document: Document,
  offset: number,
  written: string,
): Completion[] {
  const isPointer = hasPointers(document.path);
  const name = written.slice(written.lastIndexOf('/') + 1);
  const folder = resolve(
    isPointer ? workspace.root : dirname(document.path),
    written.slice(0, written.length - name.length).replaceAll('\\ ', ' '),
  );
  if (workspace.relative(folder) === undefined) return [];
  return workspace.list(folder).flatMap((entry): Completion[] => {
    const path = child(folder, entry);
    const inner = workspace.relative(path) ?? '';
    const isFolder = workspace.files.hasFolder(inner);
    const isOffered =
      workspace.files.has(inner) && path !== document.path && (isPointer || isImportedType(path));
    if (!isFolder && !isOffered) return [];
    const label = isFolder ? `${entry}/` : entry;
    const lead = written === name && !/^[A-Za-z.]/.test(entry) ? './' : '';
    const text = lead + label.replaceAll(' ', '\\ ');
    return [{ label, kind: isFolder ? 'folder' : 'file', text, span: before(offset, name) }];
  });
}

/** Header keys, and the paths of imports. */
export function completionsAt(project: Project, document: Document, offset: number): Completion[] {
  if (!project.documents.has(document)) return [];
  const { lines, header, text } = document;
  const line = lines.lineAt(offset);
  const typed = text.slice(lines.startOf(line), offset);
  const inOpenHeader =
    !header &&
    line > 1 &&
    /^---[ \t]*\n([\w-]+:.*\n|[ \t]+\S.*\n)*$/.test(text.slice(0, lines.startOf(line)));
  if (inOpenHeader || (header && offset >= header.rawStart && offset <= header.rawStart + header.raw.length))
    return headerCompletions(document, offset, typed);
  const written = /(?<!\S)@((?:[^\s\\]|\\ )*)$/.exec(typed)?.[1];
  return written === undefined ? [] : pathCompletions(project, document, offset, written);
}
