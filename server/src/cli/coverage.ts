import colors from 'picocolors';
import { type Coverage, type Gap, coverage, labelOf, whoMisses } from '../features/coverage';
import { AGENT_IDS, type AgentId } from '../protocol';
import { displayPath } from '../text/paths';
import { plural, someOf } from '../text/wording';
import { openTeamProject } from './query';
import { printable } from './terminal';

export const chosenAgents = (named: AgentId[] | undefined): AgentId[] | undefined =>
  named && AGENT_IDS.filter((id) => named.includes(id));

export const gapLines = (gaps: readonly Gap[]): string[] =>
  gaps.flatMap((gap) => [
    `  ${whoMisses(gap)} ${printable(someOf(gap.paths))}.`,
    colors.dim(`    ${printable(gap.reason)}`),
  ]);

function toText({ agents, rows, gaps }: Coverage, show: (path: string) => string): string {
  if (rows.length === 0) return 'The workspace has no instruction files.';
  const width = rows.reduce((most, { path }) => Math.max(most, show(path).length), 0);
  const padded = (text: string, agent: AgentId): string => text.padEnd(Math.max(8, agent.length));
  const table = rows.map(({ path, cells }) => [
    printable(show(path)).padEnd(width),
    ...cells.map((cell) => (cell.isGap ? colors.red : String)(padded(labelOf(cell), cell.agent))),
  ]);
  const missed = new Set(gaps.flatMap(({ paths }) => paths)).size;
  return [
    colors.bold([''.padEnd(width), ...agents.map((agent) => padded(agent, agent))].join('  ').trimEnd()),
    ...table.map((cells) => cells.join('  ').trimEnd()),
    colors.dim(
      'For an agent started at the root. A dash is not a gap: the file only leads to another, or the agent has its rules anyway.',
    ),
    '',
    ...(missed === 0
      ? [
          'Every agent gets every rule. Your own files can still hide one from you: rulescope context shows that.',
        ]
      : [
          colors.bold('Gaps'),
          ...gapLines(gaps.map((gap) => ({ ...gap, paths: gap.paths.map(show) }))),
          '',
          `Some agent misses ${missed} of ${plural(rows.length, 'file')}. To see what can be closed, run: rulescope share --dry-run`,
        ]),
  ].join('\n');
}

function toJson({ agents, rows }: Coverage, show: (path: string) => string): object {
  return {
    agents,
    files: rows.map(({ path, cells }) => ({
      path: show(path),
      agents: Object.fromEntries(cells.map(({ agent, loads }) => [agent, loads])),
      reasons: Object.fromEntries(cells.map(({ agent, reason }) => [agent, reason])),
      gaps: cells.filter(({ isGap }) => isGap).map(({ agent }) => agent),
    })),
  };
}

export function runCoverage({ agent, format }: { agent?: AgentId[]; format: 'text' | 'json' }): void {
  const { project, cwd } = openTeamProject();
  const table = coverage(project, chosenAgents(agent));
  const show = (path: string): string => displayPath(cwd, path);
  console.log(format === 'json' ? JSON.stringify(toJson(table, show), null, 2) : toText(table, show));
}
