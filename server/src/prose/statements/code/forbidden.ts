/** What some words forbid, and where. Every word is accounted for, or else is left unread. */
import { type CodeConstruct, constructSpelled } from '../../meanings/constructs';
import { isBareName, isPackage, isWellKnown, mayBePackage } from '../../meanings/known-names';
import { type Limits, addRegion, asNoun, isPlace, limitsOf, narrow } from './limits';
import { type Tagged, any, is } from './tags';

export interface Forbidden {
  /** The words that name it. */
  things: Tagged[];
  limits: Limits;
  /** The module in "never import `expect` from `vitest`". */
  from?: string;
  isImport: boolean;
}

export const isVerb = (word: Tagged | undefined): boolean => is(word, 'use', 'import', 'write');
export const isThing = (word: Tagged): boolean => is(word, 'code', 'construct', 'path', 'extension');

export const constructOf = (word: Tagged): CodeConstruct | undefined =>
  word.tag === 'construct' ? word.value : word.tag === 'code' ? constructSpelled(word.text) : undefined;

/** It means the same in every project, so the words around it need to prove less. */
export const isKnown = (word: Tagged): boolean =>
  !!constructOf(word) || word.tag === 'extension' || isWellKnown(word.text);

/** A word without backticks is code only where it could be nothing else. */
function namesCode(word: Tagged, at: number, words: readonly Tagged[]): boolean {
  const [before, after] = [words[at - 1], words[at + 1]];
  if (word.tag !== 'noun' || !/^[a-z][\w.-]+$/i.test(word.text)) return false;
  // In "never read, print or commit secrets" it is a verb.
  if (isBareName(word.text))
    return isPackage(word.text) || !is(before, 'comma', 'and') || !words.slice(at).some(isVerb);
  if (!mayBePackage(word.text) && !isPackage(word.text)) return false;
  // "Import the root" has an article between the two.
  return is(after, 'package')
    ? isVerb(before)
    : is(before, 'import', 'use') &&
        (before?.end === word.start - 1 || isPackage(word.text)) &&
        (!after || is(after, 'and', 'comma', 'in'));
}

const nextTo = (words: readonly Tagged[], at: number): Tagged | undefined =>
  words.slice(at + 1).find((word) => !is(word, 'file', 'package'));

/** In "Handlers must not import X" the subject is a place. In "X must not be used" it is the thing. */
function isSubject(word: Tagged, at: number, words: readonly Tagged[]): boolean {
  const verb = words.findIndex(isVerb);
  const hasObject = words.slice(verb + 1).some((other) => isThing(other) || is(other, 'noun', 'layer'));
  return (
    at < verb && hasObject && (at < words.findIndex((other) => is(other, 'not', 'only')) || !isKnown(word))
  );
}

const followsIn = (words: readonly Tagged[], at: number): boolean =>
  is(
    words.slice(0, at + 1).findLast((word) => is(word, 'in', 'not') || isVerb(word)),
    'in',
  );

/** A word that stands where a place does, and is no part of a longer name. */
function folderNamed(word: Tagged, at: number, words: readonly Tagged[]): ReturnType<typeof asNoun> {
  const next = nextTo(words, at);
  const standsAlone = !is(next, 'noun') && !is(words[at - 1], 'noun') && !isKnown(word);
  return standsAlone && (word.tag === 'noun' || followsIn(words, at) || next !== words[at + 1])
    ? asNoun(word)
    : undefined;
}

/** Takes out the words that say where, and tags those that name code as `code`. */
function withoutPlaces(words: readonly Tagged[], limits: Limits, verbLast: boolean): Tagged[] {
  const rest: Tagged[] = [];
  words.forEach((word, at) => {
    if (word.tag === 'in') return;
    const before = words[at - 1];
    const leads = verbLast ? isPlace(word) && words.slice(at + 1).some(isThing) : isSubject(word, at, words);
    const saysWhere = leads || followsIn(words, at) || is(nextTo(words, at), 'inEnd');
    const followsPreposition = is(before, 'for', 'from');
    const folder = saysWhere && folderNamed(word, at, words);
    if (!saysWhere && is(word, 'path', 'extension')) rest.push(word);
    else if (!saysWhere && !followsPreposition && is(word, 'layer', 'tests'))
      rest.push({ ...word, tag: 'noun' });
    else if (narrow(limits, word, before)) {
      if (followsPreposition) rest.pop();
      // A component's tests are not components.
      if (word.tag === 'layer' && !any(words, 'tests')) limits.except.push({ kind: 'tests' });
    } else if (folder) addRegion(limits, folder, before);
    else if (leads && word.tag === 'code') rest.push({ ...word, tag: 'noun' });
    else rest.push(namesCode(word, at, words) ? { ...word, tag: 'code' } : word);
  });
  return rest;
}

/** The members of a list. The "and" of "for dates and times" divides nothing. */
function membersOf(words: readonly Tagged[]): Tagged[][] {
  const members: Tagged[][] = [[]];
  for (const word of words) {
    if (!is(word, 'comma', 'and')) members.at(-1)?.push(word);
    else if (word.tag === 'comma' || !any(members.at(-1) ?? [], 'for')) members.push([]);
  }
  return members.filter(({ length }) => length > 0);
}

const isHarmless = (word: Tagged): boolean =>
  is(word, 'use', 'import', 'usage', 'package', 'file', 'not', 'is', 'only', 'elsewhere', 'there', 'inEnd', 'retired', 'confined'); // prettier-ignore

/** These exist to silence a tool, so what they are said to silence does not narrow a ban. */
const SILENCERS = new Set<CodeConstruct | undefined>([
  'any',
  'tsIgnore',
  'tsNoCheck',
  'eslintDisable',
  'typeIgnore',
  'noqa',
  'nolint',
]);

/** The words that may make the ban on some things narrower than it looks. */
export function qualifiersIn(words: readonly Tagged[], things: readonly Tagged[]): Tagged[] {
  const areKnown = things.every(isKnown);
  const arePackages = things.length > 0 && things.every(({ text }) => isPackage(text));
  const silences = things.length > 0 && things.every((thing) => SILENCERS.has(constructOf(thing)));
  return words.filter((word, at) => {
    const earlier = words.slice(0, at);
    // "Module classes" are not all classes.
    if (is(word, 'package') && is(words[at + 1], 'construct')) return true;
    if (isThing(word) || isHarmless(word)) return false;
    if (word.tag === 'from') return !(earlier.some(isThing) || areKnown || any(words, 'import'));
    // "Do not touch `parse()`" may well mean its definition.
    if (is(word, 'purpose', 'concern', 'for', 'write')) return !areKnown;
    if (is(word, 'means', 'through')) return earlier.some(isThing);
    if (silences && any(words.slice(at), 'means')) return false;
    return !(arePackages && any(earlier, 'for'));
  });
}

/** Takes "from `vitest`" or "from `src/ui/`" out of some words, and "`subprocess.run` with" from before an argument. */
function takeSource(words: Tagged[], forbidden: Forbidden): Tagged[] {
  const argument = words.find(({ text }) => /^\w+=\w+$/.test(text));
  if (argument)
    return words.filter(
      (word) => word === argument || !(is(word, 'means') || (isThing(word) && isKnown(word))),
    );
  const from = words.findIndex(({ tag }) => tag === 'from');
  const source = words[from + 1];
  if (from < 0 || !source || !words.slice(0, from).some(isThing)) return words;
  if (isPlace(source)) narrow(forbidden.limits, source);
  else if (isThing(source) || source.tag === 'noun') forbidden.from = source.text;
  else return words;
  return words.filter((word) => word !== source);
}

/** Two things with no "or" between them are a list only with a slash, or if they are one thing said twice. */
const unlisted = (things: readonly Tagged[], text: string): Tagged[] =>
  things.filter((thing, at) => {
    const previous = things[at - 1];
    const isSame = previous && constructOf(thing) && constructOf(thing) === constructOf(previous);
    return previous && !isSame && !/^\s*[/／やと]\s*$/.test(text.slice(previous.end, thing.start));
  });

/** @param text The document's text, for what stands between two things. */
export function forbiddenIn(words: readonly Tagged[], text: string, verbLast = false): Forbidden {
  const limits = limitsOf();
  const forbidden: Forbidden = { things: [], limits, isImport: any(words, 'import') };
  for (const [index, member] of membersOf(withoutPlaces(words, limits, verbLast)).entries()) {
    // "Don't import X, there is Y for that."
    const offers = member.some((word, at) => is(word, 'is', 'use') && member.slice(at).some(isThing));
    const isListed = verbLast || is(words[words.indexOf(member[0] as Tagged) - 1], 'and');
    if (forbidden.things.length > 0 && offers && !isListed) break;
    const own = takeSource(member, forbidden);
    const things = own.filter(isThing);
    // The "floating promises" of "no `any` or floating promises" is just one more thing.
    if (index > 0 && things.length === 0 && !any(own, 'for', 'means', 'new')) continue;
    limits.unread.push(...unlisted(things, text), ...qualifiersIn(own, things));
    forbidden.things.push(...things);
  }
  return forbidden;
}
