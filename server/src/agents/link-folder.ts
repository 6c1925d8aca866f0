/** Where a document's relative links start, which a symbolic link to it can change. */
import type { Document } from '../text/document';
import type { Link } from '../text/links';
import { child, dirname, relative, resolve } from '../text/paths';
import type { Workspace } from '../workspace/workspace';
import { BRIDGE_NAMES } from './registry';
import { SHARED_NAME } from './stub';

/** Its own folder, unless one above has it as its instruction file: an agent follows links from the name that it loaded. */
export function linkFolderOf(workspace: Workspace, document: Document): string {
  const own = dirname(document.path);
  const hasIt = (folder: string): boolean =>
    [SHARED_NAME, ...BRIDGE_NAMES].some((name) => workspace.document(child(folder, name)) === document);
  return workspace.foldersAbove(own).find(hasIt) ?? own;
}

/** What a link leads to from either folder, since authors write both. */
export function targetOf(workspace: Workspace, document: Document, { path }: Link): string {
  if (workspace.kind(path)) return path;
  const fromAbove = resolve(linkFolderOf(workspace, document), relative(dirname(document.path), path));
  return workspace.kind(fromAbove) ? fromAbove : path;
}
