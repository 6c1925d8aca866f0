/** Lays a conversation out: a column for each step, and a lane for each instruction file. */
import type { Compaction, Conversation, Step, Thread } from '../conversations/conversation';
import { cached, groupBy } from '../text/memo';

/** The columns from `from` up to, and not including, `to`. */
export interface Columns {
  from: number;
  to: number;
}

export interface Stretch extends Columns {
  state: 'logged' | 'inferred' | 'dropped';
}

export interface Lane {
  path: string;
  /** In the columns between them, the thread had never had the file. */
  stretches: Stretch[];
  isUnexpected: boolean;
  isCutShort: boolean;
}

export interface Layout {
  /** A subagent's steps stand together where it started, or parallel ones would chop every lane to bits. */
  columns: Step[];
  /** In the order in which the files first arrived. */
  lanes: Lane[];
  subagents: (Columns & { thread: Thread })[];
  /** Each stands before its column. */
  cuts: { column: number; compaction: Compaction }[];
}

function columnsOf({ steps, threads: [main] }: Conversation): Step[] {
  const byThread = groupBy(steps, ({ thread }) => thread.id);
  return steps.flatMap((step) => {
    if (step.thread.id === main?.id) return step;
    const own = byThread.get(step.thread.id) ?? [];
    return own[0] === step ? own : [];
  });
}

function runsOf(
  columns: readonly Step[],
  isAlike: (a: Step, b: Step) => boolean,
): (Columns & { step: Step })[] {
  const runs: (Columns & { step: Step })[] = [];
  columns.forEach((step, column) => {
    const last = runs.at(-1);
    if (last && isAlike(last.step, step)) last.to = column + 1;
    else runs.push({ from: column, to: column + 1, step });
  });
  return runs;
}

function lanesOf(columns: readonly Step[], alsoFor: readonly string[]): Lane[] {
  const lanes = new Map<string, Lane>();
  const laneOf = (path: string): Lane =>
    cached(lanes, path, () => ({ path, stretches: [], isUnexpected: false, isCutShort: false }));
  function extend({ stretches }: Lane, stretch: Stretch): void {
    const last = stretches.at(-1);
    if (last?.state === stretch.state && last.to === stretch.from) last.to = stretch.to;
    else stretches.push(stretch);
  }
  const runs = runsOf(columns, (a, b) => a.inContext === b.inContext && a.dropped === b.dropped);
  for (const { from, to, step } of runs) {
    for (const [path, { isInferred, isUnexpected, cutAt }] of step.inContext) {
      const lane = laneOf(path);
      lane.isUnexpected ||= isUnexpected;
      lane.isCutShort ||= cutAt !== undefined;
      extend(lane, { from, to, state: isInferred ? 'inferred' : 'logged' });
    }
    for (const path of step.dropped.keys()) extend(laneOf(path), { from, to, state: 'dropped' });
  }
  alsoFor.forEach(laneOf);
  return [...lanes.values()];
}

/** @param alsoFor Files that get a lane even if they never arrived. */
export function layOut(conversation: Conversation, alsoFor: readonly string[]): Layout {
  const columns = columnsOf(conversation);
  const threadRuns = runsOf(columns, (a, b) => a.thread.id === b.thread.id);
  const runsByThread = groupBy(threadRuns, ({ step }) => step.thread.id);
  function columnAfter({ thread, before }: Compaction): number {
    const runs = runsByThread.get(thread.id) ?? [];
    const run = runs.find(({ to }) => (columns[to - 1]?.index ?? 0) >= before);
    if (!run) return runs.at(-1)?.to ?? 0;
    return run.from + columns.slice(run.from, run.to).findIndex(({ index }) => index >= before);
  }
  return {
    columns,
    lanes: lanesOf(columns, alsoFor),
    subagents: threadRuns
      .filter(({ step }) => step.thread.id !== conversation.threads[0]?.id)
      .map(({ from, to, step }) => ({ from, to, thread: step.thread })),
    cuts: conversation.compactions
      .map((compaction) => ({ column: columnAfter(compaction), compaction }))
      .sort((a, b) => a.column - b.column),
  };
}
