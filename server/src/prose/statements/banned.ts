/** The words of a clause that forbids something. A reader of bans accounts for each, or lists it as unread. */
import { memoize } from '../../text/memo';
import { basename } from '../../text/paths';
import { type Span, contains } from '../../text/span';
import type { Rule } from '../extract/rule';
import { fits } from '../languages';
import { isTime } from '../meanings/groups';
import { PLAIN_COMMAND, isManager } from '../meanings/programs';
import type { Parts } from '../syntax/clauses';
import { parse } from '../syntax/parse';
import { type Clause, readingOf } from '../syntax/reading';
import { type Token, has, hasAny, isArticle, isMark } from '../syntax/tokens';
import { demands, negates } from '../syntax/words';
import { hasBanWord, isBanWord, spansOf, tokensIn } from './ban-words';
import { isGloss } from './glosses';
import { originOf } from './pieces';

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

function roleOf(token: Token): Word['role'] {
  if (has(token, 'instead')) return 'instead';
  if (fits('locked', token.text) && !negates(token)) return 'locked';
  const isLink = hasAny(token, 'means', 'scope');
  return LISTED_ROLES.find((role) => isBanWord(role, token.text)) ?? (isLink ? 'link' : undefined);
}

const isNeutral = (token: Token, next?: Token): boolean =>
  token.kind === 'mark' ||
  // "Note:", but not "the note in `a.md`".
  (has(token, 'emphasis') && (next?.kind === 'mark' || hasAny(next, 'never', 'dont'))) ||
  // "In this project" names no place.
  isBanWord('everywhere', has(token, 'scope') ? (next?.text ?? '') : token.text) ||
  (token.kind === 'word' &&
    // The "alone" of "never edit `a` alone" means "only".
    (hasAny(token, ...NEUTRAL_ROLES) || (isBanWord('neutral', token.text) && !has(token, 'only'))));

const allPartsOf = memoize((rule: Rule) => parse(rule)?.sentences.flatMap(({ clauses }) => clauses) ?? []);

export function partsOf(rule: Rule, clause: Clause): Parts | undefined {
  const main = originOf(clause)?.tokens;
  return main
    ? { main, conditions: [], exceptions: [], lacking: [], rejected: [], examples: [], reasons: [] }
    : allPartsOf(rule)[readingOf(rule).clauses.indexOf(clause)];
}

/** The "it is slow" of "never run `a`, it is slow", and likewise "I will do it". */
const opensComment = (tokens: readonly Token[], at: number): boolean =>
  isMark(tokens[at - 1], ',') &&
  hasAny(tokens[at], 'pronoun', 'author') &&
  (has(tokens[at], 'is') || has(tokens[at + 1], 'is') || !!tokens[at + 1]?.sense.verb);

/** How many tokens name the reader: "AI agents must not…". Any one agent's name does so only in its own file. */
function addresseesIn({ document }: Rule, tokens: readonly Token[]): number {
  const isReader = ({ text }: Token): boolean =>
    isBanWord('readers', text) || basename(document.path) === `${text.toUpperCase()}.md`;
  const count = tokens.findIndex((token) => !isReader(token) && !isArticle(token));
  return count > 0 && (negates(tokens[count]) || demands(tokens[count])) ? count : 0;
}

/** A table's next cell, after a whole sentence, gives the cure or the reason. */
const endsCell = (tokens: readonly Token[], at: number): boolean =>
  isMark(tokens[at], '|') && isMark(tokens[at - 1], '.');

/** The words of a stretch of a rule's document, up to a reason. A command without backticks is one word. */
export function wordsIn(rule: Rule, span: Span): Word[] {
  const { document } = rule;
  const all = tokensIn(rule, span);
  const tokens = all.slice(addresseesIn(rule, all));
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
    const name = token.text.toLowerCase();
    const found = COMMAND_HERE.exec(document.text)?.[0] ?? (isManager(name) ? name : '');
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
      isJoined: hasJoin || /[,，、/(（]/.test(gap) || hasBanWord('joins', gap),
    });
    hasJoin = false;
  }
  return words;
}

/** Whether some tokens stand in brackets, and only gloss the code before them. */
function isRemark(rule: Rule, tokens: readonly Token[], main: readonly Token[]): boolean {
  const start = tokens[0]?.start ?? 0;
  const isBracketed = /[(（]\W{0,2}$/.test(
    rule.document.slice({ start: Math.max(0, start - 3), end: start }),
  );
  const thing = main.findLast((token) => token.end <= start && !isNeutral(token));
  return isBracketed && isGloss(tokens, thing?.literal?.text);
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
  const remark = isRemark(rule, examples, main) ? examples : [];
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
const isOwnItem = (rule: Rule, item: readonly Word[]): boolean =>
  item.length <= MAX_ITEM_WORDS &&
  item.every(
    (word) =>
      // A flag may belong to the command before it.
      (word.code
        ? item.length === 1 && !word.code.startsWith('-')
        : word.term || isBanWord('others', rule.document.slice(word))) &&
      !isTime(word.term) &&
      (!word.role || word.role === 'generated' || word.role === 'creates' || word.role === 'runs') &&
      !word.isAside &&
      !word.isBracketed,
  );

/** Whether a ban is for somebody in particular, or about one thing's doings: "Reviewers must not…". */
export function hasSubject(rule: Rule, clause: Clause, words: readonly Word[]): boolean {
  const negation = partsOf(rule, clause)?.main.find(negates);
  const before = words.filter(({ start, isAside }) => !isAside && start < (negation?.start ?? 0));
  return (
    before.length > 0 &&
    !before.some(({ code }) => code) &&
    words.some(({ code, isVerb, start }) => (code ?? isVerb) && start > (negation?.start ?? 0))
  );
}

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
    hasSubject(rule, clause, words) ||
    !main.some((token) => has(token, 'or')) ||
    main.some((token) => has(token, 'and'))
  )
    return false;
  const others = itemsOf(words).filter((item) => item.some((word) => unread.includes(word)));
  return (
    !things.some(({ isBracketed }) => isBracketed) &&
    unread.every((span) => words.some((word) => word === span)) &&
    others.every((item) => isOwnItem(rule, item) && !item.some((word) => things.includes(word)))
  );
}
