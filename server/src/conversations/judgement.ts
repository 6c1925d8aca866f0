/** What is kept of a step once it has been held against the rules. */
import type { Rule } from '../prose';
import type { BreakCause } from '../protocol';
import type { Document } from '../text/document';
import type { Conversation, Step } from './conversation';

export interface Break {
  rule: Rule;
  /** What the agent did, as one line that follows the tool's name: "api/sync.ts imports `axios`". */
  deed: string;
  /** The file that was written or read, as an absolute path. A command has none. */
  file?: string;
  /** In that file as the step left it, where that is known. */
  line?: number;
  cause: BreakCause;
  /** The cause, in a sentence or two. */
  why: string;
  /** A file that the agent had just read, and that breaks the rule too. Absolute. */
  example?: string;
}

export interface Judgement {
  /** The rules that the step could have broken, those that it did included. */
  chances: readonly Rule[];
  /** One for each rule. */
  broke: readonly Break[];
  /** Why some of the step was not judged, as a sentence. */
  unjudged?: string;
}

export type JudgedStep = Step & Judgement;

/** Any number of conversations, judged. */
export interface Judged {
  conversations: readonly Conversation<JudgedStep>[];
  /** The instruction files as they were when the steps were held against them. */
  documents: readonly Document[];
}

export const unjudgedIn = ({ steps }: Conversation<JudgedStep>): number =>
  steps.filter(({ unjudged }) => unjudged).length;
