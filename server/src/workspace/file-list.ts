import type { Globs } from '../text/globs';
import { basename } from '../text/paths';
import { firstIndex } from '../text/span';

const indexFrom = (sorted: readonly string[], path: string): number =>
  firstIndex(sorted.length, (index) => (sorted[index] ?? '') >= path);

/** '0' is the character after '/'. */
const rangeUnder = (sorted: readonly string[], folder: string): [number, number] =>
  folder === '' ? [0, sorted.length] : [indexFrom(sorted, `${folder}/`), indexFrom(sorted, `${folder}0`)];

/** The same for two names that macOS and Windows take for one. */
export const foldCase = (name: string): string => name.normalize().toLowerCase();

/** A workspace's files, relative to its root, where the root itself is `''`. It never changes. */
export class FileList {
  readonly all: readonly string[];
  private index?: Map<string, string[]>;

  constructor(paths: Iterable<string>) {
    this.all = [...new Set(paths)].sort();
  }

  has(path: string): boolean {
    return this.all[indexFrom(this.all, path)] === path;
  }

  /** On macOS and Windows, git may spell a name in another letter case or Unicode form than the disk does. */
  hasLoosely(path: string): boolean {
    return (
      this.has(path) ||
      this.lookUp(foldCase(basename(path))).some((listed) => foldCase(listed) === foldCase(path))
    );
  }

  hasFolder(folder: string): boolean {
    return folder === '' || (this.all[indexFrom(this.all, `${folder}/`)]?.startsWith(`${folder}/`) ?? false);
  }

  /** Every file below a folder, at any depth. */
  under(folder: string): readonly string[] {
    return folder === '' ? this.all : this.all.slice(...rangeUnder(this.all, folder));
  }

  /** The files and folders straight inside a folder. */
  namesIn(folder: string): Set<string> {
    const start = folder ? folder.length + 1 : 0;
    return new Set(this.under(folder).map((path) => path.slice(start).split('/', 1)[0] ?? ''));
  }

  /** The files whose path has this name as one of its segments, whatever the letter case. */
  withSegment(name: string): readonly string[] {
    return this.lookUp(name.toLowerCase());
  }

  /** The files whose name is this one and an extension, whatever the letter case. */
  withStem(stem: string): readonly string[] {
    return this.lookUp(`${stem.toLowerCase()}.*`);
  }

  /** The files in a folder that match patterns which start from `base`, found lazily. */
  *matching(globs: Globs, base = '', folder = base): Generator<string> {
    const prefix = base && `${base}/`;
    const within = folder.length > base.length ? folder : base;
    const lists = new Set(globs.alternatives.map((pattern) => this.narrow(pattern)));
    const seen = new Set<string>();
    for (const list of lists.has(this.all) ? [this.all] : lists) {
      const [start, end] = rangeUnder(list, within);
      for (let index = start; index < end; index++) {
        const path = list[index] ?? '';
        if (seen.has(path) || !path.startsWith(prefix) || !globs.matches(path.slice(prefix.length))) continue;
        seen.add(path);
        yield path;
      }
    }
  }

  /** The shortest list that holds every match: the files that share one of the pattern's literal names or extensions. */
  private narrow(pattern: string): readonly string[] {
    if (/[\\[]/.test(pattern)) return this.all;
    const keys = pattern
      .toLowerCase()
      .split('/')
      .flatMap((segment) => {
        if (/^\.*$|\s$/.test(segment)) return [];
        return /[*?]/.test(segment)
          ? (/\.[^.*?]+$/.exec(segment)?.map((extension) => `*${extension}`) ?? [])
          : [segment];
      });
    return keys
      .map((key) => this.lookUp(key))
      .reduce((best, list) => (list.length < best.length ? list : best), this.all);
  }

  private lookUp(key: string): readonly string[] {
    return (this.index ??= indexOf(this.all)).get(key) ?? [];
  }
}

/** Each path under each of its names, under `*.ext` for their extensions, and under `stem.*` for its own name. */
function indexOf(paths: readonly string[]): Map<string, string[]> {
  const index = new Map<string, string[]>();
  const listFor = (key: string): string[] => {
    let list = index.get(key);
    if (!list) index.set(key, (list = []));
    return list;
  };
  const add = (list: string[], path: string): unknown => list[list.length - 1] === path || list.push(path);
  const keysOf = (name: string): string[] =>
    name.includes('.') ? [name, `*${name.slice(name.lastIndexOf('.'))}`] : [name];
  // Paths come in order, so a folder's lists are looked up once for all its files.
  let folder = '';
  let folderLists: string[][] = [];
  for (const path of paths) {
    const cut = path.lastIndexOf('/') + 1;
    if (cut !== folder.length || !path.startsWith(folder)) {
      folder = path.slice(0, cut);
      folderLists = folder.toLowerCase().split('/').slice(0, -1).flatMap(keysOf).map(listFor);
    }
    for (const list of folderLists) add(list, path);
    const name = path.slice(cut).toLowerCase();
    const dot = name.lastIndexOf('.');
    add(listFor(name), path);
    if (dot >= 0) add(listFor(`*${name.slice(dot)}`), path);
    if (dot > 0) add(listFor(`${name.slice(0, dot)}.*`), path);
  }
  return index;
}
