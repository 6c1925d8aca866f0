import { readFileSync, readdirSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { orUndefined } from '../../text/or-undefined';
import { type Disk, type Place, slashed } from '../place';

const MAX_READ_BYTES = 2 ** 23;

const disk: Disk = {
  realPath: (path) => orUndefined(() => slashed(realpathSync.native(path))),
  linkTarget: (path) => orUndefined(() => readlinkSync(path)),
  list: (folder) =>
    orUndefined(() =>
      readdirSync(folder, { withFileTypes: true }).map((entry) => ({
        name: entry.name,
        isFolder: entry.isDirectory(),
        isLink: entry.isSymbolicLink(),
      })),
    ),
  read: (path) =>
    orUndefined(() => {
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats?.isFile() && stats.size <= MAX_READ_BYTES ? readFileSync(path, 'utf8') : undefined;
    }),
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
export function bytesIfThere(path: string): Buffer {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : Buffer.alloc(0);
}

export const readIfThere = (path: string): string => bytesIfThere(path).toString();
