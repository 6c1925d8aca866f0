/** The words of a clause that forbids something, for the kinds `command` and `path` to account for. */
import { cached, memoize } from '../../text/memo';
import { anyPhrase } from '../languages/any-phrase';
import type { Span } from '../../text/span';
import type { Rule } from '../extract/rule';
import { VOCABULARIES, fits } from '../languages';
import { PLAIN_COMMAND } from '../meanings/programs';
import { type BanWords, entriesOf } from '../languages/vocabulary';
import type { Parts } from '../syntax/clauses';
import { disambiguate } from '../syntax/disambiguate';
import { recognise } from '../syntax/language';
import { parse } from '../syntax/parse';
import { type Clause, readingOf } from '../syntax/reading';
import { isSign } from '../syntax/signs';
import { type Token, has, hasAny, isMark } from '../syntax/tokens';
import { isContent, isWord, negates } from '../syntax/words';
import type { Region, Stated } from './statement';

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
}

export interface Ban extends Stated {
  clause: Clause;
}

const MAX_PARAGRAPH_LENGTH = 2000;
const COMMAND_HERE = new RegExp(`${PLAIN_COMMAND}|--[a-z][a-z-]+`, 'y');
const LISTED_ROLES = ['runs', 'commandNouns', 'generated', 'within'] as const;
/** These make a ban what it is, or a list. */
const NEUTRAL_ROLES = ['never', 'not', 'must', 'and', 'or'] as const;

const patterns = new Map<string, RegExp>();

/** Whether a text is an entry of a list in any language, or with `part`, has one. */
function says(list: keyof BanWords, text: string, extent: 'whole' | 'part' = 'whole'): boolean {
  return cached(patterns, `${list} ${extent}`, () => {
    const source = anyPhrase(VOCABULARIES.flatMap(({ bans }) => entriesOf(bans[list])));
    return new RegExp(extent === 'whole' ? `^${source}$` : source, 'i');
  }).test(text);
}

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

const tokensIn = ({ document }: Rule, { start, end }: Span): Token[] =>
  recognise(document, start, end)?.tokens.map(disambiguate) ?? [];

const allPartsOf = memoize((rule: Rule) => parse(rule)?.sentences.flatMap(({ clauses }) => clauses) ?? []);
const partsOf = (rule: Rule, clause: Clause): Parts | undefined =>
  allPartsOf(rule)[readingOf(rule).clauses.indexOf(clause)];

/** The words of a stretch of a rule's document, up to a reason. A command without backticks is one word. */
export function wordsIn(rule: Rule, span: Span): Word[] {
  const { document } = rule;
  const tokens = tokensIn(rule, span);
  const words: Word[] = [];
  let hasJoin = false;
  for (const [at, token] of tokens.entries()) {
    const from = words.at(-1)?.end ?? span.start;
    if (token.start < from) continue;
    if (has(token, 'cause')) break;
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
        : { term: token.sense.term, role: roleOf(token) }),
      isJoined: hasJoin || /[,，、/(（]/.test(gap) || says('joins', gap, 'part'),
    });
    hasJoin = false;
  }
  return words;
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
  return wordsIn(rule, clause.span).map((word) =>
    asides.some((token) => token.start === word.start) ? { ...word, isAside: true } : word,
  );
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

function hasCaveat(rule: Rule, span: Span): boolean {
  const prose = rule.document.slice(span).replace(/`[^`]*`/g, ' ');
  return (
    says('caveats', prose, 'part') ||
    tokensIn(rule, span).some((token) => hasAny(token, 'except', 'exceptEnd', 'exception'))
  );
}

/** "Never run `a` — on main": what is left after the dash is no clause, but a limit. */
function trailsOff(rule: Rule, clause: Clause): boolean {
  const { clauses } = readingOf(rule);
  const next = clauses[clauses.indexOf(clause) + 1];
  if (next?.sentence !== clause.sentence || next.mood === 'order') return false;
  return hasAny(tokensIn(rule, next.span).find(isWord), 'scope', 'condition', 'only', 'means');
}

/** Under "Never", the `pnpm` of "**npm**: `pnpm`" may be the cure. */
function mayBeCure(rule: Rule, clause: Clause): boolean {
  if (clause.polarity !== 'dont') return false;
  const own = tokensIn(rule, clause.span);
  if (own.some((token) => negates(token) || isSign(token))) return false;
  return tokensIn(rule, { start: rule.span.start, end: clause.span.start }).some(
    (token) => !!token.sense.term && !has(token, 'wrong'),
  );
}

/** What may limit a ban from outside its clause: a heading, another clause, a later sentence or an item below. */
function limitsAround(rule: Rule, clause: Clause): Span[] {
  const { span, block, paragraph } = rule;
  const { clauses, framing, declaresException } = readingOf(rule);
  const end = Math.min(Math.max(block.end, paragraph?.end ?? 0), span.end + MAX_PARAGRAPH_LENGTH);
  const isLimited =
    declaresException ||
    framing.conditions.length > 0 ||
    framing.marker === 'remark' ||
    clauses.some(({ exceptions, polarity }) => exceptions.length > 0 || polarity === 'may') ||
    trailsOff(rule, clause) ||
    mayBeCure(rule, clause) ||
    hasCaveat(rule, { start: span.start, end });
  return isLimited ? [{ start: span.start, end }] : [];
}

const folderOf = (path: string): string => `${path.replace(/^\.?\/|\/?\*.*$|\/$/g, '')}/`;

/** "**`apps/*`**: never run X" holds only there. A title such as "CLAUDE.md" names no place. */
function placesOf(rule: Rule, subject?: string): Region[][] {
  const { framing, topic } = readingOf(rule);
  // A path that is spelled out in full needs no place.
  const isSpelledOut = (place: string): boolean => !!subject && folderOf(subject).startsWith(folderOf(place));
  return [framing.paths.filter((path) => !/\.mdc?$/i.test(path)), topic?.paths ?? []]
    .filter((paths) => paths.length > 0 && !paths.some(isSpelledOut))
    .map((paths) => paths.map((path) => ({ path })));
}

/** The `a` of "except `a`", but not that of "unless `a` changes". */
const sparedBy = (rule: Rule, clause: Clause): Region[] =>
  (partsOf(rule, clause)?.exceptions ?? []).flatMap((tokens) => {
    const named = tokens.filter((token) => isContent(token) && !has(token, 'weak'));
    const paths = named.flatMap(({ literal }) => (literal?.kind === 'path' ? { path: literal.text } : []));
    return paths.length === named.length ? paths : [];
  });

/** The part that all statements from one clause share. `unread` are the words that their kind has no use for. */
export function banOf(rule: Rule, clause: Clause, unread: readonly Span[], path?: string): Ban {
  const { span, conditions, consent, strength } = clause;
  const isLimited = conditions.length > 0 || !!consent || strength === 'soft';
  const spans = unread.map(({ start, end }) => ({ start, end }));
  const limits = isLimited ? [span] : limitsAround(rule, clause);
  const [within, except] = [placesOf(rule, path), sparedBy(rule, clause)];
  return { rule, clause, span, polarity: 'dont', within, except, unread: [...spans, ...limits] };
}

/** The one test of whether a clause forbids its object. */
export const forbids = ({ mood, polarity }: Clause): boolean => mood === 'order' && polarity === 'dont';

/** It holds wherever its file does, and every word of it is understood. */
export const isOutrightBan = ({ polarity, within, except, unread }: Stated): boolean =>
  polarity === 'dont' && within.length + except.length + unread.length === 0;
