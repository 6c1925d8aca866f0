/** What a repository's formatters decide. Only data files are read: a config that is code has unknown values. */
import type { Style } from '../../prose';
import type { Document } from '../../text/document';
import { anchoredGlobs } from '../../text/globs';
import { memoize } from '../../text/memo';
import { dig } from '../../workspace/json';
import { type Syntax, folderOf, isScript } from '../source/files';
import { type Repository, inFolder, upFrom } from './repository';

export interface Formatter {
  name: string;
  /** Relative to the root. */
  file: string;
  /** A key that is there without a value is decided in a way that cannot be read. */
  style: Style;
}

const numberOr = (value: unknown, fallback?: number): number | undefined =>
  typeof value === 'number' ? value : fallback;

const unknown = (style: Style, keys = Object.keys(style)): Style => ({
  ...style,
  ...Object.fromEntries(keys.map((key) => [key, undefined])),
});

const sectionsOf = memoize(({ text }: Document) =>
  `[]\n${text}`.split(/^[ \t]*(?=\[.*\][ \t]*$)/m).map((section) => {
    const pattern = /^\[(.*)\]/.exec(section)?.[1] ?? '';
    const pairs = [...section.toLowerCase().matchAll(/^[ \t]*(\w+)[ \t]*=[ \t]*(\w+)/gm)];
    return {
      globs: anchoredGlobs([
        pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern.replace(/^\*\*/, '*')}`,
      ]),
      values: Object.fromEntries(pairs.map(([, key, value]) => [key, value])) as Record<string, string>,
    };
  }),
);

function editorConfig(repository: Repository, sample: string): Formatter | undefined {
  let values: Record<string, string> = {};
  let file: string | undefined;
  for (const folder of upFrom(folderOf(sample))) {
    const path = inFolder(folder, '.editorconfig');
    const document = repository.document(path);
    const [preamble, ...sections] = document ? sectionsOf(document) : [];
    const matching = sections.filter(({ globs }) =>
      globs.matches(sample.slice(folder ? folder.length + 1 : 0)),
    );
    if (matching.length > 0) file ??= path;
    values = Object.assign({}, ...matching.map((section) => section.values), values);
    if (preamble?.values.root === 'true') break;
  }
  const style = {
    indentStyle: ({ tab: 'tabs', space: 'spaces' } as const)[values.indent_style as 'tab' | 'space'],
    indentWidth: Number(values.indent_size),
    lineWidth: Number(values.max_line_length),
  };
  return file === undefined
    ? undefined
    : {
        name: 'EditorConfig',
        file,
        style: Object.fromEntries(Object.entries(style).filter(([, value]) => value)),
      };
}

const PRETTIER_OPTIONS = {
  useTabs: 'indentStyle',
  tabWidth: 'indentWidth',
  printWidth: 'lineWidth',
  singleQuote: 'quotes',
  semi: 'semicolons',
  trailingComma: 'trailingCommas',
};

function prettier(config: unknown, base: Style): Style {
  const option = (key: string): unknown => dig(config, key);
  const style: Style = {
    indentStyle: (option('useTabs') ?? base.indentStyle === 'tabs') ? 'tabs' : 'spaces',
    indentWidth: numberOr(option('tabWidth'), base.indentWidth ?? 2),
    lineWidth: numberOr(option('printWidth'), base.lineWidth ?? 80),
    quotes: option('singleQuote') ? 'single' : 'double',
    semicolons: option('semi') !== false,
    trailingCommas: option('trailingComma') !== 'none',
  };
  if (typeof config !== 'object') return unknown(style);
  const overrides = [option('overrides')].flat();
  const varied = Object.entries(PRETTIER_OPTIONS).filter(([key]) =>
    overrides.some((override) => dig(override, 'options', key) !== undefined),
  );
  return unknown(
    style,
    varied.map(([, key]) => key),
  );
}

function biome(config: unknown, base: Style): Style | undefined {
  const option = (key: string): unknown =>
    dig(config, 'javascript', 'formatter', key) ?? dig(config, 'formatter', key);
  if (config === undefined || option('enabled') === false) return undefined;
  const inherited = option('useEditorconfig') === false ? {} : base;
  const style: Style = {
    indentStyle: option('indentStyle')
      ? option('indentStyle') === 'tab'
        ? 'tabs'
        : 'spaces'
      : (inherited.indentStyle ?? 'tabs'),
    indentWidth: numberOr(option('indentWidth'), inherited.indentWidth ?? 2),
    lineWidth: numberOr(option('lineWidth'), inherited.lineWidth ?? 80),
    quotes: option('quoteStyle') === 'single' ? 'single' : 'double',
    semicolons: option('semicolons') !== 'asNeeded',
    trailingCommas: (option('trailingCommas') ?? option('trailingComma')) !== 'none',
  };
  const isVaried = [dig(config, 'overrides')]
    .flat()
    .some((one) => dig(one, 'formatter') ?? dig(one, 'javascript', 'formatter'));
  return dig(config, 'extends') || isVaried ? unknown(style) : style;
}

function ruff(config: unknown): Style | undefined {
  if (config === undefined) return undefined;
  const [format, width] = [dig(config, 'format'), dig(config, 'line-length')];
  // Without a `format` table, Ruff may be only the linter.
  if (!format) return typeof width === 'number' ? { lineWidth: width } : undefined;
  const quotes = dig(format, 'quote-style') ?? 'double';
  const style: Style = {
    indentStyle: dig(format, 'indent-style') === 'tab' ? 'tabs' : 'spaces',
    indentWidth: numberOr(dig(config, 'indent-width'), 4),
    lineWidth: numberOr(width, 88),
    ...((quotes === 'single' || quotes === 'double') && { quotes }),
  };
  return dig(config, 'extend') ? unknown(style) : style;
}

const black = (config: unknown): Style | undefined =>
  config === undefined ? undefined : { lineWidth: numberOr(dig(config, 'line-length'), 88) };

const rustfmt = (config: unknown): Style | undefined =>
  config === undefined || dig(config, 'disable_all_formatting')
    ? undefined
    : {
        indentStyle: dig(config, 'hard_tabs') ? 'tabs' : 'spaces',
        indentWidth: numberOr(dig(config, 'tab_spaces'), 4),
        lineWidth: numberOr(dig(config, 'max_width'), 100),
        trailingCommas: dig(config, 'trailing_comma') !== 'Never',
      };

const AS_CODE = ['js', 'cjs', 'mjs', 'ts', 'cts', 'mts'];
type Reader = [name: string, files: string[], read: (config: unknown, base: Style) => Style | undefined];

const JAVASCRIPT_READERS: Reader[] = [
  ['Biome', ['biome.json', 'biome.jsonc'], biome],
  [
    'Prettier',
    ['package.json'],
    (data, base) => (dig(data, 'prettier') ? prettier(dig(data, 'prettier'), base) : undefined),
  ],
  [
    'Prettier',
    ['', '.json', '.yaml', '.yml', '.toml'].map((ending) => `.prettierrc${ending}`),
    (data, base) => (data === undefined ? undefined : prettier(data, base)),
  ],
  [
    'Prettier',
    [
      '.prettierrc.json5',
      ...AS_CODE.flatMap((ending) => [`.prettierrc.${ending}`, `prettier.config.${ending}`]),
    ],
    (_data, base) => prettier(undefined, base),
  ],
];
const READERS: Partial<Record<Syntax, Reader[]>> = {
  py: [
    ['Ruff', ['.ruff.toml', 'ruff.toml'], ruff],
    ['Ruff', ['pyproject.toml'], (data) => ruff(dig(data, 'tool', 'ruff'))],
    ['Black', ['pyproject.toml'], (data) => black(dig(data, 'tool', 'black'))],
  ],
  rs: [['rustfmt', ['rustfmt.toml', '.rustfmt.toml'], rustfmt]],
};

/** What formats a source file: its language's nearest formatter, then EditorConfig. */
export function formattersFor(repository: Repository, sample: string, syntax: Syntax): Formatter[] {
  const general = editorConfig(repository, sample);
  const rest = general ? [general] : [];
  for (const folder of upFrom(folderOf(sample))) {
    for (const [name, files, read] of isScript(syntax) ? JAVASCRIPT_READERS : (READERS[syntax] ?? [])) {
      const file = files.map((one) => inFolder(folder, one)).find((path) => repository.files.has(path));
      const style =
        file && read(/\.[cm]?[jt]s$/.test(file) ? undefined : repository.data(file), general?.style ?? {});
      if (style) return [{ name, file, style }, ...rest];
    }
  }
  return rest;
}
