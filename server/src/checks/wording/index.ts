import type { Check } from '../check';
import { agentDrift } from './agent-drift';
import { contradiction } from './contradiction';
import { duplicateRule } from './duplicate-rule';
import { emphasis } from './emphasis';
import { promptOverride } from './prompt-override';
import { unfilledBlank } from './unfilled-blank';
import { vagueRule } from './vague-rule';

export const wordingChecks: Check[] = [
  vagueRule,
  unfilledBlank,
  contradiction,
  agentDrift,
  duplicateRule,
  emphasis,
  promptOverride,
].map((check) => ({ ...check, judgesWording: true }));
