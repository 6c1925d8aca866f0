import { type Globs, samplePath } from '../text/globs';
import { cached, memoize } from '../text/memo';
import { child, isWithin, pathWithin } from '../text/paths';
import type { FileList } from '../workspace/file-list';
import type { Workspace } from '../workspace/workspace';

/** A set of files: those in a folder, narrowed by patterns if there are any. */
export interface Scope {
  folder: string;
  patterns?: {
    /** As the header has them. */
    written: readonly string[];
    globs: Globs;
    /** The folders that the patterns start from. More than one where accounts differ. */
    bases: readonly string[];
  };
}

export function covers({ folder, patterns }: Scope, file: string): boolean {
  if (!isWithin(folder, file)) return false;
  return !patterns || patterns.bases.some((base) => patterns.globs.matches(pathWithin(base, file) ?? ''));
}

const matchCache = memoize<FileList, (globs: Globs) => Map<string, readonly string[]>>(() =>
  memoize(() => new Map()),
);

/** Up to `limit` of the workspace's files in a scope, relative to the root. Without patterns it may return more. */
export function filesIn(workspace: Workspace, scope: Scope, limit = Infinity): readonly string[] {
  const { files, root } = workspace;
  const folder = isWithin(scope.folder, root) ? '' : workspace.relative(scope.folder);
  const { patterns } = scope;
  if (folder === undefined) return [];
  if (!patterns) return files.under(folder);
  return cached(
    matchCache(files)(patterns.globs),
    [limit, scope.folder, ...patterns.bases].join('\n'),
    () => {
      const found = new Set<string>();
      for (const base of patterns.bases) {
        const inner = workspace.relative(base);
        for (const path of inner === undefined
          ? files.under(folder)
          : files.matching(patterns.globs, inner)) {
          if (covers(scope, workspace.absolute(path)) && found.add(path).size >= limit) return [...found];
        }
      }
      return [...found];
    },
  );
}

export const hasFiles = (workspace: Workspace, scope: Scope): boolean =>
  filesIn(workspace, scope, 1).length > 0;

/** Absolute paths that a new file in the scope could have. */
export function sampleFiles({ folder, patterns }: Scope): string[] {
  if (!patterns) return [child(folder, 'example')];
  return patterns.bases.flatMap((base) =>
    patterns.globs.alternatives.map((pattern) => child(base, samplePath(pattern))),
  );
}
