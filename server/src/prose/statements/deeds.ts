/** Bans that share a clause: "Never commit keys or edit `gen/`", "Use a branch (never push to main)". */
import { memoizePart } from '../../text/memo';
import type { Rule } from '../extract/rule';
import { group, isTime } from '../meanings/groups';
import { type Clause, readingOf } from '../syntax/reading';
import { type Token, has, hasAny, isMark } from '../syntax/tokens';
import { isWord, negates } from '../syntax/words';
import { consentIn, restricts } from './ban-consent';
import type { Ban } from './ban-limits';
import { isBanWord, tokensIn } from './ban-words';
import { partsOf, wordsIn } from './banned';
import { pieceOf } from './pieces';

const isCausing = group('let allow permit help tell instruct suggest recommend assume expect require');
const isSeparator = (token?: Token): boolean => isMark(token, ',') || has(token, 'or');
const isOrder = (token?: Token): boolean => !!token?.sense.command && !token.literal;

/** Splits a list before each token that opens a deed. */
function split(tokens: readonly Token[], opens: (token: Token) => boolean): Token[][] {
  const items: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    if (isSeparator(tokens[at - 1]) && !isSeparator(token) && opens(token)) items.push([]);
    items.at(-1)?.push(token);
  }
  return items.map((item) =>
    item.slice(0, item.findLastIndex((token) => isWord(token) && !isSeparator(token)) + 1),
  );
}

/** Whether the last deed ends in words that may bear on all of them: "… or run `a` in production". */
function limitsAll(rule: Rule, last: readonly Token[]): boolean {
  const words = wordsIn(rule, { start: last[0]?.start ?? 0, end: last.at(-1)?.end ?? 0 });
  return words.some(({ role, term, code }, at) =>
    role === 'link' || role === 'within'
      ? at > 1 || !(words[2]?.code ?? words[2]?.term === 'main')
      : isTime(term) || (!term && !code),
  );
}

/** The deeds of a list, each with a verb and an object of its own. */
function listedIn(rule: Rule, clause: Clause): Token[][] {
  const main = partsOf(rule, clause)?.main ?? [];
  if (
    clause.isQualified ||
    clause.rejected ||
    !main.some(isSeparator) ||
    main.some((token) => has(token, 'and'))
  )
    return [];
  const colon = tokensIn(rule, rule.span).find((token) => isMark(token, ':'));
  const from = main.findIndex((token) => isWord(token) && !negates(token));
  // After "Never:" or "Ask first:" each item stands alone. Elsewhere a comma may as well lead to the cure.
  const isUnderLabel =
    !!colon &&
    colon.end <= (main[from]?.start ?? 0) &&
    !main.some((token) => negates(token) && token.start > colon.start);
  const tokens = main.slice(from);
  if (
    tokens.some(negates) ||
    !(isUnderLabel || (isOrder(tokens[0]) && tokens.some((token) => has(token, 'or'))))
  )
    return [];
  const items = split(tokens, isUnderLabel && consentIn(rule, clause) ? ({ literal }) => !literal : isOrder);
  const last = items.at(-1) ?? [];
  // In "don't let a hook commit or edit `a`" the deeds are somebody else's.
  const isNested = items
    .slice(0, -1)
    .some(
      (item) =>
        isCausing(item[0]?.sense.term) ||
        has(item[0], 'ask') ||
        item.some((token, at) => isOrder(token) && has(item[at - 1], 'scope')),
    );
  if (items.length < 2 || isNested || limitsAll(rule, last)) return [];
  // A lone verb may share the object of the next.
  return items.filter((item) => item.length > 1 || item === last);
}

/** The bans that fill a pair of brackets. */
function bracketedIn(rule: Rule, clause: Clause): Token[][] {
  if (clause.mood === 'remark' || !rule.document.slice(clause.span).includes('(')) return [];
  const tokens = tokensIn(rule, clause.span);
  return tokens.flatMap((token, at) => {
    const isBan =
      hasAny(token, 'never', 'dont') && isBanWord('forbids', token.text) && isOrder(tokens[at + 1]);
    if (!isBan || !isMark(tokens[at - 1], '(')) return [];
    // "In tests use fixtures (…)" holds only there, where "work on a branch (…)" names no place.
    const before = tokens.slice(0, at);
    const places = before.filter((one) => has(one, 'scope')).length;
    if (places > (before.at(-2)?.sense.term === 'branch' ? 1 : 0)) return [];
    const end = tokens.findIndex((one, index) => index > at && isMark(one, ')'));
    return [tokens.slice(at + 1, end < 0 ? undefined : end)];
  });
}

const deedsIn = memoizePart((rule: Rule, clause: Clause): Clause[] =>
  (restricts(rule, clause) ? listedIn(rule, clause) : bracketedIn(rule, clause)).map((tokens) =>
    pieceOf(rule, clause, tokens),
  ),
);

/** Reads each clause of a rule, and its deeds one by one where it is not understood as a whole. */
export const readBans = <Kind extends Ban>(
  rule: Rule,
  read: (rule: Rule, clause: Clause) => Kind[],
): Kind[] =>
  readingOf(rule).clauses.flatMap((clause) => {
    const whole = read(rule, clause);
    if (whole.some(({ unread }) => unread.length === 0)) return whole;
    const some = deedsIn(rule, clause)
      .flatMap((deed) => read(rule, deed))
      .filter(({ unread }) => unread.length === 0);
    return some.length > 0 ? some : whole;
  });
