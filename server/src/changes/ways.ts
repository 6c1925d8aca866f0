/** The files for which an agent has some text, and whether it has it for fewer after a change. */
import { hasInstructionName } from '../agents/discovery';
import type { Project } from '../agents/project';
import { isTypical } from '../agents/reach';
import { type Scope, candidates, covers, hasFiles } from '../agents/scope';
import { type Source, isLoaded } from '../agents/source';
import type { AgentId } from '../protocol';
import type { Document } from '../text/document';
import { cached, memoize, memoizeBy } from '../text/memo';
import { child, isWithin } from '../text/paths';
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

/** By path. A rule whose patterns match nothing gets to no agent. */
export const holdingsOf = memoizeBy((project: Project, agent: AgentId): ReadonlyMap<string, Holding> => {
  const { workspace } = project;
  const holdings = new Map<string, Holding>();
  for (const launch of project.launchesOf(agent)) {
    for (const source of project.sourcesOf(launch)) {
      const { document, loads } = source;
      if (!document || loads === 'never' || (source.scope?.patterns && !hasFiles(workspace, source.scope)))
        continue;
      const scope = isLoaded(source) ? (source.scope ?? { folder: launch.folder }) : undefined;
      const parts = partsIn(source, document);
      // A skill that is also imported says two things.
      const id = source.kind === 'skill' ? `${document.path}\n` : document.path;
      const { ways } = cached(holdings, id, () => ({ document, parts, ways: [] }));
      // An agent that is started in a folder gets the root's files again.
      if (!ways.some((way) => !way.source.cut && holdsAll(way.scope, scope)))
        ways.push({ source, scope, key: keyOf(source, scope) });
    }
  }
  return holdings;
});

const holdsAll = (wider?: Scope, scope?: Scope): boolean =>
  !!wider && !!scope && !wider.patterns && isWithin(wider.folder, scope.folder);

export const waysOf = ({ ways }: Holding, { span }: Part): Way[] =>
  ways.filter(({ source: { cut } }) => !cut || span.end <= cut.offset);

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
  isSame: boolean,
): Shortfall['example'] {
  const { workspace } = sides.after;
  const isIn = (scopes: readonly Scope[], file: string): boolean =>
    scopes.some((scope) => covers(scope, workspace.absolute(file)));
  const files = isSame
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

function compare(sides: Sides, before: readonly Way[], after: readonly Way[]): Shortfall | undefined {
  const { workspace } = sides.after;
  const [had = [], has = []] = [before, after].map((ways) => ways.flatMap(({ scope }) => scope ?? []));
  if (after.length === 0 || (had.length > 0 && has.length === 0)) return { isTotal: true };
  const everywhere = { folder: workspace.root };
  if (had.length === 0 || has.some((scope) => holdsAll(scope, everywhere))) return undefined;
  const isSame = before.every(({ key }) => after.some((way) => way.key === key));
  const example = fileLeftOut(sides, had, has, isSame);
  const isEmptied =
    isSame && !!filesOf(workspace, has).next().done && !filesOf(sides.before.workspace, had).next().done;
  if (example || isEmptied) return { isTotal: isEmptied, example };
  // What held for the whole workspace also held for the files to come.
  const newFile = child(workspace.root, NEW_FILE);
  if (!had.some((scope) => holdsAll(scope, everywhere)) || has.some((scope) => covers(scope, newFile)))
    return undefined;
  const other = workspace.files.all.find(
    (file) => !has.some((scope) => covers(scope, workspace.absolute(file))),
  );
  return { isTotal: false, example: { before: other ?? NEW_FILE, after: other ?? NEW_FILE } };
}

const shortfallsOf = memoize<Sides, Map<string, Shortfall | undefined>>(() => new Map());

export function shortfallOf(
  sides: Sides,
  agent: AgentId,
  before: readonly Way[],
  after: readonly Way[],
): Shortfall | undefined {
  const keysOf = (ways: readonly Way[]): string => ways.map(({ key }) => key).join('\0');
  return before.length === 0
    ? undefined
    : cached(shortfallsOf(sides), `${agent} ${keysOf(before)}\x01${keysOf(after)}`, () =>
        compare(sides, before, after),
      );
}
