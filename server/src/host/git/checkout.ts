/** What git knows of the files on the disk. */
import { createHash } from 'node:crypto';
import { lstatSync, readFileSync } from 'node:fs';
import { LIMITS } from '../../text/limits';
import { groupBy } from '../../text/memo';
import { orUndefined } from '../../text/or-undefined';
import { sizesOf } from './objects';
import { git, run } from './run';

/** Tracked and untracked files that exist and are not ignored. A submodule or nested repository is left out or is one entry. */
export function gitFiles(root: string): string[] | undefined {
  // If git fails, the caller walks the folders, which loses no file.
  const tagged = orUndefined(() =>
    git(root, ['ls-files', '-z', '-t', '--cached', '--others', '--deleted', '--exclude-standard']),
  );
  const deleted = new Set(tagged?.filter((entry) => entry.startsWith('R ')).map((entry) => entry.slice(2)));
  return tagged?.map((entry) => entry.slice(2).replace(/\/$/, '')).filter((path) => !deleted.has(path));
}

export interface IndexEntry {
  id: string;
  bytes: number;
  modified: number;
  /** A sparse checkout leaves it off the disk. */
  isSkipped: boolean;
}

const INDEX_ENTRY = /^(\w) \d+ (\w+) 0\t([^\0]*)\0.*\n +mtime: (\d+):(\d+)\n.*\n.*\n +size: (\d+)/gm;

export function indexOf(root: string): Map<string, IndexEntry> {
  const listing = run(root, ['ls-files', '-z', '-t', '--stage', '--debug'])?.toString() ?? '';
  const index = new Map<string, IndexEntry>();
  for (const [, tag, id = '', path = '', seconds, nanoseconds, bytes] of listing.matchAll(INDEX_ENTRY)) {
    const modified = Number(seconds) * 1e3 + Number(nanoseconds) / 1e6;
    index.set(path, { id, bytes: Number(bytes), modified, isSkipped: tag === 'S' });
  }
  return index;
}

/** By size and time alone. Git's own comparison would run the repository's filters. */
export function isUntouched(path: string, { bytes, modified }: IndexEntry): boolean {
  const stats = orUndefined(() => lstatSync(path, { throwIfNoEntry: false }));
  return stats?.size === bytes && Math.abs(stats.mtimeMs - modified) < 1;
}

export function untouchedFiles(root: string): Map<string, string> {
  const files = new Map<string, string>();
  for (const [path, entry] of indexOf(root))
    if (isUntouched(`${root}/${path}`, entry)) files.set(path, entry.id);
  return files;
}

/** Git for Windows mostly does not, and writes a file that holds the link's target. */
export const checksOutLinks = (root: string): boolean =>
  git(root, ['config', '--type=bool', '--default=true', 'core.symlinks'], '\n')?.[0] !== 'false';

/** Tracked files that are gone, each with the one untracked file that has its very content. Git would run filters to compare them. */
export function unstagedMoves(root: string): [from: string, to: string][] {
  const index = git(root, ['ls-files', '-z', '-t', '--deleted', '--stage']) ?? [];
  const gone = index.filter((entry) => entry.startsWith('R '));
  if (gone.length === 0) return [];
  const byId = groupBy(gone, (entry) => entry.split(' ', 3)[2] ?? '');
  const ids = [...byId.keys()];
  const sizes = new Set(sizesOf(root, ids)?.filter((size) => size > 0 && size <= LIMITS.pastFileBytes));
  const idOf = (path: string): string | undefined => {
    const entry = lstatSync(`${root}/${path}`);
    if (!entry.isFile() || !sizes.has(entry.size)) return undefined;
    const hash = createHash(ids[0]?.length === 40 ? 'sha1' : 'sha256');
    return hash
      .update(`blob ${entry.size}\0`)
      .update(readFileSync(`${root}/${path}`))
      .digest('hex');
  };
  const untracked = git(root, ['ls-files', '-z', '--others', '--exclude-standard']) ?? [];
  const arrived = groupBy(untracked, (path) => orUndefined(() => idOf(path)));
  return [...byId].flatMap(([id, [entry, twin]]) => {
    const [to, other] = arrived.get(id) ?? [];
    return entry && to && !twin && !other ? [[entry.slice(entry.indexOf('\t') + 1), to]] : [];
  });
}
