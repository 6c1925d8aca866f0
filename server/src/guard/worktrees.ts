import { posix } from 'node:path';
import { memoize } from '../text/memo';
import { type Place, locate, pathWithin, physicalPath } from './place';

/** The repository's checkouts, innermost first, and where the root lies in each. */
interface Checkouts {
  folders: string[];
  rootWithin: string;
}

function pointedAt(place: Place, file: string): string | undefined {
  const target = place.disk.read(file)?.replace('gitdir:', '').trim();
  return target ? physicalPath(place.disk, locate(place, posix.dirname(file), target)) : undefined;
}

/** The top of the checkout that a path lies in. */
export function checkoutAround({ disk }: Place, path: string): string | undefined {
  let top = path;
  while (!disk.realPath(`${top}/.git`)) {
    top = posix.dirname(top);
    // Above a share there is nothing to ask.
    if (/^(\.|\/+|\/\/[^/]+)$/.test(top)) return undefined;
  }
  return top;
}

/** The folder that holds a checkout's own `HEAD`. */
export const gitFolderOf = (place: Place, top: string): string =>
  pointedAt(place, `${top}/.git`) ?? `${top}/.git`;

export const checkoutsOf = memoize((place: Place): Checkouts => {
  const { disk, root } = place;
  const top = checkoutAround(place, root);
  if (top === undefined) return { folders: [], rootWithin: '' };
  const own = gitFolderOf(place, top);
  const shared = pointedAt(place, `${own}/commondir`) ?? own;
  const linked = (disk.list(`${shared}/worktrees`) ?? []).flatMap(
    ({ name }) => pointedAt(place, `${shared}/worktrees/${name}/gitdir`) ?? [],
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
