import type { Check } from '../check';
import { withReviewed } from '../reviewed';
import { boilerplate } from './boilerplate';
import { counterEvidence } from './counter-evidence';
import { formatterRule } from './formatter-rule';
import { staleFact, staleReference } from './stale';

export const codeChecks: Check[] = [
  // First, so that git's history is searched while the next check reads the code.
  staleReference,
  withReviewed(staleFact),
  counterEvidence,
  boilerplate,
  formatterRule,
];
