/** Finds the lexicon's phrases about code, which may span several tokens or none. */
import { cached } from '../../text/memo';
import type { Span } from '../../text/span';
import { BORROWED, vocabularyFor } from '../languages';
import { anyPhrase } from '../languages/any-phrase';
import type { CodeWords } from '../languages/code-words';
import { type WordList, entriesOf } from '../languages/vocabulary';

/** Near code, `_` is part of a name, and "users" is not "user's". */
const patternOf = (phrases: string[]): string => anyPhrase(phrases, '[\\w\\u0400-\\u04ff]', "'");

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
    phrase.includes('*') ? { key, pattern: new RegExp(`^${patternOf([phrase])}$`) } : [],
  );
  const any = new RegExp(patternOf(entries.map(({ phrase }) => phrase)), 'g');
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
