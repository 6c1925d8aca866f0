import { type Cell, type CoverageRow, agentsToCover, coverageOf } from '../agents/coverage';
import type { Project } from '../agents/project';
import { AGENTS } from '../agents/registry';
import { teamView } from '../agents/team-view';
import type { AgentId, Loads } from '../protocol';
import { cached, groupBy } from '../text/memo';
import { listOf } from '../text/wording';

/** Files that the same agents miss for one reason. */
export interface Gap {
  agents: AgentId[];
  /** As it is for the first of the files. */
  reason: string;
  /** Absolute. */
  paths: string[];
}

export interface Coverage {
  agents: readonly AgentId[];
  rows: CoverageRow[];
  gaps: Gap[];
}

const LABELS: Record<Loads, string> = {
  launch: 'launch',
  'on-read': 'on read',
  'on-request': 'if asked',
  manual: 'manual',
  conditional: 'maybe',
  unknown: 'unknown',
  never: 'never',
};

/** A word or two for a table. A dash is no gap: the file has no rules, or the agent has them from another. */
export function labelOf({ loads, isGap, isCut }: Cell): string {
  if (isGap) return isCut ? 'cut' : LABELS[loads];
  return ['never', 'conditional', 'unknown'].includes(loads) ? '-' : LABELS[loads];
}

/** What the team gets, without the user's own files. */
export function coverage(project: Project, agents = agentsToCover(project)): Coverage {
  const rows = coverageOf(teamView(project), agents);
  const gaps = new Map<string, Gap>();
  for (const { path, cells } of rows) {
    for (const [kind, alike] of groupBy(
      cells.filter(({ isGap }) => isGap),
      (cell) => cell.kind,
    )) {
      const missing = alike.map(({ agent }) => agent);
      const reason = alike[0]?.reason ?? '';
      cached(gaps, `${String(missing)} ${kind}`, () => ({ agents: missing, reason, paths: [] })).paths.push(
        path,
      );
    }
  }
  return { agents, rows, gaps: [...gaps.values()] };
}

/** Such as `Codex and opencode miss`. */
export const whoMisses = ({ agents }: Pick<Gap, 'agents'>): string =>
  `${listOf(agents.map((agent) => AGENTS[agent].name))} ${agents.length === 1 ? 'misses' : 'miss'}`;
