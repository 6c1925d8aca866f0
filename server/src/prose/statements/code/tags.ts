/** A clause's tokens, tagged with their part in a statement about code. A word that has none is a `noun`. */
import type { Document } from '../../../text/document';
import type { Span } from '../../../text/span';
import type { CodeConcern, CodeCue } from '../../languages/code-words';
import type { Role } from '../../languages/vocabulary';
import type { CodeConstruct } from '../../meanings/constructs';
import { recognise } from '../../syntax/language';
import { isPath } from '../../syntax/literals';
import { phrasesOf } from '../../syntax/code-phrases';
import { type Token, has, isMark } from '../../syntax/tokens';

type PlainTag = CodeCue | 'code' | 'path' | 'extension' | 'noun' | 'only' | 'not' | 'is' | 'means' | 'and' | 'comma' | 'outside'; // prettier-ignore

type Meaning =
  | { tag: PlainTag }
  | { tag: 'construct' | 'opposite'; value: CodeConstruct }
  | { tag: 'concern'; value: CodeConcern }
  /** The folder that usually holds the layer, the programming language, or the naming style. */
  | { tag: 'layer' | 'language' | 'case'; value: string };

export type Tag = Meaning['tag'];
export type Tagged = Span & Meaning & { text: string };

export const is = (word: Tagged | undefined, ...tags: Tag[]): boolean => !!word && tags.includes(word.tag);
export const any = (words: readonly Tagged[], ...tags: Tag[]): boolean =>
  words.some(({ tag }) => tags.includes(tag));

const phrasesIn = phrasesOf(({ constructs, opposites, concerns, layers, cues }) => [
  ...Object.entries({ construct: constructs, opposite: opposites, concern: concerns, layer: layers }).flatMap(
    ([tag, lists]) =>
      Object.entries(lists).map(([value, list]): [Meaning, string] => [{ tag, value } as Meaning, list]),
  ),
  ...Object.entries(cues).map(([tag, list]): [Meaning, string] => [{ tag } as Meaning, list]),
]);

/** What a word means here because of what it means everywhere. The first that fits counts. */
const TAGS_BY_ROLE = Object.entries({
  hedge: 'noun', relative: 'noun', pronoun: 'noun', except: 'outside', exceptEnd: 'outside',
  never: 'not', dont: 'not', not: 'not', avoid: 'not', only: 'only', and: 'and', or: 'and', means: 'means', is: 'is',
} satisfies Partial<Record<Role, PlainTag>>) as [Role, PlainTag][]; // prettier-ignore
const TAGS_BY_TERM = new Map<string | undefined, PlainTag>([
  ['use', 'use'],
  ['import', 'import'],
  ['write', 'write'],
  ['test', 'tests'],
  ['beside', 'beside'],
  ['production', 'production'],
  ['put', 'anywhere'],
]);

const EXTENSION = /^(\*\*\/)?\*?\.[cm]?(jsx?|tsx?)$/;

export function tagOfCode(text: string): 'extension' | 'path' | 'code' {
  if (EXTENSION.test(text)) return 'extension';
  // A module's name, such as `@scope/name`, is told from a folder's later.
  const isModuleOrPath = /^[^\s=:"']*\/[^\s=:"']*$/.test(text) && !/\(\)$|^\.\.\/$/.test(text);
  return (text.includes('/') ? isModuleOrPath : isPath(text)) ? 'path' : 'code';
}

function meaningOf(token: Token): Meaning | undefined {
  const { kind, literal, sense } = token;
  if (sense.term?.startsWith('case:')) return { tag: 'case', value: sense.term.slice('case:'.length) };
  if (literal) return { tag: tagOfCode(literal.text) };
  if (kind === 'mark')
    return isMark(token, ',:+→') ? { tag: isMark(token, ',:') ? 'comma' : 'noun' } : undefined;
  if (sense.language) return { tag: 'language', value: sense.language };
  const tag = TAGS_BY_ROLE.find(([role]) => has(token, role))?.[1] ?? TAGS_BY_TERM.get(sense.term);
  if (tag) return { tag };
  // "On" and "at" tie the ban to something that no search can see.
  return sense.term === undefined && kind === 'word' && !has(token, 'scope') ? undefined : { tag: 'noun' };
}

/** "Function" adds nothing to "the `eval` function", but it is all there is to "in functions". */
function withoutIdle(words: readonly Tagged[]): Tagged[] {
  return words.flatMap((word, at): Tagged[] => {
    if (word.tag !== 'idle') return word.tag === 'anywhere' ? [] : [word];
    const [before, after] = [words.slice(0, at).findLast(({ tag }) => tag !== 'idle'), words[at + 1]];
    const isPlace = is(after, 'inEnd')
      ? !before || is(before, 'in', 'not')
      : is(before, 'in', 'for') && (!after || is(after, 'comma', 'and', 'package'));
    return isPlace && !word.text.includes(' ') ? [{ ...word, tag: 'noun' }] : [];
  });
}

/** The tokens need not be adjacent: a clause's main words may have a condition between them. */
export function tagged({ text }: Document, tokens: readonly Token[], language: string | undefined): Tagged[] {
  const [from, to] = [tokens[0]?.start, tokens.at(-1)?.end];
  if (from === undefined || to === undefined) return [];
  // Japanese particles are no tokens, and may follow the last one.
  const trailing = /^\s?[ぁ-ん]{0,3}/.exec(text.slice(to, to + 4))?.[0].length ?? 0;
  const phrases = phrasesIn(text.slice(from, to + trailing), language).flatMap(({ key, ...found }) => {
    const [start, end] = [from + found.start, from + found.end];
    const covered = tokens.filter((token) => token.start < end && token.end > start);
    const isWhole = covered.every((token) => token.start >= start && token.end <= end);
    const isParticle = key.tag === 'inEnd' || key.tag === 'through';
    return isWhole && (covered.length > 0 || isParticle)
      ? [{ start, end, text: text.slice(start, end), ...key }]
      : [];
  });
  const all: Tagged[] = [...phrases];
  for (const token of tokens) {
    const { start, end } = token;
    const meaning = !phrases.some((phrase) => phrase.start <= start && end <= phrase.end) && meaningOf(token);
    if (meaning) all.push({ start, end, text: token.literal?.text ?? token.text, ...meaning });
  }
  const words: Tagged[] = [];
  for (const word of all.sort((a, b) => a.start - b.start)) {
    const last = words.at(-1);
    // `date-fns` and `styled-components` reach here as two words.
    if (last && text.slice(last.end, word.start) === '-' && word.tag !== 'case') {
      const [start, end] = [last.start, word.end];
      words.splice(-1, 1, {
        tag: last.tag === 'code' ? 'code' : 'noun',
        start,
        end,
        text: text.slice(start, end),
      });
    } else words.push(word);
  }
  return withoutIdle(words);
}

/** For a stretch that is no clause's part, such as a heading. */
export function taggedIn(document: Document, { start, end }: Span): Tagged[] {
  const found = recognise(document, start, end);
  return found ? tagged(document, found.tokens, found.vocabulary.id) : [];
}
