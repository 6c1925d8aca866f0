import type { Check } from '../check';
import { withReviewed } from '../reviewed';
import { boilerplate } from './boilerplate';
import { counterEvidence } from './counter-evidence';
import { formatterRule } from './formatter-rule';
import { staleFact, staleReference } from './stale';

export const codeChecks: Check[] = [
  counterEvidence,
  staleReference,
  withReviewed(staleFact),
  boilerplate,
  formatterRule,
];
