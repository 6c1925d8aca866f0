/** Which files a clause speaks of. */
import type { Syntax } from '../source/files';
import type { Item } from './items';
import type { Region } from './probe';

export interface Reach {
  within: Region[];
  except: Region[];
  languages: string[];
}

export const emptyReach = (): Reach => ({ within: [], except: [], languages: [] });

export const joinReach = (...all: Reach[]): Reach => ({
  // The innermost says most: a clause's own folder wins over its heading's.
  within: all.findLast(({ within }) => within.length > 0)?.within ?? [],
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
    case 'entryPoints':
      return { kind: item.type };
    case 'tooling':
      return { kind: 'tooling' };
    default:
      return undefined;
  }
}

/** Adds what an item says of where a rule applies. False if it says nothing of that. */
export function narrow(reach: Reach, item: Item): boolean {
  const region = item.type === 'tooling' ? { noun: item.text } : regionOf(item);
  if (region) reach.within.push(region);
  else if (item.type === 'language') reach.languages.push(item.language);
  else if (item.type === 'production') reach.except.push(...NOT_SHIPPED);
  else if (item.type === 'library') reach.except.push(...NOT_SHIPPED, { kind: 'entryPoints' });
  else return false;
  return true;
}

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
]);

/** A name that may be a folder's: "outside the logger", "in `core`". */
export const asNoun = ({ type, text }: Item): Region | undefined =>
  (type === 'noun' || type === 'code' || type === 'purpose') && /^[a-z][\w-]{1,30}$/i.test(text)
    ? { noun: text }
    : undefined;

/** "In tests, …" and "when writing Python". Undefined for a condition that a probe cannot tell. */
export function conditionReach(items: readonly Item[]): Reach | undefined {
  const reach = emptyReach();
  const rest = items.filter(
    (item) => !narrow(reach, item) && !GLUE.has(item.type) && !/^(working|editing)$/i.test(item.text),
  );
  const noun =
    rest.length === 1 && rest[0] && items[0]?.type === 'in' && reach.within.length === 0 && asNoun(rest[0]);
  if (noun) reach.within.push(noun);
  return noun || rest.length === 0 ? reach : undefined;
}

/** "Except in tests" and "outside `src/db/`". Undefined for one that names no files, such as "unless it is needed". */
export function exceptedRegions(items: readonly Item[]): Region[] | undefined {
  const regions = items.flatMap((item) => regionOf(item) ?? []);
  const rest = items.filter((item) => !regionOf(item) && !GLUE.has(item.type));
  const nouns = rest.flatMap((item) => asNoun(item) ?? []);
  if (items.some(({ type }) => type === 'path'))
    return [...regions, ...nouns.map((noun) => ({ ...noun, isOptional: true }))];
  if (
    rest.length > nouns.length ||
    nouns.length > items.filter(({ type }) => type === 'and' || type === 'comma').length + 1
  )
    return undefined;
  return regions.length + nouns.length > 0 ? [...regions, ...nouns] : undefined;
}
