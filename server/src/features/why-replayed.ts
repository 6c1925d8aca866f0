/** The questions about a rule that only its conversations can answer. */
import type { Analysis } from '../analysis';
import { type Load, callsSince } from '../conversations/conversation';
import type { Break, Judged, JudgedStep } from '../conversations/judgement';
import { pastOf } from '../conversations/judging/past';
import type { Rule } from '../prose';
import type { AgentId } from '../protocol';
import { groupBy } from '../text/memo';
import { plural } from '../text/wording';
import type { Workspace } from '../workspace/workspace';
import { fixesForBreak } from './break-fixes';
import { describeScore, occasionsOf, scoreOf } from './scorecard';
import { type StepAnswer, cause, clear, unseen } from './why-answer';

/** A convention, not a measurement. The answer gives the distance either way. */
const FAR_BACK = 50;

const FAR_QUESTION = 'Is it far back in a long conversation?';
const EDITED_QUESTION = 'Was the file edited after launch?';
const FRESH_START = 'Try a fresh conversation to rule this out.';

export const UNSEEN_CAUSES: [string, StepAnswer][] = [
  [FAR_QUESTION, unseen(`Rulescope has read no conversation. ${FRESH_START}`)],
  [EDITED_QUESTION, unseen(`An agent may still have the text that it read before. ${FRESH_START}`)],
];

/** A break while the rule's file was in context. */
interface Lapse {
  step: JudgedStep;
  load: Load;
}

function farBack(lapses: readonly Lapse[]): StepAnswer {
  const distances = lapses.map(({ step, load }) => callsSince(load, step));
  const far = distances.filter((distance) => distance >= FAR_BACK).length;
  const most = plural(
    distances.reduce((a, b) => Math.max(a, b)),
    'tool call',
  );
  return far > 0
    ? cause(
        `In ${far} of ${plural(lapses.length, 'break')} it had been loaded at least ${FAR_BACK} tool calls earlier, and up to ${most}. ${FRESH_START}`,
      )
    : clear(`No. Each break came within ${most} of its loading.`);
}

function edited(workspace: Workspace, rule: Rule, lapses: readonly Lapse[]): StepAnswer {
  const saved = workspace.host.logs?.stat(rule.document.path)?.modified;
  const changes = [saved, pastOf(workspace).changeOf(rule)].filter((time) => typeof time === 'number');
  const stale = lapses.filter(({ step, load }) =>
    changes.some((time) => time > (load.time ?? Infinity) && time <= (step.time ?? -Infinity)),
  );
  if (stale.length > 0)
    return cause(
      `In ${stale.length} of ${plural(lapses.length, 'break')} the file had changed since the agent loaded it. ${FRESH_START}`,
    );
  return lapses.every(({ load }) => changes.some((time) => time <= (load.time ?? -Infinity)))
    ? clear('No. The rule had its present wording when the agent loaded it.')
    : unseen('The file has changed since, and nothing shows what it held during the conversation.');
}

/** One agent's part of a replay. */
const partOf = (replay: Judged, agent: AgentId): Judged => ({
  ...replay,
  conversations: replay.conversations.filter((conversation) => conversation.agent === agent),
});

export function replayedSteps(
  analysis: Analysis,
  whole: Judged,
  agent: AgentId,
  rule: Rule,
): [string, StepAnswer][] {
  const { project } = analysis;
  const replay = partOf(whole, agent);
  const question = 'Was it broken in a conversation?';
  if (replay.conversations.length === 0)
    return [[question, unseen('No conversation with this agent was found.')], ...UNSEEN_CAUSES];

  const score = scoreOf(project, replay, rule);
  const detail = describeScore(score).detail.replace(/^Not checked: /, '');
  const breaks = occasionsOf(replay, rule)
    .flatMap(({ step, broken }): { step: JudgedStep; broken: Break }[] => (broken ? [{ step, broken }] : []))
    .sort((a, b) => (b.step.time ?? 0) - (a.step.time ?? 0));
  const latest = [...groupBy(breaks, ({ broken }) => broken.cause).values()].flatMap(([first, ...rest]) =>
    first ? { ...first, count: rest.length + 1 } : [],
  );
  const causes = latest.map(
    ({ broken, count }) => `${count === 1 ? 'Once' : `${count} times, most recently`}: ${broken.why}`,
  );
  const fixes = latest.flatMap(({ step, broken }) =>
    fixesForBreak(analysis, replay, step, { ...broken, rule }),
  );
  const unbroken = score.tooFew || score.unjudgedSteps > 0 ? unseen(detail) : clear(detail);

  const lapses = breaks.flatMap(({ step, broken }) => {
    const load = broken.cause === 'in-context' && step.inContext.get(rule.document.path);
    return load ? { step, load } : [];
  });
  const noLapse = unseen('No replayed step is known to have broken it while it was in context.');
  return [
    [question, breaks.length > 0 ? cause([detail, ...causes].join(' '), fixes) : unbroken],
    [FAR_QUESTION, lapses.length > 0 ? farBack(lapses) : noLapse],
    [EDITED_QUESTION, lapses.length > 0 ? edited(project.workspace, rule, lapses) : noLapse],
  ];
}
