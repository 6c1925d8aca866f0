import type { Document } from '../text/document';
import { firstIndex } from '../text/span';
import type { Claim } from '../prose';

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

export interface Indexed {
  claim: Claim;
  /** Its place among the claims of its document. */
  position: number;
  coreBits: number;
  termBits: number;
}

const EXACT: ReadonlySet<Claim['kind']> = new Set(['do', 'dont', 'rejects', 'text']);

/** Claims that answer a question may each have a stray term. Opposites may not, for they would be too many. */
const mayStray = ({ kind, core }: Claim): boolean => core.length > 1 && !EXACT.has(kind);

/** Whether the core of `a`, but for a stray term, is among the terms of `b`. */
function isAmong(a: Indexed, b: Indexed): boolean {
  const missing = a.coreBits & ~b.termBits;
  if (missing & (missing - 1)) return false;
  let spare = mayStray(a.claim) ? 1 : 0;
  if (missing !== 0 && spare === 0) return false;
  for (const term of a.claim.core) if (!b.claim.terms.includes(term) && spare-- === 0) return false;
  return true;
}

/** By path and then by position, so that the order owes nothing to when a document was added. */
function precedes(a: Indexed, b: Indexed): boolean {
  const [one, other] = [a.claim.rule.document, b.claim.rule.document];
  return one === other ? a.position < b.position : one.path < other.path;
}

function insert(list: Indexed[], item: Indexed): void {
  const last = list.at(-1);
  if (!last || precedes(last, item)) list.push(item);
  else
    list.splice(
      firstIndex(list.length, (at) => precedes(item, list[at] as Indexed)),
      0,
      item,
    );
}

const areAlike = (a: Indexed, b: Indexed): boolean => isAmong(a, b) || isAmong(b, a);

function firstMatch(sought: Indexed, list: readonly Indexed[], from: number): number {
  let at = from;
  while (at < list.length && !areAlike(sought, list[at] as Indexed)) at++;
  return at;
}

/** Stands at the next match in one list, so that several can be merged. */
interface Cursor {
  list: readonly Indexed[];
  at: number;
}

type Lists = Map<string, Indexed[]>;

function post(lists: Lists, term: string, item: Indexed): void {
  const list = lists.get(term);
  if (list) insert(list, item);
  else lists.set(term, [item]);
}

/** The claims of one bucket in one folder. Every list is kept in order. */
export class TermIndex {
  private few: Indexed[] = [];
  /** `byKey` has each claim under the rarest terms of its core, one of which any match has. */
  private lists?: { byTerm: Lists; byKey: Lists };

  add(item: Indexed): void {
    insert(this.few, item);
    if (!this.lists && this.few.length <= FEW) return;
    const { byTerm, byKey } = (this.lists ??= { byTerm: new Map(), byKey: new Map() });
    for (const waiting of this.few.splice(0)) {
      for (const term of this.keysOf(waiting.claim)) post(byKey, term, waiting);
      for (const term of waiting.claim.terms) post(byTerm, term, waiting);
      // Only these can have an empty core: "Use pnpm".
      if (waiting.claim.answers) post(byTerm, NO_TERM, waiting);
    }
  }

  /** Takes all the terms of the document's claims. */
  remove(document: Document, terms: Iterable<string>): void {
    const stays = ({ claim }: Indexed): boolean => claim.rule.document !== document;
    this.few = this.few.filter(stays);
    for (const lists of Object.values(this.lists ?? {})) {
      for (const term of [NO_TERM, ...terms]) {
        const kept = lists.get(term)?.filter(stays);
        if (kept?.length) lists.set(term, kept);
        else lists.delete(term);
      }
    }
  }

  /**
   * Visits the claims that have this one's core, or whose core it has: in order, short of `end`, and for as long
   * as `visit` returns true.
   */
  search(sought: Indexed, end: Indexed | undefined, visit: (other: Claim) => boolean): void {
    for (const item of this.few)
      if (areAlike(sought, item) && ((end && !precedes(item, end)) || !visit(item.claim))) return;
    if (!this.lists) return;
    const { byTerm, byKey } = this.lists;
    const cursors: Cursor[] = [];
    const start = (list: Indexed[] | undefined): unknown =>
      list && cursors.push({ list, at: firstMatch(sought, list, 0) });
    for (const term of this.keysOf(sought.claim)) start(byTerm.get(term));
    for (const term of [NO_TERM, ...sought.claim.terms]) start(byKey.get(term));
    for (;;) {
      let next: Indexed | undefined;
      for (const { list, at } of cursors) {
        const head = list[at];
        if (head && head !== next && (!next || precedes(head, next))) next = head;
      }
      if (!next || (end && !precedes(next, end)) || !visit(next.claim)) return;
      for (const cursor of cursors)
        while (cursor.list[cursor.at] === next) cursor.at = firstMatch(sought, cursor.list, cursor.at + 1);
    }
  }

  private keysOf(claim: Claim): string[] {
    const countOf = (term: string): number => this.lists?.byTerm.get(term)?.length ?? 0;
    const keys = claim.core.toSorted((a, b) => countOf(a) - countOf(b)).slice(0, mayStray(claim) ? 2 : 1);
    return keys.length > 0 ? keys : [NO_TERM];
  }
}
