import type { Check } from '../check';

export const codeChecks: Check[] = [];
