import type { Document } from '../text/document';
import { memoize } from '../text/memo';
import type { Workspace } from '../workspace/workspace';
import { type NumberedLine, parseDenyFile } from './deny-line';
import { DENY_FILE } from './files';

/** The hook reads the file even if git ignores it, so the checks do too. */
export function denyDocumentOf(workspace: Workspace): Document | undefined {
  const path = workspace.absolute(DENY_FILE);
  return workspace.host.kind(path) && workspace.open(path);
}

export const denyFileOf = memoize((document: Document) => parseDenyFile(document.text));

export function denyLinesOf(workspace: Workspace): NumberedLine[] {
  const document = denyDocumentOf(workspace);
  return document ? denyFileOf(document).lines : [];
}
