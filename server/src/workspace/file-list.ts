import type { Globs } from '../text/globs';
import { cached } from '../text/memo';
import { firstIndex } from '../text/span';

/** A workspace's files, relative to its root, where the root itself is `''`. It never changes. */
export class FileList {
  readonly all: readonly string[];
  private index?: Map<string, string[]>;

  constructor(paths: Iterable<string>) {
    this.all = [...new Set(paths)].sort();
  }

  has(path: string): boolean {
    return this.all[this.indexFrom(path)] === path;
  }

  hasFolder(folder: string): boolean {
    return folder === '' || (this.all[this.indexFrom(`${folder}/`)]?.startsWith(`${folder}/`) ?? false);
  }

  /** Every file below a folder, at any depth. */
  under(folder: string): readonly string[] {
    // '0' is the character after '/'.
    return folder === ''
      ? this.all
      : this.all.slice(this.indexFrom(`${folder}/`), this.indexFrom(`${folder}0`));
  }

  /** The files whose path has this name as one of its segments, whatever the letter case. */
  withSegment(name: string): readonly string[] {
    return this.lookUp(name.toLowerCase());
  }

  /** The files that match patterns whose base is the given folder, found lazily. */
  *matching(globs: Globs, base = ''): Generator<string> {
    const prefix = base && `${base}/`;
    const inBase = this.under(base);
    const lists = new Set(globs.alternatives.map((pattern) => this.narrow(pattern, inBase)));
    const seen = new Set<string>();
    for (const list of lists.has(inBase) ? [inBase] : lists) {
      for (const path of list) {
        if (seen.has(path) || !path.startsWith(prefix) || !globs.matches(path.slice(prefix.length))) continue;
        seen.add(path);
        yield path;
      }
    }
  }

  /** The shortest list that holds every match: the files that share one of the pattern's literal names or extensions. */
  private narrow(pattern: string, fallback: readonly string[]): readonly string[] {
    if (/[\\[]/.test(pattern)) return fallback;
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
      .reduce((best, list) => (list.length < best.length ? list : best), fallback);
  }

  private lookUp(key: string): readonly string[] {
    if (!this.index) {
      const index = (this.index = new Map<string, string[]>());
      const add = (name: string, path: string): void => {
        const list = cached(index, name, () => []);
        if (list.at(-1) !== path) list.push(path);
      };
      for (const path of this.all) {
        for (const segment of path.toLowerCase().split('/')) {
          add(segment, path);
          const dot = segment.lastIndexOf('.');
          if (dot >= 0) add(`*${segment.slice(dot)}`, path);
        }
      }
    }
    return this.index.get(key) ?? [];
  }

  private indexFrom(path: string): number {
    return firstIndex(this.all.length, (index) => (this.all[index] ?? '') >= path);
  }
}
