/** One rule says to ask first and the other to go ahead. */
import { type Claim, LIGHT_ACTIONS, meanings, readingOf } from '../../prose';
import { type Comparison, exceptions } from '../comparison';
import { areTogether, extrasOf, isInCondition, sharedBy, verbOf } from '../overlap';
import { haveOneSubject, namesOtherThing } from '../subject';

/** All that is to be asked about is among what is done, which adds little. */
function covers(asking: Claim, acting: Claim): boolean {
  const extras = extrasOf(acting, asking);
  return (
    extrasOf(asking, acting).length === 0 &&
    !areTogether(asking, acting) &&
    !namesOtherThing(acting, extras, sharedBy(asking, acting)) &&
    extras.filter((term) => !isInCondition(acting, term)).length <= 1
  );
}

function isSameDeed(asking: Claim, acting: Claim): boolean {
  const [asked, done] = [verbOf(asking), verbOf(acting)];
  // "Always run the tests" goes ahead only with that very deed.
  if (acting.kind === 'always')
    return !!done && asking.terms.includes(done) && extrasOf(asking, acting).length === 0;
  if (!done || meanings.isAroundConsent(done) || asking.terms.some((term) => meanings.areKindred(term, done)))
    return true;
  if (asking.terms.some((term) => meanings.isPlainVerb(term) && !LIGHT_ACTIONS.has(term) && term !== 'edit'))
    return false;
  // To make a change is to edit.
  if (asking.terms.includes('edit')) return done === 'write' || done === 'add';
  // "The schema needs approval" names no deed, and so covers any.
  return (
    !asked || LIGHT_ACTIONS.has(asked) || (LIGHT_ACTIONS.has(done) && sharedBy(asking, acting).length > 1)
  );
}

export const consent: Comparison = {
  isOrdered: true,
  clash(asking, acting) {
    const isSame = isSameDeed(asking, acting) && (covers(asking, acting) || haveOneSubject(asking, acting));
    return isSame && { kind: 'consent', why: 'one says to ask first and the other to go ahead' };
  },
  isExcepted: exceptions([
    {
      name: 'in a long rule it is unsure which deed the asking is about',
      example:
        'Ask before deploying. || Read the plan, run the tests, fix the failures, and deploy without asking.',
      when: (...claims) => claims.some(({ rule }) => readingOf(rule).clauses.length > 3),
    },
    {
      name: 'the rule that goes ahead has the consent, or asks for it itself',
      example: 'Otherwise, ask before pushing. || When the user says "ship it", push without asking.',
      when: (_, { rule, clause }) =>
        clause.conditions.some(({ terms }) => terms.includes('user')) ||
        readingOf(rule).clauses.some((other) => other.consent === 'ask'),
    },
  ]),
};
