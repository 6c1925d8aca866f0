/** The values that a repository itself gives for a setting. */
import { BESIDE_THE_CODE, type Setting, type Style, styleText } from '../../prose';
import { memoize } from '../../text/memo';
import type { FileList } from '../../workspace/file-list';
import { declarationsFor, isInScope } from '../manifests';
import { folderOf, isForeign, isTestFile, syntaxOf } from '../source/files';
import { formattersFor } from './formatters';
import { type LockFiles, NODE_LOCKS, PYTHON_LOCKS, managerSignsFor } from './lock-files';
import type { Repository } from './repository';

export interface Sign {
  value: string;
  /** Relative to the root. */
  path: string;
  line: number;
  /** What shows it, as a sentence without its full stop: "rustfmt.toml says 100". */
  says: string;
}

/** What an instruction file governs. */
interface Ground {
  repository: Repository;
  folder: string;
  /** A source file that the value is for. */
  sample?: string;
}

const style =
  (key: keyof Style) =>
  ({ repository, sample }: Ground): Sign[] => {
    const syntax = sample && syntaxOf(sample);
    const formatter = syntax && formattersFor(repository, sample, syntax).find((one) => key in one.style);
    if (!formatter || formatter.style[key] === undefined) return [];
    const value = styleText(key, formatter.style[key]);
    const { name, file: path } = formatter;
    const document = repository.document(path);
    const at = document?.text.search(new RegExp(`\\b${value}\\b`)) ?? -1;
    // The file may not have the value: it can be a default, or follow from an option such as `useTabs`.
    return at < 0
      ? [{ value, path, line: 1, says: `With the settings in ${path}, ${name} uses ${value}` }]
      : [{ value, path, line: document?.lines.lineAt(at) ?? 1, says: `${path} says ${value}` }];
  };

const COVERAGE_FILE =
  /^(?:pyproject\.toml|\.coveragerc|setup\.cfg|(?:pytest|tox)\.ini|package\.json|(?:jest|vitest|vite)\.config\.\w+)$/;
const THRESHOLD = /^[^#\n]*?fail[-_]under ?[= ] ?(\d+)|[tT]hresholds?"?: \{[^}]{0,200}?\blines"?: (\d+)/gm;

const coverage = ({ repository, folder }: Ground): Sign[] =>
  repository
    .named(COVERAGE_FILE)
    .filter((path) => isInScope(folder, folderOf(path)))
    .flatMap((path) => {
      const document = repository.document(path);
      return [...(document?.text.matchAll(THRESHOLD) ?? [])].map(
        ({ 0: all, 1: floor, 2: lines = '', index }) => {
          const value = floor ?? lines;
          return {
            value,
            path,
            line: document?.lines.lineAt(index + all.length) ?? 1,
            says: `${path} says ${value}`,
          };
        },
      );
    });

const managers =
  (family: LockFiles) =>
  ({ repository, folder }: Ground): Sign[] =>
    managerSignsFor(repository, folder)
      .filter(({ manager }) => Object.hasOwn(family, manager))
      .map(({ manager: value, path, line }) => ({
        value,
        path,
        line,
        says: path.endsWith('package.json')
          ? `${path} says ${value}`
          : `The lock file is ${value}'s, ${path}`,
      }));

const REQUIREMENTS = /^requirements.*\.txt$/;

const pip = ({ repository, folder }: Ground): Sign[] =>
  repository
    .named(REQUIREMENTS)
    .filter((path) => isInScope(folder, folderOf(path)))
    .map((path) => ({ value: 'pip', path, line: 1, says: `The dependencies are in ${path}` }));

const PACKAGE_NAMES: Record<string, string | undefined> = { biome: '@biomejs/biome' };

const dependencies =
  (...names: string[]) =>
  ({ repository, folder }: Ground): Sign[] =>
    names.flatMap((value) =>
      declarationsFor(repository, folder)
        .of(PACKAGE_NAMES[value] ?? value)
        .slice(0, 1)
        .map(({ path, line }) => ({ value, path, line: line(), says: `${path} has ${value}` })),
    );

const testFilesIn = memoize((files: FileList) =>
  files.all.filter((path) => isTestFile(path) && !isForeign(path)),
);

function testPlaces({ repository, folder }: Ground): Sign[] {
  const signs = new Map<string, Sign>();
  for (const path of testFilesIn(repository.files).filter((file) => isInScope(folder, folderOf(file)))) {
    const value = /(?<=^|\/)(?:tests?|spec|e2e)\//.exec(path)?.[0] ?? BESIDE_THE_CODE;
    const says = `The tests are ${value === BESIDE_THE_CODE ? value : `in ${value}`}, such as ${path}`;
    if (value !== 'e2e/' && !signs.has(value)) signs.set(value, { value, path, line: 1, says });
  }
  return [...signs.values()];
}

const READERS: Partial<Record<Setting, (ground: Ground) => Sign[]>> = {
  lineWidth: style('lineWidth'),
  indentStyle: style('indentStyle'),
  indentWidth: style('indentWidth'),
  quotes: style('quotes'),
  semicolons: style('semicolons'),
  coverage,
  nodeManager: managers(NODE_LOCKS),
  pythonManager: (ground) => [...managers(PYTHON_LOCKS)(ground), ...pip(ground)],
  nodeTestRunner: dependencies('jest', 'vitest', 'mocha', 'jasmine', 'ava'),
  pythonTestRunner: dependencies('pytest', 'nose'),
  nodeFormatter: dependencies('prettier', 'biome', 'dprint', 'oxfmt'),
  pythonFormatter: dependencies('black', 'ruff', 'yapf', 'autopep8'),
  testPlace: testPlaces,
};

export const signsOf = (setting: Setting, ground: Ground): Sign[] => READERS[setting]?.(ground) ?? [];
