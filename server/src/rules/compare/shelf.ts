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

/** Claims that answer a question may each have a stray word. Opposites may not, for they would be too many. */
const mayStray = ({ channel, core }: Claim): boolean =>
  core.length > 1 && !['do', 'dont', 'text'].includes(channel);

/** Whether the core of `a`, but for a stray word, is among the words of `b`. */
function isAmong(a: Claim, b: Claim): boolean {
  const missing = a.coreBits & ~b.wordBits;
  if (missing & (missing - 1)) return false;
  if (!mayStray(a)) return missing === 0 && a.core.every((term) => b.words.includes(term));
  return a.core.filter((term) => !b.words.includes(term)).length < 2;
}

type Lists = Map<string, Claim[]>;

function post(lists: Lists, term: string, claim: Claim): void {
  const list = lists.get(term);
  if (list) list.push(claim);
  else lists.set(term, [claim]);
}

/** The claims of one channel in one folder. */
export class Shelf {
  private claims: Claim[] = [];
  /** `byKey` has each claim under the rarest terms of its core, one of which any match has. */
  private lists?: { byWord: Lists; byKey: Lists };

  add(claim: Claim): void {
    this.claims.push(claim);
    if (!this.lists && this.claims.length <= FEW) return;
    const { byWord, byKey } = (this.lists ??= { byWord: new Map(), byKey: new Map() });
    for (const waiting of this.claims.splice(0)) {
      for (const term of this.keysOf(waiting)) post(byKey, term, waiting);
      for (const term of waiting.words) post(byWord, term, waiting);
      // Only these can have an empty core: "Use pnpm".
      if (waiting.options) post(byWord, NO_TERM, waiting);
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

  /** Visits the claims that have this one's core, or whose core it has, for as long as `visit` returns true. */
  search(claim: Claim, visit: (other: Claim) => boolean): void {
    for (const other of this.claims)
      if ((isAmong(claim, other) || isAmong(other, claim)) && !visit(other)) return;
    if (!this.lists) return;
    const { byWord, byKey } = this.lists;
    const seen = new Set<Claim>();
    const goesOn = (other: Claim): boolean => seen.has(other) || (seen.add(other), visit(other));
    for (const term of this.keysOf(claim))
      for (const other of byWord.get(term) ?? []) if (isAmong(claim, other) && !goesOn(other)) return;
    for (const term of [NO_TERM, ...claim.words])
      for (const other of byKey.get(term) ?? []) if (isAmong(other, claim) && !goesOn(other)) return;
  }

  private keysOf(claim: Claim): string[] {
    const countOf = (term: string): number => this.lists?.byWord.get(term)?.length ?? 0;
    const keys = claim.core.toSorted((a, b) => countOf(a) - countOf(b)).slice(0, mayStray(claim) ? 2 : 1);
    return keys.length > 0 ? keys : [NO_TERM];
  }
}
