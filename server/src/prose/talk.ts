import { stemmer } from 'stemmer';
import { VOCABULARIES } from './languages';
import { type Vocabulary, entriesOf } from './languages/vocabulary';
import { anyPhrase } from './languages/any-phrase';

const MAX_TEXT_LENGTH = 20_000;
const UNSPACED = /[\u3040-\u30ff\u4e00-\u9fff]{1,200}/g;
const RUSSIAN_ENDING = /(?<=.{3})([ая]ми|ого|ому|[аяие]ть|[аяие]?йте|[аяоеи][хмв]|[аеиоуыьэюяй]{1,3})$/;

const inAnyLanguage = (list: keyof Vocabulary['talk']): string[] =>
  VOCABULARIES.flatMap(({ talk }) => entriesOf(talk[list]));

let filler: Set<string> | undefined;
let segmenter: Intl.Segmenter | undefined;

/** The words of a text that say what it is about, without their endings. */
export function topicWords(text: string): Set<string> {
  filler ??= new Set(inAnyLanguage('filler'));
  const spaced = text
    .slice(0, MAX_TEXT_LENGTH)
    .normalize('NFKC')
    .toLowerCase()
    .replace(UNSPACED, (run) => {
      segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
      return ` ${[...segmenter.segment(run)].map(({ segment }) => segment).join(' ')} `;
    });
  const words = (spaced.match(/[\p{L}\p{M}\d]{2,}/gu) ?? []).filter(
    // Hiragana alone is nearly always grammar.
    (word) => !filler?.has(word) && !/^[\d\u3040-\u309f]+$/.test(word),
  );
  return new Set(
    words.map((word) => (/^[a-z]+$/.test(word) ? stemmer(word) : word.replace(RUSSIAN_ENDING, ''))),
  );
}

function sentencesOf(text: string): string[] {
  const prose = text.slice(0, MAX_TEXT_LENGTH).replace(/^```[^]*?^```|^>.*/gm, '');
  return prose.split(/(?<=[.!?])\s+|(?<=[。！？])|\n+/);
}

/** The sentence in which the agent admits a mistake, or the user corrects it, and the one after. */
export function sentenceWith(kind: 'admissions' | 'corrections', text: string): string | undefined {
  const phrase = new RegExp(anyPhrase(inAnyLanguage(kind)), 'i');
  const sentences = sentencesOf(text);
  const index = sentences.findIndex((sentence) => phrase.test(sentence));
  return index < 0
    ? undefined
    : sentences
        .slice(index, index + 2)
        .join(' ')
        .trim();
}

/** Whether a sentence opens by forbidding something. It corrects only if it names what was just done. */
export function forbiddingSentence(text: string): string | undefined {
  const opening = new RegExp(`^\\W*${anyPhrase(inAnyLanguage('forbidding'))}`, 'i');
  return sentencesOf(text).find((sentence) => opening.test(sentence));
}
