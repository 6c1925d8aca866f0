import { Document } from '../text/document';
import { type Globs, gitignoreGlobs, readGitignore } from '../text/globs';
import { cached, memoize } from '../text/memo';
import { ancestry, child, dirname, displayPath, foldersBelow, pathWithin } from '../text/paths';
import type { FileList } from './file-list';
import type { EntryKind, Host } from './host';
import { jsoncOf } from './json';
import { CONFIG_PATH, DEFAULT_SETTINGS, type SettingProblem, type Settings, readSettings } from './settings';

export interface WorkspaceOptions {
  /** Also see the user's own files, git-ignored ones and those above the root. Without them, CI and a laptop agree. */
  includeUser: boolean;
  /** The editor's settings, which the settings file overrides. */
  fallbackSettings?: unknown;
}

const MAX_WALK_DEPTH = 32;
const gitignoreOf = memoize((document: Document) => readGitignore(document.text));

/** One moment's view of a root folder. Make a new one after any change; unchanged documents carry over. */
export class Workspace {
  readonly settings: Settings;
  readonly settingsFile?: Document;
  readonly settingProblems: SettingProblem[];
  private readonly documents = new Map<string, Document>();
  private readonly documentsByName = new Map<string, Document | undefined>();
  private readonly earlier: ReadonlyMap<string, Document>;
  private readonly unchecked: Globs;

  constructor(
    readonly host: Host,
    readonly root: string,
    readonly options: WorkspaceOptions,
    previous?: Workspace,
  ) {
    this.earlier = previous?.documents ?? new Map();
    const path = child(root, CONFIG_PATH);
    this.settingsFile = host.kind(path) && this.open(path);
    const fallback = readSettings(options.fallbackSettings, DEFAULT_SETTINGS).settings;
    const { settings, problems } = readSettings(
      this.settingsFile && jsoncOf(this.settingsFile).value,
      fallback,
    );
    this.settings = settings;
    this.settingProblems = problems;
    this.unchecked = gitignoreGlobs(settings.ignore.map((pattern) => pattern.replace(/^\.\//, '')));
  }

  get files(): FileList {
    return this.host.files(this.root);
  }

  absolute(relativePath: string): string {
    return relativePath ? child(this.root, relativePath) : this.root;
  }

  /** Empty for the root, undefined outside it. */
  relative(path: string): string | undefined {
    return pathWithin(this.root, path);
  }

  /** From the root down to a folder's parent. Empty for the root itself, and outside it. */
  foldersAbove(folder: string): string[] {
    return [this.root, ...foldersBelow(this.root, folder)].slice(0, -1);
  }

  /** How messages name a path. */
  display(path: string): string {
    return displayPath(this.root, path);
  }

  /** Like the host's, but what this view leaves out is missing. */
  kind(path: string): EntryKind | undefined {
    // Even asking whether a path on another Windows share exists would contact its host.
    if (
      path.startsWith('//') &&
      !ancestry(path).some((folder) => folder === this.root || folder === this.host.home)
    )
      return undefined;
    if (this.options.includeUser) return this.host.kind(path);
    const kind = this.relative(path) === undefined ? undefined : this.host.kind(path);
    const real = kind && this.relative(this.host.realPath(path));
    if (real === undefined) return undefined;
    return kind !== 'file' ||
      ((this.host.platform === 'linux' ? this.files.has(real) : this.files.hasLoosely(real)) &&
        this.isListed(path))
      ? kind
      : undefined;
  }

  /** Undefined where there is no regular file. One that cannot be read has a `readFailure` and no text. */
  document(path: string): Document | undefined {
    return cached(this.documentsByName, path, () =>
      this.kind(path) === 'file' ? this.open(path) : undefined,
    );
  }

  /** Opens a file even if this view leaves it out, for one that the user named. */
  open(path: string): Document {
    return cached(this.documents, this.host.realPath(path), (real) => {
      const content = this.host.read(real);
      const [raw, failure] = 'text' in content ? [content.text, undefined] : ['', content.failure];
      const earlier = this.earlier.get(real);
      return earlier?.raw === raw && earlier.readFailure === failure
        ? earlier
        : new Document(real, raw, failure);
    });
  }

  /** The value of a JSON file that may have comments. Undefined if it is missing or malformed. */
  json(path: string): unknown {
    const document = this.document(path);
    return document && jsoncOf(document).value;
  }

  /** The environment is the user's own, like their files. */
  env(name: string): string | undefined {
    return this.options.includeUser ? this.host.env[name] : undefined;
  }

  list(folder: string): readonly string[] {
    return this.kind(folder) === 'folder' ? this.host.list(folder) : [];
  }

  /** The files below a folder, through symbolic links but never round a loop. */
  walk(folder: string, visited = new Set<string>(), depth = 0): string[] {
    const names = this.list(folder);
    if (names.length === 0 || depth > MAX_WALK_DEPTH) return [];
    const real = this.host.realPath(folder);
    if (visited.has(real)) return [];
    visited.add(real);
    return names.flatMap((name) => {
      const path = child(folder, name);
      const kind = this.kind(path);
      return kind === 'folder' ? this.walk(path, visited, depth + 1) : kind ? [path] : [];
    });
  }

  /** Whether the `ignore` setting leaves the file unchecked. */
  isUnchecked(path: string): boolean {
    return this.settings.ignore.length > 0 && this.unchecked.matches(this.relative(path) ?? '');
  }

  /** Whether a `.gitignore` covers the path, which need not exist. End a folder's path with `/`. */
  isGitIgnored(path: string): boolean {
    let ignored = false;
    for (const folder of [this.root, ...foldersBelow(this.root, dirname(path))]) {
      const file = this.document(child(folder, '.gitignore'));
      const inner = pathWithin(folder, path);
      const verdict = file && inner ? gitignoreOf(file).test(inner) : undefined;
      if (verdict?.ignored || verdict?.unignored) ignored = verdict.ignored;
    }
    return ignored;
  }

  /** An ignored symbolic link is the user's own, even if its target is not. */
  private isListed(path: string): boolean {
    const real = this.host.realPath(path);
    if (real === path || real.toLowerCase() === path.toLowerCase()) return true;
    return foldersBelow(this.root, path).some((step) => this.files.has(this.relative(step) ?? ''));
  }
}
