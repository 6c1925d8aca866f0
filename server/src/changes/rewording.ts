/** Finds, among the text that went and the text that came, what is one rule in two wordings. */
import { stanceOf, termsIn } from '../prose';
import { cached, groupBy, memoize } from '../text/memo';
import { type Fate, pathOf } from './losses';
import type { Passage } from './passages';
import { type Sides, pathAfter } from './sides';

/** The sentences of one passage that only one side has. */
export type Piece = [Fate, ...Fate[]];

export interface Versions {
  gone: Piece;
  added: Piece;
  /** The words are the same, and so is what they ask for. */
  isSame: boolean;
}

/** More than this share of two passages' terms must be in both. */
const LIKENESS = { inOneFile: 0.5, elsewhere: 0.7 };
/** A term that more passages have suggests no partner, which keeps the search linear. */
const MAX_PASSAGES_PER_TERM = 50;
const MAX_JOINED_SENTENCES = 12;

const passageOf = ([{ part }]: Piece): Passage => part.passage;
const wordsOf = (fates: readonly Fate[]): string => fates.map(({ part }) => part.words).join('');
const termsOf = memoize(({ text, rule }: Passage) => termsIn(text, rule));
const stanceIn = (piece: Piece): ReturnType<typeof stanceOf> => {
  const { rule } = passageOf(piece);
  return rule && stanceOf(rule);
};

/** The sentences of one side's changed files, in order, and those of them that the other side lacks. */
export interface Text {
  fates: readonly Fate[];
  vanished: ReadonlySet<Fate>;
}

/** The vanished sentences in each run of neighbours, by its file and all its words. */
function runsOf({ fates, vanished }: Text, fileOf: (fate: Fate) => string): Map<string, Piece> {
  const runs = new Map<string, Piece>();
  for (const [start, first] of fates.entries()) {
    const neighbours = fates.slice(start, start + MAX_JOINED_SENTENCES);
    if (!neighbours.some((fate) => vanished.has(fate))) continue;
    let words = `${fileOf(first)}\0`;
    let run: Fate[] = [];
    for (const fate of neighbours) {
      if (pathOf(fate) !== pathOf(first)) break;
      words += fate === first ? fate.part.key : fate.part.words;
      if (vanished.has(fate)) run = [...run, fate];
      if (run.length > 0 && !runs.has(words)) runs.set(words, run as Piece);
    }
  }
  return runs;
}

/** The same words, parted into sentences at other places, as when lines are wrapped anew. */
function regrouped(sides: Sides, before: Text, after: Text): Versions[] {
  const later = runsOf(after, pathOf);
  const matches = [...runsOf(before, (fate) => pathAfter(sides, pathOf(fate)))].flatMap(([words, gone]) => {
    const added = later.get(words);
    return added ? { gone, added, isSame: true, words } : [];
  });
  return apart(matches.sort((a, b) => a.words.length - b.words.length));
}

/** Those pairs, best first, that share no sentence with a better one. */
function apart<Pair extends Versions>(pairs: readonly Pair[]): Pair[] {
  const taken = new Set<Fate>();
  return pairs.filter(({ gone, added }) => {
    const all = [...gone, ...added];
    if (all.some((fate) => taken.has(fate))) return false;
    for (const fate of all) taken.add(fate);
    return true;
  });
}

function likeness(one: Passage, other: Passage): number {
  const [terms, others] = [termsOf(one), termsOf(other)];
  let shared = 0;
  for (const term of terms) if (others.has(term)) shared++;
  return (2 * shared) / (terms.size + others.size);
}

function candidatesAmong(gone: readonly Piece[], added: readonly Piece[]): [Piece, Piece][] {
  const indexOf = (pieces: readonly Piece[]): Map<string, Piece[]> => {
    const index = new Map<string, Piece[]>();
    for (const piece of pieces)
      for (const term of [...termsOf(passageOf(piece)), `\0${wordsOf(piece)}`])
        cached(index, term, () => []).push(piece);
    return index;
  };
  const partners = new Map<Piece, Set<Piece>>();
  const later = indexOf(added);
  for (const [term, holders] of indexOf(gone)) {
    const others = later.get(term) ?? [];
    if (holders.length * others.length > MAX_PASSAGES_PER_TERM ** 2) continue;
    for (const piece of holders)
      for (const other of others) cached(partners, piece, () => new Set()).add(other);
  }
  return [...partners].flatMap(([piece, others]) =>
    [...others].map((other): [Piece, Piece] => [piece, other]),
  );
}

function alike(sides: Sides, gone: readonly Fate[], added: readonly Fate[]): Versions[] {
  const piecesOf = (fates: readonly Fate[]): Piece[] =>
    [...groupBy(fates, ({ part }) => part.passage).values()] as Piece[];
  const lineOf = ({ document, span }: Passage): number => document.lines.lineAt(span.start);
  const pairs = candidatesAmong(piecesOf(gone), piecesOf(added)).flatMap(([one, other]) => {
    const [a, b] = [passageOf(one), passageOf(other)];
    const isInOneFile = pathAfter(sides, a.document.path) === b.document.path;
    const hasSameWords = wordsOf(one) === wordsOf(other);
    const score = hasSameWords ? 2 : likeness(a, b);
    if (!(score > (isInOneFile ? LIKENESS.inOneFile : LIKENESS.elsewhere))) return [];
    const stances = [stanceIn(one), stanceIn(other)].sort();
    // A ban that becomes an order is another rule, however alike the two are.
    if (String(stances) === 'asks,forbids') return [];
    const isSame = hasSameWords && (stances[0] === stances[1] || !a.rule || !b.rule);
    // Ties are settled alike whichever side is the earlier.
    const tie = [a, b]
      .map((passage) => `${passage.document.path} ${lineOf(passage)} ${passage.text}`)
      .sort()
      .join();
    const distance = isInOneFile ? Math.abs(lineOf(a) - lineOf(b)) : Number.MAX_SAFE_INTEGER;
    return { gone: one, added: other, isSame, score, distance, tie };
  });
  return apart(
    pairs.sort((a, b) => b.score - a.score || a.distance - b.distance || (a.tie < b.tie ? -1 : 1)),
  );
}

export function versionsIn(sides: Sides, before: Text, after: Text): Versions[] {
  if (before.vanished.size === 0 || after.vanished.size === 0) return [];
  const same = regrouped(sides, before, after);
  const taken = new Set(same.flatMap((pair) => [...pair.gone, ...pair.added]));
  const openIn = ({ vanished }: Text): Fate[] => [...vanished].filter((fate) => !taken.has(fate));
  return [...same, ...alike(sides, openIn(before), openIn(after))];
}
