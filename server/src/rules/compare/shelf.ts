import type { Document } from '../../text/document';
import type { Claim } from './claim';

const NO_TERM = '';
/** Up to this many claims, a scan is quicker and smaller than lists by term. */
const FEW = 64;

/** One bit for each term. A claim whose bits are not among another's has a term that the other lacks. */
export function bitsOf(terms: readonly string[]): number {
  let bits = 0;
  for (const term of terms)
    bits |=
      1 <<
      ((term.length * 7 +
        term.charCodeAt(0) * 3 +
        term.charCodeAt(term.length >> 1) +
        term.charCodeAt(term.length - 1) * 11) %
        30);
  return bits;
}

const isAmong = (a: Claim, b: Claim): boolean =>
  (a.coreBits & ~b.wordBits) === 0 && a.core.every((term) => b.words.includes(term));

type Lists = Map<string, Claim[]>;

function post(lists: Lists, term: string, claim: Claim): void {
  const list = lists.get(term);
  if (list) list.push(claim);
  else lists.set(term, [claim]);
}

/** The claims of one channel in one folder. */
export class Shelf {
  private claims: Claim[] = [];
  /** `byKey` has each claim once, under the rarest term of its core. */
  private lists?: { byWord: Lists; byKey: Lists };

  add(claim: Claim): void {
    this.claims.push(claim);
    if (!this.lists && this.claims.length <= FEW) return;
    const { byWord, byKey } = (this.lists ??= { byWord: new Map(), byKey: new Map() });
    for (const waiting of this.claims.splice(0)) {
      post(byKey, this.rarest(waiting), waiting);
      for (const term of waiting.words) post(byWord, term, waiting);
      // Only a choice can have an empty core: "Use pnpm".
      if (waiting.kind === 'choice') post(byWord, NO_TERM, waiting);
    }
  }

  /** Takes all the words of the document's claims on this shelf. */
  remove(document: Document, words: Iterable<string>): void {
    const stays = ({ rule }: Claim): boolean => rule.document !== document;
    this.claims = this.claims.filter(stays);
    for (const lists of Object.values(this.lists ?? {})) {
      for (const term of [NO_TERM, ...words]) {
        const kept = lists.get(term)?.filter(stays);
        if (kept?.length) lists.set(term, kept);
        else lists.delete(term);
      }
    }
  }

  /** Visits the claims that have all of this one's core, or whose core it has all of, for as long as `visit` returns true. */
  search(claim: Claim, visit: (other: Claim) => boolean): void {
    for (const other of this.claims)
      if ((isAmong(claim, other) || isAmong(other, claim)) && !visit(other)) return;
    if (!this.lists) return;
    const { byWord, byKey } = this.lists;
    for (const other of byWord.get(this.rarest(claim)) ?? [])
      if (isAmong(claim, other) && !visit(other)) return;
    for (const term of [NO_TERM, ...claim.words])
      for (const other of byKey.get(term) ?? [])
        if (isAmong(other, claim) && !isAmong(claim, other) && !visit(other)) return;
  }

  private rarest({ core }: Claim): string {
    let best = NO_TERM;
    let least = Infinity;
    for (const term of core) {
      const count = this.lists?.byWord.get(term)?.length ?? 0;
      if (count >= least) continue;
      best = term;
      least = count;
    }
    return best;
  }
}
