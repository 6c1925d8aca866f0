/** The fewest places that cover a set of offenders without calling clean code old. */
import { cached } from '../../text/memo';
import { upFrom } from '../repository/repository';
import { folderOf, isIndex } from '../source/files';

export interface Cover {
  files: string[];
  /** Folders in which every file offends. */
  whole: string[];
  /** Folders in which only some do. They are named only where the list would otherwise be too long. */
  partly: string[];
}

/** More than this, and nobody reads the clause. */
export const MAX_PLACES = 5;

interface Tally {
  offending: number;
  clean: number;
}

function tally(offenders: ReadonlySet<string>, population: Iterable<string>): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const path of offenders)
    for (const folder of upFrom(folderOf(path)))
      cached(tallies, folder, () => ({ offending: 0, clean: 0 })).offending++;
  for (const path of population) {
    if (offenders.has(path) || isIndex(path)) continue;
    for (const folder of upFrom(folderOf(path))) {
      const counts = tallies.get(folder);
      if (counts) counts.clean++;
    }
  }
  return tallies;
}

/** The folder that takes in the fewest clean files for each place that it saves. */
function cheapestMerge(places: readonly string[], tallies: Map<string, Tally>): string | undefined {
  const held = new Map<string, number>();
  for (const place of places)
    for (const folder of upFrom(folderOf(place))) if (folder) held.set(folder, (held.get(folder) ?? 0) + 1);
  let best: { folder: string; cost: number } | undefined;
  for (const [folder, count] of held) {
    const cost = (tallies.get(folder)?.clean ?? 0) / (count - 1);
    if (count > 1 && (!best || cost < best.cost)) best = { folder, cost };
  }
  return best?.folder;
}

/** Cuts the places down to one depth, so that merging them one by one stays cheap. */
function shallower(places: string[]): string[] {
  let result = places;
  for (let depth = 12; result.length > 200 && depth > 0; depth--)
    result = [...new Set(places.map((place) => place.split('/').slice(0, depth).join('/')))];
  return result;
}

/** @param population Every file that could have offended, and the code beside it. */
export function coverOf(offenders: ReadonlySet<string>, population: Iterable<string>): Cover {
  const tallies = tally(offenders, population);
  const placeOf = (path: string): string => {
    const widest = upFrom(folderOf(path)).findLast((folder) => folder && tallies.get(folder)?.clean === 0);
    const count = tallies.get(widest ?? '')?.offending;
    // Of the folders that hold the same offenders, the innermost claims the least.
    const folder = widest && upFrom(folderOf(path)).find((inner) => tallies.get(inner)?.offending === count);
    return folder && count !== 1 ? folder : path;
  };
  let places = shallower([...new Set([...offenders].map(placeOf))]);
  while (places.length > MAX_PLACES) {
    const folder = cheapestMerge(places, tallies);
    if (!folder) break;
    places = [folder, ...places.filter((place) => !place.startsWith(`${folder}/`))];
  }
  places.sort();
  const folders = places.filter((place) => !offenders.has(place));
  const isWhole = (folder: string): boolean => tallies.get(folder)?.clean === 0;
  return {
    files: places.filter((place) => offenders.has(place)),
    whole: folders.filter(isWhole).map((folder) => `${folder}/`),
    partly: folders.filter((folder) => !isWhole(folder)).map((folder) => `${folder}/`),
  };
}
