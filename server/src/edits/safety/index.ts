/** The one test that every fix passes before it is offered. */
import type { Project } from '../../agents/project';
import type { Document } from '../../text/document';
import { ancestry, isWithin } from '../../text/paths';
import { isGenerated } from '../../text/wrappers';
import type { Workspace } from '../../workspace/workspace';
import { type Fix, newPathsOf, pathsOf } from '../../text/edit';
import { reachHarm } from './reach';
import { textHarm } from './text';

/** Only the file that the user is in may lie outside the root, as a personal one does. */
function placeHarm(workspace: Workspace, { edits }: Fix, origin?: Document): string | undefined {
  const { host, root } = workspace;
  for (const path of edits.flatMap(pathsOf)) {
    const nearest = ancestry(path).findLast((step) => host.kind(step)) ?? path;
    if (path !== origin?.path && !isWithin(root, host.realPath(nearest)))
      return `${workspace.display(path)} lies outside the workspace.`;
    if (/(^|\/)\.git\//i.test(workspace.relative(path) ?? ''))
      return `${workspace.display(path)} is in git's own folder.`;
    if (nearest !== path && host.kind(nearest) !== 'folder')
      return `${workspace.display(nearest)} is not a folder.`;
  }
  const taken = newPathsOf(edits).find((path) => host.kind(path));
  return taken && `${workspace.display(taken)} already exists.`;
}

/** Moved text must stay moved, and stay the team's. */
function moveHarm(workspace: Workspace, { edits, moves }: Fix): string | undefined {
  if (moves?.some(isGenerated)) return 'The text lies in a region that a tool writes, and would come back.';
  const ignored = moves && edits.find((edit) => edit.kind === 'create' && workspace.isGitIgnored(edit.path));
  return (
    ignored &&
    `Git ignores ${pathsOf(ignored).map((path) => workspace.display(path))}, so a commit would lose the text.`
  );
}

/**
 * Why a fix must not be made, in a sentence. After a safe one, every rule that it was not meant for has the same
 * text, framing and reach, moved rules have arrived, and the markup is as balanced as it was.
 */
export const harmOf = (project: Project, fix: Fix, origin?: Document): string | undefined =>
  placeHarm(project.workspace, fix, origin) ??
  moveHarm(project.workspace, fix) ??
  textHarm(fix) ??
  reachHarm(project, fix);

/** The fixes that can all be made at once. They are tried as one, and in halves only where that does harm. */
export function safeTogether(project: Project, fixes: readonly Fix[], accepted: readonly Fix[] = []): Fix[] {
  const all = [...accepted, ...fixes];
  if (fixes.length === 0 || !harmOf(project, { title: '', edits: all.flatMap(({ edits }) => edits) }))
    return all;
  if (fixes.length === 1) return [...accepted];
  const half = fixes.length >> 1;
  return safeTogether(project, fixes.slice(half), safeTogether(project, fixes.slice(0, half), accepted));
}

/** A fix that throws costs only the offers of its finding, and is logged. */
export function fixesOrNone(origin: Document, make: () => Fix[]): Fix[] {
  try {
    return make();
  } catch (error) {
    console.error(`Rulescope could not make a fix for ${origin.path}:`, error);
    return [];
  }
}

/** The fixes that may be offered. */
export const safeFixes = (project: Project, origin: Document, make: (project: Project) => Fix[]): Fix[] =>
  fixesOrNone(origin, () => make(project).filter((fix) => !harmOf(project, fix, origin)));
