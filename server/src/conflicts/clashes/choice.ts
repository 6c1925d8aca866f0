/** Two rules choose different options of one family. */
import { type Claim, FAMILIES, type Family, LIGHT_ACTIONS, meanings, readingOf } from '../../prose';
import { type Comparison, exceptions } from '../comparison';
import { areTogether, excludesOthers, extrasOf, sharedBy, standsAlone, verbOf } from '../overlap';
import { describesParticular, haveOneJob, namesOneKind, namesOtherThing } from '../subject';

const familyOf = ({ question = '' }: Claim): Family => FAMILIES[question] as Family;
const jobOf = (claim: Claim): string[] =>
  meanings.jobOf(familyOf(claim)).filter((term) => !LIGHT_ACTIONS.has(term));

function areForOneUse(a: Claim, b: Claim): boolean {
  const { needsJob, perUse } = familyOf(a);
  const job = jobOf(a);
  const useOf = ({ core, terms }: Claim): readonly string[] =>
    core.length > 0 ? core : terms.filter((term) => !LIGHT_ACTIONS.has(term) && !job.includes(term));
  const namesJob = ({ terms, clause }: Claim): boolean =>
    job.slice(0, 2).some((term) => terms.includes(term)) || clause.value?.unit === 'space';
  if (needsJob && !namesJob(a) && !namesJob(b)) return false;
  return (
    !perUse || useOf(a).some((term) => b.terms.includes(term)) || useOf(a).length + useOf(b).length === 0
  );
}

/** "Polars is our only dataframe library" leaves pandas no job at all. */
function leavesNoRoom(particular: Claim, general: Claim): boolean {
  const both = [particular, general];
  const extras = extrasOf(particular, general);
  return (
    !!familyOf(general).singlePurpose &&
    both.every(
      (claim) => standsAlone(claim) && claim.clause.conditions.length + claim.clause.paths.length === 0,
    ) &&
    both.some((claim) => claim.clause.universal || excludesOthers(claim)) &&
    (general.core.length === 0 || sharedBy(particular, general).length > 0) &&
    extras.length < 3 &&
    !extras.some(meanings.isOthers) &&
    !describesParticular(particular, extras) &&
    !areTogether(particular, general)
  );
}

const particularFirst = (a: Claim, b: Claim): [Claim, Claim] => (extrasOf(a, b).length > 0 ? [a, b] : [b, a]);

export const choice: Comparison = {
  clash(a, b) {
    if (a.answers?.some((option) => b.answers?.includes(option)) || !areForOneUse(a, b)) return false;
    const [particular, general] = particularFirst(a, b);
    const { clause, terms } = particular;
    const { label, perUse, singlePurpose } = familyOf(a);
    // "Use yarn to install and to run scripts" still names the job, where "Use npm to publish" names another.
    const namesJob = clause.mood === 'order' && jobOf(a).some((term) => terms.includes(term));
    const slack =
      perUse || singlePurpose || namesJob || general.clause.universal || general.clause.exclusive
        ? 2
        : undefined;
    const isSame = leavesNoRoom(particular, general) || haveOneJob(a, b, slack);
    return isSame && { kind: 'choice', why: `they choose different ${label}` };
  },
  isExcepted: exceptions([
    {
      name: 'another clause is content with what the other chooses',
      example: 'Prefer pnpm; yarn is fine too. || Use yarn.',
      when: ({ rule }, { answers }) =>
        readingOf(rule).clauses.some(
          ({ polarity, object }) =>
            polarity !== 'dont' && answers?.some((option) => object.terms.includes(option)),
        ),
    },
    {
      name: 'a choice with a verb of its own is for another job',
      example: 'Write docs in English. || The Japanese docs are translated by the community.',
      when: (a, b) =>
        extrasOf(a, b).includes(verbOf(a) ?? '') && (verbOf(b) ?? 'use') !== 'use' && !leavesNoRoom(a, b),
    },
    {
      name: 'a choice is for one kind of the job',
      example: 'Use Jest for unit tests. || Use Vitest for component tests.',
      when: (a, b) =>
        [namesOneKind, namesOtherThing].some((names) => names(a, extrasOf(a, b), jobOf(a))) &&
        !leavesNoRoom(...particularFirst(a, b)),
    },
    {
      name: 'what goes straight to the main branch is something other than changes',
      example: 'Always use a feature branch. || Push tags to main.',
      when: (a, b) => !!a.answers?.includes('flow:direct') && extrasOf(a, b).length > 0,
    },
    {
      name: "a table's row is one case among others",
      example: '| Case | Fix |\n| - | - |\n| Install fails | Clear the yarn cache |\n || Always use pnpm.',
      when: (a, b) => a.rule.form === 'row' && extrasOf(a, b).length > 0,
    },
  ]),
};
