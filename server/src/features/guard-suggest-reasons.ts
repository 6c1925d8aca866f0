/** Why a prohibition has the status that it has, in a sentence. */
import { describeLine } from '../guard/deny-line';
import type { Assessment, Obstacle, ProposedLine } from '../guard/proposals';
import { type Clause, type Rule, isAboutCode, isCommand, limitOf, statementsOf } from '../prose';
import { listOf, shorten } from '../text/wording';

export type ProseCause =
  | Obstacle['kind']
  | 'code'
  | 'no-target'
  | 'other-deed'
  | 'some-commits'
  | 'some-files'
  | 'skill'
  | 'personal'
  | 'not-loaded';

export interface Why {
  kind: ProseCause;
  text?: string;
}

const GIT_STEP = /^(commit|push|force-push)$/;

const REASONS: Record<ProseCause, (text: string) => string> = {
  code: () => 'It is about code or its style, which is for a linter.',
  'no-target': () => 'It names no command or path.',
  'other-deed': (text) => `It names \`${text}\`, but does not plainly forbid running, reading or editing it.`,
  'some-commits': () => 'It forbids only some commits or pushes, and no branch name or path identifies them.',
  advice: () => 'It advises, and does not forbid.',
  condition: (text) => `It has a condition that a deny line cannot express: "${text}".`,
  exception: (text) => `It has an exception that a deny line cannot express${text && `: "${text}"`}.`,
  caveat: () => 'The text around it may make an exception to it.',
  unread: (text) => `A deny line would forbid too much, since it cannot express "${text}".`,
  place: (text) => `It holds only for \`${text}\`, which a line cannot take as its scope.`,
  'not-a-path': (text) =>
    text
      ? `\`${text}\` is not a path that can be found from this file.`
      : 'The repository has no such files.',
  committed: (text) =>
    `A line can only stop \`git add\` of a plain path that is not committed yet, which \`${text}\` is not.`,
  'not-a-line': () => 'What it names does not fit into a deny line.',
  'asked-for': (text) => `The same file asks for \`${text}\`, which the line would block.`,
  throwaway: (text) => `A line would also stop \`rm -rf ${text}\`, which is not an edit by hand.`,
  'some-files': () =>
    'Its file applies only while the agent works on certain files, and a line for a command cannot depend on that.',
  'only-new': () => 'It forbids new files, and a line would also stop edits of those that are there.',
  skill: () => "It stands in a skill, and holds only during that skill's task.",
  personal: () => "Its file is your own, and the deny file is the team's.",
  'not-loaded': () => 'No agent in use loads its file.',
};

export const describeCause = ({ kind, text = '' }: Why): string =>
  REASONS[kind](shorten(text.replace(/\s+/g, ' ')));

/** For a clause without a line. */
export function causeOf(rule: Rule, clause: Clause, obstacle?: Obstacle): Why {
  const isCode = (): boolean =>
    isAboutCode(rule) ||
    statementsOf(rule, 'code', 'layout', 'style').some(
      ({ span, unread }) => span === clause.span && unread.length === 0,
    );
  if (obstacle)
    return obstacle.kind === 'not-a-path' && obstacle.text && isCode() ? { kind: 'code' } : obstacle;
  const { command, object, action } = clause;
  if (GIT_STEP.test(action?.term ?? '')) return limitOf(rule, clause) ?? { kind: 'some-commits' };
  // Any code with a space in it may be taken for a command.
  const isProgram = !!command && isCommand(command.split(' ').slice(0, 2).join(' '), false);
  if (!isProgram && isCode()) return { kind: 'code' };
  const named = command ?? object.paths[0];
  return named ? { kind: 'other-deed', text: named } : { kind: 'no-target' };
}

export function describeLines(lines: readonly ProposedLine[], { isWhole, obstacle }: Assessment): string {
  const what = listOf(lines.map((line) => describeLine(line, '`')));
  if (isWhole) return `Stops ${what}.`;
  const rest = obstacle && obstacle.kind !== 'unread' ? ` ${describeCause(obstacle)}` : '';
  return `Stops ${what}, which is only part of it.${rest}`;
}
