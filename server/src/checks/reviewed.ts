/** A model's findings from `.rulescope/review.json`, for as long as both of their texts stand. */
import type { Project } from '../agents/project';
import { meeting, split } from '../agents/reach';
import { MODEL_LENGTH } from '../review/answer';
import { findAgain, rulesAt } from '../review/quotations';
import { asOneLine } from '../review/reply';
import { type StoredFinding, storeIn } from '../review/store';
import { WHY_LENGTH } from '../review/verify';
import { deletion } from '../edits/delete-rule';
import type { Place } from '../text/document';
import type { Fix } from '../text/edit';
import { setJsonValue } from '../text/json-edits';
import { groupBy, memoize } from '../text/memo';
import { overlap } from '../text/span';
import type { CheckCode } from '../workspace/settings';
import { type Check, type Finding, relatedTo } from './check';
import type { Party } from './conflicts/conflict';
import { conflictFixes, placeOf } from './conflicts/fixes';

type Coded = Finding & { code: CheckCode };

function dismissal({ workspace }: Project, finding: StoredFinding): Fix[] {
  const { document, review } = storeIn(workspace);
  const index = review.findings.indexOf(finding);
  if (!document || index < 0) return [];
  const edits = setJsonValue(document, ['findings', index, 'dismissed'], true);
  return [{ title: "Dismiss the model's finding for good", edits }];
}

/** A quotation from a code block is in no rule, and leaves nothing safe to delete. */
function cures(project: Project, { kind }: StoredFinding, own: Place, other: Place): Fix[] {
  const [rule] = rulesAt(own);
  if (kind === 'fact') return rule ? deletion(rule, 'Delete this statement', own.span) : [];
  const partyOf = (place: Place): Party => ({ ...place, rule: rulesAt(place)[0], words: place.span });
  return conflictFixes(project, partyOf(own), partyOf(other));
}

function findingAt(
  project: Project,
  stored: StoredFinding,
  code: CheckCode,
  own: Place,
  other: Place,
): Coded {
  const model = asOneLine(stored.model ?? '', MODEL_LENGTH) || 'unnamed';
  const quote = asOneLine(other.document.slice(other.span), 80);
  const relation = stored.kind === 'fact' ? 'Contradicted by' : 'Conflicts with';
  return {
    ...own,
    code,
    severity: 'info',
    model,
    message: `A model's finding (${model}): ${asOneLine(stored.why, WHY_LENGTH)} ${relation} "${quote}" (${placeOf(project, other)}).`,
    related: [relatedTo(other, quote)],
    fixes: (now) => [...cures(now, stored, own, other), ...dismissal(now, stored)],
  };
}

function findingsOf(project: Project, stored: StoredFinding): Coded[] {
  const isShown = !stored.dismissed && ['conflict', 'fact'].includes(stored.kind);
  const rule = isShown && findAgain(project, stored.rule);
  const against = rule && project.documents.has(rule.document) && findAgain(project, stored.against);
  if (!rule || !against) return [];
  if (stored.kind === 'fact') return [findingAt(project, stored, 'stale-fact', rule, against)];
  const code = meeting(project, rule, against)
    ? 'contradiction'
    : split(project, rule, against) && 'agent-drift';
  return code
    ? [findingAt(project, stored, code, rule, against), findingAt(project, stored, code, against, rule)]
    : [];
}

const findingsByCode = memoize((project: Project) =>
  groupBy(
    storeIn(project.workspace).review.findings.flatMap((stored) => findingsOf(project, stored)),
    ({ code }) => code,
  ),
);

/** The check, with what a model has found of its kind. */
export const withReviewed = (check: Check): Check => ({
  ...check,
  *run(project, failures) {
    yield* check.run(project, failures);
    yield* findingsByCode(project).get(check.code) ?? [];
  },
});

const SAME_MATTER: readonly (readonly CheckCode[])[] = [
  ['contradiction', 'agent-drift'],
  ['stale-fact', 'stale-reference'],
];

const linkSamePlace = (a: Finding, b: Finding): boolean =>
  !!a.related?.some((one) => b.related?.some(({ path, line }) => path === one.path && line === one.line));

/** Whether a model only repeats what a check has found in the same words, and for a conflict, against the same line. */
export const isEcho = (found: Coded, others: readonly Coded[]): boolean =>
  !!found.model &&
  others.some(
    (other) =>
      !other.model &&
      overlap(other.span, found.span) &&
      SAME_MATTER.some((codes) => codes.includes(other.code) && codes.includes(found.code)) &&
      (found.code === 'stale-fact' || linkSamePlace(found, other)),
  );
