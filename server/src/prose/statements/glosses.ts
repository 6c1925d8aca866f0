/** Words beside a forbidden thing that say what it is or what to do instead, and so take nothing back. */
import type { Span } from '../../text/span';
import type { Rule } from '../extract/rule';
import { group, isTime } from '../meanings/groups';
import type { Clause } from '../syntax/reading';
import { type Token, has, hasAny, isMark } from '../syntax/tokens';
import { isWord, negates } from '../syntax/words';
import { isBanWord, tokensIn } from './ban-words';

/** These name some of the cases, or a part of a file: "(production)", "(the auth section)". */
const isSome = group(
  'production staging main branch remote section block field part line key setting existing applied merged',
);

const isLimit = (token: Token): boolean =>
  hasAny(token, 'condition', 'except', 'only', 'may', 'ask', 'hedge', 'without', 'until');

/** "It is slow", "managed by CI": a noun alone may as well pick a part of what is named. */
const hasVerb = (tokens: readonly Token[]): boolean =>
  tokens.some((token, at) => has(token, 'is') || (!!token.sense.verb && has(tokens[at + 1], 'means')));

/**
 * Whether the words after a thing, in brackets or past a dash, leave a ban on it as it is.
 * @param thing Its code. A noun alone describes a folder or a command after a dash, and may pick a part in any other case.
 */
export function isGloss(tokens: readonly Token[], thing?: string): boolean {
  const words = tokens.filter(isWord);
  const [first] = words;
  if (!first || words.some(isLimit)) return false;
  if (isBanWord('remarks', first.text) || isBanWord('generated', first.text)) return true;
  if (!thing || first.literal || hasAny(first, 'scope', 'means') || isBanWord('instances', first.text))
    return false;
  if (words.some((word) => negates(word) || isTime(word.sense.term) || isSome(word.sense.term))) return false;
  if (words.some(({ text }) => isBanWord('generated', text)) || hasVerb(words)) return true;
  return isMark(tokens[0], '—:') && /\/\**$| /.test(thing) && !words.some(({ literal }) => literal);
}

/** Whether all that stands between a thing and some end is a gloss, after a dash, a colon or a bracket. */
export function isGlossed(rule: Rule, thing: Span & { code?: string }, end: number): boolean {
  const tokens = tokensIn(rule, { start: thing.start, end }).filter(({ start }) => start >= thing.end);
  return isMark(tokens[0], '—:(') && isGloss(tokens, thing.code);
}

/** Under "Do not edit:", what follows the dash of "`gen/` - the API's types" only says what the folder is. */
export function withoutGloss<Word extends Span & { code?: string }>(
  rule: Rule,
  { span }: Clause,
  words: Word[],
): Word[] {
  const [first] = words;
  const opensItem = !!first?.code && tokensIn(rule, rule.span)[0]?.start === first.start;
  return opensItem && isGlossed(rule, first, span.end) ? [first] : words;
}
