/** Bans without an object of their own: "`gen/` (generated, do not edit)", "Keys live in `.env`. Never commit it." */
import { memoize } from '../../text/memo';
import { type Span, contains } from '../../text/span';
import type { Rule } from '../extract/rule';
import { type Clause, readingOf } from '../syntax/reading';
import { type Token, has, hasAny, isMark } from '../syntax/tokens';
import { isWord, negates } from '../syntax/words';
import { isBanWord, tokensIn } from './ban-words';
import { isGlossed } from './glosses';

type Deed = 'edit' | 'commit';

/** A ban on a path that is named outside its own words. */
interface Reference {
  deed: Deed;
  path: string;
  clause: Clause;
}

interface ShortBan {
  deed: Deed;
  /** The indexes of its negation, and of the token after its last word. */
  from: number;
  to: number;
  hasPronoun: boolean;
  isPlural: boolean;
}

const MAX_LOOK_BACK = 300;
const MAX_LABEL = 4;

const isPadding = (token?: Token): boolean =>
  !!token && !token.literal && (isBanWord('neutral', token.text) || /^be$/i.test(token.text));
const isGenerated = ({ text }: Token): boolean => isBanWord('generated', text);
const isLink = (token?: Token): boolean => hasAny(token, 'scope', 'means');
const isJoin = (token: Token): boolean => isMark(token, ',+') || hasAny(token, 'and', 'or');
const isOrder = ({ sense }: Token): boolean => !!sense.command;
const pathOf = (token?: Token): string | undefined =>
  token?.literal?.kind === 'path' ? token.literal.text : undefined;

/** A negation and a verb, with nothing after them but "it" or "by hand". */
function shortBanAt(tokens: readonly Token[], from: number): ShortBan | undefined {
  const negation = tokens[from];
  if (!negation || !hasAny(negation, 'never', 'dont') || !isBanWord('forbids', negation.text))
    return undefined;
  let at = from + 1;
  while (isPadding(tokens[at])) at++;
  const deed = tokens[at]?.sense.term;
  if (deed !== 'edit' && deed !== 'commit') return undefined;
  let to = at + 1;
  while (isPadding(tokens[to])) to++;
  if (to < tokens.length && !isMark(tokens[to], '.!;:—)|') && !(isMark(tokens[to], ',') && deed === 'commit'))
    return undefined;
  const rest = tokens.slice(at + 1, to);
  // "Never edit files by hand" has an object.
  const hasPronoun = rest.some((token) => has(token, 'pronoun'));
  if (!hasPronoun && rest.some(({ sense }) => sense.term === 'file')) return undefined;
  return { deed, from, to, hasPronoun, isPlural: rest.some(({ text }) => isBanWord('plurals', text)) };
}

const shortBansIn = (tokens: readonly Token[]): ShortBan[] =>
  tokens.flatMap((_token, at) => shortBanAt(tokens, at) ?? []);

/** The tokens of the sentence before a ban's own words, or of the one before that if the ban opens its own. */
function sentenceBefore(tokens: readonly Token[]): readonly Token[] {
  const last = tokens.findLastIndex(isWord);
  return tokens.slice(tokens.findLastIndex((token, at) => at < last && isMark(token, '.!?')) + 1);
}

/** The paths that open a sentence, after any label, if the rest only says what they are. */
function subjectOf(before: readonly Token[], { deed, hasPronoun }: ShortBan): string[] | undefined {
  const at = before.findIndex(pathOf);
  const isOpening = (token: Token): boolean =>
    !isWord(token) || isPadding(token) || has(token, 'every') || isBanWord('within', token.text);
  const lead = before.slice(0, Math.max(at, 0));
  if (
    at < 0 ||
    !(lead.every(isOpening) || (isMark(lead.at(-1), ':') && lead.length <= MAX_LABEL && !lead.some(isOrder)))
  )
    return undefined;
  const end = before.findIndex((token, index) => index > at && !pathOf(token) && !isJoin(token));
  const path = before.slice(at, end).flatMap((token) => pathOf(token) ?? []);
  const rest = before
    .slice(end)
    .filter((token) => !isPadding(token) || has(token, 'is') || /^of$/i.test(token.text));
  const [next] = rest;
  if (end < 0 || !next || !(isMark(next, '—:(') || (has(next, 'is') && isPadding(next)))) return undefined;
  const marked = rest.findIndex(isGenerated);
  const kind = rest.slice(0, marked < 0 ? rest.findLastIndex(isWord) + 1 : marked);
  if (kind.some((token) => token.literal || negates(token))) return undefined;
  if (deed === 'commit') return path;
  // "The source of the generated client", and "our code and the generated types".
  if (kind.some((token) => isLink(token) || isJoin(token) || /^of$/i.test(token.text))) return undefined;
  // "Is partly generated".
  if (has(next, 'is') && marked > 1) return undefined;
  return marked >= 0 || !hasPronoun ? path : undefined;
}

/** The path that ends a sentence, as where a thing is. One that a thing is made from or with is not meant. */
function placeOf(before: readonly Token[], { deed, hasPronoun }: ShortBan): string | undefined {
  const at = before.findLastIndex((token) => isWord(token) && !isGenerated(token) && !isPadding(token));
  const [link, path] = [before[at - 1], pathOf(before[at])];
  const [lead, after] = [before.slice(0, at), before.slice(at + 1)];
  if (!path || lead.some((token) => negates(token) || has(token, 'instead'))) return undefined;
  const isInBrackets = isMark(after[0], '(') && !after.some((token) => isMark(token, ')'));
  if (deed === 'commit') {
    // "Put the key in `.env`. Never commit it" keeps the file out as well.
    return has(link, 'place') || (isInBrackets && !hasPronoun) ? path : undefined;
  }
  const isMade = lead.some(({ sense }) => sense.term === 'generate');
  if (isMade) return has(link, 'place') && !path.endsWith('/') ? path : undefined;
  return isInBrackets && (has(link, 'place') || after.some(isGenerated)) ? path : undefined;
}

/** The bans of a rule on what it, or the sentence before it, has just named. */
function referencesBack(rule: Rule): Reference[] {
  const start = Math.max((rule.paragraph ?? rule.span).start, rule.span.start - MAX_LOOK_BACK);
  const own = tokensIn(rule, rule.span);
  return shortBansIn(own).flatMap((ban) => {
    const offset = own[ban.from]?.start ?? 0;
    // "Primitives (do not edit) + our own components" is about some of a folder.
    if (isMark(own[ban.to], ')') && own[ban.to + 1] && !isMark(own[ban.to + 1], '.;:—|')) return [];
    const before = sentenceBefore([
      ...tokensIn(rule, { start, end: rule.span.start }),
      ...own.slice(0, ban.from),
    ]);
    const paths = subjectOf(before, ban) ?? [placeOf(before, ban) ?? []].flat();
    const clause = readingOf(rule).clauses.find(({ span }) => contains(span, offset));
    const agrees = !ban.isPlural || paths.length > 1 || /\/$|\*/.test(paths[0] ?? '');
    return clause && agrees ? paths.map((path) => ({ deed: ban.deed, path, clause })) : [];
  });
}

/** The ban of a title such as "Generated files (do not edit):" on the path that opens an item under it. */
function referencesDown(rule: Rule): Reference[] {
  const title: { span: Span } | undefined = rule.parent ?? rule.lead ?? rule.headings.at(-1);
  const { clauses, framing } = readingOf(rule);
  const [first, ...rest] = tokensIn(rule, rule.span);
  const [path, [clause]] = [pathOf(first), clauses];
  if (rule.form !== 'item' || !title || !first || !path || !clause || framing.deed) return [];
  const tokens = tokensIn(rule, title.span);
  const ban = shortBansIn(tokens).find(({ to }) => !tokens.slice(to).some(isWord));
  const kind = tokens.slice(0, ban?.from);
  if (!ban || !kind.some(isGenerated) || kind.some((token) => isLink(token) || token.literal)) return [];
  // Such a list may also hold the generator, or what is written by hand.
  const isPlain =
    !rest.some(isWord) || (isGenerated(rest.find(isWord) ?? first) && isGlossed(rule, first, rule.span.end));
  return isPlain ? [{ deed: ban.deed, path, clause }] : [];
}

const referencesIn = memoize((rule: Rule): Reference[] =>
  // Most rules have no path near them, and need no tokens.
  /[`/]|\.[a-z]/.test(rule.document.slice(rule.paragraph ?? rule.span)) && readingOf(rule).language
    ? [...referencesBack(rule), ...referencesDown(rule)]
    : [],
);

/** The paths that a clause forbids a deed on without naming them itself. */
export const pathsMeantBy = (rule: Rule, clause: Clause, deed: Deed): string[] =>
  referencesIn(rule).flatMap((one) => (one.clause === clause && one.deed === deed ? one.path : []));
