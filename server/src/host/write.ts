/** The one way in which Rulescope changes a workspace's files. */
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import writeFileAtomic from 'write-file-atomic';
import { orUndefined } from '../text/or-undefined';
import { ancestry, dirname, displayPath, isWithin, resolve } from '../text/paths';
import { messageOf } from '../text/wording';

export interface FileChange {
  /** Absolute. */
  path: string;
  /** Undefined removes the file. */
  content: string | Uint8Array | undefined;
  /** For a new file. One that exists keeps its own. */
  mode?: number;
}

const isLink = (path: string): boolean => orUndefined(() => lstatSync(path).isSymbolicLink()) ?? false;

/** Why a path must not be written, as the end of a sentence that starts with its name. */
function obstacleTo(root: string, path: string): string | undefined {
  const nearest = ancestry(path).findLast((step) => existsSync(step) || isLink(step)) ?? path;
  if (!existsSync(nearest)) return 'is behind a broken link';
  const real = resolve(realpathSync.native(nearest));
  if (!isWithin(resolve(realpathSync.native(root)), real)) return 'leads outside the workspace';
  if (statSync(real).isDirectory() === (nearest === path)) return 'is not a place for a file';
  if (nearest === path && statSync(real).nlink > 1) return 'has a hard link, which would keep the old text';
  try {
    // Replacing a file takes only its folder's permission, but a read-only file is meant to stay as it is.
    for (const needed of nearest === path ? [real, dirname(real)] : [real])
      accessSync(needed, constants.W_OK);
  } catch {
    return 'is read-only';
  }
  return undefined;
}

/** Throws unless every path is a file inside the root, or a place for one, that may be written. */
export function checkWritable(root: string, paths: readonly string[]): void {
  for (const path of paths) {
    const obstacle = obstacleTo(root, path);
    if (obstacle) throw new Error(`Nothing was changed, because ${displayPath(root, path)} ${obstacle}.`);
  }
}

function put({ path, content, mode }: FileChange): void {
  if (content === undefined) return rmSync(path, { force: true });
  // The library takes a short write, as on a full disk, for a whole one. Node's own call does not.
  writeFileAtomic.sync(path, '', { mode, tmpfileCreated: (temporary) => writeFileSync(temporary, content) });
}

const stateOf = (path: string): FileChange =>
  existsSync(path)
    ? { path, content: readFileSync(path), mode: statSync(path).mode }
    : { path, content: undefined };

/** Makes all the changes, in order, or throws and makes none. No file is ever seen half written. */
export function writeFiles(root: string, changes: readonly FileChange[]): void {
  checkWritable(
    root,
    changes.map(({ path }) => path),
  );
  const undo: (() => void)[] = [];
  for (const change of changes) {
    try {
      const before = stateOf(change.path);
      const newFolder = change.content !== undefined && mkdirSync(dirname(change.path), { recursive: true });
      if (newFolder) undo.push(() => rmSync(newFolder, { recursive: true }));
      put({ ...change, mode: before.mode ?? change.mode });
      undo.push(() => put(before));
    } catch (error) {
      for (const step of undo.reverse()) step();
      throw new Error(
        `Nothing was changed, because ${displayPath(root, change.path)} could not be written (${messageOf(error)}).`,
        { cause: error },
      );
    }
  }
}
