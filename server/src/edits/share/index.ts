/** One text for all agents: each folder's rules in its AGENTS.md, and bridges or settings that lead there. */
import { coverageOf } from '../../agents/coverage';
import type { Project } from '../../agents/project';
import { AGENTS } from '../../agents/registry';
import { SHARED_NAME } from '../../agents/stub';
import { teamView } from '../../agents/team-view';
import type { AgentId, ShareChoice } from '../../protocol';
import type { Edit } from '../../text/edit';
import { ancestry, child } from '../../text/paths';
import { addBridges, addSetting } from './connect';
import { Draft, type Leave } from './draft';
import { Gathering, type Twin, hasTextToMove } from './gather';
import { type Home, flattenedLinkAt, homesOf, obstacleIn } from './homes';
import { lossesBetween } from './losses';

export interface SharePlan {
  steps: string[];
  edits: Edit[];
  /** Files that keep text of their own. Those that are not settled wait for the user's choice. */
  twins: Twin[];
  /** Always-on rules, which the user may choose to merge too. Absolute. */
  rules: string[];
  /** Why a file could not be changed or made, by its absolute path. */
  left: Map<string, string>;
  after: Project;
}

type Choices = ReadonlyMap<string, ShareChoice>;

function gather(
  draft: Draft,
  folder: string,
  homes: readonly Home[],
  choices: Choices,
  leave: Leave,
): Twin[] {
  const path = child(folder, SHARED_NAME);
  const gathering = new Gathering(draft, folder, leave);
  const wanted = homes.filter(
    (home) => hasTextToMove(home.document) && (!home.isRule || choices.get(home.path) === 'merge'),
  );
  const movable = wanted.filter((home) => {
    const obstacle =
      obstacleIn(draft.start, home.path) ?? flattenedLinkAt(draft.start, path) ?? draft.obstacleAt(path);
    const isSecondName =
      home.path !== home.document.path && homes.some((other) => other.path === home.document.path);
    if (obstacle && !isSecondName) leave(home.path, obstacle);
    return !obstacle;
  });
  if (!draft.document(path)) {
    const isNeeded = movable.some(
      (home) => choices.get(home.path) === 'merge' || home.cells.some(({ isGap }) => isGap),
    );
    const main = isNeeded ? movable.shift() : undefined;
    if (main) gathering.createFrom(main.document);
  }
  // One merge can leave an earlier twin with nothing of its own.
  for (;;) {
    const stepsBefore = draft.steps.length;
    const twins = movable.flatMap(
      (home) => gathering.join(draft.document(home.path) ?? home.document, choices.get(home.path)) ?? [],
    );
    if (draft.steps.length === stepsBefore) return twins;
  }
}

function draftPlan(
  start: Project,
  agents: readonly AgentId[],
  homes: ReadonlyMap<string, Home[]>,
  choices: Choices,
  harmed: ReadonlyMap<string, string>,
): SharePlan {
  const draft = new Draft(start);
  const left = new Map<string, string>();
  const leave: Leave = (path, reason) => void left.set(path, reason);
  const twins = [...homes].flatMap(([folder, inFolder]) => {
    const harm = harmed.get(folder);
    if (!harm) return gather(draft, folder, inFolder, choices, leave);
    for (const { path, document, isRule } of inFolder)
      if (!isRule && hasTextToMove(document)) left.set(path, harm);
    return [];
  });
  const undecided = [
    ...twins.filter(({ isSettled }) => !isSettled).map(({ document }) => document),
    ...[...left.keys()].flatMap((path) => start.workspace.document(path) ?? []),
  ];
  for (const agent of agents) addBridges(draft, AGENTS[agent], undecided, leave);
  for (const agent of agents) addSetting(draft, AGENTS[agent], leave);
  const allHomes = [...homes.values()].flat();
  const known = new Set(allHomes.map(({ path }) => path));
  for (const path of choices.keys())
    if (!known.has(path))
      leave(
        path,
        `Only a file that some agent always loads for a folder can be merged into that folder's ${SHARED_NAME}.`,
      );
  const rules = allHomes.filter(
    ({ isRule, path, document }) =>
      isRule && !choices.has(path) && hasTextToMove(document) && !obstacleIn(start, path),
  );
  return {
    steps: draft.steps,
    edits: draft.edits,
    twins,
    rules: rules.map(({ path }) => path),
    left,
    after: draft.project,
  };
}

/**
 * A plan after which no agent has lost a rule, or why there is none. A folder in which gathering would cost one is
 * left as it is.
 * @param choices By absolute path.
 */
export function planShare(
  project: Project,
  agents: readonly AgentId[],
  choices: Choices = new Map(),
): SharePlan | string {
  const start = teamView(project);
  const homes = homesOf(start, coverageOf(start, agents));
  const harmed = new Map<string, string>();
  for (;;) {
    const plan = draftPlan(start, agents, homes, choices, harmed);
    const losses = plan.edits.length > 0 ? [...lossesBetween(start, plan.after)] : [];
    const suspects = losses.flatMap(([path, reason]) => {
      const folder = ancestry(path).findLast((above) => homes.has(above) && !harmed.has(above));
      return folder ? { folder, reason } : [];
    });
    if (suspects.length === 0) return losses[0]?.[1] ?? plan;
    for (const { folder, reason } of suspects.toReversed()) harmed.set(folder, reason);
  }
}
