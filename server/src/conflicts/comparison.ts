import { type Claim, anyCase } from '../prose';

export interface Clash {
  kind: 'polarity' | 'reversed' | 'choice' | 'number' | 'command' | 'means' | 'consent' | 'duplicate';
  /** Why both cannot hold, as a clause. */
  why: string;
}

/** Cases in which two claims seem to clash and do not. An example is two files parted by `||`, or one that has both. */
export const exceptions = anyCase<[Claim, Claim]>;

/** How claims of one kind are compared. */
export interface Comparison {
  /** It takes the claim that asks for something first. Otherwise each exception is tried both ways round. */
  isOrdered?: true;
  clash(one: Claim, other: Claim): Clash | false;
  isExcepted(one: Claim, other: Claim): boolean;
}
