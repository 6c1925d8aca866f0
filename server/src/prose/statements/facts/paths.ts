/** The files and folders that a document names. */
import type { Document } from '../../../text/document';
import type { Span } from '../../../text/span';
import { markupOf } from './markup';

export interface PathFact {
  span: Span;
  path: string;
  /** A link's target is a path for certain. A code span may only look like one. */
  isLink: boolean;
}

const PATH = /^(?:\.{1,2}\/)*[\p{L}\p{N}_.][\p{L}\p{N}_.+-]*(?:\/[\p{L}\p{N}_.+@$()-]+)*\/?$/u;

/** Leaves out `:12`, `#section` and `::symbol`. */
function pathAt(document: Document, span: Span, isLink: boolean): PathFact[] {
  const written = document.slice(span);
  const skipped = (isLink && /^(mdc:|\/(?!\/))/.exec(written)?.[0].length) || 0;
  const path = written.slice(skipped).replace(/(#|::|:(?=L?\d)).*$/, '');
  const start = span.start + skipped;
  return PATH.test(path) ? [{ span: { start, end: start + path.length }, path, isLink }] : [];
}

export function pathFacts(document: Document): PathFact[] {
  const { codeSpans, links } = markupOf(document);
  return [
    ...codeSpans.flatMap((span) => (span.isLabel ? [] : pathAt(document, span, false))),
    ...links.flatMap((span) => pathAt(document, span, true)),
  ];
}
