import type { Project } from '../../server/src/agents/project';
import type { Conversation } from '../../server/src/conversations/conversation';
import type { JudgedStep } from '../../server/src/conversations/judgement';
import { rulesOf } from '../../server/src/prose';

export interface Moment {
  /** A file that ends in `?` is inferred. */
  has?: string[];
  lost?: string[];
  subagent?: string;
  afterCompaction?: boolean;
  /** The files whose first rule the step broke. */
  broke?: string[];
  deed?: string;
}

/** A judged conversation with a step for each moment, made without a transcript. */
export function conversationOf({ workspace }: Project, moments: Moment[]): Conversation<JudgedStep> {
  const absolute = (name: string) => `${workspace.root}/${name.replace('?', '')}`;
  const started = new Date(2026, 2, 3, 10, 0).getTime();
  const kinds = new Set([undefined, ...moments.map(({ subagent }) => subagent)]);
  const threads = [...kinds].map((kind) => ({ id: kind ?? 'main', kind, startsBare: false }));
  const compactions = [];
  const steps = moments.map(({ has = [], lost = [], broke = [], ...moment }, index): JudgedStep => {
    const thread = threads.find(({ kind }) => kind === moment.subagent)!;
    const time = started + index * 20_000;
    if (moment.afterCompaction) compactions.push({ thread, time, before: index });
    const inContext = new Map(
      has.map((name) => [
        absolute(name),
        { path: absolute(name), since: 0, isInferred: name.endsWith('?'), isUnexpected: false },
      ]),
    );
    const dropped = new Map(lost.map((name) => [absolute(name), compactions.at(-1)]));
    const breaks = broke.map(absolute).map((path) => ({
      rule: rulesOf(workspace.document(path)!)[0]!,
      deed: moment.deed ?? 'a.ts imports `axios`',
      file: absolute('a.ts'),
      cause: inContext.has(path) ? 'in-context' : dropped.has(path) ? 'dropped' : 'not-loaded',
      why: 'It was so.',
    }));
    const chances = breaks.map(({ rule }) => rule);
    return {
      id: `step${index}`,
      index,
      depth: index,
      tool: 'Write',
      thread,
      time,
      inContext,
      dropped,
      chances,
      broke: breaks,
    };
  });
  return {
    agent: 'claude',
    path: '/transcript.jsonl',
    id: 'one',
    started,
    launchFolder: workspace.root,
    isInferred: moments.some(({ has }) => has?.some((name) => name.endsWith('?'))),
    threads,
    compactions,
    steps,
    unreadLines: 0,
  };
}
