/** Finds the vocabulary's phrases about code in a rule's prose. */
import type { CodeWords } from '../rules/vocabulary/code-words';
import { code as en } from '../rules/vocabulary/en';
import { code as ja } from '../rules/vocabulary/ja';
import { code as ru } from '../rules/vocabulary/ru';
import { code as zh } from '../rules/vocabulary/zh';
import { cached } from '../text/memo';
import type { Span } from '../text/span';
import { escapeRegExp } from './probes/target';

export const CODE_WORDS: Record<string, CodeWords> = { en, ru, ja, zh };

export const wordsFor = (language: string | undefined): CodeWords => CODE_WORDS[language ?? ''] ?? en;

/** Letters of the scripts that put spaces between words. */
const LETTER = '[a-z0-9_а-яё]';
const isLetter = new RegExp(LETTER);

export interface Found<Key> extends Span {
  key: Key;
}

/** Lower case, with code spans blanked out so that offsets stay true. */
export const proseOf = (text: string): string =>
  text
    .replace(/``.+?``|`[^`]+`/g, (span) => '\0'.repeat(span.length))
    .replace(/[’\n]/g, (mark) => (mark === '’' ? "'" : ' '))
    .toLowerCase();

function patternOf(phrase: string): string {
  const body = escapeRegExp(phrase).replaceAll('\\*', `${LETTER}*`).replaceAll(' ', ' +');
  return isLetter.test(phrase.at(-1) ?? '') ? `${body}(?!${LETTER})` : body;
}

class Phrases<Key> {
  private readonly exact = new Map<string, Key>();
  private readonly open: [RegExp, Key][] = [];
  private readonly pattern: RegExp;

  /** Where two lists have a phrase, the first keeps it. */
  constructor(lists: [Key, string][]) {
    for (const [key, list] of lists) {
      for (const phrase of list.split(/,\s+/).filter(Boolean)) {
        if (phrase.includes('*')) this.open.push([new RegExp(`^${patternOf(phrase)}$`), key]);
        cached(this.exact, phrase, () => key);
      }
    }
    const longestFirst = [...this.exact.keys()].sort((a, b) => b.length - a.length);
    const spaced = longestFirst.filter((phrase) => isLetter.test(phrase[0] ?? '')).map(patternOf);
    const unspaced = longestFirst.filter((phrase) => !isLetter.test(phrase[0] ?? '')).map(patternOf);
    this.pattern = new RegExp([`(?<!${LETTER})(?:${spaced.join('|')})`, ...unspaced].join('|'), 'g');
  }

  /** Takes the result of `proseOf`. */
  all(prose: string): Found<Key>[] {
    return [...prose.matchAll(this.pattern)].flatMap(({ 0: text, index }) => {
      const key =
        this.exact.get(text.replace(/ +/g, ' ')) ?? this.open.find(([pattern]) => pattern.test(text))?.[1];
      return key === undefined ? [] : [{ key, start: index, end: index + text.length }];
    });
  }

  occurIn(prose: string): boolean {
    return prose.search(this.pattern) >= 0;
  }
}

/** One group of lists, compiled for a language on first use. Every language also borrows the English words. */
export function phrasesOf<Key>(
  pick: (words: CodeWords) => [Key, string][],
): (language: string | undefined) => Phrases<Key> {
  const compiled = new Map<CodeWords, Phrases<Key>>();
  return (language) =>
    cached(compiled, wordsFor(language), (words) => new Phrases([...new Set([words, en])].flatMap(pick)));
}

/** Whether a text has any phrase of one list. */
export function sayingOf(
  pick: (words: CodeWords) => string,
): (text: string, language: string | undefined) => boolean {
  const phrases = phrasesOf((words) => [[true, pick(words)]]);
  return (text, language) => phrases(language).occurIn(proseOf(text));
}
