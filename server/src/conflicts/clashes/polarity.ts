/** One rule says yes and the other no. */
import { type Claim, LIGHT_ACTIONS, compoundsOf, meanings, readingOf } from '../../prose';
import { type Comparison, exceptions } from '../comparison';
import {
  areTogether,
  extrasOf,
  isCommon,
  isName,
  ownQualifiersOf,
  shareMuch,
  sharedBy,
  standsAlone,
  verbOf,
  weightOfShared,
} from '../overlap';
import { haveOneSubject } from '../subject';

/** "Remove `x`" agrees with "Never use `x`", and "Run the tests" with "Don't write tests". */
export function doSameThing(wanted: Claim, banned: Claim): boolean {
  const [yes, no] = [wanted, banned].map((claim) => verbOf(claim)?.replace('!', ''));
  const isEditing = [wanted, banned].every(({ terms }) => terms.includes('edit'));
  const isMatched = (verb: string | undefined, { terms }: Claim): boolean =>
    !verb || LIGHT_ACTIONS.has(verb) || terms.includes(verb) || (isEditing && meanings.isCorrection(verb));
  const bringsIn = meanings.isUsing(yes) && [undefined, 'use', 'put', 'add'].includes(no);
  const runsAndMakes =
    [yes, no].includes('run') &&
    [yes, no].some((verb) => verb === 'add' || verb === 'write' || verb === 'put');
  return isMatched(no, wanted) && (isMatched(yes, banned) || bringsIn) && !runsAndMakes;
}

/** "Write tests for the logic" is about tests, whatever else it names. */
function isAboutSomethingElse({ clause, core }: Claim, other: Claim): boolean {
  const first = clause.object.terms.find((term) => core.includes(term));
  if (first === undefined || (clause.action && !LIGHT_ACTIONS.has(clause.action.term))) return false;
  // "Generated API docs" are docs.
  const phrase = compoundsOf(clause).reduce(
    (words, [one, next]) => (one === words.at(-1) ? [...words, next] : words),
    [first],
  );
  return !phrase.some((term) => other.terms.includes(term));
}

/** Whether it says anything beyond the little that it shares with the other. */
function saysMore(claim: Claim, other: Claim): boolean {
  const { object, conditions, isQualified, languages, mood } = claim.clause;
  if (!standsAlone(claim) || conditions.length > 0 || isQualified || mood === 'fragment') return true;
  const isOwn = (term: string): boolean => !other.terms.includes(term) && !languages.includes(term);
  return sharedBy(claim, other).every((term) => isCommon(term, claim, other)) && object.terms.some(isOwn);
}

const shareName = (a: Claim, b: Claim): boolean => sharedBy(a, b).some((term) => isName(term, a, b));

/** A lead-in may narrow a ban: "**Reference docs**: excluded". */
const isGeneral = ({ rule, clause }: Claim): boolean =>
  clause.conditions.length === 0 && !readingOf(rule).topic;

/** A demand breaks a general ban that it shares much with, however mildly either is put. */
function breaksOutright(wanted: Claim, banned: Claim): boolean {
  const { polarity, exclusive, mood, universal } = wanted.clause;
  if (polarity === 'may' || exclusive || !isGeneral(banned) || extrasOf(banned, wanted).length > 0)
    return false;
  const addsOnlyVerb = extrasOf(wanted, banned).every((term) => term === verbOf(wanted));
  return (mood === 'order' || universal || addsOnlyVerb) && shareMuch(wanted, banned);
}

/** A ban for all occasions is broken by a demand for one, though tests have rules of their own. */
function holdsOnOccasion(wanted: Claim, banned: Claim): boolean {
  const { strength, conditions } = banned.clause;
  const isAbsolute = strength === 'hard' && conditions.length === 0 && sharedBy(wanted, banned).length > 1;
  return (
    (isAbsolute || breaksOutright(wanted, banned)) &&
    !wanted.clause.conditions.some(({ terms }) => terms.includes('test'))
  );
}

/** How many more things one of the rules may name. */
function slackOf(wanted: Claim, banned: Claim): number {
  const [yes, no] = [wanted.clause, banned.clause];
  const shared = sharedBy(wanted, banned).length;
  // "Comment every function" breaks "No comments".
  const isBlanket = yes.universal && isGeneral(banned);
  const isDemand =
    yes.polarity !== 'may' &&
    !yes.exclusive &&
    yes.strength !== 'soft' &&
    (yes.mood === 'order' || isBlanket);
  const isBan = no.strength === 'hard' || (no.strength !== 'soft' && no.mood === 'order');
  if (!isDemand || !isBan) return 0;
  // A narrower ban refines a general rule, unless that says "always" or the two are nearly one sentence.
  if (extrasOf(banned, wanted).length > 0)
    return Number(shared > 1 && (yes.universal || (shared > 2 && shareMuch(wanted, banned))));
  // A narrower demand breaks a general ban.
  return shared > 1 ||
    shareName(wanted, banned) ||
    (isBlanket && ownQualifiersOf(banned, wanted).length === 0)
    ? 2
    : 0;
}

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
function areReversed(a: Claim, b: Claim): boolean {
  const [[firstA, secondA], [firstB, secondB]] = [stepsOf(a), stepsOf(b)];
  const isOneLanguage = readingOf(a.rule).language === readingOf(b.rule).language;
  return isOneLanguage && !!firstA && !!secondA && firstA === secondB && secondA === firstB;
}

export const polarity: Comparison = {
  isOrdered: true,
  clash(wanted, banned) {
    const isOrder = wanted.clause.mood === 'order' || banned.clause.mood === 'order';
    if (!isOrder || !doSameThing(wanted, banned)) return false;
    const slack = breaksOutright(wanted, banned) ? 2 : slackOf(wanted, banned);
    if (!haveOneSubject(wanted, banned, slack, holdsOnOccasion(wanted, banned))) return false;
    const verb = wanted.clause.polarity === 'may' ? 'allows' : 'asks for';
    return { kind: 'polarity', why: `one ${verb} what the other rules out` };
  },
  isExcepted: exceptions([
    {
      name: '"not only" bans nothing, and "only when" demands nothing',
      example: "Always store `key` and `url`. || Don't store only `url`.",
      when: ({ clause: yes }, { clause: no }) =>
        no.exclusive || (yes.exclusive && (yes.conditions.length > 0 || yes.mood !== 'order')),
    },
    {
      name: 'the shared words only say where or what for',
      example:
        "Use regular expression literals. || Don't use control characters in regular expression literals.",
      when: (wanted, banned) =>
        isAboutSomethingElse(banned, wanted) ||
        (isAboutSomethingElse(wanted, banned) && !shareName(wanted, banned)),
    },
    {
      name: 'the negation lies in a word that the other rule lacks',
      example: 'Migration timestamps must be unique. || Migration timestamps must be sequential and unique.',
      when: (...claims) =>
        claims.some(({ clause }, at) =>
          clause.object.terms.some(
            (term) => term.startsWith('!') && !claims[1 - at]?.terms.includes(term.slice(1)),
          ),
        ),
    },
    {
      name: 'to ban one order of steps is to ask for the other',
      example:
        'Tests are written before the implementation. || Never write the implementation before the tests.',
      when: areReversed,
    },
    {
      name: 'a description beside a rule says why the rule is needed',
      example: '- Failed uploads are retried.\n- Never retry failed uploads.',
      when: (a, b) => areTogether(a, b) && (a.clause.mood !== 'order' || b.clause.mood !== 'order'),
    },
    {
      name: 'one word in common proves nothing, unless it is all that both rules say',
      example: 'Use decorators. || Do not use decorators that we wrote.',
      when: (a, b) => weightOfShared(a, b) < 1.5 && (saysMore(a, b) || saysMore(b, a)),
    },
  ]),
};
