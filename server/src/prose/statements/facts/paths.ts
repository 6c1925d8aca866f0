/** The files and folders that a document names. */
import type { SyntaxNode } from '@lezer/common';
import type { Document } from '../../../text/document';
import { LIMITS } from '../../../text/limits';
import { childrenOf, headingLevel, spanOf } from '../../../text/markdown';
import { type Span, firstIndex } from '../../../text/span';
import { markupOf } from './markup';
import { type Listing, PATH, type PathFact, isPlainlyPath } from './path-fact';
import { treeIn } from './trees';

const SUFFIX = /(#|::|:(?=L?\d)|\?).*$/;
const LINES = /^(?::L?|#L)(\d+)(?:[-–]L?(\d+))?(?::\d+)?$/;
/** Latin only, since other scripts run into a path without a space. */
const WORD =
  /(?<![\w./@~$:\\<>{}*%#=\])-])(?:\*\*)?([\w./][\w./-]*)(?::\d+(?:-\d+)?)?(?![\w/<{[$\\-]|\*(?!\*)|\.[\w*<{])/g;
const LABEL = /^(\[[ x]\] )?([*_[]*`?)([\p{L}\p{N}_.-]+)(?=:?[`*]|:(?!\/)|\s+[-—–(]|$)/u;
const LIBRARY = /(^|\/)[A-Z][a-z\d]*\.js$/;
const PROSE_FENCE = /^(text|txt|plain|plaintext)$/;

/** The path that fills a span, but for a suffix such as `:12`, `#section` or `::symbol`. */
export function pathAt(document: Document, span: Span, form: PathFact['form']): PathFact | undefined {
  if (span.end - span.start > LIMITS.pathLength) return undefined;
  const written = document.slice(span);
  const skipped = /^(mdc:|\/(?!\/))/.exec(written)?.[0].length ?? 0;
  const name = written.slice(skipped).replace(SUFFIX, '');
  const [start, end] = [span.start + skipped, span.start + skipped + name.length];
  const suffix = written.slice(skipped + name.length);
  const [, first, last = first] = LINES.exec(suffix) ?? [];
  const hasAnchor = form === 'link' && !first && /^#./.test(suffix);
  const path = form === 'link' ? decoded(name) : name;
  if (!PATH.test(form === 'link' ? path.replaceAll(' ', '_') : path) && (name || !hasAnchor))
    return undefined;
  return {
    span: { start, end },
    path,
    form,
    isRooted: skipped > 0,
    lines: first ? { span: { start: end + 1, end: span.end }, first: +first, last: Number(last) } : undefined,
    anchor: hasAnchor ? { start: end + 1, end: span.end } : undefined,
  };
}

export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

const mayBePath = ({ path }: PathFact): boolean => isPlainlyPath(path) || /^\.\w|[^.]\/./.test(path);

function pathsAmongWords(document: Document, span: Span, form: PathFact['form']): PathFact[] {
  return [...document.slice(span).matchAll(WORD)].flatMap(({ 0: all, index }) => {
    if (!/[./]/.test(all)) return [];
    const start = span.start + index + (all.startsWith('**') ? 2 : 0);
    const fact = pathAt(document, { start, end: span.start + index + all.replace(/\.+$/, '').length }, form);
    return fact && mayBePath(fact) && !LIBRARY.test(fact.path) ? fact : [];
  });
}

/** The text of a paragraph, heading or cell, without its code and links. */
function proseOf(block: SyntaxNode): Span[] {
  const spans: Span[] = [];
  let start = block.from;
  block.cursor().iterate(({ name, from, to }) => {
    if (!/^(InlineCode|Link|Image|Autolink|HTMLTag|Comment)$/.test(name)) return true;
    spans.push({ start, end: from });
    start = to;
    return false;
  });
  return [...spans, { start, end: block.to }];
}

function inlineFacts(document: Document): PathFact[] {
  const { codeSpans, links } = markupOf(document);
  const prose: Span[] = [];
  document.tree.iterate({
    enter({ name, node }) {
      if (!/^(Paragraph|Task|TableCell)$|Heading\d$/.test(name)) return true;
      for (const span of proseOf(node)) prose.push(span);
      return false;
    },
  });
  return [
    ...codeSpans.flatMap((span) => {
      if (span.isLabel) return [];
      if (/\s/.test(document.slice(span))) return pathsAmongWords(document, span, 'snippet');
      const fact = pathAt(document, span, 'code');
      return fact && mayBePath(fact) ? fact : [];
    }),
    ...links.flatMap((span) => pathAt(document, span, 'link') ?? []),
    ...prose.flatMap((span) => pathsAmongWords(document, span, 'prose')),
  ].sort((a, b) => a.span.start - b.span.start);
}

export function pathFacts(document: Document): PathFact[] {
  const inline = inlineFacts(document);
  const more: PathFact[] = [];
  const fences = new Map(markupOf(document).fences.map((fence) => [fence.span.start, fence]));
  const indexAt = (offset: number): number =>
    firstIndex(inline.length, (at) => (inline[at]?.span.start ?? 0) >= offset);
  const within = ({ from, to }: SyntaxNode): PathFact[] => inline.slice(indexAt(from), indexAt(to));

  /** Adds the path or bare word with which an item or a row starts. */
  function enlist(text: SyntaxNode | null, listing: Listing): PathFact[] {
    if (!text) return [];
    const [first] = within(text);
    let entry =
      first && /^[*_`/]*$/.test(document.text.slice(text.from, first.span.start)) ? first : undefined;
    const [all = '', , , path] = (!entry && LABEL.exec(document.slice(spanOf(text)))) || [];
    if (path) {
      const end = text.from + all.length;
      more.push((entry = { span: { start: end - path.length, end }, path, form: 'label' }));
    }
    if (!entry) return [];
    entry.listing = listing;
    listing.entries.push(entry);
    return [entry];
  }

  function visit(container: SyntaxNode, outer: PathFact[]): void {
    let headings: { level: number; paths: PathFact[] }[] = [];
    let lead: PathFact[] = [];
    for (const node of childrenOf(container)) {
      const level = headingLevel(node);
      if (level)
        headings = [{ level, paths: within(node) }, ...headings.filter((other) => other.level < level)];
      const leads = [...new Set([...lead, ...headings.flatMap(({ paths }) => paths), ...outer])].slice(0, 8);
      const listing: Listing = { entries: [], leads };
      const fence = node.name === 'FencedCode' && fences.get(node.from);
      if (fence) {
        const tree = treeIn(document, fence, leads);
        const form = PROSE_FENCE.test(fence.language) ? 'prose' : 'snippet';
        for (const fact of tree.length > 0
          ? tree
          : fence.lines.flatMap((line) => pathsAmongWords(document, line, form)))
          more.push(fact);
      }
      for (const row of node.getChildren('TableRow')) enlist(row.getChild('TableCell'), listing);
      for (const item of node.getChildren('ListItem'))
        visit(item, [...enlist(item.getChild('Paragraph'), listing), ...leads]);
      lead = node.name === 'Paragraph' ? within(node) : [];
    }
  }

  visit(document.tree.topNode, []);
  return [...inline, ...more];
}
