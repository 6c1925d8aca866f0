/** What a rule says, in types. Whatever is held against a repository or an agent is made from these. */
import type { Span } from '../../text/span';
import type { Rule } from '../extract/rule';
import type { Clause } from '../syntax/reading-types';

/** Files as a rule names them: by a path or pattern, by a noun such as "controllers", or by their kind. */
export type Region =
  | { path: string }
  | { kind: 'tests' | 'tooling' | 'entryPoints' }
  /** If no file has this noun in its path, the statement is taken as misread. An optional noun is then only ignored. */
  | { noun: string; isOptional?: boolean };

/** What statements of every kind have. Each kind extends it with a `kind` and its own fields. */
export interface Stated {
  rule: Rule;
  /** The clause that says it. */
  span: Span;
  polarity: Clause['polarity'];
  /** Narrows the files that the rule's own file governs. A file has to be in one region of each group. */
  within: readonly (readonly Region[])[];
  except: readonly Region[];
  /** Words that nothing accounted for. Whoever needs certainty requires none. */
  unread: readonly Span[];
}
