import type { Span } from '../../text/span';

const BREAK = /``.+?``|`[^`]+`|([.!?][*_)"”']*)\s+(?=[*_["“`]*[\p{Lu}❌✅]|`)|([。！？][*_）」]*)\s*/gu;
const ABBREVIATION = /(?:^|[\s(])(?:e\.g|i\.e|vs|cf|etc|approx|incl|[Nn]o|т\.[едп]|напр|см|\d{1,2})$/;

/** The sentences of a stretch of text. A full stop inside code or after an abbreviation ends none. */
export function sentencesIn(text: string, { start, end }: Span): Span[] {
  const sentences: Span[] = [];
  const own = text.slice(start, end);
  let from = 0;
  BREAK.lastIndex = 0;
  for (let match; (match = BREAK.exec(own));) {
    const stop = match[1] ?? match[2];
    if (!stop) continue;
    const abbreviation =
      match[1] && ABBREVIATION.exec(own.slice(Math.max(from, match.index - 8), match.index))?.[0];
    // A number ends a sentence unless it is all there is, as in "1. First".
    if (abbreviation && (!/\d/.test(abbreviation) || !/\p{L}/u.test(own.slice(from, match.index)))) continue;
    sentences.push({ start: start + from, end: start + match.index + stop.length });
    from = BREAK.lastIndex;
  }
  if (from < own.length) sentences.push({ start: start + from, end });
  return sentences;
}
