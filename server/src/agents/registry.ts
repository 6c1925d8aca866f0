import type { AgentId } from '../protocol';
import type { Agent } from './agent';
import { claude } from './claude';
import { codex } from './codex';
import { copilot } from './copilot';
import { copilotCli } from './copilot-cli';
import { cursor } from './cursor';
import { gemini } from './gemini';
import { opencode } from './opencode';
import type { Evidence } from './source';

/** In the order of every list that a user sees. Run `npm run docs` after a change. */
export const AGENTS: Record<AgentId, Agent> = {
  claude,
  cursor,
  codex,
  'copilot-cli': copilotCli,
  copilot,
  gemini,
  opencode,
};
export const ALL_AGENTS = Object.values(AGENTS);

/** Shown where a workspace uses no agent, and always guarded. */
export const DEFAULT_AGENT = claude;

export const BRIDGE_NAMES = ALL_AGENTS.flatMap(({ bridge }) => bridge?.name ?? []);
export const HOOK_FILES = ALL_AGENTS.flatMap(({ hooks }) => hooks?.file ?? []);

export function describeEvidence(id: AgentId, evidence: Evidence): string {
  const { name, version } = AGENTS[id];
  return {
    recorded: `Recorded from ${name} ${version}.`,
    documented: `Documented for ${name}, not recorded.`,
    'read-in-source': `Read in the source code of ${name}, not recorded.`,
    reported: `Reported by users of ${name}, not recorded.`,
    unsettled: 'Neither documented nor recorded.',
  }[evidence];
}
