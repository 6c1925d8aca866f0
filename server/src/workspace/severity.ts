import type { Severity } from '../protocol';

export const WORST_FIRST: readonly Severity[] = ['error', 'warning', 'info', 'hint'];

export const isAtLeast = (severity: Severity, threshold: Severity): boolean =>
  WORST_FIRST.indexOf(severity) <= WORST_FIRST.indexOf(threshold);
