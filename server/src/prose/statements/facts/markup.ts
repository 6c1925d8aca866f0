/** The code and links of a document, where most facts stand in any language. */
import type { SyntaxNode } from '@lezer/common';
import type { Document } from '../../../text/document';
import { spanOf } from '../../../text/markdown';
import { memoize } from '../../../text/memo';
import type { Span } from '../../../text/span';

interface CodeSpan extends Span {
  /** It is the text of a link, whose target is what counts. */
  isLabel: boolean;
}

export interface Fence {
  /** In lower case, and empty if it names none. */
  language: string;
  span: Span;
  /** Without the indentation or quotation marks of what holds the fence. */
  lines: Span[];
}

interface Markup {
  /** Without their backticks. */
  codeSpans: CodeSpan[];
  /** The targets of links and pictures. */
  links: Span[];
  fences: Fence[];
}

/** Fences in other languages hold code, whose versions, names and values are samples. */
export const holdsProse = (language: string): boolean =>
  /^(|text|txt|plain|plaintext|tree|sh|bash|zsh|shell|console)$/.test(language);

function linesOf(document: Document, node: SyntaxNode): Span[] {
  return node.getChildren('CodeText').flatMap((text) =>
    [...document.slice(spanOf(text)).matchAll(/.+/g)].map(({ 0: line, index }) => ({
      start: text.from + index,
      end: text.from + index + line.length,
    })),
  );
}

export const markupOf = memoize((document: Document): Markup => {
  const markup: Markup = { codeSpans: [], links: [], fences: [] };
  document.tree.iterate({
    enter({ name, node }) {
      if (name === 'InlineCode') {
        markup.codeSpans.push({
          start: node.firstChild?.to ?? node.from,
          end: node.lastChild?.from ?? node.to,
          isLabel: node.matchContext(['Link']) && !!node.parent?.getChild('URL'),
        });
      } else if (name === 'URL' && /^(Link|Image|LinkReference)$/.test(node.parent?.name ?? '')) {
        markup.links.push(spanOf(node));
      } else if (name === 'FencedCode') {
        const info = node.getChild('CodeInfo');
        const language = /^[\w+#-]*/.exec(info ? document.slice(spanOf(info)) : '')?.[0] ?? '';
        markup.fences.push({
          language: language.toLowerCase(),
          span: spanOf(node),
          lines: linesOf(document, node),
        });
      }
    },
  });
  return markup;
});
