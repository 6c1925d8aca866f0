/** Which side of a well-known debate a clause takes. */
import { cached, memoize } from '../text/memo';
import { DEBATES, type Debate } from '../prose/meanings/debates';
import { termsOf } from '../prose/meanings/groups';

interface Cue {
  id: string;
  side: number;
  needs: readonly (readonly string[])[];
}

export interface Stance {
  /** A key of `DEBATES`. */
  id: string;
  isFor: boolean;
  /** The terms that only restate the question. */
  about: readonly string[];
}

const aboutOf = memoize(({ sides, about }: Debate) =>
  termsOf([...sides.flat(), about].join(' ').replaceAll('|', ' ')),
);

/** Each cue, under every term that can meet its first need. */
const cuesOf = memoize((debates: typeof DEBATES) => {
  const byTerm = new Map<string, Cue[]>();
  for (const [id, { sides }] of Object.entries(debates))
    sides.forEach((cues, side) => {
      for (const cue of cues) {
        const needs = cue.split(' ').map((choices) => termsOf(choices.replaceAll('|', ' ')));
        for (const term of new Set(needs[0])) cached(byTerm, term, () => []).push({ id, side, needs });
      }
    });
  return byTerm;
});

export function stancesIn(terms: readonly string[], negative: boolean): Stance[] {
  const met = new Map<string, Cue>();
  for (const term of terms)
    for (const cue of cuesOf(DEBATES).get(term) ?? [])
      // The second side is mostly the first with one more word: "infer return types".
      if (
        cue.side >= (met.get(cue.id)?.side ?? 0) &&
        cue.needs.every((choices) => choices.some((one) => terms.includes(one)))
      )
        met.set(cue.id, cue);
  return [...met.values()].map(({ id, side }) => ({
    id,
    isFor: (side === 0) !== negative,
    about: aboutOf(DEBATES[id] as Debate),
  }));
}
