import { FileChangeType, type FileEvent } from 'vscode-languageserver';
import { hasInstructionName, owningFolder } from '../agents/discovery';
import { Analysis } from '../analysis';
import { DiskHost } from '../host/disk-host';
import type { Document } from '../text/document';
import { cached } from '../text/memo';
import { basename, dirname, isWithin } from '../text/paths';
import { markedRoot } from '../workspace/root';
import { Uris } from './uris';

/** A file outside the editor's folders may lie in a huge tree, so only this many files around it are listed. */
const LOOSE_FILE_LIMIT = 2000;

/** The editor's folders and buffers, and one analysis for each root that they lie in. */
export class Roots {
  readonly host: DiskHost;
  readonly uris: Uris;
  /** The real path of each open buffer, by its URI. */
  readonly open = new Map<string, string>();
  /** Their texts, the one that was edited last at the end. */
  private readonly texts = new Map<string, string>();
  private folders: string[] = [];
  private readonly analyses = new Map<string, Analysis>();
  private readonly settings = new Map<string | undefined, unknown>();

  constructor(
    readonly trusted: boolean,
    private readonly onChange: () => void,
  ) {
    this.host = new DiskHost({
      useGit: trusted,
      useLogs: trusted,
      walkLimit: (root) =>
        this.folders.some((folder) => isWithin(root, folder)) ? undefined : LOOSE_FILE_LIMIT,
    });
    this.uris = new Uris(this.host);
  }

  /** The analyses of the editor's folders, and of open instruction files outside them. */
  get active(): Analysis[] {
    const stray = [...this.open.values()].filter((path) => !this.folderOf(path) && hasInstructionName(path));
    return [...new Set([...this.folders, ...stray].map((path) => this.analysisFor(path)))];
  }

  /** The analyses of the editor's folders alone. */
  get ofFolders(): Analysis[] {
    return [...new Set(this.folders.map((folder) => this.analysisFor(folder)))];
  }

  /** The roots that reach past the editor's folders, as when one package of a monorepo is open. */
  get outerRoots(): string[] {
    return [...new Set(this.folders.map((folder) => this.rootAbove(folder)))].filter(
      (root) => !this.folderOf(root),
    );
  }

  get firstFolder(): string | undefined {
    return this.folders[0];
  }

  /** The innermost of the editor's folders that holds a path. */
  folderOf(path: string): string | undefined {
    return this.folders.filter((folder) => isWithin(folder, path)).sort((a, b) => b.length - a.length)[0];
  }

  analysisFor(path: string): Analysis {
    const folder = this.folderOf(path);
    if (folder) return this.analysisAt(this.rootAbove(folder));
    // A user's own file belongs with the workspace whose agents load it.
    const owner = this.folders
      .map((known) => this.analysisFor(known))
      .find(
        ({ root, project }) =>
          isWithin(root, path) || [...project.documents].some((document) => document.path === path),
      );
    return (
      owner ??
      this.analysisAt(
        this.rootAbove(this.host.kind(path) === 'folder' ? path : owningFolder(path) || dirname(path)),
      )
    );
  }

  /** Undefined for anything but a file or folder on disk. */
  analysisForUri(uri: string): Analysis | undefined {
    const path = this.uris.toPath(uri);
    return path ? this.analysisFor(path) : undefined;
  }

  /** The document behind a URI, with its analysis. */
  locate(uri: string): { analysis: Analysis; document: Document } | undefined {
    const path = this.uris.toRealPath(uri);
    if (!path || (!this.folderOf(path) && !/\.mdc?$/i.test(path) && !hasInstructionName(path)))
      return undefined;
    const analysis = this.analysisFor(path);
    const document = analysis.project.workspace.document(path);
    return document && { analysis, document };
  }

  setFolders(uris: readonly string[]): void {
    this.uris.setFolders(uris);
    this.folders = uris.flatMap((uri) => this.uris.toPath(uri) ?? []);
    this.analyses.clear();
    this.host.entriesChanged([]);
    this.invalidate();
  }

  /** The editor's settings for one of its folders, or with no folder for everything else. */
  setSettings(folderUri: string | undefined, settings: unknown): void {
    const folder = folderUri && this.uris.toPath(folderUri);
    this.settings.set(folder && this.rootAbove(folder), settings);
    this.invalidate();
  }

  /** With no text, the buffer was closed. */
  setBuffer(uri: string, text: string | undefined): void {
    const path = this.open.get(uri) ?? this.uris.toRealPath(uri);
    if (!path) return;
    this.texts.delete(uri);
    if (text === undefined) this.open.delete(uri);
    else {
      this.open.set(uri, path);
      this.texts.set(uri, text);
    }
    this.layBufferOver(path);
    this.invalidate();
  }

  filesChanged(events: readonly FileEvent[]): void {
    const changes = events.flatMap(({ uri, type }) => {
      const path = this.uris.toPath(uri);
      return path && this.matters(path) ? [{ path, type }] : [];
    });
    if (changes.length === 0) return;
    for (const { path } of changes) this.host.contentChanged(path);
    const structural = changes.filter(
      ({ path, type }) =>
        type !== FileChangeType.Changed ||
        basename(path) === '.gitignore' ||
        path.includes('/.git/') ||
        this.host.isReplaced(path),
    );
    if (structural.length > 0) {
      this.host.entriesChanged(structural.map(({ path }) => path));
      this.followLinks();
    }
    this.invalidate();
  }

  /** For files that the server wrote itself. Not every editor watches files, and a watcher is late. */
  filesWritten(paths: readonly string[]): void {
    this.filesChanged(paths.map((path) => ({ uri: this.uris.toUri(path), type: FileChangeType.Created })));
  }

  refresh(): void {
    this.host.forgetOutside(this.folders);
    const kept = new Set(this.active);
    for (const [root, analysis] of this.analyses) if (!kept.has(analysis)) this.analyses.delete(root);
    this.invalidate();
  }

  /** A file may be open under two names, of which the one that was edited last counts. */
  private layBufferOver(path: string): void {
    this.host.setBuffer(path, [...this.texts].findLast(([uri]) => this.open.get(uri) === path)?.[1]);
  }

  /** An open name may have become a link or stopped being one, and its text must not stay over the old target. */
  private followLinks(): void {
    for (const [uri, before] of this.open) {
      const now = this.uris.toRealPath(uri) ?? before;
      if (now === before) continue;
      this.open.set(uri, now);
      this.layBufferOver(before);
      this.layBufferOver(now);
      // The name may now lead nowhere.
      this.host.entriesChanged([before, now]);
    }
  }

  /** Whether a change can alter any answer. A build or an install changes thousands of files that cannot. */
  private matters(path: string): boolean {
    if (path.includes('/.git/')) return /\/\.git\/(HEAD|index|info\/exclude|logs\/HEAD)$/.test(path);
    // The hooks' logs are git-ignored, and the sidebar shows them.
    if (this.host.hasSeen(path) || path.includes('/.rulescope/')) return true;
    const analysis = [...this.analyses.values()].find(({ root }) => isWithin(root, path));
    if (!analysis) return false;
    const { workspace } = analysis.project;
    // Git tracks a file that was added by force, whatever is ignored.
    if (workspace.files.has(workspace.relative(path) ?? '')) return true;
    return !path.includes('/node_modules/') && !workspace.isGitIgnored(path);
  }

  /** The git root, as on the command line, unless that is the home folder's repository of dotfiles. */
  private rootAbove(folder: string): string {
    const root = markedRoot(this.host, folder);
    return root && root !== this.host.home ? root : folder;
  }

  private analysisAt(root: string): Analysis {
    return cached(
      this.analyses,
      root,
      () => new Analysis(this.host, root, { includeUser: true, ...this.optionsFor(root) }),
    );
  }

  private optionsFor(root: string): { open: string[]; fallbackSettings: unknown } {
    return {
      open: [...this.open.values()],
      fallbackSettings: this.settings.get(root) ?? this.settings.get(undefined),
    };
  }

  private invalidate(): void {
    for (const [root, analysis] of this.analyses) analysis.invalidate(this.optionsFor(root));
    this.onChange();
  }
}
