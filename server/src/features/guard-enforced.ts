import type { Agent } from '../agents/agent';
import type { Launch } from '../agents/context';
import type { Hooks } from '../agents/hooks';
import { AGENTS } from '../agents/registry';
import type { NumberedLine } from '../guard/deny-line';
import { SCRIPT_FILE } from '../guard/files';
import { settingsIn } from '../guard/hook-settings';
import { type Permission, SHELLS, denialsOn, isDenied } from '../guard/permissions';
import { denyLinesOf } from '../guard/project-lines';
import { exactBansIn, isCoveredBy, proposalsFor, scopeOf } from '../guard/proposals';
import { isRegistered } from '../guard/registration';
import { type Rule, forbids, readingOf } from '../prose';
import type { Workspace } from '../workspace/workspace';

const isInSharedFile = (workspace: Workspace, hooks: Hooks | undefined): boolean =>
  !!hooks && isRegistered(hooks, settingsIn(hooks, workspace.document(workspace.absolute(hooks.file))?.text));

export function runsTheGuard(workspace: Workspace, agent: Agent, folder: string): boolean {
  if (agent.runsHooksOf)
    return (
      isInSharedFile(workspace, AGENTS[agent.runsHooksOf].hooks) &&
      runsTheGuard(workspace, AGENTS[agent.runsHooksOf], workspace.root)
    );
  const { hooks } = agent;
  const settings = agent.settings?.(workspace, folder);
  if (!hooks || !workspace.host.kind(workspace.absolute(SCRIPT_FILE))) return false;
  if (folder !== workspace.root && !hooks.looksUpwards) return false;
  if (settings)
    return !settings.hooksAreOff && settings.layers.some(({ value }) => isRegistered(hooks, value));
  return [hooks, hooks.alsoRuns && AGENTS[hooks.alsoRuns].hooks].some((one) =>
    isInSharedFile(workspace, one),
  );
}

/** The deny lines and `permissions.deny` entries that hold for this agent, started in this folder. */
export function denialsIn(launch: Launch): { lines: NumberedLine[]; denied: Permission[] } {
  const { workspace, agent, folder } = launch;
  const settings = agent.settings?.(workspace, folder);
  const lines = runsTheGuard(workspace, agent, folder) ? denyLinesOf(workspace) : [];
  const entries = settings ? denialsOn(settings) : [];
  // From a subfolder, an entry's path starts somewhere else.
  const denied = entries.filter(({ tool }) => SHELLS.includes(tool) || folder === workspace.root);
  return { lines, denied };
}

/** Tells whether something stops this agent, started in this folder, from breaking a rule. */
export function enforcementIn(launch: Launch): (rule: Rule) => boolean {
  const { workspace } = launch;
  const { lines, denied } = denialsIn(launch);
  if (lines.length === 0 && denied.length === 0) return () => false;
  return (rule) => {
    const bans = exactBansIn(rule);
    if (bans.length === 0) return false;
    const scope = scopeOf(workspace, rule.document, launch.atLaunch) ?? '';
    const enforced = proposalsFor(workspace, rule, scope).filter((proposal) =>
      proposal.lines.every((line) => isCoveredBy(lines, line) || isDenied(denied, line)),
    );
    // Half of "never do A; never do B" earns no shield.
    const forbidding = [...bans, ...readingOf(rule).clauses.filter(forbids)];
    return forbidding.every(({ span }) => enforced.some((proposal) => proposal.span === span));
  };
}
