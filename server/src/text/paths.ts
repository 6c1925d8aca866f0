/**
 * Inside the server every path uses `/`. An absolute one is normalised and, on Windows, starts with
 * an upper-case drive letter, so that paths compare as strings.
 */
import nodePath, { type PlatformPath } from 'node:path';

type Operations = Pick<PlatformPath, 'resolve' | 'relative' | 'dirname' | 'extname' | 'isAbsolute'>;

/** A platform's own path operations, giving paths in our form. */
export function operationsOf(platform: PlatformPath): Operations {
  if (platform.sep === '/') return platform;
  const ours = (path: string): string =>
    path.replaceAll('\\', '/').replace(/^[a-z]:/, (drive) => drive.toUpperCase());
  return {
    ...platform,
    resolve: (...paths) => ours(platform.resolve(...paths)),
    relative: (from, to) => ours(platform.relative(from, to)),
  };
}

export const { resolve, relative, dirname, extname, isAbsolute } = operationsOf(nodePath);

export const basename = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

const withSlash = (folder: string): string => (folder.endsWith('/') ? folder : `${folder}/`);

/** Joins a normalised folder and a relative path that has no `.` or `..` in it. */
export const child = (folder: string, name: string): string => withSlash(folder) + name;

/** The path from a folder down to something in it: empty for the folder itself, undefined outside it. */
export function pathWithin(folder: string, path: string): string | undefined {
  if (path === folder) return '';
  const prefix = withSlash(folder);
  return path.startsWith(prefix) ? path.slice(prefix.length) : undefined;
}

export const isWithin = (folder: string, path: string): boolean => pathWithin(folder, path) !== undefined;

/** Writes an absolute path for the user. */
export type Show = (path: string) => string;

/** Relative to the folder, or absolute outside it. */
export const displayPath = (folder: string, path: string): string =>
  (pathWithin(folder, path) ?? path) || '.';

/** The folders from the file system's root, a drive or a network share down to this one. */
export function ancestry(folder: string, parentOf = dirname): string[] {
  const folders = [folder];
  for (let at = folder; parentOf(at) !== at;) folders.push((at = parentOf(at)));
  return folders.reverse();
}

/** The folders below `top`, down to and including `folder`. Empty if it is not inside. */
export function foldersBelow(top: string, folder: string): string[] {
  let at = top;
  return (pathWithin(top, folder) || undefined)?.split('/').map((name) => (at = child(at, name))) ?? [];
}
