/** The words of a clause that forbids something, for the kinds `command` and `path` to account for. */
import { cached, memoize } from '../../text/memo';
import { anyPhrase } from '../languages/any-phrase';
import { type Span, contains } from '../../text/span';
import type { Rule } from '../extract/rule';
import { VOCABULARIES, fits } from '../languages';
import { isTime } from '../meanings/groups';
import { PLAIN_COMMAND } from '../meanings/programs';
import { type BanWords, entriesOf } from '../languages/vocabulary';
import type { Parts } from '../syntax/clauses';
import { disambiguate } from '../syntax/disambiguate';
import { recognise } from '../syntax/language';
import { parse } from '../syntax/parse';
import { type Clause, readingOf } from '../syntax/reading';
import { type Token, has, hasAny, isMark } from '../syntax/tokens';
import { negates } from '../syntax/words';

/** A word that bears on what a ban forbids. */
export interface Word extends Span {
  term?: string;
  /** Without backticks. */
  code?: string;
  /** A `link` is any other word like "with" or "to". */
  role?: (typeof LISTED_ROLES)[number] | 'instead' | 'locked' | 'link';
  /** An "or", a comma or a bracket stands between it and the word before. */
  isJoined: boolean;
  /** It stands in a condition, an exception, a reason or a cure, so it is not what is forbidden. */
  isAside?: boolean;
  /** It can be a verb. */
  isVerb?: boolean;
  /** It stands in brackets or in an example. */
  isBracketed?: boolean;
}

const MAX_ITEM_WORDS = 3;
const COMMAND_HERE = new RegExp(`${PLAIN_COMMAND}|--[a-z][a-z-]+`, 'y');
const LISTED_ROLES = ['runs', 'commandNouns', 'generated', 'within', 'creates'] as const;
/** These make a ban what it is, or a list. */
const NEUTRAL_ROLES = ['never', 'not', 'must', 'and', 'or'] as const;

const patterns = new Map<string, RegExp>();

const patternOf = (list: keyof BanWords, extent: 'whole' | 'part'): RegExp =>
  cached(patterns, `${list} ${extent}`, () => {
    const source = anyPhrase(VOCABULARIES.flatMap(({ bans }) => entriesOf(bans[list])));
    return extent === 'whole' ? new RegExp(`^${source}$`, 'i') : new RegExp(source, 'gi');
  });

/** Whether a text is an entry of a list in any language, or with `part`, has one. */
export function says(list: keyof BanWords, text: string, extent: 'whole' | 'part' = 'whole'): boolean {
  // "Do **not**" is one token.
  return text.replaceAll('*', '').search(patternOf(list, extent)) >= 0;
}

/** Where a text has the phrases of a list. */
const spansOf = (list: keyof BanWords, { document }: Rule, span: Span): Span[] =>
  [...document.slice(span).matchAll(patternOf(list, 'part'))].map(({ index, 0: text }) => ({
    start: span.start + index,
    end: span.start + index + text.length,
  }));

function roleOf(token: Token): Word['role'] {
  if (has(token, 'instead')) return 'instead';
  if (fits('locked', token.text) && !negates(token)) return 'locked';
  const isLink = hasAny(token, 'means', 'scope');
  return LISTED_ROLES.find((role) => says(role, token.text)) ?? (isLink ? 'link' : undefined);
}

const isNeutral = (token: Token, next?: Token): boolean =>
  token.kind === 'mark' ||
  // "Note:", but not "the note in `a.md`".
  (has(token, 'emphasis') && (next?.kind === 'mark' || hasAny(next, 'never', 'dont'))) ||
  // "In this project" names no place.
  says('everywhere', has(token, 'scope') ? (next?.text ?? '') : token.text) ||
  (token.kind === 'word' &&
    // The "alone" of "never edit `a` alone" means "only".
    (hasAny(token, ...NEUTRAL_ROLES) || (says('neutral', token.text) && !has(token, 'only'))));

export const tokensIn = ({ document }: Rule, { start, end }: Span): Token[] =>
  recognise(document, start, end)?.tokens.map(disambiguate) ?? [];

const allPartsOf = memoize((rule: Rule) => parse(rule)?.sentences.flatMap(({ clauses }) => clauses) ?? []);
export const partsOf = (rule: Rule, clause: Clause): Parts | undefined =>
  allPartsOf(rule)[readingOf(rule).clauses.indexOf(clause)];

/** The "it is slow" of "never run `a`, it is slow". */
const opensComment = (tokens: readonly Token[], at: number): boolean =>
  isMark(tokens[at - 1], ',') &&
  has(tokens[at], 'pronoun') &&
  (has(tokens[at], 'is') || has(tokens[at + 1], 'is'));

/** A table's next cell, after a whole sentence, gives the cure or the reason. */
const endsCell = (tokens: readonly Token[], at: number): boolean =>
  isMark(tokens[at], '|') && isMark(tokens[at - 1], '.');

/** The words of a stretch of a rule's document, up to a reason. A command without backticks is one word. */
export function wordsIn(rule: Rule, span: Span): Word[] {
  const { document } = rule;
  const tokens = tokensIn(rule, span);
  const words: Word[] = [];
  const everywhere = spansOf('everywhere', rule, span);
  let hasJoin = false;
  for (const [at, token] of tokens.entries()) {
    const from = words.at(-1)?.end ?? span.start;
    if (token.start < from) continue;
    if (!token.literal && everywhere.some((phrase) => contains(phrase, token.start))) continue;
    if (has(token, 'cause') || opensComment(tokens, at) || endsCell(tokens, at)) break;
    hasJoin ||= hasAny(token, 'and', 'or');
    COMMAND_HERE.lastIndex = token.start;
    const found = COMMAND_HERE.exec(document.text)?.[0] ?? '';
    // "npm packages" is one token, and no command.
    const command = token.start + found.length >= token.end ? found : undefined;
    if (!command && isNeutral(token, tokens[at + 1])) continue;
    const gap = document.text.slice(from, token.start);
    words.push({
      start: token.start,
      end: command ? token.start + command.length : token.end,
      ...(command || token.literal
        ? { code: command ?? token.literal?.text }
        : {
            term: token.sense.term,
            role: roleOf(token),
            isVerb: !!(token.sense.verb || token.sense.command),
          }),
      isJoined: hasJoin || /[,，、/(（]/.test(gap) || says('joins', gap, 'part'),
    });
    hasJoin = false;
  }
  return words;
}

/** Brackets that give the cure or say what a thing is put no limit on a ban: "(use `b`)", "(it is generated)". */
function isRemark(rule: Rule, tokens: readonly Token[]): boolean {
  const [first] = tokens;
  const isLimit = (token: Token): boolean =>
    hasAny(token, 'condition', 'except', 'only', 'may', 'ask', 'hedge', 'without', 'until');
  if (
    !first ||
    tokens.some(isLimit) ||
    !/[(（]\W{0,2}$/.test(rule.document.slice({ start: Math.max(0, first.start - 3), end: first.start }))
  )
    return false;
  return says('remarks', first.text) || says('generated', first.text);
}

/** The words of a clause, each marked if it stands aside. */
export function wordsOf(rule: Rule, clause: Clause): Word[] {
  const {
    main = [],
    conditions = [],
    exceptions = [],
    lacking = [],
    reasons = [],
    examples = [],
  } = partsOf(rule, clause) ?? {};
  // "(`gen/`)" spells out the object, where "(use `b`)" does not.
  const cure = examples.some(({ sense }) => sense.command && !sense.term?.includes(':')) ? examples : [];
  const arrow = main.findIndex((token) => isMark(token, '→'));
  const asides = [
    ...conditions,
    ...exceptions,
    lacking,
    reasons,
    cure,
    arrow < 0 ? [] : main.slice(arrow),
  ].flat();
  const among = (tokens: readonly Token[], { start }: Word): boolean =>
    tokens.some((token) => token.start === start);
  const remark = isRemark(rule, examples) ? examples : [];
  return wordsIn(rule, clause.span)
    .filter((word) => !among(remark, word))
    .map((word) => ({ ...word, isAside: among(asides, word), isBracketed: among(examples, word) }));
}

/** Those of `things` that do not go on a list, such as the `b` of "`a` in `b`". */
export const unlisted = (words: readonly Word[], things: readonly Word[]): Word[] =>
  things.filter((thing, at) => {
    const previous = things[at - 1];
    return (
      previous &&
      !words.some((word) => word.isJoined && word.start > previous.start && word.start <= thing.start)
    );
  });

/** The one test of whether a clause forbids its object. */
export const forbids = ({ mood, polarity }: Clause): boolean => mood === 'order' && polarity === 'dont';

/** It forbids the B of "A, never B". */
export function rulesOut(rule: Rule, { rejected, span, mood, polarity, doesWithout }: Clause): boolean {
  if (!rejected || doesWithout || mood === 'remark' || polarity !== 'do') return false;
  const end = span.start + rule.document.slice(span).lastIndexOf(rejected.text);
  return has(tokensIn(rule, { start: span.start, end }).findLast(negates), 'never');
}

/** The items of a list, each with its words. */
export function itemsOf(words: readonly Word[]): Word[][] {
  const items: Word[][] = [];
  for (const word of words) {
    if (word.isJoined || items.length === 0) items.push([]);
    items.at(-1)?.push(word);
  }
  return items;
}

/** A thing that is forbidden beside the others, and says nothing of them: not "… or tests in `a/`". */
const isOwnItem = (item: readonly Word[]): boolean =>
  item.length <= MAX_ITEM_WORDS &&
  item.every(
    ({ term, role, isAside, isBracketed }) =>
      term &&
      !isTime(term) &&
      (!role || role === 'generated' || role === 'creates' || role === 'runs') &&
      !isAside &&
      !isBracketed,
  );

/** Whether the unread words are only further items of an "or" list, as in "never edit `a` or vendored code". */
export function areOtherItems(
  rule: Rule,
  clause: Clause,
  words: readonly Word[],
  unread: readonly Span[],
  things: readonly Word[],
): boolean {
  const main = partsOf(rule, clause)?.main ?? [];
  if (
    unread.length === 0 ||
    !main.some((token) => has(token, 'or')) ||
    main.some((token) => has(token, 'and'))
  )
    return false;
  const others = itemsOf(words).filter((item) => item.some((word) => unread.includes(word)));
  return (
    !things.some(({ isBracketed }) => isBracketed) &&
    unread.every((span) => words.some((word) => word === span)) &&
    others.every((item) => isOwnItem(item) && !item.some((word) => things.includes(word)))
  );
}
