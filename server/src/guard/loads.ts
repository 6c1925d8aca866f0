import { type JsonObject, parseRecords } from '../text/json';

/** One file that Claude Code loaded. Paths are from the root, which is `.`, or absolute outside it. */
export interface LoadRecord {
  at: string;
  session: string;
  path: string;
  /** Claude Code's `load_reason`. */
  reason: string;
  launchFolder: string;
  prompt?: string;
  /** The file whose reading loaded it. */
  trigger?: string;
  /** The file that imports it. */
  parent?: string;
}

interface ObservedLoad {
  path: string;
  trigger?: string;
  /** A compaction came after it, and it has not been loaded since. */
  dropped: boolean;
}

export interface Conversation {
  launchFolder: string;
  loads: ObservedLoad[];
}

/** The hooks of one moment run side by side, so their records come in any order. */
const SAME_MOMENT_MS = 2000;
const MAX_IMPORT_HOPS = 8;

function isLoadRecord(record: JsonObject): record is JsonObject & LoadRecord {
  const texts = ['at', 'session', 'path', 'reason', 'launchFolder'];
  const optional = ['trigger', 'parent'];
  return (
    texts.every((key) => typeof record[key] === 'string') &&
    optional.every((key) => typeof (record[key] ?? '') === 'string')
  );
}

/** What the conversation that logged last has in context. */
export function latestConversation(log: string): Conversation | undefined {
  const all = parseRecords(log).filter(isLoadRecord);
  const last = all.at(-1);
  if (!last) return undefined;
  const records = all.filter(({ session }) => session === last.session);
  const compactionAt = records.findLastIndex(({ reason }) => reason === 'compact');
  const compaction = records[compactionAt];
  const latest = new Map(records.map((record, index) => [record.path, { record, index }]));

  const observe = (path: string, hops: number): ObservedLoad | undefined => {
    const found = latest.get(path);
    if (!found) return undefined;
    const { record, index } = found;
    // An import comes and goes with the file that holds it.
    const parent = record.parent && hops < MAX_IMPORT_HOPS ? observe(record.parent, hops + 1) : undefined;
    const trigger = record.trigger ?? parent?.trigger;
    if (!compaction || index >= compactionAt) return { path, trigger, dropped: false };
    const withIt =
      record.prompt === compaction.prompt &&
      Date.parse(compaction.at) - Date.parse(record.at) < SAME_MOMENT_MS;
    return { path, trigger, dropped: parent?.dropped ?? (!withIt || record.reason === 'session_start') };
  };
  return {
    launchFolder: last.launchFolder,
    loads: [...latest.keys()].flatMap((path) => observe(path, 0) ?? []),
  };
}
