/** What conversations have in common with their forks, by the keys of events. */
export interface Lineage {
  /** Whether this call is new, rather than a copy of one that was counted. */
  claim(key: string): boolean;
  /** The files that a thread had ever had at this compaction, as the first transcript to hold it shows them. */
  hadAt(key: string, own: readonly string[]): readonly string[];
}

/** What one conversation added to the ledger, and what it found there already. */
export interface Share {
  own: Map<string, readonly string[]>;
  inherited: Set<string>;
}

const CALL: readonly string[] = [];

/** What the conversations read so far hold, so that a fork's copy of it is not counted again. */
export class Ledger {
  private readonly entries = new Map<string, readonly string[]>();

  /** For reading one conversation. Its share counts once it is given to `accept`. */
  open(): Lineage & { share: Share } {
    const share: Share = { own: new Map(), inherited: new Set() };
    const enter = (key: string, value: readonly string[]): readonly string[] | undefined => {
      const known = this.entries.get(key) ?? share.own.get(key);
      if (!known) share.own.set(key, value);
      else if (this.entries.has(key)) share.inherited.add(key);
      return known;
    };
    return { share, claim: (key) => !enter(key, CALL), hadAt: (key, own) => enter(key, own) ?? own };
  }

  /** False, with nothing entered, if the conversation would now read differently. */
  accept({ own, inherited }: Share): boolean {
    const has = (key: string): boolean => this.entries.has(key);
    if ([...own.keys()].some(has) || ![...inherited].every(has)) return false;
    for (const [key, value] of own) this.entries.set(key, value);
    return true;
  }
}
