import { AGENTS } from '../../agents/registry';
import type { Check } from '../check';
import { conflictFindings } from './conflict';
import { fromPairs } from './pairs';

export const agentDrift: Check = {
  code: 'agent-drift',
  severity: 'info',
  description: 'Two agents get conflicting rules for the same file, and none loads both.',
  fix: 'Deletes either rule, or declares the narrower one an exception for its path.',
  run: fromPairs((project, pairs) =>
    conflictFindings(
      project,
      pairs.filter(({ audience }) => audience.agents.length === 2),
      ({ audience, own }) => {
        const names = audience.agents.map((agent) => AGENTS[agent].name);
        return `${names[own]} gets this rule and ${names[1 - own]} the other, for ${audience.file}.`;
      },
    ),
  ),
};
