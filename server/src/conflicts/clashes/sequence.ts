/** Two rules put the same steps in opposite order. */
import { type Claim, LIGHT_ACTIONS, meanings, readingOf } from '../../prose';
import { type Comparison, exceptions } from '../comparison';
import { verbOf } from '../overlap';
import { haveOneSubject } from '../subject';

/** The two steps of "A before B" or "B after A", earlier first. */
function stepsOf({ clause }: Claim): (string | undefined)[] {
  const terms = [clause.action?.term ?? '', ...clause.object.terms];
  const at = terms.findIndex(meanings.isTime);
  const isStep = (term: string): boolean =>
    !!term && !LIGHT_ACTIONS.has(term) && !clause.idleTerms.includes(term);
  const steps = at < 1 ? [] : [terms.slice(0, at).find(isStep), terms.slice(at + 1).find(isStep)];
  return terms[at] === 'before' ? steps : steps.reverse();
}

/** Languages differ in which side of "before" the earlier step stands on. */
export function areReversed(a: Claim, b: Claim): boolean {
  const [[firstA, secondA], [firstB, secondB]] = [stepsOf(a), stepsOf(b)];
  const isOneLanguage = readingOf(a.rule).language === readingOf(b.rule).language;
  return isOneLanguage && !!firstA && !!secondA && firstA === secondB && secondA === firstB;
}

export const sequence: Comparison = {
  clash: (a, b) =>
    areReversed(a, b) &&
    haveOneSubject(a, b, 0) && { kind: 'sequence', why: 'they put the same two steps in opposite order' },
  isExcepted: exceptions([
    {
      name: 'one step may be run both before and after another',
      example: 'Run the tests before refactoring. || Run the tests after refactoring.',
      when: (a, b) => a.core[0] === b.core[0] && verbOf(a) === 'run',
    },
  ]),
};
