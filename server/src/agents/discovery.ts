/** Which of a workspace's files are instruction files, and which agents it uses. */
import type { AgentId } from '../protocol';
import { memoize } from '../text/memo';
import { basename, dirname } from '../text/paths';
import type { FileList } from '../workspace/file-list';
import { type Files, isFileOf } from './agent';
import { isOneSlipFrom } from './near-misses';
import { ALL_AGENTS, DEFAULT_AGENT } from './registry';

const anyOf = (paths: readonly string[]): string => `(${paths.join('|').replaceAll('.', '\\.') || '(?!)'})`;
const fromSegment = (source: string): RegExp => new RegExp(`(^|/)(${source})`);

const NAMES = ALL_AGENTS.flatMap(({ files }) => files.names);
const FOREIGN = ALL_AGENTS.flatMap(({ files }) => files.foreign ?? []);
const FOLDERS = anyOf(ALL_AGENTS.map(({ files }) => files.folder));
const PLACES = ALL_AGENTS.flatMap(({ files, rules }): NonNullable<Files['places']> => [
  ...(rules ? [{ folder: rules.folder, file: new RegExp(`.${anyOf([rules.extension])}$`) }] : []),
  ...(files.places ?? []),
]);
export const DIALECTS = ALL_AGENTS.flatMap(({ rules }) => rules ?? []);

const BY_NAME = fromSegment(`${anyOf(NAMES)}$`);
const IN_PLACE = fromSegment(`${anyOf(PLACES.map(({ folder }) => folder))}(/|$)`);
/** From here on, a path is inside an agent's configuration folder. */
export const IN_AGENT_FOLDER = fromSegment(`${FOLDERS}(/|$)`);
/** What follows the folder that a file is about, where that is more than its name. */
const OWN_PART = new RegExp(
  `${IN_PLACE.source}|(^|/)(${FOLDERS}/(rules?(/|$)|[^/]+$)|${anyOf(NAMES.filter((name) => name.includes('/')))}$)`,
);
/** A quick first sieve for a long list of files. */
const RELEVANT = new RegExp(
  `${anyOf(['.md', '.MD', ...NAMES, ...ALL_AGENTS.flatMap(({ files }) => files.settings ?? []), ...DIALECTS.map(({ extension }) => extension)])}$|${FOLDERS}|${anyOf(PLACES.map(({ folder }) => folder))}`,
);
const OWN_FILES = ALL_AGENTS.map(({ id, files: { names, settings = [], folder, onlyAtRoot }, rules }) => ({
  id,
  own: new RegExp(
    `${onlyAtRoot ? '^' : '(^|/)'}(${anyOf(names)}$|${anyOf([folder, rules?.folder ?? folder])}(/|$))|^${anyOf(settings)}$`,
  ),
  /** One of its names at the root, but for a slip, or a rule that lies just outside its folder. */
  isSlip: (path: string): boolean =>
    names.some((name) => isOneSlipFrom(path, basename(name))) ||
    (!!rules &&
      rules.extension !== '.md' &&
      path.endsWith(rules.extension) &&
      dirname(path) === dirname(rules.folder)),
}));

/** The folder of instruction files that a path is in. */
export const placeOf = (path: string): (typeof PLACES)[number] | undefined =>
  PLACES.find(({ folder, file }) => `/${path}`.includes(`/${folder}/`) && file.test(basename(path)));

/** Whether an agent recognises the name or the place. */
export const hasInstructionName = (path: string): boolean =>
  BY_NAME.test(path) || (IN_PLACE.test(path) && placeOf(path) !== undefined);

/** Whether an `@file` in the file at this absolute path is no import, but a pointer from the root. */
export const hasPointers = (path: string): boolean =>
  ALL_AGENTS.some((agent) => agent.imports === 'pointers' && isFileOf(agent, path));

/** The folder whose files an instruction file is about: its own, or the one that holds its agent's folder. Both are relative. */
export function owningFolder(path: string): string {
  const end = OWN_PART.exec(path)?.index ?? path.lastIndexOf('/');
  return path.slice(0, Math.max(0, end));
}

/** The agent whose name or folder a file has, even in a place where that agent does not look. AGENTS.md is everyone's. */
export function namesakeOf(path: string): AgentId | undefined {
  if (path.endsWith('AGENTS.md')) return undefined;
  const rest = path.slice(owningFolder(path).length).replace(/^\//, '');
  return OWN_FILES.find(({ own }) => own.test(rest))?.id;
}

export interface Discovery {
  /** Files with an instruction file's name or place. */
  named: string[];
  /** Files elsewhere with a rule's extension, which count if a dialect claims them. */
  strays: string[];
  /** The folders below the root in which a loader can find something. */
  folders: string[];
  agents: AgentId[];
}

export function discoverAmong(paths: readonly string[]): Discovery {
  const relevant = paths.filter((path) => RELEVANT.test(path) && !FOREIGN.includes(path));
  const named = relevant.filter(hasInstructionName);
  const placed = relevant.filter((path) => IN_PLACE.test(path));
  const shows = ({ own, isSlip }: (typeof OWN_FILES)[number], path: string): boolean =>
    own.test(path) || (path.indexOf('/') === path.lastIndexOf('/') && isSlip(path));
  const owned = relevant.filter((path) => OWN_FILES.some((files) => shows(files, path)));
  const found = OWN_FILES.flatMap((files) => (owned.some((path) => shows(files, path)) ? files.id : []));
  // A lone AGENTS.md is for whichever agent comes along.
  const onlyAgentsMd =
    found.length === 1 &&
    owned.every((path) => /^agents?\./i.test(basename(path)) && !IN_AGENT_FOLDER.test(path));
  return {
    named,
    strays: relevant.filter(
      (path) =>
        DIALECTS.some(({ claims, extension }) => claims && path.endsWith(extension)) &&
        !hasInstructionName(path),
    ),
    folders: [...new Set([...named, ...placed].map(owningFolder))].filter(Boolean).sort(),
    agents: onlyAgentsMd ? [DEFAULT_AGENT.id, ...found] : found,
  };
}

export const discover = memoize((files: FileList) => discoverAmong(files.all));
