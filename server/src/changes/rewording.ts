/** Finds, among the sentences that went and those that came, which are one in two wordings. */
import { bansIn, termsIn, wordsIn } from '../prose';
import { cached, memoize } from '../text/memo';
import { type Fate, pathOf } from './losses';
import { type Part, textOf } from './passages';
import { type Sides, pathAfter } from './sides';

type Sentences = [Fate, ...Fate[]];

export interface Versions {
  gone: Sentences;
  added: Sentences;
  hasSameWords: boolean;
}

/** The sentences of one side's changed files, in order, and those of them that the other side lacks. */
export interface ChangedText {
  fates: readonly Fate[];
  vanished: ReadonlySet<Fate>;
}

/** More than this share of two sentences' terms must be in both. */
const LIKENESS = { inOneFile: 0.5, elsewhere: 0.6 };
/** A term that more sentences have suggests no partner, which keeps the search linear. */
const MAX_SENTENCES_PER_TERM = 50;
const MAX_JOINED_SENTENCES = 12;

const termsOf = memoize(({ passage: { document, rule }, span }: Part) => termsIn({ document, span }, !rule));
const bans = ({ passage: { rule }, span }: Part): boolean => !!rule && bansIn(rule, span);

/** The vanished sentences in each run of neighbours, by its file and all its words. */
function runsOf({ fates, vanished }: ChangedText, fileOf: (fate: Fate) => string): Map<string, Sentences> {
  const runs = new Map<string, Sentences>();
  for (const [start, first] of fates.entries()) {
    const neighbours = fates.slice(start, start + MAX_JOINED_SENTENCES);
    if (!neighbours.some((fate) => vanished.has(fate))) continue;
    let words = `${fileOf(first)}\0`;
    let run: Fate[] = [];
    for (const fate of neighbours) {
      if (pathOf(fate) !== pathOf(first)) break;
      words += fate === first ? fate.part.key : fate.part.words;
      if (vanished.has(fate)) run = [...run, fate];
      if (run.length > 0 && !runs.has(words)) runs.set(words, run as Sentences);
    }
  }
  return runs;
}

/** Those pairs, best first, that share no sentence with a better one or with those taken. */
function apart(pairs: readonly Versions[], taken: Set<Fate>): Versions[] {
  return pairs.filter(({ gone, added }) => {
    const all = [...gone, ...added];
    if (all.some((fate) => taken.has(fate))) return false;
    for (const fate of all) taken.add(fate);
    return true;
  });
}

/** The same words, parted into sentences at other places, as when lines are wrapped anew. The shortest come first. */
function regrouped(sides: Sides, before: ChangedText, after: ChangedText): Versions[] {
  const later = runsOf(after, pathOf);
  return [...runsOf(before, (fate) => pathAfter(sides, pathOf(fate)))]
    .flatMap(([words, gone]) => {
      const added = later.get(words);
      return added ? { gone, added, hasSameWords: true, words } : [];
    })
    .sort((a, b) => a.words.length - b.words.length);
}

function sharedTerms(one: Part, other: Part): number {
  let shared = 0;
  for (const term of termsOf(one)) if (termsOf(other).has(term)) shared++;
  return shared;
}

/** The pairs that have a rare term or all their words in common. */
function candidatesAmong(gone: readonly Fate[], added: readonly Fate[]): [Fate, Fate][] {
  const indexOf = (fates: readonly Fate[]): Map<string, Fate[]> => {
    const index = new Map<string, Fate[]>();
    for (const fate of fates)
      for (const term of [...termsOf(fate.part), `\0${fate.part.words}`])
        cached(index, term, () => []).push(fate);
    return index;
  };
  const partners = new Map<Fate, Set<Fate>>();
  const later = indexOf(added);
  for (const [term, holders] of indexOf(gone)) {
    const others = later.get(term) ?? [];
    if (holders.length * others.length > MAX_SENTENCES_PER_TERM ** 2) continue;
    for (const fate of holders)
      for (const other of others) cached(partners, fate, () => new Set()).add(other);
  }
  return [...partners].flatMap(([fate, others]) => [...others].map((other): [Fate, Fate] => [fate, other]));
}

/** The most alike come first, and of those the nearest. */
function alike(sides: Sides, gone: readonly Fate[], added: readonly Fate[]): Versions[] {
  const lineOf = ({ passage, span }: Part): number => passage.document.lines.lineAt(span.start);
  return candidatesAmong(gone, added)
    .flatMap(([one, other]) => {
      const [a, b] = [one.part, other.part];
      const isInOneFile = pathAfter(sides, pathOf(one)) === pathOf(other);
      const likeness = (2 * sharedTerms(a, b)) / (termsOf(a).size + termsOf(b).size);
      const isAlike =
        a.words === b.words || likeness > (isInOneFile ? LIKENESS.inOneFile : LIKENESS.elsewhere);
      // A sentence that loses its ban is another rule, however alike the two are.
      if (!isAlike || bans(a) !== bans(b)) return [];
      const hasSameWords = a.words === b.words || textOf([a]) === textOf([b]);
      return {
        gone: [one] as Sentences,
        added: [other] as Sentences,
        hasSameWords,
        score: hasSameWords ? 2 : likeness,
        distance: isInOneFile ? Math.abs(lineOf(a) - lineOf(b)) : Number.MAX_SAFE_INTEGER,
        // Ties are settled alike whichever side is the earlier.
        tie: String(
          [one, other].map((fate) => `${pathOf(fate)} ${fate.part.span.start} ${fate.part.key}`).sort(),
        ),
      };
    })
    .sort((a, b) => b.score - a.score || a.distance - b.distance || (a.tie < b.tie ? -1 : 1));
}

/** Every word of it is in the other, small ones too. */
function isWithin(part: Part, whole: Part): boolean {
  const [words, all] = [part, whole].map(({ passage, span }) => wordsIn(passage.document.slice(span)));
  return !!words?.every((word) => all?.includes(word)) && (bans(whole) || !bans(part));
}

/** Adds to a rewording the neighbours that it has absorbed: two sentences may have become one, or one two. */
function joinNeighbours(
  { fates }: ChangedText,
  open: readonly Fate[],
  pairs: readonly [Sentences, Fate][],
): void {
  const owners = new Map<Fate | undefined, [Sentences, Fate]>(pairs.map((pair) => [pair[0][0], pair]));
  const isOpen = new Set(open);
  for (const [at, fate] of fates.entries()) {
    const neighbours = isOpen.has(fate) ? [owners.get(fates[at - 1]), owners.get(fates[at + 1])] : [];
    neighbours
      .find((pair) => pair && pathOf(pair[0][0]) === pathOf(fate) && isWithin(fate.part, pair[1].part))?.[0]
      .push(fate);
  }
}

export function versionsIn(sides: Sides, before: ChangedText, after: ChangedText): Versions[] {
  if (before.vanished.size === 0 || after.vanished.size === 0) return [];
  const taken = new Set<Fate>();
  const same = apart(regrouped(sides, before, after), taken);
  const openIn = ({ vanished }: ChangedText): Fate[] => [...vanished].filter((fate) => !taken.has(fate));
  const pairs = apart(alike(sides, openIn(before), openIn(after)), taken);
  const reworded = pairs.filter(({ hasSameWords }) => !hasSameWords);
  joinNeighbours(
    before,
    openIn(before),
    reworded.map(({ gone, added }) => [gone, added[0]]),
  );
  joinNeighbours(
    after,
    openIn(after),
    reworded.map(({ gone, added }) => [added, gone[0]]),
  );
  return [...same, ...pairs];
}
