import { diffReport } from '../../server/src/features/diff/report';
import { DiskHost } from '../../server/src/host/disk-host';
import { Analysis } from '../../server/src/analysis';
import { rmSync } from 'node:fs';
import { type Files, workspace } from '../support/workspace';

/** Two states of one root. Each project is read in full before the disk changes under it. */
export function sidesOf(before: Files, after: Files, renames: Record<string, string> = {}) {
  const place = workspace({});
  const [earlier, later] = [before, after].map((files) => {
    rmSync(place.root, { recursive: true });
    place.write({ '.git/HEAD': '', ...files });
    return new Analysis(frozen(place, [...Object.keys(before), ...Object.keys(after)]), place.root, {
      includeUser: false,
    });
  });
  return { before: earlier.project, after: later.project, renames: new Map(Object.entries(renames)) };
}

/** A host remembers its answers, so one that has been asked everything no longer needs the disk. */
function frozen(place, names: string[]) {
  const host = new DiskHost({ home: place.home, env: {}, useGit: false });
  host.files(place.root);
  for (const name of names) {
    const steps = name.split('/');
    for (let depth = 0; depth <= steps.length; depth++) {
      const path = place.path(steps.slice(0, depth).join('/'));
      host.kind(path);
      host.list(path);
      host.read(host.realPath(path));
    }
  }
  return host;
}

/** Each entry as `change "text": cause`. */
export const changesFor = (agent, before: Files, after: Files, renames = {}) =>
  diffReport(sidesOf(before, after, renames), [agent]).entries.map(
    ({ change, text, cause }) => `${change} "${text}": ${cause}`,
  );
