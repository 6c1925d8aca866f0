/** A clause's tokens, sorted by what they mean to a probe. A word that means nothing to it stays a `noun`. */
import { type Token, has, isMark } from '../../prose/syntax/tokens';
import type { CodeConcern, CodeConstruct, CodeCue } from '../../prose/languages/code-words';
import type { Document } from '../../text/document';
import type { Span } from '../../text/span';
import { type Found, phrasesOf, proseOf } from '../words';

type Meaning =
  | { type: CodeCue }
  | { type: 'construct' | 'opposite'; construct: CodeConstruct }
  | { type: 'concern'; concern: CodeConcern }
  | { type: 'layer'; folder: string };

export type Item = Span & { text: string } & (
    | Meaning
    | { type: 'language'; language: string }
    | { type: 'case'; style: string }
    | {
        type:
          | 'code'
          | 'path'
          | 'extension'
          | 'noun'
          | 'only'
          | 'not'
          | 'is'
          | 'means'
          | 'and'
          | 'comma'
          | 'outside';
      }
  );

const entries = <Key extends string>(lists: Partial<Record<Key, string>>): [Key, string][] =>
  Object.entries(lists) as [Key, string][];

const meanings = phrasesOf<Meaning>(({ constructs, opposites, concerns, layers, cues }) => [
  ...entries(constructs).map(([construct, list]): [Meaning, string] => [
    { type: 'construct', construct },
    list,
  ]),
  ...entries(opposites).map(([construct, list]): [Meaning, string] => [
    { type: 'opposite', construct },
    list,
  ]),
  ...entries(concerns).map(([concern, list]): [Meaning, string] => [{ type: 'concern', concern }, list]),
  ...entries(layers).map(([folder, list]): [Meaning, string] => [{ type: 'layer', folder }, list]),
  ...entries(cues).map(([type, list]): [Meaning, string] => [{ type }, list]),
]);

const EXTENSION = /^(\*\*\/)?\*?\.[cm]?(jsx?|tsx?)$/;
const FILE_NAME = /\.([cm]?[jt]sx?|py|go|rs|vue|svelte|json|ya?ml|toml|md)$/;

export function literalType(text: string): 'extension' | 'path' | 'code' {
  if (EXTENSION.test(text)) return 'extension';
  if (/[\s=:"']|\(\)$|^\.\.\/?$|^[A-Z]\w+\.js$/.test(text)) return 'code';
  return text.includes('/') || FILE_NAME.test(text) ? 'path' : 'code';
}

function itemOf(token: Token): Item | undefined {
  const { start, end, literal, sense } = token;
  const base = { start, end, text: literal?.text ?? token.text };
  const style = /^case:(.*)/.exec(sense.term ?? '')?.[1];
  if (style) return { ...base, type: 'case', style };
  if (literal) return { ...base, type: literalType(literal.text) };
  if (token.kind === 'mark')
    return isMark(token, ',:')
      ? { ...base, type: 'comma' }
      : isMark(token, '+→')
        ? { ...base, type: 'noun' }
        : undefined;
  if (sense.language) return { ...base, type: 'language', language: sense.language };
  if (has(token, 'hedge') || has(token, 'relative') || has(token, 'pronoun'))
    return { ...base, type: 'noun' };
  if (has(token, 'except') || has(token, 'exceptEnd')) return { ...base, type: 'outside' };
  if (has(token, 'never') || has(token, 'dont') || has(token, 'not') || has(token, 'avoid'))
    return { ...base, type: 'not' };
  if (has(token, 'only') && !/^strictly$/i.test(token.text)) return { ...base, type: 'only' };
  if (has(token, 'and') || has(token, 'or')) return { ...base, type: 'and' };
  if (has(token, 'means')) return { ...base, type: 'means' };
  if (has(token, 'is')) return { ...base, type: 'is' };
  if (sense.term === 'put' || token.text === 'be') return undefined;
  // "On" and "at" tie the ban to something that a probe cannot see.
  if (sense.term === undefined && token.kind === 'word')
    return /^(on|at|into|as|per)$/i.test(token.text) ? { ...base, type: 'noun' } : undefined;
  return { ...base, type: 'noun' };
}

/** `date-fns` and `styled-components` reach here as two words. */
function joinHyphenated(items: Item[], text: string): Item[] {
  return items.reduce<Item[]>((joined, item) => {
    const last = joined.at(-1);
    if (
      last &&
      text[last.end] === '-' &&
      item.start === last.end + 1 &&
      item.type !== 'only' &&
      item.type !== 'case'
    )
      joined.splice(-1, 1, {
        type: last.type === 'code' ? 'code' : 'noun',
        start: last.start,
        end: item.end,
        text: text.slice(last.start, item.end),
      });
    else joined.push(item);
    return joined;
  }, []);
}

/** "Function" adds nothing to "the `eval` function", but it is all there is to "in functions". */
function withoutIdle(items: readonly Item[]): Item[] {
  return items.flatMap((item, at): Item[] => {
    if (item.type !== 'idle') return item.type === 'anywhere' ? [] : [item];
    const before = items.slice(0, at).findLast(({ type }) => type !== 'idle')?.type;
    const after = items[at + 1]?.type;
    const isPlace =
      after === 'inEnd'
        ? before === undefined || before === 'in' || before === 'not'
        : (before === 'in' || before === 'for') &&
          (after === undefined || after === 'comma' || after === 'and');
    return isPlace && !item.text.includes(' ') ? [{ ...item, type: 'noun' }] : [];
  });
}

/** The tokens need not be adjacent: a clause's main words may have a condition between them. */
export function itemsOf(document: Document, tokens: readonly Token[], language: string | undefined): Item[] {
  const [first, last] = [tokens[0], tokens.at(-1)];
  if (!first || !last) return [];
  // Japanese particles are no tokens, and may follow the last one.
  const trailing = /^\s?[ぁ-ん]{0,3}/.exec(document.text.slice(last.end, last.end + 4))?.[0].length ?? 0;
  const prose = proseOf(document.text.slice(first.start, last.end + trailing));
  const phrases: Found<Meaning>[] = meanings(language).all(prose);
  const items: Item[] = [];
  let next = 0;
  const takeUpTo = (offset: number): void => {
    for (let token; (token = tokens[next]) && token.end <= offset; next++) {
      const item = itemOf(token);
      if (item) items.push(item);
    }
  };
  for (const phrase of phrases) {
    const [start, end] = [first.start + phrase.start, first.start + phrase.end];
    takeUpTo(start);
    const covered: Token[] = [];
    for (let token; (token = tokens[next + covered.length]) && token.start < end;) covered.push(token);
    const isWhole = covered.every((token) => token.start >= start && token.end <= end);
    if (!isWhole || (covered.length === 0 && phrase.key.type !== 'inEnd' && phrase.key.type !== 'through'))
      continue;
    next += covered.length;
    items.push({ ...phrase.key, start, end, text: document.text.slice(start, end) });
  }
  takeUpTo(Infinity);
  const final = tokens.findLast(({ kind }) => kind !== 'mark');
  if (final?.text === 'any' && items.at(-1)?.end !== final.end)
    items.push({ ...final, type: 'construct', construct: 'any' });
  return withoutIdle(joinHyphenated(items, document.text));
}
