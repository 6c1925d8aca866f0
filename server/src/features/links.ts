import { hasPointers } from '../agents/discovery';
import { followedMentionsOf, resolveImport } from '../agents/imports';
import type { Project } from '../agents/project';
import type { Document } from '../text/document';
import { resolve } from '../text/paths';
import type { Span } from '../text/span';

/** Each `@path` that leads to a file. */
export function linksOf(
  { workspace, documents }: Project,
  document: Document,
): { span: Span; path: string }[] {
  if (!documents.has(document)) return [];
  return followedMentionsOf(document).flatMap(({ span, target }) => {
    const candidates = [
      resolveImport(workspace, document, target),
      ...(hasPointers(document.path) ? [resolve(workspace.root, target)] : []),
    ];
    const path = candidates.find((one) => workspace.kind(one) === 'file');
    return path ? [{ span, path }] : [];
  });
}
