/** What the ❌ and ✅ of a rule govern. */
import { fits } from '../languages';
import { isCommand } from '../meanings/programs';
import { anyCase, firstCase } from './cases';
import type { Framing } from './reading-types';
import { type Token, has, isMark, says } from './tokens';
import { demands, isLike, isWord, negates } from './words';

/** A run of tokens that no clause reaches out of. */
export interface Stretch {
  tokens: readonly Token[];
  /** From the sign that goes with it. */
  marker?: Framing['marker'];
}

export const isSign = (token?: Token): boolean => isMark(token, '❌✅');
export const markerOfSign = (sign: Token): Framing['marker'] => (sign.text === '❌' ? 'never' : 'do');
export const hasBothSigns = (tokens: readonly Token[]): boolean =>
  tokens.some((token) => isMark(token, '❌')) && tokens.some((token) => isMark(token, '✅'));

const haveWordAt = (tokens: readonly Token[], step: number): boolean =>
  tokens.every((token, at) => !isSign(token) || (tokens[at + step]?.kind ?? 'mark') !== 'mark');

/** With words on both sides of each sign, or on neither, nothing tells which are meant. */
const sideOfSigns = firstCase<[readonly Token[]], 'before' | 'after'>([
  {
    name: 'a ❌ and a ✅ each govern what follows them',
    example: '❌ `make build`, ✅ `make all`',
    when: (tokens) => haveWordAt(tokens, 1) && !haveWordAt(tokens, -1),
    then: 'before',
  },
  {
    name: 'a ❌ and a ✅ each govern what precedes them',
    example: '`make build` ❌, `make all` ✅',
    when: (tokens) => haveWordAt(tokens, -1) && !haveWordAt(tokens, 1),
    then: 'after',
  },
]);

function trimmed(tokens: readonly Token[]): readonly Token[] {
  const end = tokens.findLastIndex((token) => !isMark(token, ',;:—|→('));
  return tokens.slice(0, end + 1);
}

/** Parts a sentence that has both signs. */
export function splitAtSigns(tokens: readonly Token[]): Stretch[] {
  const side = hasBothSigns(tokens) ? sideOfSigns(tokens) : undefined;
  if (!side) return [{ tokens }];
  const cuts = tokens.flatMap((token, at) => (isSign(token) ? at + Number(side === 'after') : []));
  return [0, ...cuts].map((from, index) => {
    const own = tokens.slice(from, cuts[index]);
    const sign = own.find(isSign);
    return { tokens: trimmed(own), marker: sign && markerOfSign(sign) };
  });
}

/** What follows "❌ `a` —" may narrow the ban, as "on main" does, unless it is one of these. */
const standsAlone = anyCase<[rest: readonly Token[], subject: readonly Token[]]>([
  {
    name: 'the cure follows a forbidden thing',
    example: '❌ `console.log`: use the logger',
    when: (rest) => isLike(rest[0], 'use', 'run') || demands(rest[0]) || negates(rest[0]),
  },
  {
    name: 'a command after a forbidden one is its cure',
    example: '❌ `npm install` — `pnpm install`',
    when: ([first], subject) =>
      isCommand(first?.literal?.text ?? '', false) &&
      subject.some(({ literal }) => literal?.kind === 'command'),
  },
  {
    name: 'the harm that a forbidden thing does is a reason',
    example: '❌ `git stash` — loses work',
    when: (rest) =>
      (has(rest[0], 'pronoun') && says(rest, 'is')) ||
      rest.slice(0, has(rest[0], 'pronoun') ? 2 : 1).some(({ text }) => fits('harms', text)),
  },
]);

/** Parts a sentence that opens with a forbidden thing at the colon or dash after it, or else drops that mark. */
export function splitAfterSubject(tokens: readonly Token[], mark: number): Stretch[] {
  const [subject, rest] = [tokens.slice(0, mark), tokens.slice(mark + 1)];
  return standsAlone(rest.filter(isWord), subject)
    ? [{ tokens: subject }, { tokens: rest }]
    : [{ tokens: [...subject, ...rest] }];
}
