import type { Check } from '../check';
import { withReviewed } from '../reviewed';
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
  withReviewed(contradiction),
  withReviewed(agentDrift),
  duplicateRule,
  emphasis,
  promptOverride,
].map((check) => ({ ...check, judgesWording: true }));
