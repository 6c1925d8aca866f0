import type { FileList } from './file-list';

export type EntryKind = 'file' | 'folder' | 'other';

export type FileContent = { text: string } | { failure: string; bytes?: number };

/** A file at a commit. */
export interface Change {
  revision: string;
  path: string;
}

/** Two rounds of renames as one. */
export const followRenames = (
  first: ReadonlyMap<string, string>,
  second: ReadonlyMap<string, string>,
): Map<string, string> =>
  new Map([...second, ...[...first].map(([from, to]) => [from, second.get(to) ?? to] as const)]);

/** Git should have had an answer, and failed or ran out of time. */
export class GitFailure extends Error {}

/**
 * What git has recorded of one root. Paths are relative to the root. Git "cannot say", and an answer is empty, without
 * git, a repository or a commit, and for objects that a clone lacks. Anything else that goes wrong is a `GitFailure`.
 */
export interface History {
  /** The subjects of recent commits that are not merges, newest first. */
  subjects(): readonly string[];
  /** The commit at which the root stands, or stood at a time. */
  revision(time?: Date): string | undefined;
  /** The recent commits that changed a file, newest first. */
  revisionsOf(path: string): readonly string[];
  /**
   * Each commit that wrote one of some files, with that file, newest first. Where the history goes on past its limits,
   * the last commit within them counts as having written them all. Undefined if git cannot say.
   */
  changesTo(paths: readonly string[], signal: AbortSignal): Promise<Change[] | undefined>;
  /** When each of some commits was first made, in milliseconds since 1970. */
  timesOf(revisions: readonly string[]): ReadonlyMap<string, number>;
  /** The files that each of some commits deleted or renamed. */
  droppedBy(revisions: readonly string[]): Change[];
  /** From each file of a commit to the id of its content. Undefined if git cannot say. */
  filesAt(revision: string): ReadonlyMap<string, string> | undefined;
  /** The same for those files on the disk whose content git is known to have. */
  untouchedFiles(): ReadonlyMap<string, string>;
  /** In bytes, by id, and NaN for a content that git lacks. */
  sizesOf(ids: readonly string[]): number[] | undefined;
  /** By id, one character a byte. */
  contentsOf(ids: readonly string[]): (string | undefined)[] | undefined;
  /** From each file that a commit had and `HEAD` has under another name, to that name. */
  renamesSince(revision: string): ReadonlyMap<string, string>;
  /** The same from `HEAD` to the index and the disk. A file that was moved and not staged must be unchanged. */
  uncommittedRenames(): ReadonlyMap<string, string>;
  /** Whether the clone leaves out older commits. */
  isShallow(): boolean;
  /** Files as they were committed, each undefined if it was not there. Undefined if git cannot say. */
  textsOf(files: readonly Change[]): (string | undefined)[] | undefined;
}

/** One line of a log. `text` is absent if it is over the limit. The last one has not `ended` while it is being written. */
export interface LogLine {
  text?: string;
  ended: boolean;
}

/** Files that agents write as they work. They grow, and nothing watches them, so no answer is remembered. */
export interface Logs {
  /** The sorted names in a folder; none if it is missing. Throws if it cannot be read. */
  list(folder: string): string[];
  /** Undefined for anything but a regular file. */
  stat(path: string): { bytes: number; modified: number } | undefined;
  /** Holds one line in memory, and no file open between lines. Throws if the file cannot be read. */
  lines(path: string): Iterable<LogLine>;
}

/** Everything the analysis knows about the machine. Paths are absolute, in the form that `text/paths.ts` describes. */
export interface Host {
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly home: string;
  readonly platform: string;
  /** Undefined in an untrusted workspace. */
  readonly logs?: Logs;

  /** Follows symbolic links. A broken link or a pipe is `other`, and what is missing is undefined. */
  kind(path: string): EntryKind | undefined;
  /** Resolves links and letter case, as far as the path exists. */
  realPath(path: string): string;
  /** The sorted names in a folder; none if it is not one. */
  list(folder: string): readonly string[];
  /** An unsaved buffer wins over the disk. The host remembers the result until the file changes. */
  read(path: string): FileContent;
  /** For the repository's code, which would not fit in memory: not remembered, and from the disk one character a byte. */
  readOnce(path: string): FileContent;
  /** Grows whenever the file may have changed. */
  version(path: string): number;

  /** The files under a root that git does not ignore. The same object until one is created or deleted. */
  files(root: string): FileList;
  /** The same object until a commit may have been made. Undefined where git may not be run. */
  history(root: string): History | undefined;
  /** A file that ships beside the server's bundle. */
  asset(name: string): Uint8Array;
}
