/** The files whose rules could stand in an AGENTS.md. */
import type { CoverageRow } from '../../agents/coverage';
import { hasInstructionName, owningFolder } from '../../agents/discovery';
import { isPayload } from '../../agents/payload';
import type { Project } from '../../agents/project';
import { ALL_AGENTS, BRIDGE_NAMES } from '../../agents/registry';
import { SHARED_NAME, flattenedLinkIn } from '../../agents/stub';
import type { Document } from '../../text/document';
import { groupBy, memoize } from '../../text/memo';
import { basename, child, dirname, resolve } from '../../text/paths';
import { contains } from '../../text/span';
import { isWrittenByTool } from '../../text/wrappers';
import type { Workspace } from '../../workspace/workspace';
import { relocations } from '../relocate';

export interface Home extends CoverageRow {
  /** A file of a rules folder that is always on. It is moved only if the user says so. */
  isRule: boolean;
}

const MEANT_FOR_ONE = ALL_AGENTS.flatMap(({ files }) => [files.personal ?? [], files.override ?? []].flat());

/** The absolute folder that a file is about. */
export const folderFor = (workspace: Workspace, path: string): string =>
  workspace.absolute(owningFolder(workspace.display(path)));

/** Lowest first. An agent that prefers AGENTS.md to a bridge's name would lose that file if AGENTS.md were made from another. */
const rankOf = ({ path, isRule }: Home): number =>
  isRule ? 9 : [...BRIDGE_NAMES, basename(path)].indexOf(basename(path));

/** By the absolute folder that they are about, from the root down, and with the likeliest main file first. */
export function homesOf({ workspace }: Project, rows: readonly CoverageRow[]): Map<string, Home[]> {
  const folderOf = ({ path }: CoverageRow): string => folderFor(workspace, path);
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
        !MEANT_FOR_ONE.includes(basename(path))
      );
    })
    .map((row) => ({ ...row, isRule: row.best?.kind === 'rule' }))
    .sort((a, b) => rankOf(a) - rankOf(b));
  return new Map([...groupBy(homes, folderOf)].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Git would go on taking it for a link, and commit any new text as that link's target. */
export function flattenedLinkAt({ workspace }: Project, path: string): string | undefined {
  const document = workspace.document(path);
  return (
    document &&
    flattenedLinkIn(workspace, document) &&
    `${workspace.display(path)} is a link that git checked out as text.`
  );
}

/** The links that other tools may read, by their targets. Tools keep their files in Markdown or behind a dot. */
const foreignLinksOf = memoize(
  (workspace: Workspace) =>
    new Map(
      workspace.files.all
        .filter((name) => /(^|\/)\.|\.(md|txt)$/i.test(name) && !hasInstructionName(name))
        .map((name) => [workspace.host.realPath(workspace.absolute(name)), name]),
    ),
);

/** A relative path, as in HTML or a code span, that a move to the folder that the file is about would not repair. */
function strandedPathIn(workspace: Workspace, document: Document): string | undefined {
  const { path, text } = document;
  const folder = folderFor(workspace, path);
  const repaired = relocations(workspace, document, [{ start: 0, end: text.length }], folder);
  return [...text.matchAll(/(?<![\w./])\.\.?\/[\w./-]*\w/g)].find(
    ({ 0: written, index }) =>
      workspace.kind(resolve(dirname(path), written)) &&
      !workspace.kind(resolve(folder, written)) &&
      !repaired.some(({ span }) => contains(span, index)),
  )?.[0];
}

/** Why a file's text must stay where it is, in a sentence. */
export function obstacleIn(project: Project, path: string): string | undefined {
  const { workspace } = project;
  const document = workspace.open(path);
  if (document.refusal) return `It cannot be read, because ${document.refusal.reason}.`;
  if (document.text.includes('\ufffd')) return 'It has damaged characters, and so is perhaps not UTF-8.';
  if (document.path !== path) return `It is a link to ${workspace.display(document.path)}.`;
  if (isWrittenByTool(document)) return 'A tool writes it, and would write it again.';
  const stray = strandedPathIn(workspace, document);
  if (stray) return `Its path ${stray} is not a Markdown link, and would lead nowhere from ${SHARED_NAME}.`;
  const link = foreignLinksOf(workspace).get(path);
  return link ? `${link} is a link to it, and would lose the text.` : flattenedLinkAt(project, path);
}
