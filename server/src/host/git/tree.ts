/** The files of one commit, read from git's store in batches, since each question costs a process. */
import { LIMITS } from '../../text/limits';
import { cached, groupBy } from '../../text/memo';
import { basename, dirname, extname } from '../../text/paths';
import { FileList } from '../../workspace/file-list';
import { committedTexts, eachFileAt, sizesOf, unfetchedAt } from './objects';
import { UnknownRevision } from './revisions';

interface TreeEntry {
  id: string;
  mode: string;
}

/** One character a byte, or else the size of a content that is over the limit. NaN for one that the clone lacks. */
export type Blob = string | number;

const BATCH_FILES = 2000;
const BATCH_BYTES = 4 * 1024 * 1024;

export const FETCH_CONTENTS =
  'Run `git fetch --refetch --no-filter`, or in GitHub Actions take `filter` and `sparse-checkout` off the checkout.';

export class GitTree {
  readonly entries = new Map<string, TreeEntry>();
  readonly files: FileList;
  private readonly kept = new Map<string, Blob>();
  /** For each extension, the files that a scan will ask for next. */
  private readonly ahead = new Map<string, Map<string, Blob>>();
  private byExtension?: Map<string, string[]>;
  private unfetched?: ReadonlySet<string>;

  /** @param commit Undefined before the first one, when there are no files. */
  constructor(
    private readonly root: string,
    readonly commit: string | undefined,
  ) {
    if (commit && !eachFileAt(root, commit, (path, id, mode) => this.entries.set(path, { id, mode })))
      throw new UnknownRevision(`This clone lacks the files of ${commit.slice(0, 7)}. ${FETCH_CONTENTS}`);
    this.files = new FileList(this.entries.keys());
  }

  /** Its namesakes and the neighbours of its kind come with it, since a loader is about to ask for them. */
  blob(path: string): Blob {
    return cached(this.kept, path, () => {
      const namesakes = this.files.withSegment(basename(path));
      const neighbours = this.withExtensionOf(path).filter((other) => dirname(other) === dirname(path));
      const wanted = [path, ...namesakes, ...neighbours].filter((other) => !this.kept.has(other));
      for (const [other, blob] of this.fetch(wanted)) this.kept.set(other, blob);
      return this.kept.get(path) ?? NaN;
    });
  }

  /** For a scan, which goes through the files in order and keeps none. */
  blobOnce(path: string): Blob {
    const known = this.kept.get(path) ?? this.ahead.get(extname(path))?.get(path);
    if (known !== undefined) return known;
    const kin = this.withExtensionOf(path);
    const batch = this.fetch(kin.slice(kin.indexOf(path)));
    this.ahead.set(extname(path), batch);
    return batch.get(path) ?? NaN;
  }

  private withExtensionOf(path: string): string[] {
    return (this.byExtension ??= groupBy(this.files.all, extname)).get(extname(path)) ?? [];
  }

  /** The first of the files, and as many more as make a batch. */
  private fetch(wanted: readonly string[]): Map<string, Blob> {
    const paths = [...new Set(wanted)].slice(0, BATCH_FILES);
    const idOf = (path: string): string => this.entries.get(path)?.id ?? '';
    const sizes = this.sizesOf(paths.map(idOf));
    const blobs = new Map<string, Blob>();
    const readable: string[] = [];
    let total = 0;
    for (const path of paths) {
      const size = sizes.get(idOf(path)) ?? NaN;
      if (size <= LIMITS.fileBytes && (total += size) > BATCH_BYTES) break;
      if (size <= LIMITS.fileBytes) readable.push(path);
      else blobs.set(path, size);
    }
    const texts = readable.length > 0 ? committedTexts(this.root, readable.map(idOf), 'latin1') : [];
    for (const [at, path] of readable.entries()) blobs.set(path, texts?.[at] ?? NaN);
    return blobs;
  }

  private sizesOf(wanted: readonly string[]): Map<string, number> {
    const ids = wanted.filter((id) => !this.unfetched?.has(id));
    const sizes = ids.length > 0 ? sizesOf(this.root, ids) : [];
    if (sizes || this.unfetched || !this.commit)
      return new Map(ids.map((id, at) => [id, sizes?.[at] ?? NaN]));
    this.unfetched = unfetchedAt(this.root, this.commit);
    return this.sizesOf(wanted);
  }
}
