/** What a path alone says about a file. Paths are relative to the root. */
import { basename } from '../../text/paths';
import { PLAIN_LANGUAGES, PLAIN_SYNTAXES, type PlainSyntax } from './languages';

/** The languages whose syntax is known, and whose names are followed through their imports. */
export const SYNTAXES = ['ts', 'js', 'py', 'go', 'rs'] as const;
export type KnownSyntax = (typeof SYNTAXES)[number];
export type Syntax = KnownSyntax | PlainSyntax;
export const ALL_SYNTAXES: readonly Syntax[] = [...SYNTAXES, ...PLAIN_SYNTAXES];

export const isPlain = (syntax: string): syntax is PlainSyntax => Object.hasOwn(PLAIN_LANGUAGES, syntax);

const BY_EXTENSION = new Map<string, Syntax>([
  ...['ts', 'tsx', 'mts', 'cts', 'vue', 'svelte'].map((extension) => [extension, 'ts'] as const),
  ...['js', 'jsx', 'mjs', 'cjs'].map((extension) => [extension, 'js'] as const),
  ['py', 'py'],
  ['go', 'go'],
  ['rs', 'rs'],
  ...PLAIN_SYNTAXES.flatMap((syntax) =>
    PLAIN_LANGUAGES[syntax].extensions.split(' ').map((extension) => [extension, syntax] as const),
  ),
]);

export const syntaxOf = (path: string): Syntax | undefined =>
  BY_EXTENSION.get(path.endsWith('.blade.php') ? 'blade.php' : path.slice(path.lastIndexOf('.') + 1));

/** Styles, queries, shell scripts and templates, which a project in any language has. */
export const isAuxiliary = (syntax: Syntax): boolean => isPlain(syntax) && !!PLAIN_LANGUAGES[syntax].shape;

export const isScript = (syntax: Syntax): boolean => syntax === 'ts' || syntax === 'js';

/** The name up to its first dot. */
export const stemOf = (path: string): string => basename(path).split('.', 1)[0] ?? '';

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

const FOREIGN_FOLDER =
  /(^|\/)(\.[^/]+|_?vendor(ed|s)?|third[_-]?party|3rd[_-]?party|node_modules|bower_components|site-packages|venv|dist|Pods|Carthage|_{0,2}generated_{0,2}|(__|test[_-])?fixtures(__)?|test_?data|__snapshots__)\//i;
const GENERATED_NAME =
  /[._-](min|bundle|gen|generated|pb|pb2|pb2_grpc)\.(d\.)?\w+$|\.(g|freezed|Designer)\.(cs|dart)$|(^|\/)zz_generated[^/]*$/;

let last = { folder: '', isForeign: false };

/** Vendored, generated, a tool's own, or a test's input: nobody takes it for the project's way of writing. */
export function isForeign(path: string): boolean {
  const cut = path.lastIndexOf('/') + 1;
  // Paths come in order, so the folder is mostly the last one asked about.
  if (cut !== last.folder.length || !path.startsWith(last.folder)) {
    const folder = path.slice(0, cut);
    last = { folder, isForeign: FOREIGN_FOLDER.test(folder) };
  }
  return last.isForeign || GENERATED_NAME.test(path.slice(cut));
}

const TEST_NAME = /[.-](test|spec)\.[cm]?[jt]sx?$|(^|\/)test_[^/]*\.py$|_test\.(py|go)$/;
const TEST_SUPPORT =
  /(^|\/)(__tests__|__mocks__|tests?|specs?|e2e|test[_-]?(utils?|helpers?))(\/|\.\w+$)|(^|\/)conftest\.py$|_(tests?|spec)\.(rs|rb|exs|dart|cc|cpp)$|([-_.]tests?|Tests?)\/|Tests?\.(java|kt|swift|cs|php)$/;

/** A file that a test runner collects by its name. */
export const isTestFile = (path: string): boolean => TEST_NAME.test(path);

export const isTestCode = (path: string): boolean => TEST_NAME.test(path) || TEST_SUPPORT.test(path);

const TOOLING =
  /(^|\/)(scripts?|examples?|samples?|benches|benchmarks?|playground|docs?|xtask)\/|^config\/|(^|\/)(build\.rs|setup\.py)$|\.(config|stories)\.\w+$/;

/** Scripts, examples and configuration, which do not ship. */
export const isTooling = (path: string): boolean => TOOLING.test(path);

export const isEntryPoint = (path: string): boolean =>
  /(^|\/)(bin|cmd)\/|(^|\/)(main\.(rs|go)|__main__\.py)$/.test(path);

/** A file that only gathers its folder, under a name that the language dictates. */
export const isIndex = (path: string): boolean => /(^|\/)(__init__\.py|mod\.rs|index\.[jt]s)$/.test(path);

/** Documents repeat a name long after the code has dropped it, and pictures and archives have none. */
const NOT_CODE = new Set(
  'md mdc mdx markdown rst adoc cursorrules png jpg jpeg gif webp ico icns svg pdf mp3 mp4 wav ttf otf woff woff2 zip gz jar wasm map'.split(
    ' ',
  ),
);

/** Rulescope's own files quote the very lines that are in doubt. */
export const mayHoldCode = (path: string): boolean =>
  !/(^|\/)\.rulescope\//.test(path) && !NOT_CODE.has(path.slice(path.lastIndexOf('.') + 1).toLowerCase());
