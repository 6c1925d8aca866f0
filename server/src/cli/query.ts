import { Analysis } from '../analysis';
import type { ContextQuery } from '../features/context';
import { DiskHost } from '../host/disk-host';
import type { AgentId } from '../protocol';
import { child } from '../text/paths';
import { problemsInSettings } from '../checks/config';
import { UsageError, type Whereabouts, printable, whereabouts } from './terminal';

export interface ContextOptions {
  agent?: AgentId;
  from?: string;
}

/** The analysis for a question about one file. Unlike `check`, these see the user's own files. */
export function openContext(
  file: string,
  { agent, from }: ContextOptions,
): Whereabouts & { analysis: Analysis; query: ContextQuery } {
  const host = new DiskHost();
  const here = whereabouts(host);
  const launchFolder = from === undefined ? undefined : here.locate(from);
  if (launchFolder && host.kind(launchFolder) !== 'folder')
    throw new UsageError(`There is no folder ${from}.`);
  const path = here.locate(file);
  const analysis = new Analysis(host, here.root, { includeUser: true });
  for (const { document, message } of problemsInSettings(analysis.project.workspace)) {
    console.error(printable(`rulescope: ${analysis.project.workspace.display(document.path)}: ${message}`));
  }
  // A folder stands for a new file in it.
  return {
    ...here,
    analysis,
    query: { file: host.kind(path) === 'folder' ? child(path, '*') : path, agent, launchFolder },
  };
}
