/** Finds the items whose documents may apply to one file, without trying every pair. */
import type { Project } from '../../agents/project';
import type { Document } from '../../text/document';
import { groupBy } from '../../text/memo';
import { ancestry } from '../../text/paths';
import { loadedFolders } from './audience';

/** Of hundreds of files in one folder that disagree with another, a few make the point. */
const MAX_IN_A_FOLDER = 12;

/** Each item of one list with those of another that lie in its folder, above it or below it. */
export function nearbyPairs<A extends { document: Document }, B extends { document: Document }>(
  project: Project,
  some: readonly A[],
  others: readonly B[],
): [A, B][] {
  const folderOf = ({ document }: A | B): string => loadedFolders(project).get(document) ?? '';
  function above<Item extends A | B>(items: readonly Item[]): (folders: readonly string[]) => Item[] {
    const byFolder = groupBy(items, folderOf);
    return (folders) => folders.flatMap((folder) => byFolder.get(folder)?.slice(0, MAX_IN_A_FOLDER) ?? []);
  }
  const [someIn, othersIn] = [above(some), above(others)];
  return [
    ...some.flatMap((one) => othersIn(ancestry(folderOf(one))).map((other): [A, B] => [one, other])),
    ...others.flatMap((other) =>
      someIn(ancestry(folderOf(other)).slice(0, -1)).map((one): [A, B] => [one, other]),
    ),
  ];
}
