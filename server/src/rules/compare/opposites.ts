/** Clashes in which one rule says yes and the other no. */
import { readingOf } from '../reading';
import { LIGHT_ACTIONS } from '../verb';
import { areNeighbours } from './circumstance';
import type { Claim } from './claim';
import type { Clash } from './clash';
import {
  changesMeaning,
  compoundsOf,
  extrasOf,
  haveOneSubject,
  isInCondition,
  minorsOf,
  sharedBy,
} from './subject';

/** Verbs that bring their object into the code, and so break a ban on using it. */
const USING = new Set(
  'end start wrap prefix style name represent send return throw show import export comment indent mark cover mention'.split(
    ' ',
  ),
);

/** "Remove `x`" agrees with "Never use `x`", and "Run the tests" with "Don't write tests". */
function doSameThing(wanted: Claim, banned: Claim): boolean {
  const [yes, no] = [
    wanted.clause.action?.term.replace('!', ''),
    banned.clause.action?.term.replace('!', ''),
  ];
  const isMatched = (verb: string | undefined, claim: Claim): boolean =>
    !verb || LIGHT_ACTIONS.has(verb) || claim.words.includes(verb);
  if (
    !isMatched(no, wanted) ||
    !(isMatched(yes, banned) || (USING.has(yes ?? '') && (!no || no === 'use' || no === 'put')))
  )
    return false;
  const verbs = [yes, no];
  return !(
    verbs.includes('run') && verbs.some((verb) => verb === 'add' || verb === 'write' || verb === 'put')
  );
}

/** "Write tests for the logic" is about tests, whatever else it names. */
function isAboutSomethingElse({ clause, core }: Claim, other: Claim): boolean {
  const first = clause.object.terms.find((term) => core.includes(term));
  const isLight = !clause.action || LIGHT_ACTIONS.has(clause.action.term);
  return (
    isLight &&
    first !== undefined &&
    !other.words.includes(first) &&
    !compoundsOf(clause).some(([word]) => word === first)
  );
}

export function polarityClash(wanted: Claim, banned: Claim): Clash | undefined {
  const [yes, no] = [wanted.clause, banned.clause];
  if ((yes.mood !== 'order' && no.mood !== 'order') || !doSameThing(wanted, banned)) return undefined;
  const shared = sharedBy(wanted, banned);
  const isNamed =
    shared.some((term) => term.includes(':') || UNMISTAKABLE.has(term)) ||
    no.object.code.some((code) => yes.object.code.includes(code));
  // A lead-in may narrow a ban: "**Reference docs**: excluded".
  const isGeneralBan = no.conditions.length === 0 && !readingOf(banned.rule).topic;
  const isFirm =
    yes.polarity !== 'may' &&
    yes.strength !== 'soft' &&
    no.strength !== 'soft' &&
    !yes.exclusive &&
    (yes.mood === 'order' || (yes.universal && isGeneralBan)) &&
    (no.mood === 'order' || no.strength === 'hard');
  // A narrower ban refines a general rule, unless that says "always". A narrower demand breaks a general ban.
  const isNarrowerBan = extrasOf(banned, wanted).length > 0;
  // "Comment every function" breaks "No comments", though they share one word.
  const isBlanket = yes.universal && !isNarrowerBan && isGeneralBan && minorsOf(banned, wanted).length === 0;
  const slack =
    !isFirm || (shared.length < 2 && !isNamed && !isBlanket)
      ? 0
      : isNarrowerBan
        ? Number(yes.universal) + Number(shared.length > 2)
        : 2;
  const isTrigger =
    !isNarrowerBan &&
    no.strength === 'hard' &&
    shared.length > 1 &&
    !yes.conditions.some(({ terms }) => terms.includes('test'));
  if (shared.length === 0 || !haveOneSubject(wanted, banned, slack, isTrigger)) return undefined;
  if (
    (yes.exclusive && (yes.conditions.length > 0 || yes.mood !== 'order')) ||
    (!isNamed && isAboutSomethingElse(wanted, banned))
  )
    return undefined;
  return {
    kind: 'polarity',
    why: `one ${yes.polarity === 'may' ? 'allows' : 'asks for'} what the other rules out`,
  };
}

/** Things that mean the same in any rule. */
const UNMISTAKABLE = new Set(['semicolon', 'emoji', 'force-push', 'lockfile', 'amend']);

export function rejectionClash(wanted: Claim, rejecting: Claim): Clash | undefined {
  const rejected = rejecting.clause.rejected?.terms ?? [];
  const [yes, no] = [wanted.clause, rejecting.clause];
  if (!rejecting.core.every((term) => yes.object.terms.includes(term) || term === yes.action?.term))
    return undefined;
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
    kept.filter((term) => !wanted.words.includes(term) && !no.weakTerms.includes(term)).length > 2 ||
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

/** The two steps of "A before B" or "B after A", earlier first. */
function stepsOf({ rule, clause, core }: Claim): (string | undefined)[] {
  const terms = [clause.action?.term ?? '', ...clause.object.terms];
  const at = terms.findIndex((term) => term === 'before' || term === 'after');
  const isStep = (term: string): boolean => core.includes(term);
  const steps = [terms.slice(0, at).find(isStep), terms.slice(at).find(isStep)];
  const hasOrder = at > 0 && ['en', 'ru'].includes(readingOf(rule).language ?? '');
  return !hasOrder ? [] : terms[at] === 'before' ? steps : steps.reverse();
}

export function sequenceClash(a: Claim, b: Claim): Clash | undefined {
  const [[firstA, secondA], [firstB, secondB]] = [stepsOf(a), stepsOf(b)];
  // One step may be run both before and after another, so each rule must be about a different one.
  if (
    !firstA ||
    !secondA ||
    firstA !== secondB ||
    secondA !== firstB ||
    (a.core[0] === b.core[0] && a.clause.action?.term === 'run')
  )
    return undefined;
  return haveOneSubject(a, b, 0)
    ? { kind: 'sequence', why: 'they put the same two steps in opposite order' }
    : undefined;
}

export function consentClash(asking: Claim, acting: Claim): Clash | undefined {
  const shared = sharedBy(asking, acting);
  const extras = extrasOf(acting, asking);
  const isCovered =
    extrasOf(asking, acting).length === 0 &&
    !changesMeaning(acting, extras, shared, false) &&
    (extras.length <= 1 || extras.every((term) => isInCondition(acting, term))) &&
    !acting.clause.conditions.some(({ terms }) => terms.includes('user'));
  if (
    shared.length === 0 ||
    !((isCovered && !areNeighbours(asking.rule, acting.rule)) || haveOneSubject(asking, acting, 0))
  )
    return undefined;
  const verb = acting.clause.action?.term;
  if (verb && acting.core.includes(verb) && !asking.words.includes(verb)) return undefined;
  if (!acting.clause.consent && (!verb || !asking.words.includes(verb))) return undefined;
  return { kind: 'consent', why: 'one says to ask first and the other to go ahead' };
}
