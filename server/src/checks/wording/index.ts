import type { Check } from '../check';

export const wordingChecks: Check[] = [];
