/** Where a file's rules hold, as far as a deny line can say it. */
import { IN_AGENT_FOLDER, owningFolder } from '../../agents/discovery';
import type { Project } from '../../agents/project';
import { type Source, isLoaded } from '../../agents/source';
import { manifestOf } from '../../prose';
import type { Document } from '../../text/document';
import { groupBy, memoize } from '../../text/memo';
import { isWithin } from '../../text/paths';
import type { Workspace } from '../../workspace/workspace';
import type { DenyLine } from '../deny-line';

const MAX_IMPORT_HOPS = 5;

const byDocument = memoize((sources: readonly Source[]) => groupBy(sources, ({ document }) => document));

/** The ways in which a document loads, among some sources. */
export const waysOf = (document: Document, sources: readonly Source[]): readonly Source[] =>
  byDocument(sources).get(document) ?? [];

/** The folder that a file's rules govern, from the root, or undefined outside it. */
export function scopeOf(
  workspace: Workspace,
  document: Document,
  sources: readonly Source[],
): string | undefined {
  let owner = document;
  for (let hop = 0; hop < MAX_IMPORT_HOPS; hop++) {
    const importer = waysOf(owner, sources)[0]?.importedBy?.document;
    if (importer) owner = importer;
  }
  const folderOf = (path: string): string | undefined => {
    const name = workspace.relative(path);
    return name && owningFolder(name).split(IN_AGENT_FOLDER)[0];
  };
  // Through a symbolic link, a file governs the folder of the link.
  const folders = waysOf(owner, sources).flatMap(({ path }) => folderOf(path) ?? []);
  const holdsAll = (folder: string): boolean => !folder || folders.every((other) => isWithin(folder, other));
  const own = folderOf(owner.path);
  // Of links side by side, a line can name only one.
  return folders.find(holdsAll) ?? folders.find((folder) => folder === own) ?? folders[0] ?? own;
}

/** A skill's rules hold only during its task, even where another file imports it. */
export const isSkill = (path: string): boolean => path.endsWith('/SKILL.md');

/** Each developer keeps such a file to themselves. */
export const isPersonal = (path: string): boolean => path.endsWith('.local.md');

/** A skill, a file that no agent loads and one that is the user's own give the team's deny file no line. */
export const sourcesThatCount = memoize((project: Project): Source[] =>
  project.agents
    .flatMap((agent) => project.survey(agent))
    .filter(
      (source) =>
        (isLoaded(source) || source.cause === 'below-launch') &&
        !isPersonal(source.path) &&
        !isSkill(source.path),
    ),
);

/**
 * A command that is forbidden only while working on certain files is more than a line can say, unless those
 * are all files or the line's own folder, or running the command is such work: `pnpm add` edits `package.json`.
 */
export function isForSomeFiles(line: DenyLine, own: readonly Source[]): boolean {
  if (!('command' in line) || own.length === 0) return false;
  const always = [
    '**',
    '**/*',
    `**/${manifestOf(line.command) ?? '*'}`,
    ...(line.scope ? [`${line.scope}/**`, `${line.scope}/**/*`] : []),
  ];
  return own.every(
    ({ scope }) => scope?.patterns && !scope.patterns.written.some((one) => always.includes(one)),
  );
}
