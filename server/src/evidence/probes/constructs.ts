/** The pieces of syntax that rules ban. The vocabulary has the phrases that name them in prose. */
import type { CodeConstruct } from '../../prose/languages/code-words';
import { type Syntax, isScript } from '../source/files';
import type { Import } from '../source/imports';
import type { SourceFile } from '../source/source-file';
import { type Target, literalSearch } from './target';

export interface Construct extends Omit<Target, 'key' | 'word'> {
  /** How a clause names it, whatever the rule's language. */
  label: string;
  /** The ways to write it in a code span. */
  spelling?: RegExp;
}

const SCRIPTS = ['ts', 'js'] as const;
const EVERY = ['ts', 'js', 'py', 'go', 'rs'] as const;
type Finder = Pick<Construct, 'syntaxes' | 'mayBeIn' | 'find'>;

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
  find: (file) => file.imports.filter((entry) => test(entry, file)).map(({ offset }) => offset),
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

export const CONSTRUCTS: Record<CodeConstruct, Construct> = {
  any: {
    label: 'any',
    spelling: /^(: ?)?any$/,
    syntaxes: ['ts'],
    mayBeIn: literalSearch('any'),
    find: (file) => (/\b(const|let|var) any\b/.test(file.text) ? [] : file.search(ANY_TYPE)),
  },
  var: {
    label: 'var',
    spelling: /^var$/,
    syntaxes: SCRIPTS,
    mayBeIn: literalSearch('var '),
    // A global can only be declared with `var`.
    find: (file) =>
      file.path.endsWith('.d.ts') || file.text.includes('declare global')
        ? []
        : file.search(/(?<![\w$.-]|declare )var\s+[\w$[{]/g),
  },
  let: { label: 'let', spelling: /^let$/, ...inCode(SCRIPTS, 'let ', /(?<![\w$.])let\s+[\w$[{]/g) },
  enum: { label: 'enum', spelling: /^enums?$/, ...inCode(['ts'], 'enum ', /\benum\s+[\w$]+\s*\{/g) },
  namespace: {
    label: 'namespace',
    spelling: /^namespaces?$/,
    ...inCode(['ts'], 'namespace ', /^(?:export )?namespace\s+[\w$.]+\s*\{/gm, /\.d\.ts$/),
  },
  interface: {
    label: 'interface',
    spelling: /^interfaces?$/,
    ...inCode(['ts'], 'interface ', /^(?:export )?interface\s+[\w$]+/gm, /\.d\.ts$/),
  },
  class: {
    label: 'class',
    spelling: /^class(es)?$/,
    ...inCode(SCRIPTS, 'class ', /(?<![\w$.])class\s+[\w$]+\s*(?:[{<]|extends\b|implements\b)/g),
  },
  classComponent: {
    label: 'extends Component',
    ...inCode(SCRIPTS, 'Component', /\bclass\s+[\w$]+\s+extends\s+(?:React\.)?(?:Pure)?Component\b/g),
  },
  defaultExport: {
    label: 'export default',
    spelling: /^(export default|default exports?)\b/,
    ...inCode(
      SCRIPTS,
      'default',
      /\bexport\s+default\b|\bexport\s*\{(?:[^{}]{0,2000}(?:,|\bas))?\s*default\s*[,}]/g,
      NEEDS_DEFAULT_EXPORT,
    ),
  },
  barrel: {
    label: 'export … from',
    // A package has to have one entry point.
    ...inCode(
      SCRIPTS,
      'export',
      /^export\s*(?:type\s*)?(?:\*|\{[^{}]{0,2000}\})\s*from\b/gm,
      /(?<!\/index\.[jt]sx?)$|(^|\/)src\/index\.\w+$/,
    ),
  },
  switch: { label: 'switch', spelling: /^switch$/, ...inCode(SCRIPTS, 'switch', /(?<![\w$.])switch\s*\(/g) },
  percentFormat: { label: '%', spelling: /^%$/, ...inCode(['py'], '%', /["']\s{0,20}%\s*[\w(]/g) },
  starExport: {
    label: 'export *',
    spelling: /^export \*/,
    ...inCode(SCRIPTS, 'export', /\bexport\s*\*\s*from\b/g),
  },
  require: {
    label: 'require()',
    spelling: /^require(\(.*\))?$/,
    ...inCode(SCRIPTS, 'require', /(?<![\w$.])require\s*\(\s*["'`]/g, /\.c[jt]s$|\.config\.js$/),
  },
  commonJsExport: {
    label: 'module.exports',
    ...inCode(SCRIPTS, 'module.exports', /\bmodule\.exports\b/g, /\.c[jt]s$|\.config\.js$/),
  },
  dynamicImport: {
    label: 'import()',
    spelling: /^(await )?import\(.*\)$/,
    ...inCode(
      SCRIPTS,
      'import(',
      /\bawait\s+import\s*\(|=>\s*import\s*\(|\bimport\([^()]{0,200}\)\s*\.then\b/g,
    ),
  },
  starImport: {
    label: 'import *',
    spelling: /^(from \S+ )?import \*$|^use \S+::\*;?$/,
    ...inImports(
      ['py', 'rs'],
      /import[ \t]+\*|::\*/,
      // A prelude and a test module's parent are made to be imported whole.
      ({ module, member }) => member === '*' && !/^super$|prelude$/.test(module),
    ),
  },
  namespaceImport: {
    label: 'import * as',
    spelling: /^import \* as\b/,
    ...inCode(SCRIPTS, '* as', /\bimport\s*\*\s*as\b/g),
  },
  dotImport: {
    label: 'import .',
    spelling: /^import \.( |$)/,
    ...inImports(['go'], /\.[ \t]+"/, ({ member }) => member === '*'),
  },
  relativeImport: {
    label: 'import ./',
    spelling: /^from \.\S* import\b/,
    ...inImports([...SCRIPTS, 'py'], /from[ \t]+\.|["']\.\.?[/"']/, ({ module }, { syntax }) =>
      // Aliases replace paths that climb. Nobody means a sibling file.
      module.startsWith(isScript(syntax) ? '..' : '.'),
    ),
  },
  parentImport: {
    label: 'import ../',
    spelling: /^\.\.\/?(\.\.\.|\*+)?$/,
    ...inImports([...SCRIPTS, 'py'], /from[ \t]+\.\.|["']\.\./, ({ module }) => module.startsWith('..')),
  },
  nonNull: {
    label: 'value!',
    spelling: /^(\w|foo|obj|val|value)?!\.?$/,
    ...inCode(
      ['ts'],
      '!',
      /!(?<=[\w$)\]]!)(?<!\b(?:return|typeof|await|case)!)(?=[.,;)[\]}]|[ \t\r]*$| [^\w(!])/gm,
    ),
  },
  typeAssertion: {
    label: 'as',
    spelling: /^as( (T|Type|Foo|X))?$/,
    syntaxes: ['ts'],
    mayBeIn: (text) => text.includes(' as '),
    find: typeAssertions,
  },
  looseEquality: {
    label: '==',
    spelling: /^[=!]=$/,
    // Comparing with `null` loosely is the usual exception.
    ...inCode(SCRIPTS, '=', /[=!]=(?<![=!<>]..)(?!=|\s*null\b)/g),
  },
  forIn: {
    label: 'for...in',
    spelling: /^for[ .…/-]*in$/,
    ...inCode(SCRIPTS, ' in ', /\bfor\s*\(\s*(?:(?:const|let|var)\s+)?[\w$]+\s+in\b/g),
  },
  nestedTernary: {
    label: 'a ? b : c ? d : e',
    ...inCode(
      SCRIPTS,
      '? ',
      /\s\?\s[^?:;,(){}]{1,200}\s(?::\s[^?:;,(){}]{1,200}\s)?\?\s(?<!extends[^;]{0,400})/g,
    ),
  },
  inlineStyle: { label: 'style={{', spelling: /^style=\{/, ...inCode(SCRIPTS, 'style={{', /\sstyle=\{\{/g) },
  emptyCatch: {
    label: 'catch {}',
    syntaxes: SCRIPTS,
    mayBeIn: (text) => text.search(EMPTY_CATCH) >= 0,
    // A comment in the block says why it is empty.
    find: ({ text, code }) =>
      Array.from(text.matchAll(EMPTY_CATCH), ({ index }) => index).filter((at) => code[at] === 'c'),
  },
  debugger: {
    label: 'debugger',
    spelling: /^debugger;?$/,
    ...inCode(SCRIPTS, 'debugger', /(?<![\w$.])debugger[ \t\r]*(;|$)/gm),
  },
  bareExcept: {
    label: 'except:',
    spelling: /^except ?:( pass)?$/,
    ...inCode(['py'], 'except', /\bexcept[ \t]*:/g),
  },
  mutableDefault: {
    label: 'def f(x=[])',
    ...inCode(['py'], 'def ', /\bdef\s+\w+\s*\([^()]{0,2000}?=\s*(?:[[{]|(?:list|dict|set)\(\))/g),
  },
  global: {
    label: 'global',
    spelling: /^global$/,
    ...inCode(['py'], 'global', /(?<=^[ \t]{0,80})global[ \t]+\w/gm),
  },
  assert: {
    label: 'assert',
    spelling: /^assert$/,
    ...inCode(['py'], 'assert', /(?<=^[ \t]{0,80})assert\b/gm),
  },
  lambda: { label: 'lambda', spelling: /^lambda$/, ...inCode(['py'], 'lambda', /\blambda\b/g) },
  unsafe: {
    label: 'unsafe',
    spelling: /^unsafe( ?\{.*\}| fn)?$/,
    syntaxes: ['rs', 'go'],
    mayBeIn: (text) => text.includes('unsafe'),
    find: (file) =>
      file.search(
        file.syntax === 'go' ? /\bunsafe\.[A-Z]/g : /\bunsafe\s*(?:\{|fn\b|impl\b|trait\b|extern\b)/g,
      ),
  },
  emptyInterface: {
    label: 'interface{}',
    spelling: /^interface ?\{\}$/,
    ...inCode(['go'], 'interface', /\binterface\s*\{\}/g),
  },
  init: {
    label: 'init()',
    spelling: /^(func )?init(\(\))?$/,
    ...inCode(['go'], 'func init', /^func init\(\)/gm),
  },
  goto: { label: 'goto', spelling: /^goto$/, ...inCode(['go'], 'goto', /\bgoto\s+\w/g) },
  tsIgnore: {
    label: '@ts-ignore',
    spelling: /^(\/\/ ?)?@?ts-ignore$/,
    ...inComments(SCRIPTS, /@ts-ignore\b/),
  },
  tsNoCheck: {
    label: '@ts-nocheck',
    spelling: /^(\/\/ ?)?@?ts-nocheck$/,
    ...inComments(SCRIPTS, /@ts-nocheck\b/),
  },
  tsExpectError: {
    label: '@ts-expect-error',
    spelling: /^(\/\/ ?)?@?ts-expect-error$/,
    ...inComments(SCRIPTS, /@ts-expect-error\b/),
  },
  eslintDisable: {
    label: 'eslint-disable',
    spelling: /^(\/[/*] ?)?eslint-disable( \*\/)?$/,
    ...inComments(SCRIPTS, /eslint-disable\b/),
  },
  typeIgnore: {
    label: '# type: ignore',
    spelling: /^(# ?)?type: ?ignore$/,
    ...inComments(['py'], /type: ?ignore\b/),
  },
  noqa: { label: '# noqa', spelling: /^(# ?)?noqa$/, ...inComments(['py'], /noqa\b/) },
  nolint: { label: '//nolint', spelling: /^(\/\/ ?)?nolint$/, ...inComments(['go'], /nolint\b/) },
  todo: { label: 'TODO', spelling: /^(\/\/ ?|# ?)?TODO:?$/, ...inComments(EVERY, /TODO\b/) },
  fixme: { label: 'FIXME', spelling: /^(\/\/ ?|# ?)?FIXME:?$/, ...inComments(EVERY, /FIXME\b/) },
};

const ENTRIES = Object.entries(CONSTRUCTS) as [CodeConstruct, Construct][];

export const constructSpelled = (code: string): CodeConstruct | undefined =>
  ENTRIES.find(([, { spelling }]) => spelling?.test(code))?.[0];

export const constructTarget = (id: CodeConstruct): Target => ({ ...CONSTRUCTS[id], key: id });
