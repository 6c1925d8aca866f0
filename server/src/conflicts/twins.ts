/** Where two near copies differ in a command, a name or a number. */
import { type ArrayChange, diffArrays } from 'diff';
import { type Line, type LineWord, linesOf, wordsOfLine } from '../prose';
import type { Document } from '../text/document';

/** One line of each file, with the words in which they differ. */
export type Drift = readonly [DriftedLine, DriftedLine];

export interface DriftedLine {
  line: Line;
  word: LineWord;
}

/** Files that differ by more edits are no copies, and the diff's time grows with the square of this. */
const MAX_EDITS = 1000;
/** A longer run of changed lines was written anew. */
const MAX_RUN = 30;
const LEAST_LIKENESS = 0.6;

/** The runs of one list that another has something else in place of. */
function replacements<Item>(
  a: readonly Item[],
  b: readonly Item[],
  keyOf: (item: Item) => string,
): [Item[], Item[]][] {
  const comparator = (one: Item, other: Item): boolean => keyOf(one) === keyOf(other);
  const changes: ArrayChange<Item>[] =
    diffArrays([...a], [...b], { comparator, maxEditLength: MAX_EDITS }) ?? [];
  return changes.flatMap(({ removed, value }, at): [Item[], Item[]][] => {
    const next = changes[at + 1];
    return removed && next?.added ? [[value, next.value]] : [];
  });
}

const has = (words: readonly LineWord[], { text }: LineWord): boolean =>
  words.some((word) => word.text === text);

/** The share of two lines' words that both have, with one change allowed for. */
function likeness(a: readonly LineWord[], b: readonly LineWord[]): number {
  const shared = a.filter((word) => has(b, word)).length;
  return shared === 0 ? 0 : (2 * shared + 1) / (a.length + b.length);
}

/** `a.ts` and `src/a.ts`, `pnpm test` and `pnpm test --run`, or 20 and 20.1: one is only more exact. */
const isWithin = (short: LineWord, long: LineWord): boolean =>
  short.kind === 'number' ? long.text.startsWith(`${short.text}.`) : long.text.includes(short.text);

/** `editor/viewer` and `viewer/editor`. */
const areReordered = (one: LineWord, other: LineWord): boolean =>
  String(one.text.split('/').sort()) === String(other.text.split('/').sort());

function differingWords(
  a: readonly LineWord[],
  b: readonly LineWord[],
  namesAgent: (text: string) => boolean,
): [LineWord, LineWord] | undefined {
  for (const [gone, added] of replacements(a, b, ({ text }) => text)) {
    if ([...gone, ...added].some(({ text }) => namesAgent(text))) continue;
    const one = gone.find((word) => word.kind !== 'plain' && !has(b, word));
    const other = added.find((word) => word.kind === one?.kind && !has(a, word));
    if (one && other && !isWithin(one, other) && !isWithin(other, one) && !areReordered(one, other))
      return [one, other];
  }
  return undefined;
}

/** Two lines are versions of one if each is the other's best likeness. */
function versionsAmong(gone: readonly Line[], added: readonly Line[]): [Line, Line][] {
  const [ofGone, ofAdded] = [gone.map(wordsOfLine), added.map(wordsOfLine)];
  const scores = ofGone.map((one) => ofAdded.map((other) => likeness(one, other)));
  return scores.flatMap((row, at): [Line, Line][] => {
    const best = Math.max(...row);
    const column = row.indexOf(best);
    const rivals = [...row, ...scores.map((other) => other[column] ?? 0)].filter((score) => score >= best);
    const [one, other] = [gone[at], added[column]];
    return one && other && best >= LEAST_LIKENESS && rivals.length === 2 ? [[one, other]] : [];
  });
}

/** @param namesAgent Each file may rightly name its own agent, or that agent's files. */
export function driftBetween(a: Document, b: Document, namesAgent: (text: string) => boolean): Drift[] {
  const [ofA, ofB] = [linesOf(a), linesOf(b)];
  const [keysOfA, keysOfB] = [ofA, ofB].map((lines) => new Set(lines.map(({ key }) => key)));
  return replacements(ofA, ofB, ({ key }) => key)
    .filter((runs) => runs.every(({ length }) => length <= MAX_RUN))
    .flatMap(([gone, added]) =>
      versionsAmong(
        gone.filter(({ key }) => !keysOfB?.has(key)),
        added.filter(({ key }) => !keysOfA?.has(key)),
      ),
    )
    .flatMap(([one, other]): Drift[] => {
      const words = differingWords(wordsOfLine(one), wordsOfLine(other), namesAgent);
      return words
        ? [
            [
              { line: one, word: words[0] },
              { line: other, word: words[1] },
            ],
          ]
        : [];
    });
}
