import type { Check } from '../check';
import { guardRule } from './guard-rule';

export const guardChecks: Check[] = [guardRule];
