/** Targets for what a rule names: a module, a function, a method, a macro or a fragment of code. */
import { GLOBAL_OBJECTS, builtInTo, syntaxesOfMethod } from '../../prose';
import { LIMITS } from '../../text/limits';
import { escapeRegExp } from '../../text/wording';
import { SYNTAXES, type Syntax, isScript } from '../source/files';
import type { Import } from '../source/imports';
import type { SourceFile } from '../source/source-file';
import {
  type NameOptions,
  importsMatching,
  literalTest,
  mayImport,
  memberTarget,
  moduleTarget,
  segmentsOf,
  statementTarget,
  takesModule,
} from './modules';
import { NOT_AFTER_NAME, type Target, longestWord, spacedPattern } from './target';

const NAME =
  /^(\.)?([\w$]+(?:(?:\.|::)[\w$]+)*)(\.?\*|!)?(\((?:\.{3}|…|[a-z]{0,3})\)|\[(?:\.{3}|…|[A-Z])?\])?;?$/;
const MODULE = /^[@~$#]?[\w.:-]*(\/[\w.@-]+)*(\/\*{0,2})?$/;
const NOT_DEFINED =
  '(?<!\\b(?:def|fn|func|function\\*?|class|const|let|var|type|async) |\\bfunc \\([^()]{0,80}\\) )';
const GLOBAL_PREFIX = '(?:(?:window|globalThis|global|self|this)\\.)?';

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
      // `React.FC` comes from `react`.
      const isSame = (part: string, index: number): boolean =>
        part === segments[index] || (isScript(file.syntax) && part === segments[index]?.toLowerCase());
      if (isTail && path.slice(-length).every(isSame)) spellings.push([local, ...segments.slice(length)]);
    }
  }
  return spellings;
}

function dottedTarget(segments: string[], ending: string, isRust: boolean): Omit<Target, 'key'> {
  const [head = ''] = segments;
  const isPrefix = ending.startsWith('\\w');
  const required = isRust ? segments.slice(-2) : segments;
  return {
    syntaxes: isRust ? ['rs'] : GLOBAL_OBJECTS.has(head) ? ['ts', 'js'] : ['ts', 'js', 'py', 'go'],
    word: longestWord((isPrefix ? required.slice(0, -1) : required).join(' ')),
    mayBeIn: literalTest(required),
    find(file) {
      const start = isRust ? '(?<!\\w)' : `${NOT_AFTER_NAME}${GLOBAL_PREFIX}(?:${escapeRegExp(head)}\\.)?`;
      const usesOf = (spellings: string[][]): number[] =>
        file.search(
          new RegExp(`${start}(?:${[...new Set(spellings.map(chainPattern))].join('|')})${ending}`, 'g'),
        );
      const asWritten = usesOf([segments]);
      if ((asWritten.length > 0 && !isRust) || !mayImport(file, head)) return asWritten;
      const uses = usesOf(spellingsIn(file, segments));
      if (ending !== '(?![\\w$])' || (file.syntax !== 'py' && !isRust)) return uses;
      const name = segments.join(isRust ? '::' : '.');
      const takes = (entry: Import): boolean =>
        takesModule(entry, name, file.syntax, false) && `${entry.module}${entry.member}`.includes(head);
      return [...uses, ...importsMatching(file, takes)];
    },
  };
}

/** A file that imports or declares a name means its own, not the built-in one. */
function shadows(file: SourceFile, name: string): boolean {
  const declared = new RegExp(`\\b(?:def|func|function|const|let|var)\\s+${escapeRegExp(name)}(?![\\w$])`);
  return file.imports.some(({ local }) => local === name) || declared.test(file.code);
}

const isOnlyBare = (name: string, { recommended = [] }: NameOptions): boolean =>
  recommended.some((other) => other.replace(/\(.*/, '').endsWith(`.${name}`));

function wordTarget(name: string, isCall: boolean, call: string, options: NameOptions): Omit<Target, 'key'> {
  const word = escapeRegExp(name);
  const module = moduleTarget(name, options);
  const builtIn: Syntax[] | undefined = builtInTo(name);
  const method: Syntax[] | undefined = syntaxesOfMethod(name);
  // `useEffect` or `lazy_static` is one thing wherever it stands. `moment` may be a variable.
  const isDistinctive = /[a-z0-9][A-Z]|_|^[A-Z][a-z]/.test(name);
  const bare = `${NOT_AFTER_NAME}${NOT_DEFINED}${GLOBAL_PREFIX}${word}`;

  function uses(file: SourceFile): number[] {
    const search = (pattern: string): number[] => file.search(new RegExp(pattern, 'g'));
    if (builtIn?.includes(file.syntax)) {
      if (file.syntax === 'rs') return search(`(?<!\\w)${word}!\\s*[([{]`);
      if (GLOBAL_OBJECTS.has(name)) return search(`${bare}(?![\\w$]|\\??:)`);
      // A method's declaration in a class or an interface looks like a call, up to what follows it.
      const declaration = isScript(file.syntax) ? '(?!\\s*\\([^()]{0,200}\\)(?: ?\\{|: ))' : '';
      return search(`${bare.replace('|self|this', '')}${declaration}${call}`);
    }
    if (method?.includes(file.syntax)) return search(`\\.\\s*${word}${call}`);
    if (builtIn || method) return [];
    // "`Number.isFinite`, not `isFinite`"
    if (isOnlyBare(name, options)) return search(`${bare}${call}`);
    if (isDistinctive) return search(`(?<![\\w$])${NOT_DEFINED}${word}${isCall ? call : '(?![\\w$])'}`);
    return isCall ? search(`${file.syntax === 'rs' ? `(?<!\\w)${NOT_DEFINED}${word}` : bare}${call}`) : [];
  }

  return {
    ...module,
    syntaxes: builtIn || method ? [...(builtIn ?? []), ...(method ?? [])] : SYNTAXES,
    find(file) {
      const imported = isCall || builtIn || method ? [] : module.find(file);
      const found = imported.length > 0 ? imported : uses(file);
      return found.length > 0 && builtIn?.includes(file.syntax) && shadows(file, name) ? [] : found;
    },
  };
}

const FRAGMENT =
  /^(new|as|static|except|const|async|await|go|raise|throw|extends) \S|^#\[|^@\w|^[\w$.:]+[([<]\S|^\w+ ?= ?(True|False|None)$/;

/** Code to find as written, whatever the spacing: `shell=True`, `new Date()`, `as any`. */
function fragmentTarget(written: string): Target | undefined {
  const code = written.replace(/(\.{3}|…)[)\]>]*;?$/, '').replace(/^(#\[\w+\()\)\]$/, '$1');
  if (!FRAGMENT.test(code) || /["'`…]|\.{3}/.test(code)) return undefined;
  const pattern = new RegExp(`${/^\w/.test(code) ? '(?<![\\w$])' : ''}${spacedPattern(code)}`, 'g');
  return {
    key: `fragment ${code}`,
    syntaxes: SYNTAXES,
    word: longestWord(code),
    mayBeIn: literalTest(code.match(/\w+/g) ?? []),
    find: (file) => file.search(pattern),
  };
}

function elementTarget(tag: string): Target {
  const pattern = new RegExp(`<${escapeRegExp(tag)}(?=[\\s/>])`, 'g');
  return {
    key: `element ${tag}`,
    syntaxes: ['ts', 'js'],
    word: longestWord(tag),
    mayBeIn: (text) => text.includes(`<${tag}`),
    find: (file) => (/\.[cm]?ts$/.test(file.path) ? [] : file.search(pattern)),
  };
}

/** Undefined for what is not code in any of `SYNTAXES`, such as a shell command. */
export function nameTarget(written: string, options: NameOptions = {}): Target | undefined {
  if (written.length > LIMITS.codeLength) return undefined;
  const tag = /^<([\w.]+) ?\/?>$/.exec(written)?.[1];
  if (tag) return elementTarget(tag);
  const parts = NAME.exec(written);
  if (!parts) {
    const isModule = MODULE.test(written) && /^[~$#]?[a-z/].*\w|^@[\w.-]*\//i.test(written);
    return isModule
      ? moduleTarget(written, options)
      : (statementTarget(written, options) ?? fragmentTarget(written));
  }
  const [, , name = '', , brackets] = parts;
  if (/^\d/.test(name) || name.length < 2) return undefined;
  if (options.from || (options.importOnly && !brackets))
    return segmentsOf(name).length > 1 && !options.from
      ? moduleTarget(name, options)
      : memberTarget(name, options.from, options);
  return useTarget(parts, options);
}

function useTarget(
  [written, dot, name = '', suffix, brackets]: RegExpExecArray,
  options: NameOptions,
): Target | undefined {
  const segments = segmentsOf(name);
  // "`datetime.now(tz)`, never `datetime.now()`" bans only the empty call.
  const sameName =
    options.recommended?.filter((other) => other.replace(/[([].*/, '') === `${dot ?? ''}${name}`) ?? [];
  if (sameName.length > 0 && brackets !== '()') return undefined;
  const call = sameName.length > 0 ? '\\s*\\(\\s*\\)' : '(?:(?:::)?<[^()\\n]{0,80}>)?\\s*\\(';
  const isCall = brackets?.startsWith('(') ?? false;
  const key = `name ${written} ${sameName.length > 0} ${isOnlyBare(name, options)} ${moduleTarget(name, options).key}`;
  const simple = (syntaxes: readonly Syntax[], pattern: string): Target => ({
    key,
    syntaxes,
    word: longestWord(name),
    mayBeIn: literalTest(segments),
    find: (file) => file.search(new RegExp(pattern, 'g')),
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
