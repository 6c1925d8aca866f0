/** What a reply adds to the stored review. */
import type { Project } from '../agents/project';
import type { ReviewOutcome } from '../protocol';
import { LIMITS } from '../text/limits';
import { formatNumber } from '../text/wording';
import { type Part, partsOf } from './parts';
import { type BriefOptions, briefId, briefsFor, optionsIn } from './plan';
import { findAgain, withoutMarks } from './quotations';
import { asOneLine, replyIn } from './reply';
import type { Answered, Review, StoredFinding } from './store';
import { verify } from './verify';

export const MODEL_LENGTH = 60;

interface Accepted {
  review: Review;
  /** Those of the brief that was answered. */
  options: BriefOptions;
  kept: StoredFinding[];
  thrownAway: ReviewOutcome['thrownAway'];
}

/** The brief that an id names: the next one, or one that is answered again. Undefined if its text has changed. */
function answeredBy(
  id: string,
  options: BriefOptions,
  parts: readonly Part[],
  review: Review,
): Answered | undefined {
  const [next] = briefsFor(parts, review.answered, options);
  const earlier = review.answered.map((one) => parts.filter(({ digest }) => one.parts.includes(digest)));
  const named = [next?.parts ?? [], ...earlier].find((list) => briefId(list, options) === id);
  return named && { withCode: options.withCode, parts: named.map(({ digest }) => digest) };
}

/** The next model may cite other evidence against a statement, so a fact is known by the statement alone. */
const keyOf = ({ kind, rule, against }: StoredFinding): string =>
  (kind === 'fact' ? [rule] : [rule, against])
    .map(({ path, digest }) => `${digest} ${path}`)
    .sort()
    .join('\n');

/** One rule may hold two false statements. A dismissal covers both. */
const exactKeyOf = (found: StoredFinding): string =>
  found.kind === 'fact' ? `${keyOf(found)} ${withoutMarks(found.rule.quote)}` : keyOf(found);

/** Without the parts that are gone, and the briefs that the newest one covers. */
function stillAnswered(before: readonly Answered[], newest: Answered, parts: readonly Part[]): Answered[] {
  const present = new Set(parts.map(({ digest }) => digest));
  const isCovered = (one: Answered): boolean =>
    (newest.withCode || !one.withCode) && one.parts.every((digest) => newest.parts.includes(digest));
  const earlier = before.map((one) => ({ ...one, parts: one.parts.filter((digest) => present.has(digest)) }));
  return [...earlier.filter((one) => one.parts.length > 0 && !isCovered(one)), newest];
}

/**
 * Verifies a reply. A string says why none of it is taken.
 * @param knownModel Who wrote it, where that is known better than from the reply.
 */
export function accept(
  project: Project,
  review: Review,
  text: string,
  knownModel?: string,
): Accepted | string {
  if (text.length > LIMITS.fileBytes) return 'The answer is over 1 MiB.';
  const reply = replyIn(text);
  if (!reply)
    return 'The answer is not in the form that the brief asks for: one JSON object with "brief" and "findings".';
  if (reply.findings.length > LIMITS.findingsPerAnswer)
    return `The answer has more than ${formatNumber(LIMITS.findingsPerAnswer)} findings.`;
  const parts = partsOf(project);
  const options = optionsIn(reply.brief);
  const answered = options && answeredBy(reply.brief, options, parts, review);
  if (!options || !answered)
    return 'The answer matches no current brief: the instruction files have changed since, or its "brief" was miscopied. Start the review again.';

  const model = asOneLine(knownModel ?? reply.model ?? '', MODEL_LENGTH) || undefined;
  const stands = ({ rule, against }: StoredFinding): boolean =>
    !!findAgain(project, rule) && !!findAgain(project, against);
  const findings = new Map(
    review.findings.filter((one) => one.dismissed || stands(one)).map((one) => [exactKeyOf(one), one]),
  );
  const dismissed = new Set(review.findings.filter((one) => one.dismissed).map(keyOf));
  const kept = new Map<string, StoredFinding>();
  const thrownAway: Accepted['thrownAway'] = [];
  for (const [index, claimed] of reply.findings.entries()) {
    const at = claimed && asOneLine(claimed.rule.at, LIMITS.pathLength);
    const discard = (reason: string): void => void thrownAway.push({ number: index + 1, at, reason });
    const found = claimed ? verify(project, claimed, model) : 'it lacks "rule", "against" or "why"';
    if (typeof found === 'string') discard(found);
    else if (dismissed.has(keyOf(found))) discard('it was dismissed before');
    else if (kept.has(exactKeyOf(found))) discard('it repeats an earlier finding');
    else kept.set(exactKeyOf(found), found);
  }
  return {
    review: {
      ...review,
      findings: [...new Map([...findings, ...kept]).values()],
      answered: stillAnswered(review.answered, answered, parts),
    },
    options,
    kept: [...kept.values()],
    thrownAway,
  };
}
