/** What a clause forbids. Every word has to be accounted for: one that may narrow the ban means no probe at all. */
import type { CodeConstruct } from '../../rules/vocabulary/code-words';
import { CONSTRUCTS, constructSpelled, constructTarget } from './constructs';
import type { Item } from './items';
import { EVERYDAY_MODULES, isPackage, isWellKnown } from './known-names';
import { folderTarget, nameTarget } from './names';
import type { Probe } from './probe';
import { type Reach, asNoun, emptyReach, isPlace, narrow } from './reach';

export type Ban = Pick<Probe, 'target' | 'deed' | 'label'>;

export interface Banned {
  /** The items that name what is banned. */
  terms: Item[];
  reach: Reach;
  /** The module in "never import `expect` from `vitest`". */
  from?: string;
  isImport: boolean;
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

const constructOf = (item: Item): CodeConstruct | undefined =>
  item.type === 'construct' ? item.construct : item.type === 'code' ? constructSpelled(item.text) : undefined;

export const isKnownTerm = (item: Item): boolean => !!constructOf(item) || isWellKnown(item.text);

const isVerb = (item: Item | undefined): boolean => item?.type === 'use' || item?.type === 'import';

/** A bare word is a package only where it could be nothing else. */
function namesPackage(item: Item, items: readonly Item[]): boolean {
  const at = items.indexOf(item);
  if (item.type !== 'noun' || !/^[a-z][\w.-]+$/i.test(item.text)) return false;
  if (isPackage(item.text) || isWellKnown(item.text)) return true;
  const [before, after] = [items[at - 1]?.type, items[at + 1]?.type];
  if (after === 'noun' || after === 'code' || /^(it|them|this|these|those|that)$/i.test(item.text))
    return false;
  if (before === 'import' || (after === 'import' && before !== 'not' && at === items.length - 3)) return true;
  return (
    before === 'use' &&
    (after === 'package' || (!/s$|ing$/.test(item.text) && !EVERYDAY_MODULES.has(item.text.toLowerCase())))
  );
}

/** Takes out the words that say where, and turns those that name code into `code`. */
function withoutPlaces(items: readonly Item[], reach: Reach, verbLast: boolean): Item[] {
  const verb = items.findIndex(isVerb);
  const negation = items.findIndex(({ type }) => type === 'not' || type === 'only');
  const hasObject = (from: number): boolean =>
    items.slice(from).some((item) => /^(code|path|construct|noun)$/.test(item.type));
  const rest: Item[] = [];
  let isAfterIn = false;
  items.forEach((item, at) => {
    const next = items.slice(at + 1).find(({ type }) => type !== 'file' && type !== 'package');
    isAfterIn = item.type === 'in' || (isAfterIn && item.type !== 'not' && !isVerb(item));
    // In "Handlers must not import X" the subject is a place. In "X must not be used" it is the thing.
    const isSubject =
      !verbLast && at < verb && hasObject(verb + 1) && (at < negation || items[negation]?.type === 'only');
    const isMarked = isAfterIn || isSubject || next?.type === 'inEnd';
    const isOtherPath =
      verbLast && items.slice(at + 1).some(({ type }) => type === 'path' || type === 'code');
    if (item.type === 'in') return;
    if (item.type === 'path' && !isMarked && !(isOtherPath && isPlace(item))) rest.push(item);
    else if (item.type === 'extension' && !isMarked) rest.push(item);
    else if (item.type === 'layer' && !isMarked)
      rest.push(
        items[at - 1]?.type === 'import'
          ? { ...item, type: 'path', text: `${item.folder}/` }
          : { ...item, type: 'noun' },
      );
    else if (
      item.type === 'tests' &&
      !isMarked &&
      items[at - 1]?.type !== 'for' &&
      items[at - 1]?.type !== 'from'
    )
      rest.push({ ...item, type: 'noun' });
    else if (narrow(reach, item)) {
      if (rest.at(-1)?.type === 'for' || (rest.at(-1)?.type === 'from' && item.type !== 'path')) rest.pop();
    } else {
      const stands =
        isMarked && next?.type !== 'noun' && items[at - 1]?.type !== 'noun' && !isKnownTerm(item);
      const noun = stands && (item.type === 'noun' || isAfterIn || next !== items[at + 1]) && asNoun(item);
      if (noun) reach.within.push(noun);
      else if (isSubject && item.type === 'code') rest.push({ ...item, type: 'noun' });
      else rest.push(namesPackage(item, items) ? { ...item, type: 'code' } : item);
    }
  });
  return rest;
}

function segmentsOf(items: readonly Item[]): Item[][] {
  const segments: Item[][] = [[]];
  for (const item of items) {
    const isAfterFor = segments.at(-1)?.some(({ type }) => type === 'for') && item.type === 'and';
    if (isAfterFor) continue;
    if (item.type === 'comma' || item.type === 'and') segments.push([]);
    else segments.at(-1)?.push(item);
  }
  return segments.filter((segment) => segment.length > 0);
}

const isTerm = ({ type }: Item): boolean =>
  type === 'code' || type === 'construct' || type === 'path' || type === 'extension';

/** Whether the other words of a segment leave its ban as wide as it looks. */
export function isUnqualified(segment: readonly Item[], terms: readonly Item[]): boolean {
  const isKnown = terms.every(isKnownTerm);
  const purpose = segment.findIndex(({ type }) => type === 'for');
  const means = segment.findIndex(({ type }) => type === 'means' || type === 'through');
  const firstTerm = segment.findIndex(isTerm);
  return segment.every((item, at) => {
    if (isTerm(item) || HARMLESS.has(item.type) || item.type === 'from') return true;
    if (item.type === 'purpose' || item.type === 'concern' || item.type === 'for') return isKnown;
    if (at === means) return firstTerm < 0 || at < firstTerm;
    if (at < means) return terms.every((term) => SILENCERS.has(constructOf(term)));
    return purpose >= 0 && at > purpose && terms.every(({ text }) => isPackage(text));
  });
}

/** @param text The document's text, for what stands between two terms. */
export function bannedIn(items: readonly Item[], text: string, verbLast = false): Banned | undefined {
  const reach = emptyReach();
  const banned: Banned = { terms: [], reach, isImport: items.some(({ type }) => type === 'import') };
  for (const [index, segment] of segmentsOf(withoutPlaces(items, reach, verbLast)).entries()) {
    // "Don't import X, there is Y for that."
    if (
      banned.terms.length > 0 &&
      !verbLast &&
      segment.some(
        (item, at) => (item.type === 'is' || item.type === 'use') && segment.slice(at).some(isTerm),
      )
    )
      break;
    const terms = segment.filter(isTerm);
    const [first, second] = terms;
    if (!first) {
      const qualifies =
        index === 0 || segment.some(({ type }) => type === 'for' || type === 'means' || type === 'new');
      if (qualifies && !isUnqualified(segment, [])) return undefined;
      continue;
    }
    const source = segment[segment.findIndex(({ type }) => type === 'from') + 1];
    if (source && source !== segment[0] && source !== first) {
      if (!isPlace(source) && source.type !== 'noun' && source !== second) return undefined;
      segment.splice(segment.indexOf(source), 1);
      if (terms.includes(source)) terms.splice(terms.indexOf(source), 1);
      if (isPlace(source)) narrow(reach, source);
      else banned.from = source.text;
    }
    const isList = terms.every((term, at) => {
      const previous = terms[at - 1];
      const isSame = !!previous && !!constructOf(term) && constructOf(term) === constructOf(previous);
      return !previous || isSame || /^\s*[/／やと]\s*$/.test(text.slice(previous.end, term.start));
    });
    if (!isList || !isUnqualified(segment, terms)) return undefined;
    banned.terms.push(...terms);
  }
  return banned.terms.length > 0 ? banned : undefined;
}

export const constructBan = (construct: CodeConstruct): Ban => ({
  target: constructTarget(construct),
  deed: 'use',
  label: CONSTRUCTS[construct].label,
});

export function banOf(
  term: Item,
  { isImport, from }: Omit<Banned, 'terms' | 'reach'>,
  recommended: readonly string[],
): Ban[] {
  const construct = constructOf(term);
  if (construct === 'require' && term.type === 'construct')
    return [constructBan(construct), constructBan('commonJsExport')];
  if (construct) return [constructBan(construct)];
  const { text: label } = term;
  if (term.type === 'extension') return [];
  if (
    term.type === 'path' &&
    (isPlace(term) || /^(\.|[@~]\/|internal\/|pkg\/)/.test(label)) &&
    !/^@[^/]/.test(label)
  )
    return isImport && /[a-z]/i.test(label) ? [{ target: folderTarget(label), deed: 'import', label }] : [];
  const target = nameTarget(label, { importOnly: isImport, from, recommended });
  return target ? [{ target, deed: isImport ? 'import' : 'use', label }] : [];
}
