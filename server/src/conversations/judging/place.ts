import type { Place } from '../../guard/place';
import { child } from '../../text/paths';
import type { Workspace } from '../../workspace/workspace';

/** The workspace as the guard's judge sees it. */
export const placeOf = ({ host, root }: Workspace): Place => ({
  root,
  home: host.home,
  ignoreCase: host.platform === 'win32' || host.platform === 'darwin',
  disk: {
    realPath: (path) => host.kind(path) && host.realPath(path),
    linkTarget: () => undefined,
    list: (folder) =>
      host.kind(folder) === 'folder'
        ? host.list(folder).map((name) => {
            const path = child(folder, name);
            const isLink = host.realPath(path) !== child(host.realPath(folder), name);
            return { name, isLink, isFolder: !isLink && host.kind(path) === 'folder' };
          })
        : undefined,
    read: (path) => {
      const content = host.kind(path) === 'file' ? host.read(path) : undefined;
      return content && 'text' in content ? content.text : undefined;
    },
  },
});
