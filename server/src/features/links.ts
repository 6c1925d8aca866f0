import { resolveImport } from '../agents/claude/imports';
import { claudeMentionsOf } from '../agents/claude/mentions';
import type { Project } from '../agents/project';
import type { Document } from '../text/document';
import { resolve } from '../text/paths';
import type { Span } from '../text/span';

/** Each `@path` that leads to a file. To Cursor it is a pointer from the root rather than an import. */
export function linksOf(
  { workspace, documents }: Project,
  document: Document,
): { span: Span; path: string }[] {
  if (!documents.has(document)) return [];
  return claudeMentionsOf(document).flatMap(({ span, target }) => {
    const candidates = [
      resolveImport(workspace, document, target),
      ...(document.path.endsWith('.mdc') ? [resolve(workspace.root, target)] : []),
    ];
    const path = candidates.find((one) => workspace.kind(one) === 'file');
    return path ? [{ span, path }] : [];
  });
}
