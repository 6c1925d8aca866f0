/** One rule says yes and the other no. */
import { readingOf } from '../../prose/syntax/reading';
import { LIGHT_ACTIONS } from '../../prose/syntax/verb';
import { isEverywhere, isUnmistakable, isUsing } from '../../prose/meanings/groups';
import type { Claim } from '../claim';
import type { Clash } from '../clash';
import {
  areClose,
  areTogether,
  extrasOf,
  isFrequent,
  minorsOf,
  sharedBy,
  standsAlone,
  verbOf,
  weightOfShared,
} from '../overlap';
import { compoundsOf, haveOneSubject } from '../subject';
import { areReversed } from './sequence';

/** "Remove `x`" agrees with "Never use `x`", and "Run the tests" with "Don't write tests". */
export function doSameThing(wanted: Claim, banned: Claim): boolean {
  const [yes, no] = [wanted, banned].map((claim) => verbOf(claim)?.replace('!', ''));
  const isMatched = (verb: string | undefined, { words }: Claim): boolean =>
    !verb ||
    LIGHT_ACTIONS.has(verb) ||
    words.includes(verb) ||
    (verb === 'fix' && words.includes('edit') && wanted.words.includes('edit'));
  const bringsIn = isUsing(yes) && [undefined, 'use', 'put', 'add'].includes(no);
  const runsAndMakes =
    [yes, no].includes('run') &&
    [yes, no].some((verb) => verb === 'add' || verb === 'write' || verb === 'put');
  return isMatched(no, wanted) && (isMatched(yes, banned) || bringsIn) && !runsAndMakes;
}

/** "Write tests for the logic" is about tests, whatever else it names. */
function isAboutSomethingElse({ clause, core }: Claim, other: Claim): boolean {
  const first = clause.object.terms.find((term) => core.includes(term));
  const isLight = !clause.action || LIGHT_ACTIONS.has(clause.action.term);
  if (!isLight || first === undefined) return false;
  // "Generated API docs" are docs.
  const phrase = compoundsOf(clause).reduce(
    (words, [one, next]) => (one === words.at(-1) ? [...words, next] : words),
    [first],
  );
  return !phrase.some((term) => other.words.includes(term));
}

/** "Ids must be sequential and unique" is read as a ban on parallel ones, and says nothing against unique ones. */
const turnsOnSomethingElse = ({ clause }: Claim, other: Claim): boolean =>
  clause.object.terms.some((term) => term.startsWith('!') && !other.words.includes(term.slice(1)));

/** One word in common proves nothing, unless it is all that both rules say. */
function mayMeetByChance(wanted: Claim, banned: Claim): boolean {
  const isTogether = areTogether(wanted, banned);
  if (isTogether && [wanted, banned].some(({ clause }) => clause.mood !== 'order')) return true;
  if (weightOfShared(wanted, banned) >= 1.5) return false;
  const isCommon = sharedBy(wanted, banned).every(
    (term) => isEverywhere(term) || isFrequent(term, wanted, banned),
  );
  const saysMore = (claim: Claim, other: Claim): boolean => {
    const { object, conditions, isQualified, languages, mood } = claim.clause;
    const isOwn = (term: string): boolean =>
      !other.words.includes(term) && !languages.includes(term) && term !== 'code';
    return (
      !standsAlone(claim) ||
      conditions.length > 0 ||
      isQualified ||
      mood === 'fragment' ||
      (isCommon && object.terms.some(isOwn))
    );
  };
  return (
    saysMore(wanted, banned) ||
    saysMore(banned, wanted) ||
    (isTogether && (isCommon || !verbOf(wanted) || !verbOf(banned)))
  );
}

const shareName = (wanted: Claim, banned: Claim): boolean =>
  sharedBy(wanted, banned).some((term) => term.includes(':') || isUnmistakable(term)) ||
  banned.clause.object.code.some((code) => wanted.clause.object.code.includes(code));

/** How many more things one rule may name, and whether a condition's count among them. */
function leewayOf(wanted: Claim, banned: Claim): { slack: number; conditional: boolean } {
  const [yes, no] = [wanted.clause, banned.clause];
  const shared = sharedBy(wanted, banned).length;
  const isNamed = shareName(wanted, banned);
  // A lead-in may narrow a ban: "**Reference docs**: excluded".
  const isGeneralBan = no.conditions.length === 0 && !readingOf(banned.rule).topic;
  const isDemand = yes.polarity !== 'may' && !yes.exclusive;
  const isFirm =
    isDemand &&
    yes.strength !== 'soft' &&
    no.strength !== 'soft' &&
    (yes.mood === 'order' || (yes.universal && isGeneralBan)) &&
    (no.mood === 'order' || no.strength === 'hard');

  // A narrower ban refines a general rule, unless that says "always" or the two are nearly one sentence.
  if (extrasOf(banned, wanted).length > 0) {
    const breaks = isFirm && shared > 1 && (yes.universal || (shared > 2 && areClose(wanted, banned)));
    return { slack: Number(breaks), conditional: false };
  }
  // Each on its own occasion.
  if (no.conditions.length > 0 && yes.conditions.length > 0) return { slack: 0, conditional: false };
  // A narrower demand breaks a general ban, though tests have rules of their own.
  const isClose = isDemand && isGeneralBan && areClose(wanted, banned);
  const conditional =
    (isClose || (no.strength === 'hard' && shared > 1)) &&
    !yes.conditions.some(({ terms }) => terms.includes('test'));
  if (isClose && yes.mood === 'order') return { slack: isNamed ? 3 : 2, conditional };
  const addsOnlyVerb = extrasOf(wanted, banned).every((term) => term === verbOf(wanted));
  // "Comment every function" breaks "No comments", though they share one word.
  const isBlanket = yes.universal && isGeneralBan && minorsOf(banned, wanted).length === 0;
  const breaks =
    (isClose && (yes.universal || addsOnlyVerb)) || (isFirm && (shared > 1 || isNamed || isBlanket));
  return { slack: breaks ? 2 : 0, conditional };
}

export function polarityClash(wanted: Claim, banned: Claim): Clash | undefined {
  const [yes, no] = [wanted.clause, banned.clause];
  if ((yes.mood !== 'order' && no.mood !== 'order') || !doSameThing(wanted, banned)) return undefined;
  // "Don't store only the URL" bans nothing.
  if (no.exclusive || (yes.exclusive && (yes.conditions.length > 0 || yes.mood !== 'order')))
    return undefined;
  if (!wanted.core.some((term) => banned.words.includes(term)) || isAboutSomethingElse(banned, wanted))
    return undefined;
  if (isAboutSomethingElse(wanted, banned) && !shareName(wanted, banned)) return undefined;
  if (turnsOnSomethingElse(wanted, banned) || turnsOnSomethingElse(banned, wanted)) return undefined;
  if (areReversed(wanted, banned) || mayMeetByChance(wanted, banned)) return undefined;
  const { slack, conditional } = leewayOf(wanted, banned);
  return haveOneSubject(wanted, banned, slack, conditional)
    ? {
        kind: 'polarity',
        why: `one ${yes.polarity === 'may' ? 'allows' : 'asks for'} what the other rules out`,
      }
    : undefined;
}
