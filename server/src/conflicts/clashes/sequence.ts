/** Two rules put the same steps in opposite order. */
import { readingOf } from '../../prose/syntax/reading';
import { LIGHT_ACTIONS } from '../../prose/syntax/verb';
import type { Claim } from '../claim';
import type { Clash } from '../clash';
import { verbOf } from '../overlap';
import { haveOneSubject } from '../subject';

/** The two steps of "A before B" or "B after A", earlier first. */
function stepsOf({ rule, clause }: Claim): (string | undefined)[] {
  const terms = [clause.action?.term ?? '', ...clause.object.terms];
  const at = terms.findIndex((term) => term === 'before' || term === 'after');
  if (at < 1 || !['en', 'ru'].includes(readingOf(rule).language ?? '')) return [];
  const isStep = (term: string): boolean =>
    !!term && !LIGHT_ACTIONS.has(term) && !clause.idleTerms.includes(term);
  const steps = [terms.slice(0, at).find(isStep), terms.slice(at + 1).find(isStep)];
  return terms[at] === 'before' ? steps : steps.reverse();
}

export function areReversed(a: Claim, b: Claim): boolean {
  const [[firstA, secondA], [firstB, secondB]] = [stepsOf(a), stepsOf(b)];
  return !!firstA && !!secondA && firstA === secondB && secondA === firstB;
}

export function sequenceClash(a: Claim, b: Claim): Clash | undefined {
  // One step may be run both before and after another, so each rule must be about a different one.
  if (!areReversed(a, b) || (a.core[0] === b.core[0] && verbOf(a) === 'run')) return undefined;
  return haveOneSubject(a, b, 0)
    ? { kind: 'sequence', why: 'they put the same two steps in opposite order' }
    : undefined;
}
