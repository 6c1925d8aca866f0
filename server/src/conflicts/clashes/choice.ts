/** Two rules choose different options of one family. */
import { type Claim, FAMILIES, type Family, LIGHT_ACTIONS, meanings, readingOf } from '../../prose';
import { type Comparison, exceptions } from '../comparison';
import { extrasOf, verbOf } from '../overlap';
import { haveOneJob, namesOneKind, namesOtherThing } from '../subject';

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

export const choice: Comparison = {
  clash(a, b) {
    if (a.answers?.some((option) => b.answers?.includes(option)) || !areForOneUse(a, b)) return false;
    const [{ clause, terms }, general] = extrasOf(a, b).length > 0 ? [a, b] : [b, a];
    const { label, perUse, singlePurpose } = familyOf(a);
    // "Use yarn to install and to run scripts" still names the job, where "Use npm to publish" names another.
    const namesJob = clause.mood === 'order' && jobOf(a).some((term) => terms.includes(term));
    const slack = perUse || singlePurpose || namesJob || general.clause.universal ? 2 : undefined;
    return haveOneJob(a, b, slack) && { kind: 'choice', why: `they choose different ${label}` };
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
      when: (a, b) => extrasOf(a, b).includes(verbOf(a) ?? '') && (verbOf(b) ?? 'use') !== 'use',
    },
    {
      name: 'a choice is for one kind of the job',
      example: 'Use Jest for unit tests. || Use Vitest for component tests.',
      when: (a, b) => [namesOneKind, namesOtherThing].some((names) => names(a, extrasOf(a, b), jobOf(a))),
    },
    {
      name: "a table's row is one case among others",
      example: '| Case | Fix |\n| - | - |\n| Install fails | Clear the yarn cache |\n || Always use pnpm.',
      when: (a, b) => a.rule.form === 'row' && extrasOf(a, b).length > 0,
    },
  ]),
};
