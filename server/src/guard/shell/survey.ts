import { posix } from 'node:path';
import { cached } from '../../text/memo';
import { type DiskEntry, type Place, expandGlob, locate, normalize, walkBelow } from '../place';
import { matchSegments } from '../wildcards';
import type { Argument } from './invocation';
import { type Output, UNKNOWN } from './words';

/** The deny line that covers a file, if any. */
export type Protector = (path: string) => object | undefined;

export interface Listing {
  /** `entry.path` is as the program prints it. */
  wants(entry: DiskEntry): boolean;
  enters?(folder: DiskEntry): boolean;
  /** It leaves out what `.gitignore` names. */
  skipsIgnored?: boolean;
  /** It picks files by name, and does not take all that it comes to. */
  byName: boolean;
}

interface IgnoreRule {
  folder: string;
  parts: string[];
  isAnchored: boolean;
  onlyFolders: boolean;
  ignores: boolean;
}

const MAX_SURVEYED = 20_000;
/** Enough files that no line covers to see what is done with a list. */
const MAX_OTHERS = 50;
const MAX_ALIKE = 20;

/** A path that stands for any file that fits a glob, so that naming a protected folder is enough. */
export const standIn = (glob: string): string => glob.replaceAll('*', UNKNOWN);
export const anyFileIn = (folder: string): string => standIn(`${folder || '.'}/*`);

/** What is shared by all the surveys of one tool call. */
export class Notes {
  /** Files that a command reached by walking a folder, not by their names. */
  readonly swept = new Set<string>();
  /** What the command itself has put in files so far. */
  readonly written = new Map<string, Output>();
  readonly ignoreRules = new Map<string, IgnoreRule[]>();
  incomplete = false;
}

/** Looks on the disk, from one working folder, for the files that a command would list. */
export class Survey {
  /** Without a `protector` no file matters, and no folder is walked. */
  constructor(
    readonly place: Place,
    readonly cwd: string,
    readonly notes: Notes,
    private readonly protector?: Protector,
  ) {}

  absolute(path: string): string {
    return normalize(locate(this.place, this.cwd, path));
  }

  isFolder(path: string): boolean {
    return this.place.disk.list(this.absolute(path)) !== undefined;
  }

  read(path: string): string | undefined {
    return this.place.disk.read(this.absolute(path));
  }

  /** Every file that a word may mean, with any `..` still in it. */
  paths({ value, windowsPath, isGlob }: Argument): string[] {
    const paths = (windowsPath ? [value, windowsPath] : [value]).map((path) =>
      locate(this.place, this.cwd, path),
    );
    return isGlob ? paths.flatMap((path) => expandGlob(this.place.disk, path)) : paths;
  }

  /** The words that the shell makes of globs. */
  expand(words: readonly Argument[]): string[] {
    const prefix = `${this.cwd}/`;
    return words.flatMap(({ value, windowsPath = value, isGlob }) =>
      isGlob
        ? this.paths({ value: windowsPath, isGlob }).map((path) =>
            path.startsWith(prefix) ? path.slice(prefix.length) : path,
          )
        : windowsPath,
    );
  }

  /** What is wanted below a folder: all that a line covers, and some of the rest. */
  list(start: string, { wants, enters, skipsIgnored, byName }: Listing): DiskEntry[] {
    const { protector } = this;
    if (!protector) return [];
    const top = this.absolute(start);
    const prefix = start && `${start.replace(/\/$/, '')}/`;
    const found: DiskEntry[] = [];
    let others = 0;
    const isComplete = walkBelow(this.place.disk, top, MAX_SURVEYED, (real) => {
      const entry = { ...real, path: prefix + real.path.slice(top.length + 1) };
      const matters = others < MAX_OTHERS || protector(real.path) !== undefined;
      // A folder is always asked, since the answer may decide whether it is entered.
      const isKept = (matters || real.isFolder) && wants(entry) && matters;
      const isEntered = real.isFolder && (enters?.(entry) ?? true);
      if ((!isKept && !isEntered) || (skipsIgnored && this.#isIgnored(real))) return false;
      if (isKept) {
        others++;
        found.push(entry);
        if (!byName) this.notes.swept.add(real.path);
      }
      return isEntered;
    });
    if (!isComplete) this.notes.incomplete = true;
    return found;
  }

  /** The values to follow a loop with: the first few that each line covers, and the first few others. */
  sample(values: string[]): string[] {
    if (values.length <= MAX_ALIKE) return values;
    const counts = new Map<object | undefined, number>();
    return values.filter((value) => {
      const line = this.protector?.(this.absolute(value));
      const count = counts.get(line) ?? 0;
      counts.set(line, count + 1);
      return count < MAX_ALIKE;
    });
  }

  #isIgnored({ path, name, isFolder }: DiskEntry): boolean {
    const fits = ({ folder, parts, isAnchored, onlyFolders }: IgnoreRule): boolean =>
      (isFolder || !onlyFolders) &&
      matchSegments(parts, isAnchored ? path.slice(folder.length + 1).split('/') : [name]);
    return this.#rulesFor(posix.dirname(path)).findLast(fits)?.ignores ?? false;
  }

  #rulesFor(folder: string): IgnoreRule[] {
    return cached(this.notes.ignoreRules, folder, () => {
      const { disk } = this.place;
      const parent = posix.dirname(folder);
      const isTop = parent === folder || parent === '.' || disk.realPath(`${folder}/.git`);
      const text = disk.read(`${folder}/.gitignore`) ?? '';
      const own = (text.trim().match(/^[^#\s].*/gm) ?? []).map((line) => {
        const pattern = line.trim().replace(/^!/, '');
        const glob = pattern.replace(/\/\*\*$/, '/*/**');
        return {
          folder,
          parts: glob.split('/').filter(Boolean),
          isAnchored: pattern.slice(0, -1).includes('/'),
          onlyFolders: pattern.endsWith('/'),
          ignores: line[0] !== '!',
        };
      });
      return [...(isTop ? [] : this.#rulesFor(parent)), ...own];
    });
  }
}
