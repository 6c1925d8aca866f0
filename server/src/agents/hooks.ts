import type { AgentId, OptionalHook } from '../protocol';

export type Hook = 'guard' | OptionalHook;

/** What the hook script has to say about one event. */
export interface Answer {
  /** Why the call must not go ahead. */
  denial?: string;
  /** Why the user must approve the call. Only for an agent that `canAsk`, and never beside a denial. */
  question?: string;
  /** For the user. */
  warnings?: string[];
  /** For the model, along with the user's prompt. */
  context?: string;
}

/** How an agent runs the guard. The hook script bundles each `<id>/hooks.ts`, so those import only types. */
export interface Hooks {
  agent: AgentId;
  /** From the root. */
  file: string;
  events: Partial<Record<Hook, string>>;
  /** The `version` that the file must state. */
  version?: number;
  /** Its file may have comments. */
  allowsComments?: boolean;
  /** A command stands in an event's list by itself, not in a group. */
  isFlat?: boolean;
  /** It finds the file when started in a subfolder. */
  looksUpwards?: boolean;
  /** It also runs this agent's hooks. */
  alsoRuns?: AgentId;
  /** The environment variable that names the project, where a hook may start outside it. */
  projectVariable?: string;
  /** If the script is missing, the hook's command must itself answer `permission: allow`. */
  needsAllow?: boolean;
  /** It asks the user when a hook's JSON reply says so. Otherwise a line that asks denies. */
  canAsk?: boolean;
  /** A field that only its events have. */
  marker?: string;
  /** Where it does not read a reply in Claude Code's form. */
  reply?(answer: Answer, asksPermission: boolean): object;
}
