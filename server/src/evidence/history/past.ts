/** The repository as it was at one commit. */
import { Document } from '../../text/document';
import { cached } from '../../text/memo';
import { FileList } from '../../workspace/file-list';
import type { History } from '../../workspace/host';
import { Repository } from '../repository/repository';
import { NOT_CODE } from '../source/files';

/** Git is asked only for what is used, and once. */
export class Past {
  private view?: Repository;
  private found?: ReadonlySet<string>;
  private renamed?: ReadonlyMap<string, string>;

  /** @param words All that `hasInCode` will be asked for, so that one search answers. */
  constructor(
    private readonly history: History,
    readonly revision: string,
    private readonly words: readonly string[],
  ) {}

  /** How messages name the commit. */
  get label(): string {
    return this.revision.slice(0, 7);
  }

  get repository(): Repository {
    const documents = new Map<string, Document>();
    const { history, revision } = this;
    return (this.view ??= new Repository({
      files: new FileList(history.filesAt(revision)),
      open: (path) =>
        cached(
          documents,
          path,
          () => new Document(`/${path}`, history.textsOf([{ revision, path }])?.[0] ?? ''),
        ),
      isGitIgnored: () => false,
    }));
  }

  /** For a doubt's `unlessInCode`. */
  hasInCode(word: string): boolean {
    return (this.found ??= new Set(this.history.wordsAt(this.revision, this.words, NOT_CODE))).has(word);
  }

  /** From each file of that time which git sees as renamed, to where it is now. */
  get renames(): ReadonlyMap<string, string> {
    return (this.renamed ??= this.history.renamesSince(this.revision));
  }
}
