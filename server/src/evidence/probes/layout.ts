/** Rules about what files are called and where tests go. */
import { cached, memoize } from '../../text/memo';
import { basename } from '../../text/paths';
import type { FileList } from '../../workspace/file-list';
import { SYNTAXES, type Syntax, folderOf, isTestCode, isTestFile, stemOf } from '../source/files';
import type { Item } from './items';
import type { Deed } from './probe';
import { type Reach, emptyReach, narrowBy } from './reach';
import type { Target } from './target';
import type { Ban } from './terms';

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
/** Vue and Svelte name a component after its file, so a rule about file names in general does not mean these. */
const PASCAL_BY_CUSTOM = /(^|\/)[A-Z][a-zA-Z\d]*\.(vue|svelte)$/;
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
    !PASCAL_BY_CUSTOM.test(path) &&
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
  'write',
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
  // A name after the style is an example of it.
  const parts = stylePartsOf(
    items.filter(({ type, text }) => type !== 'path' || !/^[^*/]+\.\w+$/.test(text)),
  );
  // "camelCase or kebab-case" allows both.
  if (parts.length > 1 && parts.some((part) => part.length === 1)) return [];
  return parts.flatMap((part) => {
    const style = part.find((item) => item.type === 'case')?.style;
    if (!style || !(isAboutFiles || part.some(({ type }) => type === 'file'))) return [];
    const reach = emptyReach();
    if (!narrowBy(reach, part).every(({ type }) => NEUTRAL.has(type))) return [];
    const forComponents = part.some((item) => item.type === 'layer' && item.folder === 'components');
    const isGeneral = !forComponents && !part.some(({ text }) => /component/i.test(text));
    const others = isGeneral ? stylesInDocument().filter((other) => other !== style) : [];
    const found = namingBan(style, others, forComponents);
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

const TEST_SUFFIX = /^(?:\*\*\/)?(?:\*|<?\w+>?)?\.(test|spec)\.(?:[jt]sx?|\*|\{.*\})(?:\(x\)|x\?)?$/;
const testSuffixOf = ({ text }: Item): string | undefined => TEST_SUFFIX.exec(text)?.[1];

const suffixBan = (suffix: string): Ban =>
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
        `in \`${folder.slice(1)}\``,
        (path) => isTestFile(path) && `/${path}`.includes(folder) && !WHOLE_SYSTEM_TEST.test(path),
      )
    : undefined;
}

/** The ban on `.js`, `*.spec.ts` or `__tests__/`. */
export function layoutBan(term: Item): Ban | undefined {
  if (term.text === 'mod.rs') return ban('name', term.text, (path) => basename(path) === term.text);
  const suffix = /^[*.]/.test(term.text) ? testSuffixOf(term) : undefined;
  return term.type === 'extension'
    ? extensionBan(term.text)
    : suffix
      ? suffixBan(suffix)
      : bannedTestFolder(term);
}

/** The kinds of test file, by extension, that a folder holds. */
const testedIn = memoize<FileList, Map<string, Set<string>>>(() => new Map());
const familyOf = (path: string): string => (path.endsWith('.py') ? 'py' : 'script');

function outsideBan(folder: Item): Ban {
  const wanted = `/${folderName(folder)}/`;
  const isInside = (path: string): boolean => `/${path}`.includes(wanted);
  function isElsewhere(path: string, files: FileList): boolean {
    if (!isTestFile(path) || isInside(path) || WHOLE_SYSTEM_TEST.test(path)) return false;
    // In a repository of two languages, the rule is about the one whose tests are there.
    const families = cached(
      testedIn(files),
      wanted,
      () => new Set(files.all.filter((one) => isInside(one) && isTestFile(one)).map(familyOf)),
    );
    return families.size === 0 || families.has(familyOf(path));
  }
  return ban('place', `not in \`${wanted.slice(1)}\``, isElsewhere, ['ts', 'js', 'py']);
}

/** "Tests live beside the source as `*.test.ts`" and "Put tests under `tests/`". */
export function testLayoutIn(items: readonly Item[], isAboutTests: boolean): Layout[] {
  const reach = emptyReach();
  narrowBy(
    reach,
    items.filter(({ type }) => type === 'language'),
  );
  const telling = items.filter(
    ({ type }) => (!NEUTRAL.has(type) || type === 'and' || type === 'comma') && type !== 'language',
  );
  const at = telling.findIndex((item) => item.type === 'beside' || isTestFolder(item) || testSuffixOf(item));
  // "Integration tests" and "test helpers" are only some files, which a path does not tell from the others.
  const subject = telling.slice(0, at);
  const saysTests = isAboutTests || items.some((item) => item.type === 'tests' || testSuffixOf(item));
  if (
    at < 0 ||
    !saysTests ||
    subject.some(({ type }) => type !== 'tests') ||
    items.some(({ type }) => type === 'new' || type === 'not')
  )
    return [];

  const bans: Ban[] = [];
  const isBeside = telling.some(({ type }) => type === 'beside');
  const [folder, ...others] = telling.filter(
    (item) => isTestFolder(item) || (item.type === 'path' && item.text.endsWith('/') && item.text !== 'src/'),
  );
  if (isBeside && !folder)
    bans.push(ban('place', 'not beside the code under test', isApartFromSource, ['ts', 'js', 'py']));
  // "Tests in `tests/` need a database" goes on to say something else, and "beside, or in `tests/`" allows both.
  const goesOn = !!folder && telling[telling.indexOf(folder) + 1]?.type === 'noun';
  if (
    folder &&
    isTestFolder(folder) &&
    others.length === 0 &&
    !goesOn &&
    (!isBeside || folder.text.includes('__tests__'))
  )
    bans.push(outsideBan(folder));
  const suffixes = new Set(items.flatMap((item) => testSuffixOf(item) ?? []));
  if (suffixes.size === 1 && !(telling[at + 1]?.type === 'noun' && at === 0))
    bans.push(suffixBan(suffixes.has('test') ? 'spec' : 'test'));
  return bans.length > 0 ? [{ bans, reach }] : [];
}
