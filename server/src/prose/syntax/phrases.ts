/** Finds the lexicon's phrases about code, which may span several tokens or none. */
import { cached } from '../../text/memo';
import type { Span } from '../../text/span';
import { escapeRegExp } from '../../text/wording';
import { BORROWED, vocabularyFor } from '../languages';
import type { CodeWords } from '../languages/code-words';
import { type WordList, entriesOf } from '../languages/vocabulary';

/** Letters of the scripts that put spaces between words. */
const LETTER = '[\\w\\u0400-\\u04ff]';
const EDGE = `(?!(?<=${LETTER})${LETTER})`;

const patternOf = (phrase: string): string =>
  escapeRegExp(phrase).replaceAll('\\*', `${LETTER}*`).replaceAll(' ', '\\s+');

/** Lower case, with code spans blanked out so that offsets stay true. */
const proseOf = (text: string): string =>
  text
    .replace(/``[^]+?``|`[^`]+`/g, (span) => '~'.repeat(span.length))
    .toLowerCase()
    .replaceAll('’', "'");

function compile<Key>(lists: [Key, WordList][]): (text: string) => (Span & { key: Key })[] {
  // The longest phrase at a place wins. Where two lists have it, the first does.
  const entries = lists
    .flatMap(([key, list]) => entriesOf(list).map((phrase) => ({ phrase, key })))
    .sort((a, b) => b.phrase.length - a.phrase.length);
  const exact = new Map(entries.toReversed().map(({ phrase, key }) => [phrase, key]));
  const open = entries.flatMap(({ phrase, key }) =>
    phrase.includes('*') ? { key, pattern: new RegExp(`^${patternOf(phrase)}$`) } : [],
  );
  // Grouped by their first letter, which makes the search several times faster.
  const groups = new Map<string, string[]>();
  for (const { phrase } of entries)
    cached(groups, patternOf(phrase.charAt(0)), () => []).push(patternOf(phrase.slice(1)));
  const any = new RegExp(
    `${EDGE}(?:${[...groups].map(([first, rest]) => `${first}(?:${rest.join('|')})`).join('|')})${EDGE}`,
    'g',
  );
  return (text) => {
    const found: (Span & { key: Key })[] = [];
    for (let match, prose = proseOf(text); (match = any.exec(prose));) {
      const phrase = match[0].replace(/\s+/g, ' ');
      const key = exact.get(phrase) ?? open.find(({ pattern }) => pattern.test(phrase))?.key;
      found.push({ key: key as Key, start: match.index, end: any.lastIndex });
    }
    return found;
  };
}

/** One group of lists, compiled for a language on first use. */
export function phrasesOf<Key>(
  pick: (words: CodeWords) => [Key, WordList][],
): (text: string, language: string | undefined) => (Span & { key: Key })[] {
  const compiled = new Map<CodeWords, ReturnType<typeof compile<Key>>>();
  return (text, language) =>
    cached(compiled, vocabularyFor(language).code, (words) =>
      compile([...new Set([words, BORROWED.code])].flatMap(pick)),
    )(text);
}

/** Whether a text has any phrase of one list. */
export function sayingOf(
  pick: (words: CodeWords) => WordList,
): (text: string, language: string | undefined) => boolean {
  const phrasesIn = phrasesOf((words) => [[true, pick(words)]]);
  return (text, language) => phrasesIn(text, language).length > 0;
}
