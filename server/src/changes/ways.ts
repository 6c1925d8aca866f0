/** The files for which an agent has some text, and whether it has it for fewer after a change. */
import type { Launch } from '../agents/context';
import { hasInstructionName } from '../agents/discovery';
import { ownerOfProcedure } from '../agents/procedures';
import type { Project } from '../agents/project';
import { isTypical } from '../agents/reach';
import { type Scope, candidates, covers, hasFiles } from '../agents/scope';
import { type Source, endsPastCut, isLoaded } from '../agents/source';
import type { AgentId } from '../protocol';
import type { Document } from '../text/document';
import { cached, groupBy, memoize, memoizeBy } from '../text/memo';
import { isWithin } from '../text/paths';
import type { Workspace } from '../workspace/workspace';
import { type Part, type Parts, partsIn } from './passages';
import type { Sides } from './sides';

/** One way in which a file gets to an agent. */
export interface Way {
  source: Source;
  /** Absent where it is up to the model, the user or a setting. */
  scope?: Scope;
  /** The same for two ways to the same files. */
  key: string;
}

/** A file that an agent gets, or may get. */
export interface Holding {
  document: Document;
  parts: Parts;
  ways: Way[];
}

const NEW_FILE = 'example';

const keyOf = ({ loads }: Source, scope?: Scope): string =>
  [loads, scope?.folder, scope?.patterns?.written, scope?.patterns?.bases].join('\n');

const skillFoldersOf = memoize(({ workspace, folders }: Project): string[] => {
  const owners = workspace.files.withSegment('SKILL.md').flatMap((path) => ownerOfProcedure(path) || []);
  return [...new Set(owners)]
    .map((owner) => workspace.absolute(owner))
    .filter((owner) => !folders.includes(owner));
});

/** A survey visits only the folders that have instruction files. */
const loneSkills = (project: Project, launch: Launch): Source[] =>
  launch.folder === project.workspace.root
    ? skillFoldersOf(project).flatMap((folder) => launch.inFolder(folder))
    : [];

/** By path. A rule whose patterns match nothing gets to no agent. */
export const holdingsOf = memoizeBy((project: Project, agent: AgentId): ReadonlyMap<string, Holding> => {
  const { workspace } = project;
  const holdings = new Map<string, Holding>();
  for (const launch of project.launchesOf(agent)) {
    for (const source of [...project.sourcesOf(launch), ...loneSkills(project, launch)]) {
      const { document, loads } = source;
      if (!document || loads === 'never' || (source.scope?.patterns && !hasFiles(workspace, source.scope)))
        continue;
      const scope = isLoaded(source) ? (source.scope ?? { folder: launch.folder }) : undefined;
      const parts = partsIn(source, document);
      // A skill that is also imported says two things.
      const id = source.kind === 'skill' ? `skill ${document.path}` : document.path;
      const { ways } = cached(holdings, id, () => ({ document, parts, ways: [] }));
      // An agent that is started in a folder gets the root's files again.
      if (!ways.some((way) => !way.source.cut && holdsAll(way.scope, scope)))
        ways.push({ source, scope, key: keyOf(source, scope) });
    }
  }
  return holdings;
});

const sourcesByPath = memoizeBy((project: Project, agent: AgentId) =>
  groupBy(
    project.launchesOf(agent).flatMap((launch) => project.sourcesOf(launch)),
    ({ document }) => document?.path,
  ),
);

/** Each time that an agent comes across a file, whether or not it loads it. Those of a launch at the root come first. */
export const sourcesAt = (project: Project, agent: AgentId, path: string): readonly Source[] =>
  sourcesByPath(project, agent).get(path) ?? [];

export const holdsAll = (wider?: Scope, scope?: Scope): boolean =>
  !!wider && !!scope && !wider.patterns && isWithin(wider.folder, scope.folder);

export function waysOf({ ways }: Holding, { span }: Part): readonly Way[] {
  const isSent = ({ source }: Way): boolean => !endsPastCut(source, span);
  return ways.every(isSent) ? ways : ways.filter(isSent);
}

/** Text gets to an agent for fewer files than it did. */
export interface Shortfall {
  /** It gets there for none, or only if someone asks for it. */
  isTotal: boolean;
  /** A file that had it and has it no more, by its path on each side, relative to the root. */
  example?: { before: string; after: string };
}

/** Moving a rule takes its own file out of its scope, which is no loss. */
function* filesOf(workspace: Workspace, scopes: readonly Scope[]): Generator<string> {
  for (const scope of scopes)
    for (const file of candidates(workspace, workspace.files, scope))
      if (!hasInstructionName(file)) yield file;
}

/** A file that only one side has tells nothing: most are simply new or deleted. */
function fileLeftOut(
  sides: Sides,
  had: readonly Scope[],
  has: readonly Scope[],
  hasSameScopes: boolean,
): Shortfall['example'] {
  const { workspace } = sides.after;
  const isIn = (scopes: readonly Scope[], file: string): boolean =>
    scopes.some((scope) => covers(scope, workspace.absolute(file)));
  const files = hasSameScopes
    ? [...sides.renames.keys()].filter((file) => !hasInstructionName(file) && isIn(had, file))
    : filesOf(sides.before.workspace, had);
  let example: Shortfall['example'];
  for (const before of files) {
    const after = sides.renames.get(before) ?? before;
    if ((example && !isTypical(after)) || !workspace.files.has(after) || isIn(has, after)) continue;
    example = { before, after };
    if (isTypical(after)) break;
  }
  return example;
}

/** Files are compared one by one, and a scope that has been emptied is a loss even where git saw no rename. */
function amongFiles(sides: Sides, had: Scope[], has: Scope[], hasSameScopes: boolean): Shortfall | undefined {
  const example = fileLeftOut(sides, had, has, hasSameScopes);
  const isEmpty = (project: Project, scopes: Scope[]): boolean =>
    !!filesOf(project.workspace, scopes).next().done;
  const isEmptied = hasSameScopes && isEmpty(sides.after, has) && !isEmpty(sides.before, had);
  return example || isEmptied ? { isTotal: isEmptied, example } : undefined;
}

/** What held for the whole workspace also held for the files to come. */
function amongNewFiles({ after: { workspace } }: Sides, had: Scope[], has: Scope[]): Shortfall | undefined {
  const isLeftOut = (file: string): boolean => !has.some((scope) => covers(scope, workspace.absolute(file)));
  if (!had.some((scope) => holdsAll(scope, { folder: workspace.root })) || !isLeftOut(NEW_FILE))
    return undefined;
  const file = workspace.files.all.find(isLeftOut) ?? NEW_FILE;
  return { isTotal: false, example: { before: file, after: file } };
}

/** From not at all, over only by hand and perhaps, to for sure. */
const assuranceOf = (ways: readonly Way[]): number =>
  ways.reduce((best, { scope, source }) => Math.max(best, scope ? 3 : source.loads === 'manual' ? 1 : 2), 0);

function compare(sides: Sides, before: readonly Way[], after: readonly Way[]): Shortfall | undefined {
  if (assuranceOf(after) < assuranceOf(before)) return { isTotal: true };
  const [had = [], has = []] = [before, after].map((ways) => ways.flatMap(({ scope }) => scope ?? []));
  if (had.length === 0 || has.some((scope) => holdsAll(scope, { folder: sides.after.workspace.root })))
    return undefined;
  const hasSameScopes = before.every(({ key }) => after.some((way) => way.key === key));
  return amongFiles(sides, had, has, hasSameScopes) ?? amongNewFiles(sides, had, has);
}

const keysOf = memoize((ways: readonly Way[]) => ways.map(({ key }) => key).join('\0'));

/** Most sentences share their ways with many others. By the later ways, and then the earlier. */
const shortfallsOf = memoizeBy<Sides, AgentId, Map<string, Map<string, Shortfall | undefined>>>(
  () => new Map(),
);

export function shortfallOf(
  sides: Sides,
  agent: AgentId,
  before: readonly Way[],
  after: readonly Way[],
): Shortfall | undefined {
  const known = cached(shortfallsOf(sides, agent), keysOf(after), () => new Map());
  return cached(known, keysOf(before), () => compare(sides, before, after));
}
