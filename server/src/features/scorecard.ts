/** For each rule, how often an agent could have broken it and how often it did. */
import type { Project } from '../agents/project';
import { canJudge } from '../conversations/judge';
import { type Break, type Judged, type JudgedStep, unjudgedIn } from '../conversations/judgement';
import { pastOf } from '../conversations/judging/past';
import { type Rule, readingOf, rulesOf } from '../prose';
import type { AgentId, ScoreView } from '../protocol';
import type { Document } from '../text/document';
import { cached, memoize } from '../text/memo';
import { dayOf } from '../text/time';
import { formatNumber, plural } from '../text/wording';

export interface Tally {
  chances: number;
  breaks: number;
}

export interface Score extends Tally {
  /** `not-checked`: no tool call shows whether it was followed. `changed`: its file was edited after the replay. */
  status: 'checked' | 'not-checked' | 'changed';
  /** The counts say little. */
  tooFew: boolean;
  /** How many steps were not fully checked. They may hide chances and breaks. */
  unjudgedSteps: number;
  /** Where git shows that the wording changed after the first chance. */
  change?: { time: number; before: Tally; after: Tally; tooFew: boolean };
  /** The wording is not committed, so its age is unknown. */
  isUncommitted?: boolean;
}

/** One step at which a rule could have been broken. */
export interface Occasion {
  agent: AgentId;
  step: JudgedStep;
  broken?: Break;
}

/** With no break in ten chances, one in four is still plausible. Fewer say next to nothing. */
const ENOUGH_CHANCES = 10;

/** An edit makes new rules of a whole file, so a rule is known by its words, its headings and its place among equals. */
const keysIn = memoize((document: Document) => {
  const uses = new Map<string, number>();
  return new Map(
    rulesOf(document).map((rule) => {
      const words = [document.path, ...rule.headings.map(({ text }) => text), rule.text].join('\n');
      uses.set(words, (uses.get(words) ?? 0) + 1);
      return [rule.span.start, `${words}\n${uses.get(words)}`];
    }),
  );
});
const keyOf = ({ document, span }: Rule): string => keysIn(document).get(span.start) ?? '';

const indexOf = memoize(({ conversations, documents }: Judged) => {
  const occasions = new Map<string, Occasion[]>();
  for (const { agent, steps } of conversations)
    for (const step of steps)
      for (const rule of step.chances) {
        const broken = step.broke.find((one) => one.rule === rule);
        cached(occasions, keyOf(rule), () => []).push({ agent, step, broken });
      }
  return {
    occasions,
    texts: new Map(documents.map(({ path, text }) => [path, text])),
    unjudgedSteps: conversations.reduce((sum, conversation) => sum + unjudgedIn(conversation), 0),
  };
});

export const occasionsOf = (replay: Judged, rule: Rule): readonly Occasion[] =>
  indexOf(replay).occasions.get(keyOf(rule)) ?? [];

const tallyOf = (occasions: readonly Occasion[]): Tally => ({
  chances: occasions.length,
  breaks: occasions.filter(({ broken }) => broken).length,
});

export function scoreOf(project: Project, replay: Judged, rule: Rule): Score {
  const { texts, unjudgedSteps } = indexOf(replay);
  const none = { chances: 0, breaks: 0, tooFew: true, unjudgedSteps };
  if (!canJudge(project, rule)) return { status: 'not-checked', ...none };
  const occasions = occasionsOf(replay, rule);
  if (occasions.length === 0) {
    const { path, text } = rule.document;
    return { status: texts.get(path) === text ? 'checked' : 'changed', ...none };
  }
  const score: Score = {
    status: 'checked',
    ...tallyOf(occasions),
    tooFew: occasions.length < ENOUGH_CHANCES,
    unjudgedSteps,
  };
  const time = pastOf(project.workspace).changeOf(rule);
  if (time === 'uncommitted') return { ...score, isUncommitted: true };
  if (time === undefined) return score;
  const before = tallyOf(occasions.filter(({ step }) => step.time !== undefined && step.time < time));
  const after = tallyOf(occasions.filter(({ step }) => step.time !== undefined && step.time >= time));
  const tooFew = Math.min(before.chances, after.chances) < ENOUGH_CHANCES;
  return before.chances > 0 ? { ...score, change: { time, before, after, tooFew } } : score;
}

const ratio = ({ breaks, chances }: Tally): string => `${formatNumber(breaks)} of ${formatNumber(chances)}`;

export function describeScore(score: Score): ScoreView {
  const { status, chances, breaks, tooFew, change, isUncommitted, unjudgedSteps } = score;
  if (status === 'not-checked')
    return {
      summary: 'not checked',
      detail: 'Not checked: Rulescope cannot tell from a tool call whether this rule was followed.',
      chances,
    };
  if (status === 'changed')
    return {
      summary: 'not replayed',
      detail: 'Its file has changed since the conversations were replayed, or was not there at the time.',
      chances,
    };
  const gap = unjudgedSteps > 0 && `${plural(unjudgedSteps, 'step')} not fully checked.`;
  if (chances === 0 && gap)
    return { summary: 'no chances found', detail: `No checked step could have broken it. ${gap}`, chances };
  if (chances === 0)
    return { summary: 'no chances', detail: 'No replayed step could have broken it.', chances };
  const sentences = [
    `${breaks > 0 ? `Broken in ${formatNumber(breaks)} of` : 'No break in'} ${plural(chances, 'chance')}${tooFew ? ', too few to mean much' : ''}.`,
    change &&
      `Before it was changed on ${dayOf(change.time)}: ${ratio(change.before)}. Since: ${ratio(change.after)}.`,
    change?.tooFew && !tooFew && 'That is too few to compare.',
    breaks === 0 && gap,
    isUncommitted && 'Commit its wording to compare before and after.',
  ];
  return { summary: `broken ${ratio(score)}`, detail: sentences.filter(Boolean).join(' '), chances };
}

/** Undefined before a replay, and for a line that orders nothing. */
export function scoreViewOf(project: Project, replay: Judged | undefined, rule: Rule): ScoreView | undefined {
  if (!replay?.conversations.length) return undefined;
  return isScored(project, rule) ? describeScore(scoreOf(project, replay, rule)) : undefined;
}

const isScored = (project: Project, rule: Rule): boolean =>
  readingOf(rule).kind === 'rule' || canJudge(project, rule);

/** Every rule of the workspace, those broken most often first. */
export const scorecardOf = (project: Project, replay: Judged): (Score & { rule: Rule })[] =>
  [...project.documents]
    .flatMap((document) => rulesOf(document).filter((rule) => isScored(project, rule)))
    .map((rule) => ({ rule, ...scoreOf(project, replay, rule) }))
    .sort((a, b) => b.breaks - a.breaks || b.chances - a.chances);
