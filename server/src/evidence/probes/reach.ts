/** Which files a clause speaks of. */
import type { Syntax } from '../source/files';
import type { Item } from './items';
import type { Region } from './probe';

export interface Reach {
  /** A file has to be in one region of each group. */
  within: Region[][];
  except: Region[];
  languages: string[];
}

export const emptyReach = (): Reach => ({ within: [], except: [], languages: [] });

/** Takes them outermost first. */
export const joinReach = (...all: Reach[]): Reach => ({
  within: all.flatMap(({ within }) => within),
  except: all.flatMap(({ except }) => except),
  languages: all.findLast(({ languages }) => languages.length > 0)?.languages ?? [],
});

const SYNTAXES_BY_LANGUAGE: Record<string, Syntax[]> = {
  typescript: ['ts'],
  vue: ['ts'],
  svelte: ['ts'],
  javascript: ['js', 'ts'],
  python: ['py'],
  go: ['go'],
  rust: ['rs'],
};

/** Undefined if no language is named, and empty if none of those named is probed. */
export const syntaxesOf = (languages: readonly string[]): Syntax[] | undefined =>
  languages.length > 0 ? languages.flatMap((language) => SYNTAXES_BY_LANGUAGE[language] ?? []) : undefined;

const NOT_SHIPPED: Region[] = [{ kind: 'tests' }, { kind: 'tooling' }];

/** A folder or file for certain. `database/sql` and `lodash/fp` may be modules. */
export const isPlace = ({ type, text }: Item): boolean =>
  type === 'path' && /\/$|\*|\.[a-z]{2,6}$|^(src|apps?|packages|crates|cmd)\//.test(text);

export function regionOf(item: Item): Region | undefined {
  switch (item.type) {
    case 'path':
      return { path: item.text };
    case 'extension':
      return { path: `*${item.text.slice(item.text.lastIndexOf('.'))}` };
    case 'layer':
      return { noun: item.folder };
    case 'tests':
    case 'tooling':
    case 'entryPoints':
      return { kind: item.type };
    default:
      return undefined;
  }
}

/** "Handlers and services" are either, and "server tests" are both. */
export function addRegion({ within }: Reach, region: Region, before: Item | undefined): void {
  const last = within.at(-1);
  const isAnotherPath = 'path' in region && before?.type === 'path';
  if (last && (before?.type === 'and' || before?.type === 'comma' || isAnotherPath)) last.push(region);
  else within.push([region]);
}

/** Adds what an item says of where a rule applies. False if it says nothing of that. */
export function narrow(reach: Reach, item: Item, before?: Item): boolean {
  const region = item.type === 'tooling' ? { noun: item.text } : regionOf(item);
  if (region) addRegion(reach, region, before);
  else if (item.type === 'language') reach.languages.push(item.language);
  else if (item.type === 'production') reach.except.push(...NOT_SHIPPED);
  else if (item.type === 'library') reach.except.push(...NOT_SHIPPED, { kind: 'entryPoints' });
  else return false;
  return true;
}

/** Narrows by every item that says where, and returns the others. */
export const narrowBy = (reach: Reach, items: readonly Item[]): Item[] =>
  items.filter((item, at) => !narrow(reach, item, items[at - 1]));

const GLUE = new Set([
  'in',
  'inEnd',
  'for',
  'from',
  'file',
  'package',
  'and',
  'comma',
  'use',
  'outside',
  'only',
  'is',
  'when',
]);

/** A name that may be a folder's: "outside the logger", "in `core`". */
export const asNoun = ({ type, text }: Item): Region | undefined =>
  (type === 'noun' || type === 'code' || type === 'purpose') && /^[a-z][\w-]{1,30}$/i.test(text)
    ? { noun: text }
    : undefined;

/**
 * "In tests, …" and "when writing Python". Undefined for a condition that a probe cannot tell.
 * @param allowsPurpose What is banned has one job, so "for dates" narrows nothing.
 */
export function conditionReach(items: readonly Item[], allowsPurpose = false): Reach | undefined {
  const reach = emptyReach();
  const isPurpose = ({ type }: Item): boolean => allowsPurpose && (type === 'purpose' || type === 'concern');
  const [first, ...others] = narrowBy(reach, items).filter(
    (item) => !GLUE.has(item.type) && !isPurpose(item),
  );
  if (!first) return reach;
  const noun = others.length === 0 && items[0]?.type === 'in' && asNoun(first);
  return noun ? { ...reach, within: [...reach.within, [noun]] } : undefined;
}

/** "Except in tests" and "outside `src/db/`". Undefined for one that names no files, such as "unless it is needed". */
export function exceptedRegions(items: readonly Item[]): Region[] | undefined {
  const regions = items.flatMap((item) => regionOf(item) ?? []);
  const rest = items.filter((item) => !regionOf(item) && !GLUE.has(item.type));
  const nouns = rest.flatMap((item) => asNoun(item) ?? []);
  if (items.some(({ type }) => type === 'path'))
    return [...regions, ...nouns.map((noun) => ({ ...noun, isOptional: true }))];
  const named = regions.length + nouns.length;
  const isList = named === items.filter(({ type }) => type === 'and' || type === 'comma').length + 1;
  // "Unless" opens a circumstance, and "handlers" in it need not be files.
  const isCircumstance =
    /^unless$/i.test(items[0]?.text ?? '') && [...regions, ...nouns].some((region) => 'noun' in region);
  return named > 0 && rest.length === nouns.length && (isList || nouns.length === 0) && !isCircumstance
    ? [...regions, ...nouns]
    : undefined;
}
