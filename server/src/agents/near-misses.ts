import { basename, child, dirname } from '../text/paths';
import type { Workspace } from '../workspace/workspace';
import { type Evidence, type Source, never, probe } from './source';

const loosely = (name: string): string => name.toLowerCase().replace(/s\.md$/, '.md');

/** The same but for letter case or a final S. */
const isNearName = (entry: string, name: string): boolean =>
  Math.abs(entry.length - name.length) < 2 && loosely(entry) === loosely(name);

/** With both slips, as in `agent.md`, it is more likely a page about something. */
export const isOneSlipFrom = (entry: string, name: string): boolean =>
  entry.toLowerCase() === name.toLowerCase() || entry === name.replace(/S\.md$/, '.md');

/** Finds the files of one folder that sit one slip away from where an agent looks. */
export class NearMisses {
  constructor(
    private readonly workspace: Workspace,
    private readonly agentName: string,
    private readonly folder: string,
  ) {}

  /**
   * Files that miss a name by letter case or a final S. On a file system that ignores case, the agent finds the
   * former under the right name and they are not listed.
   */
  misnamed(right: string, evidence: Evidence): Source[] {
    const { workspace, agentName } = this;
    const other = child(this.folder, right);
    const [folder, name] = [dirname(other), basename(other)];
    const near = workspace.list(folder).filter((entry) => entry !== name && isNearName(entry, name));
    if (near.length === 0 || workspace.kind(other)) return [];
    const reason = `${agentName} looks for the exact name ${name}.`;
    const verdict = never('wrong-name', `not named ${name}`, reason, evidence);
    return near.flatMap((entry) => probe(workspace, child(folder, entry), verdict, { other }));
  }

  /** A file in a place where people put it and the agent does not look. */
  misplaced(wrong: string, right: string, evidence: Evidence): Source[] {
    const { workspace, agentName, folder } = this;
    const other = child(folder, right);
    const reason = `${agentName} does not look here, but at ${workspace.display(other)}.`;
    const verdict = never('wrong-place', 'in the wrong folder', reason, evidence);
    return probe(workspace, child(folder, wrong), verdict, { other });
  }
}
