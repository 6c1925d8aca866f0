/** Rules about what files are called and where tests go. */
import { memoize } from '../../text/memo';
import { basename } from '../../text/paths';
import type { FileList } from '../../workspace/file-list';
import { SYNTAXES, type Syntax, folderOf, isTestCode, isTestFile, stemOf } from '../source/files';
import type { Ban } from './bans';
import type { Item } from './items';
import type { Deed } from './probe';
import { type Reach, emptyReach, narrow } from './reach';
import type { Target } from './target';

export interface Layout {
  bans: Ban[];
  reach: Reach;
}

const CASES: Record<string, { label: string; pattern: RegExp }> = {
  kebab: { label: 'kebab-case', pattern: /^[^A-Z_]+$/ },
  snake: { label: 'snake_case', pattern: /^[^A-Z-]+$/ },
  camel: { label: 'camelCase', pattern: /^[^A-Z_-][^_-]*$/ },
  pascal: { label: 'PascalCase', pattern: /^[^a-z_-][^_-]*$/ },
};

/** A framework or a generator chose these names: `[id]`, `_app`, `+page`, `0001_initial`, `vite-env.d.ts`. */
const DICTATED =
  /(^|\/)([^a-zA-Z/][^/]*|[^/]*\$[^/]*|(index|main|page|layout|route|App|setupTests)\.[^/]+|[^/]*\.(d|config)\.\w+)$|(^|\/)migrations\//;
const COMPONENT = /\.([jt]sx|vue|svelte)$/;
/** They test the whole, so there is no source file for them to stand beside. */
const WHOLE_SYSTEM_TEST = /e2e|integration|acceptance|playwright|cypress|smoke/i;

function ban(
  deed: Deed,
  label: string,
  selects: NonNullable<Target['selects']>,
  syntaxes: readonly Syntax[] = SYNTAXES,
): Ban {
  return {
    deed,
    label,
    target: { key: `${deed} ${label}`, syntaxes, selects, mayBeIn: () => true, find: () => [0] },
  };
}

export function extensionBan(written: string): Ban {
  const extension = written.slice(written.lastIndexOf('.'));
  const isConfig = (path: string): boolean => /\.config\.\w+$|(^|\/)\.|(^|\/)(public|static)\//.test(path);
  return ban('name', `*${extension}`, (path) => path.endsWith(extension) && !isConfig(path));
}

/** @param others The styles that the same file asks of other kinds of file. */
function namingBan(style: string, others: readonly string[], forComponents: boolean): Ban | undefined {
  const wanted = CASES[style];
  if (!wanted) return undefined;
  const allowed = [style, ...others].flatMap((one) => CASES[one]?.pattern ?? []);
  const breaks = (path: string): boolean =>
    !DICTATED.test(path) &&
    !allowed.some((pattern) => pattern.test(stemOf(path))) &&
    (!forComponents || (COMPONENT.test(path) && !/^use[A-Z-]/.test(basename(path)) && !isTestCode(path)));
  // Python, Go and Rust have no choice but snake case.
  const found = ban('name', wanted.label, breaks, style === 'snake' ? SYNTAXES : ['ts', 'js']);
  found.target.key += ` ${others.join()} ${forComponents}`;
  return found;
}

const NEUTRAL = new Set([
  'file',
  'package',
  'use',
  'is',
  'in',
  'inEnd',
  'for',
  'means',
  'only',
  'and',
  'comma',
  'case',
]);

/** The parts of "kebab-case for files, PascalCase for classes", each with one style. */
function stylePartsOf(items: readonly Item[]): Item[][] {
  const parts: Item[][] = [[]];
  for (const [at, item] of items.entries()) {
    const isBreak = item.type === 'comma' || item.type === 'and';
    const hasBoth =
      parts.at(-1)?.some(({ type }) => type === 'case') &&
      items.slice(at).some(({ type }) => type === 'case');
    if (isBreak && hasBoth) parts.push([]);
    else parts.at(-1)?.push(item);
  }
  return parts;
}

/** @param isAboutFiles A lead-in or a heading has already said "file names". */
export function namingIn(
  items: readonly Item[],
  isAboutFiles: boolean,
  stylesInDocument: () => readonly string[],
): Layout[] {
  const parts = stylePartsOf(items);
  // "camelCase or kebab-case" allows both.
  if (parts.length > 1 && parts.some((part) => part.length === 1)) return [];
  return parts.flatMap((part) => {
    const style = part.find((item) => item.type === 'case')?.style;
    if (!style || !(isAboutFiles || part.some(({ type }) => type === 'file'))) return [];
    const reach = emptyReach();
    const forComponents = part.some((item) => item.type === 'layer' && item.folder === 'components');
    if (!part.every((item) => NEUTRAL.has(item.type) || narrow(reach, item))) return [];
    if (reach.within.length > 1) reach.within = reach.within.filter((region) => 'path' in region);
    const isGeneral =
      !forComponents && reach.within.every((region) => 'path' in region) && reach.languages.length === 0;
    const found = namingBan(
      style,
      isGeneral ? stylesInDocument().filter((other) => other !== style) : [],
      forComponents,
    );
    return found ? [{ bans: [found], reach }] : [];
  });
}

const sourceStems = memoize(
  (files: FileList) => new Set(files.all.filter((path) => !isTestCode(path)).map(stemOf)),
);

function isApartFromSource(path: string, files: FileList): boolean {
  if (!isTestFile(path) || WHOLE_SYSTEM_TEST.test(path)) return false;
  const subject = stemOf(path).replace(/^test_|_test$/, '');
  const folder = `/${folderOf(path)}/`;
  return (
    folder.includes('/__tests__/') || (/\/(tests?|specs?)\//.test(folder) && sourceStems(files).has(subject))
  );
}

const TEST_SUFFIX = /^[^/]*\.(test|spec)\.(?:[jt]sx?|\*|\{.*\})(?:\(x\)|x\?)?$/;
export const testSuffixOf = ({ text }: Item): string | undefined => TEST_SUFFIX.exec(text)?.[1];

export const suffixBan = (suffix: string): Ban =>
  ban(
    'name',
    `*.${suffix}.*`,
    (path) => basename(path).includes(`.${suffix}.`) && !WHOLE_SYSTEM_TEST.test(path),
  );

const isTestFolder = ({ type, text }: Item): boolean =>
  (type === 'path' || type === 'code') &&
  /^(\.?\/)?([\w.-]+\/)*(__tests__|tests?|specs?)(\/unit)?\/?$/.test(text);

const folderName = ({ text }: Item): string => text.replace(/^\.?\/|(\/unit)?\/?$/g, '');

/** "No `__tests__` folders", and the "not in `tests/`" of a longer rule. */
export function bannedTestFolder(item: Item): Ban | undefined {
  const folder = `/${folderName(item)}/`;
  return isTestFolder(item)
    ? ban(
        'place',
        folder.slice(1),
        (path) => isTestFile(path) && `/${path}`.includes(folder) && !WHOLE_SYSTEM_TEST.test(path),
      )
    : undefined;
}

/** "Tests live beside the source as `*.test.ts`" and "Put tests under `tests/`". */
export function testLayoutIn(items: readonly Item[], isAboutTests: boolean): Layout[] {
  const has = (wanted: Item['type']): boolean => items.some(({ type }) => type === wanted);
  const suffixes = new Set(items.flatMap((item) => testSuffixOf(item) ?? []));
  const opening = items.find(({ type }) => !NEUTRAL.has(type) && type !== 'language' && type !== 'beside');
  // "Integration tests live in …" is about some tests, which a path does not tell from the others.
  const isSubject =
    opening?.type === 'tests' ||
    (!!opening && (isAboutTests ? opening.type !== 'noun' : !!testSuffixOf(opening)));
  if (!isSubject || has('new') || has('not')) return [];
  const reach = emptyReach();
  for (const item of items) if (item.type === 'language') narrow(reach, item);
  const folders = items.filter(isTestFolder);
  const places = items.filter((item) => item.type === 'path' && item.text.endsWith('/'));
  const bans: Ban[] = [];
  const [folder] = folders;
  if (has('beside') && !folder) bans.push(ban('place', 'beside', isApartFromSource, ['ts', 'js', 'py']));
  // "Or" offers a second place, and "beside, or in `tests/`" is no rule at all.
  const nouns = items.slice(0, folder ? items.indexOf(folder) : 0).filter(({ type }) => type === 'noun');
  const isOnlyPlace = folders.length === 1 && places.every((place) => place === folder) && nouns.length <= 1;
  if (
    folder &&
    isOnlyPlace &&
    (has('in') || has('inEnd') || folder.text.includes('/')) &&
    (!has('beside') || folder.text.includes('__tests__'))
  ) {
    const wanted = `/${folderName(folder)}/`;
    const isElsewhere = (path: string): boolean =>
      isTestFile(path) && !`/${path}`.includes(wanted) && !WHOLE_SYSTEM_TEST.test(path);
    bans.push(ban('place', `outside ${wanted.slice(1)}`, isElsewhere, ['ts', 'js', 'py']));
  }
  if (suffixes.size === 1) bans.push(suffixBan(suffixes.has('test') ? 'spec' : 'test'));
  return bans.length > 0 ? [{ bans, reach }] : [];
}
