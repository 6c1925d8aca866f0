/** The one comparison of two states of a workspace. `diff`, `share` and the test of a fix's safety all ask it. */
import type { AgentId } from '../protocol';
import { cached, memoize, memoizeBy } from '../text/memo';
import { type Part, isWholeFile } from './passages';
import { type Sides, pathAfter, reversed } from './sides';
import { type Holding, type Shortfall, type Way, holdingsOf, shortfallOf, waysOf } from './ways';

/** A sentence in a file that an agent gets. */
export interface Held {
  part: Part;
  ways: readonly Way[];
}

type Heirs = ReadonlyMap<string, Held>;

/** What became of a sentence that an agent had, in a file that has changed or that loads in another way. */
export interface Fate extends Held {
  /** By path, the places from which the agent gets the same words afterwards. */
  heirs: Heirs;
  shortfall?: Shortfall;
}

export const pathOf = ({ part }: Held): string => part.passage.document.path;

const howSent = ({ ways }: Holding): string =>
  ways.map(({ key, source }) => `${key} ${source.cut?.offset}`).join('\0');

/** Most files are, and their rules need no look. */
function isSteady(sides: Sides, agent: AgentId, before: Holding, after?: Holding): boolean {
  return (
    before.document.text === after?.document.text &&
    howSent(before) === howSent(after) &&
    !shortfallOf(sides, agent, before.ways, after.ways)
  );
}

function placesOf(holdings: Iterable<Holding>, keys: ReadonlySet<string>): Map<string, Heirs> {
  const places = new Map<string, Map<string, Held>>();
  for (const holding of holdings) {
    for (const key of keys.size < holding.parts.size ? keys : holding.parts.keys()) {
      // A later copy in one file is sent only if the first is.
      const part = keys.has(key) ? holding.parts.get(key)?.[0] : undefined;
      const ways = part ? waysOf(holding, part) : [];
      if (part && ways.length > 0)
        cached(places, key, () => new Map()).set(holding.document.path, { part, ways });
    }
  }
  return places;
}

const NO_HEIRS: Heirs = new Map();

const allWaysOf = memoize((heirs: Heirs) => [...heirs.values()].flatMap(({ ways }) => ways));

/** Another skill or imported file of the same name is no heir, unless it is that file moved or a copy of it. */
function heirsOf(sides: Sides, { passage }: Part, namesakes = NO_HEIRS): Heirs {
  if (!isWholeFile(passage)) return namesakes;
  const { path, text } = passage.document;
  return new Map(
    [...namesakes].filter(
      ([other, { part }]) =>
        other === path || other === pathAfter(sides, path) || part.passage.document.text === text,
    ),
  );
}

export const fatesOf = memoizeBy((sides: Sides, agent: AgentId): Fate[] => {
  const later = holdingsOf(sides.after, agent);
  const changed = [...holdingsOf(sides.before, agent)].flatMap(([id, holding]) =>
    isSteady(sides, agent, holding, later.get(id)) ? [] : holding,
  );
  if (changed.length === 0) return [];
  const places = placesOf(later.values(), new Set(changed.flatMap(({ parts }) => [...parts.keys()])));

  function fateOf(holding: Holding, part: Part): Fate[] {
    const ways = waysOf(holding, part);
    if (ways.length === 0) return [];
    const heirs = heirsOf(sides, part, places.get(part.key));
    const own = heirs.get(holding.document.path);
    // Its own file mostly settles it, however many copies there are.
    const isKept = own && !shortfallOf(sides, agent, ways, own.ways);
    return [
      {
        part,
        ways,
        heirs,
        shortfall: isKept ? undefined : shortfallOf(sides, agent, ways, allWaysOf(heirs)),
      },
    ];
  }
  return changed.flatMap((holding) =>
    [...holding.parts.values()]
      .flat()
      .filter(({ passage }) => passage.kind !== 'heading')
      .sort((a, b) => a.span.start - b.span.start)
      .flatMap((part) => fateOf(holding, part)),
  );
});

/** The sentences that an agent gets for fewer files than it did, or for none. */
export const lossesOf = (sides: Sides, agent: AgentId): Fate[] =>
  fatesOf(sides, agent).filter(({ shortfall }) => shortfall);

export const gainsOf = (sides: Sides, agent: AgentId): Fate[] => lossesOf(reversed(sides), agent);
