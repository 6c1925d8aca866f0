/** Whether a step orders what a rule forbids. */
import { type Statement, type Step, isOutrightBan, rulesOf, statementsOf } from '../prose';
import type { Document } from '../text/document';
import { memoize } from '../text/memo';
import { isException } from './circumstance';

export type CommandBan = Statement<'command'>;

export const commandBansIn = memoize((document: Document): CommandBan[] =>
  rulesOf(document).flatMap((rule) =>
    statementsOf(rule, 'command').filter((ban) => isOutrightBan(ban) && !isException(rule)),
  ),
);

/** A ban on a project's package manager says nothing of what is installed for the machine, or published. */
const LEAVES_PROJECT = /^(?:-g|--global|publish)$/;

export function runs({ words, isImplied }: Step, { command, flags }: CommandBan): boolean {
  const banned = command.split(/\s+/);
  const isOfProgram = banned.length === 1;
  return (
    banned.every((word, at) => (word.startsWith('-') ? words.includes(word) : words[at] === word)) &&
    (flags.length === 0 || flags.some((flag) => words.includes(flag))) &&
    !(isOfProgram && (isImplied || words.some((word) => LEAVES_PROJECT.test(word))))
  );
}

/** It says that it is an exception, or stands beside the ban and was written with it in mind. */
export const isExcused = ({ document, frame, rule }: Step, ban: CommandBan): boolean =>
  (document === ban.rule.document && frame.headings === ban.rule.headings) || (!!rule && isException(rule));
