import { ancestry, child } from '../text/paths';
import type { Host } from './host';

/** The nearest folder at or above this one that holds one of the markers. A worktree's `.git` is a file, which counts. */
export function markedRoot(
  host: Host,
  folder: string,
  markers: readonly string[] = ['.git'],
): string | undefined {
  return ancestry(folder).findLast((above) => markers.some((marker) => host.kind(child(above, marker))));
}
