/** Targets for what a rule names: a module, a function, a method, a macro or a fragment of code. */
import { join } from 'pathe';
import { SYNTAXES, type Syntax, folderOf, isScript } from '../source/files';
import type { Import } from '../source/imports';
import type { SourceFile } from '../source/source-file';
import { GLOBAL_OBJECTS, GO_STANDARD_ROOTS, builtInTo, syntaxesOfMethod } from './known-names';
import { type Target, escapeRegExp, longestWord, offsetsOf } from './target';

export interface NameOptions {
  /** The rule bans importing it, so a mere use proves nothing. */
  importOnly?: boolean;
  /** Only what is imported from this module counts. */
  from?: string;
  /** What the rule recommends. `lodash/fp` there narrows a ban on `lodash`. */
  recommended?: readonly string[];
}

const NAME =
  /^(\.)?([\w$]+(?:(?:\.|::)[\w$]+)*)(\.?\*|!)?(\((?:\.{3}|…|\w{0,3})\)|\[(?:\.{3}|…|[A-Z])?\])?;?$/;
const MODULE = /^[@~$#]?[\w.:-]*(\/[\w.@-]+)*(\/\*{0,2})?$/;
const NOT_AFTER_NAME = '(?<![\\w$.#]|::)';
const NOT_DEFINED =
  '(?<!\\b(?:def|fn|func|function\\*?|class|const|let|var|type|async) |\\bfunc \\([^()]{0,80}\\) )';
const GLOBAL_PREFIX = '(?:(?:window|globalThis|global|self|this)\\.)?';

const segmentsOf = (path: string): string[] => path.split(/::|[./]/).filter(Boolean);
const same = (a = '', b = ''): boolean => a.toLowerCase() === b.toLowerCase();

/** Whether an import takes the module, or something inside it. */
function takesModule({ module, member }: Import, name: string, syntax: Syntax, exact: boolean): boolean {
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

const importsMatching = (file: SourceFile, test: (entry: Import) => boolean): number[] =>
  file.imports.filter(test).map(({ offset }) => offset);

function literalTest(words: readonly string[]): Target['mayBeIn'] {
  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  // Prose capitalises packages: SQLAlchemy, jQuery, React.
  return (text) =>
    longestFirst.every(
      (word) => text.includes(word) || (word !== word.toLowerCase() && text.includes(word.toLowerCase())),
    );
}

function moduleTarget(written: string, { recommended = [] }: NameOptions): Target {
  const name = written.replace(/\/\*{0,2}$/, '');
  const exact = recommended.some((other) => other.startsWith(`${name}/`) || other.startsWith(`${name}.`));
  const crate = new RegExp(`${NOT_AFTER_NAME}${escapeRegExp(name.replaceAll('-', '_'))}::`, 'g');
  return {
    key: `module ${name} ${exact}`,
    syntaxes: /^[@~$#]|^node:/.test(name) ? ['ts', 'js'] : SYNTAXES,
    word: name.includes('-') ? undefined : longestWord(name.replace(/^node:/, '')),
    mayBeIn: literalTest(name.replace(/^node:/, '').match(/\w+/g) ?? []),
    find: (file) => [
      ...importsMatching(file, (entry) => takesModule(entry, name, file.syntax, exact)),
      // A crate needs no import.
      ...(file.syntax === 'rs' ? offsetsOf(crate, file.code) : []),
    ],
  };
}

/** An import of one of the project's own folders, however it is reached: by alias, package path or `../`. */
export function folderTarget(written: string): Target {
  const segments = segmentsOf(written.replace(/^([@~$]\/|(\.+\/)+|src\/)|\.\w{2,3}$|\*/g, ''));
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
    syntaxes: SYNTAXES,
    word: longestWord(segments.at(-1) ?? ''),
    mayBeIn: literalTest(segments.slice(-1)),
    find: (file) =>
      `/${file.path}`.includes(wanted)
        ? []
        : importsMatching(file, (entry) => `/${pathOf(entry, file)}/`.includes(wanted)),
  };
}

const chainPattern = (segments: readonly string[]): string =>
  segments.map(escapeRegExp).join('(?:\\s*\\??\\.\\s*|::)');

/** The ways in which a file can spell a dotted name, given what it imports: `t.sleep`, or just `sleep`. */
function spellingsIn(file: SourceFile, segments: readonly string[]): string[][] {
  const spellings = [[...segments]];
  for (const { module, member, local } of file.imports) {
    if (!local) continue;
    const path = [...segmentsOf(module.replace(/^node:/, '')), ...(member ? [member] : [])];
    for (let length = 1; length <= Math.min(path.length, segments.length); length++) {
      // Only Go and Rust, and Python's `datetime.datetime`, are named by the end of a longer path.
      const isTail =
        file.syntax === 'go' || file.syntax === 'rs' || path.length === length || path[0] === path[1];
      if (isTail && path.slice(-length).every((part, index) => same(part, segments[index])))
        spellings.push([local, ...segments.slice(length)]);
    }
  }
  return spellings;
}

function dottedTarget(segments: string[], ending: string, isRust: boolean): Omit<Target, 'key'> {
  const [head = ''] = segments;
  const isPrefix = ending.startsWith('\\w');
  const required = isRust ? segments.slice(-2) : segments;
  return {
    syntaxes: isRust ? ['rs'] : ['ts', 'js', 'py', 'go'],
    word: longestWord((isPrefix ? required.slice(0, -1) : required).join(' ')),
    mayBeIn: literalTest(required),
    find(file) {
      const start = isRust ? '(?<!\\w)' : `${NOT_AFTER_NAME}${GLOBAL_PREFIX}(?:${escapeRegExp(head)}\\.)?`;
      const chains = new Set(spellingsIn(file, segments).map(chainPattern));
      const uses = offsetsOf(new RegExp(`${start}(?:${[...chains].join('|')})${ending}`, 'g'), file.code);
      if (ending !== '(?![\\w$])' || (file.syntax !== 'py' && !isRust)) return uses;
      const name = segments.join(isRust ? '::' : '.');
      return [...uses, ...importsMatching(file, (entry) => takesModule(entry, name, file.syntax, false))];
    },
  };
}

/** A file that imports or declares a name means its own, not the built-in one. */
function shadows(file: SourceFile, name: string): boolean {
  const declared = new RegExp(`\\b(?:def|func|function|const|let|var)\\s+${escapeRegExp(name)}(?![\\w$])`);
  return file.imports.some(({ local }) => local === name) || declared.test(file.code);
}

function wordTarget(name: string, isCall: boolean, call: string, options: NameOptions): Omit<Target, 'key'> {
  const word = escapeRegExp(name);
  const module = moduleTarget(name, options);
  const builtIn = builtInTo(name);
  const method = syntaxesOfMethod(name);
  // `useEffect` or `lazy_static` is one thing wherever it stands. `moment` may be a variable.
  const isDistinctive = /[a-z0-9][A-Z]|_|^[A-Z][a-z]/.test(name);
  const bare = `${NOT_AFTER_NAME}${NOT_DEFINED}${GLOBAL_PREFIX}${word}`;

  function uses(file: SourceFile): number[] {
    const search = (pattern: string): number[] => offsetsOf(new RegExp(pattern, 'g'), file.code);
    if (builtIn?.includes(file.syntax)) {
      if (shadows(file, name)) return [];
      if (file.syntax === 'rs') return search(`(?<!\\w)${word}!\\s*[([{]`);
      if (GLOBAL_OBJECTS.has(name)) return search(`${bare}(?![\\w$]|\\??:)`);
      // A method's declaration in a class or an interface looks like a call, up to what follows it.
      const declaration = isScript(file.syntax) ? '(?!\\s*\\([^()]{0,200}\\)(?: ?\\{|: ))' : '';
      return search(`${bare.replace('|self|this', '')}${declaration}${call}`);
    }
    if (method?.includes(file.syntax)) return search(`\\.\\s*${word}${call}`);
    if (builtIn || method) return [];
    if (isDistinctive) return search(`(?<![\\w$])${NOT_DEFINED}${word}${isCall ? call : '(?![\\w$])'}`);
    return isCall ? search(`${file.syntax === 'rs' ? `(?<!\\w)${NOT_DEFINED}${word}` : bare}${call}`) : [];
  }

  return {
    ...module,
    syntaxes: builtIn || method ? [...(builtIn ?? []), ...(method ?? [])] : SYNTAXES,
    find(file) {
      const imported = isCall || builtIn || method ? [] : module.find(file);
      return imported.length > 0 ? imported : uses(file);
    },
  };
}

function memberTarget(name: string, from: string | undefined, options: NameOptions): Target {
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

const FRAGMENT =
  /^(new|as|static|except|const|async|await|go|raise|throw|extends) \S|^#\[|^@\w|^[\w$.:]+[([<]\S|^\w+ ?= ?(True|False|None)$/;

/** Code to find as written, whatever the spacing: `shell=True`, `new Date()`, `as any`. */
function fragmentTarget(written: string): Target | undefined {
  const code = written.replace(/(\.{3}|…)[)\]>]*;?$/, '').replace(/^(#\[\w+\()\)\]$/, '$1');
  if (!FRAGMENT.test(code) || /["'`…]|\.{3}/.test(code)) return undefined;
  const tokens = code.match(/[\w$]+|\S/g) ?? [];
  const body = tokens.map((token) =>
    /\w$/.test(token) ? `${escapeRegExp(token)}(?![\\w$])` : escapeRegExp(token),
  );
  const pattern = new RegExp(`${/^\w/.test(code) ? '(?<![\\w$])' : ''}${body.join('\\s*')}`, 'g');
  return {
    key: `fragment ${tokens.join(' ')}`,
    syntaxes: SYNTAXES,
    word: longestWord(code),
    mayBeIn: (text) => text.search(pattern) >= 0,
    find: (file) => offsetsOf(pattern, file.code),
  };
}

/** `import { a } from "b"`, `from b import a` and `import b`. */
function statementTarget(written: string, options: NameOptions): Target | undefined {
  const script = /^import (?:\{ ?([\w$]+) ?\}|[\w$]+|\* as [\w$]+) from ["'](\S+)["'];?$/.exec(written);
  const python = /^from ([\w.]+) import (\w+)$/.exec(written);
  const [member, module] = script ? [script[1], script[2]] : [python?.[2], python?.[1]];
  if (member) return memberTarget(member, module, options);
  const whole = /^(?:import|use) ["']?([\w.:/@-]+)["']?;?$/.exec(written)?.[1];
  // Where the rule recommends another form of the same import, the module is not what it bans.
  const isForm = (name: string): boolean => !!options.recommended?.some((other) => other.includes(name));
  return whole && !isForm(whole) ? moduleTarget(whole, options) : undefined;
}

/** Undefined for what is not code in any of the five languages, such as a shell command. */
export function nameTarget(written: string, options: NameOptions = {}): Target | undefined {
  const parts = NAME.exec(written);
  if (!parts) {
    if (MODULE.test(written) && /^[@~$#]?[a-z/].*\w/i.test(written) && !/^@[^/]*$/.test(written))
      return moduleTarget(written, options);
    if (/^@[\w-]+\/\*?$/.test(written)) return moduleTarget(written, options);
    return statementTarget(written, options) ?? fragmentTarget(written);
  }
  const [, dot, name = '', suffix, brackets] = parts;
  if (/^\d/.test(name) || name.length < 2) return undefined;
  const segments = segmentsOf(name);
  if (options.from || (options.importOnly && !brackets))
    return segments.length > 1 && !options.from
      ? moduleTarget(name, options)
      : memberTarget(name, options.from, options);

  // "`datetime.now(tz)`, never `datetime.now()`" bans only the empty call.
  const sameName =
    options.recommended?.filter((other) => other.replace(/[([].*/, '') === `${dot ?? ''}${name}`) ?? [];
  if (sameName.length > 0 && brackets !== '()') return undefined;
  const call = sameName.length > 0 ? '\\s*\\(\\s*\\)' : '(?:(?:::)?<[^()\\n]{0,80}>)?\\s*\\(';
  const isCall = brackets?.startsWith('(') ?? false;
  const key = `name ${written} ${sameName.length > 0} ${moduleTarget(name, options).key}`;
  const simple = (syntaxes: readonly Syntax[], pattern: string): Target => ({
    key,
    syntaxes,
    word: longestWord(name),
    mayBeIn: literalTest(segments),
    find: ({ code }) => offsetsOf(new RegExp(pattern, 'g'), code),
  });

  if (suffix === '!') return simple(['rs'], `(?<!\\w)${segments.at(-1)}!\\s*[([{]`);
  if (dot)
    return simple(
      syntaxesOfMethod(name) ?? SYNTAXES,
      `\\.\\s*${chainPattern(segments)}${isCall ? call : '(?![\\w$])'}`,
    );
  if (segments.length === 1 && !suffix) return { ...wordTarget(name, isCall, call, options), key };
  if (segments.length === 1 && suffix === '*') return undefined;
  const ending =
    suffix === '*' ? '\\w*\\s*\\(' : suffix ? '\\s*\\??\\.[\\w$]' : sameName.length > 0 ? call : '(?![\\w$])';
  const dotted = { ...dottedTarget(segments, ending, name.includes('::')), key };
  // `Moment.js` and `lodash.get` are packages.
  const module = moduleTarget(name.replace(/\.js$/i, ''), options);
  if (/\.js$/i.test(name)) return module;
  return {
    ...dotted,
    find: (file) => [...dotted.find(file), ...(isScript(file.syntax) && !suffix ? module.find(file) : [])],
  };
}
