import type { Place } from '../../guard/place';
import type { Workspace } from '../../workspace/workspace';
import { Checkouts } from '../checkouts';

/** The place of the checkouts, with links followed, since an agent may have reached the root through one. */
export function placeOf(workspace: Workspace): Place {
  const { place } = new Checkouts(workspace);
  const { host } = workspace;
  // Even asking about a path on a Windows share would contact its host.
  const realPath = (path: string): string | undefined =>
    /^[\\/]{2}/.test(path) && !path.startsWith(`${place.root}/`)
      ? undefined
      : host.kind(path) && host.realPath(path);
  return { ...place, disk: { ...place.disk, realPath } };
}
