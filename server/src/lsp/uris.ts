import { URI } from 'vscode-uri';
import { child, pathWithin, resolve } from '../text/paths';
import type { Host } from '../workspace/host';
import { inRealFolder } from '../workspace/root';

/** Translates between the editor's URIs and real paths, so that a folder opened through a link keeps its name. */
export class Uris {
  private aliases: { real: string; named: string }[] = [];

  constructor(private readonly host: Host) {}

  /** Undefined for anything but a file. The folder is resolved; the name itself may be a link. */
  toPath(uri: string): string | undefined {
    const named = namedPath(uri);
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
    const folders = uris.flatMap((uri) => namedPath(uri) ?? []);
    this.aliases = folders
      .map((named) => ({ named, real: this.host.realPath(named) }))
      .filter(({ named, real }) => named !== real);
  }
}

function namedPath(uri: string): string | undefined {
  const { scheme, fsPath } = URI.parse(uri);
  return scheme === 'file' ? resolve(fsPath) : undefined;
}
