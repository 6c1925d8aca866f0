/** The fewest places that cover a set of offenders and say no more than is true of them. */
import { cached } from '../../text/memo';
import { upFrom } from '../repository/repository';
import { folderOf, isIndex } from '../source/files';

export interface Folder {
  /** Ends in a slash. */
  path: string;
  offending: number;
}

export interface Cover {
  files: string[];
  /** Folders in which every file offends. */
  whole: Folder[];
  /** Folders in which only some do. They are named only where the list would otherwise be too long. */
  partly: Folder[];
}

/** So many places are named as they are. More are merged into folders, as far as the rule's scope leaves room. */
const FEW_PLACES = 5;
/** More than this, and nobody reads the clause. */
const MAX_PLACES = 20;
/** Past this, merging places one by one is slow. */
const MAX_MERGED = 200;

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
function cheapestMerge(
  places: readonly string[],
  tallies: Map<string, Tally>,
  foldersAround: (place: string) => string[],
): string | undefined {
  const held = new Map<string, number>();
  for (const place of places)
    for (const folder of foldersAround(place)) held.set(folder, (held.get(folder) ?? 0) + 1);
  let best: { folder: string; cost: number } | undefined;
  for (const [folder, count] of held) {
    const cost = (tallies.get(folder)?.clean ?? 0) / (count - 1);
    if (count > 1 && (!best || cost < best.cost)) best = { folder, cost };
  }
  return best?.folder;
}

interface Files {
  /** The files that the rule speaks of. */
  scope: Iterable<string>;
  /** Those and all the code beside them. */
  code: Iterable<string>;
  /** Offenders that no folder may stand for. */
  apart: ReadonlySet<string>;
}

/** Undefined if the offenders are so scattered that only the rule's own scope would hold them. */
export function coverOf(offenders: ReadonlySet<string>, { scope, code, apart }: Files): Cover | undefined {
  const grouped = new Set(
    offenders.size > FEW_PLACES ? [...offenders].filter((path) => !apart.has(path)) : [],
  );
  const single = [...offenders].filter((path) => !grouped.has(path));
  const [tallies, inScope] = [tally(offenders, code), tally(offenders, scope)];
  const isWhole = (folder: string): boolean => tallies.get(folder)?.clean === 0;
  const sizeOf = (folder: string): number => {
    const { offending = 0, clean = 0 } = inScope.get(folder) ?? {};
    return offending + clean;
  };
  // "Some files" in most of the scope tells a reader nothing.
  const isNarrow = (folder: string): boolean =>
    isWhole(folder) ? sizeOf(folder) < sizeOf('') : 2 * sizeOf(folder) <= sizeOf('');
  const foldersAround = (place: string): string[] => upFrom(folderOf(place)).filter(isNarrow);

  const placeOf = (path: string): string => {
    const folders = foldersAround(path);
    const count = tallies.get(folders.findLast(isWhole) ?? path)?.offending;
    // Of the folders that hold the same offenders, the innermost claims the least.
    return folders.find((inner) => tallies.get(inner)?.offending === count) ?? path;
  };
  let places = [...new Set([...grouped].map(placeOf))];
  if (places.length > MAX_MERGED)
    places = [...new Set(places.map((place) => foldersAround(place).at(-1) ?? place))];
  while (places.length > FEW_PLACES && places.length <= MAX_MERGED) {
    const folder = cheapestMerge(places, tallies, foldersAround);
    if (!folder) break;
    places = [folder, ...places.filter((place) => place !== folder && !place.startsWith(`${folder}/`))];
  }
  if (places.length + single.length > MAX_PLACES) return undefined;

  const cover: Cover = { files: single, whole: [], partly: [] };
  for (const place of places.sort()) {
    const held = [...grouped].filter((path) => path === place || path.startsWith(`${place}/`));
    if (held.length === 1) cover.files.push(...held);
    else (isWhole(place) ? cover.whole : cover.partly).push({ path: `${place}/`, offending: held.length });
  }
  cover.files.sort();
  return cover;
}
