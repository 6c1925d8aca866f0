import type { Claim } from '../prose';

export interface Clash {
  kind:
    | 'polarity'
    | 'reversed'
    | 'choice'
    | 'number'
    | 'place'
    | 'command'
    | 'means'
    | 'sequence'
    | 'consent'
    | 'duplicate';
  /** Why both cannot hold, as a clause. */
  why: string;
}

/** Two claims that seem to clash and do not. The example is two files parted by `||`, or one that has both rules. */
export interface Exception {
  name: string;
  example: string;
  when(one: Claim, other: Claim): boolean;
}

/** How claims of one kind are compared. */
export interface Comparison {
  /** It takes the claim that asks for something first. Otherwise each exception is tried both ways round. */
  isOrdered?: true;
  clash(one: Claim, other: Claim): Clash | false;
  exceptions: readonly Exception[];
}
