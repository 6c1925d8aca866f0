import { type SyntaxNode, Tree } from '@lezer/common';
import { type MarkdownConfig, Table, TaskList, parser } from '@lezer/markdown';
import { LIMITS, LimitError } from './limits';
import type { Span } from './span';
import { formatNumber } from './wording';

const withinLimits: MarkdownConfig = {
  parseBlock: [
    {
      name: 'NestingLimit',
      before: 'LinkReference',
      parse(context) {
        // A list and its item are two levels of the parser's.
        if (context.depth <= 2 * LIMITS.nesting + 1) return false;
        throw new LimitError(
          `it nests lists or quotations more than ${LIMITS.nesting} deep`,
          context.lineStart,
        );
      },
    },
    {
      name: 'MarkLimit',
      after: 'Table',
      leaf: () => ({
        nextLine: () => false,
        finish(_context, { content, start }) {
          if (
            content.length <= LIMITS.paragraphMarks ||
            content.split(/[[*_<`]/).length <= LIMITS.paragraphMarks
          )
            return false;
          throw new LimitError(
            `one paragraph has more than ${formatNumber(LIMITS.paragraphMarks)} brackets and emphasis marks`,
            start,
          );
        },
      }),
    },
  ],
};

// Line breaks mean nothing here, and their parser takes quadratic time over a run of spaces.
const markdown = parser.configure([Table, TaskList, withinLimits, { remove: ['HardBreak'] }]);

/** Pasted text has no-break spaces, and Japanese input ideographic ones, where Markdown wants a plain space. */
const MARK_BEFORE_WIDE_SPACE = /^([ \t>]*(?:[-*+]|\d+[.)]|#+))[\u00a0\u3000]/gm;

/** Parses the text from `bodyStart` on, with offsets into the whole text. Throws a `LimitError` past a limit. */
export function parseMarkdown(text: string, bodyStart = 0): Tree {
  const body = text
    .slice(bodyStart)
    .replace(MARK_BEFORE_WIDE_SPACE, '$1 ')
    .replace(/^([-:| \t]*\|)([ \t]+)$/gm, moveBlanksInside);
  return packed(markdown.parse(text.slice(0, bodyStart).replace(/[^\n]/g, ' ') + body));
}

/** The parser makes an object of every block. Packed into buffers, the same tree takes a fraction of the memory. */
function packed(tree: Tree): Tree {
  const buffer: number[] = [];
  const starts: number[] = [];
  tree.iterate({
    enter: () => void starts.push(buffer.length),
    leave({ type, from, to }) {
      const size = buffer.length - (starts.pop() ?? 0) + 4;
      if (starts.length > 0) buffer.push(type.id, from, to, size);
    },
  });
  return Tree.build({ buffer, nodeSet: markdown.nodeSet, topID: tree.type.id, length: tree.length });
}

/** Lezer misses a table whose delimiter row ends in blanks. */
const moveBlanksInside = (_line: string, row: string, blanks: string): string =>
  `${row.slice(0, -1)}${blanks}|`;

export const spanOf = (node: { from: number; to: number }): Span => ({ start: node.from, end: node.to });

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let next = node.firstChild; next; next = next.nextSibling) children.push(next);
  return children;
}

/** 1 to 6 for a heading, else undefined. */
export const headingLevel = (node: SyntaxNode): number | undefined =>
  Number(/^(?:ATX|Setext)Heading(\d)$/.exec(node.name)?.[1]) || undefined;
