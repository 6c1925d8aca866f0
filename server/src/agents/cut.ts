import type { Document } from '../text/document';

/** The offset in a document's text at which its first `bytes` bytes on disk end, or undefined if it is no longer. */
export function offsetOfByte(document: Document, bytes: number): number | undefined {
  if (Buffer.byteLength(document.raw) <= bytes) return undefined;
  const { read } = new TextEncoder().encodeInto(document.raw, new Uint8Array(bytes));
  const offset = document.raw
    .slice(0, read)
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n').length;
  return document.text.slice(offset).trim() ? offset : undefined;
}
