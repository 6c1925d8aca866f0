/** Between this machine's paths and the server's, which always use `/`. */
import { homedir } from 'node:os';
import nodePath, { type PlatformPath } from 'node:path';

/** The way down from a root to a folder: `.` for the root itself, undefined outside it. */
export function folderWithin(
  root: string,
  folder: string,
  { relative, isAbsolute, sep }: PlatformPath = nodePath,
): string | undefined {
  const path = relative(root, folder);
  const steps = path.split(sep);
  return isAbsolute(path) || steps[0] === '..' ? undefined : steps.join('/') || '.';
}

/** One of the server's paths, with `~` for the home folder. */
export function fromHome(path: string, home = homedir()): string {
  const prefix = `${home.replaceAll('\\', '/').replace(/^[a-z]:/, (drive) => drive.toUpperCase())}/`;
  return path.startsWith(prefix) ? `~/${path.slice(prefix.length)}` : path;
}
