import type { Check } from '../check';

export const loadingChecks: Check[] = [];
