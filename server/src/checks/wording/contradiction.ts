import { AGENTS } from '../../agents/registry';
import type { Check } from '../check';
import { conflictFindings } from './conflict';
import { fromPairs } from './pairs';

export const contradiction: Check = {
  code: 'contradiction',
  severity: 'warning',
  description:
    'Two rules cannot both be followed, and one agent loads both for some file. An info unless they give two values for one setting.',
  fix: 'Deletes either rule, or declares the narrower one an exception for its path.',
  run: fromPairs((project, pairs) =>
    conflictFindings(
      project,
      pairs.filter(({ pair, audience }) => pair.kind !== 'duplicate' && audience.agents.length === 1),
      ({ audience }) => `${AGENTS[audience.agents[0]].name} loads both for ${audience.file}.`,
    ),
  ),
};
