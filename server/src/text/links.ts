/** The relative links of a document. */
import { unescape } from 'node:querystring';
import type { Document } from './document';
import { memoize } from './memo';
import { dirname, resolve } from './paths';
import type { Span } from './span';

export interface Link {
  /** Absolute. The document's own path for a link to one of its headings. */
  path: string;
  /** Without the `#`. */
  anchor: string;
  /** The path as written, and the label too where that repeats it. */
  spans: [Span, ...Span[]];
}

export const isRelative = (target: string): boolean => !/^([/~]|[a-z][\w+.-]*:)/i.test(target);

export const linksOf = memoize((document: Document): Link[] => {
  const links: Link[] = [];
  document.tree.iterate({
    enter({ name, from, to, node }) {
      if (name !== 'URL') return;
      const start = document.text[from] === '<' ? from + 1 : from;
      const [written = '', anchor = ''] = document.text.slice(start, to - (start - from)).split('#');
      if (!isRelative(written)) return;
      const opening = node.parent?.from ?? from;
      const label = /^(\[[`*_]*)(.+?)[`*_]*\]\($/.exec(document.text.slice(opening, from));
      const labelStart = opening + (label?.[1]?.length ?? 0);
      const repeats = label?.[2] && label[2].replace(/^\.\//, '') === written.replace(/^\.\//, '');
      links.push({
        path: written ? resolve(dirname(document.path), unescape(written)) : document.path,
        anchor,
        spans: [
          { start, end: start + written.length },
          ...(repeats ? [{ start: labelStart, end: labelStart + (label[2]?.length ?? 0) }] : []),
        ],
      });
    },
  });
  return links;
});
