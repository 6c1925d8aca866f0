import type { Rule } from '../../prose';
import type { Document, Place } from '../../text/document';
import type { Fix } from '../../text/edit';
import type { Span } from '../../text/span';
import type { Related } from '../check';
import type { Audience } from './audience';

/** One of two places in conflict. Its `span` is that of its rule, or of its line in a fence. */
export interface Party extends Place {
  rule?: Rule;
  /** The words that are in conflict. */
  words: Span;
  /** Its value, where two are compared. */
  value?: string;
}

export interface Conflict {
  parties: readonly [Party, Party];
  audience: Audience;
  /** Why both cannot hold, as a clause. */
  why: string;
  /** Values or commands were compared. Any other conflict is inferred from the wording. */
  isProved?: boolean;
  /** Who is right, where the repository settles it. */
  verdict?: Related;
  /** Those that go before the usual ones. */
  fixes?: (nameOf: (document: Document) => string) => Fix[];
  /** The repository shows that each holds for a part of it, so nothing is to be said of these two places. */
  isExplained?: boolean;
}
