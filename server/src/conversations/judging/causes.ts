/** Whether the agent had a rule when it broke it, and if not, why. */
import type { Source } from '../../agents/source';
import { clock } from '../../text/time';
import { plural } from '../../text/wording';
import type { Workspace } from '../../workspace/workspace';
import { type Load, type Step, callsSince } from '../conversation';
import type { Break } from '../judgement';

type Cause = Pick<Break, 'cause' | 'why'>;

const MINUTE = 60_000;

function inContext(load: Load, step: Step): Cause {
  const { time, isInferred } = load;
  const calls = callsSince(load, step);
  const minutes = time && step.time ? Math.floor((step.time - time) / MINUTE) : 0;
  const distance = `${plural(calls, 'tool call')}${minutes > 0 ? ` and ${plural(minutes, 'minute')}` : ''} earlier`;
  const hedge = isInferred ? ' (inferred, not logged)' : '';
  return { cause: 'in-context', why: `In context${hedge}, loaded ${calls > 0 ? distance : 'just before'}.` };
}

function absence(workspace: Workspace, { thread }: Step, source: Source | undefined): string {
  if (source?.loads === 'never') return `Not loaded. ${source.reason}`;
  if (!source?.scope)
    return thread.startsBare
      ? `Not loaded: the ${thread.kind} subagent starts with no instruction files.`
      : 'Not loaded: the transcript does not show it arriving.';
  const { patterns, folder } = source.scope;
  const trigger = patterns
    ? `a file that matches ${patterns.written.join(', ')}`
    : `a file in ${workspace.display(folder)}/`;
  const who = thread.kind
    ? `the ${thread.kind} subagent had opened none itself`
    : 'none had been opened before this call';
  return `Not loaded yet: it arrives only after ${trigger} is opened, and ${who}.`;
}

/** @param home The file that held the rule at the time, and the rule's offset in it. */
export function causeOf(
  workspace: Workspace,
  step: Step,
  home: { path: string; offset: number },
  source: Source | undefined,
): Cause {
  const load = step.inContext.get(home.path);
  if (load && home.offset < (load.cutAt ?? Infinity)) return inContext(load, step);
  if (load || home.offset >= (source?.cut?.offset ?? Infinity))
    return {
      cause: 'not-loaded',
      why: `Not loaded: the file was cut before this line. ${source?.cut?.reason ?? ''}`.trim(),
    };
  const compaction = step.dropped.get(home.path);
  if (!compaction) return { cause: 'not-loaded', why: absence(workspace, step, source) };
  const when =
    compaction.time === undefined
      ? `before tool call ${compaction.before + 1}`
      : `at ${clock(compaction.time)}`;
  return { cause: 'dropped', why: `Dropped by the compaction ${when}.` };
}
