/** Which side of a well-known debate a clause takes. */
import { cached, memoize } from '../../text/memo';
import { DEBATES } from '../meanings/debates';
import { termsOf } from '../meanings/groups';

/** One way to take a side. */
interface Cue {
  question: string;
  isFor: boolean;
  /** A clause must have one term of each list. */
  needs: readonly (readonly string[])[];
  /** The terms that only restate the question. */
  about: readonly string[];
}

/** Each cue, under every term that can meet its first need. */
const cuesOf = memoize((debates: typeof DEBATES) => {
  const byTerm = new Map<string, Cue[]>();
  const termsIn = (words: string): string[] => termsOf(words.replaceAll('|', ' '));
  for (const [question, debate] of Object.entries(debates)) {
    const about = termsIn([...debate.sides.flat(), debate.about].join(' '));
    for (const words of debate.sides.flat()) {
      const cue = {
        question,
        about,
        isFor: debate.sides[0].includes(words),
        needs: words.split(' ').map(termsIn),
      };
      for (const term of new Set(cue.needs[0])) cached(byTerm, term, () => []).push(cue);
    }
  }
  return byTerm;
});

export function sidesTakenBy(terms: readonly string[], isNegative: boolean): (Cue & { side: string })[] {
  const met = new Map<string, Cue>();
  for (const cue of terms.flatMap((term) => cuesOf(DEBATES).get(term) ?? [])) {
    // The side against is mostly the side for with one more word, so it wins: "infer return types".
    const isOpen = !cue.isFor || met.get(cue.question)?.isFor !== false;
    if (isOpen && cue.needs.every((need) => need.some((term) => terms.includes(term))))
      met.set(cue.question, cue);
  }
  return [...met.values()].map((cue) => ({ ...cue, side: cue.isFor === isNegative ? 'against' : 'for' }));
}
