import { contains } from '../../text/span';
import { cached, groupBy } from '../../text/memo';
import type { FileList } from '../../workspace/file-list';
import type { Workspace } from '../../workspace/workspace';
import type { Target } from '../probes/target';
import { exportedNamesOf } from '../source/exported';
import { type Syntax, isForeign, syntaxOf } from '../source/files';
import { inlineTestsOf } from '../source/rust-tests';
import type { SourceFile } from '../source/source-file';
import { isAbout, isSilenced, suppressionsIn } from '../source/suppressions';

/** Where one file shows one target. */
export interface Hit {
  line: number;
  /** Rust keeps its tests in the same file. Undefined if only they show it. */
  lineOutsideTests?: number;
  /** Every match is excused to a linter, though with no reason or for another rule. */
  isSilenced: boolean;
  /** The names that the file offers to others, each between spaces. They tell a wrapper from an offender. */
  exported: string;
}

export interface Entry {
  /** Relative to the root. */
  path: string;
  absolute: string;
  syntax: Syntax;
  version: number;
  /** The sweep's `generation` when the file was last read. Targets added since have not been tried on it. */
  generation: number;
}

interface Search {
  target: Target;
  since: number;
  hits: Map<string, Hit>;
  /** What trying it threw, by file. */
  errors: Map<string, unknown>;
}

/** With more targets than this, it is cheaper to split a file into words once than to search it for each. */
const FEW_TARGETS = 48;

/** One set of files, the targets that are looked for in it, and what has been found so far. */
export class Sweep {
  entries: Entry[] = [];
  /** Grows whenever the hits or the files change. */
  revision = 0;
  private files?: FileList;
  private counts = new Map<Syntax, number>();
  private generation = 0;
  private completed = 0;
  private readonly searches = new Map<string, Search>();
  private readonly newest = new Map<Syntax, number>();
  private index?: Map<string | undefined, Search[]>;

  /** Throws if the search did, since its hits would then pass for all there are. */
  hitsOf(target: Target): ReadonlyMap<string, Hit> | undefined {
    const search = this.searches.get(target.key);
    if (search?.errors.size) throw search.errors.values().next().value;
    return search?.hits;
  }

  /** Whether every file has been tried, so that no hit means no offender. */
  hasFinished(target: Target): boolean {
    return (this.searches.get(target.key)?.since ?? Infinity) <= this.completed;
  }

  /** How many files a language has here, as a share of those of the commonest. */
  weightOf(syntax: Syntax): number {
    return (this.counts.get(syntax) ?? 0) / Math.max(1, ...this.counts.values());
  }

  /** Takes on these targets and forgets all others. */
  aim(targets: ReadonlyMap<string, Target>): void {
    for (const key of this.searches.keys()) if (!targets.has(key)) this.searches.delete(key);
    for (const [key, target] of targets)
      cached(this.searches, key, () => ({
        target,
        since: ++this.generation,
        hits: new Map(),
        errors: new Map(),
      }));
    this.index = undefined;
    this.newest.clear();
    for (const { target, since } of this.searches.values())
      for (const syntax of target.syntaxes) this.newest.set(syntax, since);
  }

  /** Follows the file list. `list` is called only when that has changed. */
  cover(workspace: Workspace, list: () => readonly string[]): void {
    if (this.files === workspace.files) return;
    const paths = list();
    this.files = workspace.files;
    const earlier = new Map(this.entries.map((entry) => [entry.path, entry]));
    this.entries = [];
    for (const path of paths) {
      const syntax = syntaxOf(path);
      const known = earlier.get(path);
      if (known) this.entries.push(known);
      else if (syntax && !isForeign(path))
        this.entries.push({ path, absolute: workspace.absolute(path), syntax, version: 0, generation: 0 });
      earlier.delete(path);
    }
    this.counts = new Map();
    for (const { syntax } of this.entries) this.counts.set(syntax, (this.counts.get(syntax) ?? 0) + 1);
    for (const { hits, errors } of earlier.size > 0 ? this.searches.values() : [])
      for (const found of [hits, errors])
        for (const path of found.keys()) if (earlier.has(path)) found.delete(path);
    this.revision++;
  }

  isDue(entry: Entry, version: number): boolean {
    const newest = this.newest.get(entry.syntax) ?? 0;
    if (newest === 0) return false;
    if (entry.generation >= newest && entry.version === version) return false;
    const [first] = this.searches.values();
    return !this.files || (first?.target.selects?.(entry.path, this.files) ?? true);
  }

  /** @param file Undefined if it cannot be read. */
  examine(entry: Entry, version: number, file: SourceFile | undefined): void {
    if (entry.generation > 0 && entry.version !== version) {
      for (const { hits, errors } of this.searches.values())
        if (hits.delete(entry.path) || errors.delete(entry.path)) this.revision++;
      entry.generation = 0;
    }
    for (const { target, since, hits, errors } of file ? this.searchesFor(file) : []) {
      if (!file || since <= entry.generation || !target.syntaxes.includes(file.syntax)) continue;
      try {
        const hit = target.mayBeIn(file.whole) && !file.isGenerated && hitIn(file, target);
        if (!hit) continue;
        hits.set(entry.path, hit);
      } catch (error) {
        errors.set(entry.path, error);
      }
      this.revision++;
    }
    entry.version = version;
    entry.generation = this.generation;
  }

  finish(): void {
    if (this.completed !== this.generation) this.revision++;
    this.completed = this.generation;
  }

  private searchesFor(file: SourceFile): Iterable<Search> {
    if (this.searches.size <= FEW_TARGETS) return this.searches.values();
    const index = (this.index ??= groupBy(this.searches.values(), ({ target }) => target.word));
    return [undefined, ...file.words].flatMap((word) => index.get(word) ?? []);
  }
}

/** A suppression excuses code. It does not excuse a comment, such as itself, or the name of its file. */
const isExcused = (file: SourceFile, target: Target, offset: number): boolean =>
  !target.selects &&
  suppressionsIn(file).some((one) => contains(one, offset) && isAbout(one, target.key)) &&
  !file.comments.some((comment) => comment.offset === offset);

export function hitIn(file: SourceFile, target: Target): Hit | undefined {
  const offsets = target
    .find(file)
    .filter((offset) => !isExcused(file, target, offset))
    .sort((a, b) => a - b);
  if (offsets[0] === undefined) return undefined;
  const tests = inlineTestsOf(file);
  const outside = offsets.find((offset) => !tests.some((span) => contains(span, offset)));
  const line = file.lineAt(outside ?? offsets[0]);
  return {
    line,
    lineOutsideTests: outside === undefined ? undefined : line,
    isSilenced: offsets.every((offset) => isSilenced(file, offset)),
    exported: exportedNamesOf(file),
  };
}
