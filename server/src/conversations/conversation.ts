/**
 * A conversation, rebuilt from its transcripts. Paths are absolute, and one in another worktree is given as the root's.
 * Times are in milliseconds since 1970. A step's `index` is its place in `Conversation.steps`.
 */
import type { ToolCall } from '../guard/call';
import type { AgentId } from '../protocol';

/** The main line of a conversation, or one subagent. */
export interface Thread {
  id: string;
  /** The agent's name for this kind of subagent. Absent on the main thread. */
  kind?: string;
  /** It started with no instruction file, as some subagents do. */
  startsBare: boolean;
}

export interface Compaction {
  thread: Thread;
  time?: number;
  /** The index of the first step after it, on any thread. */
  before: number;
}

/** One stay of an instruction file in one thread's context. */
export interface Load {
  /** With its links resolved, as a document's is. */
  path: string;
  /** The `depth` of its thread's first step after it arrived. */
  since: number;
  time?: number;
  /** The transcript does not show it, and the agent's loader says that it came. */
  isInferred: boolean;
  /** The transcript shows it, and the agent's loader would not have it come. */
  isUnexpected: boolean;
  /** The agent cut the file short at this offset of its present text. */
  cutAt?: number;
}

/** One tool call. Steps with the same context share its maps. */
export interface Step {
  /** The agent's own. */
  id: string;
  index: number;
  /** How many calls came before it in its own context: those that a fork copied, and none of another thread. */
  depth: number;
  tool: string;
  thread: Thread;
  time?: number;
  /** By path, what the model had when it made the call. */
  inContext: ReadonlyMap<string, Load>;
  /** By path, what this thread once had and has no longer, with the compaction that took it. */
  dropped: ReadonlyMap<string, Compaction>;
}

/** How many calls the step's thread has made since a file arrived. */
export const callsSince = ({ since }: Load, { depth }: Step): number => depth - since;

/** A step with all that it takes to judge it. It may be large, so nothing keeps it. */
export interface Attempt {
  agent: AgentId;
  launchFolder: string;
  step: Step;
  /** As the agent made it, so its paths may lie in another worktree. */
  call: ToolCall;
  /** Why `call` does not show what the step did, as a sentence. */
  obscured?: string;
  /** The edited file's whole text before the call, where the transcript shows it. Empty for a new file. */
  earlierText?: string;
  /** The files that this thread read last, newest first, with their text where the transcript shows it. */
  justRead: readonly { path: string; text?: string; isWhole?: boolean; step: Step }[];
}

export interface Conversation<OwnStep extends Step = Step> {
  agent: AgentId;
  /** The release that wrote the transcript. */
  version?: string;
  /** Of the main transcript. */
  path: string;
  id: string;
  started?: number;
  ended?: number;
  launchFolder: string;
  /** Some of the context is not in the transcript, and the agent's loader filled it in. */
  isInferred: boolean;
  /** The main one first. */
  threads: Thread[];
  compactions: Compaction[];
  /** In the order of time, those of subagents included. */
  steps: OwnStep[];
  /** Lines that were no record, or too long to read. A cut last line is not counted. */
  unreadLines: number;
}

/** Each stay of a file that some step saw. */
export function loadsIn({ steps }: Conversation): Load[] {
  const contexts = new Set(steps.map(({ inContext }) => inContext));
  return [...new Set([...contexts].flatMap((context) => [...context.values()]))];
}
