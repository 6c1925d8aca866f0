import type { Launch } from '../agents/context';
import type { Source } from '../agents/source';
import type { SourceView } from '../protocol';
import type { Rule } from '../rules/rule';

/** What the guard adds to a context view. */
export interface GuardMarks {
  isEnforced(rule: Rule): boolean;
  observed(source: Source): SourceView['observed'];
  /** Loads that the observe hook logged and the loader did not predict. */
  unpredicted: Source[];
}

export function guardMarks(_launch: Launch): GuardMarks {
  void _launch;
  return { isEnforced: () => false, observed: () => undefined, unpredicted: [] };
}
