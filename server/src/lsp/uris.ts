import { URI } from 'vscode-uri';
import { child, pathWithin, resolve } from '../text/paths';
import type { Host } from '../workspace/host';
import { inRealFolder } from '../workspace/root';

/** Translates between the editor's URIs and real paths, so that a folder opened through a link keeps its name. */
export class Uris {
  private aliases: { real: string; named: string }[] = [];

  /** @param resolvePath Gives a path of the platform in our form. */
  constructor(
    private readonly host: Host,
    private readonly resolvePath = resolve,
  ) {}

  /** Undefined for anything but a file. The folder is resolved; the name itself may be a link. */
  toPath(uri: string): string | undefined {
    const named = this.namedPath(uri);
    return named && inRealFolder(this.host, named);
  }

  toRealPath(uri: string): string | undefined {
    const path = this.toPath(uri);
    return path && this.host.realPath(path);
  }

  readonly toUri = (path: string): string => {
    for (const { real, named } of this.aliases) {
      const inner = pathWithin(real, path);
      if (inner !== undefined) return URI.file(inner ? child(named, inner) : named).toString();
    }
    return URI.file(path).toString();
  };

  setFolders(uris: readonly string[]): void {
    const folders = uris.flatMap((uri) => this.namedPath(uri) ?? []);
    this.aliases = folders
      .map((named) => ({ named, real: this.host.realPath(named) }))
      .filter(({ named, real }) => named !== real);
  }

  private namedPath(uri: string): string | undefined {
    const { scheme, fsPath } = URI.parse(uri);
    return scheme === 'file' ? this.resolvePath(fsPath) : undefined;
  }
}
