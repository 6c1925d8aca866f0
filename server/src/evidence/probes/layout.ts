/** Probes for what files are called and where tests go. */
import type { Statement } from '../../prose';
import { memoize, memoizeBy } from '../../text/memo';
import { basename } from '../../text/paths';
import { plural } from '../../text/wording';
import type { FileList } from '../../workspace/file-list';
import {
  ALL_SYNTAXES,
  SYNTAXES,
  type Syntax,
  folderOf,
  isAuxiliary,
  isTestCode,
  isTestFile,
  stemOf,
} from '../source/files';
import type { Deed, Sought } from './probe';
import type { Target } from './target';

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
const CONFIG_OR_ASSET = /\.config\.\w+$|(^|\/)\.|(^|\/)(public|static)\//;
/** Go and Rust have no choice of where tests go. */
const FREE_TO_PLACE = ['ts', 'js', 'py'] as const;

const byPath = (
  deed: Deed,
  label: string,
  selects: Target['selects'],
  syntaxes: readonly Syntax[] = SYNTAXES,
): Sought => ({
  deed,
  label,
  target: { key: `${deed} ${label}`, syntaxes, selects, mayBeIn: () => true, find: () => [0] },
});

function misnamed(style: string, others: readonly string[], forComponents: boolean): Sought | undefined {
  const wanted = CASES[style];
  if (!wanted) return undefined;
  const allowed = [style, ...others].flatMap((one) => CASES[one]?.pattern ?? []);
  const breaks = (path: string): boolean =>
    !DICTATED.test(path) &&
    !PASCAL_BY_CUSTOM.test(path) &&
    !allowed.some((pattern) => pattern.test(stemOf(path))) &&
    (!forComponents || (COMPONENT.test(path) && !/^use[A-Z-]/.test(basename(path)) && !isTestCode(path)));
  // Python, Go and Rust have no choice but snake case.
  const found = byPath('name', wanted.label, breaks, style === 'snake' ? SYNTAXES : ['ts', 'js']);
  found.target.key += ` ${others.join()} ${forComponents}`;
  return found;
}

const isUnitTest = (path: string): boolean => isTestFile(path) && !WHOLE_SYSTEM_TEST.test(path);
const isIn = (folder: string, path: string): boolean => `/${path}`.includes(`/${folder}/`);

const sourceStems = memoize(
  (files: FileList) => new Set(files.all.filter((path) => !isTestCode(path)).map(stemOf)),
);

function isApartFromSource(path: string, files: FileList): boolean {
  if (!isUnitTest(path)) return false;
  const subject = stemOf(path).replace(/^test_|_test$/, '');
  const folder = `/${folderOf(path)}/`;
  return (
    folder.includes('/__tests__/') || (/\/(tests?|specs?)\//.test(folder) && sourceStems(files).has(subject))
  );
}

const familyOf = (path: string): string => (path.endsWith('.py') ? 'py' : 'script');

/** The kinds of test file, by extension, that a folder holds. */
const testedIn = memoizeBy(
  (files: FileList, folder: string) =>
    new Set(files.all.filter((one) => isIn(folder, one) && isTestFile(one)).map(familyOf)),
);

function isOutside(folder: string, path: string, files: FileList): boolean {
  if (!isUnitTest(path) || isIn(folder, path)) return false;
  // In a repository of two languages, the rule is about the one whose tests are there.
  const families = testedIn(files, folder);
  return families.size === 0 || families.has(familyOf(path));
}

function longerThan(lines: number): Sought {
  const find = (text: string): number[] => {
    let start = 0;
    for (let line = 0; line < lines; line++) {
      start = text.indexOf('\n', start) + 1;
      if (start === 0) return [];
    }
    return start < text.length ? [start] : [];
  };
  return {
    deed: 'length',
    label: `longer than ${plural(lines, 'line')}`,
    target: {
      key: `length ${lines}`,
      syntaxes: ALL_SYNTAXES.filter((syntax) => !isAuxiliary(syntax)),
      mayBeIn: (text) => find(text).length > 0,
      find: ({ text }) => find(text),
    },
  };
}

export function soughtInLayout(said: Statement<'layout'>): Sought | undefined {
  switch (said.files) {
    case 'withExtension':
      return byPath(
        'name',
        `*${said.extension}`,
        (path) => path.endsWith(said.extension) && !CONFIG_OR_ASSET.test(path),
      );
    case 'notInCase':
      return misnamed(said.style, said.alsoAllowed, said.onlyComponents);
    case 'testsWithSuffix': {
      const suffix = `.${said.suffix}.`;
      return byPath(
        'name',
        `*${suffix}*`,
        (path) => basename(path).includes(suffix) && !WHOLE_SYSTEM_TEST.test(path),
      );
    }
    case 'testsIn':
      return byPath('place', `in \`${said.folder}/\``, (path) => isUnitTest(path) && isIn(said.folder, path));
    case 'testsOutside':
      return byPath(
        'place',
        `not in \`${said.folder}/\``,
        (path, all) => isOutside(said.folder, path, all),
        FREE_TO_PLACE,
      );
    case 'longerThan':
      return longerThan(said.lines);
    case 'testsApartFromSource':
      return byPath('place', 'not beside the code under test', isApartFromSource, FREE_TO_PLACE);
  }
}
