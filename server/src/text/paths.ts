/**
 * Inside the server every path uses `/`. An absolute one is normalised and, on Windows, starts with
 * an upper-case drive letter, so that paths compare as strings.
 */
import { dirname } from 'pathe';

export { dirname, extname, isAbsolute, relative, resolve } from 'pathe';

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

/** Relative to the folder, or absolute outside it. */
export const displayPath = (folder: string, path: string): string =>
  (pathWithin(folder, path) ?? path) || '.';

/** The folders from the file system's root down to this one. */
export function ancestry(folder: string): string[] {
  const folders = [folder];
  for (let at = folder; !/^([A-Z]:)?\/$|^\/\/[^/]+\/[^/]+\/?$/.test(at) && dirname(at) !== at;) {
    at = dirname(at);
    folders.push(at);
  }
  return folders.reverse();
}

/** The folders below `top`, down to and including `folder`. Empty if it is not inside. */
export function foldersBelow(top: string, folder: string): string[] {
  let at = top;
  return (pathWithin(top, folder) || undefined)?.split('/').map((name) => (at = child(at, name))) ?? [];
}
