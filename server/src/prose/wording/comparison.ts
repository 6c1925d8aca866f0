/** Whether two texts say the same in other markup, or much the same in other words. */
import type { Place } from '../../text/document';
import { isRelative } from '../../text/links';
import { basename, dirname, resolve } from '../../text/paths';
import { type Span, overlap } from '../../text/span';
import type { Rule } from '../extract/rule';
import { recognise } from '../syntax/language';
import { readingOf } from '../syntax/reading';

const CODE = /(``.+?``|`[^`]+`)/;
const LINK = /\[([^[\]]*)\]\(<?([^()\s<>]*)>?\)/g;
const MARKUP = /<!--.*?-->|[*\\|]|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])/gu;
const PUNCTUATION = /[.,:;!?]+(?=[\s"')]|$)|[。，、：；！？—–"'“”‘’]|(?<=\s)-+(?=\s)/g;
/** A word with capitals inside, or an extension, is a name, whose case counts. */
const CAPITALISED = /(?<![\p{L}\p{N}_-])\p{Lu}(?:\p{Ll}*|\p{Lu}*)(?![\p{L}\p{N}_]|\.\p{L})/gu;

/** A link or import is written anew when its text moves to another folder, and still leads where it did. */
const withFixedTargets = (text: string, folder: string): string =>
  text
    .replace(LINK, (_, label: string, target: string) => {
      const [file = '', anchor] = target.split('#');
      const repeats = basename(label.replace(/[`*]|\/$/g, '')) === basename(file.replace(/\/$/, ''));
      const place = isRelative(target) ? (anchor ?? resolve(folder, file)) : target;
      return `${repeats ? '' : label} \`${place}\``;
    })
    .replace(/(?<!\w)@\S+\.\w+/g, (mention) => `@${basename(mention.slice(1))}`);

const withoutForm = (prose: string): string =>
  prose
    .replace(MARKUP, '')
    .replace(PUNCTUATION, '')
    .replace(CAPITALISED, (word) => word.toLowerCase());

/** The same for a line of code and for those words in backticks. */
export const codeKeyOf = (code: string): string => code.normalize().replace(/[`\s]+/g, '');

/** The same for two sentences that differ only in markup, wrapping, punctuation and capitals. Code counts to the letter. */
export const keyOf = ({ document, span }: Place): string =>
  codeKeyOf(
    withFixedTargets(document.slice(span).replace(/\n[\s>]*/g, ' '), dirname(document.path))
      .split(CODE)
      .map((piece, at) => (at % 2 ? piece : withoutForm(piece)))
      .join(''),
  );

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]/u;
const WORD = new RegExp(`${UNSPACED.source}+|(?:(?!${UNSPACED.source})[\\p{L}\\p{M}\\p{N}])+`, 'gu');

/** A script without spaces gives each pair of neighbouring letters. */
export const wordsIn = (text: string): string[] =>
  (text.normalize().toLowerCase().match(WORD) ?? []).flatMap((word) =>
    UNSPACED.test(word) && word.length > 2
      ? Array.from(word.slice(1), (_, at) => word.slice(at, at + 2))
      : word,
  );

/** What a sentence is about, without small words, endings and the choice of synonyms. Code has only its words. */
export function termsIn({ document, span }: Place, isCode = false): Set<string> {
  const tokens = isCode ? [] : (recognise(document, span.start, span.end)?.tokens ?? []);
  const terms = tokens.flatMap(({ kind, text, sense }) =>
    kind === 'word' ? (sense.term ?? []) : wordsIn(text),
  );
  return new Set(terms.length > 0 ? terms : wordsIn(document.slice(span)));
}

/** Whether a sentence of a rule forbids something, its headings and labels considered. */
export const bansIn = (rule: Rule, sentence: Span): boolean =>
  readingOf(rule).clauses.some(
    ({ span, polarity, mood }) => polarity === 'dont' && mood !== 'remark' && overlap(span, sentence),
  );
