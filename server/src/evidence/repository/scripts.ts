/** The scripts, targets and recipes that a repository defines. */
import type { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import { FileList } from '../../workspace/file-list';
import { dig, scalarText } from '../../workspace/json';
import { nearestName } from './near';
import { type Repository, dataOf, inFolder, upFrom } from './repository';

type Runner = keyof typeof RUNNERS;

/** What one manifest, Makefile or justfile offers to run. */
interface Scripts {
  /** Those that it spells out. */
  defined: readonly string[];
  /** Also true where the file can define names that cannot be read off it. */
  mayDefine(name: string): boolean;
  /** It only prints a message, as the `test` that `npm init` writes. */
  isPlaceholder?(name: string): boolean;
}

const UNREADABLE: Scripts = { defined: [], mayDefine: () => true };
const MAKE_IS_OPEN =
  /^%\s*:|^\.DEFAULT\s*:|\$\(eval\b|^-?s?include\s+(?![\w./*-]+\.mk\s*$)(?!\.env)|^-?s?include\s+(\/|\.\.)/m;

/** `test-%` and `build-$(OS)` stand for many targets. */
function isPatternFor(target: string, name: string): boolean {
  const fixed = target.split(/%|\$[({][^)}]*[)}]/);
  const [first = '', last = ''] = [fixed[0], fixed.at(-1)];
  return fixed.length > 1 && first + last !== '' && name.startsWith(first) && name.endsWith(last);
}

const makeTargets = memoize(({ text }: Document): Scripts => {
  const defined = [...text.matchAll(/^([^\s#=:][^#=:\n]*)::?(?!:?=)/gm)].flatMap(([, head = '']) =>
    head.split(/\s+/),
  );
  // A target that is built from a variable is usually spelled out in the variable or in `.PHONY`.
  const spelled = defined.some((head) => /^\$[({]\w+[)}]$/.test(head))
    ? text.match(/^(\w+\s*[:+?]?=|\.PHONY)(.*\\\n)*.*/gm)
    : [];
  const targets = [...defined, ...(spelled ?? []).flatMap((line) => line.split(/[\s=]+/))];
  const isOpen = MAKE_IS_OPEN.test(text);
  return {
    defined,
    mayDefine: (name) =>
      isOpen || targets.includes(name) || targets.some((target) => isPatternFor(target, name)),
  };
});

const justRecipes = memoize(({ text }: Document): Scripts => {
  const heads = text.matchAll(/^(?:(?:alias|mod\??)\s+([\w-]+)|@?([\w-]+)(?=[^\n]*:(?!=)))/gm);
  const defined = [...heads].map(([, declared, recipe]) => declared ?? recipe ?? '');
  return { defined, mayDefine: (name) => defined.includes(name) };
});

const packageScripts = memoize((document: Document): Scripts => {
  const manifest = dataOf(document);
  if (typeof manifest !== 'object' || !manifest) return UNREADABLE;
  return {
    defined: Object.keys(dig(manifest, 'scripts') ?? {}),
    // Most package managers also run a dependency's program by its name.
    mayDefine: (name) =>
      ['scripts', 'dependencies', 'devDependencies'].some((key) => dig(manifest, key, name) !== undefined),
    isPlaceholder: (name) => /^(echo |$)/.test(scalarText(dig(manifest, 'scripts', name))),
  };
});

const RUNNERS = {
  package: { main: ['package.json'], all: /^package\.json$/, read: packageScripts },
  make: {
    main: ['GNUmakefile', 'makefile', 'Makefile'],
    all: /^(GNU)?makefile(\..*)?$|\.(mk|make)$/i,
    read: makeTargets,
  },
  just: { main: ['justfile', 'Justfile', '.justfile'], all: /^\.?justfile$|\.just$/i, read: justRecipes },
};

function scriptsIn(repository: Repository, runner: Runner, path: string): Scripts {
  const document = repository.document(path);
  return document?.text.trim() ? RUNNERS[runner].read(document) : UNREADABLE;
}

/** The files in a folder that a runner would read. */
const mainFiles = ({ files }: Repository, runner: Runner, folder: string): string[] =>
  RUNNERS[runner].main.map((name) => inFolder(folder, name)).filter((path) => files.has(path));

/** The first of some names that surely runs something in a folder. */
export function scriptAmong(
  repository: Repository,
  folder: string,
  runner: Runner,
  names: readonly string[],
): string | undefined {
  const [file] = mainFiles(repository, runner, folder);
  const scripts = file ? scriptsIn(repository, runner, file) : UNREADABLE;
  return names.find((name) => scripts.defined.includes(name) && !scripts.isPlaceholder?.(name));
}

const MAX_MANIFESTS = 500;
const asFileList = memoize((paths: readonly string[]) => new FileList(paths));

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
  const above = upFrom(folder).flatMap((at) => mainFiles(repository, runner, at));
  const [file] = above;
  const mayDefine = (path: string): boolean => scriptsIn(repository, runner, path).mayDefine(name);
  if (file === undefined || above.some(mayDefine)) return undefined;
  const everywhere = repository.named(RUNNERS[runner].all);
  const others = everywhere.length <= MAX_MANIFESTS ? everywhere : asFileList(everywhere).under(folder);
  if (others.length > MAX_MANIFESTS || others.some(mayDefine)) return undefined;
  return { file, near: nearestName(name, new Set(scriptsIn(repository, runner, file).defined)) };
}
