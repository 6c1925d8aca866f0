/** Whether the agent is to do a thing as a matter of course, or not unless it is asked. */
import type { Rule } from '../extract/rule';
import { group, isAroundConsent, isTime } from '../meanings/groups';
import { framingOf } from '../syntax/framing';
import { type Clause, readingOf } from '../syntax/reading';
import { LIGHT_ACTIONS } from '../syntax/verb';
import type { Found } from './passage';

const isGitStep = group('commit push');
/** "Push the branch" and "commit your changes" are pushing and committing. */
const restatesGitStep = group('edit code branch remote origin work progress immediately incrementally');
/** What is said of when a thing is done as a matter of course. */
const isRoutine = group(
  'end task work session edit feature step unit meaningful logical phase milestone test pass',
);

/** The terms of what is done, and those of when. */
function deedAndTimeOf({ action, object, conditions, consent }: Clause): { deed: string[]; time: string[] } {
  const written = [...(action ? [action.term] : []), ...object.terms];
  // In "Ask before deleting files", what follows "before" is the deed.
  const cut = consent === 'ask' ? -1 : written.findIndex((term) => isTime(term) || term === 'end');
  const time = [...(cut < 0 ? [] : written.slice(cut)), ...conditions.flatMap(({ terms }) => terms)];
  return { deed: (cut < 0 ? written : written.slice(0, cut)).filter((term) => !isAroundConsent(term)), time };
}

/** Committing, pushing or both, if it is no more than that. In "Keep each commit small", nobody is told to commit. */
function commitOrPushIn(clause: Clause, deed: readonly string[]): string[] {
  const isVerb = isGitStep(clause.action?.term) || clause.object.code.length > 0 || clause.consent === 'ask';
  const isBare = deed.every((term) => isGitStep(term) || restatesGitStep(term) || LIGHT_ACTIONS.has(term));
  return isVerb && isBare ? deed.filter(isGitStep) : [];
}

function isStandingOrder(clause: Clause, time: readonly string[]): boolean {
  const { consent, polarity, universal, strength, conditions, exceptions, exclusive } = clause;
  const isPlain = polarity === 'do' && strength !== 'soft' && !exclusive && exceptions.length === 0;
  // "Always commit as the bot" says how, and not whether.
  const saysHow = !!(clause.rejected ?? clause.means ?? clause.form);
  const isAtEnd = !time.includes('before') || time.includes('end');
  const recurs = consent === 'alone' || universal || time.length + conditions.length > 0;
  return (
    isPlain && !saysHow && recurs && isAtEnd && time.every((term) => isRoutine(term) || isAroundConsent(term))
  );
}

function consentsOf(rule: Rule, clause: Clause): Found[] {
  const { mood, polarity, consent, conditions, exceptions, refersBack, isQualified, weakTerms, span } =
    clause;
  if (mood !== 'order' || polarity === 'may' || refersBack || isQualified) return [];
  const { deed, time } = deedAndTimeOf(clause);
  const steps = commitOrPushIn(clause, deed);
  const strong = deed.filter((term) => !weakTerms.includes(term)).sort();
  const isOtherDeed = strong.length > 1 && strong.length <= 3 && !strong.some(isGitStep);
  const deeds = isOtherDeed ? [strong] : steps.map((step) => [step]);
  const giving = (value: string, occasions: string[][]): Found[] =>
    occasions.map((occasion) => ({ setting: 'consent', value, at: span, occasion, force: 'order' }));
  if (consent === 'ask') return time.every(isAroundConsent) ? giving('when asked', deeds) : [];
  if (isStandingOrder(clause, time)) return giving('unasked', deeds);
  // Later in a rule, "never commit" is about what was named before it.
  const { clauses, topic } = readingOf(rule);
  const isBare = clause === clauses[0] && !topic?.code.length && time.length + exceptions.length === 0;
  const isBan = polarity === 'dont' && !consent && conditions.length === 0 && !isOtherDeed;
  return isBan && isBare ? giving('when asked', deeds) : [];
}

export const consentsIn = (rule: Rule): Found[] =>
  rule.label || framingOf(rule).conditions.length > 0
    ? []
    : readingOf(rule).clauses.flatMap((clause) => consentsOf(rule, clause));
