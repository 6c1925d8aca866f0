import type { AgentId } from '../protocol';
import { claude } from './claude';
import { codex } from './codex';
import { copilot } from './copilot';
import { cursor } from './cursor';
import { gemini } from './gemini';
import type { Agent, Evidence } from './source';

export const AGENTS: Record<AgentId, Agent> = { claude, cursor, codex, copilot, gemini };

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
