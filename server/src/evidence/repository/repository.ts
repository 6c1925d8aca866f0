import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';
import type { Project } from '../../agents/project';
import type { Document } from '../../text/document';
import { memoize, memoizeBy } from '../../text/memo';
import { ancestry, basename } from '../../text/paths';
import type { FileList } from '../../workspace/file-list';
import { jsoncOf } from '../../workspace/json';
import { type DependOn, Kept, perRoot } from '../../workspace/kept';
import type { Workspace } from '../../workspace/workspace';
import { folderOf, isForeign } from '../source/files';

export const inFolder = (folder: string, name: string): string => (folder ? `${folder}/${name}` : name);

/** A folder and those above it, nearest first, ending with the root. */
export const upFrom = (folder: string): string[] => ancestry(folder, folderOf).reverse();

const filesNamed = memoizeBy((files: FileList, pattern: RegExp) =>
  files.all.filter((path) => pattern.test(basename(path)) && !isForeign(path)),
);

/** Undefined for a file that is empty or malformed, which proves nothing. */
export const dataOf = memoize((document: Document): unknown => {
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

/** The working tree, or a commit. Paths are relative to the root. */
interface Tree {
  files: FileList;
  open(path: string): Document;
  isGitIgnored(path: string): boolean;
}

/** Kept answers hold their repository. If that held its own workspace, every version of every document would stay. */
const latestViewOf = perRoot((): { workspace?: Workspace } => ({}));

function workingTree(files: FileList, view: { workspace: Workspace }, dependOn?: DependOn): Tree {
  const note = (path: string): string => {
    const absolute = view.workspace.absolute(path);
    dependOn?.(absolute);
    return absolute;
  };
  return {
    files,
    open: (path) => view.workspace.open(note(path)),
    isGitIgnored(path) {
      for (const folder of upFrom(folderOf(path))) note(inFolder(folder, '.gitignore'));
      const absolute = view.workspace.absolute(path);
      return view.workspace.isGitIgnored(absolute) || view.workspace.isGitIgnored(`${absolute}/`);
    },
  };
}

/** The repository's manifests and settings, by relative path. */
export class Repository {
  readonly files: FileList;

  constructor(private readonly tree: Tree) {
    this.files = tree.files;
  }

  /** As it stands. It notes what was read, so that an answer can be kept until one of those changes. */
  static of(workspace: Workspace, dependOn?: DependOn): Repository {
    const view = Object.assign(latestViewOf(workspace), { workspace });
    return new Repository(workingTree(workspace.files, view, dependOn));
  }

  /** The project's own files whose names match. Pass a constant, since the answer is kept by it. */
  named(pattern: RegExp): readonly string[] {
    return filesNamed(this.files, pattern);
  }

  document(path: string): Document | undefined {
    return this.files.has(path) ? this.tree.open(path) : undefined;
  }

  /** JSON, YAML or TOML. */
  data(path: string): unknown {
    const document = this.document(path);
    return document && dataOf(document);
  }

  isGitIgnored(path: string): boolean {
    return this.tree.isGitIgnored(path);
  }
}

/** Asks the repository about each document, and keeps the answers until a file that was consulted, or `key`, changes. */
export function perDocument<Answer>(
  ask: (document: Document, repository: Repository, path: string, project: Project) => Answer[],
): (project: Project, document: Document, key?: string) => Answer[] {
  const kept = new Kept<Document, Answer[]>();
  return (project, document, key) =>
    kept.get(project.workspace, document, [key], (dependOn) => {
      // A user's own file speaks of every repository, not of this one.
      const path = project.workspace.relative(document.path);
      return path === undefined
        ? []
        : ask(document, Repository.of(project.workspace, dependOn), path, project);
    });
}
