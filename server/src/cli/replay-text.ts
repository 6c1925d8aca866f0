import colors from 'picocolors';
import { AGENTS, ALL_AGENTS } from '../agents/registry';
import type { Analysis } from '../analysis';
import { type Conversation, type Load, loadsIn } from '../conversations/conversation';
import type { JudgedStep } from '../conversations/judgement';
import type { FixTitles } from '../features/break-fixes';
import type { Replay } from '../features/replay';
import { scorecardOf } from '../features/scorecard';
import { type Incident, incidentsOf } from '../features/timeline-breaks';
import { groupBy } from '../text/memo';
import type { Show } from '../text/paths';
import { plainWords } from '../text/plain';
import { clock, dayOf } from '../text/time';
import { listOf, plural, shorten } from '../text/wording';
import { scorecardText } from './scorecard';
import { printable } from './terminal';

/** The last of each conversation. JSON has them all. */
const LISTED_BREAKS = 100;
const SIX_DAYS = 6 * 24 * 60 * 60 * 1000;

/** "Tue 10:31" within the last week, else "2026-03-31 10:31". */
function when(time: number | undefined): string {
  if (time === undefined) return 'Undated';
  const day =
    Math.abs(Date.now() - time) < SIX_DAYS ? new Date(time).toDateString().slice(0, 3) : dayOf(time);
  return `${day} ${clock(time)}`;
}

/** Where the context or the verdict is less than certain. */
function notesOn(conversation: Conversation<JudgedStep>, show: Show): string[] {
  const loads = loadsIn(conversation);
  const files = (picks: (load: Load) => boolean): string =>
    listOf([...new Set(loads.filter(picks).map(({ path }) => show(path)))]);
  const [inferred, unexpected] = [files((load) => load.isInferred), files((load) => load.isUnexpected)];
  return [
    inferred && `Inferred from today's files, where the transcript does not show the load: ${inferred}.`,
    unexpected && `Loaded, although Rulescope would not expect that from today's files: ${unexpected}.`,
    ...[...groupBy(conversation.steps, ({ unjudged }) => unjudged)].map(
      ([why, steps]) => why && `${plural(steps.length, 'step')} not fully checked. ${why}`,
    ),
  ].filter((note): note is string => !!note);
}

export function replayText(
  analysis: Analysis,
  result: Replay,
  show: Show,
  fixesOf: FixTitles,
  since?: string,
): string[] {
  const { conversations } = result;
  if (conversations.length === 0) {
    const names = ALL_AGENTS.filter(({ transcripts }) => transcripts).map(({ name }) => name);
    const period = since === undefined ? '' : ` since ${since}`;
    return [printable(`Found no conversation with ${names.join(' or ')} in ${analysis.root}${period}.`)];
  }

  function describe({ step, broken }: Incident): string[] {
    const { rule, deed, why } = broken;
    const by = step.thread.kind === undefined ? '' : ` (${shorten(step.thread.kind)} subagent)`;
    const place = `${show(rule.document.path)}:${rule.line}`;
    return [
      '',
      `${colors.dim(when(step.time))}  ${printable(`${shorten(step.tool)} ${deed}`)}${colors.dim(printable(by))}`,
      `  ${colors.cyan(printable(place))}  ${printable(shorten(plainWords(rule), 160))}`,
      `  ${colors.yellow(printable(why))}`,
      ...fixesOf(step, broken).map((title) => `  Fix: ${printable(title)}`),
    ];
  }

  function section(conversation: Conversation<JudgedStep>): string[] {
    const { agent, version = '', started, steps, compactions, threads, path } = conversation;
    const [breaks, notes] = [incidentsOf(conversation), notesOn(conversation, show)];
    if (breaks.length + notes.length === 0) return [];
    const facts = [
      `${AGENTS[agent].name} ${shorten(version, 20)}`.trim(),
      when(started),
      plural(steps.length, 'step'),
      compactions.length > 0 && plural(compactions.length, 'compaction'),
      threads.length > 1 && plural(threads.length - 1, 'subagent'),
    ];
    const unlisted = breaks.length - LISTED_BREAKS;
    if (unlisted > 0) notes.push(`${plural(unlisted, 'earlier break')} not listed; --format json has all.`);
    return [
      colors.bold(printable(facts.filter(Boolean).join(' · '))),
      ...[path, ...notes].map((line) => colors.dim(printable(line))),
      ...breaks.slice(-LISTED_BREAKS).flatMap(describe),
      '',
    ];
  }

  const count = (of: (conversation: Conversation<JudgedStep>) => unknown[]): number =>
    conversations.reduce((sum, conversation) => sum + of(conversation).length, 0);
  const steps = plural(
    count((one) => one.steps),
    'step',
  );
  const scores = scorecardOf(analysis.project, result);
  const checked = scores.filter(({ status }) => status === 'checked').length;
  return [
    ...conversations.toReversed().flatMap(section),
    ...scorecardText(scores, show),
    `${plural(count(incidentsOf), 'break')} found in ${steps} of ${plural(conversations.length, 'conversation')}. ${checked} of ${plural(scores.length, 'rule')} could be checked.`,
  ];
}
