/** Two rules send one kind of file to different places. */
import { readingOf } from '../../prose/syntax/reading';
import type { Claim } from '../claim';
import type { Clash } from '../clash';
import { areClose, areTogether, verbOf } from '../overlap';
import { haveOneJob } from '../subject';

/** Between slashes, or empty for "next to the code". */
function folderOf({ clause: { object, place } }: Claim): string {
  return !place || object.terms.includes('beside')
    ? ''
    : `/${place.replace(/^\.?\/|\/?(?:[^/]*[*<{].*)?$/g, '')}/`;
}

/** A rule with several paths shares things out among them, and a soft one with a condition leaves a choice. */
function namesOnePlace({ rule, clause }: Claim): boolean {
  const hasLandmark = clause.object.terms.some((term) => term === 'mirror' || term === 'beside');
  return (
    readingOf(rule).paths.length <= Number(!!clause.place) + Number(hasLandmark) &&
    clause.sentence === 0 &&
    !(clause.strength === 'soft' && clause.conditions.length > 0)
  );
}

/** Two packages may each describe their own layout. Only a word such as "new" or "belong" makes it a rule. */
const prescribes = ({ clause, words }: Claim): boolean =>
  clause.mood === 'order' ||
  clause.universal ||
  clause.exclusive ||
  words.includes('new') ||
  words.includes('location') ||
  /^(?:go|belong)/.test(clause.action?.text ?? '');

export function placeClash(a: Claim, b: Claim): Clash | undefined {
  const [one, other] = [folderOf(a), folderOf(b)];
  // `__tests__/` may well be next to the code.
  const agree =
    one && other ? one.includes(other) || other.includes(one) : one === other || (one + other).includes('__');
  if (agree || ![a, b].every(namesOnePlace) || ![a, b].some(prescribes)) return undefined;
  // "Use `app/utils` for helpers" and "Use `server/utils` for helpers" are a map of the folders.
  if (areTogether(a, b) && [a, b].every((claim) => verbOf(claim) === 'use')) return undefined;
  // "The API is in `api.ts`" places nothing.
  const places = (claim: Claim): boolean =>
    prescribes(claim) || !!claim.clause.action || claim.words.includes('beside');
  return ([a, b].every(places) || areClose(a, b)) && haveOneJob(a, b)
    ? { kind: 'place', why: 'they name different places for the same thing' }
    : undefined;
}
