/** Finds the vocabulary's phrases about code in a rule's prose. */
import type { CodeWords } from '../prose/languages/code-words';
import { BORROWED, VOCABULARIES, vocabularyFor } from '../prose/languages';
import { entriesOf } from '../prose/languages/vocabulary';
import { cached } from '../text/memo';
import type { Span } from '../text/span';
import { escapeRegExp } from './probes/target';

export const CODE_WORDS: readonly CodeWords[] = VOCABULARIES.map(({ code }) => code);

export const wordsFor = (language: string | undefined): CodeWords => vocabularyFor(language).code;

/** Letters of the scripts that put spaces between words. */
const LETTER = '[a-z0-9_а-яё]';

function isLetterAt(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return (
    (code >= 97 && code <= 122) ||
    (code >= 48 && code <= 57) ||
    code === 95 ||
    (code >= 0x430 && code <= 0x451)
  );
}

export interface Found<Key> extends Span {
  key: Key;
}

/** Lower case, with code spans blanked out so that offsets stay true. */
export function proseOf(text: string): string {
  const prose = text.includes('`')
    ? text.replace(/``.+?``|`[^`]+`/g, (span) => '~'.repeat(span.length))
    : text;
  return prose
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[\n\u00a0]/g, ' ');
}

interface Entry<Key> {
  phrase: string;
  key: Key;
  pattern?: RegExp;
}

/** Where a phrase that starts here ends, or 0. Only an open ending or a wrapped line needs a pattern. */
function endOf(entry: Entry<unknown>, prose: string, at: number, isWrapped: boolean): number {
  const { phrase } = entry;
  if (!phrase.includes('*') && !(isWrapped && phrase.includes(' '))) {
    const end = at + phrase.length;
    return prose.startsWith(phrase, at) && !(isLetterAt(prose, end - 1) && isLetterAt(prose, end)) ? end : 0;
  }
  if (!prose.startsWith(phrase.split(/[ *]/, 1)[0] ?? '', at)) return 0;
  const body = escapeRegExp(phrase).replaceAll('\\*', `${LETTER}*`).replaceAll(' ', ' +');
  entry.pattern ??= new RegExp(`${body}(?!(?<=${LETTER})${LETTER})`, 'y');
  entry.pattern.lastIndex = at;
  return entry.pattern.test(prose) ? entry.pattern.lastIndex : 0;
}

/** Two letters of a word, or one character of a script without spaces. */
const openingAt = (text: string, at: number): number =>
  text.charCodeAt(at) * 2048 +
  (isLetterAt(text, at) && isLetterAt(text, at + 1) ? text.charCodeAt(at + 1) : 0);

class Phrases<Key> {
  private readonly byOpening = new Map<number, Entry<Key>[]>();

  /** Where two lists have a phrase, the first keeps it. */
  constructor(lists: [Key, string][]) {
    for (const [key, list] of lists) {
      for (const phrase of entriesOf(list))
        cached(this.byOpening, openingAt(phrase, 0), () => []).push({ phrase, key });
    }
    for (const entries of this.byOpening.values()) entries.sort((a, b) => b.phrase.length - a.phrase.length);
  }

  /** The longest phrase at each place. Takes the result of `proseOf`. */
  all(prose: string, limit = Infinity): Found<Key>[] {
    const found: Found<Key>[] = [];
    const isWrapped = prose.includes('  ');
    for (let at = 0; at < prose.length && found.length < limit;) {
      let end = 0;
      const entry = this.byOpening
        .get(openingAt(prose, at))
        ?.find((one) => (end = endOf(one, prose, at, isWrapped)));
      if (entry) found.push({ key: entry.key, start: at, end });
      else for (end = at + 1; isLetterAt(prose, end - 1) && isLetterAt(prose, end);) end++;
      at = end;
    }
    return found;
  }

  occurIn(prose: string): boolean {
    return this.all(prose, 1).length > 0;
  }
}

/** One group of lists, compiled for a language on first use. Every language also borrows the English words. */
export function phrasesOf<Key>(
  pick: (words: CodeWords) => [Key, string][],
): (language: string | undefined) => Phrases<Key> {
  const compiled = new Map<CodeWords, Phrases<Key>>();
  return (language) =>
    cached(
      compiled,
      wordsFor(language),
      (words) => new Phrases([...new Set([words, BORROWED.code])].flatMap(pick)),
    );
}

/** Whether a text has any phrase of one list. */
export function sayingOf(
  pick: (words: CodeWords) => string,
): (text: string, language: string | undefined) => boolean {
  const phrases = phrasesOf((words) => [[true, pick(words)]]);
  return (text, language) => phrases(language).occurIn(proseOf(text));
}
