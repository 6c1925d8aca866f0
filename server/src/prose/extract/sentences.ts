import type { Span } from '../../text/span';
import { fits } from '../languages';

const BREAK = /``.+?``|`[^`]+`|([.!?][*_)"”']*)\s+(?=[*_["“`]*[\p{Lu}❌✅]|`)|([。！？][*_）」]*)\s*/gu;
const LAST_WORD = /(?:^|[\s(])([^\s(]+)$/;

/** The sentences of a stretch of text. A full stop inside code or after an abbreviation ends none. */
export function sentencesIn(text: string, { start, end }: Span): Span[] {
  const sentences: Span[] = [];
  const own = text.slice(start, end);
  let from = 0;
  BREAK.lastIndex = 0;
  for (let match; (match = BREAK.exec(own));) {
    const stop = match[1] ?? match[2];
    if (!stop) continue;
    const word = match[1] && LAST_WORD.exec(own.slice(Math.max(from, match.index - 8), match.index))?.[1];
    if (word && fits('abbreviation', word)) continue;
    // A number ends a sentence unless it is all there is, as in "1. First".
    if (word && /^\d{1,2}$/.test(word) && !/\p{L}/u.test(own.slice(from, match.index))) continue;
    sentences.push({ start: start + from, end: start + match.index + stop.length });
    from = BREAK.lastIndex;
  }
  if (from < own.length) sentences.push({ start: start + from, end });
  return sentences;
}
