/** `.rulescope/review.json`. Anyone may have committed it, so it is trusted no more than a reply. */
import * as v from 'valibot';
import type { Document } from '../text/document';
import { LIMITS } from '../text/limits';
import { memoize } from '../text/memo';
import { jsoncOf } from '../workspace/json';
import type { Workspace } from '../workspace/workspace';

export const REVIEW_PATH = '.rulescope/review.json';
const VERSION = 1;

const QUOTATION = v.looseObject({
  path: v.string(),
  /** Where it was. It is found again wherever it has moved in its file. */
  line: v.number(),
  quote: v.pipe(v.string(), v.maxLength(LIMITS.quoteLength)),
  /** Of the lines that hold the quotation. */
  digest: v.string(),
});

const FINDING = v.looseObject({
  /** `conflict` or `fact`. One of a later release's kinds is kept, and not shown. */
  kind: v.string(),
  rule: QUOTATION,
  against: QUOTATION,
  why: v.string(),
  model: v.optional(v.string()),
  dismissed: v.optional(v.boolean()),
});

const ANSWERED = v.looseObject({ withCode: v.boolean(), parts: v.array(v.string()) });

const REVIEW = v.looseObject({
  version: v.literal(VERSION),
  findings: v.array(FINDING),
  answered: v.array(ANSWERED),
});

export type Quotation = v.InferOutput<typeof QUOTATION>;
export type StoredFinding = v.InferOutput<typeof FINDING>;
/** One brief that has had its answer. */
export type Answered = v.InferOutput<typeof ANSWERED>;
export type Review = v.InferOutput<typeof REVIEW>;

interface Store {
  /** Empty where there is a `problem`. */
  review: Review;
  document?: Document;
  /** Why the file cannot be used, as a clause that follows "because". */
  problem?: string;
}

const EMPTY: Review = { version: VERSION, findings: [], answered: [] };

const read = memoize((document: Document): Store => {
  const { value, error } = jsoncOf(document);
  const parsed = v.safeParse(REVIEW, value);
  return parsed.success
    ? { document, review: parsed.output }
    : { document, review: EMPTY, problem: error?.message ?? `it is not in format version ${VERSION}` };
});

/** Read even if git ignores it, since a review may be one person's. */
export function storeIn(workspace: Workspace): Store {
  const path = workspace.absolute(REVIEW_PATH);
  return workspace.host.kind(path) ? read(workspace.open(path)) : { review: EMPTY };
}

export const reviewText = (review: Review): string => `${JSON.stringify(review, null, 2)}\n`;
