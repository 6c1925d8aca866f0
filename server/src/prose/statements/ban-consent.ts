/** Bans that the user can lift: "Never push without asking", "Ask before pushing", "Only push when asked". */
import { memoize, memoizePart } from '../../text/memo';
import type { Span } from '../../text/span';
import type { Rule } from '../extract/rule';
import type { Parts } from '../syntax/clauses';
import { type Clause, readingOf } from '../syntax/reading';
import { type Token, has, hasAny, isMark } from '../syntax/tokens';
import { isWord, negates } from '../syntax/words';
import { isBanWord, tokensIn } from './ban-words';
import { type Word, forbids, partsOf, wordsOf } from './banned';
import { originOf } from './pieces';

const isAsking = (token: Token): boolean => has(token, 'ask') || isBanWord('consents', token.text);
const opens = (token: Token): boolean =>
  hasAny(token, 'without', 'except', 'exceptEnd', 'condition', 'until') ||
  // "Never do without approval" has one token for both words.
  /\swithout$/i.test(token.text);
const isPadding = (token: Token): boolean =>
  !isWord(token) ||
  opens(token) ||
  hasAny(token, 'filler', 'author', 'pronoun', 'is', 'must', 'should', 'scope', 'emphasis') ||
  token.sense.term === 'user' ||
  isBanWord('aroundConsent', token.text);

/** It asks for consent and nothing else: not "unless asked or the build fails", nor "without confirming the backup". */
function isConsent(tokens: readonly Token[]): boolean {
  const [first, last] = [tokens.findIndex(isAsking), tokens.findLastIndex(isAsking)];
  if (first < 0) return false;
  const isOther = (token: Token): boolean => !isPadding(token) && !isAsking(token);
  const rest = tokens.slice(last + 1);
  // The one who is asked may have a name, and what is asked for may be anything.
  const who = tokens.slice(0, first).filter(isOther);
  const isByUser = tokens
    .slice(0, first)
    .some((token) => has(token, 'author') || token.sense.term === 'user');
  const isWhat =
    (isByUser || has(rest[0], 'scope')) && !rest.some((token) => hasAny(token, 'or', 'and', 'condition'));
  return (
    who.length <= 1 &&
    who.every(({ sense }) => sense.term && !sense.command) &&
    tokens.slice(first, last).every((token) => !isOther(token) || hasAny(token, 'or', 'and')) &&
    (isWhat || !rest.some(isOther))
  );
}

/** The words of the main part that make a clause wait for consent, if they do. */
function consentInMain({ main }: Parts, clause: Clause, hasLimit: boolean): Token[] | undefined {
  if (forbids(clause)) {
    // "Never run `a` — ask the user to".
    const advice = main.findIndex((token, at) => has(token, 'ask') && isMark(main[at - 1], '—→'));
    if (advice > 0) return main.slice(advice);
    const unasked = main.filter((token) => has(token, 'alone') && !isBanWord('neutral', token.text));
    return hasLimit || unasked.length > 0 ? unasked : undefined;
  }
  if (clause.mood !== 'order' || clause.polarity !== 'do' || clause.strength === 'soft') return undefined;
  if (hasLimit) return clause.exclusive ? main.filter((token) => has(token, 'only')) : undefined;
  const before = main.findIndex(({ sense }) => sense.term === 'before');
  return before > 0 && isConsent(main.slice(0, before)) ? main.slice(0, before + 1) : undefined;
}

/** The words of a rule's lead-in, if they speak of asking, or else those of the line right above its list. */
function titleOf(rule: Rule): Token[] {
  const { topic, clauses } = readingOf(rule);
  const lead =
    topic || rule.text.includes(':')
      ? tokensIn(rule, { start: rule.span.start, end: clauses[0]?.span.start ?? rule.span.start })
      : [];
  if (lead.some((token) => has(token, 'ask'))) return lead.filter(isWord);
  const title =
    rule.form === 'item' && !topic ? (rule.parent ?? rule.lead ?? rule.headings.at(-1)) : undefined;
  return title ? tokensIn(rule, title.span).filter(isWord) : [];
}

/** The title that forbids an item speaks of asking in a way that we do not follow, as "Don't ask first" does. */
export const hasUnclearConsent = (rule: Rule, clause: Clause): boolean =>
  !tokensIn(rule, clause.span).some(negates) &&
  !isUnderConsent(rule) &&
  titleOf(rule).some((token) => has(token, 'ask'));

/** Whether the line right above a list is "Ask first" or "Never without approval", and says nothing else. */
export const isUnderConsent = memoize((rule: Rule): boolean => {
  const tokens = titleOf(rule);
  if (!tokens.some((token) => has(token, 'ask'))) return false;
  // "Don't ask" and "Without asking" allow what follows, and only both together forbid it.
  if (tokens.some(negates) !== tokens.some(opens)) return false;
  const rest = tokens.filter(
    (token) => !negates(token) && token.sense.term !== 'before' && !isBanWord('demandsConsent', token.text),
  );
  return (
    (tokens.some(negates) || tokens.some(({ text }) => isBanWord('demandsConsent', text))) &&
    rest.every((token) => isAsking(token) || isPadding(token))
  );
});

/** An item that names what its title wants consent for. */
function isListed(rule: Rule, clause: Clause): boolean {
  const { polarity, mood, conditions, exceptions, rejected } = clause;
  const isPlain =
    polarity !== 'may' && mood !== 'remark' && !rejected && conditions.length + exceptions.length === 0;
  return isPlain && clause === readingOf(rule).clauses[0] && isUnderConsent(rule);
}

/** The words by which a clause forbids its object until the user agrees. Undefined if it does not, or has another limit. */
export const consentIn = memoizePart((rule: Rule, clause: Clause): Span[] | undefined => {
  const whole = originOf(clause)?.whole;
  if (whole) return consentIn(rule, whole) && [];
  if (isListed(rule, clause)) return [];
  const isLimited = clause.conditions.length + clause.exceptions.length > 0;
  const parts =
    (isLimited || clause.consent === 'ask') && clause.consent !== 'alone' && partsOf(rule, clause);
  if (!parts) return undefined;
  const limits = [...parts.conditions, ...parts.exceptions, parts.lacking].filter(({ length }) => length > 0);
  // "When asked, never push" forbids it just then.
  const lifts = ([first]: Token[]): boolean => !forbids(clause) || has(first, 'until');
  if (!limits.every(isConsent) || !parts.conditions.every(lifts)) return undefined;
  const main = consentInMain(parts, clause, limits.length > 0);
  return main && [...main, ...limits.flat(), ...tokensIn(rule, clause.span).filter(opens)];
});

/** It forbids its object, at least until the user agrees. */
export const restricts = (rule: Rule, clause: Clause): boolean =>
  forbids(clause) || !!consentIn(rule, clause);

/** The words of a clause, without those that ask for consent. */
export function bannedWords(rule: Rule, clause: Clause): Word[] {
  const consent = consentIn(rule, clause) ?? [];
  return wordsOf(rule, clause).filter((word) => !consent.some(({ start }) => start === word.start));
}
