/** Where a command may be meant to run. */
import type { Fact } from '../../prose';
import { join } from '../repository/paths';
import { type Repository, upFrom } from '../repository/repository';
import { folderOf } from '../source/files';

/**
 * The likeliest first. It starts beside the instruction file or in any folder above. Empty after a `cd` that cannot be followed.
 * @param last One more move, as `make -C` makes.
 */
export function foldersFor(
  { files }: Repository,
  path: string,
  { earlierMoves, moves }: Fact<'command'>,
  last?: string,
): string[] {
  const moved = (folders: string[], move: string): string[] =>
    folders
      .flatMap((folder) => (move.startsWith('/') ? [] : (join(folder, move) ?? [])))
      .filter((folder) => files.hasFolder(folder));
  let folders = upFrom(folderOf(path));
  for (const move of earlierMoves) {
    const reached = moved(folders, move);
    if (reached.length === 0) return [];
    folders = [...new Set([...reached, ...folders])];
  }
  return [...moves, ...(last === undefined ? [] : [last])].reduce(moved, folders);
}
