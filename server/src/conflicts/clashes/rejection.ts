/** One rule wants what the other passes over: "Use A instead of B". */
import type { Claim } from '../../prose';
import { type Comparison, exceptions } from '../comparison';
import { extrasOf, ownQualifiersOf } from '../overlap';
import { doSameThing } from './polarity';

/** The terms of the A in "A instead of B". */
const preferredBy = ({ clause: { object, rejected } }: Claim): string[] =>
  object.terms.filter((term) => !rejected?.terms.includes(term));

/** It gives a plain order for the rejected thing, and says no more. */
function asksForIt(wanted: Claim, rejecting: Claim): boolean {
  const { mood, polarity, strength, exclusive } = wanted.clause;
  const isOrder = mood === 'order' && polarity !== 'may' && strength !== 'soft' && !exclusive;
  const isUnconditional = rejecting.clause.conditions.every(({ terms }) =>
    terms.every((term) => wanted.terms.includes(term)),
  );
  const saysMore = extrasOf(wanted, rejecting).length + ownQualifiersOf(wanted, rejecting).length > 0;
  return isOrder && isUnconditional && !saysMore && doSameThing(wanted, rejecting);
}

/** "Take the lock before writing" against "Write without taking the lock". */
function asksForWhatIsLeftOut(wanted: Claim, rejecting: Claim): boolean {
  const [yes, no] = [wanted.clause, rejecting.clause];
  if (!no.doesWithout || no.conditions.length > 0 || yes.doesWithout) return false;
  const done = preferredBy(rejecting);
  const isShared = (term?: string): boolean =>
    !term || wanted.terms.includes(term) || no.idleTerms.includes(term);
  const isOneDeed = done.length > 0 && [no.action?.term, ...done].every(isShared);
  return (
    yes.mood === 'order' && yes.polarity === 'do' && isOneDeed && extrasOf(wanted, rejecting).length === 0
  );
}

export const rejection: Comparison = {
  isOrdered: true,
  clash(wanted, rejecting) {
    const { object, action, rejected } = wanted.clause;
    if (!rejecting.core.every((term) => object.terms.includes(term) || term === action?.term)) return false;
    const preferred = preferredBy(rejecting);
    const strong = preferred.filter((term) => !rejecting.clause.weakTerms.includes(term));
    const passedOver = rejected?.terms.filter((term) => !object.terms.includes(term)) ?? [];
    const own = strong.filter((term) => !passedOver.includes(term) && !wanted.terms.includes(term));
    if (passedOver.some((term) => (preferred.length <= 2 ? preferred : strong).includes(term))) {
      const isOneSubject = own.length === 0 || extrasOf(wanted, rejecting).length === 0;
      return isOneSubject && { kind: 'reversed', why: 'each prefers what the other rejects' };
    }
    if (asksForWhatIsLeftOut(wanted, rejecting))
      return { kind: 'polarity', why: 'one asks for what the other says to leave out' };
    // Naming the preferred thing too is agreement.
    const isOpposed =
      own.length > 0 && own.length <= 2 && own[0] === strong[0] && asksForIt(wanted, rejecting);
    return isOpposed && { kind: 'polarity', why: 'one asks for what the other rejects' };
  },
  isExcepted: exceptions([
    {
      name: 'its verb is what the other prefers',
      example: 'Await all promises. || Prefer async/await over promises.',
      when: ({ clause: yes }, { clause: no }) =>
        !yes.rejected && no.object.terms.includes(yes.action?.term ?? ''),
    },
    {
      name: 'both reject the same code, which has the term of what they prefer',
      example:
        'Use `model()` instead of `@Model()` || Prefer the signal form (`model()`) over `@Model()` decorator',
      when: ({ clause: yes }, { clause: no }) =>
        !!yes.rejected?.code.some((code) => no.rejected?.code.includes(code)),
    },
  ]),
};
