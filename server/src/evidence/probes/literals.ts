/** Targets for a banned literal in a language whose names are not followed through its imports. */
import { isWellKnown } from '../../prose';
import { LIMITS } from '../../text/limits';
import { escapeRegExp } from '../../text/wording';
import { type Syntax, isAuxiliary } from '../source/files';
import { PLAIN_LANGUAGES, PLAIN_SYNTAXES, type PlainSyntax } from '../source/languages';
import type { SourceFile } from '../source/source-file';
import { type NameOptions, importsMatching, literalTest } from './modules';
import { type Target, longestWord, spacedPattern } from './target';

const NAME = /^(\.|->)?(\w+(?:(?:\.|::|->|\\)\w+)*[!?]?)(\((?:\.{3}|…)?\))?;?$/;
const NOT_DEFINED = '(?<!\\b(?:defp?|func?|function|class|module|struct|void) (?:self\\.)?)';
/** Not a member, a variable, a symbol or the end of a longer name. */
const BARE = '(?<![\\w$@.:]|->)';

const COMMAND_OR_PACKAGE =
  /^(?!(?:using|new|catch|rescue|throw|raise|async|await|as|is|lateinit|static|extends|import) )[a-z][\w.-]* [^=({]|^[\w@.]+-\w/;

const has = (list = '', word: string): boolean => list.split(' ').includes(word);

/** There `@name` is a variable and no annotation, and to assign to a bare name makes a local. */
const hasBareLocals = (syntax: Syntax): boolean => syntax === 'rb' || syntax === 'ex';

/** Where a name means a local: from an assignment to the next definition. */
function usesOfLocal(file: SourceFile, name: string): Set<number> {
  const pattern = new RegExp(`\\bdefp?\\s|${BARE}(${name})\\b(?![?!(])( *(?:\\|\\|)?=(?![=~>]))?`, 'g');
  const uses = new Set<number>();
  let isLocal = false;
  for (const { 1: use, 2: assignment, index } of file.code.matchAll(pattern)) {
    isLocal = !!use && (isLocal || !!assignment);
    if (isLocal) uses.add(index);
  }
  return uses;
}

/** Undefined where the words could as well be something else in that language. */
function patternIn(syntax: PlainSyntax, code: string, isNamed: boolean): string | undefined {
  const { words, functions, shape } = PLAIN_LANGUAGES[syntax];
  if (shape?.test(code)) return `${/^\w/.test(code) ? '(?<![\\w-])' : ''}${spacedPattern(code)}(?![-.])`;
  if (shape && !isNamed) return undefined;
  const [, member, name, call] = NAME.exec(code) ?? [];
  if (!name) {
    const isFragment =
      !COMMAND_OR_PACKAGE.test(code) && /\w{2}|^!!$/.test(code) && !/["'`…/]|\.{3}|^-|\\$/.test(code);
    return isFragment ? `${/^\w/.test(code) ? BARE : ''}${spacedPattern(code)}` : undefined;
  }
  const word = `${escapeRegExp(name)}(?![\\w?]|!(?!=))`;
  // Ruby calls without brackets.
  const called = syntax === 'rb' ? word : `${word}\\s*[({]`;
  if (member) return `${escapeRegExp(member)}\\s*${call ? called : word}`;
  if (has(words, name)) return `${BARE}${NOT_DEFINED}${word}(?!:|\\s*=)`;
  const isDistinctive = /[a-z\d][A-Z]|_|^[A-Z][a-z]|\W/.test(name);
  if (isDistinctive)
    return `(?<![\\w$${hasBareLocals(syntax) ? '@' : ''}])${NOT_DEFINED}${call ? called : word}`;
  const isFunction = has(functions, name) || (!!call && !isWellKnown(name));
  return isFunction ? `${BARE}${NOT_DEFINED}${word}\\s*\\(` : undefined;
}

/** An element, an attribute or a directive, in a template or outside the scripts of a component. */
export function markupTarget(code: string): Target | undefined {
  if (!PLAIN_LANGUAGES.html.shape?.test(code)) return undefined;
  const tag = /^<([\w.:-]+)/.exec(code)?.[1];
  const pattern = new RegExp(
    tag
      ? `<${escapeRegExp(tag)}(?=[\\s/>])`
      : /^\w/.test(code)
        ? `(?<=\\s)${code.replace(/=?$/, '=')}`
        : escapeRegExp(code),
    'g',
  );
  return {
    key: `markup ${code}`,
    syntaxes: ['html', 'ts'],
    word: longestWord(code),
    mayBeIn: literalTest(code.match(/\w+/g) ?? []),
    find: ({ markup }) => Array.from(markup.matchAll(pattern), ({ index }) => index),
  };
}

/** @param named The languages that the rule names. */
export function literalTarget(
  code: string,
  named: readonly Syntax[] | undefined,
  { importOnly, from, recommended = [] }: NameOptions = {},
): Target | undefined {
  const name = code.replace(/\(.*/, '');
  // Only the arguments or the owner tell the two apart.
  if (code.length > LIMITS.codeLength || from || recommended.some((other) => other.includes(name)))
    return undefined;
  const patterns = new Map<Syntax, RegExp>();
  for (const syntax of PLAIN_SYNTAXES) {
    // The text of a page is no code.
    const pattern = syntax !== 'html' && patternIn(syntax, code, !!named?.includes(syntax));
    if (pattern) patterns.set(syntax, new RegExp(pattern, 'g'));
  }
  const isModule = importOnly && /^[\w.\\/-]+$/.test(code);
  const module = `.${code.replace(/[\\/]/g, '.')}.`;
  const syntaxes = isModule ? PLAIN_SYNTAXES.filter((one) => !isAuxiliary(one)) : [...patterns.keys()];
  if (syntaxes.length === 0) return undefined;
  return {
    key: `literal ${code} ${!!isModule} ${syntaxes.join()}`,
    syntaxes,
    word: longestWord(code),
    mayBeIn: literalTest(code.match(/\w+/g) ?? [code]),
    find(file) {
      if (isModule)
        return importsMatching(
          file,
          (entry) =>
            `.${entry.module}.`.startsWith(module) ||
            (/^[A-Z]/.test(code) && `.${entry.module}.`.endsWith(module)),
        );
      const pattern = patterns.get(file.syntax);
      const found = pattern ? file.search(pattern) : [];
      if (!pattern || found.length === 0 || !hasBareLocals(file.syntax) || !/^[a-z_]\w*$/.test(name))
        return found;
      const locals = usesOfLocal(file, name);
      return Array.from(file.code.matchAll(pattern), ({ index }) => index).filter((at) => !locals.has(at));
    },
  };
}
