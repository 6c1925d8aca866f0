/** Where a command may be meant to run. */
import type { Fact } from '../../prose';
import { memoize, memoizeBy } from '../../text/memo';
import type { Span } from '../../text/span';
import type { FileList } from '../../workspace/file-list';
import { join } from '../repository/paths';
import { type Repository, upFrom } from '../repository/repository';
import { folderOf } from '../source/files';

/** The folders at the start of a fence and after each of its moves, as far as they were asked for. */
const trailsIn = memoize<FileList, (block: Span, path: string) => string[][]>(() =>
  memoizeBy((_, path) => [upFrom(folderOf(path))]),
);

/**
 * The folders in which a command may run, the likeliest first. It starts beside the instruction file or in any folder above.
 * Empty after a `cd` that cannot be followed.
 * @param last One more move, as `make -C` makes.
 */
export function foldersFor(
  { files }: Repository,
  path: string,
  { block, earlierMoves, moves }: Fact<'command'>,
  last?: string,
): string[] {
  const moved = (folders: string[], move: string): string[] =>
    folders
      .flatMap((folder) => (move.startsWith('/') ? [] : (join(folder, move) ?? [])))
      .filter((folder) => files.hasFolder(folder));
  const trail = trailsIn(files)(block, path);
  for (const move of earlierMoves.slice(trail.length - 1)) {
    const before = trail.at(-1) ?? [];
    const reached = moved(before, move);
    trail.push(reached.length === 0 ? [] : [...new Set([...reached, ...before])]);
  }
  const folders = trail[earlierMoves.length] ?? [];
  return [...moves, ...(last === undefined ? [] : [last])].reduce(moved, folders);
}
