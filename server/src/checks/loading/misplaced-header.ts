import type { Document } from '../../text/document';
import { type Header, headerAt } from '../../text/header';
import { memoize } from '../../text/memo';

const HEADER_START =
  /^---[ \t]*\n(?=(?:[\w-]+:.*\n(?:[ \t-].*\n){0,20}?){0,8}?(?:paths|globs|alwaysApply|applyTo|description):)/gm;

/** A header that is not on the first line, where an agent reads it as text. One in a code block is an example. */
export const misplacedHeaderOf = memoize((document: Document): Header | undefined => {
  if (document.header) return document.header.span.start > 0 ? document.header : undefined;
  for (const { index } of document.text.matchAll(HEADER_START)) {
    const header = headerAt(document.text, index);
    const node = document.tree.resolveInner(index, 1);
    const fence = node.name === 'CodeText' ? node.parent : node;
    // A fence that is never closed runs on over a header at the bottom.
    const isExample =
      /Code/.test(node.name) &&
      !(fence?.getChildren('CodeMark').length === 1 && !document.text.slice(header?.span.end).trim());
    if (header && !isExample) return header;
  }
  return undefined;
});

/** Where the `---` that closes a header is missing. */
export const missingCloseOf = memoize((document: Document): number | undefined => {
  if (document.header) return undefined;
  const open = /^---[ \t]*\n(?:[\w-]+:.*\n(?:[ \t]+\S.*\n)*)+/.exec(document.text)?.[0];
  return open && /^(paths|globs|alwaysApply|applyTo):/m.test(open) ? open.length : undefined;
});
