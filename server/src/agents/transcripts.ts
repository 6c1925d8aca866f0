/** What an agent declares of its transcripts: where they lie, and what their records mean. Paths are as it wrote them. */
import { type JsonObject, isObject, textOf } from '../text/json';
import type { Host, Logs } from '../workspace/host';
import type { Source } from './source';

export interface Transcripts {
  /** The files that may be of a conversation launched in or below one of the folders. Their headers decide. */
  find(host: Host, logs: Logs, folders: readonly string[]): string[];
  /** The files of a conversation's subagents, where `find` leaves them out. */
  subagentsOf?(logs: Logs, path: string): string[];
  /** Undefined unless this is the record that opens one of its transcripts. */
  header(record: JsonObject, path: string, logs: Logs): Header | undefined;
  /** A reader is given each record of one transcript in turn. `at` numbers them. */
  reader(header: Header): (record: JsonObject, at: number) => TranscriptEvent[];
}

export interface Header {
  id: string;
  launchFolder: string;
  version?: string;
  /** Only for a subagent: the id of the thread that started it, and the agent's name for its kind. */
  subagent?: { parent: string; kind: string };
  /** It is a subagent that starts with all that the main thread has. */
  inherits?: boolean;
}

export interface CallEvent {
  type: 'call';
  id: string;
  /** The same in each transcript that holds a copy of this call, and in no other. */
  key: string;
  /** The same for calls that the model made in one answer, and so with one context. */
  batch: string;
  /** The agent's name for the tool. */
  name: string;
  /** The call as the agent would give it to a hook. */
  tool: string;
  input: JsonObject;
  cwd?: string;
  /** Why the input does not show what the call did, as a sentence. */
  obscured?: string;
}

/** A file's text as the model saw it, from its first line unless `isExcerpt`. */
export interface Shown {
  path: string;
  text: string;
  isWhole: boolean;
  isExcerpt: boolean;
}

export type TranscriptEvent =
  | CallEvent
  /** `output` is what a command printed, and `earlierText` the edited file before the call. */
  | { type: 'result'; id: string; output?: string; earlierText?: string; shown?: Shown }
  | { type: 'load'; path: string }
  /** The files of the launch as one text, which does not name them. */
  | { type: 'joined-load'; text: string }
  /** The loader must say what came, at launch or with a `file`. `admits` picks what this release would have loaded. */
  | { type: 'unlogged-load'; file?: string; admits(source: Source): boolean }
  /** A file reached the model without a call, or only its name did. */
  | { type: 'attachment'; path: string; shown?: Shown }
  /** What came in the records from `kept[0]` to `kept[1]` stays. `key` is as a call's. */
  | { type: 'compaction'; key?: string; kept?: [number, number] }
  /** The user went back, and what came after the record `to` is gone. */
  | { type: 'rewind'; to: number };

export const objectsIn = (value: unknown): JsonObject[] =>
  Array.isArray(value) ? value.filter(isObject) : [];

export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});

export const timeOf = ({ timestamp }: JsonObject): number | undefined =>
  Date.parse(textOf(timestamp) ?? '') || undefined;
