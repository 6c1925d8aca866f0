/** A document as lines of words, for comparing it with a near copy. It needs no vocabulary. */
import type { Document } from '../../text/document';
import { LIMITS } from '../../text/limits';
import { memoize } from '../../text/memo';
import type { Span } from '../../text/span';
import { attempt, wholeFile } from '../../workspace/failures';
import { fits } from '../languages';
import { type Passage, isPlainText, passagesOf } from './passage';

export interface Line extends Passage {
  /** The same for two lines that differ only in case, markup and punctuation. */
  key: string;
}

export interface LineWord extends Span {
  /** In lower case, and without backticks. */
  text: string;
  /** `code` includes paths and the words of a command. A `name` has a capital inside a sentence. */
  kind: 'code' | 'name' | 'number' | 'plain';
}

const WORD =
  /`[^`]+`|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[.~@/-]*[\p{L}\d](?:[\w@/.:-]*[\w/]|[\p{L}\d]*)/gu;
const DATE = /^\d{4}[-/.]\d\d?[-/.]\d/;
const IDENTIFIER = /[_/]|\w[.:]\w|[a-z][A-Z]|^[.@-]/;
/** A capital is no sign of a name at the start of a sentence, or in a title whose words all have one. */
const EXPECTS_CAPITAL = /(?:^|[.:!?—–#-]|\b[A-Z][a-z]+ ?&?)[^\p{L}\d]*$/u;

function kindOf(written: string, before: string, isCommand: boolean): LineWord['kind'] {
  if (DATE.test(written)) return 'plain';
  if (/^`?v?\d+(?:\.\d+)*[a-z]{0,2}`?$/.test(written)) return 'number';
  if (isCommand || written.startsWith('`') || IDENTIFIER.test(written)) return 'code';
  return /^[A-Z][a-z]/.test(written) && !EXPECTS_CAPITAL.test(before) ? 'name' : 'plain';
}

export function wordsOfLine({ document, span, fenceLanguage }: Passage): LineWord[] {
  const text = document.slice(span).replace(/^\W*\d+[.)] /, (serial) => ' '.repeat(serial.length));
  const commandEnd = /sh|console/.test(fenceLanguage ?? '') ? `${text} #`.search(/(?:^|\s)#/) : 0;
  return [...text.matchAll(WORD)].map(({ 0: written, index }) => ({
    start: span.start + index,
    end: span.start + index + written.length,
    text: written.replaceAll('`', '').toLowerCase(),
    kind: kindOf(written, text.slice(Math.max(0, index - 30), index), index < commandEnd),
  }));
}

/** What a file says of "this file" may rightly differ in its twin. */
function lineOf(passage: Passage): Line[] {
  const text = passage.document.slice(passage.span);
  const key = text.toLowerCase().replace(/[\s*_`|│├└─]+|[.,:;!。](?!\w)/g, '');
  const isCompared =
    isPlainText(passage) && text.length <= LIMITS.assertionLength && !fits('namesItsPlace', text);
  return isCompared && key ? [{ ...passage, key }] : [];
}

/** Its rules, and the lines of its commands and folder trees. */
export const linesOf = memoize(
  (document: Document): readonly Line[] =>
    attempt(wholeFile(document), undefined, () => passagesOf(document).flatMap(lineOf)) ?? [],
);
