import { ancestry, basename, child, dirname } from '../text/paths';
import type { Host } from './host';

/** The nearest folder at or above this one that holds one of the markers. A worktree's `.git` is a file, which counts. */
export function markedRoot(
  host: Host,
  folder: string,
  markers: readonly string[] = ['.git'],
): string | undefined {
  return ancestry(folder).findLast((above) => markers.some((marker) => host.kind(child(above, marker))));
}

/** A path with its folder resolved. The name of a file may still be a link. */
export const inRealFolder = (host: Host, path: string): string =>
  host.kind(path) === 'folder' ? host.realPath(path) : child(host.realPath(dirname(path)), basename(path));
