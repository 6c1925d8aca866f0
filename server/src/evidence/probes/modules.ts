/** Targets for what a file imports. */
import { join } from 'pathe';
import { GO_STANDARD_ROOTS } from '../../prose';
import { escapeRegExp } from '../../text/wording';
import { ALL_SYNTAXES, SYNTAXES, type Syntax, folderOf, isAuxiliary, isScript } from '../source/files';
import type { Import } from '../source/imports';
import type { SourceFile } from '../source/source-file';
import { NOT_AFTER_NAME, type Target, literalSearch, longestWord } from './target';

export interface NameOptions {
  /** The rule bans importing it, so a mere use proves nothing. */
  importOnly?: boolean;
  /** Only what is imported from this module counts. */
  from?: string;
  /** What the rule recommends. `lodash/fp` there narrows a ban on `lodash`. */
  recommended?: readonly string[];
}

export const segmentsOf = (path: string): string[] => path.split(/::|[./]/).filter(Boolean);
const same = (a = '', b = ''): boolean => a.toLowerCase() === b.toLowerCase();

/** Whether an import takes the module, or something inside it. */
export function takesModule(
  { module, member }: Import,
  name: string,
  syntax: Syntax,
  exact: boolean,
): boolean {
  const within = (path: string, top: string, separator: string): boolean =>
    same(path, top) || (!exact && same(path.slice(0, top.length + 1), top + separator));
  if (isScript(syntax)) return within(module.replace(/^node:/, ''), name.replace(/^node:/, ''), '/');
  if (syntax === 'go') {
    // `log/slog` is no part of `log`, and neither is somebody's own package of that name.
    if (GO_STANDARD_ROOTS.has(name.split('/')[0] ?? '') && !name.includes('pkg/')) return module === name;
    const path = module.replace(/[/.]v\d+$/, '');
    return (
      same(module, name) ||
      path.toLowerCase().endsWith(`/${name.toLowerCase()}`) ||
      (/[./]/.test(name) && within(module, name, '/'))
    );
  }
  const separator = syntax === 'py' ? '.' : '::';
  const top = syntax === 'rs' ? name.replaceAll('-', '_') : name;
  return within(module, top, separator) || (!!member && same(module + separator + member, top));
}

export const importsMatching = (file: SourceFile, test: (entry: Import) => boolean): number[] =>
  file.imports.filter(test).map(({ offset }) => offset);

export function literalTest(words: readonly string[]): Target['mayBeIn'] {
  // Prose capitalises packages: SQLAlchemy, jQuery, React.
  const forms = (word: string): string[] =>
    /^[A-Z]|^j[A-Z]/.test(word) ? [word, word.toLowerCase()] : [word];
  const tests = words.toSorted((a, b) => b.length - a.length).map((word) => forms(word).map(literalSearch));
  return (text) => tests.every((either) => either.some((test) => test(text)));
}

/** Whether the raw text has a name where an import would have it. It spares the lexer the files that only use the word. */
export function mayImport({ syntax, text }: SourceFile, name: string): boolean {
  const word = escapeRegExp(name);
  const pattern =
    syntax === 'py'
      ? `(?:from|import)\\b(?:.{0,300}|\\s*\\([^()]{0,2000})\\b${word}\\b`
      : `["'\`:/]${word}["'\`/.]`;
  return syntax === 'rs' || new RegExp(pattern, 'i').test(text);
}

export function moduleTarget(written: string, { recommended = [] }: NameOptions): Target {
  const name = written.replace(/\/\*{0,2}$/, '');
  const exact = recommended.some((other) => other.startsWith(`${name}/`) || other.startsWith(`${name}.`));
  const crate = `${NOT_AFTER_NAME}${escapeRegExp(name.replaceAll('-', '_'))}::`;
  const bare = name.replace(/^node:/, '');
  return {
    key: `module ${name} ${exact}`,
    syntaxes: /^[@~$#]|^node:/.test(name) ? ['ts', 'js'] : SYNTAXES,
    word: name.includes('-') ? undefined : longestWord(bare),
    mayBeIn: literalTest(bare.includes('/') ? [bare] : (bare.match(/\w+/g) ?? [])),
    find: (file) => [
      ...(mayImport(file, file.syntax === 'py' ? (bare.split('.')[0] ?? '') : bare)
        ? importsMatching(file, (entry) => takesModule(entry, name, file.syntax, exact))
        : []),
      // A crate needs no import.
      ...(file.syntax === 'rs' ? file.search(new RegExp(crate, 'g')) : []),
    ],
  };
}

/** A picture is no part of the layer in whose folder it lies. */
const ASSET = /\.(svg|png|jpe?g|gif|webp|woff2?)$/;

/** An import of one of the project's own folders, however it is reached: by alias, package path or `../`. */
export function folderTarget(written: string): Target {
  const segments = segmentsOf(
    written.replace(/^([@~$]\/|(\.+\/)+|src\/|crate::)|\.([jt]sx?|py|go|rs)$|\*/g, ''),
  );
  const wanted = `/${segments.join('/')}/`;
  const pathOf = ({ module, member }: Import, { path, syntax }: SourceFile): string => {
    if (isScript(syntax))
      return (module.startsWith('.') ? join(folderOf(path), module) : module).replace(/\.[jt]sx?$/, '');
    const climbs = /^\.*/.exec(module)?.[0].length ?? 0;
    const start = climbs > 0 ? join(folderOf(path), '../'.repeat(climbs - 1)) : '';
    return syntax === 'go' ? module : join(start, ...segmentsOf(module), member ?? '');
  };
  return {
    key: `folder ${wanted}`,
    syntaxes: ALL_SYNTAXES.filter((syntax) => !isAuxiliary(syntax)),
    word: longestWord(segments.at(-1) ?? ''),
    mayBeIn: literalTest(segments.slice(-1)),
    find: (file) =>
      `/${file.path}`.includes(wanted)
        ? []
        : importsMatching(
            file,
            (entry) => !ASSET.test(entry.module) && `/${pathOf(entry, file)}/`.includes(wanted),
          ),
  };
}

export function memberTarget(name: string, from: string | undefined, options: NameOptions): Target {
  const module = moduleTarget(name, options);
  const isMember = (entry: Import, { syntax }: SourceFile): boolean =>
    entry.member === name && (from ? takesModule(entry, from, syntax, false) : /[A-Z_]/.test(name));
  return {
    ...module,
    key: `import ${module.key} ${from}`,
    mayBeIn: (text) => module.mayBeIn(text) && (!from || text.includes(from)),
    find: (file) => [
      ...(from ? [] : module.find(file)),
      ...importsMatching(file, (entry) => isMember(entry, file)),
    ],
  };
}

/** `import { a } from "b"` and `from b import a`. */
export function statementTarget(written: string, options: NameOptions): Target | undefined {
  const script = /^import \{ ?([\w$]+) ?\} from ["'](\S+)["'];?$/.exec(written);
  const python = /^from ([\w.]+) import (\w+)$/.exec(written);
  const [member, module] = script ? [script[1], script[2]] : [python?.[2], python?.[1]];
  return member ? memberTarget(member, module, options) : undefined;
}
