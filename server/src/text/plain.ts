import type { Place } from './document';

const DECORATION = new Set(['EmphasisMark', 'HeaderMark', 'QuoteMark', 'TaskMarker', 'Comment']);

/** A place's words on one line, without emphasis marks and link targets. Code keeps its backticks. */
export function plainWords({ document, span }: Place): string {
  let words = '';
  let copied = span.start;
  const skip = (from: number, to: number): void => {
    if (from < copied || to > span.end) return;
    words += document.text.slice(copied, from);
    copied = to;
  };
  const linkEnds = new Map<number, number>();
  if (/[*_[#>\n=-]/.test(document.slice(span))) {
    document.tree.iterate({
      from: span.start,
      to: span.end,
      enter({ name, from, to, node }) {
        const close = name === 'Link' && node.getChild('URL') ? node.getChildren('LinkMark')[1] : undefined;
        if (close) linkEnds.set(from, from + 1).set(close.from, to);
        if (DECORATION.has(name)) skip(from, to);
        else if (name === 'LinkMark') skip(from, linkEnds.get(from) ?? from);
      },
    });
  }
  return (words + document.text.slice(copied, span.end)).replace(/\s+/g, ' ').trim();
}
