import { posix } from 'node:path';
import { hasWildcard, matchName } from './wildcards';

/** What the guard asks of the disk. Paths are absolute, with `/`. */
export interface Disk {
  /** With every symlink followed; undefined if nothing is there. */
  realPath(path: string): string | undefined;
  /** Where a symlink points, even if to nothing. */
  linkTarget(path: string): string | undefined;
  /** Undefined for anything but a folder. */
  list(folder: string): Omit<DiskEntry, 'path' | 'depth'>[] | undefined;
  /** Undefined for anything but a file of a moderate size. */
  read(path: string): string | undefined;
}

export interface DiskEntry {
  path: string;
  name: string;
  isFolder: boolean;
  isLink?: boolean;
  /** 1 for what lies in the folder where a walk starts. */
  depth: number;
}

/** The machine and workspace in which a call is judged. */
export interface Place {
  root: string;
  home: string;
  ignoreCase: boolean;
  disk: Disk;
  /** The branch to take as checked out, whatever the disk says. */
  branch?: string;
}

/** An empty disk, on which examples give the same answer for everyone. */
export const NOWHERE: Place = {
  root: '/workspace',
  home: '/home/user',
  ignoreCase: false,
  disk: {
    realPath: () => undefined,
    linkTarget: () => undefined,
    list: () => undefined,
    read: () => undefined,
  },
};

const MAX_WALKED = 5000;
const MAX_LINK_HOPS = 8;
const MAX_DEPTH = 100;
/** Dependencies and tools' own folders: removing them breaks no rule about the project's files. */
const UNWALKED = new Set(['.git', 'node_modules', '.venv', 'venv', '__pycache__', '.tox']);

/** The root is on a drive or a network share. */
export const isWindows = ({ root }: Place): boolean => /^([a-z]:|\/\/)/i.test(root);

export const slashed = (path: string): string => path.replaceAll('\\', '/');

/** Joins without collapsing `..`, whose meaning depends on symlinks. */
export function locate(place: Place, folder: string, path: string): string {
  const plain = slashed(path).replace(/^\/\/\?\/(UNC\/)?/i, (_prefix, share?: string) => (share ? '//' : ''));
  // Git Bash writes C:/work as /c/work, and a file URI as /c:/work.
  const [, drive, rest] = (isWindows(place) && /^\/([a-z]):?(\/.*|$)/is.exec(plain)) || [];
  if (drive) return `${drive}:${rest || '/'}`;
  return /^(\/|[a-z]:\/)/i.test(plain) ? plain : `${folder}/${plain}`;
}

/** Keeps the two slashes that start a network share. */
export function normalize(path: string): string {
  return (/^\/\/[^/]/.test(path) ? '/' : '') + posix.normalize(path).replace(/(?<=.)\/$/, '');
}

export function baseName(path: string): string {
  return posix.basename(slashed(path));
}

/** Where the system would end up, for a path whose end need not exist. */
export function physicalPath(disk: Disk, path: string, followLast = true, hops = 0): string {
  const real = followLast ? disk.realPath(path) : undefined;
  if (real) return real;
  // A bare `C:` would mean the working folder on that drive.
  const parent = posix.dirname(path).replace(/^[a-z]:$/i, '$&/');
  if (parent === path || parent === '.' || path.split('/').length > MAX_DEPTH) return normalize(path);
  const folder = physicalPath(disk, parent, true, hops);
  const joined = normalize(`${folder.replace(/\/$/, '')}/${baseName(path)}`);
  const target = followLast && hops < MAX_LINK_HOPS ? disk.linkTarget(joined) : undefined;
  return target ? physicalPath(disk, locate(NOWHERE, folder, target), true, hops + 1) : joined;
}

/** The path from `folder`, which is empty for the folder itself and undefined outside it. */
export function pathWithin(place: Place, folder: string, path: string): string | undefined {
  const prefix = folder.endsWith('/') ? folder : `${folder}/`;
  const start = `${path}/`.slice(0, prefix.length);
  const inside = place.ignoreCase ? start.toLowerCase() === prefix.toLowerCase() : start === prefix;
  return inside ? path.slice(prefix.length) : undefined;
}

/**
 * Visits what is below a folder, shallow entries first, and enters the folders that `visit` accepts.
 * Returns false if it stopped at the limit.
 */
export function walkBelow(
  disk: Disk,
  top: string,
  limit: number,
  visit: (entry: DiskEntry) => boolean,
): boolean {
  const folders = top.split('/').some((name) => UNWALKED.has(name)) ? [] : [{ path: top, depth: 0 }];
  let count = 0;
  for (const { path, depth } of folders) {
    if (count > limit) return false;
    for (const { name, isFolder, isLink } of disk.list(path) ?? []) {
      if (UNWALKED.has(name)) continue;
      const entry = { path: `${path}/${name}`, name, isFolder, isLink, depth: depth + 1 };
      count++;
      if (visit(entry) && isFolder) folders.push(entry);
    }
  }
  return true;
}

/** The files or the folders below a folder, up to a limit. */
export function pathsBelow(disk: Disk, top: string, kind: 'files' | 'folders'): string[] {
  const paths: string[] = [];
  walkBelow(disk, top, MAX_WALKED, ({ path, name, isFolder }) => {
    // As in a glob, hidden folders are passed over.
    if (kind === 'folders' && name[0] === '.') return false;
    if (isFolder === (kind === 'folders')) paths.push(path);
    return true;
  });
  return paths;
}

/** What a shell would put in place of a glob: the matches, or else the glob itself. */
export function expandGlob(disk: Disk, glob: string): string[] {
  const [top = '', ...segments] = glob.split('/');
  let paths = [top];
  for (const [index, segment] of segments.entries()) {
    const fits = (name: string): boolean =>
      (name[0] !== '.' || segment[0] === '.') && matchName(segment, name);
    paths = paths.slice(0, MAX_WALKED).flatMap((folder) => {
      if (segment === '**' && index < segments.length - 1)
        return [folder, ...pathsBelow(disk, folder, 'folders')];
      if (!hasWildcard(segment)) return `${folder}/${segment}`;
      return (disk.list(`${folder}/`) ?? []).flatMap(({ name }) => (fits(name) ? `${folder}/${name}` : []));
    });
  }
  const found = paths.filter((path) => disk.realPath(path));
  return found.length > 0 ? found : [glob];
}
