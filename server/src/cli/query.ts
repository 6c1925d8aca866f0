import type { Project } from '../agents/project';
import { Analysis, type AnalysisOptions } from '../analysis';
import type { ContextQuery } from '../features/context';
import { DiskHost } from '../host/disk-host';
import { AGENT_IDS, type AgentId } from '../protocol';
import { child } from '../text/paths';
import { listOf } from '../text/wording';
import { problemsInSettings } from '../checks/config';
import { UsageError, type Whereabouts, printable, whereabouts } from './terminal';

export interface ContextOptions {
  agent?: AgentId;
  from?: string;
  subagent?: string;
}

function open(host: DiskHost, root: string, options: AnalysisOptions): Analysis {
  const analysis = new Analysis(host, root, options);
  for (const { document, message } of problemsInSettings(analysis.project.workspace)) {
    console.error(printable(`rulescope: ${analysis.project.workspace.display(document.path)}: ${message}`));
  }
  return analysis;
}

/** The workspace without the user's own files, as `check` sees it. */
export function openTeamProject(): Whereabouts & { project: Project } {
  const host = new DiskHost();
  const here = whereabouts(host);
  return { ...here, project: open(host, here.root, { includeUser: false }).project };
}

function ownerOf(subagent: string, project: Project, named?: AgentId, folder?: string): AgentId {
  const launches = (named ? [named] : AGENT_IDS).map((agent) => project.launch(agent, folder));
  const owner = launches.find(({ subagentNames }) => subagentNames.includes(subagent));
  if (owner) return owner.agent.id;
  const known = launches.flatMap(({ subagentNames }) => subagentNames);
  throw new UsageError(
    known.length > 0
      ? `There is no subagent ${subagent}. There are ${listOf(known)}.`
      : "That agent's subagents are not modelled.",
  );
}

/** The analysis for a question about one file. Unlike `check`, these see the user's own files. */
export function openContext(
  file: string,
  { agent: named, from, subagent }: ContextOptions,
): Whereabouts & { analysis: Analysis; query: ContextQuery } {
  const host = new DiskHost();
  const here = whereabouts(host);
  const launchFolder = from === undefined ? undefined : here.locate(from);
  if (launchFolder && host.kind(launchFolder) !== 'folder')
    throw new UsageError(`There is no folder ${from}.`);
  const path = here.locate(file);
  const analysis = open(host, here.root, { includeUser: true });
  const agent = subagent === undefined ? named : ownerOf(subagent, analysis.project, named, launchFolder);
  // A folder stands for a new file in it.
  return {
    ...here,
    analysis,
    query: { file: host.kind(path) === 'folder' ? child(path, '*') : path, agent, launchFolder, subagent },
  };
}
