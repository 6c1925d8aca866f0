import { child } from '../text/paths';
import type { Workspace } from '../workspace/workspace';
import { type Evidence, type Source, type Verdict, never, probe } from './source';

/**
 * Files in a folder that miss one of an agent's names by letter case or a final S. On a file system that
 * ignores case, the agent finds the former under the right name and they are not listed.
 */
export function nearNames(
  workspace: Workspace,
  folder: string,
  names: readonly string[],
  agentName: string,
  evidence: Evidence,
): Source[] {
  const loosely = (name: string): string => name.toLowerCase().replace(/s\.md$/, '.md');
  return names.flatMap((name) => {
    const other = child(folder, name);
    const near = workspace
      .list(folder)
      .filter(
        (entry) =>
          Math.abs(entry.length - name.length) < 2 && entry !== name && loosely(entry) === loosely(name),
      );
    if (near.length === 0 || workspace.kind(other)) return [];
    const verdict = never(
      'wrong-name',
      `not named ${name}`,
      `${agentName} looks for the exact name ${name}.`,
      evidence,
    );
    return near.flatMap((entry) => probe(workspace, child(folder, entry), verdict, { other }));
  });
}

/** A file in a place where people put it and the agent does not look. */
export function misplacedAt(
  workspace: Workspace,
  path: string,
  right: string,
  agentName: string,
  evidence: Evidence,
): Source[] {
  const verdict = (): Verdict =>
    never(
      'wrong-place',
      'in the wrong folder',
      `${agentName} does not look here, but at ${workspace.display(right)}.`,
      evidence,
    );
  return probe(workspace, path, verdict, { other: right });
}
