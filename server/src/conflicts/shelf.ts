import type { Document } from '../text/document';
import { firstIndex } from '../text/span';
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
export interface Shelved {
  claim: Claim;
  /** Its place among the claims of its document. */
  position: number;
}

/** By path and then by position, so that the order owes nothing to when a document was added. */
function precedes(a: Shelved, b: Shelved): boolean {
  const [one, other] = [a.claim.rule.document, b.claim.rule.document];
  return one === other ? a.position < b.position : one.path < other.path;
}

function insert(list: Shelved[], item: Shelved): void {
  const last = list.at(-1);
  if (!last || precedes(last, item)) list.push(item);
  else
    list.splice(
      firstIndex(list.length, (at) => precedes(item, list[at] as Shelved)),
      0,
      item,
    );
}

const areAlike = (a: Claim, b: Claim): boolean => isAmong(a, b) || isAmong(b, a);

function firstMatch(claim: Claim, list: readonly Shelved[], from: number): number {
  let at = from;
  while (at < list.length && !areAlike(claim, (list[at] as Shelved).claim)) at++;
  return at;
}

/** Stands at the next match in one list, so that several can be merged. */
interface Cursor {
  list: readonly Shelved[];
  at: number;
}

type Lists = Map<string, Shelved[]>;

function post(lists: Lists, term: string, item: Shelved): void {
  const list = lists.get(term);
  if (list) insert(list, item);
  else lists.set(term, [item]);
}

/** The claims of one channel in one folder. Every list is kept in order. */
export class Shelf {
  private few: Shelved[] = [];
  /** `byKey` has each claim under the rarest terms of its core, one of which any match has. */
  private lists?: { byWord: Lists; byKey: Lists };

  add(item: Shelved): void {
    insert(this.few, item);
    if (!this.lists && this.few.length <= FEW) return;
    const { byWord, byKey } = (this.lists ??= { byWord: new Map(), byKey: new Map() });
    for (const waiting of this.few.splice(0)) {
      for (const term of this.keysOf(waiting.claim)) post(byKey, term, waiting);
      for (const term of waiting.claim.words) post(byWord, term, waiting);
      // Only these can have an empty core: "Use pnpm".
      if (waiting.claim.options) post(byWord, NO_TERM, waiting);
    }
  }

  /** Takes all the words of the document's claims on this shelf. */
  remove(document: Document, words: Iterable<string>): void {
    const stays = ({ claim }: Shelved): boolean => claim.rule.document !== document;
    this.few = this.few.filter(stays);
    for (const lists of Object.values(this.lists ?? {})) {
      for (const term of [NO_TERM, ...words]) {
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
  search(claim: Claim, end: Shelved | undefined, visit: (other: Claim) => boolean): void {
    for (const item of this.few)
      if (areAlike(claim, item.claim) && ((end && !precedes(item, end)) || !visit(item.claim))) return;
    if (!this.lists) return;
    const { byWord, byKey } = this.lists;
    const cursors: Cursor[] = [];
    const start = (list: Shelved[] | undefined): unknown =>
      list && cursors.push({ list, at: firstMatch(claim, list, 0) });
    for (const term of this.keysOf(claim)) start(byWord.get(term));
    for (const term of [NO_TERM, ...claim.words]) start(byKey.get(term));
    for (;;) {
      let next: Shelved | undefined;
      for (const { list, at } of cursors) {
        const head = list[at];
        if (head && head !== next && (!next || precedes(head, next))) next = head;
      }
      if (!next || (end && !precedes(next, end)) || !visit(next.claim)) return;
      for (const cursor of cursors)
        while (cursor.list[cursor.at] === next) cursor.at = firstMatch(claim, cursor.list, cursor.at + 1);
    }
  }

  private keysOf(claim: Claim): string[] {
    const countOf = (term: string): number => this.lists?.byWord.get(term)?.length ?? 0;
    const keys = claim.core.toSorted((a, b) => countOf(a) - countOf(b)).slice(0, mayStray(claim) ? 2 : 1);
    return keys.length > 0 ? keys : [NO_TERM];
  }
}
