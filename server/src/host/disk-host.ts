import { type Stats, lstatSync, readFileSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { cached } from '../text/memo';
import { orUndefined } from '../text/or-undefined';
import { basename, child, dirname, isWithin, pathWithin, resolve } from '../text/paths';
import { FileList } from '../workspace/file-list';
import type { EntryKind, FileContent, History, Host, Logs } from '../workspace/host';
import { gitFiles } from './git/checkout';
import { gitHistory } from './git/history';
import { diskLogs } from './logs';
import { asContent, readCode, readText } from './read';
import { walkFiles } from './walk';

interface DiskHostOptions {
  env?: Host['env'];
  home?: string;
  /** False in an untrusted workspace. */
  useGit?: boolean;
  /** False in an untrusted workspace. */
  useLogs?: boolean;
  /** How many files to list under a root where there is no git to ask. */
  walkLimit?: (root: string) => number | undefined;
  /** Where the bundle's other files are. */
  assetFolder?: string;
}

function kindOnDisk(path: string): EntryKind | undefined {
  let entry: Stats | undefined;
  try {
    entry = lstatSync(path, { throwIfNoEntry: false });
    const target = entry?.isSymbolicLink() ? statSync(path) : entry;
    return target && (target.isFile() ? 'file' : target.isDirectory() ? 'folder' : 'other');
  } catch {
    return entry && 'other';
  }
}

const realPathOnDisk = (path: string): string | undefined =>
  orUndefined(() => resolve(realpathSync.native(path)));

/** The disk and git, with unsaved buffers laid over them. Every answer is remembered until told of a change. */
export class DiskHost implements Host {
  readonly env: Host['env'];
  readonly home: string;
  readonly platform = process.platform;
  readonly logs?: Logs;
  private readonly buffers = new Map<string, FileContent>();
  /** Buffers whose file was deleted under them. They keep their text, and count again once it is back or they are edited. */
  private readonly orphans = new Set<string>();
  private readonly kinds = new Map<string, EntryKind | undefined>();
  private readonly realPaths = new Map<string, string>();
  private readonly listings = new Map<string, string[]>();
  private readonly contents = new Map<string, FileContent>();
  private readonly fileLists = new Map<string, { list: FileList; stale: boolean }>();
  private readonly histories = new Map<string, History>();
  private readonly versions = new Map<string, number>();
  private clock = 0;

  constructor(private readonly options: DiskHostOptions = {}) {
    this.env = options.env ?? process.env;
    this.logs = options.useLogs === false ? undefined : diskLogs;
    this.home = this.realPath(resolve(options.home ?? homedir()));
  }

  kind(path: string): EntryKind | undefined {
    return this.buffers.has(path) && !this.orphans.has(path) ? 'file' : cached(this.kinds, path, kindOnDisk);
  }

  realPath(path: string): string {
    return cached(this.realPaths, path, () => this.resolveLinks(path));
  }

  list(folder: string): readonly string[] {
    return cached(this.listings, folder, () => orUndefined(() => readdirSync(folder).sort()) ?? []);
  }

  read(path: string): FileContent {
    return this.buffers.get(path) ?? cached(this.contents, path, readText);
  }

  readOnce(path: string): FileContent {
    return this.buffers.get(path) ?? readCode(path);
  }

  version(path: string): number {
    return this.versions.get(path) ?? 0;
  }

  files(root: string): FileList {
    const known = this.fileLists.get(root);
    if (known && !known.stale) return known.list;
    const listed = this.options.useGit === false ? undefined : gitFiles(root);
    // Git lists nothing in a folder that an outer repository ignores.
    const fresh = new FileList(listed?.length ? listed : walkFiles(root, this.options.walkLimit?.(root)));
    const same =
      known?.list.all.length === fresh.all.length &&
      known.list.all.every((path, index) => path === fresh.all[index]);
    const list = same ? known.list : fresh;
    this.fileLists.set(root, { list, stale: false });
    return list;
  }

  history(root: string): History | undefined {
    return this.options.useGit === false ? undefined : cached(this.histories, root, () => gitHistory(root));
  }

  asset(name: string): Uint8Array {
    return readFileSync(resolve(this.options.assetFolder ?? __dirname, name));
  }

  /** Lays an editor's text over a file, or with none, takes it off. The path is a real one. */
  setBuffer(path: string, text: string | undefined): void {
    if (text === undefined) this.buffers.delete(path);
    else this.buffers.set(path, asContent(text));
    this.orphans.delete(path);
    this.contentChanged(path);
  }

  contentChanged(path: string): void {
    this.contents.delete(path);
    this.versions.set(path, ++this.clock);
  }

  /** Files or folders were created, deleted or renamed, or what git ignores may have changed. */
  entriesChanged(paths: readonly string[]): void {
    // A watcher reports a moved or deleted folder as one event.
    for (const path of paths) for (const file of [path, ...this.listedUnder(path)]) this.contentChanged(file);
    for (const file of this.buffers.keys())
      if (paths.some((path) => isWithin(path, file)) && !kindOnDisk(file)) this.orphans.add(file);
    for (const cache of [this.kinds, this.realPaths, this.listings, this.contents, this.histories])
      cache.clear();
    for (const entry of this.fileLists.values()) entry.stale = true;
  }

  /** Whether a file has come, gone or become another link. A watcher may report that as a mere change. */
  isReplaced(path: string): boolean {
    const kind = kindOnDisk(path);
    if (!kind) return true;
    return (
      (this.kinds.has(path) && this.kinds.get(path) !== kind) ||
      (this.realPaths.has(path) && this.realPaths.get(path) !== this.resolveLinks(path))
    );
  }

  /** Whether any remembered answer depends on this path. */
  hasSeen(path: string): boolean {
    return this.kinds.has(path) || this.contents.has(path) || this.listings.has(dirname(path));
  }

  /** Forgets what lies outside the given roots, where no watcher looks. */
  forgetOutside(roots: readonly string[]): void {
    const isOutside = (path: string): boolean => !roots.some((root) => isWithin(root, path));
    for (const path of this.contents.keys()) if (isOutside(path)) this.contentChanged(path);
    for (const cache of [this.kinds, this.realPaths, this.listings]) {
      for (const path of cache.keys()) if (isOutside(path)) cache.delete(path);
    }
    for (const [root, entry] of this.fileLists) entry.stale ||= !roots.includes(root);
    this.histories.clear();
  }

  /** A loop, since a path that a file names may have more steps than the stack has room for. */
  private resolveLinks(path: string): string {
    const missing: string[] = [];
    let at = path;
    let real = realPathOnDisk(at);
    while (!real && dirname(at) !== at && basename(at)) {
      missing.push(basename(at));
      at = dirname(at);
      real = this.realPaths.get(at) ?? realPathOnDisk(at);
    }
    return missing.reduceRight((folder, name) => child(folder, name), real ?? at);
  }

  private listedUnder(folder: string): string[] {
    return [...this.fileLists].flatMap(([root, { list }]) => {
      const inner = pathWithin(root, folder);
      return inner === undefined ? [] : list.under(inner).map((path) => child(root, path));
    });
  }
}
