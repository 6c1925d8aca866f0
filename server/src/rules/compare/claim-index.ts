/** Finds clashing claims without comparing every pair, and keeps them up to date as documents come and go. */
import type { Document } from '../../text/document';
import { cached } from '../../text/memo';
import { dirname, isWithin } from '../../text/paths';
import { rulesOf } from '../extract';
import { type Claim, rivalChannel } from './claim';
import { claimsOf } from './claims';
import { type Clash, clashOf } from './clash';
import { Shelf } from './shelf';

export interface Pair extends Clash {
  claims: readonly [Claim, Claim];
}

/** A rule that is repeated in hundreds of files clashes with all of them. A few make the point. */
const MAX_PAIRS_PER_CLAIM = 12;

/** Thousands of rules that agree would otherwise each be compared with all the others. */
const MAX_TRIES_PER_CLAIM = 300;

interface Entry {
  folder: string;
  claims: readonly Claim[];
  pairs: Set<Pair>;
}

export class ClaimIndex {
  readonly pairs = new Set<Pair>();
  private readonly entries = new Map<Document, Entry>();
  /** By folder, then by channel. */
  private readonly shelves = new Map<string, Map<string, Shelf>>();

  /** Takes each document with the folder that holds all the files it applies to. Rules in sibling folders are never compared. */
  update(folders: ReadonlyMap<Document, string>): void {
    for (const [document, entry] of this.entries)
      if (folders.get(document) !== entry.folder) this.remove(document, entry);
    const earlier = [...this.shelves.keys()];
    // Outer folders go first, so that only those from before can lie below a new document.
    const added = [...folders]
      .filter(([document]) => !this.entries.has(document))
      .sort(([, a], [, b]) => a.length - b.length);
    for (const [document, folder] of added) {
      const related = earlier.filter((other) => other !== folder && isWithin(folder, other));
      for (let outer = folder, last = ''; outer !== last; [last, outer] = [outer, dirname(outer)])
        related.unshift(outer);
      this.add(document, folder, related);
    }
  }

  private add(document: Document, folder: string, related: readonly string[]): void {
    const entry: Entry = { folder, claims: rulesOf(document).flatMap(claimsOf), pairs: new Set() };
    this.entries.set(document, entry);
    const own = cached(this.shelves, folder, () => new Map());
    const searched = related.flatMap((other) => this.shelves.get(other) ?? []);
    for (const claim of entry.claims) {
      const channel = rivalChannel(claim);
      for (const shelves of searched) {
        let [found, tried] = [0, 0];
        const visit = (other: Claim): boolean =>
          (found += Number(this.compare(other, claim))) < MAX_PAIRS_PER_CLAIM &&
          ++tried < MAX_TRIES_PER_CLAIM;
        shelves.get(channel)?.search(claim, visit);
      }
      cached(own, claim.channel, () => new Shelf()).add(claim);
    }
  }

  private compare(a: Claim, b: Claim): boolean {
    // In a fixed order, so that the result does not depend on which document came first.
    const [one, other] = [a.rule, b.rule];
    const isInOrder =
      one.document === other.document
        ? one.span.start < other.span.start
        : one.document.path < other.document.path;
    const claims = isInOrder ? ([a, b] as const) : ([b, a] as const);
    const clash = clashOf(...claims);
    if (!clash) return false;
    const pair = { ...clash, claims };
    this.pairs.add(pair);
    for (const { rule } of claims) this.entries.get(rule.document)?.pairs.add(pair);
    return true;
  }

  private remove(document: Document, { folder, claims, pairs }: Entry): void {
    this.entries.delete(document);
    for (const pair of pairs) {
      this.pairs.delete(pair);
      for (const { rule } of pair.claims) this.entries.get(rule.document)?.pairs.delete(pair);
    }
    const terms = new Map<string, Set<string>>();
    for (const { channel, words } of claims) {
      const set = cached(terms, channel, () => new Set());
      for (const term of words) set.add(term);
    }
    for (const [channel, set] of terms) this.shelves.get(folder)?.get(channel)?.remove(document, set);
  }
}
