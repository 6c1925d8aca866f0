/** The three answers to "is this why the rule is ignored?". */
import type { Fix } from '../text/edit';
import type { WhyStep } from '../protocol';

export type Answer = Omit<WhyStep, 'question'> & { fixes?: Fix[] };

export const cause = (detail: string, fixes?: Fix[]): Answer => ({ verdict: 'cause', detail, fixes });

/** Only for a probe that ran on this rule and found nothing. */
export const clear = (detail: string): Answer => ({ verdict: 'clear', detail });

export const notChecked = (reason: string, fixes?: Fix[]): Answer => ({
  verdict: 'unseen',
  detail: `Not checked. ${reason}`,
  fixes,
});
