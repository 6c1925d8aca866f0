import { DIALECTS } from '../../agents/discovery';
import type { Document } from '../../text/document';
import { type Header, headerAt } from '../../text/header';
import { memoize } from '../../text/memo';

const HEADER_START = /^---[ \t]*\n(?=[\w-]+:)/gm;
/** Beyond this many candidates the file is a catalogue of examples. */
const TRIED_HEADERS = 20;
const KEYS = new Set(DIALECTS.flatMap(({ keys }) => Object.keys(keys)));

/** Rules between two horizontal lines can start with "description:" too, but are not keys and their values throughout. */
const isHeaderShaped = ({ raw, fields }: Header): boolean =>
  fields.some(({ key }) => KEYS.has(key)) &&
  fields.every(({ value, items }) => value === '' || items.length === 0) &&
  raw.split('\n').every((line) => /^([\w-]+:|[ \t]+\S|- )/.test(line));

/** A header that is not on the first line, where an agent reads it as text. One in a code block is an example. */
export const misplacedHeaderOf = memoize((document: Document): Header | undefined => {
  if (document.header) return document.header.span.start > 0 ? document.header : undefined;
  for (const { index } of [...document.text.matchAll(HEADER_START)].filter(
    (_, at, all) => at < TRIED_HEADERS || at === all.length - 1,
  )) {
    const header = headerAt(document.text, index);
    const node = document.tree.resolveInner(index, 1);
    const fence = node.name === 'CodeText' ? node.parent : node;
    // A fence that is never closed runs on over a header at the bottom.
    const isExample =
      /Code/.test(node.name) &&
      !(fence?.getChildren('CodeMark').length === 1 && !document.text.slice(header?.span.end).trim());
    if (header && !isExample && isHeaderShaped(header)) return header;
  }
  return undefined;
});

/** Where the `---` that closes a header is missing. */
export const missingCloseOf = memoize((document: Document): number | undefined => {
  if (document.header) return undefined;
  const open = /^---[ \t]*\n(?:[\w-]+:[ \t]*\n(?:- .*\n)+|[\w-]+:.*\n(?:[ \t]+\S.*\n)*)+/.exec(
    document.text,
  )?.[0];
  const keys = open?.match(/^[\w-]+(?=:)/gm) ?? [];
  return keys.some((key) => key !== 'description' && KEYS.has(key)) ? open?.length : undefined;
});
