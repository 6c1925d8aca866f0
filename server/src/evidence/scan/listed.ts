/** Holds a written clause against today's offenders. */
import type { Document } from '../../text/document';
import type { Workspace } from '../../workspace/workspace';
import type { WrittenClause } from '../../prose';
import type { Offences } from './offenders';
import { newcomersAmong } from './past';

export interface Miscount {
  folder: string;
  written: number;
  /** Its offenders now. */
  paths: string[];
}

export interface Audit {
  /** The offenders that the clause does not name, or that came to one of its folders later. */
  unlisted: string[];
  miscounts: Miscount[];
}

export const isFolder = (place: string): boolean => place.endsWith('/');

export function auditOf(
  workspace: Workspace,
  document: Document,
  { span, paths, counts }: WrittenClause,
  offences: Offences,
): Audit {
  const folders = paths.filter(isFolder);
  const unnamed = [...offences].filter(([path]) => !paths.includes(path));
  const inFolders = new Map(unnamed.filter(([path]) => folders.some((folder) => path.startsWith(folder))));
  const newcomers = newcomersAmong(workspace, inFolders, { document, span });
  return {
    unlisted: unnamed.map(([path]) => path).filter((path) => !inFolders.has(path) || newcomers.has(path)),
    miscounts: [...counts]
      .map(([folder, written]) => ({
        folder,
        written,
        paths: [...inFolders.keys()].filter((path) => path.startsWith(folder)),
      }))
      .filter(({ written, paths: held }) => held.length !== written),
  };
}
