/** The repository as it was at one commit. */
import { Document } from '../../text/document';
import { cached } from '../../text/memo';
import { FileList } from '../../workspace/file-list';
import { type History, followRenames } from '../../workspace/host';
import { Repository } from '../repository/repository';

/** Git cannot say, as in a partial clone. It is thrown, since an empty answer would pass for "it was not there". */
export class UnknownPast extends Error {}

function known<Answer>(answer: Answer | undefined): Answer {
  if (answer === undefined) throw new UnknownPast();
  return answer;
}

/** A line that had a word. */
export interface Witness {
  path: string;
  line: string;
  role: 'definition' | 'use' | 'comment';
}

/** Git is asked only for what is used, and once. */
export class Past {
  /** By `soughtKey`, for each word that was sought, its most telling line in the code. None is no proof that there was none. */
  readonly witnesses = new Map<string, Witness | undefined>();
  private listing?: { ids?: ReadonlyMap<string, string> };
  private view?: Repository;
  private readonly narrow = new Map<string, Repository>();
  private committed?: ReadonlyMap<string, string>;
  private renamed?: { by: History; all: ReadonlyMap<string, string> };

  /**
   * @param history Replaced by a newer one when files come or go.
   * @param documents By content and path. Commits share it, since most have the same manifests.
   */
  constructor(
    public history: History,
    readonly revision: string,
    private readonly documents = new Map<string, Document | undefined>(),
  ) {}

  /** How messages name the commit. */
  get label(): string {
    return this.revision.slice(0, 7);
  }

  /** From each file to the id of its content. Undefined if git cannot say. */
  get ids(): ReadonlyMap<string, string> | undefined {
    return (this.listing ??= { ids: this.history.filesAt(this.revision) }).ids;
  }

  /** How many files its listing holds in memory. */
  get weight(): number {
    return this.listing?.ids?.size ?? 0;
  }

  /** Frees the listing. Git is asked again if it is needed. */
  release(): void {
    this.listing = this.view = undefined;
  }

  get repository(): Repository {
    if (this.view) return this.view;
    const { history, revision, documents } = this;
    const ids = known(this.ids);
    const read = (path: string): Document | undefined => {
      const text = history.textsOf([{ revision, path }])?.[0];
      return text === undefined ? undefined : new Document(`/${path}`, text);
    };
    return (this.view = new Repository({
      files: new FileList(ids.keys()),
      open: (path) => known(cached(documents, `${ids.get(path)} ${path}`, () => read(path))),
      isGitIgnored: () => false,
    }));
  }

  /** The repository with only these files, which costs one question to git and no listing. */
  narrowedTo(paths: readonly string[]): Repository {
    const { history, revision, narrow } = this;
    return cached(narrow, paths.join('\0'), () => {
      const texts = known(history.textsOf(paths.map((path) => ({ revision, path }))));
      return new Repository({
        files: new FileList(paths.filter((_, at) => texts[at] !== undefined)),
        open: (path) => new Document(`/${path}`, texts[paths.indexOf(path)] ?? ''),
        isGitIgnored: () => false,
      });
    });
  }

  /** From each file of that time which git sees as renamed, to where it is now, committed or not. */
  get renames(): ReadonlyMap<string, string> {
    const { history, revision } = this;
    this.committed ??= history.renamesSince(revision);
    if (this.renamed?.by !== history)
      this.renamed = { by: history, all: followRenames(this.committed, history.uncommittedRenames()) };
    return this.renamed.all;
  }
}
