import { type Launch, identityOf, totalTokens } from '../agents/context';
import type { Project } from '../agents/project';
import { exampleFile } from '../agents/reach';
import { type Source, isLoaded } from '../agents/source';
import { dirname, foldersBelow, isWithin } from '../text/paths';
import { plural } from '../text/wording';
import { type ContextQuery, fullSummary, launchFor, stagesOf, titleOf } from './context';
import { type Coverage, coverage } from './coverage';

export interface Segment {
  id: string;
  /** Absolute. */
  path: string;
  label: string;
  summary: string;
  tokens: number;
  /** In the last bar: nobody knows whether it is still there. */
  uncertain: boolean;
}

/** A file that loads only if the agent is started in its folder. */
export interface Waiting {
  folder: string;
  /** Absolute. */
  path: string;
  label: string;
  tokens: number;
}

export interface Chart {
  title: string;
  subtitle: string;
  bars: { label: string; segments: Segment[] }[];
  waiting?: Waiting[];
}

export interface ContextMap {
  file: string;
  launchFolder: string;
  agents: Chart[];
  /** The agent that the folders are weighed for. */
  folderAgent: string;
  folders: Chart[];
  /** The heaviest files that another launch folder would add. */
  waiting: Waiting[];
  coverage: Coverage;
  /** How the page names a file. */
  nameOf(path: string): string;
}

const FOLDERS_SHOWN = 10;
/** Only this many folders, and as many scoped rules, are weighed exactly. */
const FOLDERS_WEIGHED = 60;

/** Dozens of skill descriptions, a sliver each, read better as one segment. It leads to the first. */
function segmentsOf({ workspace }: Launch, sources: readonly Source[], isLast = false): Segment[] {
  const skills = sources.filter(({ kind }) => kind === 'skill');
  return sources.flatMap((source) => {
    const group = source.kind === 'skill' ? skills : [source];
    const tokens = source === group[0] ? totalTokens(group) : 0;
    if (tokens === 0) return [];
    return {
      id: identityOf(source),
      path: source.path,
      label: group.length > 1 ? plural(group.length, 'skill') : workspace.display(source.path),
      summary: fullSummary(source),
      tokens,
      uncertain: isLast && source.afterCompaction === 'unknown',
    };
  });
}

function barsOf(launch: Launch, file: string): Chart['bars'] {
  const { atLaunch, beforeCompaction } = stagesOf(launch.contextFor(file));
  const afterRead = [...atLaunch, ...beforeCompaction.filter(({ loads }) => loads !== 'launch')];
  const mayStay = afterRead.filter(
    ({ afterCompaction }) => afterCompaction === 'kept' || afterCompaction === 'unknown',
  );
  return [
    { label: 'At launch', segments: segmentsOf(launch, atLaunch) },
    { label: 'After a read', segments: segmentsOf(launch, afterRead) },
    { label: 'After compaction', segments: segmentsOf(launch, mayStay, true) },
  ];
}

export const weightOf = (segments: readonly Segment[]): number =>
  segments.reduce((sum, { tokens }) => sum + tokens, 0);

const heaviest = <Item>(items: readonly Item[], count: number, weigh: (item: Item) => number): Item[] =>
  items
    .map((item) => ({ item, weight: weigh(item) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, count)
    .map(({ item }) => item);

const tokensOf = (source: Source): number => totalTokens([source]);

/** Files that stand for the folders where a read brings in most. */
function heavyFiles(project: Project, launch: Launch): string[] {
  const nestedWeight = (folder: string): number =>
    totalTokens(
      foldersBelow(launch.folder, folder).flatMap((step) => launch.inFolder(step).filter(isLoaded)),
    );
  const folders = project.folders.filter((folder) => isWithin(launch.folder, folder));
  const scoped = launch.atLaunch.filter(({ scope }) => scope);
  return [
    ...heaviest(folders, FOLDERS_WEIGHED, nestedWeight).map((folder) => ({ folder })),
    ...heaviest(scoped, FOLDERS_WEIGHED, tokensOf).flatMap(({ scope }) => scope ?? []),
  ].map((scope) => exampleFile(project.workspace, scope));
}

function folderCharts(project: Project, launch: Launch): Chart[] {
  const { workspace } = project;
  const charts = heavyFiles(project, launch).map((file) => {
    const bars = barsOf(launch, file);
    const [atLaunch = [], afterRead = []] = bars.map(({ segments }) => segments);
    // The folder is named after the deepest one whose own file loads, which is what makes it heavy.
    const owners = launch
      .contextFor(file)
      .flatMap((source) =>
        isLoaded(source) && source.scope && !source.scope.patterns ? [source.scope.folder] : [],
      );
    const folder = owners.sort((a, b) => b.length - a.length)[0] ?? dirname(file);
    const chart = {
      title: `${workspace.display(folder)}/`,
      subtitle: `reading ${workspace.display(file)}`,
      bars,
    };
    return { chart, weight: weightOf(afterRead), adds: afterRead.length > atLaunch.length };
  });
  const byTitle = new Map<string, Chart>();
  for (const { chart, adds } of charts.sort((a, b) => b.weight - a.weight))
    if (adds && !byTitle.has(chart.title)) byTitle.set(chart.title, chart);
  return [...byTitle.values()].slice(0, FOLDERS_SHOWN);
}

function waitingAmong(project: Project, launch: Launch, sources: readonly Source[]): Waiting[] {
  const { workspace } = project;
  return sources
    .filter(({ cause }) => cause === 'below-launch')
    .flatMap(({ path }) => {
      const folder = dirname(path);
      // Of several names in one folder, only one loads.
      const there = project
        .launch(launch.agent.id, folder)
        .atLaunch.find((source) => source.path === path && isLoaded(source));
      if (!there) return [];
      return {
        folder: workspace.display(folder),
        path,
        label: workspace.display(path),
        tokens: tokensOf(there),
      };
    });
}

function heaviestWaiting(project: Project, launch: Launch): Waiting[] {
  const nested = project.folders
    .filter((folder) => folder !== launch.folder && isWithin(launch.folder, folder))
    .flatMap((folder) => launch.inFolder(folder).filter(({ cause }) => cause === 'below-launch'));
  return waitingAmong(project, launch, heaviest(nested, FOLDERS_SHOWN, tokensOf));
}

/** Each agent's tokens by source for one file, and one agent's for the heaviest folders. */
export function contextMap(project: Project, query: ContextQuery): ContextMap {
  const { workspace } = project;
  const chosen = launchFor(project, query);
  const launches = [...new Set([chosen.agent.id, ...project.agents])].map((agent) =>
    agent === chosen.agent.id ? chosen : project.launch(agent, chosen.folder),
  );
  return {
    file: workspace.display(query.file),
    launchFolder: workspace.display(chosen.folder),
    agents: launches.map((launch) => ({
      title: titleOf(launch),
      subtitle: launch.agent.version ? `recorded from ${launch.agent.version}` : 'documented, not recorded',
      bars: barsOf(launch, query.file),
      waiting: waitingAmong(project, launch, launch.contextFor(query.file)),
    })),
    folderAgent: chosen.agent.name,
    folders: folderCharts(project, chosen),
    waiting: heaviestWaiting(project, chosen),
    coverage: coverage(project),
    nameOf: (path) => workspace.display(path),
  };
}
