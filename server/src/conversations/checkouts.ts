import { type Place, isWindows, locate, normalize, pathWithin } from '../guard/place';
import { checkoutsOf, twinInRoot } from '../guard/worktrees';
import { memoizeText } from '../text/memo';
import { child } from '../text/paths';
import type { Workspace } from '../workspace/workspace';

/** The workspace in each of its git worktrees, and what a path in a transcript is to it. */
export class Checkouts {
  readonly place: Place;
  /** The same with links followed, since an agent may have reached the root through one. */
  readonly placeWithLinks: Place;

  constructor(private readonly workspace: Workspace) {
    const { host, root } = workspace;
    this.place = {
      root,
      home: host.home,
      ignoreCase: host.platform === 'win32' || host.platform === 'darwin',
      // What is checked out now says nothing of what was then.
      branch: '',
      // Only for git's own files: the rest of the disk is no longer as the agent found it.
      disk: {
        realPath: (path) => (path.includes('.git') && host.kind(path) ? host.realPath(path) : undefined),
        linkTarget: () => undefined,
        list: (folder) =>
          folder.endsWith('/worktrees')
            ? host.logs?.list(folder).map((name) => ({ name, isFolder: true }))
            : undefined,
        read(path) {
          const content = path.includes('.git') && host.kind(path) === 'file' && host.read(path);
          return content && 'text' in content ? content.text : undefined;
        },
      },
    };
    const realPath = (path: string): string | undefined =>
      this.isOnOtherShare(path) ? undefined : host.kind(path) && host.realPath(path);
    this.placeWithLinks = { ...this.place, disk: { ...this.place.disk, realPath } };
  }

  get folders(): string[] {
    const { folders, rootWithin } = checkoutsOf(this.place);
    return [...new Set([this.place.root, ...folders.map((folder) => folder + rootWithin)])];
  }

  /** A path as an agent wrote it, made absolute and with `/`. */
  absolute(written: string): string {
    const path = normalize(locate(this.place, this.place.root, written));
    return isWindows(this.place) ? path.replace(/^[a-z]:/, (drive) => drive.toUpperCase()) : path;
  }

  /** The same with its links resolved, and one in another worktree as the root's. */
  readonly own = memoizeText((written) => this.resolve(written));

  private resolve(written: string): string {
    const { host, root } = this.workspace;
    const inRoot = (path: string): string | undefined => {
      const inner = pathWithin(this.place, root, twinInRoot(this.place, path) ?? path);
      return inner === undefined ? undefined : host.realPath(this.workspace.absolute(inner));
    };
    const path = this.absolute(written);
    if (this.isOnOtherShare(path)) return inRoot(path) ?? path;
    return inRoot(path) ?? inRoot(host.realPath(path)) ?? host.realPath(path);
  }

  /** Even asking about such a path would make Windows contact its host. */
  private isOnOtherShare(path: string): boolean {
    const { root, home } = this.place;
    return /^[\\/]{2}/.test(path) && ![root, home].some((folder) => path.startsWith(child(folder, '')));
  }

  isFolder(own: string): boolean {
    return this.workspace.kind(own) === 'folder';
  }

  /** Whether an agent launched in this folder worked on the workspace. */
  holds(folder: string): boolean {
    return /^([\\/]|[a-z]:)/i.test(folder) && this.workspace.relative(this.own(folder)) !== undefined;
  }
}
