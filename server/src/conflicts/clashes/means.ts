/** Two rules name different commands or tools for one job. */
import { readingOf } from '../../prose/syntax/reading';
import { takesOneTool } from '../../prose/meanings/groups';
import { DATA_LANGUAGES } from '../../prose/meanings/technology';
import { languagesOf } from '../circumstance';
import type { Claim } from '../claim';
import type { Clash } from '../clash';
import { excludesOthers } from '../exclusion';
import { areClose, areTogether, isInCondition, sharedBy, standsAlone, verbOf } from '../overlap';
import { haveOneJob, slackFor } from '../subject';

/** Two things may both have to be done on one occasion. */
const shareOnlyOccasion = (...claims: Claim[]): boolean =>
  claims.every((claim) => claim.core.every((term) => isInCondition(claim, term)));

/** `pnpm test` is within `pnpm run test:unit --watch`. */
function isWithin(short: string, long: string): boolean {
  const words = [...long.split(' '), ...long.split(/[ /:]/)];
  return short.split(' ').every((word) => words.some((other) => other.startsWith(word)));
}

/** A job may have two commands, unless one rule says that it has only one. */
const insists = (claim: Claim): boolean =>
  claim.clause.strength === 'hard' ||
  !!claim.clause.rejected ||
  excludesOthers(claim) ||
  readingOf(claim.rule).clauses.some(({ polarity, action }) => polarity === 'dont' && action?.term === 'run');

/** "Run `make tidy` after changing dependencies" says when, and not what for. */
const isTimed = (claim: Claim): boolean =>
  verbOf(claim) === 'run' && (claim.words.includes('before') || claim.words.includes('after'));

export function commandClash(a: Claim, b: Claim): Clash | undefined {
  const [one = '', other = ''] = [a.clause.command, b.clause.command];
  if (isWithin(one, other) || isWithin(other, one) || ![a, b].some(insists)) return undefined;
  if ([a, b].some(isTimed) || shareOnlyOccasion(a, b)) return undefined;
  return !(verbOf(a) !== verbOf(b) && areTogether(a, b)) && haveOneJob(a, b)
    ? { kind: 'command', why: 'they name different commands for the same job' }
    : undefined;
}

/** Whether both lay something down, as a name that merely occurs in a description does not. */
function arePrescribed(a: Claim, b: Claim, isSweeping: boolean): boolean {
  const readings = [a, b].map(({ rule }) => readingOf(rule));
  const moods = [a, b].map(({ clause }) => clause.mood);
  if (!moods.includes('order'))
    return isSweeping && areClose(a, b) && readings.every(({ clauses }) => clauses.length === 1);
  // The verbs of other languages are more often missing from their vocabulary.
  return (
    isSweeping ||
    !moods.includes('fragment') ||
    readings.some(({ topic, language }) => topic || language !== 'en')
  );
}

/** Whether the job has room for only one of the tools. Two may well be used for one thing. */
function areRivals(a: Claim, b: Claim, isExclusive: boolean, isUniversal: boolean): boolean {
  const shared = sharedBy(a, b).length;
  const verbs = [verbOf(a), verbOf(b)];
  if (isExclusive) return shared > 1 || !areTogether(a, b);
  if (!verbs.every((verb) => !verb || takesOneTool(verb))) return false;
  if ([a, b].every(({ clause }) => DATA_LANGUAGES.has(clause.means?.[0] ?? ''))) return true;
  if (areTogether(a, b)) return false;
  // "Lint CSS with Stylelint" refines "Lint with ESLint".
  const isSameScope = languagesOf(a).length === languagesOf(b).length;
  return (
    isUniversal ||
    (isSameScope && verbs.some((verb) => verb !== 'use') && (shared > 1 || verbs[0] === verbs[1]))
  );
}

/** "Store prices as cents" says in what form, and "Store prices with `savePrice`" with what. */
const isFormBesideTool = (a: Claim, b: Claim): boolean =>
  a.clause.form === a.clause.means?.[0] &&
  a.clause.object.code.length === 0 &&
  !b.clause.form &&
  b.clause.object.code.length > 0;

export function meansClash(a: Claim, b: Claim): Clash | undefined {
  const [one = '', other = ''] = [a.clause.means?.[0], b.clause.means?.[0]];
  // Known tools are compared as choices.
  if (one.includes(other) || other.includes(one) || (one.includes(':') && other.includes(':')))
    return undefined;
  if (a.rule.text.toLowerCase().includes(other) || b.rule.text.toLowerCase().includes(one)) return undefined;
  if (isFormBesideTool(a, b) || isFormBesideTool(b, a)) return undefined;
  if (![a, b].every(standsAlone) || shareOnlyOccasion(a, b)) return undefined;
  const isExclusive = [a, b].some(excludesOthers);
  const isUniversal = a.clause.universal || b.clause.universal;
  const isSweeping = isExclusive || isUniversal;
  if (!arePrescribed(a, b, isSweeping) || !areRivals(a, b, isExclusive, isUniversal)) return undefined;
  return haveOneJob(a, b, isSweeping ? slackFor(a, b) : Number(areClose(a, b)))
    ? { kind: 'means', why: 'they name different tools for the same job' }
    : undefined;
}
