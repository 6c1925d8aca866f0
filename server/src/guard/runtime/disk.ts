import { readFileSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import type { Disk, Place } from '../place';

export const slashed = (path: string): string => path.replaceAll('\\', '/');

export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const disk: Disk = {
  realPath: (path) => attempt(() => slashed(realpathSync.native(path))),
  linkTarget: (path) => attempt(() => readlinkSync(path)),
  list: (folder) =>
    attempt(() =>
      readdirSync(folder, { withFileTypes: true }).map((entry) => ({
        name: entry.name,
        isFolder: entry.isDirectory(),
      })),
    ),
};

export function placeOnDisk(root: string): Place {
  return {
    root: disk.realPath(root) ?? slashed(root),
    home: slashed(process.env.HOME ?? process.env.USERPROFILE ?? '/'),
    ignoreCase: process.platform === 'win32' || process.platform === 'darwin',
    disk,
  };
}

/** Empty for a missing file, and for a named pipe, which would never answer. */
export function readIfThere(path: string): string {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'utf8') : '';
}
