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

/** The same folder and bases with one other pattern. */
export const withPattern = ({ folder, patterns }: Scope, text: string, globs: Globs): Scope => ({
  folder,
  patterns: { written: [text], globs, bases: patterns?.bases ?? [] },
});

export function covers({ folder, patterns }: Scope, file: string): boolean {
  if (!isWithin(folder, file)) return false;
  return !patterns || patterns.bases.some((base) => patterns.globs.matches(pathWithin(base, file) ?? ''));
}

const matchCache = memoize<FileList, (globs: Globs) => Map<string, readonly string[]>>(() =>
  memoize(() => new Map()),
);

const innerFolder = (workspace: Workspace, folder: string): string | undefined =>
  isWithin(folder, workspace.root) ? '' : workspace.relative(folder);

/** The files of a list that are in a scope, found lazily. One that matches from two bases comes twice. */
export function* candidates(workspace: Workspace, files: FileList, scope: Scope): Generator<string> {
  const folder = innerFolder(workspace, scope.folder);
  if (folder === undefined) return;
  if (!scope.patterns) return yield* files.under(folder);
  for (const base of scope.patterns.bases) {
    const inner = workspace.relative(base);
    if (inner === undefined)
      yield* files.under(folder).filter((path) => covers(scope, workspace.absolute(path)));
    else yield* files.matching(scope.patterns.globs, inner, folder);
  }
}

/** Up to `limit` of the workspace's files in a scope, relative to the root. Without patterns it may return more. */
export function filesIn(workspace: Workspace, scope: Scope, limit = Infinity): readonly string[] {
  const { files } = workspace;
  const { folder, patterns } = scope;
  if (!patterns) {
    const inner = innerFolder(workspace, folder);
    return inner === undefined ? [] : files.under(inner);
  }
  return cached(matchCache(files)(patterns.globs), [limit, folder, ...patterns.bases].join('\n'), () => {
    const found = new Set<string>();
    for (const path of candidates(workspace, files, scope)) if (found.add(path).size >= limit) break;
    return [...found];
  });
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
