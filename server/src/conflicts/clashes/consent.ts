/** One rule says to ask first and the other to go ahead. */
import { readingOf } from '../../prose/syntax/reading';
import { LIGHT_ACTIONS } from '../../prose/syntax/verb';
import { areKindred, isAroundConsent, isPlainVerb } from '../../prose/meanings/groups';
import type { Claim } from '../claim';
import type { Clash } from '../clash';
import { areTogether, extrasOf, isInCondition, sharedBy, verbOf } from '../overlap';
import { changesMeaning, haveOneSubject, slackFor } from '../subject';

/** In a longer rule, it is too unsure which deed the asking is about. */
const MAX_CLAUSES = 3;

function isSameDeed(asking: Claim, acting: Claim): boolean {
  const [asked, done] = [verbOf(asking), verbOf(acting)];
  // "Always run the tests" goes ahead only with that very deed.
  if (acting.kind === 'always')
    return !!done && asking.words.includes(done) && extrasOf(asking, acting).length === 0;
  if (!done || isAroundConsent(done) || asking.words.some((term) => areKindred(term, done))) return true;
  if (asking.words.some((term) => isPlainVerb(term) && !LIGHT_ACTIONS.has(term) && term !== 'edit'))
    return false;
  if (asking.words.includes('edit')) return done === 'write' || done === 'add';
  // "The schema needs approval" names no deed, and so covers any.
  return (
    !asked || LIGHT_ACTIONS.has(asked) || (LIGHT_ACTIONS.has(done) && sharedBy(asking, acting).length > 1)
  );
}

export function consentClash(asking: Claim, acting: Claim): Clash | undefined {
  const shared = sharedBy(asking, acting);
  const extras = extrasOf(acting, asking);
  if (
    shared.length === 0 ||
    [asking, acting].some(({ rule }) => readingOf(rule).clauses.length > MAX_CLAUSES)
  )
    return undefined;
  // "When the user says so, push without asking" has the consent.
  if (acting.clause.conditions.some(({ terms }) => terms.includes('user')) || !isSameDeed(asking, acting))
    return undefined;
  if (readingOf(acting.rule).clauses.some(({ consent }) => consent === 'ask')) return undefined;
  const isCovered =
    extrasOf(asking, acting).length === 0 &&
    !areTogether(asking, acting) &&
    !changesMeaning(acting, extras, shared, false) &&
    extras.filter((term) => !isInCondition(acting, term)).length <= 1;
  return isCovered || haveOneSubject(asking, acting, slackFor(asking, acting))
    ? { kind: 'consent', why: 'one says to ask first and the other to go ahead' }
    : undefined;
}
