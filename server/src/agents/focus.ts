import type { Document } from '../text/document';
import { memoize } from '../text/memo';
import { ancestry } from '../text/paths';
import { owningFolder } from './discovery';
import type { Project } from './project';
import { commonFolderOf, reachOf } from './reach';

/**
 * The instruction files that can bear on a wanted finding: those for a folder above or below that of a wanted file.
 * Rules for sibling folders never meet.
 */
export const aroundFocus = memoize((project: Project): Document[] => {
  const { documents, workspace } = project;
  const wanted = project.inFocus(documents);
  if (wanted.length === documents.size) return wanted;
  const foldersOf = (document: Document): string[] => {
    const reaches = reachOf(project, document);
    const own = workspace.absolute(owningFolder(workspace.relative(document.path) ?? ''));
    return reaches.length > 0 ? [own, commonFolderOf(reaches)] : [own];
  };
  const folders = new Set(wanted.flatMap(foldersOf));
  const above = new Set([...folders].flatMap((folder) => ancestry(folder)));
  return [...documents].filter((document) =>
    foldersOf(document).some(
      (folder) => above.has(folder) || ancestry(folder).some((one) => folders.has(one)),
    ),
  );
});
