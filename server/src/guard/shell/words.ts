import type { SyntaxNode, Word, WordPart } from 'unbash';
import { expandBraces } from '../wildcards';
import type { Argument } from './invocation';

/** Stands for text that only running the command would tell. */
export const UNKNOWN = '\uFFFD';
/** A folder on another machine, or one whose place we cannot know. */
export const ELSEWHERE = `/${UNKNOWN}`;
export const TEMPORARY = `${ELSEWHERE}/temporary`;
/** Marks where an unquoted expansion splits a word. */
const BREAK = '\0';
const MAX_VALUE_LENGTH = 100_000;
/** Bash would drop its backslashes, but the shell may be PowerShell. */
const WINDOWS_PATH = /^(\\\\)?[\w.:~\x80-\uffff-]+\\[\w.\x80-\uffff][\w.~\x80-\uffff\\/*-]*$/;

/** What a command prints, if that is known. It is worked out only when another command needs it. */
export type Output = (() => string | undefined) | undefined;

export const linesOf = (output: Output): string[] | undefined => output?.()?.match(/.+/g) ?? undefined;

/** A command's output is worked out once at most. */
export function lazily(lines: () => string[] | undefined): Output {
  let known: { text?: string } | undefined;
  return () => {
    // Set first, because `sort list > list` asks for its own output.
    if (known) return known.text;
    known = {};
    known.text = lines()?.join('\n');
    return known.text;
  };
}

export function together(outputs: Output[]): Output {
  return lazily(() => {
    const texts = outputs.flatMap((output) => output?.() ?? []);
    return texts.length > 0 ? texts : undefined;
  });
}

export interface Expander {
  variable(name: string): string | undefined;
  /** Follows a substituted script, and returns what it would print if that is known. */
  substitute(script: SyntaxNode | undefined): string | undefined;
}

function expansionValue(part: WordPart, expander: Expander): string | undefined {
  switch (part.type) {
    case 'SimpleExpansion':
      return expander.variable(part.text.slice(1));
    case 'ParameterExpansion': {
      const value = part.prefix ? undefined : expander.variable(part.parameter);
      if (part.operation?.type !== 'Default') return part.operation ? undefined : value;
      const fallback = textOfWord(part.operation.operand, expander);
      return /[-=]/.test(part.operation.operator) ? (value ?? fallback) : value;
    }
    case 'CommandExpansion':
      return expander.substitute(part.script)?.trimEnd();
    case 'ProcessSubstitution':
      expander.substitute(part.script);
      return '/dev/fd/63';
    case 'ArithmeticExpansion':
      expander.substitute(part);
      return undefined;
    default:
      return undefined;
  }
}

export function textOfParts(parts: readonly WordPart[], expander: Expander, split = false): string {
  let text = '';
  for (const part of parts) {
    if ('value' in part) text += part.value;
    else if (part.type === 'DoubleQuoted' || part.type === 'LocaleString') {
      // "$@" keeps its words apart even in quotes.
      text += textOfParts(part.parts, expander, split && /^"\$(@|\{\w*\[?@\]?\})"$/.test(part.text));
    } else if (part.type === 'BraceExpansion' || part.type === 'ExtendedGlob') text += part.text;
    else {
      const found = expansionValue(part, expander);
      const value = found === undefined || found.length > MAX_VALUE_LENGTH ? UNKNOWN : found;
      text += split ? value.replace(/\s+/g, BREAK) : value;
    }
  }
  return text;
}

/** A word where the shell does not split it, as in an assignment. */
export function textOfWord(word: Word, expander: Expander, split = false): string {
  const text = word.parts ? textOfParts(word.parts, expander, split) : word.value;
  return /^~(\/|$)/.test(word.text) ? (expander.variable('HOME') ?? '~') + text.slice(1) : text;
}

export function argumentsOf(word: Word, expander: Expander): Argument[] {
  const text = textOfWord(word, expander, true);
  const has = (type: WordPart['type']): boolean => word.parts?.some((part) => part.type === type) ?? false;
  const forms = (has('BraceExpansion') && expandBraces(text)) || [text];
  const values = forms
    .flatMap((form) => form.split(BREAK))
    .filter((value) => value || /["']/.test(word.text));
  const isGlob =
    has('Glob') || ((has('SimpleExpansion') || word.text.includes('[@]}')) && text.includes('*'));
  const windowsPath = WINDOWS_PATH.test(word.text)
    ? word.text.replace(/^~(?=\\)/, (tilde) => expander.variable('HOME') ?? tilde)
    : undefined;
  return values.map((value) => ({ value, isGlob, windowsPath }));
}
