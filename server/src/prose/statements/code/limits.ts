/** Which files a clause speaks of. */
import { memoize, memoizeBy } from '../../../text/memo';
import type { Span } from '../../../text/span';
import type { Document } from '../../../text/document';
import type { Heading, Rule } from '../../extract/rule';
import { readingOf } from '../../syntax/reading';
import type { Region } from '../statement';
import { type Tagged, any, is, taggedIn } from './tags';

/** What narrows a statement, with the words that may narrow it in a way that was not understood. */
export interface Limits {
  within: Region[][];
  except: Region[];
  /** The programming languages that it is about. None if it is about all. */
  languages: string[];
  unread: Span[];
}

/** Takes them outermost first. */
export const limitsOf = (...all: Partial<Limits>[]): Limits => ({
  within: all.flatMap(({ within = [] }) => within),
  except: all.flatMap(({ except = [] }) => except),
  languages: [...(all.findLast(({ languages }) => languages?.length)?.languages ?? [])],
  unread: all.flatMap(({ unread = [] }) => unread.map(({ start, end }) => ({ start, end }))),
});

const NOT_SHIPPED: Region[] = [{ kind: 'tests' }, { kind: 'tooling' }];
export const NOT_LIBRARY: Region[] = [...NOT_SHIPPED, { kind: 'entryPoints' }];

/** A folder or file for certain. `database/sql` and `lodash/fp` may be modules. */
export const isPlace = ({ tag, text }: Tagged): boolean =>
  tag === 'path' && /\/$|\*|\.[a-z]{2,6}$|^(src|apps?|packages|crates|cmd)\//.test(text);

export const extensionOf = ({ text }: Tagged): string => text.slice(text.lastIndexOf('.'));

export function regionOf(word: Tagged): Region | undefined {
  const { tag, text } = word;
  if (tag === 'path') return { path: text };
  if (tag === 'extension') return { path: `*${extensionOf(word)}` };
  if (tag === 'layer') return { noun: word.value };
  return tag === 'tests' || tag === 'tooling' || tag === 'entryPoints' ? { kind: tag } : undefined;
}

/** A name that may be a folder's: "outside the logger", "in `core`". */
export const asNoun = (word: Tagged): Region | undefined =>
  is(word, 'noun', 'code', 'purpose') && /^[a-z][\w-]{1,30}$/i.test(word.text)
    ? { noun: word.text }
    : undefined;

/** "Handlers and services" are either, and "server tests" are both. */
export function addRegion({ within }: Limits, region: Region, before: Tagged | undefined): void {
  const last = within.at(-1);
  if (last && (is(before, 'and', 'comma') || ('path' in region && is(before, 'path')))) last.push(region);
  else within.push([region]);
}

/** Adds what a word says of where a rule applies. False if it says nothing of that. */
export function narrow(limits: Limits, word: Tagged, before?: Tagged): boolean {
  const region = word.tag === 'tooling' ? { noun: word.text } : regionOf(word);
  if (region) addRegion(limits, region, before);
  else if (word.tag === 'language') limits.languages.push(word.value);
  else if (word.tag === 'production') limits.except.push(...NOT_SHIPPED);
  else if (word.tag === 'library') limits.except.push(...NOT_LIBRARY);
  else return false;
  return true;
}

/** The limits that some words set, and the words that say nothing of where. */
export function limitsIn(words: readonly Tagged[]): { limits: Limits; rest: Tagged[] } {
  const limits = limitsOf();
  return { limits, rest: words.filter((word, at) => !narrow(limits, word, words[at - 1])) };
}

export const isGlue = (word: Tagged): boolean =>
  is(word, 'in', 'inEnd', 'for', 'file', 'package', 'and', 'comma', 'use', 'only', 'is');
const opensLimit = (word: Tagged): boolean => is(word, 'from', 'outside', 'when');

/**
 * "In tests, …" and "when writing Python".
 * @param allowsPurpose What is banned has one job, so "for dates" narrows nothing.
 */
export function conditionLimits(words: readonly Tagged[], allowsPurpose = false): Limits {
  const { limits, rest } = limitsIn(words);
  const unread = rest.filter(
    (word) => !isGlue(word) && !opensLimit(word) && !(allowsPurpose && is(word, 'purpose', 'concern')),
  );
  const noun = unread.length === 1 && is(words[0], 'in') && asNoun(unread[0] as Tagged);
  return limitsOf(limits, noun ? { within: [[noun]] } : { unread });
}

/** "Except in tests" and "outside `src/db/`". One that names no files, such as "unless it is needed", is unread. */
export function exceptionLimits(words: readonly Tagged[]): Partial<Limits> {
  const regions = words.flatMap((word) => regionOf(word) ?? []);
  const rest = words.filter((word) => !regionOf(word) && !isGlue(word) && !opensLimit(word));
  const nouns = rest.flatMap((word) => asNoun(word) ?? []);
  if (any(words, 'path'))
    return { except: [...regions, ...nouns.map((noun) => ({ ...noun, isOptional: true }))] };
  const except = [...regions, ...nouns];
  const isList = except.length === words.filter((word) => is(word, 'and', 'comma')).length + 1;
  // "Unless" opens a circumstance, and "handlers" in it need not be files.
  const isCircumstance = any(words, 'unless') && except.some((region) => 'noun' in region);
  return except.length > 0 &&
    rest.length === nouns.length &&
    (isList || nouns.length === 0) &&
    !isCircumstance
    ? { except }
    : { unread: [...words] };
}

const MAX_LABEL_WORDS = 4;
const MAX_LABEL_LENGTH = 40;

const wordsOfLabel = memoizeBy((document: Document, { span }: Heading | Rule): Tagged[] =>
  taggedIn(document, span).filter((word, at, { length }) => at < length - 1 || word.tag !== 'comma'),
);

export function nearestLabelOf(rule: Rule): Tagged[] {
  const label = rule.lead ?? rule.parent ?? rule.headings.at(-1);
  return label ? wordsOfLabel(rule.document, label) : [];
}

/** The nouns of the labels above a rule, but for the document's title. One may be a part of the repository: "Frontend". */
export const nounsAbove = (rule: Rule): string[] =>
  [
    ...rule.headings.filter(({ level }) => level > 1).flatMap((label) => wordsOfLabel(rule.document, label)),
    ...(rule.lead?.label || rule.parent?.label ? nearestLabelOf(rule) : []),
  ].flatMap(({ tag, text }) => (tag === 'noun' || tag === 'code' ? text.toLowerCase() : []));

/** A short label says where its rules apply: "Testing", "React components", "`src/api/`". */
export function labelLimits(words: readonly Tagged[]): Limits {
  const isOneTopic = words.length <= MAX_LABEL_WORDS && !any(words, 'and', 'comma');
  const saysWhere = (word: Tagged): boolean =>
    isPlace(word)
      ? !/\.(md|json|toml|ya?ml)$/.test(word.text)
      : isOneTopic && is(word, 'tests', 'layer', 'production');
  return limitsIn(words.filter(saysWhere)).limits;
}

/** Where the headings and labels above a rule say that it applies. */
export const framingLimits = memoize((rule: Rule): Limits => {
  const { conditions, languages } = readingOf(rule).framing;
  const above = rule.lead ?? rule.parent;
  const isLabel = above && (above.label || above.text.length < MAX_LABEL_LENGTH);
  return limitsOf(
    { languages: [...languages] },
    ...[...rule.headings, ...(isLabel ? [above] : [])].map((label) =>
      labelLimits(wordsOfLabel(rule.document, label)),
    ),
    conditions.length === 1 ? conditionLimits(nearestLabelOf(rule).filter(({ tag }) => tag !== 'not')) : {},
    // Only the nearest label's condition is read.
    { unread: conditions.length > 1 ? rule.headings.map(({ span }) => span).concat(above?.span ?? []) : [] },
  );
});
