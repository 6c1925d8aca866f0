/** What a rule commits to, in a form that can be indexed and compared. */
import { NONE } from '../prose/syntax/phrase';
import type { Clause } from '../prose/syntax/reading';
import type { Rule } from '../prose/extract/rule';
import { bitsOf } from './shelf';

export type ClaimKind =
  | 'do'
  | 'dont'
  | 'rejects'
  | 'choice'
  | 'stance'
  | 'number'
  | 'place'
  | 'command'
  | 'means'
  | 'sequence'
  | 'ask'
  | 'alone'
  | 'always'
  | 'text';

export interface Claim {
  kind: ClaimKind;
  rule: Rule;
  clause: Clause;
  /** Claims are compared only within a channel, and then only across its sides if it has two. */
  channel: string;
  /** What it is about. Two claims are compared only if one's `core` is all among the other's `words`. */
  core: readonly string[];
  /** `core`, and the terms that may go unmatched. */
  words: readonly string[];
  /** The weak terms among `words` that could still set it apart: "services", but not "files". */
  minor: readonly string[];
  coreBits: number;
  wordBits: number;
  /** For a `choice`, the options chosen, as `family:option`. For a `stance`, its side. */
  options?: readonly string[];
}

const OPPOSITE_SIDE: Record<string, string> = { do: 'dont', dont: 'do', ask: 'alone', alone: 'ask' };

export const rivalChannel = ({ channel }: Claim): string => OPPOSITE_SIDE[channel] ?? channel;

export function claimOf(
  kind: ClaimKind,
  channel: string,
  rule: Rule,
  clause: Clause,
  { core, words = core, minor = NONE, options }: Pick<Claim, 'core'> & Partial<Claim>,
): Claim {
  return {
    kind,
    rule,
    clause,
    channel,
    core,
    words,
    minor,
    coreBits: bitsOf(core),
    wordBits: bitsOf(words),
    options,
  };
}
