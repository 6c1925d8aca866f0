import { Document } from '../text/document';
import { memoize } from '../text/memo';
import type { Evidence, Source } from './source';

export const byteLengthOf = memoize((document: Document) => Buffer.byteLength(document.raw));

/** The cut after a document's first `bytes` bytes on disk, unless nothing is lost by it. */
export function cutAfter(
  document: Document,
  bytes: number,
  reason: string,
  evidence: Evidence,
): Source['cut'] {
  if (byteLengthOf(document) <= bytes) return undefined;
  const { read } = new TextEncoder().encodeInto(document.raw, new Uint8Array(bytes));
  const offset = new Document(document.path, document.raw.slice(0, read)).text.length;
  return document.text.slice(offset).trim() ? { offset, reason, evidence } : undefined;
}
