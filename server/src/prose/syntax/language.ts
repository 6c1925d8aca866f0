import type { Document, Place } from '../../text/document';
import { memoize } from '../../text/memo';
import { type Token, has, tokensOf } from './tokens';
import { BORROWED, VOCABULARIES } from '../languages';
import type { Vocabulary } from '../languages/vocabulary';

const withoutCode = (text: string): string => (text.includes('`') ? text.replace(/`[^`]*`/g, ' ') : text);

/** The language without spaces that most of a document's lines are in. */
const mainVocabularyOf = memoize((document: Document) => {
  const unspaced = VOCABULARIES.filter(({ stem }) => !stem);
  const found = document.text.split('\n').map((line) => unspaced.find(({ script }) => script.test(line)));
  const count = (vocabulary: Vocabulary): number => found.filter((one) => one === vocabulary).length;
  return unspaced.reduce((most, next) => (count(next) > count(most) ? next : most));
});

function vocabularyOfText(text: string, document: Document): Vocabulary | undefined {
  if (!/[\u0250-\uffff]/.test(text))
    return VOCABULARIES.find(({ latin, script }) => latin && script.test(withoutCode(text))) ?? BORROWED;
  const prose = withoutCode(text);
  // "❌ `console.log`" has no words of any language.
  if (!/\p{L}/u.test(prose)) return BORROWED;
  const found = VOCABULARIES.find(({ script }) => script.test(prose));
  if (!found || found.unlike?.test(prose)) return undefined;
  // A line of Japanese may have no kana.
  return found.stem || found.grammar ? found : mainVocabularyOf(document);
}

/** The language whose word lists suit a text. It goes by the script alone, which is far quicker than a reading. */
export const scriptLanguageOf = ({ document, span }: Place): string | undefined =>
  vocabularyOfText(document.slice(span), document)?.id;

/** Other languages in the Latin script give themselves away by their small words and accents. */
function isOtherLanguage(tokens: readonly Token[]): boolean {
  let balance = 0;
  for (const token of tokens) {
    if (token.kind !== 'word') continue;
    if (has(token, 'foreign') || /^[a-z]*[ß-ɏ]/.test(token.text)) balance += 2;
    else if (token.sense.term === undefined && token.text.length > 2) balance--;
  }
  return balance > 0;
}

/** The tokens of a stretch of a document, unless it is in a language that has no vocabulary. */
export function recognise(
  document: Document,
  start: number,
  end: number,
): { vocabulary: Vocabulary; tokens: Token[] } | undefined {
  const text = document.text.slice(start, end);
  const vocabulary = vocabularyOfText(text, document);
  const tokens = vocabulary && tokensOf(text, start, vocabulary);
  return vocabulary && tokens && !(vocabulary.roles.foreign && isOtherLanguage(tokens))
    ? { vocabulary, tokens }
    : undefined;
}
