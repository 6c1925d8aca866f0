const LETTER = '[a-zа-яё0-9]';
const SPACED = /[a-zа-яё*]/;

/** A pattern for any of some phrases. `*` stands for any ending, and Japanese and Chinese need no spaces around. */
export function anyPhrase(phrases: readonly string[]): string {
  const one = (phrase: string): string =>
    (SPACED.test(phrase.charAt(0)) ? `(?<!${LETTER})` : '') +
    phrase
      .replace(/[.?()]/g, '\\$&')
      .replaceAll('*', `${LETTER}*`)
      .replaceAll("'", "['’]?")
      .replaceAll(' ', '\\s+') +
    (SPACED.test(phrase.slice(-1)) ? `(?!${LETTER})` : '');
  return `(?:${phrases
    .toSorted((a, b) => b.length - a.length)
    .map(one)
    .join('|')})`;
}
