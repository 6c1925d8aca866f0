/** Finds any number of whole words in one pass over a text, in whatever letter case. */
import { cached } from '../../text/memo';

/** For each character of a word, a number that both its cases share. Otherwise 0. */
const FOLDED = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return /\w/.test(character) ? character.toLowerCase().charCodeAt(0) : 0;
});

const SLOTS = 2 ** 16;

/** Code is read one character a byte, so only ASCII can be told to be missing from it. */
export const isSearchable = (word: string): boolean => /^[ -~]+$/.test(word) && /\w/.test(word);

/** Calls back with the hash and start of each run of word characters whose slot is taken. */
function eachRun(
  text: string,
  slots: Uint8Array | undefined,
  visit: (hash: number, start: number) => void,
): void {
  const { length } = text;
  let hash = 0;
  let start = 0;
  for (let at = 0; at <= length; at++) {
    const code = at < length ? text.charCodeAt(at) : 0;
    const folded = code < 128 ? (FOLDED[code] ?? 0) : 0;
    if (folded !== 0) hash = (Math.imul(hash, 31) + folded) | 0;
    else {
      if (start < at && (!slots || slots[hash & (SLOTS - 1)] !== 0)) visit(hash, start);
      hash = 0;
      start = at + 1;
    }
  }
}

export class WordFinder {
  private readonly slots = new Uint8Array(SLOTS);
  /** By the hash of each word's first run, which in `@scope/name` starts at offset 1. */
  private readonly words = new Map<number, { word: string; offset: number }[]>();

  constructor(words: Iterable<string>) {
    for (const word of words) {
      const { 0: run = '', index: offset = 0 } = /\w+/.exec(word) ?? {};
      eachRun(run, undefined, (hash) => {
        this.slots[hash & (SLOTS - 1)] = 1;
        cached(this.words, hash, () => []).push({ word, offset });
      });
    }
  }

  /** @param found Told of each occurrence. It differs from the word in letter case unless `isExact`. */
  search(text: string, found: (word: string, start: number, isExact: boolean) => void): void {
    eachRun(text, this.slots, (hash, run) => {
      for (const { word, offset } of this.words.get(hash) ?? []) {
        const [start, end] = [run - offset, run - offset + word.length];
        if (start < 0 || FOLDED[text.charCodeAt(end)] || FOLDED[text.charCodeAt(start - 1)]) continue;
        if (text.startsWith(word, start)) found(word, start, true);
        else if (text.slice(start, end).toLowerCase() === word.toLowerCase()) found(word, start, false);
      }
    });
  }
}
