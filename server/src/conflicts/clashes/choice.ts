/** Two rules choose different options of one family. */
import { readingOf } from '../../prose/syntax/reading';
import { LIGHT_ACTIONS } from '../../prose/syntax/verb';
import { FAMILIES, type Family } from '../../prose/meanings/families';
import { jobOf } from '../choices';
import type { Claim } from '../claim';
import type { Clash } from '../clash';
import { excludesOthers } from '../exclusion';
import { areTogether, extrasOf, sharedBy, standsAlone, verbOf } from '../overlap';
import { changesMeaning, describesParticular, haveOneJob, slackFor } from '../subject';

/** Some clause of its rule is content with what the other chooses. */
const admits = ({ rule, options }: Claim, other: Claim): boolean =>
  !!other.options?.some(
    (option) =>
      options?.includes(option) ||
      readingOf(rule).clauses.some(
        ({ polarity, object }) => polarity !== 'dont' && object.terms.includes(option),
      ),
  );

function areForOneUse(a: Claim, b: Claim, family: Family): boolean {
  const job = jobOf(family);
  const namesJob = ({ words, clause }: Claim): boolean =>
    job.slice(0, 2).some((term) => words.includes(term)) || clause.value?.unit === 'space';
  const useOf = ({ core, words }: Claim): readonly string[] =>
    core.length > 0 ? core : words.filter((term) => !LIGHT_ACTIONS.has(term) && !job.includes(term));
  if (family.needsJob && !namesJob(a) && !namesJob(b)) return false;
  return (
    !family.perUse ||
    useOf(a).some((term) => b.words.includes(term)) ||
    useOf(a).length + useOf(b).length === 0
  );
}

/** "Polars is our only dataframe library" leaves pandas no job at all. */
function leavesNoRoom(particular: Claim, general: Claim): boolean {
  const both = [particular, general];
  const extras = extrasOf(particular, general);
  return (
    both.every(
      (claim) => standsAlone(claim) && claim.clause.conditions.length + claim.clause.paths.length === 0,
    ) &&
    both.some((claim) => claim.clause.universal || excludesOthers(claim)) &&
    (general.core.length === 0 || sharedBy(particular, general).length > 0) &&
    extras.length < 3 &&
    !describesParticular(particular, extras) &&
    !areTogether(particular, general)
  );
}

function compete(particular: Claim, general: Claim, family: Family): boolean {
  const job = jobOf(family).filter((term) => !LIGHT_ACTIONS.has(term));
  const extras = extrasOf(particular, general);
  // "Store dates in UTC" and "Show dates in local time" are two jobs.
  const hasOwnVerb = extras.includes(verbOf(particular) ?? '') && (verbOf(general) ?? 'use') !== 'use';
  if (hasOwnVerb || changesMeaning(particular, extras, job)) return false;
  // "Use yarn to install and to run scripts" still names the job, where "Use npm to publish" names another.
  const namesJob = particular.clause.mood === 'order' && particular.words.some((term) => job.includes(term));
  // A table's row is one case among others.
  if (particular.rule.form === 'row' && extras.length > 0) return false;
  const isLenient =
    family.perUse || family.singlePurpose || namesJob || general.clause.universal || general.clause.exclusive;
  return haveOneJob(particular, general, isLenient ? 2 : slackFor(particular, general));
}

export function choiceClash(a: Claim, b: Claim): Clash | undefined {
  const family = FAMILIES[a.channel];
  if (!family || admits(a, b) || admits(b, a) || !areForOneUse(a, b, family)) return undefined;
  const [particular, general] = extrasOf(a, b).length > 0 ? [a, b] : [b, a];
  return (family.singlePurpose && leavesNoRoom(particular, general)) || compete(particular, general, family)
    ? { kind: 'choice', why: `they choose different ${family.label}` }
    : undefined;
}
