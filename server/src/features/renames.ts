/** Keeps rules true to files and folders that were renamed. */
import { mentionOf } from '../agents/import-edits';
import { mentionsOf, resolveImport } from '../agents/imports';
import type { Project } from '../agents/project';
import { safeFixes } from '../edits/safety';
import { speaksOfAnother } from '../evidence/facts/inquiry';
import { referencesTo } from '../evidence/facts/paths';
import { Repository, upFrom } from '../evidence/repository/repository';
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

/** Where a path is after some renames. */
type Move = (path: string) => string;

function moveBy(renames: readonly Rename[]): Move {
  const targets = new Map(renames.map(({ from, to }) => [from, to]));
  return (path) => {
    const from = upFrom(path).find((one) => targets.has(one));
    return from ? `${targets.get(from)}${path.slice(from.length)}` : path;
  };
}

/** The rules still speak of this one. */
function repositoryBefore(workspace: Workspace, after: Move, before: Move): Repository {
  const now = Repository.of(workspace);
  return new Repository({
    files: new FileList(workspace.files.all.map(before)),
    open: (path) => workspace.open(workspace.absolute(after(path))),
    isGitIgnored: (path) => now.isGitIgnored(path),
  });
}

const importUpdates = (workspace: Workspace, document: Document, after: Move): Replacement[] =>
  mentionsOf(document).flatMap(({ target, span }) => {
    const path = workspace.relative(resolveImport(workspace, document, target));
    const moved = workspace.absolute(after(path ?? ''));
    if (!path || moved === workspace.absolute(path) || !workspace.kind(moved)) return [];
    const anchor = /#.*/.exec(document.slice(span))?.[0] ?? '';
    return replace({ document, span }, mentionOf(dirname(document.path), moved) + anchor);
  });

/** The edits that give paths, links and imports their new names, once the files have moved. */
export function updatesFor(project: Project, renames: readonly Rename[]): Replacement[] {
  const { workspace } = project;
  const after = moveBy(renames);
  const before = moveBy(renames.map(({ from, to }) => ({ from: to, to: from })));
  const repository = repositoryBefore(workspace, after, before);
  return [...project.documentsWithFacts].flatMap((document) => {
    const path = workspace.relative(document.path);
    if (path === undefined || speaksOfAnother(path)) return [];
    const edits = [
      ...(project.documents.has(document) ? importUpdates(workspace, document, after) : []),
      ...referencesTo({ document, path, repository }, after).map(({ span, text }) =>
        replace({ document, span }, text),
      ),
    ]
      .filter(({ span, text }) => text !== document.slice(span))
      .sort((a, b) => a.span.start - b.span.start)
      .filter(({ span }, at, all) => span.start >= (all[at - 1]?.span.end ?? 0));
    return edits.length > 0 && safeFixes(project, document, () => [{ title: '', edits }]).length > 0
      ? edits
      : [];
  });
}
