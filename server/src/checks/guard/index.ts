import type { Check } from '../check';

export const guardChecks: Check[] = [];
