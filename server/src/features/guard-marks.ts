import type { Launch } from '../agents/context';
import type { Source } from '../agents/source';
import type { SourceView } from '../protocol';
import type { Rule } from '../prose';
import { enforcementIn } from './guard-enforced';
import { observationsOf } from './guard-observed';

/** What the guard adds to a context view. */
export interface GuardMarks {
  isEnforced(rule: Rule): boolean;
  observed(source: Source): SourceView['observed'];
  /** Loads that the observe hook logged and the loader did not predict. */
  unpredicted: Source[];
}

export function guardMarks(launch: Launch): GuardMarks {
  const { marks, unpredicted } = observationsOf(launch);
  return {
    isEnforced: enforcementIn(launch),
    observed: ({ document, kind }) => (document && kind !== 'hook' ? marks.get(document.path) : undefined),
    unpredicted,
  };
}
