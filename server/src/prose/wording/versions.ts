/** Whether two texts say the same in other markup, or much the same in other words. */
import type { Rule } from '../extract/rule';
import { recognise } from '../syntax/language';
import { readingOf } from '../syntax/reading';

const CODE = /(``.+?``|`[^`]+`)/;
const LINK = /\[([^[\]]*)\]\(<?([^()\s<>]*)>?\)/g;
const MARKUP = /<!--.*?-->|[*\\|]|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])/gu;
const PUNCTUATION = /[.,:;!?]+(?=[\s"')]|$)|[。，、：；！？—–"'“”‘’]|(?<=\s)-+(?=\s)/g;
/** A word with capitals inside is a name, whose case counts. */
const CAPITALISED = /(?<![\p{L}\p{N}_-])\p{Lu}(?:\p{Ll}*|\p{Lu}*)(?![\p{L}\p{N}_])/gu;

const lastPartOf = (target: string): string => target.split(/[/#]/).findLast(Boolean) ?? '';

/** Relative links and imports are written anew when their text moves to another folder. */
const withoutFolders = (text: string): string =>
  text
    .replace(LINK, (_, label: string, target: string) => {
      if (/^[a-z][\w+.-]*:/i.test(target)) return label === target ? label : `${label} ${target}`;
      const repeats = label.replace(/[`*]|^\.\//g, '') === target.replace(/^\.\/|#.*/g, '');
      return `${repeats ? '' : label} ${lastPartOf(target)}`;
    })
    .replace(/(?<!\S)@\S+\.\w+/g, (mention) => `@${lastPartOf(mention.slice(1))}`);

/** The same for two sentences that differ only in markup, wrapping, punctuation and capitals. */
export const keyOf = (sentence: string): string =>
  withoutFolders(sentence.normalize().replace(/\n[\s>]*/g, ' '))
    .split(CODE)
    .map((piece, at) => (at % 2 ? piece.replaceAll('`', '') : piece.replace(MARKUP, '')))
    .join('')
    .replace(PUNCTUATION, '')
    .replace(CAPITALISED, (word) => word.toLowerCase())
    .replace(/\s+/g, '');

/** The same for a line of code and for those words in backticks. A formatter may change its quotes and commas. */
export const codeKeyOf = (line: string): string => keyOf(`\`${line.replaceAll('`', '').trim()}\``);

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]/u;
const WORD = new RegExp(`${UNSPACED.source}+|(?:(?!${UNSPACED.source})[\\p{L}\\p{M}\\p{N}])+`, 'gu');

/** A script without spaces gives each pair of neighbouring letters. */
const wordsIn = (text: string): string[] =>
  (text.normalize().toLowerCase().match(WORD) ?? []).flatMap((word) =>
    UNSPACED.test(word) && word.length > 2
      ? Array.from(word.slice(1), (_, at) => word.slice(at, at + 2))
      : word,
  );

/** What a rule is about, without small words, endings and the choice of synonyms. Code has only its words. */
export function termsIn(text: string, rule?: Rule): Set<string> {
  const tokens = rule && recognise(rule.document, rule.span.start, rule.span.end)?.tokens;
  const terms = (tokens ?? []).flatMap(({ kind, text: written, sense }) =>
    kind === 'word' ? (sense.term ?? []) : wordsIn(written),
  );
  return new Set(terms.length > 0 ? terms : wordsIn(text));
}

/** What a rule does, its headings and labels considered. Undefined in a language without a vocabulary. */
export function stanceOf(rule: Rule): 'forbids' | 'asks' | 'both' | undefined {
  const clauses = readingOf(rule).clauses.filter(({ mood }) => mood !== 'remark');
  const bans = clauses.filter(({ polarity }) => polarity === 'dont').length;
  if (clauses.length === 0) return undefined;
  return bans === 0 ? 'asks' : bans === clauses.length ? 'forbids' : 'both';
}
