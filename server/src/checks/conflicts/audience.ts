/** Who gets two places, and for which file. */
import { aroundFocus } from '../../agents/focus';
import type { Project } from '../../agents/project';
import { type FileFilter, type Meeting, commonFolderOf, meeting, reachOf, split } from '../../agents/reach';
import { languageOfFile } from '../../prose';
import type { AgentId } from '../../protocol';
import type { Document, Place } from '../../text/document';
import { cached, memoize } from '../../text/memo';
import type { FileList } from '../../workspace/file-list';

/** With one agent the two places meet; with two they have drifted apart. */
export interface Audience {
  agents: readonly [AgentId] | readonly [AgentId, AgentId];
  file: string;
}

/** A place, and what its own words limit it to. */
export interface Limited {
  place: Place;
  languages: readonly string[];
  /** Those that its headings name. */
  paths: readonly string[];
}

/** The documents that some agent loads, each with the folder that holds all the files it applies to. */
export const loadedFolders = memoize(
  (project: Project): ReadonlyMap<Document, string> =>
    new Map(
      aroundFocus(project).flatMap((document) => {
        const reaches = reachOf(project, document);
        return reaches.length > 0 ? [[document, commonFolderOf(reaches)] as const] : [];
      }),
    ),
);

const foldersOf = ({ paths }: Limited): string[] =>
  paths
    .filter((path) => /^[\w./-]+\/[\w-]*$/.test(path))
    .map((path) => `/${path.replace(/^\.?\/|\/$/g, '')}/`);

const languagesIn = memoize((files: FileList) => new Set(files.all.map(languageOfFile)));
const knownIn = memoize<Project, Map<string, Audience | undefined>>(() => new Map());

/** @param mustMeet Two agents that get one each are no audience. */
export function audienceOf(
  project: Project,
  one: Limited,
  other: Limited,
  mustMeet = false,
): Audience | undefined {
  const [a, b] = [one.place, other.place];
  const languages = [one.languages, other.languages].filter(({ length }) => length > 0);
  const folders = [one, other].map(foldersOf).filter(({ length }) => length > 0);
  const inFolders: FileFilter = (file) =>
    folders.every((list) => list.some((folder) => `/${file}`.includes(folder)));
  const accept: FileFilter = (file) =>
    inFolders(file) && languages.every((list) => list.includes(languageOfFile(file) ?? ''));
  const isUnscoped = ({ reaches }: Meeting): boolean => reaches.every(({ scope }) => !scope.patterns);

  function find(): Audience | undefined {
    let met = meeting(project, a, b, accept);
    // Rules for a language that has no files yet still apply to its first one.
    const isAhead = languages.flat().some((language) => !languagesIn(project.workspace.files).has(language));
    if (!met && isAhead) {
      const anywhere = meeting(project, a, b, inFolders);
      met = anywhere && isUnscoped(anywhere) ? anywhere : undefined;
    }
    if (met) return { agents: [met.agent], file: met.file };
    if (mustMeet || a.document === b.document) return undefined;
    const areUnscoped = [a, b].every(({ document }) =>
      reachOf(project, document).every(({ scope }) => !scope.patterns),
    );
    return split(project, a, b, isAhead && areUnscoped ? inFolders : accept);
  }
  const isCut = [a, b].some(({ document }) => reachOf(project, document).some(({ source }) => source.cut));
  const key = [a.document.path, b.document.path, mustMeet, ...languages, ...folders].join('\n');
  return isCut ? find() : cached(knownIn(project), key, find);
}
