import type { Check } from '../check';
import { guardRule } from './guard-rule';
import { unenforcedProhibition } from './unenforced-prohibition';

export const guardChecks: Check[] = [guardRule, unenforcedProhibition];
