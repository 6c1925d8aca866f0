/** The scripts, targets and recipes that a repository defines. */
import type { Document } from '../../text/document';
import { cached, memoize } from '../../text/memo';
import type { FileList } from '../../workspace/file-list';
import { dig } from '../../workspace/json';
import { folderOf } from '../source/files';
import type { Runner } from './mentions';
import { nearestName } from './near';
import { type Repository, inFolder, upFrom } from './repository';

/** Undefined where a file can define names that cannot be read off it. */
type Names = ReadonlySet<string> | undefined;

const MAKE_IS_OPEN =
  /^%\s*:|^\.DEFAULT\s*:|\$\(eval\b|^-?s?include\s+(?![\w./*-]+\.mk\s*$)(?!\.env)|^-?s?include\s+(\/|\.\.)/m;

const makeTargets = memoize(({ text }: Document): Names => {
  if (!text.trim() || MAKE_IS_OPEN.test(text)) return undefined;
  const heads = [...text.matchAll(/^([^\s#=:][^#=:\n]*)::?(?!:?=)/gm)].flatMap(([, head = '']) =>
    head.split(/\s+/),
  );
  // A target that is built from a variable is usually spelled out in the variable or in `.PHONY`.
  const spelled = heads.some((head) => /^\$[({]\w+[)}]$/.test(head))
    ? text.match(/^(\w+\s*[:+?]?=|\.PHONY)(.*\\\n)*.*/gm)
    : [];
  return new Set([...heads, ...(spelled ?? []).flatMap((line) => line.split(/[\s=]+/))]);
});

const justRecipes = memoize(({ text }: Document): Names => {
  if (!text.trim()) return undefined;
  const heads = text.matchAll(/^(?:(?:alias|mod\??)\s+([\w-]+)|@?([\w-]+)(?=[^\n]*:(?!=)))/gm);
  return new Set([...heads].map(([, declared, recipe]) => declared ?? recipe ?? ''));
});

const keysOf = (value: unknown): string[] => (typeof value === 'object' && value ? Object.keys(value) : []);

const manifestNames = memoize(
  (manifest: object) =>
    new Set(['scripts', 'dependencies', 'devDependencies'].flatMap((key) => keysOf(dig(manifest, key)))),
);

function packageScripts(repository: Repository, path: string): Names {
  const manifest = repository.data(path);
  return typeof manifest === 'object' && manifest ? manifestNames(manifest) : undefined;
}

const fromText =
  (read: (document: Document) => Names) =>
  (repository: Repository, path: string): Names => {
    const document = repository.document(path);
    return document && read(document);
  };

const RUNNERS = {
  package: { main: ['package.json'], all: /^package\.json$/, read: packageScripts },
  make: {
    main: ['GNUmakefile', 'makefile', 'Makefile'],
    all: /^(GNU)?makefile(\..*)?$|\.(mk|make)$/i,
    read: fromText(makeTargets),
  },
  just: {
    main: ['justfile', 'Justfile', '.justfile'],
    all: /^\.?justfile$|\.just$/i,
    read: fromText(justRecipes),
  },
};

/** `test-%` and `build-$(OS)` stand for many targets. */
function isPatternFor(target: string, name: string): boolean {
  const fixed = target.split(/%|\$[({][^)}]*[)}]/);
  const [first = '', last = ''] = [fixed[0], fixed.at(-1)];
  return fixed.length > 1 && first + last !== '' && name.startsWith(first) && name.endsWith(last);
}

const MAX_MANIFESTS = 500;
const byFolder = memoize<FileList, Map<string, readonly string[]>>(() => new Map());

export interface MissingScript {
  /** The nearest file that should define it. */
  file: string;
  near?: string;
}

/** Undefined if the script exists in any package, since a rule may mean any, or if that cannot be known. */
export function missingScript(
  repository: Repository,
  folder: string,
  runner: Runner,
  name: string,
): MissingScript | undefined {
  const { main, all, read } = RUNNERS[runner];
  const above = upFrom(folder)
    .flatMap((at) => main.map((file) => inFolder(at, file)))
    .filter((path) => repository.files.has(path));
  const [file] = above;
  if (file === undefined) return undefined;
  const mayDefine = (path: string): boolean => {
    const names = read(repository, path);
    return (
      !names ||
      names.has(name) ||
      (runner === 'make' && [...names].some((target) => isPatternFor(target, name)))
    );
  };
  if (above.some(mayDefine)) return undefined;
  const everywhere = repository.named(all);
  const others =
    everywhere.length <= MAX_MANIFESTS
      ? everywhere
      : cached(byFolder(repository.files), `${runner} ${folder}`, () =>
          repository.files.under(folder).filter((path) => all.test(path.slice(folderOf(path).length + 1))),
        );
  if (others.length > MAX_MANIFESTS || others.some(mayDefine)) return undefined;
  const own =
    runner === 'package' ? keysOf(dig(repository.data(file), 'scripts')) : (read(repository, file) ?? []);
  return { file, near: nearestName(name, own) };
}
