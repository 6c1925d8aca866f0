import type { Project } from '../agents/project';
import { memoize } from '../text/memo';

/** Two states of one root. */
export interface Sides {
  before: Project;
  after: Project;
  /** From a file's path before to its path after, both relative to the root. */
  renames: ReadonlyMap<string, string>;
}

/** What is gained is what the opposite change would lose, so one piece of code finds both. */
export const reversed = memoize(({ before, after, renames }: Sides): Sides => ({
  before: after,
  after: before,
  renames: new Map([...renames].map(([from, to]) => [to, from])),
}));

/** Where an absolute path of the earlier side is on the later. */
export function pathAfter({ before: { workspace }, renames }: Sides, path: string): string {
  const renamed = renames.get(workspace.relative(path) ?? '');
  return renamed === undefined ? path : workspace.absolute(renamed);
}
