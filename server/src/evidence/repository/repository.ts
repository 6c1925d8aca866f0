import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import type { Document } from '../../text/document';
import { cached, memoize } from '../../text/memo';
import { ancestry, basename } from '../../text/paths';
import type { FileList } from '../../workspace/file-list';
import { jsoncOf } from '../../workspace/json';
import type { Workspace } from '../../workspace/workspace';
import { folderOf, isForeign } from '../source/files';

export const inFolder = (folder: string, name: string): string => (folder ? `${folder}/${name}` : name);

/** A folder and those above it, nearest first, ending with the root. */
export const upFrom = (folder: string): string[] => ancestry(folder, folderOf).reverse();

const namedIndex = memoize<FileList, Map<RegExp, string[]>>(() => new Map());

/** Undefined for a file that is empty or malformed, which proves nothing. */
const dataOf = memoize((document: Document): unknown => {
  const { path, text } = document;
  if (!text.trim()) return undefined;
  try {
    if (path.endsWith('.toml')) return parseToml(text);
    if (path.endsWith('/package.json')) return JSON.parse(text);
    const { value } = jsoncOf(document);
    return /\.json[c5]?$/.test(path) ? value : (value ?? parseYaml(text, { logLevel: 'error' }));
  } catch {
    return undefined;
  }
});

/** The repository's manifests and settings, by relative path. It notes what was read, so that an answer can be kept until one of those changes. */
export class Repository {
  readonly files: FileList;
  readonly versions = new Map<string, number>();

  constructor(private readonly workspace: Workspace) {
    this.files = workspace.files;
  }

  /** The project's own files whose names match. Pass a constant, since the answer is kept by it. */
  named(pattern: RegExp): readonly string[] {
    return cached(namedIndex(this.files), pattern, () =>
      this.files.all.filter((path) => pattern.test(basename(path)) && !isForeign(path)),
    );
  }

  document(path: string): Document | undefined {
    if (!this.files.has(path)) return undefined;
    return this.workspace.open(this.note(path));
  }

  /** JSON, YAML or TOML. */
  data(path: string): unknown {
    const document = this.document(path);
    return document && dataOf(document);
  }

  isGitIgnored(path: string): boolean {
    for (const folder of upFrom(folderOf(path))) this.note(inFolder(folder, '.gitignore'));
    const absolute = this.workspace.absolute(path);
    return this.workspace.isGitIgnored(absolute) || this.workspace.isGitIgnored(`${absolute}/`);
  }

  private note(path: string): string {
    const { host } = this.workspace;
    const absolute = this.workspace.absolute(path);
    for (const name of [absolute, host.realPath(absolute)]) this.versions.set(name, host.version(name));
    return absolute;
  }
}

type Compute<Answer> = (repository: Repository, path: string) => Answer[];

/** Keeps each document's answers until it, the file list, a file that was consulted or the given key changes. */
export function perDocument<Answer>(): (
  workspace: Workspace,
  document: Document,
  compute: Compute<Answer>,
  key?: string,
) => Answer[] {
  const kept = memoize<
    FileList,
    WeakMap<Document, { answers: Answer[]; versions: [string, number][]; key?: string }>
  >(() => new WeakMap());
  return (workspace, document, compute, key) => {
    const cache = kept(workspace.files);
    const known = cache.get(document);
    if (
      known &&
      known.key === key &&
      known.versions.every(([path, version]) => workspace.host.version(path) === version)
    )
      return known.answers;
    // A user's own file speaks of every repository, not of this one.
    const path = workspace.relative(document.path);
    const repository = new Repository(workspace);
    const answers = path === undefined ? [] : compute(repository, path);
    cache.set(document, { answers, versions: [...repository.versions], key });
    return answers;
  };
}
