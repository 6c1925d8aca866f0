/** How to find each piece of syntax that rules ban. */
import type { CodeConstruct } from '../../prose';
import { ALL_SYNTAXES, type Syntax, isScript } from '../source/files';
import type { Import } from '../source/imports';
import type { SourceFile } from '../source/source-file';
import { importsMatching } from './modules';
import { type Target, literalSearch } from './target';

const SCRIPTS = ['ts', 'js'] as const;
type Finder = Pick<Target, 'syntaxes' | 'mayBeIn' | 'find'>;

/** @param literal What every match has in it. */
const inCode = (syntaxes: readonly Syntax[], literal: string, pattern: RegExp, exempt?: RegExp): Finder => ({
  syntaxes,
  mayBeIn: literalSearch(literal),
  find: (file) => (exempt?.test(file.path) ? [] : file.search(pattern)),
});

const inImports = (
  syntaxes: readonly Syntax[],
  hint: RegExp,
  test: (entry: Import, file: SourceFile) => boolean,
): Finder => ({
  syntaxes,
  mayBeIn: (text) => hint.test(text),
  find: (file) => importsMatching(file, (entry) => test(entry, file)),
});

/** A directive or marker opens its comment, or a line of it. Anywhere else it is only talked about. */
function inComments(syntaxes: readonly Syntax[], marker: RegExp): Finder {
  const opening = new RegExp(`(?:^|#)[\\s/*#!]{0,40}(?:${marker.source})`, 'm');
  return {
    syntaxes,
    mayBeIn: (text) => marker.test(text),
    find: ({ comments }) => comments.filter(({ text }) => opening.test(text)).map(({ offset }) => offset),
  };
}

/** Tools and frameworks load these files by their default export. */
const NEEDS_DEFAULT_EXPORT =
  /\.(config|stories|d)\.\w+$|\.(vue|svelte)$|(^|\/)app\/(routes\/|root\.|entry\.)|(^|\/)app\/(.+\/)?(page|layout|loading|error|global-error|not-found|template|default)\.[jt]sx$/;

const EMPTY_CATCH = /\bcatch\s*(\([^()]{0,80}\)\s*)?\{\s*\}/g;

const ANY_TYPE =
  /any(?<=(?:[:<,=[(]|[^|]\||[^&]&|=>|\b(?:as|extends|keyof|readonly|satisfies))\s{0,20}any)(?![\w$]|\s*[(:.]|\?:)/g;

/** `import { a as b }` and `export * as c` cast nothing. */
function typeAssertions({ code }: SourceFile): number[] {
  const pattern =
    /\b(?:import|export)\b(?: type)?\s*(?:[\w$]+\s*,\s*)?(?:\{[^{}]*\}|\*\s*as\b)|(?<=[\w$)\]}"`!] )(as) (?!const\b)/g;
  return [...code.matchAll(pattern)].filter((match) => match[1]).map(({ index }) => index);
}

export const FINDERS: Record<CodeConstruct, Finder> = {
  any: {
    syntaxes: ['ts'],
    mayBeIn: literalSearch('any'),
    find: (file) => (/\b(const|let|var) any\b/.test(file.text) ? [] : file.search(ANY_TYPE)),
  },
  var: {
    syntaxes: SCRIPTS,
    mayBeIn: literalSearch('var '),
    // A global can only be declared with `var`.
    find: (file) =>
      file.path.endsWith('.d.ts') || file.text.includes('declare global')
        ? []
        : file.search(/(?<![\w$.-]|declare )var\s+[\w$[{]/g),
  },
  let: inCode(SCRIPTS, 'let ', /(?<![\w$.])let\s+[\w$[{]/g),
  enum: inCode(['ts'], 'enum ', /\benum\s+[\w$]+\s*\{/g),
  namespace: inCode(['ts'], 'namespace ', /^(?:export )?namespace\s+[\w$.]+\s*\{/gm, /\.d\.ts$/),
  interface: inCode(['ts'], 'interface ', /^(?:export )?interface\s+[\w$]+/gm, /\.d\.ts$/),
  class: inCode(SCRIPTS, 'class ', /(?<![\w$.])class\s+[\w$]+\s*(?:[{<]|extends\b|implements\b)/g),
  classComponent: inCode(
    SCRIPTS,
    'Component',
    /\bclass\s+[\w$]+\s+extends\s+(?:React\.)?(?:Pure)?Component\b/g,
  ),
  defaultExport: inCode(
    SCRIPTS,
    'default',
    /\bexport\s+default\b|\bexport\s*\{(?:[^{}]{0,2000}(?:,|\bas))?\s*default\s*[,}]/g,
    NEEDS_DEFAULT_EXPORT,
  ),
  // `src/index.ts` is exempt, since a package needs an entry point.
  barrel: inCode(
    SCRIPTS,
    'export',
    /^export\s*(?:type\s*)?(?:\*|\{[^{}]{0,2000}\})\s*from\b/gm,
    /(?<!\/index\.[jt]sx?)$|(^|\/)src\/index\.\w+$/,
  ),
  switch: inCode(SCRIPTS, 'switch', /(?<![\w$.])switch\s*\(/g),
  percentFormat: inCode(['py'], '%', /["']\s{0,20}%\s*[\w(]/g),
  starExport: inCode(SCRIPTS, 'export', /\bexport\s*\*\s*from\b/g),
  require: inCode(SCRIPTS, 'require', /(?<![\w$.])require\s*\(\s*["'`]/g, /\.c[jt]s$|\.config\.js$/),
  commonJsExport: inCode(SCRIPTS, 'module.exports', /\bmodule\.exports\b/g, /\.c[jt]s$|\.config\.js$/),
  dynamicImport: inCode(
    SCRIPTS,
    'import(',
    /\bawait\s+import\s*\(|=>\s*import\s*\(|\bimport\([^()]{0,200}\)\s*\.then\b/g,
  ),
  starImport: inImports(
    ['py', 'rs'],
    /import[ \t]+\*|::\*/,
    // A prelude and a test module's parent are made to be imported whole.
    ({ module, member }) => member === '*' && !/^super$|prelude$/.test(module),
  ),
  namespaceImport: inCode(SCRIPTS, '* as', /\bimport\s*\*\s*as\b/g),
  dotImport: inImports(['go'], /\.[ \t]+"/, ({ member }) => member === '*'),
  relativeImport: inImports([...SCRIPTS, 'py'], /from[ \t]+\.|["']\.\.?[/"']/, ({ module }, { syntax }) =>
    // Aliases replace paths that climb. Nobody means a sibling file.
    module.startsWith(isScript(syntax) ? '..' : '.'),
  ),
  parentImport: inImports([...SCRIPTS, 'py'], /from[ \t]+\.\.|["']\.\./, ({ module }) =>
    module.startsWith('..'),
  ),
  nonNull: inCode(
    ['ts'],
    '!',
    /!(?<=[\w$)\]]!)(?<!\b(?:return|typeof|await|case)!)(?=[.,;)[\]}]|[ \t\r]*$| [^\w(!])/gm,
  ),
  typeAssertion: { syntaxes: ['ts'], mayBeIn: (text) => text.includes(' as '), find: typeAssertions },
  // Comparing with `null` loosely is the usual exception.
  looseEquality: inCode(SCRIPTS, '=', /[=!]=(?<![=!<>]..)(?!=|\s*null\b)/g),
  forIn: inCode(SCRIPTS, ' in ', /\bfor\s*\(\s*(?:(?:const|let|var)\s+)?[\w$]+\s+in\b/g),
  nestedTernary: inCode(
    SCRIPTS,
    '? ',
    /\s\?\s[^?:;,(){}]{1,200}\s(?::\s[^?:;,(){}]{1,200}\s)?\?\s(?<!extends[^;]{0,400})/g,
  ),
  inlineStyle: inCode(SCRIPTS, 'style={{', /\sstyle=\{\{/g),
  inlineSvg: {
    syntaxes: [...SCRIPTS, 'html'],
    mayBeIn: literalSearch('<svg'),
    find: (file) => Array.from((file.markup || file.code).matchAll(/<svg[\s>]/g), ({ index }) => index),
  },
  emptyCatch: {
    syntaxes: SCRIPTS,
    mayBeIn: (text) => text.search(EMPTY_CATCH) >= 0,
    // A comment in the block says why it is empty.
    find: ({ text, code }) =>
      Array.from(text.matchAll(EMPTY_CATCH), ({ index }) => index).filter((at) => code[at] === 'c'),
  },
  debugger: inCode(
    SCRIPTS,
    'debugger',
    /(?<![\w$.])debugger(?:[ \t\r]*(;|$)|(?<=[;)] ?\{? ?debugger) ?\})/gm,
  ),
  bareExcept: inCode(['py'], 'except', /\bexcept[ \t]*:/g),
  mutableDefault: inCode(['py'], 'def ', /\bdef\s+\w+\s*\([^()]{0,2000}?=\s*(?:[[{]|(?:list|dict|set)\(\))/g),
  global: inCode(['py'], 'global', /(?<=^[ \t]{0,80})global[ \t]+\w/gm),
  assert: inCode(['py'], 'assert', /(?<=^[ \t]{0,80})assert\b/gm),
  lambda: inCode(['py'], 'lambda', /\blambda\b/g),
  unsafe: {
    syntaxes: ['rs', 'go'],
    mayBeIn: (text) => text.includes('unsafe'),
    find: (file) =>
      file.search(
        file.syntax === 'go' ? /\bunsafe\.[A-Z]/g : /\bunsafe\s*(?:\{|fn\b|impl\b|trait\b|extern\b)/g,
      ),
  },
  emptyInterface: inCode(['go'], 'interface', /\binterface\s*\{\}/g),
  init: inCode(['go'], 'func init', /^func init\(\)/gm),
  goto: inCode(['go'], 'goto', /\bgoto\s+\w/g),
  tsIgnore: inComments(SCRIPTS, /@ts-ignore\b/),
  tsNoCheck: inComments(SCRIPTS, /@ts-nocheck\b/),
  tsExpectError: inComments(SCRIPTS, /@ts-expect-error\b/),
  eslintDisable: inComments(SCRIPTS, /eslint-disable\b/),
  typeIgnore: inComments(['py'], /type: ?ignore\b/),
  noqa: inComments(['py'], /noqa\b/),
  nolint: inComments(['go'], /nolint\b/),
  todo: inComments(ALL_SYNTAXES, /TODO\b/),
  fixme: inComments(ALL_SYNTAXES, /FIXME\b/),
};
