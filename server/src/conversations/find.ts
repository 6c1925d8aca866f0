/** Which transcripts are this workspace's. Of any other, only the opening is read, which names its folder. */
import type { Project } from '../agents/project';
import { ALL_AGENTS } from '../agents/registry';
import { type Header, type Transcripts, timeOf } from '../agents/transcripts';
import type { AgentId } from '../protocol';
import { parseObject } from '../text/json';
import { groupBy } from '../text/memo';
import { messageOf } from '../text/wording';
import type { Logs } from '../workspace/host';
import { Checkouts } from './checkouts';

/** The transcript of one thread. */
export interface ThreadFile extends Header {
  path: string;
  bytes: number;
  modified: number;
  started?: number;
}

/** The files of one conversation. */
export interface Transcript {
  agent: AgentId;
  format: Transcripts;
  /** The main one first. */
  files: [ThreadFile, ...ThreadFile[]];
}

export interface Found {
  /** Oldest first, so that a fork comes after its original. */
  transcripts: Transcript[];
  /** What could not be read, a sentence each. */
  problems: string[];
}

interface FindOptions {
  /** Only these files, with their subagents. */
  paths?: readonly string[];
  /** Only those that were written to after this time. */
  since?: number;
}

/** A file with no header among so many lines is no transcript. */
const HEADER_LINES = 200;

function open(logs: Logs, format: Transcripts, path: string): ThreadFile | undefined {
  const stats = logs.stat(path);
  if (!stats) return undefined;
  let started: number | undefined;
  let count = 0;
  for (const { text } of logs.lines(path)) {
    const record = parseObject(text) ?? {};
    started ??= timeOf(record);
    const header = format.header(record, path, logs);
    if (header) return { ...header, ...stats, path, started };
    if (++count === HEADER_LINES) break;
  }
  return undefined;
}

/** Each file under that of its main thread. A subagent whose parent is gone stands for itself. */
function families(files: readonly ThreadFile[]): Map<ThreadFile, ThreadFile[]> {
  const byId = new Map(files.map((file) => [file.id, file]));
  return groupBy(files, (file) => {
    // A set's iterator also visits what is added on the way, and each once.
    const ancestors = new Set([file]);
    for (const { subagent } of ancestors) ancestors.add((subagent && byId.get(subagent.parent)) || file);
    return [...ancestors].at(-1) ?? file;
  });
}

export function findTranscripts(
  { workspace }: Project,
  { paths, since = -Infinity }: FindOptions = {},
): Found {
  const { host } = workspace;
  const { logs } = host;
  if (!logs) return { transcripts: [], problems: ['Transcripts are not read in an untrusted workspace.'] };
  const checkouts = new Checkouts(workspace);
  const problems = new Set<string>();
  const unclaimed = new Set(paths);

  function orProblem<Item>(what: string, read: () => Item | Item[] | undefined): Item[] {
    try {
      return [read() ?? []].flat() as Item[];
    } catch (error) {
      problems.add(`${what} could not be read: ${messageOf(error)}.`);
      unclaimed.delete(what);
      return [];
    }
  }

  const transcripts = ALL_AGENTS.flatMap(({ id: agent, name, transcripts: format }): Transcript[] => {
    if (!format) return [];
    const openAll = (some: readonly string[]): ThreadFile[] =>
      some.flatMap((path) => orProblem(path, () => open(logs, format, path)));
    const isOurs = ({ launchFolder }: ThreadFile): boolean => checkouts.holds(launchFolder);
    const named = openAll(paths ?? []);
    for (const file of named) {
      unclaimed.delete(file.path);
      if (!isOurs(file)) problems.add(`${file.path} ran in ${file.launchFolder}, not in this workspace.`);
    }
    if (paths && !named.some(isOurs)) return [];
    const listed = openAll(
      orProblem(`${name}'s transcripts`, () => format.find(host, logs, checkouts.folders)),
    );
    const known = new Set(paths);
    const others = paths ? listed.filter(({ path, subagent }) => subagent && !known.has(path)) : listed;
    return [...families([...others, ...named])]
      .filter(([main, files]) => isOurs(main) && (!paths || files.some(({ path }) => known.has(path))))
      .map(([main, files]) => {
        const more = openAll(orProblem(main.path, () => format.subagentsOf?.(logs, main.path)));
        const byPath = new Map([...files, ...more].map((file) => [file.path, file]));
        byPath.delete(main.path);
        return { agent, format, files: [main, ...byPath.values()] };
      });
  });
  for (const path of unclaimed) problems.add(`${path} is not a transcript in a form that Rulescope knows.`);

  return {
    transcripts: transcripts
      .filter(({ files }) => files.some(({ modified }) => modified >= since))
      .sort(
        ({ files: [a] }, { files: [b] }) => (a.started ?? 0) - (b.started ?? 0) || a.modified - b.modified,
      ),
    problems: [...problems],
  };
}
