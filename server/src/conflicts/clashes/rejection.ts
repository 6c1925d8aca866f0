/** One rule wants what the other passes over: "Use A instead of B". */
import type { Claim } from '../claim';
import type { Clash } from '../clash';
import { extrasOf, minorsOf } from '../overlap';
import { doSameThing } from './polarity';

export function rejectionClash(wanted: Claim, rejecting: Claim): Clash | undefined {
  const rejected = rejecting.clause.rejected?.terms ?? [];
  const [yes, no] = [wanted.clause, rejecting.clause];
  if (!rejecting.core.every((term) => yes.object.terms.includes(term) || term === yes.action?.term))
    return undefined;
  // "Await every promise" does what "prefer await to promises" prefers.
  if (!yes.rejected && no.object.terms.includes(yes.action?.term ?? '')) return undefined;
  // Two rules that reject the same code agree, though `input()` and `@Input()` are one term.
  if (yes.rejected?.code.some((code) => no.rejected?.code.includes(code))) return undefined;
  const kept = no.object.terms.filter((term) => !rejected.includes(term));
  const theirs = yes.rejected?.terms.filter((term) => !yes.object.terms.includes(term)) ?? [];
  const extras = extrasOf(wanted, rejecting);
  if (theirs.some((term) => kept.includes(term) && (kept.length <= 2 || !no.weakTerms.includes(term)))) {
    const own = kept.filter(
      (term) => !theirs.includes(term) && !wanted.words.includes(term) && !no.weakTerms.includes(term),
    );
    return own.length > 0 && extras.length > 0
      ? undefined
      : { kind: 'reversed', why: 'each prefers what the other rejects' };
  }
  // "Take the lock before writing" against "Write without taking the lock".
  if (
    no.doesWithout &&
    yes.mood === 'order' &&
    yes.polarity === 'do' &&
    !yes.doesWithout &&
    extras.length === 0 &&
    [no.action?.term, ...kept].every(
      (term) => !term || wanted.words.includes(term) || no.idleTerms.includes(term),
    ) &&
    kept.length > 0 &&
    no.conditions.length === 0
  )
    return { kind: 'polarity', why: 'one asks for what the other does without' };
  // Naming the preferred thing too is agreement.
  const [preferred] = kept.filter((term) => !no.weakTerms.includes(term));
  if (
    extras.length + minorsOf(wanted, rejecting).length > 0 ||
    yes.exclusive ||
    yes.strength === 'soft' ||
    kept.filter((term) => !wanted.words.includes(term) && !no.weakTerms.includes(term)).length >
      (wanted.rule.document === rejecting.rule.document ? 1 : 2) ||
    !preferred ||
    wanted.words.includes(preferred) ||
    yes.mood !== 'order' ||
    yes.polarity === 'may'
  )
    return undefined;
  if (
    no.conditions.some(({ terms }) => terms.some((term) => !wanted.words.includes(term))) ||
    !doSameThing(wanted, rejecting)
  )
    return undefined;
  return { kind: 'polarity', why: 'one asks for what the other rejects' };
}
