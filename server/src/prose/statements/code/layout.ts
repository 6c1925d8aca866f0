/** Sentences about what files are called and where tests go. */
import type { Document } from '../../../text/document';
import { memoize } from '../../../text/memo';
import { extensionOf, isGlue, limitsIn, limitsOf } from './limits';
import type { Draft, LayoutSubject } from './subjects';
import { type Tagged, any, is, taggedIn } from './tags';

const isNeutral = (word: Tagged): boolean => isGlue(word) || is(word, 'write', 'means', 'case');

/** The naming styles that a document asks of components and hooks, whose files a general rule then does not mean. */
const componentStylesIn = memoize((document: Document): string[] =>
  [...document.text.matchAll(/^.*(?:pascal|camel) ?case.*$/gim)].flatMap(({ 0: line, index }) => {
    const words = taggedIn(document, { start: index, end: index + line.length });
    const isAboutThem = words.some(isComponents) || /hook|\.(vue|tsx|svelte)/i.test(line);
    return isAboutThem && any(words, 'file', 'path', 'extension')
      ? ['pascal', 'camel'].filter((style) => new RegExp(`${style} ?case`, 'i').test(line))
      : [];
  }),
);

const isComponents = (word: Tagged): boolean => word.tag === 'layer' && word.value === 'components';

/**
 * "kebab-case for files, PascalCase for classes" has two parts, each with one style.
 * @param isAboutFiles A lead-in or a heading has already said "file names".
 */
export function naming(words: readonly Tagged[], isAboutFiles: () => boolean, document: Document): Draft[] {
  const parts: Tagged[][] = [[]];
  words.forEach((word, at) => {
    if (is(word, 'comma', 'and') && any(parts.at(-1) ?? [], 'case') && any(words.slice(at), 'case'))
      parts.push([]);
    // A name after the style is an example of it.
    else if (word.tag !== 'path' || !/^[^*/]+\.\w+$/.test(word.text)) parts.at(-1)?.push(word);
  });
  // "camelCase or kebab-case" allows both.
  if (parts.length > 1 && parts.some(({ length }) => length === 1)) return [];
  return parts.flatMap((part): Draft[] => {
    const style = part.flatMap((word) => (word.tag === 'case' ? word.value : []))[0];
    if (!style || !(any(part, 'file') || isAboutFiles())) return [];
    const { limits, rest } = limitsIn(part);
    const isGeneral = !part.some((word) => isComponents(word) || /component/i.test(word.text));
    const alsoAllowed = isGeneral
      ? [...new Set(componentStylesIn(document))].filter((other) => other !== style)
      : [];
    return [
      {
        subjects: [
          { kind: 'layout', files: 'notInCase', style, alsoAllowed, onlyComponents: part.some(isComponents) },
        ],
        limits: limitsOf(limits, { unread: rest.filter((word) => !isNeutral(word)) }),
      },
    ];
  });
}

const TEST_SUFFIX = /^(?:\*\*\/)?(?:\*|<?\w+>?)?\.(test|spec)\.(?:[jt]sx?|\*|\{.*\})(?:\(x\)|x\?)?$/;
const testSuffixOf = ({ text }: Tagged): string | undefined => TEST_SUFFIX.exec(text)?.[1];

const isTestFolder = (word: Tagged): boolean =>
  is(word, 'path', 'code') && /^(\.?\/)?([\w.-]+\/)*(__tests__|tests?|specs?)(\/unit)?\/?$/.test(word.text);

const folderOf = ({ text }: Tagged): string => text.replace(/^\.?\/|(\/unit)?\/?$/g, '');

/** The files that a ban on `.js`, `*.spec.ts` or `__tests__/` is about. */
export function layoutSubject(thing: Tagged): LayoutSubject | undefined {
  if (thing.tag === 'extension')
    return { kind: 'layout', files: 'withExtension', extension: extensionOf(thing) };
  const suffix = /^[*.]/.test(thing.text) && testSuffixOf(thing);
  if (suffix) return { kind: 'layout', files: 'testsWithSuffix', suffix };
  return isTestFolder(thing) ? { kind: 'layout', files: 'testsIn', folder: folderOf(thing) } : undefined;
}

/** "Tests live beside the source as `*.test.ts`" and "Put tests under `tests/`". */
export function testLayout(words: readonly Tagged[], isAboutTests: () => boolean): Draft[] {
  const telling = words.filter(
    (word) => is(word, 'and', 'comma') || !(isNeutral(word) || is(word, 'language')),
  );
  const at = telling.findIndex((word) => word.tag === 'beside' || isTestFolder(word) || testSuffixOf(word));
  const suffixes = new Set(words.flatMap((word) => testSuffixOf(word) ?? []));
  if (at < 0 || !(any(words, 'tests') || suffixes.size > 0 || isAboutTests())) return [];

  const subjects: LayoutSubject[] = [];
  const isBeside = any(telling, 'beside');
  const [folder, other] = telling.filter(
    (word) => isTestFolder(word) || (word.tag === 'path' && word.text.endsWith('/') && word.text !== 'src/'),
  );
  if (isBeside && !folder) subjects.push({ kind: 'layout', files: 'testsApartFromSource' });
  // "Tests in `tests/` need a database" goes on to say something else, and "beside, or in `tests/`" allows both.
  const isOnlyFolder =
    folder && isTestFolder(folder) && !other && !is(telling[telling.indexOf(folder) + 1], 'noun');
  if (isOnlyFolder && (!isBeside || folder.text.includes('__tests__')))
    subjects.push({ kind: 'layout', files: 'testsOutside', folder: folderOf(folder) });
  if (suffixes.size === 1 && !(at === 0 && is(telling[1], 'noun')))
    subjects.push({
      kind: 'layout',
      files: 'testsWithSuffix',
      suffix: suffixes.has('test') ? 'spec' : 'test',
    });
  // "Integration tests" and "test helpers" are only some files, which a path does not tell from the others.
  const unread = telling.filter(
    (word, index) => is(word, 'new', 'not') || (index < at && word.tag !== 'tests'),
  );
  const { languages } = limitsIn(words).limits;
  return [{ subjects, limits: limitsOf({ languages, unread }) }];
}
