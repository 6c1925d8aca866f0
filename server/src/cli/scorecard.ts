import colors from 'picocolors';
import type { Project } from '../agents/project';
import type { Judged } from '../conversations/judgement';
import { describeScore, scorecardOf } from '../features/scorecard';
import type { Show } from '../text/paths';
import { plainWords } from '../text/plain';
import { plural, shorten } from '../text/wording';
import { printable } from './terminal';

export const scorecardJson = (project: Project, replay: Judged, show: Show): object[] =>
  scorecardOf(project, replay).map(({ rule, change, ...score }) => ({
    path: show(rule.document.path),
    line: rule.line,
    rule: rule.text,
    ...score,
    change: change && { ...change, time: new Date(change.time).toISOString() },
  }));

export function scorecardText(scores: ReturnType<typeof scorecardOf>, show: Show): string[] {
  const tried = scores.filter(({ chances }) => chances > 0);
  const unchecked = scores.filter(({ status }) => status === 'not-checked').length;
  const idle = scores.length - tried.length - unchecked;
  if (scores.length === 0) return [];
  const among = scores.some(({ unjudgedSteps }) => unjudgedSteps > 0)
    ? ' in the steps that were checked'
    : '';
  return [
    colors.bold('Scorecard'),
    ...tried.flatMap((score) => [
      `  ${colors.cyan(printable(`${show(score.rule.document.path)}:${score.rule.line}`))}  ${printable(shorten(plainWords(score.rule), 160))}`,
      `    ${describeScore(score).detail}`,
    ]),
    ...(idle > 0 ? [`  ${plural(idle, 'rule')} had no chance to be broken${among}.`] : []),
    ...(unchecked > 0
      ? [
          `  ${plural(unchecked, 'rule')} not checked: Rulescope cannot tell from a tool call whether ${unchecked === 1 ? 'it was' : 'they were'} followed.`,
        ]
      : []),
    '',
  ];
}
