/** The breaks of a conversation, as the timeline and the Conversations view tell them. */
import type { Project } from '../agents/project';
import type { Conversation } from '../conversations/conversation';
import type { Break, JudgedStep } from '../conversations/judgement';
import type { Rule } from '../prose';
import type { BreakCause } from '../protocol';
import { groupBy } from '../text/memo';
import { findRule } from './why-rule';

export interface Incident {
  /** Unique within its conversation. */
  id: string;
  step: JudgedStep;
  broken: Break;
}

/** The breaks of one rule that have one cause, and so one fix. */
export interface Case {
  /** From 1, in the order of time. The marks carry it. */
  number: number;
  incidents: Incident[];
  /** The one that the fixes are made for. */
  representative: Incident;
}

export const CAUSE_NAMES: Record<BreakCause, string> = {
  'in-context': 'In context',
  dropped: 'Dropped',
  'not-loaded': 'Not loaded',
};

export const incidentsOf = ({ steps }: Conversation<JudgedStep>): Incident[] =>
  steps.flatMap((step) =>
    step.broke.map((broken, order) => ({ id: `${step.index}-${order}`, step, broken })),
  );

export const deedOf = ({ step, broken }: Incident): string => `${step.tool} ${broken.deed}`;

export function casesOf(conversation: Conversation<JudgedStep>): Case[] {
  const groups = groupBy(incidentsOf(conversation), ({ step, broken: { rule, cause } }) =>
    [rule.document.path, rule.span.start, cause, cause === 'not-loaded' && step.thread.startsBare].join('\n'),
  );
  return [...groups.values()].flatMap((incidents, index) => {
    const representative = incidents.findLast(({ broken }) => broken.example) ?? incidents.at(-1);
    return representative ? { number: index + 1, incidents, representative } : [];
  });
}

/** The rule as it stands now, which edits since the replay may have moved or reworded. */
export function ruleNow({ workspace }: Project, rule: Rule): Rule | undefined {
  const document = workspace.document(rule.document.path);
  if (document === rule.document) return rule;
  return document && findRule(document, { line: rule.line, text: rule.text });
}
