/** The words of a clause that forbids something, for the kinds `command` and `path` to account for. */
import { cached } from '../../text/memo';
import { anyPhrase } from '../languages/any-phrase';
import type { Span } from '../../text/span';
import type { Rule } from '../extract/rule';
import { VOCABULARIES } from '../languages';
import { PLAIN_COMMAND } from '../meanings/programs';
import { type BanWords, entriesOf } from '../languages/vocabulary';
import { disambiguate } from '../syntax/disambiguate';
import { recognise } from '../syntax/language';
import { type Clause, readingOf } from '../syntax/reading';
import { type Token, has, hasAny } from '../syntax/tokens';
import type { Stated } from './statement';

/** A word that bears on what a ban forbids. */
export interface Word extends Span {
  term?: string;
  /** Without backticks. */
  code?: string;
  /** A `link` is any other word like "with" or "to". */
  role?: (typeof LISTED_ROLES)[number] | 'instead' | 'link';
  /** An "or", a comma or a bracket stands between it and the word before. */
  isJoined: boolean;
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
  const isLink = hasAny(token, 'means', 'scope');
  return LISTED_ROLES.find((role) => says(role, token.text)) ?? (isLink ? 'link' : undefined);
}

const isNeutral = (token: Token, next?: Token): boolean =>
  token.kind === 'mark' ||
  // "Note:", but not "the note in `a.md`".
  (has(token, 'emphasis') && (next?.kind === 'mark' || hasAny(next, 'never', 'dont'))) ||
  // "In this project" names no place.
  says('everywhere', has(token, 'scope') ? (next?.text ?? '') : token.text) ||
  (token.kind === 'word' && (hasAny(token, ...NEUTRAL_ROLES) || says('neutral', token.text)));

/** The words of a stretch of a rule's document, up to a reason. A command without backticks is one word. */
export function wordsIn({ document }: Rule, { start, end }: Span): Word[] {
  const tokens = recognise(document, start, end)?.tokens.map(disambiguate) ?? [];
  const words: Word[] = [];
  for (const [at, token] of tokens.entries()) {
    const from = words.at(-1)?.end ?? start;
    if (token.start < from) continue;
    if (says('reasons', token.text)) break;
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
      isJoined: /[,，、/(（]/.test(gap) || says('joins', gap, 'part'),
    });
  }
  return words;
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

/** What may limit a ban from outside its clause: a heading, another clause, a later sentence or an item below. */
function limitsAround(rule: Rule): Span[] {
  const { document, span, block, paragraph } = rule;
  const { clauses, framing, declaresException } = readingOf(rule);
  const end = Math.min(Math.max(block.end, paragraph?.end ?? 0), span.end + MAX_PARAGRAPH_LENGTH);
  const isLimited =
    declaresException ||
    framing.conditions.length > 0 ||
    framing.marker === 'remark' ||
    clauses.some(({ exceptions, polarity }) => exceptions.length > 0 || polarity === 'may') ||
    says('caveats', document.text.slice(span.start, end).replace(/`[^`]*`/g, ' '), 'part');
  return isLimited ? [{ start: span.start, end }] : [];
}

/** The part that all statements from one clause share. `unread` are the words that their kind has no use for. */
export function banOf(rule: Rule, clause: Clause, unread: readonly Span[]): Ban {
  const { span, conditions, consent, strength } = clause;
  const isLimited = conditions.length > 0 || !!consent || strength === 'soft';
  const spans = unread.map(({ start, end }) => ({ start, end }));
  const limits = isLimited ? [span] : limitsAround(rule);
  return { rule, clause, span, polarity: 'dont', within: [], except: [], unread: [...spans, ...limits] };
}

/** The one test of whether a clause forbids its object. */
export const forbids = ({ mood, polarity }: Clause): boolean => mood === 'order' && polarity === 'dont';

/** It holds wherever its file does, and every word of it is understood. */
export const isOutrightBan = ({ polarity, within, except, unread }: Stated): boolean =>
  polarity === 'dont' && within.length + except.length + unread.length === 0;
