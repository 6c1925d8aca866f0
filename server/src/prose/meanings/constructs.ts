/** The pieces of syntax that rules ban. Each language has the phrases that name them in prose. */

interface ConstructNames {
  /** How a clause names it, whatever the rule's language. */
  label: string;
  /** The ways to write it in a code span. */
  spelling?: RegExp;
}

export const CONSTRUCTS = {
  any: { label: 'any', spelling: /^(: ?)?any$/ },
  var: { label: 'var', spelling: /^var$/ },
  let: { label: 'let', spelling: /^let$/ },
  enum: { label: 'enum', spelling: /^enums?$/ },
  namespace: { label: 'namespace', spelling: /^namespaces?$/ },
  interface: { label: 'interface', spelling: /^interfaces?$/ },
  class: { label: 'class', spelling: /^class(es)?$/ },
  classComponent: { label: 'extends Component' },
  defaultExport: { label: 'export default', spelling: /^(export default|default exports?)\b/ },
  barrel: { label: 'export … from' },
  switch: { label: 'switch', spelling: /^switch$/ },
  percentFormat: { label: '%', spelling: /^%$/ },
  starExport: { label: 'export *', spelling: /^export \*/ },
  require: { label: 'require()', spelling: /^require(\(.*\))?$/ },
  commonJsExport: { label: 'module.exports' },
  dynamicImport: { label: 'import()', spelling: /^(await )?import\(.*\)$/ },
  starImport: { label: 'import *', spelling: /^(from \S+ )?import \*$|^use \S+::\*;?$/ },
  namespaceImport: { label: 'import * as', spelling: /^import \* as\b/ },
  dotImport: { label: 'import .', spelling: /^import \.( |$)/ },
  relativeImport: { label: 'import ./', spelling: /^from \.\S* import\b/ },
  parentImport: { label: 'import ../', spelling: /^\.\.\/?(\.\.\.|\*+)?$/ },
  nonNull: { label: 'value!', spelling: /^(\w|foo|obj|val|value)?!\.?$/ },
  typeAssertion: { label: 'as', spelling: /^as( (T|Type|Foo|X))?$/ },
  looseEquality: { label: '==', spelling: /^[=!]=$/ },
  forIn: { label: 'for...in', spelling: /^for[ .…/-]*in$/ },
  nestedTernary: { label: 'a ? b : c ? d : e' },
  inlineStyle: { label: 'style={{', spelling: /^style=\{/ },
  inlineSvg: { label: '<svg>' },
  emptyCatch: { label: 'catch {}' },
  debugger: { label: 'debugger', spelling: /^debugger;?$/ },
  bareExcept: { label: 'except:', spelling: /^except ?:( pass)?$/ },
  mutableDefault: { label: 'def f(x=[])' },
  global: { label: 'global', spelling: /^global$/ },
  assert: { label: 'assert', spelling: /^assert$/ },
  lambda: { label: 'lambda', spelling: /^lambda$/ },
  unsafe: { label: 'unsafe', spelling: /^unsafe( ?\{.*\}| fn)?$/ },
  emptyInterface: { label: 'interface{}', spelling: /^interface ?\{\}$/ },
  init: { label: 'init()', spelling: /^(func )?init(\(\))?$/ },
  goto: { label: 'goto', spelling: /^goto$/ },
  tsIgnore: { label: '@ts-ignore', spelling: /^(\/\/ ?)?@?ts-ignore$/ },
  tsNoCheck: { label: '@ts-nocheck', spelling: /^(\/\/ ?)?@?ts-nocheck$/ },
  tsExpectError: { label: '@ts-expect-error', spelling: /^(\/\/ ?)?@?ts-expect-error$/ },
  eslintDisable: { label: 'eslint-disable', spelling: /^(\/[/*] ?)?eslint-disable( \*\/)?$/ },
  typeIgnore: { label: '# type: ignore', spelling: /^(# ?)?type: ?ignore$/ },
  noqa: { label: '# noqa', spelling: /^(# ?)?noqa$/ },
  nolint: { label: '//nolint', spelling: /^(\/\/ ?)?nolint$/ },
  todo: { label: 'TODO', spelling: /^(\/\/ ?|# ?)?TODO:?$/ },
  fixme: { label: 'FIXME', spelling: /^(\/\/ ?|# ?)?FIXME:?$/ },
} satisfies Record<string, ConstructNames>;

export type CodeConstruct = keyof typeof CONSTRUCTS;

const ENTRIES = Object.entries(CONSTRUCTS) as [CodeConstruct, ConstructNames][];

export const constructSpelled = (code: string): CodeConstruct | undefined =>
  ENTRIES.find(([, { spelling }]) => spelling?.test(code))?.[0];
