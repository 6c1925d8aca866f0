import type { Attempt, Compaction, Load, Step, Thread } from '../../server/src/conversations/conversation';
import { judgeFor } from '../../server/src/conversations/judge';
import type { Judged, JudgedStep } from '../../server/src/conversations/judgement';
import type { AgentId } from '../../server/src/protocol';
import type { JsonObject } from '../../server/src/text/json';
import type { workspace } from '../support/workspace';

export type Call = [tool: string, input: JsonObject];

export const bash = (command: string): Call => ['Bash', { command }];
export const write = (file_path: string, content: string): Call => ['Write', { file_path, content }];
export const edit = (file_path: string, old_string: string, new_string: string): Call => [
  'Edit',
  { file_path, old_string, new_string },
];

const MAIN: Thread = { id: 'main', startsBare: false };

interface Circumstances
  extends Partial<Pick<Attempt, 'earlierText'>>, Partial<Pick<Step, 'time' | 'thread'>> {
  has?: string[];
  lost?: string[];
  load?: Partial<Load>;
  read?: Record<string, string>;
}

/** Judges hand-built steps, and gathers them into one conversation. */
export async function judging(repo: ReturnType<typeof workspace>, agent: AgentId = 'claude') {
  const analysis = repo.analyse();
  const judge = await judgeFor(analysis.project);
  const steps: JudgedStep[] = [];
  const step = ([tool, input]: Call, given: Circumstances = {}): JudgedStep => {
    const { has = ['CLAUDE.md'], lost = [], read = {}, thread = MAIN, time, earlierText } = given;
    const compaction: Compaction = { thread, before: 0, time: new Date(2026, 0, 6, 10, 30).getTime() };
    const load = { since: 0, isInferred: false, isUnexpected: false, ...given.load };
    const plain: Step = {
      id: `call_${steps.length}`,
      index: steps.length,
      depth: steps.length,
      tool,
      thread,
      time,
      inContext: new Map(has.map(repo.path).map((path) => [path, { path, ...load }])),
      dropped: new Map(lost.map((name) => [repo.path(name), compaction])),
    };
    const justRead = Object.entries(read).map(([name, text]) => ({
      path: repo.path(name),
      text,
      step: plain,
    }));
    const call = { tool, input, cwd: repo.root };
    const judged = {
      ...plain,
      ...judge({ agent, launchFolder: repo.root, step: plain, call, earlierText, justRead }),
    };
    steps.push(judged);
    return judged;
  };
  const replay = (): Judged => ({
    documents: [...analysis.project.documents],
    conversations: [
      {
        agent,
        path: '',
        id: '',
        launchFolder: repo.root,
        isInferred: false,
        threads: [MAIN],
        compactions: [],
        steps: [...steps],
        unreadLines: 0,
      },
    ],
  });
  return { analysis, step, replay };
}
