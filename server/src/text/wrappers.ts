/** Markup that Markdown does not pair: XML-style tags, and the comments that fence a generated region. */
import type { Document, Place } from './document';
import { cached, memoize } from './memo';
import { type Span, firstIndex } from './span';

export interface Wrapper {
  kind: 'tag' | 'comment';
  name: string;
  open: Span;
  /** Empty, at the end of the text, for a tag on a line of its own that is never closed. */
  close: Span;
  /** The last one that was still open when this one opened. */
  outer?: Wrapper;
}

export interface Wrappers {
  /** In the order in which they open. */
  pairs: readonly Wrapper[];
  /** The name of each mark without a partner. Most are placeholders, as in `feat/<ticket>`. */
  strays: readonly string[];
}

const MARK = /<!--([^<>]{0,200})-->|<(\/?)(\p{L}[\p{L}\d_:-]*)(?:\s[^<>]{0,500})?(?<!\/)>/gu;
const REGION_EDGE = /(?<![a-z])(?:start|begin|(end))(?![a-z])/i;
const VOID_TAGS = new Set(['br', 'hr', 'img', 'source', 'wbr']);

type Mark = Pick<Wrapper, 'kind' | 'name'> & { span: Span; closes: boolean };

function marksIn({ text, tree, bodyStart }: Document): Mark[] {
  return [...text.matchAll(MARK)].flatMap(({ 0: whole, 1: comment, 2: slash, 3: tag, index }): Mark[] => {
    if (index < bodyStart || /Code/.test(tree.resolveInner(index, 1).name)) return [];
    const span = { start: index, end: index + whole.length };
    const name = tag?.toLowerCase();
    if (name) return VOID_TAGS.has(name) ? [] : [{ kind: 'tag', name, span, closes: slash === '/' }];
    const edge = REGION_EDGE.exec(comment ?? '');
    const region = /[\p{L}\d][\p{L}\d-]*[\p{L}\d]/u.exec(comment?.replace(REGION_EDGE, '') ?? '')?.[0];
    return edge ? [{ kind: 'comment', name: `!${region ?? ''}`, span, closes: !!edge[1] }] : [];
  });
}

export const wrappersOf = memoize((document: Document): Wrappers => {
  const { text, lines } = document;
  const pairs: Wrapper[] = [];
  const strays: string[] = [];
  const waiting = new Map<string, Mark[]>();
  for (const mark of marksIn(document)) {
    const { kind, name, span, closes } = mark;
    const openers = cached(waiting, name, () => []);
    const opener = closes ? openers.pop() : undefined;
    if (opener) pairs.push({ kind, name, open: opener.span, close: span });
    else if (closes) strays.push(name);
    else openers.push(mark);
  }
  for (const { kind, name, span } of [...waiting.values()].flat()) {
    strays.push(name);
    if (kind === 'tag' && lines.textOf(lines.lineAt(span.start)).trim() === document.slice(span))
      pairs.push({ kind, name, open: span, close: { start: text.length, end: text.length } });
  }
  pairs.sort((a, b) => a.open.start - b.open.start);
  pairs.forEach((wrapper, index) => {
    let outer = pairs[index - 1];
    while (outer && outer.close.start < wrapper.open.start) outer = outer.outer;
    wrapper.outer = outer;
  });
  return { pairs, strays };
});

export const encloses = ({ open, close }: Wrapper, { start, end }: Span): boolean =>
  open.end <= start && end <= close.start;

/** The wrappers around a stretch of text, outermost first. */
export function wrappersAround(document: Document, span: Span): Wrapper[] {
  const { pairs } = wrappersOf(document);
  const around: Wrapper[] = [];
  const opened = firstIndex(pairs.length, (index) => (pairs[index]?.open.end ?? 0) > span.start);
  for (let wrapper = pairs[opened - 1]; wrapper; wrapper = wrapper.outer)
    if (encloses(wrapper, span)) around.unshift(wrapper);
  return around;
}

/** The longest start of a span that parts no wrapper from its other half. */
export function balancedPart(document: Document, { start, end }: Span): Span {
  let cut = end;
  const isInside = (offset: number): boolean => start <= offset && offset < cut;
  for (const { open, close } of wrappersOf(document).pairs.toReversed()) {
    const isClosed = close.end > close.start;
    if (isClosed && isInside(open.start) !== isInside(close.start))
      cut = isInside(open.start) ? open.start : close.start;
  }
  return { start, end: start + document.text.slice(start, cut).trimEnd().length };
}

/** Whether a place lies between two comments that a tool writes its own text between. */
export const isGenerated = ({ document, span }: Place): boolean =>
  wrappersAround(document, span).some(({ kind }) => kind === 'comment');

/** Whether a comment at the top says that a tool writes the whole file. */
export const isWrittenByTool = ({ text, bodyStart }: Document): boolean =>
  /^\s*(# .*\s*)?<!--[^>]{0,300}(generated|do not edit)/i.test(text.slice(bodyStart, bodyStart + 600)) &&
  !/^\s*(# .*\s*)?<!--[^>]{0,200}\b(start|begin)\b/i.test(text.slice(bodyStart, bodyStart + 600));
