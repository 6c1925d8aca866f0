/** What a clause forbids. Every word has to be accounted for: one that may narrow the ban means no probe at all. */
import type { CodeConstruct } from '../../prose/languages/code-words';
import type { Item } from './items';
import { isBareName, isPackage, mayBePackage } from './known-names';
import { type Reach, addRegion, asNoun, emptyReach, isPlace, narrow } from './reach';
import { constructOf, isKnownTerm, isTerm } from './terms';

export interface Banned {
  /** The items that name what is banned. */
  terms: Item[];
  reach: Reach;
  /** The module in "never import `expect` from `vitest`". */
  from?: string;
  importOnly: boolean;
}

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
const HARMLESS = new Set([
  'use',
  'import',
  'usage',
  'package',
  'file',
  'not',
  'is',
  'only',
  'elsewhere',
  'there',
  'inEnd',
  'retired',
  'confined',
]);

export const isVerb = (item: Item | undefined): boolean =>
  item?.type === 'use' || item?.type === 'import' || item?.type === 'write';

export const isPronoun = ({ type, text }: Item): boolean =>
  type === 'noun' && /^(it|them|его|её|ее|их|それ|これ|它)$/i.test(text);

/** A word without backticks is code only where it could be nothing else. */
function namesCode(items: readonly Item[], at: number): boolean {
  const [before, item, after] = [items[at - 1], items[at], items[at + 1]];
  if (item?.type !== 'noun' || !/^[a-z][\w.-]+$/i.test(item.text)) return false;
  if (isBareName(item.text)) return true;
  if (isPronoun(item)) return false;
  if (after?.type === 'package') return isVerb(before);
  // "Import the root" has an article between the two.
  const followsVerb =
    before?.end === item.start - 1 &&
    (!after || after.type === 'and' || after.type === 'comma' || after.type === 'in');
  return followsVerb && (before.type === 'import' || (before.type === 'use' && mayBePackage(item.text)));
}

/** Takes out the words that say where, and turns those that name code into `code`. */
function withoutPlaces(items: readonly Item[], reach: Reach, verbLast: boolean): Item[] {
  const verb = items.findIndex(isVerb);
  const negation = items.findIndex(({ type }) => type === 'not' || type === 'only');
  const hasObject = items
    .slice(verb + 1)
    .some((item) => isTerm(item) || item.type === 'noun' || item.type === 'layer');
  const rest: Item[] = [];
  let isAfterIn = false;
  for (const [at, item] of items.entries()) {
    const before = items[at - 1];
    const next = items.slice(at + 1).find(({ type }) => type !== 'file' && type !== 'package');
    isAfterIn = item.type === 'in' || (isAfterIn && item.type !== 'not' && !isVerb(item));
    if (item.type === 'in') continue;
    // In "Handlers must not import X" the subject is a place. In "X must not be used" it is the thing.
    const isSubject = !verbLast && at < verb && hasObject && (at < negation || !isKnownTerm(item));
    const isFirstOfTwo = verbLast && isPlace(item) && items.slice(at + 1).some(isTerm);
    const isMarked = isAfterIn || isSubject || isFirstOfTwo || next?.type === 'inEnd';
    const isAfterPreposition = before?.type === 'for' || before?.type === 'from';

    if (!isMarked && (item.type === 'path' || item.type === 'extension')) rest.push(item);
    else if (!isMarked && item.type === 'layer' && items.some(({ type }) => type === 'import'))
      rest.push({ ...item, type: 'path', text: `${item.folder}/` });
    else if (!isMarked && !isAfterPreposition && (item.type === 'layer' || item.type === 'tests'))
      rest.push({ ...item, type: 'noun' });
    else if (narrow(reach, item, before)) {
      if (isAfterPreposition) rest.pop();
      // A component's tests are not components.
      if (item.type === 'layer' && !items.some(({ type }) => type === 'tests'))
        reach.except.push({ kind: 'tests' });
    } else {
      const stands = isMarked && next?.type !== 'noun' && before?.type !== 'noun' && !isKnownTerm(item);
      const noun = stands && (item.type === 'noun' || isAfterIn || next !== items[at + 1]) && asNoun(item);
      if (noun) addRegion(reach, noun, before);
      else if (isSubject && item.type === 'code') rest.push({ ...item, type: 'noun' });
      else rest.push(namesCode(items, at) ? { ...item, type: 'code' } : item);
    }
  }
  return rest;
}

function segmentsOf(items: readonly Item[]): Item[][] {
  const segments: Item[][] = [[]];
  for (const item of items) {
    if (item.type === 'and' && segments.at(-1)?.some(({ type }) => type === 'for')) continue;
    if (item.type === 'comma' || item.type === 'and') segments.push([]);
    else segments.at(-1)?.push(item);
  }
  return segments.filter((segment) => segment.length > 0);
}

/** Whether the other words of a segment leave its ban as wide as it looks. */
export function isUnqualified(segment: readonly Item[], terms: readonly Item[]): boolean {
  const isKnown = terms.every(isKnownTerm);
  const purpose = segment.findIndex(({ type }) => type === 'for');
  const means = segment.findIndex(({ type }) => type === 'means' || type === 'through');
  const firstTerm = segment.findIndex(isTerm);
  return segment.every((item, at) => {
    if (isTerm(item) || HARMLESS.has(item.type)) return true;
    if (item.type === 'from')
      return at > firstTerm || isKnown || segment.some(({ type }) => type === 'import');
    // "Do not touch `parse()`" may well mean its definition.
    if (item.type === 'purpose' || item.type === 'concern' || item.type === 'for' || item.type === 'write')
      return isKnown;
    if (at === means) return firstTerm < 0 || at < firstTerm;
    if (at < means) return terms.length > 0 && terms.every((term) => SILENCERS.has(constructOf(term)));
    return purpose >= 0 && at > purpose && terms.length > 0 && terms.every(({ text }) => isPackage(text));
  });
}

/** Takes "from `vitest`" or "from `src/ui/`" out of a segment, and "`subprocess.run` with" from before an argument. */
function takeSource(segment: Item[], banned: Banned): Item[] {
  const argument = segment.find(({ text }) => /^\w+=\w+$/.test(text));
  if (argument)
    return segment.filter(
      (item) => item === argument || !(item.type === 'means' || (isTerm(item) && isKnownTerm(item))),
    );
  if (segment.some((item) => constructOf(item) === 'barrel'))
    return segment.filter(({ text }) => !/^index\.\w+$/.test(text));
  const from = segment.findIndex(({ type }) => type === 'from');
  const source = segment[from + 1];
  if (from < 0 || !source || !segment.slice(0, from).some(isTerm)) return segment;
  if (isPlace(source)) narrow(banned.reach, source);
  else if (isTerm(source) || source.type === 'noun') banned.from = source.text;
  else return segment;
  return segment.filter((item) => item !== source);
}

/** Two terms with no "or" between them are a list only with a slash, or if they are one thing said twice. */
const isList = (terms: readonly Item[], text: string): boolean =>
  terms.every((term, at) => {
    const previous = terms[at - 1];
    const isSame = !!previous && !!constructOf(term) && constructOf(term) === constructOf(previous);
    return !previous || isSame || /^\s*[/／やと]\s*$/.test(text.slice(previous.end, term.start));
  });

/** @param text The document's text, for what stands between two terms. */
export function bannedIn(items: readonly Item[], text: string, verbLast = false): Banned | undefined {
  const reach = emptyReach();
  const banned: Banned = { terms: [], reach, importOnly: items.some(({ type }) => type === 'import') };
  for (const [index, written] of segmentsOf(withoutPlaces(items, reach, verbLast)).entries()) {
    // "Don't import X, there is Y for that."
    const offers = written.some(
      (item, at) => (item.type === 'is' || item.type === 'use') && written.slice(at).some(isTerm),
    );
    if (
      banned.terms.length > 0 &&
      !verbLast &&
      offers &&
      items[items.indexOf(written[0] as Item) - 1]?.type !== 'and'
    )
      break;
    const segment = takeSource(written, banned);
    const terms = segment.filter(isTerm);
    // The "floating promises" of "no `any` or floating promises" is just one more thing.
    const isOwnThing =
      index > 0 && terms.length === 0 && !segment.some(({ type }) => /^(for|means|new)$/.test(type));
    if (!isOwnThing && !(isList(terms, text) && isUnqualified(segment, terms))) return undefined;
    banned.terms.push(...terms);
  }
  return banned.terms.length > 0 ? banned : undefined;
}
