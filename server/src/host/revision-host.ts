import { LIMITS } from '../text/limits';
import { cached } from '../text/memo';
import { basename, child, dirname, foldersBelow, pathWithin, resolve } from '../text/paths';
import { type FileList, foldCase } from '../workspace/file-list';
import type { EntryKind, FileContent, History, Host } from '../workspace/host';
import { type IndexEntry, checksOutLinks, indexOf, isUntouched } from './git/checkout';
import { gitHistory } from './git/history';
import { LINK_MODE, SUBMODULE_MODE } from './git/objects';
import { type Blob, GitTree } from './git/tree';
import { MISSING, asContent, readCode, readText, tooLarge } from './read';

/** As many as Linux follows. */
const MAX_LINKS = 40;

const decoded = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();

const failureOf = (size: number): FileContent =>
  size > LIMITS.fileBytes ? tooLarge(size) : { failure: 'this clone lacks its content' };

/**
 * A root as this machine would have it with another commit checked out, though nothing is. What git does not manage,
 * such as ignored files, submodules and all outside the root, is the disk's.
 */
export class RevisionHost implements Host {
  readonly env: Host['env'];
  readonly home: string;
  readonly platform: string;
  /** The files that were asked for and that a partial clone lacks, relative to the root. */
  readonly lacking = new Set<string>();
  private readonly tree: GitTree;
  private readonly index: ReadonlyMap<string, IndexEntry>;
  private readonly hasLinks: boolean;
  private readonly past?: History;
  private readonly realPaths = new Map<string, string>();
  private readonly listings = new Map<string, string[]>();
  private readonly contents = new Map<string, FileContent>();

  /**
   * @param commit Undefined before the first one.
   * @param isSparse Leaves out what a sparse checkout does, for a comparison with the disk.
   */
  constructor(
    private readonly disk: Host,
    private readonly root: string,
    readonly commit: string | undefined,
    private readonly isSparse = false,
  ) {
    this.env = disk.env;
    this.home = disk.home;
    this.platform = disk.platform;
    this.tree = new GitTree(root, commit);
    this.index = indexOf(root);
    this.hasLinks = checksOutLinks(root);
    this.past = commit === undefined ? undefined : gitHistory(root, commit);
  }

  kind(path: string): EntryKind | undefined {
    const real = this.realPath(path);
    const name = this.managed(real);
    const kind = name === undefined ? this.disk.kind(real) : this.kindInTree(name);
    return kind ?? (real !== path && this.isLink(path) ? 'other' : undefined);
  }

  realPath(path: string): string {
    return cached(this.realPaths, path, () => this.follow(path, { links: 0 }));
  }

  list(folder: string): readonly string[] {
    const real = this.realPath(folder);
    const name = this.managed(real);
    if (name === undefined) return this.disk.list(real);
    const unmanaged = this.disk.list(real).filter((entry) => this.managed(child(real, entry)) === undefined);
    return [...this.namesIn(name), ...unmanaged].sort();
  }

  read(path: string): FileContent {
    const real = this.realPath(path);
    const name = this.managed(real);
    if (name === undefined) return this.disk.read(real);
    return cached(this.contents, name, () => {
      if (this.kindInTree(name) !== 'file') return { failure: MISSING };
      if (this.isOnDisk(name)) return readText(real);
      const blob = this.blob(name);
      return typeof blob === 'string' ? asContent(decoded(blob)) : failureOf(blob);
    });
  }

  readOnce(path: string): FileContent {
    const real = this.realPath(path);
    const name = this.managed(real);
    if (name === undefined) return this.disk.readOnce(real);
    if (this.kindInTree(name) !== 'file') return { failure: 'it is not a regular file' };
    if (this.isOnDisk(name)) return readCode(real);
    const blob = this.tree.blobOnce(name);
    return typeof blob === 'string' ? { text: blob } : failureOf(blob);
  }

  version(path: string): number {
    return this.managed(path) === undefined ? this.disk.version(path) : 0;
  }

  files(root: string): FileList {
    return root === this.root ? this.tree.files : this.disk.files(root);
  }

  history(root: string): History | undefined {
    return root === this.root ? this.past : this.disk.history(root);
  }

  asset(name: string): Uint8Array {
    return this.disk.asset(name);
  }

  /** The path from the root, if checking the commit out would decide what is there. */
  private managed(path: string): string | undefined {
    const name = pathWithin(this.root, path);
    if (name === undefined) return undefined;
    const entry = this.tree.entries.get(name);
    if (entry) return entry.mode === SUBMODULE_MODE ? undefined : name;
    const now = this.disk.files(this.root);
    if (this.tree.files.hasFolder(name) || now.has(name) || now.hasFolder(name)) return name;
    // Below a file or link of either side, the disk would answer for something else.
    const blocker = foldersBelow(this.root, path)
      .map((step) => pathWithin(this.root, step) ?? '')
      .find((step) => this.tree.entries.has(step) || now.has(step));
    if (blocker) return this.tree.entries.get(blocker)?.mode === SUBMODULE_MODE ? undefined : name;
    // Where letter case does not count, this may be another spelling of a newer file.
    const onDisk = this.disk.realPath(path);
    return onDisk !== path && foldCase(onDisk) === foldCase(path) && this.managed(onDisk) ? name : undefined;
  }

  private kindInTree(name: string): EntryKind | undefined {
    if (!this.tree.entries.has(name)) return this.tree.files.hasFolder(name) ? 'folder' : undefined;
    if (this.isSparse && this.index.get(name)?.isSkipped && !this.disk.kind(child(this.root, name)))
      return undefined;
    // Only a loop leaves a link unresolved.
    return this.isLinkInTree(name) ? 'other' : 'file';
  }

  /** Such a file is read there, which is quicker, and has the line breaks that git would give it. */
  private isOnDisk(name: string): boolean {
    const entry = this.index.get(name);
    return (
      !!entry && entry.id === this.tree.entries.get(name)?.id && isUntouched(child(this.root, name), entry)
    );
  }

  private blob(name: string): Blob {
    const blob = this.tree.blob(name);
    if (Number.isNaN(blob)) this.lacking.add(name);
    return blob;
  }

  private isLinkInTree(name: string): boolean {
    return this.hasLinks && this.tree.entries.get(name)?.mode === LINK_MODE;
  }

  private isLink(path: string): boolean {
    const name = pathWithin(this.root, child(this.realPath(dirname(path)), basename(path)));
    return name !== undefined && this.isLinkInTree(name);
  }

  private namesIn(folder: string): string[] {
    return cached(this.listings, folder, () => [...this.tree.files.namesIn(folder)]);
  }

  /** As the commit spells a name, on a disk where letter case does not count. */
  private spelling(folder: string, name: string): string {
    const inner = this.platform === 'linux' ? undefined : pathWithin(this.root, folder);
    const names = inner === undefined ? [] : this.namesIn(inner);
    return names.includes(name) ? name : (names.find((other) => foldCase(other) === foldCase(name)) ?? name);
  }

  private follow(path: string, followed: { links: number }): string {
    const inner = pathWithin(this.root, path);
    if (inner === undefined) return this.disk.realPath(path);
    const entry = this.tree.entries.get(inner);
    if (!inner || (entry && entry.mode !== LINK_MODE)) return path;
    let at = this.root;
    for (const step of inner.split('/')) {
      const folder = at;
      at = child(folder, this.spelling(folder, step));
      const name = pathWithin(this.root, at);
      const target = name !== undefined && this.isLinkInTree(name) && this.blob(name);
      if (typeof target !== 'string' || followed.links++ >= MAX_LINKS) continue;
      const next = resolve(folder, decoded(target));
      // Even asking about a path on another Windows share would contact its host.
      if (!next.startsWith('//') || this.root.startsWith('//')) at = this.follow(next, followed);
    }
    return this.managed(at) === undefined ? this.disk.realPath(at) : at;
  }
}
