/** Whether a step orders what a rule forbids. */
import {
  type Statement,
  type Step,
  framingOf,
  isOutrightBan,
  meanings,
  rulesOf,
  statementsOf,
} from '../prose';
import type { Document } from '../text/document';
import { memoize } from '../text/memo';
import { isException } from './circumstance';

type CommandBan = Statement<'command'>;

export const commandBansIn = memoize((document: Document): CommandBan[] =>
  rulesOf(document).flatMap((rule) =>
    statementsOf(rule, 'command').filter((ban) => isOutrightBan(ban) && !isException(rule)),
  ),
);

/** A ban on a project's package manager says nothing of what is installed for the machine, or published. */
const LEAVES_PROJECT = /^(?:-g|--global|publish)$/;

/** @param flags It is forbidden only with one of these. */
export function runs({ words, programs }: Step, command: string, flags: readonly string[]): boolean {
  const banned = command.split(/\s+/);
  if (programs)
    return (
      banned.length === 2 && flags.length === 0 && programs.has(banned[0] ?? '') && words[0] === banned[1]
    );
  // `terraform -chdir=x apply` applies.
  const names = words.filter((word) => !word.startsWith('-'));
  return (
    banned.every((word, at) => (word.startsWith('-') ? words.includes(word) : names[at] === word)) &&
    (flags.length === 0 || flags.some((flag) => words.includes(flag))) &&
    !(banned.length === 1 && words.some((word) => LEAVES_PROJECT.test(word)))
  );
}

/** A ban under "Production" says nothing of a step that is not. */
function isForOtherOccasion({ frame }: Step, { rule }: CommandBan): boolean {
  const { terms } = framingOf(frame);
  return framingOf(rule).terms.some(
    (term) => meanings.OCCASIONS.some((has) => has(term)) && !terms.includes(term),
  );
}

/** What stands beside a ban was written with it in mind. */
export const isExcused = (step: Step, ban: CommandBan): boolean =>
  (step.document === ban.rule.document && step.frame.headings === ban.rule.headings) ||
  (!!step.rule && isException(step.rule)) ||
  isForOtherOccasion(step, ban);
