/** What a change does to the rules of every agent. */
import { totalTokens } from '../../agents/context';
import type { Project } from '../../agents/project';
import { AGENTS } from '../../agents/registry';
import { type Change, type Excerpt, changesOf, subjectOf } from '../../changes';
import { causeOf } from '../../changes/causes';
import { type Part, type PassageKind, textOf } from '../../changes/passages';
import type { Sides } from '../../changes/sides';
import { holdingsOf } from '../../changes/ways';
import { AGENT_IDS, type AgentId, type ChangeKind } from '../../protocol';
import { type Omission, omissionsOf } from './omissions';

export interface Spot {
  /** Absolute. */
  path: string;
  line: number;
}

/** One rule for one agent. */
export interface Entry {
  agent: AgentId;
  change: ChangeKind;
  kind: PassageKind;
  /** As it is now, unless it is lost. Of a rule that has changed in part, the sentences concerned. */
  text: string;
  /** Where the words differ, the earlier ones. */
  was?: string;
  before?: Spot;
  after?: Spot;
  /** Where the words stand on the side on which the agent does not get them. */
  unloaded?: Spot;
  /** Absolute. */
  example?: string;
  cause: string;
  /** For a whole file that came or went, the folder under which many such are told as one. */
  folder?: string;
}

export interface LaunchTokens {
  agent: AgentId;
  before: number;
  after: number;
}

export interface DiffReport {
  entries: Entry[];
  launchTokens: LaunchTokens[];
  /** What could not be compared, a sentence each. */
  problems: string[];
  omissions: Omission[];
}

export const GRAVEST_FIRST: readonly ChangeKind[] = [
  'lost',
  'narrowed',
  'reworded',
  'moved',
  'widened',
  'gained',
];

const spotOf = ({ passage: { document }, span }: Part): Spot => ({
  path: document.path,
  line: document.lines.lineAt(span.start),
});

/** A whole passage is found where it starts, which for a code block is its fence. */
function startOf({ passage, parts }: Excerpt): Spot {
  const first = parts.length < passage.parts.length ? parts[0] : undefined;
  return { path: passage.document.path, line: passage.document.lines.lineAt((first ?? passage).span.start) };
}

export function entryOf(sides: Sides, agent: AgentId, change: Change): Entry {
  const { kind, isReworded, example } = change;
  const before = kind === 'gained' ? undefined : change.before;
  const after = kind === 'lost' ? undefined : change.after;
  const { text: cause, folder, unloaded } = causeOf(sides, agent, change);
  const subject = subjectOf(change);
  const hasTwoWordings = isReworded && before && after;
  return {
    agent,
    change: kind,
    kind: subject.passage.kind,
    text: textOf((hasTwoWordings ? after : subject).parts),
    was: hasTwoWordings ? textOf(before.parts) : undefined,
    before: before && startOf(before),
    after: after && startOf(after),
    unloaded: unloaded && spotOf(unloaded),
    example: example && before && after && sides.after.workspace.absolute(example.after),
    cause,
    folder,
  };
}

function inOrder(a: Entry, b: Entry): number {
  const [one, other] = [a, b].map(
    (entry) => (entry.change === 'reworded' ? entry.after : entry.before) ?? entry.after,
  );
  return (
    GRAVEST_FIRST.indexOf(a.change) - GRAVEST_FIRST.indexOf(b.change) ||
    (one?.path === other?.path
      ? (one?.line ?? 0) - (other?.line ?? 0)
      : (one?.path ?? '') < (other?.path ?? '')
        ? -1
        : 1)
  );
}

const tokensAtLaunch = (project: Project, agent: AgentId): number =>
  totalTokens(project.verdicts(agent).filter(({ loads }) => loads === 'launch'));

function problemsOf(sides: Sides, agent: AgentId): string[] {
  const { before, after } = sides;
  const failures = [before, after].flatMap((project) =>
    project
      .survey(agent)
      .flatMap(({ failure, path, reason }) =>
        failure
          ? `${project.workspace.display(path)} was not compared for ${AGENTS[agent].name}. ${reason}`
          : [],
      ),
  );
  // Where only one side can be read, the other's rules count as lost or gained.
  const unread = [...holdingsOf(after, agent).values()].flatMap(({ document: { path, refusal } }) =>
    refusal &&
    !after.workspace.isUnchecked(path) &&
    (before.workspace.document(path)?.refusal ?? !before.workspace.document(path))
      ? `${after.workspace.display(path)} was not compared, because ${refusal.reason}.`
      : [],
  );
  return [...failures, ...unread];
}

/** The agents in use on either side: deleting an agent's last file takes all its rules. */
const agentsOf = ({ before, after }: Sides): AgentId[] =>
  AGENT_IDS.filter((id) => before.agents.includes(id) || after.agents.includes(id));

export function diffReport(sides: Sides, agents: readonly AgentId[] = agentsOf(sides)): DiffReport {
  return {
    entries: agents.flatMap((agent) =>
      changesOf(sides, agent)
        .map((change) => entryOf(sides, agent, change))
        .sort(inOrder),
    ),
    launchTokens: agents.map((agent) => ({
      agent,
      before: tokensAtLaunch(sides.before, agent),
      after: tokensAtLaunch(sides.after, agent),
    })),
    problems: [...new Set(agents.flatMap((agent) => problemsOf(sides, agent)))],
    omissions: omissionsOf(sides, agents),
  };
}
