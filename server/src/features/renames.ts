/** Keeps rules true to files and folders that were renamed. */
import { mentionOf } from '../agents/import-edits';
import { mentionsOf, resolveImport } from '../agents/imports';
import type { Project } from '../agents/project';
import { safeFixes } from '../edits/safety';
import { speaksOfAnother } from '../evidence/facts/inquiry';
import { referencesTo } from '../evidence/facts/paths';
import { Repository } from '../evidence/repository/repository';
import type { Document } from '../text/document';
import { type Replacement, replace } from '../text/edit';
import { dirname } from '../text/paths';
import { FileList } from '../workspace/file-list';
import type { Workspace } from '../workspace/workspace';

/** Relative to the root. */
export interface Rename {
  from: string;
  to: string;
}

function afterRenames(path: string, renames: readonly Rename[]): string {
  const rename = renames.find(({ from }) => path === from || path.startsWith(`${from}/`));
  return rename ? rename.to + path.slice(rename.from.length) : path;
}

/** The rules still speak of this one. */
function repositoryBefore(workspace: Workspace, renames: readonly Rename[]): Repository {
  const back = renames.map(({ from, to }) => ({ from: to, to: from }));
  const now = Repository.of(workspace);
  return new Repository({
    files: new FileList(workspace.files.all.map((path) => afterRenames(path, back)).sort()),
    open: (path) => workspace.open(workspace.absolute(afterRenames(path, renames))),
    isGitIgnored: (path) => now.isGitIgnored(path),
  });
}

const importUpdates = (workspace: Workspace, document: Document, renames: readonly Rename[]): Replacement[] =>
  mentionsOf(document).flatMap(({ target, span }) => {
    const path = workspace.relative(resolveImport(workspace, document, target));
    const moved = workspace.absolute(afterRenames(path ?? '', renames));
    if (!path || moved === workspace.absolute(path) || !workspace.kind(moved)) return [];
    const anchor = /#.*/.exec(document.slice(span))?.[0] ?? '';
    return replace({ document, span }, mentionOf(dirname(document.path), moved) + anchor);
  });

/** The edits that give paths, links and imports their new names, once the files have moved. */
export function updatesFor(project: Project, renames: readonly Rename[]): Replacement[] {
  const { workspace } = project;
  const repository = repositoryBefore(workspace, renames);
  return [...project.documentsWithFacts].flatMap((document) => {
    const path = workspace.relative(document.path);
    if (path === undefined || speaksOfAnother(path)) return [];
    const edits = [
      ...(project.documents.has(document) ? importUpdates(workspace, document, renames) : []),
      ...renames
        .flatMap(({ from, to }) => referencesTo({ document, path, repository }, from, to))
        .map(({ span, text }) => replace({ document, span }, text)),
    ]
      .filter(({ span, text }) => text !== document.slice(span))
      .sort((a, b) => a.span.start - b.span.start)
      .filter(({ span }, at, all) => span.start >= (all[at - 1]?.span.end ?? 0));
    return edits.length > 0 && safeFixes(project, document, () => [{ title: '', edits }]).length > 0
      ? edits
      : [];
  });
}
