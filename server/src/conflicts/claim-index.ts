/**
 * Finds clashing claims without comparing every pair, and keeps them up to date as documents come and go.
 * A claim is compared with those before it: in the folders above its own, and earlier in its own. Nothing
 * depends on the order of the updates, not even where a cap cuts a search short.
 */
import { type Claim, claimsOf, rulesOf } from '../prose';
import type { Document } from '../text/document';
import { cached } from '../text/memo';
import { ancestry } from '../text/paths';
import type { Failure } from '../workspace/failures';
import { clashOf } from './clash';
import type { Clash } from './comparison';
import { type Indexed, TermIndex, bitsOf } from './term-index';

export interface Pair extends Clash {
  claims: readonly [Claim, Claim];
}

/** Of a rule's hundreds of copies, or of the hundreds in one file that it clashes with, a few make the point. */
const MAX_ALIKE = 12;

/** Thousands of rules that agree would otherwise each be compared with all the others. */
const MAX_TRIES = 300;

const maxTriesFor = ({ kind }: Claim): number => (kind === 'text' ? MAX_ALIKE : MAX_TRIES);

const FILED_WITH: Partial<Record<Claim['kind'], string>> = { rejects: 'dont', always: 'alone' };

/** Claims are compared with those of one bucket: their own, or for a yes or a no the opposite. */
const bucketOf = ({ kind, question }: Claim): string =>
  question ? `${kind} ${question}` : (FILED_WITH[kind] ?? kind);
const OPPOSITE: Record<string, string> = { do: 'dont', dont: 'do', ask: 'alone', alone: 'ask' };

/** A claim with what came of comparing it. */
interface Compared extends Indexed {
  /** No fewer than the claims that it has been compared with and that are still there. */
  tries: number;
  /** Where it is filed, and where it looks. */
  bucket: string;
  sought: string;
  pairs?: Pair[];
  failures?: (Failure & { other: Claim })[];
}

interface IndexedDocument {
  document: Document;
  /** From the top of the disk down to its own. */
  folders: readonly string[];
  folder: string;
  claims: readonly Compared[];
  /** The rules whose claims could not be read. */
  failures: readonly Failure[];
  /** What its claims hold, gathered when it is asked for. */
  outcome?: { pairs: Pair[]; failures: Failure[] };
}

/** The claims of some documents, by folder and then by bucket. */
class FolderIndex {
  private readonly byFolder = new Map<string, Map<string, TermIndex>>();

  constructor(entries: readonly IndexedDocument[] = []) {
    for (const entry of entries) this.add(entry);
  }

  add({ folder, claims }: IndexedDocument): void {
    const own = cached(this.byFolder, folder, () => new Map());
    for (const item of claims) cached(own, item.bucket, () => new TermIndex()).add(item);
  }

  remove({ document, folder, claims }: IndexedDocument): void {
    const terms = new Map<string, Set<string>>();
    for (const { claim, bucket } of claims) {
      const set = cached(terms, bucket, () => new Set());
      for (const term of claim.terms) set.add(term);
    }
    for (const [bucket, set] of terms) this.byFolder.get(folder)?.get(bucket)?.remove(document, set);
  }

  /** Those of an entry's folders that have claims, which could come before its own. */
  foldersOf({ folders }: IndexedDocument): string[] {
    return folders.filter((folder) => this.byFolder.has(folder));
  }

  /** Visits what comes before a claim and may be about the same thing, up to a limit in each folder. */
  search(
    entry: IndexedDocument,
    folders: readonly string[],
    item: Compared,
    limit: number,
    visit?: (other: Claim) => void,
  ): number {
    let total = 0;
    for (const folder of folders) {
      let count = 0;
      this.byFolder
        .get(folder)
        ?.get(item.sought)
        ?.search(item, folder === entry.folder ? item : undefined, (other) => {
          visit?.(other);
          return ++count < limit;
        });
      total += count;
    }
    return total;
  }
}

const outcomeOf = (entry: IndexedDocument): NonNullable<IndexedDocument['outcome']> =>
  (entry.outcome ??= {
    pairs: entry.claims.flatMap(({ pairs }) => pairs ?? []),
    failures: entry.failures.concat(entry.claims.flatMap(({ failures }) => failures ?? [])),
  });

function entryFor(document: Document, folder: string): IndexedDocument {
  const failures: Failure[] = [];
  const claims = rulesOf(document)
    .flatMap((rule, at, rules) => {
      try {
        return claimsOf(rule, at, rules);
      } catch (error) {
        failures.push({ place: rule, error });
        return [];
      }
    })
    .map((claim, position) => ({
      claim,
      position,
      bucket: bucketOf(claim),
      sought: OPPOSITE[bucketOf(claim)] ?? bucketOf(claim),
      coreBits: bitsOf(claim.core),
      termBits: bitsOf(claim.terms),
      tries: 0,
      pairs: undefined,
      failures: undefined,
    }));
  return { document, folder, folders: ancestry(folder), claims, failures };
}

function compare(item: Compared, other: Claim): void {
  const [own, theirs] = [item.claim.rule, other.rule];
  // A document's claims are visited one after another, so its pairs stand together.
  const earlier = item.pairs?.at(-MAX_ALIKE)?.claims.find((claim) => claim !== item.claim);
  if (earlier?.rule.document === theirs.document) return;
  const claims =
    own.document.path < theirs.document.path
      ? ([item.claim, other] as const)
      : ([other, item.claim] as const);
  try {
    const clash = clashOf(...claims);
    if (clash) (item.pairs ??= []).push({ kind: clash.kind, why: clash.why, claims });
  } catch (error) {
    (item.failures ??= []).push({ place: own, error, other });
  }
}

export class ClaimIndex {
  private readonly entries = new Map<Document, IndexedDocument>();
  private readonly index = new FolderIndex();

  get pairs(): Pair[] {
    return [...this.entries.values()].flatMap((entry) => outcomeOf(entry).pairs);
  }

  /** The rules that could not be compared. */
  get failures(): Failure[] {
    return [...this.entries.values()].flatMap((entry) => outcomeOf(entry).failures);
  }

  /** Takes each document with the folder that holds all the files it applies to. Rules in sibling folders are never compared. */
  update(folders: ReadonlyMap<Document, string>): void {
    const gone = [...this.entries.values()].filter(
      ({ document, folder }) => folders.get(document) !== folder,
    );
    for (const entry of gone) {
      this.entries.delete(entry.document);
      this.index.remove(entry);
    }
    const kept = [...this.entries.values()];
    const added = [...folders]
      .filter(([document]) => !this.entries.has(document))
      .sort(([a], [b]) => (a.path < b.path ? -1 : 1))
      .map(([document, folder]) => entryFor(document, folder));
    for (const entry of added) {
      this.entries.set(entry.document, entry);
      this.index.add(entry);
    }
    for (const entry of added) for (const item of entry.claims) this.compareAnew(entry, item);
    if (kept.length > 0) this.revise(kept, gone, added);
  }

  private compareAnew(entry: IndexedDocument, item: Compared): void {
    item.pairs = item.failures = undefined;
    item.tries = this.index.search(entry, entry.folders, item, maxTriesFor(item.claim), (other) =>
      compare(item, other),
    );
  }

  private revise(
    kept: readonly IndexedDocument[],
    gone: readonly IndexedDocument[],
    added: readonly IndexedDocument[],
  ): void {
    const [before, now] = [new FolderIndex(gone), new FolderIndex(added)];
    const goneDocuments = new Set(gone.map(({ document }) => document));
    const stays = ({ rule }: Claim): boolean => !goneDocuments.has(rule.document);
    for (const entry of kept) {
      const [hadAbove, hasAbove] = [before.foldersOf(entry), now.foldersOf(entry)];
      if (hadAbove.length + hasAbove.length === 0) continue;
      entry.outcome = undefined;
      for (const item of entry.claims) {
        const limit = maxTriesFor(item.claim);
        const others: Claim[] = [];
        now.search(entry, hasAbove, item, limit, (other) => others.push(other));
        if (item.tries + others.length < limit) {
          item.tries += others.length;
          item.pairs &&= item.pairs.filter(({ claims }) => claims.every(stays));
          item.failures &&= item.failures.filter(({ other }) => stays(other));
          for (const other of others) compare(item, other);
        }
        // At the cap, one claim more or less changes which of the rest are reached.
        else if (others.length > 0 || before.search(entry, hadAbove, item, 1) > 0)
          this.compareAnew(entry, item);
      }
    }
  }
}
