import type { Check } from '../check';
import { emphasis } from './emphasis';
import { promptOverride } from './prompt-override';
import { unfilledBlank } from './unfilled-blank';
import { vagueRule } from './vague-rule';

export const wordingChecks: Check[] = [vagueRule, unfilledBlank, emphasis, promptOverride].map((check) => ({
  ...check,
  judgesWording: true,
}));
