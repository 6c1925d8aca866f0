import { ClaudeSettings } from '../agents/claude/settings';
import type { Launch } from '../agents/context';
import type { NumberedLine } from '../guard/deny-line';
import { HOOK_FILES, SCRIPT_FILE } from '../guard/files';
import { type Permission, denialsOn, isDenied } from '../guard/permissions';
import { denyLinesOf } from '../guard/project-lines';
import { isCoveredBy, outrightBansIn, proposalsFor, scopeOf } from '../guard/proposals';
import { isRegistered } from '../guard/registration';
import { type Rule, forbids, readingOf } from '../prose';
import { strictJsonOf } from '../workspace/json';

function runsTheGuard({ workspace, agent, folder }: Launch, settings: ClaudeSettings | undefined): boolean {
  if (!workspace.host.kind(workspace.absolute(SCRIPT_FILE))) return false;
  const isIn = (owner: keyof typeof HOOK_FILES): boolean => {
    const document = workspace.document(workspace.absolute(HOOK_FILES[owner]));
    return document !== undefined && isRegistered(owner, strictJsonOf(document).value);
  };
  // Only Codex looks above its launch folder for hooks.
  if (agent.id === 'codex') return isIn('codex');
  if (folder !== workspace.root) return false;
  if (agent.id === 'cursor') return isIn('cursor') || isIn('claude');
  if (!settings || settings.get(['disableAllHooks']) === true) return false;
  return settings.layers.some(({ value }) => isRegistered('claude', value));
}

/** The deny lines and `permissions.deny` entries that hold for this agent, started in this folder. */
export function denialsIn(launch: Launch): { lines: NumberedLine[]; denied: Permission[] } {
  const { workspace, agent, folder } = launch;
  const settings = agent.id === 'claude' ? new ClaudeSettings(workspace, folder) : undefined;
  const lines = runsTheGuard(launch, settings) ? denyLinesOf(workspace) : [];
  const entries = settings ? denialsOn(settings, workspace.host.platform) : [];
  // From a subfolder, an entry's path starts somewhere else.
  const denied = entries.filter(({ tool }) => /^(Bash|PowerShell)$/.test(tool) || folder === workspace.root);
  return { lines, denied };
}

/** Tells whether something stops this agent, started in this folder, from breaking a rule. */
export function enforcementIn(launch: Launch): (rule: Rule) => boolean {
  const { workspace } = launch;
  const { lines, denied } = denialsIn(launch);
  if (lines.length === 0 && denied.length === 0) return () => false;
  return (rule) => {
    const bans = outrightBansIn(rule);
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
