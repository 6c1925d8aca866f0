import { Analysis, type AnalysisOptions } from '../analysis';
import { listOf } from '../text/wording';
import { type Host, followRenames } from '../workspace/host';
import { UnknownRevision } from './git/revisions';
import { FETCH_CONTENTS } from './git/tree';
import { RevisionHost } from './revision-host';

/**
 * The same workspace at an earlier commit.
 * @param commit Undefined before the first one.
 */
export function analysisAt(
  commit: string | undefined,
  later: Analysis,
  disk: Host,
  options: AnalysisOptions,
): Analysis {
  const host = new RevisionHost(disk, later.root, commit, later.host === disk);
  const named = options.named?.filter((path) => host.kind(path));
  return new Analysis(host, later.root, { ...options, named }, later.project.workspace);
}

/** From each file of a commit that a later state has under another name, to that name. */
export function renamesSince(commit: string | undefined, { host, root }: Analysis): Map<string, string> {
  const history = host.history(root);
  return commit && history
    ? followRenames(history.renamesSince(commit), history.uncommittedRenames())
    : new Map();
}

/** Call it after a comparison. A file that is missing from a partial clone would pass for an empty one. */
export function requireContents({ host }: Analysis): void {
  if (!(host instanceof RevisionHost) || host.lacking.size === 0) return;
  const [first = '', ...others] = host.lacking;
  const files = listOf([first, ...(others.length > 0 ? [`${others.length} more`] : [])]);
  throw new UnknownRevision(
    `This partial clone lacks ${files} as of ${host.commit?.slice(0, 7)}. ${FETCH_CONTENTS}`,
  );
}
