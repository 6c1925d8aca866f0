/** Which agents load a document for which files, and whether two rules ever meet. */
import type { AgentId } from '../protocol';
import type { Document, Place } from '../text/document';
import { cached, memoize, memoizeBy } from '../text/memo';
import { basename, child, dirname, isWithin, pathWithin } from '../text/paths';
import { FileList } from '../workspace/file-list';
import type { Workspace } from '../workspace/workspace';
import type { Launch } from './context';
import { owningFolder } from './discovery';
import type { Project } from './project';
import { type Scope, candidates, covers, filesIn, sampleFiles } from './scope';
import { type Source, isLoaded } from './source';

/** One way in which a document is loaded. */
export interface Reach {
  launch: Launch;
  source: Source;
  /** The files for which it is in context. */
  scope: Scope;
}

/** Narrows the files that count, for rules that name a language or a path. It gets paths relative to the root. */
export type FileFilter = (file: string) => boolean;

const reachIndex = memoize((project: Project) => {
  const index = new Map<Document, Map<Launch, Reach[]>>();
  // The first agent that gets two places is the one named.
  for (const agent of project.agents.toSorted(
    (a, b) => Number(project.isSuperseded(a)) - Number(project.isSuperseded(b)),
  )) {
    for (const launch of project.launchesOf(agent)) {
      for (const source of project.sourcesOf(launch)) {
        if (!source.document || !isLoaded(source) || source.kind === 'skill') continue;
        const byLaunch = cached(index, source.document, () => new Map());
        const scope = source.scope ?? { folder: launch.folder };
        cached(byLaunch, launch, () => []).push({ launch, source, scope });
      }
    }
  }
  return index;
});

/** Every way in which an agent in use loads the document, at launch or on a read. */
export const reachOf = memoizeBy((project: Project, document: Document): readonly Reach[] =>
  [...(reachIndex(project).get(document)?.values() ?? [])].flat(),
);

/** The agents in use that load the document. */
export const agentsLoading = (project: Project, document: Document): AgentId[] => [
  ...new Set(reachOf(project, document).map(({ launch }) => launch.agent.id)),
];

const isSent = ({ source }: Reach, { span }: Place): boolean => !source.cut || span.start < source.cut.offset;

const SOURCE_FILE =
  /\.([cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|swift|c|cc|cpp|vue|svelte|dart|exs?|scala|lua|sql)$/;
const OFF_THE_PATH =
  /(^|\/)(\.|(tests?|__\w+__|e2e|fixtures?|examples?|scripts|bench\w*|docs|bin)\/)|\.(test|spec|config|d)\./;

/** A file worth naming in a message: everyday source code. */
export const isTypical = (file: string): boolean => SOURCE_FILE.test(file) && !OFF_THE_PATH.test(file);

const typicalFiles = memoize((files: FileList) => new FileList(files.all.filter(isTypical)));

/** A file in both scopes, relative to the root: one that exists if possible, else one that could. */
function sharedFile(
  workspace: Workspace,
  a: Scope,
  b: Scope,
  accept: FileFilter = () => true,
): string | undefined {
  const [outer, folder] = a.folder.length <= b.folder.length ? [a.folder, b.folder] : [b.folder, a.folder];
  if (!isWithin(outer, folder)) return undefined;
  const inBoth = (path: string): boolean => covers(a, path) && covers(b, path);
  const scoped = [a, b].find(({ patterns }) => patterns)?.patterns;
  for (const files of [typicalFiles(workspace.files), workspace.files]) {
    for (const file of candidates(workspace, files, { folder, patterns: scoped })) {
      if (accept(file) && inBoth(workspace.absolute(file))) return file;
    }
  }
  const samples = [...sampleFiles(a), ...sampleFiles(b)].slice(0, 20);
  const folders = [folder, ...samples.map((path) => path.slice(0, path.lastIndexOf('/')))];
  const mixed = samples.flatMap((path) => folders.map((other) => child(other, basename(path))));
  return [...samples, ...mixed]
    .filter(inBoth)
    .flatMap((path) => workspace.relative(path) ?? [])
    .find(accept);
}

/** An absolute path that stands for a scope: a typical file if it has one. */
export function exampleFile(workspace: Workspace, scope: Scope): string {
  const file = sharedFile(workspace, scope, scope);
  return file === undefined ? child(scope.folder, 'example') : workspace.absolute(file);
}

export interface Meeting {
  agent: AgentId;
  /** Relative to the root. */
  file: string;
  reaches: [Reach, Reach];
}

/** An agent in use that has both places in context for one file. */
export function meeting(project: Project, a: Place, b: Place, accept?: FileFilter): Meeting | undefined {
  const index = reachIndex(project);
  const [ofA, ofB] = [index.get(a.document), index.get(b.document)];
  if (!ofA || !ofB) return undefined;
  for (const launch of (ofA.size <= ofB.size ? ofA : ofB).keys()) {
    for (const one of ofA.get(launch) ?? []) {
      for (const other of ofB.get(launch) ?? []) {
        if (!isSent(one, a) || !isSent(other, b)) continue;
        const file = sharedFile(project.workspace, one.scope, other.scope, accept);
        if (file !== undefined) return { agent: launch.agent.id, file, reaches: [one, other] };
      }
    }
  }
  return undefined;
}

export interface Split {
  /** The agent that gets the first place, and the one that gets the second. */
  agents: [AgentId, AgentId];
  file: string;
}

/** Two different agents that get one place each for the same file. Ask `meeting` first whether one gets both. */
export function split(project: Project, a: Place, b: Place, accept?: FileFilter): Split | undefined {
  const others = reachOf(project, b.document).filter((reach) => isSent(reach, b));
  for (const one of reachOf(project, a.document).filter((reach) => isSent(reach, a))) {
    for (const other of others.filter(({ launch }) => launch.agent !== one.launch.agent)) {
      const file = sharedFile(project.workspace, one.scope, other.scope, accept);
      if (file !== undefined) return { agents: [one.launch.agent.id, other.launch.agent.id], file };
    }
  }
  return undefined;
}

const holds = (wider: Scope, { folder, patterns }: Scope): boolean =>
  isWithin(wider.folder, folder) && (!wider.patterns || wider.patterns.globs === patterns?.globs);

/** The files that a document's rules are about: where it loads, or if it never does, the folder it sits in. */
export function scopesOf(project: Project, document: Document): Scope[] {
  const { workspace } = project;
  const scopes = reachOf(project, document).map(({ scope }) => scope);
  if (scopes.length === 0)
    return [{ folder: workspace.absolute(owningFolder(pathWithin(workspace.root, document.path) ?? '')) }];
  const kept: Scope[] = [];
  const widestFirst = scopes.toSorted(
    (a, b) => Number(!!a.patterns) - Number(!!b.patterns) || a.folder.length - b.folder.length,
  );
  for (const scope of widestFirst) if (!kept.some((wider) => holds(wider, scope))) kept.push(scope);
  return kept;
}

/** The existing files in `scopesOf`, relative to the root. */
export function filesGovernedBy(project: Project, document: Document): readonly string[] {
  const lists = scopesOf(project, document).map((scope) => filesIn(project.workspace, scope));
  return lists.length === 1 && lists[0] ? lists[0] : [...new Set(lists.flat())];
}

/** The innermost folder that holds every file for which a document loads. */
export function commonFolderOf(reaches: readonly Reach[]): string {
  const folders = reaches.flatMap(({ scope: { folder, patterns } }) =>
    patterns
      ? patterns.bases.flatMap((base) =>
          patterns.globs.alternatives.map((pattern) => {
            const fixed = /^\/?((?:[\w@-][\w.@-]*\/)+)(?=.)/.exec(pattern)?.[1]?.slice(0, -1);
            return fixed ? child(base, fixed) : base;
          }),
        )
      : folder,
  );
  let common = folders[0] ?? reaches[0]?.scope.folder ?? '';
  for (const folder of folders)
    while (!isWithin(common, folder) && dirname(common) !== common) common = dirname(common);
  return common;
}
