import type { Rule } from '../extract/rule';
import type { Clause } from '../syntax/reading';

/** One thing that a clause commits to, in a form that can be compared with what another commits to. */
export interface Claim {
  kind:
    | 'do'
    | 'dont'
    | 'rejects' // the B of "A instead of B"
    | 'choice'
    | 'number'
    | 'command'
    | 'means'
    | 'ask'
    | 'alone'
    | 'always' // a firm order for every time, which leaves no room to ask
    | 'text'; // the rule's whole text, to find its copies
  rule: Rule;
  clause: Clause;
  /** For a `choice`, a key of `FAMILIES`. */
  question?: string;
  /** For a `choice`, the options chosen, as `family:option`. */
  answers?: readonly string[];
  /** What it is about. Two claims are compared only if one's `core` is among the other's `terms`. Some kinds may miss one. */
  core: readonly string[];
  /** `core`, and the terms that may go unmatched. */
  terms: readonly string[];
  /** The weak `terms` that could still set it apart: "services", but not "files". */
  qualifiers: readonly string[];
}
