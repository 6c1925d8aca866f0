import type { FileKind, Region } from '../../prose';
import type { Span } from '../../text/span';
import type { Syntax } from '../source/files';
import type { Target } from './target';

/** What the offenders do, which decides the words of a message and of a clause. */
export type Deed = 'import' | 'use' | 'name' | 'place';

export type { FileKind, Region };

/** One thing that a rule forbids, and where. */
export interface Probe {
  target: Target;
  deed: Deed;
  /** The forbidden thing, as code. For a misplaced file, the words for where it is. */
  label: string;
  /** Narrows the files that the rule's own file governs. A file has to be in one region of each group. */
  within: Region[][];
  except: Region[];
  /** The languages that the rule names, if any. */
  syntaxes?: readonly Syntax[];
  /** What the rule recommends instead. The file that provides it has to use the forbidden thing. */
  wrappers: string[];
  /** The rule does not name the target. It counts only if the excepted files, which everything must go through, use it. */
  isInferred?: boolean;
  /** The clause that it was made from. */
  origin?: Span;
}
