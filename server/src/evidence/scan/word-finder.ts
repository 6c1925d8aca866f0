/**
 * Finds any number of whole words in a text, in whatever letter case. A repository has tens of megabytes to search, so
 * it looks at four characters at a time, and more closely only where they could be part of a word.
 */
import { cached, groupBy } from '../../text/memo';
import { escapeRegExp } from '../../text/wording';

/** For each character of a word, a number that both its cases share. Otherwise 0. */
const FOLDED = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return /\w/.test(character) ? character.toLowerCase().charCodeAt(0) : 0;
});

const BLOCK = 4;
/** A run of word characters this long covers a whole block, wherever it starts. */
const LONG_RUN = 2 * BLOCK - 1;
/** One pattern for more words than this is slower than a look at every run. */
const FEW_SHORT_WORDS = 200;
const SLOT_BITS = 18;
/** Sets the bit that tells lower case from upper, in each character of a block. */
const LOWER_CASE = 0x20202020;

/** Code is read one character a byte, so only ASCII can be told to be missing from it. */
export const isSearchable = (word: string): boolean => /^[ -~]+$/.test(word) && /\w/.test(word);

const foldedAt = (text: string, at: number): number =>
  at < 0 || at >= text.length ? 0 : (FOLDED[text.charCodeAt(at)] ?? 0);

const slotOf = (block: number): number => Math.imul(block | LOWER_CASE, 0x9e3779b1) >>> (32 - SLOT_BITS);

let scratch = new Uint32Array(0);

/** Valid until the next call. */
function blocksOf(text: string): Uint32Array {
  if (scratch.byteLength < text.length) scratch = new Uint32Array(Math.ceil(text.length / BLOCK));
  Buffer.from(scratch.buffer).write(text, 'latin1');
  return scratch.subarray(0, Math.floor(text.length / BLOCK));
}

function hashOf(text: string, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = (Math.imul(hash, 31) + foldedAt(text, at)) | 0;
  return hash;
}

/** The word differs from the text in letter case unless `isExact`. */
type Found = (word: string, start: number, isExact: boolean) => void;

function tryAt(text: string, word: string, start: number, found: Found): void {
  const end = start + word.length;
  if (start < 0 || foldedAt(text, start - 1) || foldedAt(text, end)) return;
  if (text.startsWith(word, start)) found(word, start, true);
  else if (text.slice(start, end).toLowerCase() === word.toLowerCase()) found(word, start, false);
}

export class WordFinder {
  /** Marks the blocks that some long run has. */
  private readonly slots = new Uint8Array(2 ** SLOT_BITS);
  /** By the hash of a run in each word, which in `@scope/package` starts at offset 7. */
  private readonly byRun = new Map<number, { word: string; offset: number }[]>();
  private readonly triesEveryRun: boolean;
  /** The other words, by their first character in lower case, and one pattern for them all. */
  private readonly short: ReadonlyMap<string, string[]>;
  private readonly anyShort?: RegExp;

  constructor(words: Iterable<string>) {
    const short: string[] = [];
    for (const word of words) {
      const run = [...word.matchAll(/\w+/g)].find(([text]) => text.length >= LONG_RUN);
      if (run) this.add(word, run);
      else short.push(word);
    }
    this.triesEveryRun = short.length > FEW_SHORT_WORDS;
    for (const word of this.triesEveryRun ? short.splice(0) : []) this.add(word, /\w+/.exec(word));
    this.short = groupBy(short, (word) => word.charAt(0).toLowerCase());
    if (short.length > 0) this.anyShort = new RegExp(short.map(escapeRegExp).join('|'), 'gi');
  }

  /** @param found Told of each occurrence, in order for each word. It must not search. */
  search(text: string, found: Found): void {
    if (this.triesEveryRun) for (let at = 0; at < text.length; at++) at = this.tryRunAt(text, at, found);
    else if (this.byRun.size > 0) this.searchBlocks(text, found);
    const { anyShort } = this;
    if (!anyShort) return;
    for (let match; (match = anyShort.exec(text));) {
      const { index } = match;
      for (const word of this.short.get(text.charAt(index).toLowerCase()) ?? [])
        tryAt(text, word, index, found);
      anyShort.lastIndex = index + 1;
    }
  }

  private add(word: string, match: RegExpExecArray | null): void {
    const { 0: run = '', index: offset = 0 } = match ?? {};
    cached(this.byRun, hashOf(run, 0, run.length), () => []).push({ word, offset });
    for (let shift = 0; shift < BLOCK; shift++) this.slots[slotOf(blocksOf(run.slice(shift))[0] ?? 0)] = 1;
  }

  private searchBlocks(text: string, found: Found): void {
    const { slots } = this;
    const blocks = blocksOf(text);
    for (let block = 0, end = 0; block < blocks.length; block++)
      if (slots[slotOf(blocks[block] as number)] !== 0 && block * BLOCK >= end)
        end = this.tryRunAt(text, block * BLOCK, found);
  }

  /** Returns the end of the run of word characters at an offset, or that offset if there is none. */
  private tryRunAt(text: string, offset: number, found: Found): number {
    if (!foldedAt(text, offset)) return offset;
    let [start, end] = [offset, offset];
    while (foldedAt(text, start - 1)) start--;
    while (foldedAt(text, end)) end++;
    for (const { word, offset: inWord } of this.byRun.get(hashOf(text, start, end)) ?? [])
      tryAt(text, word, start - inWord, found);
    return end;
  }
}
