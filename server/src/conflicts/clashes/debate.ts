/** Two rules take opposite sides of a well-known debate. */
import { DEBATES, readingOf } from '../../prose';
import { type Comparison, exceptions } from '../comparison';
import { areTogether, extrasOf, isInCondition, verbOf } from '../overlap';

export const debate: Comparison = {
  clash: (a, b) =>
    a.answers?.[0] !== b.answers?.[0] &&
    !areTogether(a, b) && { kind: 'polarity', why: `they disagree on ${DEBATES[a.question ?? '']?.label}` },
  isExcepted: exceptions([
    {
      name: 'a narrower ban takes no side',
      example: 'Translate user-facing strings. || Do not translate log strings.',
      when: (a, b) =>
        a.clause.polarity === 'dont' &&
        (extrasOf(a, b).length > 0 || a.clause.isQualified || !!readingOf(a.rule).topic),
    },
    {
      name: 'a rule with a verb, a condition or much else of its own takes no side',
      example: 'Do not write comments. || When you port a driver, keep its comments.',
      when: (a, b) =>
        a.core.includes(verbOf(a) ?? '') ||
        extrasOf(a, b).length > (a.clause.mood === 'order' ? 2 : 1) ||
        extrasOf(a, b).some((term) => isInCondition(a, term)),
    },
  ]),
};
