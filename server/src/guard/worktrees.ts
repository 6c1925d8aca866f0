import { posix } from 'node:path';
import { memoize } from '../text/memo';
import { type Place, locate, pathWithin, physicalPath } from './place';

/** The repository's checkouts, innermost first, and where the root lies in each. */
interface Checkouts {
  folders: string[];
  rootWithin: string;
}

export const checkoutsOf = memoize((place: Place): Checkouts => {
  const { disk, root } = place;
  const pointedAt = (file: string): string | undefined => {
    const target = disk.read(file)?.replace('gitdir:', '').trim();
    return target ? physicalPath(disk, locate(place, posix.dirname(file), target)) : undefined;
  };
  let top = root;
  while (!disk.realPath(`${top}/.git`)) {
    top = posix.dirname(top);
    // Above a share there is nothing to ask.
    if (/^(\.|\/+|\/\/[^/]+)$/.test(top)) return { folders: [], rootWithin: '' };
  }
  const own = pointedAt(`${top}/.git`) ?? `${top}/.git`;
  const shared = pointedAt(`${own}/commondir`) ?? own;
  const linked = (disk.list(`${shared}/worktrees`) ?? []).flatMap(
    ({ name }) => pointedAt(`${shared}/worktrees/${name}/gitdir`) ?? [],
  );
  const folders = [shared, ...linked].filter((path) => path.endsWith('/.git')).map(posix.dirname);
  return { folders: folders.sort((a, b) => b.length - a.length), rootWithin: root.slice(top.length) };
});

/** For a path in another git worktree, the same path under the root. */
export function twinInRoot(place: Place, path: string): string | undefined {
  const { folders, rootWithin } = checkoutsOf(place);
  // Claude Code's own count before git knows of them.
  const name = pathWithin(place, `${place.root}/.claude/worktrees`, path)?.split('/')[0];
  const checkout = folders.find((folder) => pathWithin(place, folder, path) !== undefined);
  let copy = checkout === undefined ? place.root : checkout + rootWithin;
  if (copy === place.root && name) copy = `${place.root}/.claude/worktrees/${name}`;
  const relative = copy === place.root ? undefined : pathWithin(place, copy, path);
  return relative === undefined ? undefined : place.root + (relative && `/${relative}`);
}
