import type { Check } from '../check';
import { boilerplate } from './boilerplate';
import { counterEvidence } from './counter-evidence';
import { formatterRule } from './formatter-rule';
import { staleReference } from './stale-reference';

export const codeChecks: Check[] = [counterEvidence, staleReference, boilerplate, formatterRule];
