/** The files whose rules could stand in an AGENTS.md. */
import type { CoverageRow } from '../../agents/coverage';
import { hasInstructionName, owningFolder } from '../../agents/discovery';
import { isPayload } from '../../agents/payload';
import type { Project } from '../../agents/project';
import { ALL_AGENTS, BRIDGE_NAMES } from '../../agents/registry';
import { SHARED_NAME } from '../../agents/stub';
import { groupBy } from '../../text/memo';
import { basename, child, dirname } from '../../text/paths';
import { isWrittenByTool } from '../../text/wrappers';

export interface Home extends CoverageRow {
  /** A file of a rules folder that is always on. It is moved only if the user says so. */
  isRule: boolean;
}

/** An override and a personal file are meant for one reader. */
const isPrivate = (name: string): boolean =>
  name.includes('.override.') || ALL_AGENTS.some(({ files }) => files.personal === name);

/** Lowest first. An agent that prefers AGENTS.md to a bridge's name would lose that file if another one founded it. */
const rankOf = ({ path, isRule }: Home): number =>
  isRule ? 9 : [...BRIDGE_NAMES, basename(path)].indexOf(basename(path));

/** By the absolute folder that they are about, from the root down, and with the likeliest main file first. */
export function homesOf({ workspace }: Project, rows: readonly CoverageRow[]): Map<string, Home[]> {
  const folderOf = ({ path }: CoverageRow): string =>
    workspace.absolute(owningFolder(workspace.display(path)));
  const homes = rows
    .filter((row) => {
      const { path, document, best } = row;
      const name = workspace.display(path);
      const isShared = workspace.document(child(folderOf(row), SHARED_NAME)) === document;
      return (
        best &&
        !best.scope?.patterns &&
        best.kind !== 'import' &&
        hasInstructionName(name) &&
        !isShared &&
        !isPayload(name) &&
        !isPrivate(basename(path))
      );
    })
    .map((row) => ({ ...row, isRule: row.best?.kind === 'rule' }))
    .sort((a, b) => rankOf(a) - rankOf(b));
  return new Map([...groupBy(homes, folderOf)].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Why a file's text must stay where it is, in a sentence. */
export function obstacleIn({ workspace }: Project, { path, document }: Home): string | undefined {
  if (document.refusal) return `It cannot be read, because ${document.refusal.reason}.`;
  if (document.path !== path) return `It is a link to ${workspace.display(document.path)}.`;
  if (isWrittenByTool(document)) return 'A tool writes it, and would write it again.';
  const link = [...new Set([dirname(path), workspace.root])]
    .flatMap((folder) => workspace.list(folder).map((name) => child(folder, name)))
    .find(
      (other) =>
        other !== path &&
        workspace.host.realPath(other) === path &&
        !hasInstructionName(workspace.display(other)),
    );
  return link && `${workspace.display(link)} is a link to it, and would lose the text.`;
}
