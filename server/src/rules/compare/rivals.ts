/** Clashes in which two rules give different answers to one question. */
import { listOf } from '../../text/wording';
import { type Quantity, readingOf } from '../reading';
import { LIGHT_ACTIONS } from '../verb';
import { DATA_LANGUAGES, FAMILIES } from '../vocabulary/technology';
import { jobOf } from './choices';
import type { Claim } from './claim';
import type { Clash } from './clash';
import { changesMeaning, extrasOf, haveOneSubject, isInCondition, sharedBy } from './subject';

export function choiceClash(a: Claim, b: Claim): Clash | undefined {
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
  const [particular, general] = extrasOf(a, b).length > 0 ? [a, b] : [b, a];
  const extras = extrasOf(particular, general);
  // "Store dates in UTC" and "Show dates in local time" are two jobs.
  const verbs = [particular, general].map(({ clause }) => clause.action?.term ?? 'use');
  if (
    (extras.includes(verbs[0] ?? '') && verbs[1] !== 'use') ||
    changesMeaning(
      particular,
      extras,
      job.filter((term) => !LIGHT_ACTIONS.has(term)),
    )
  )
    return undefined;
  // "Use yarn to install and to run scripts" still names the job, where "Use npm to publish" names another.
  const { words, clause } = particular;
  const namesJob =
    clause.mood === 'order' && words.some((term) => job.includes(term) && !LIGHT_ACTIONS.has(term));
  const slack = family.perUse || namesJob || general.clause.universal || general.clause.exclusive ? 2 : 0;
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

export function numberClash(a: Claim, b: Claim): Clash | undefined {
  const [one, other] = [a.clause.value, b.clause.value];
  if (
    !one ||
    !other ||
    (one.unit !== other.unit && ((one.unit && other.unit) || [one.unit, other.unit].includes('second')))
  )
    return undefined;
  const shared = sharedBy(a, b);
  if (shared.length === 0 || !haveOneSubject(a, b, Math.min(2, shared.length - 1))) return undefined;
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

export function placeClash(a: Claim, b: Claim): Clash | undefined {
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
  // Two packages may each describe their own layout. Only a word such as "new" or "belong" makes it a rule.
  const prescribes = ({ clause, words }: Claim): boolean =>
    clause.mood === 'order' ||
    clause.universal ||
    clause.exclusive ||
    words.includes('new') ||
    /^(?:go|belong)/.test(clause.action?.text ?? '');
  if (!prescribes(a) && !prescribes(b)) return undefined;
  return haveOneSubject(a, b, Math.min(2, sharedBy(a, b).length - 1))
    ? { kind: 'place', why: 'they name different places for the same thing' }
    : undefined;
}

export function commandClash(a: Claim, b: Claim): Clash | undefined {
  const [one = '', other = ''] = [a.clause.command, b.clause.command];
  const isWithin = (short: string, long: string): boolean =>
    short.split(' ').every((word) => long.includes(word));
  if (isWithin(one, other) || isWithin(other, one)) return undefined;
  // A job may have two commands, unless one rule says that it has only one.
  const insists = ({ rule, clause }: Claim): boolean =>
    clause.strength === 'hard' ||
    !!clause.rejected ||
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
  return haveOneSubject(a, b, Math.min(2, sharedBy(a, b).length - 1))
    ? { kind: 'command', why: 'they name different commands for the same job' }
    : undefined;
}

/** What is done with one tool at a time. A thing may well be wrapped in, or added to, two. */
const ONE_TOOL = new Set(
  'use run send write put release represent manage handle track schedul log read build draw lint format validate pars style report process monitor deploy hash encrypt query'.split(
    ' ',
  ),
);

export function meansClash(a: Claim, b: Claim): Clash | undefined {
  const [one = '', other = ''] = [a.clause.means, b.clause.means];
  if (one.includes(other) || other.includes(one) || (one.includes(':') && other.includes(':')))
    return undefined;
  if (a.rule.text.toLowerCase().includes(other) || b.rule.text.toLowerCase().includes(one)) return undefined;
  const isExclusive = a.clause.exclusive || b.clause.exclusive;
  const areFormats = DATA_LANGUAGES.has(one) && DATA_LANGUAGES.has(other);
  if (
    !isExclusive &&
    !areFormats &&
    (sharedBy(a, b).length < (a.clause.universal || b.clause.universal ? 1 : 2) ||
      a.rule.document === b.rule.document)
  )
    return undefined;
  const isUse = ({ clause }: Claim): boolean => !clause.action || ONE_TOOL.has(clause.action.term);
  if (!(isExclusive || (isUse(a) && isUse(b))) || a.core.every((term) => isInCondition(a, term)))
    return undefined;
  return haveOneSubject(a, b, isExclusive && sharedBy(a, b).length > 1 ? 1 : 0)
    ? { kind: 'means', why: 'they name different tools for the same job' }
    : undefined;
}
