/** Whether two claims about the same thing can both be followed. */
import { listOf } from '../../text/wording';
import { type Clause, type Quantity, readingOf } from '../reading';
import { LIGHT_ACTIONS } from '../verb';
import { FAMILIES } from '../vocabulary/technology';
import { areNeighbours, differInCircumstance } from './circumstance';
import { type Claim, jobOf } from './claims';

export interface Clash {
  kind:
    | 'polarity'
    | 'reversed'
    | 'choice'
    | 'number'
    | 'place'
    | 'command'
    | 'means'
    | 'sequence'
    | 'consent'
    | 'duplicate';
  /** Why both cannot hold, as a clause. */
  why: string;
}

const extrasOf = (claim: Claim, other: Claim): string[] =>
  claim.core.filter((term) => !other.words.includes(term));
const sharedBy = (a: Claim, b: Claim): string[] =>
  [...new Set([...a.core, ...b.core])].filter((term) => a.words.includes(term) && b.words.includes(term));
const isInCondition = ({ clause }: Claim, term: string): boolean =>
  clause.conditions.some(({ terms }) => terms.includes(term)) && !clause.object.terms.includes(term);

const compoundsOf = ({ compounds }: Clause): [string, string][] =>
  compounds.flatMap((first, at) => (at % 2 === 0 ? [[first, compounds[at + 1] ?? '']] : []));

/** "Password reset" is no password, and "environment variables" are not variables at large. "The generated `dist/`" is `dist/`. */
function changesMeaning(
  { clause }: Claim,
  extras: readonly string[],
  shared: readonly string[],
  byKind = true,
): boolean {
  const isCode = (term: string): boolean =>
    clause.object.code.some((code) => code.toLowerCase().includes(term));
  return compoundsOf(clause).some(
    ([first, second]) =>
      (byKind && extras.includes(first) && shared.includes(second) && !isCode(second)) ||
      (shared.includes(first) && extras.includes(second)),
  );
}

/** Weak words may go unmatched, unless each side has its own: "source files" against "data files". */
function differInKind(a: Claim, b: Claim): boolean {
  const kinds = (claim: Claim, other: Claim): string[] =>
    compoundsOf(claim.clause).flatMap(([first, second]) =>
      claim.clause.weakTerms.includes(first) && !other.words.includes(first) ? second : [],
    );
  const ofB = kinds(b, a);
  return kinds(a, b).some((term) => ofB.includes(term));
}

const minorsOf = (claim: Claim, other: Claim): string[] =>
  claim.minor.filter((term) => !other.words.includes(term));

/** Whether both are about one thing, allowing one of them a few more words, which may be a condition's only if so stated. */
function haveOneSubject(a: Claim, b: Claim, slack: number, conditional = false): boolean {
  const [ofA, ofB] = [extrasOf(a, b), extrasOf(b, a)];
  const shared = sharedBy(a, b);
  // The less two rules share, the more each small word counts.
  const [minorA, minorB] = shared.length > 3 ? [0, 0] : [minorsOf(a, b).length, minorsOf(b, a).length];
  if ((ofA.length + minorA > 0 && ofB.length + minorB > 0) || differInKind(a, b)) return false;
  if (ofA.length + ofB.length === 0)
    return shared.length !== 1 || minorA + minorB <= slack || a.kind === 'choice' || a.kind === 'number';
  if (areNeighbours(a.rule, b.rule) || ofA.includes('not') || ofB.includes('not')) return false;
  const [longer, extras] = ofA.length > 0 ? [a, ofA] : [b, ofB];
  return (
    extras.length <= slack &&
    (conditional || !extras.some((term) => isInCondition(longer, term))) &&
    !changesMeaning(longer, extras, shared)
  );
}

/** Verbs that bring their object into the code, and so break a ban on using it. */
const USING = new Set(
  'end start wrap prefix style name represent send return throw show import export comment indent mark cover'.split(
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
  if (!isMatched(no, wanted) || !(isMatched(yes, banned) || (USING.has(yes ?? '') && (!no || no === 'use'))))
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

function polarityClash(wanted: Claim, banned: Claim): Clash | undefined {
  const [yes, no] = [wanted.clause, banned.clause];
  if ((yes.mood !== 'order' && no.mood !== 'order') || !doSameThing(wanted, banned)) return undefined;
  const shared = sharedBy(wanted, banned);
  const isNamed =
    shared.some((term) => term.includes(':') || UNMISTAKABLE.has(term)) ||
    no.object.code.some((code) => yes.object.code.includes(code));
  const isFirm =
    yes.polarity !== 'may' &&
    yes.strength !== 'soft' &&
    no.strength !== 'soft' &&
    !yes.exclusive &&
    yes.mood === 'order' &&
    no.mood === 'order';
  // A narrower ban refines a general rule, unless that says "always". A narrower demand breaks a general ban.
  const isNarrowerBan = extrasOf(banned, wanted).length > 0;
  const slack =
    !isFirm || (shared.length < 2 && !isNamed)
      ? 0
      : isNarrowerBan
        ? Number(yes.universal || shared.length > 2)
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

function rejectionClash(wanted: Claim, rejecting: Claim): Clash | undefined {
  const rejected = rejecting.clause.rejected?.terms ?? [];
  const [yes, no] = [wanted.clause, rejecting.clause];
  if (!rejecting.core.every((term) => yes.object.terms.includes(term) || term === yes.action?.term))
    return undefined;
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
  // Naming the preferred thing too is agreement.
  const [preferred] = kept.filter((term) => !no.weakTerms.includes(term));
  if (
    extras.length + minorsOf(wanted, rejecting).length > 0 ||
    yes.exclusive ||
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

function choiceClash(a: Claim, b: Claim): Clash | undefined {
  const family = FAMILIES[a.channel];
  if (!family || a.options?.some((option) => b.options?.includes(option))) return undefined;
  const job = jobOf(family);
  if (
    family.needsJob &&
    ![a, b].some(
      ({ words, clause }) =>
        job.slice(0, 2).some((term) => words.includes(term)) || clause.value?.unit === 'space',
    )
  )
    return undefined;
  const use = (claim: Claim): readonly string[] =>
    claim.core.length > 0
      ? claim.core
      : claim.words.filter((term) => !LIGHT_ACTIONS.has(term) && !job.includes(term));
  if (family.perUse && !use(a).some((term) => b.words.includes(term)) && use(a).length + use(b).length > 0)
    return undefined;
  const general = extrasOf(a, b).length > 0 ? b : a;
  const slack = family.perUse || general.clause.universal || general.clause.exclusive ? 2 : 0;
  return haveOneSubject(a, b, slack)
    ? { kind: 'choice', why: `they choose different ${family.label}` }
    : undefined;
}

function rangeOf({ amount, bound }: Quantity, value = amount): [number, number] {
  return [bound === 'max' ? -Infinity : value, bound === 'min' ? Infinity : value];
}

/** Versions as numbers that sort, to the precision that both give. */
function versionsOf(...texts: string[]): number[] {
  const parts = texts.map((text) => (text.match(/\d+/g) ?? []).map(Number));
  const hasMinor = parts.every(({ length }) => length > 1);
  return parts.map(([major = 0, minor = 0]) => major * 1000 + (hasMinor ? minor : 0));
}

function numberClash(a: Claim, b: Claim): Clash | undefined {
  const [one, other] = [a.clause.value, b.clause.value];
  if (
    !one ||
    !other ||
    (one.unit !== other.unit && ((one.unit && other.unit) || [one.unit, other.unit].includes('second')))
  )
    return undefined;
  const shared = sharedBy(a, b);
  if (shared.length === 0 || !haveOneSubject(a, b, shared.length > 1 ? 1 : 0)) return undefined;
  const [x, y] = one.unit === 'version' ? versionsOf(one.text, other.text) : [one.amount, other.amount];
  if (x === y) return undefined;
  const [[lowA, highA], [lowB, highB]] = [rangeOf(one, x), rangeOf(other, y)];
  // Two limits can both be kept, unless the looser is granted or the limit is also where lines are wrapped.
  const looser = highA > highB ? one : other;
  const isSetting =
    shared.includes('line-length') || (one.bound === 'max' && other.bound === 'max' && looser.granted);
  return lowA > highB || lowB > highA || isSetting
    ? { kind: 'number', why: `they set ${listOf([one.text, other.text])} for the same thing` }
    : undefined;
}

function placeClash(a: Claim, b: Claim): Clash | undefined {
  const [one, other] = [a, b].map(({ clause }) =>
    clause.object.terms.includes('beside')
      ? ''
      : `/${clause.place?.replace(/^\.?\/|\/?(?:[^/]*[*<{].*)?$/g, '')}/`,
  ) as [string, string];
  if (one === other || (one && other && (one.includes(other) || other.includes(one)))) return undefined;
  // `__tests__/` may well be next to the code.
  if ((!one || !other) && (one + other).includes('__')) return undefined;
  if ([a, b].some(({ clause }) => clause.strength === 'soft' && clause.conditions.length > 0))
    return undefined;
  if (![a, b].some(({ clause }) => clause.mood === 'order' || clause.universal || clause.exclusive))
    return undefined;
  return haveOneSubject(a, b, sharedBy(a, b).length > 1 ? 1 : 0)
    ? { kind: 'place', why: 'they name different places for the same thing' }
    : undefined;
}

function commandClash(a: Claim, b: Claim): Clash | undefined {
  const [one = '', other = ''] = [a.clause.command, b.clause.command];
  const isWithin = (short: string, long: string): boolean =>
    short.split(' ').every((word) => long.includes(word));
  if (isWithin(one, other) || isWithin(other, one)) return undefined;
  // A job may have two commands, unless one rule says that it has only one.
  const insists = ({ rule, clause }: Claim): boolean =>
    clause.strength === 'hard' ||
    readingOf(rule).clauses.some(
      (other) => other.exclusive || (other.polarity === 'dont' && other.action?.term === 'run'),
    );
  if (!insists(a) && !insists(b)) return undefined;
  // Two things may both have to be run before a commit.
  if (
    a.words.includes('before') ||
    a.words.includes('after') ||
    a.core.every((term) => isInCondition(a, term))
  )
    return undefined;
  return haveOneSubject(a, b, 0)
    ? { kind: 'command', why: 'they name different commands for the same job' }
    : undefined;
}

function meansClash(a: Claim, b: Claim): Clash | undefined {
  const [one = '', other = ''] = [a.clause.means, b.clause.means];
  if (one.includes(other) || other.includes(one) || (one.includes(':') && other.includes(':')))
    return undefined;
  if (a.rule.text.toLowerCase().includes(other) || b.rule.text.toLowerCase().includes(one)) return undefined;
  const isExclusive = a.clause.exclusive || b.clause.exclusive;
  if (!isExclusive && (sharedBy(a, b).length < 2 || a.rule.document === b.rule.document)) return undefined;
  const isUse = ({ clause }: Claim): boolean =>
    !clause.action || ['use', 'run', 'send', 'write'].includes(clause.action.term);
  if (!(isExclusive || (isUse(a) && isUse(b))) || a.core.every((term) => isInCondition(a, term)))
    return undefined;
  return haveOneSubject(a, b, 0)
    ? { kind: 'means', why: 'they name different tools for the same job' }
    : undefined;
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

function sequenceClash(a: Claim, b: Claim): Clash | undefined {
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

function consentClash(asking: Claim, acting: Claim): Clash | undefined {
  const shared = sharedBy(asking, acting);
  const extras = extrasOf(acting, asking);
  const isCovered =
    extrasOf(asking, acting).length === 0 &&
    !changesMeaning(acting, extras, shared, false) &&
    (extras.length <= 1 || extras.every((term) => isInCondition(acting, term))) &&
    !acting.clause.conditions.some(({ terms }) => terms.includes('user'));
  if (
    shared.length === 0 ||
    !(isCovered && !areNeighbours(asking.rule, acting.rule) ? true : haveOneSubject(asking, acting, 0))
  )
    return undefined;
  const verb = acting.clause.action?.term;
  if (verb && acting.core.includes(verb) && !asking.words.includes(verb)) return undefined;
  if (!acting.clause.consent && (!verb || !asking.words.includes(verb))) return undefined;
  return { kind: 'consent', why: 'one says to ask first and the other to go ahead' };
}

function clashOfKinds(a: Claim, b: Claim): Clash | undefined {
  switch (a.kind) {
    case 'do':
      return b.kind === 'rejects' ? rejectionClash(a, b) : polarityClash(a, b);
    case 'ask':
      return consentClash(a, b);
    case 'dont':
    case 'rejects':
    case 'alone':
      return clashOfKinds(b, a);
    case 'choice':
      return choiceClash(a, b);
    case 'number':
      return numberClash(a, b);
    case 'place':
      return placeClash(a, b);
    case 'command':
      return commandClash(a, b);
    case 'means':
      return meansClash(a, b);
    case 'sequence':
      return sequenceClash(a, b);
    case 'text':
      return { kind: 'duplicate', why: 'they say the same' };
  }
}

/** Takes two claims from rival channels. It does not ask whether an agent ever sees both. */
export function clashOf(a: Claim, b: Claim): Clash | undefined {
  const clash = a.rule === b.rule ? undefined : clashOfKinds(a, b);
  return clash && !differInCircumstance(a, b) ? clash : undefined;
}
