/** The rules of a document that its repository can contradict. */
import {
  type Rule,
  type WrittenClause,
  rulesOf,
  sentencesAfter,
  statementsOf,
  writtenClausesIn,
} from '../../prose';
import type { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import { firstIndex } from '../../text/span';
import { attempt, wholeFile } from '../../workspace/failures';
import { type CommitStyle, commitStyleOf } from './commits';
import { type Probe, probesOf } from './probe';

export interface ProbedRule {
  rule: Rule;
  /** The sentence that a clause should follow: the rule's own, or the one that completes its thought. */
  last: Rule;
  probes: Probe[];
  commits?: CommitStyle;
  clause?: WrittenClause;
}

const MAX_RULES_BACK = 30;

function attachClauses(document: Document, probed: ProbedRule[]): void {
  for (const clause of writtenClausesIn(document)) {
    const after = firstIndex(probed.length, (at) => (probed[at]?.rule.span.start ?? 0) >= clause.span.start);
    const fits = ({ probes, commits, clause: taken }: ProbedRule): boolean =>
      !taken && (clause.paths.length === 0 ? !!commits : probes.length > 0);
    const before = probed.slice(Math.max(0, after - MAX_RULES_BACK), after);
    const nearest = before.at(-1);
    const owner =
      before.findLast((one) => fits(one) && one.probes.some(({ label }) => clause.labels.includes(label))) ??
      (nearest &&
      fits(nearest) &&
      clause.span.start <= Math.max(nearest.rule.block.end, nearest.rule.paragraph?.end ?? 0)
        ? nearest
        : undefined) ??
      (clause.labels.length === 0 ? before.findLast((one) => fits(one) && one.rule.label) : undefined);
    if (owner) owner.clause = clause;
  }
}

function probedIn(document: Document): ProbedRule[] {
  const probed = rulesOf(document).flatMap((rule): ProbedRule[] => {
    const probes = attempt(rule, 'counter-evidence', () => probesOf(rule)) ?? [];
    const commit = statementsOf(rule, 'commit').find(({ unread }) => unread.length === 0);
    return probes.length > 0 || commit
      ? [{ rule, last: rule, probes, commits: commit && commitStyleOf(commit) }]
      : [];
  });
  probed.forEach((one, at) => {
    const end = probed[at + 1]?.rule.span.start ?? Infinity;
    one.last = sentencesAfter(one.rule).findLast(({ span }) => span.start < end) ?? one.rule;
  });
  if (probed.length > 0) attachClauses(document, probed);
  return probed;
}

export const probedRulesOf = memoize(
  (document: Document): ProbedRule[] =>
    attempt(wholeFile(document), 'counter-evidence', () => probedIn(document)) ?? [],
);
