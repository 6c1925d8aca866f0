import { escapeRegExp } from '../../text/wording';

/**
 * A pattern for any of some phrases. `*` stands for any ending, and Japanese and Chinese need no spaces around.
 * The defaults suit what people type: `_` marks emphasis, and "dont" is "don't".
 */
export function anyPhrase(phrases: readonly string[], letter = '[a-zа-яё0-9]', apostrophe = "['’]?"): string {
  const patternOf = (text: string): string =>
    escapeRegExp(text).replaceAll('\\*', `${letter}*`).replaceAll("'", apostrophe).replaceAll(' ', '\\s+');
  // Grouped by their first letter, which makes the search several times faster.
  const groups: Record<string, string[]> = {};
  for (const phrase of phrases.toSorted((a, b) => b.length - a.length))
    (groups[patternOf(phrase.charAt(0))] ??= []).push(patternOf(phrase.slice(1)));
  const any = Object.entries(groups).map(([first, rest]) => `${first}(?:${rest.join('|')})`);
  const edge = `(?!(?<=${letter})${letter})`;
  return `${edge}(?:${any.join('|')})${edge}`;
}
