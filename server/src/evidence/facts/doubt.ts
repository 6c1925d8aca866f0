/** What holding a fact against the repository yields. */
import type { Document } from '../../text/document';
import type { Span } from '../../text/span';
import type { Past } from '../history/past';
import type { Repository } from '../repository/repository';
import type { Spelling } from '../scan/words';

/** A line that shows what is so. The path is relative to the root. */
export interface Proof {
  path: string;
  line: number;
  note: string;
}

export interface Refutation {
  /** Says what the repository shows, and where. */
  message: string;
  proof?: Proof[];
  /** What should stand in the doubted span. It is `automatic` only if nothing else can have been meant. */
  correction?: { text: string; automatic?: boolean };
  /** The author may have meant something outside the repository, so this is a note and no warning. */
  isUnproved?: boolean;
}

/** A fact that the repository, as it stands, does not bear out. With no refutation from either field, nothing is said. */
export interface Doubt {
  span: Span;
  /** Holds without history, as in a shallow clone. */
  refutation?: Refutation;
  /**
   * Asks the repository as it was when the line was written. What was true then was not made up. An answer replaces
   * `refutation`. This runs later than the verifier, so it reads today's files from `now`.
   */
  inHindsight?(past: Past, now: Repository): Refutation | undefined;
  /** The doubt is dropped if this word occurs in any file but prose. All such words are searched for in one pass. */
  unlessInCode?: string;
  /** Has the past code of this folder searched for that word too, which is slow. See `Past.witnesses`. */
  soughtUnder?: string;
  /** Given the places that have that word in other letter case. An answer wins over `inHindsight` and `refutation`. */
  ifSpelt?(spellings: readonly Spelling[]): Refutation | undefined;
}

/** An instruction file, and the repository that it speaks of. */
export interface Speaker {
  document: Document;
  /** Relative to the root. */
  path: string;
  repository: Repository;
}

/** Holds one kind of fact against the repository. It runs after every edit to the document, or to a file that it read. */
export type Verifier = (speaker: Speaker) => Doubt[];
