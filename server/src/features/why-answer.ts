/** The three answers to "is this why the rule is ignored?". */
import type { Fix } from '../text/edit';
import type { WhyStep } from '../protocol';

export type StepAnswer = Omit<WhyStep, 'question'> & { fixes?: Fix[] };

export const cause = (detail: string, fixes?: Fix[]): StepAnswer => ({ verdict: 'cause', detail, fixes });

/** Only for a check that ran on this rule and found nothing. */
export const clear = (detail: string): StepAnswer => ({ verdict: 'clear', detail });

export const unseen = (reason: string, fixes?: Fix[]): StepAnswer => ({
  verdict: 'unseen',
  detail: `Not checked. ${reason}`,
  fixes,
});
