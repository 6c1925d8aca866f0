/** Writes parts of a document as they must read in another file. */
import type { Document } from '../text/document';
import { spanOf } from '../text/markdown';
import { type Span, contains } from '../text/span';
import type { Workspace } from '../workspace/workspace';
import { relocations, rewritten } from './relocate';
import { type Excerpt, surroundingsOf } from './surroundings';

interface Landing {
  folder: string;
  /** The level of the outermost heading, where the text goes under a heading of the fix's own. */
  topLevel?: number;
  /** The title that the text will stand under anyway. */
  title?: string;
}

/** The link definitions that the text uses. */
function definitionsFor(document: Document, spans: readonly Span[]): Span[] {
  const text = spans.map((span) => document.slice(span).toLowerCase()).join('\n');
  return document.tree.topNode.getChildren('LinkReference').flatMap((node) => {
    const label = node.getChild('LinkLabel');
    const isUsed = label && text.includes(document.slice(spanOf(label)).toLowerCase());
    return isUsed && !spans.some((span) => contains(span, node.from)) ? spanOf(node) : [];
  });
}

function excerptsOf(document: Document, spans: readonly Span[], title?: string): Excerpt[] {
  const all: Excerpt[] = spans.flatMap((span) => [{ span }, ...surroundingsOf({ document, span })]);
  const kept: Excerpt[] = [];
  for (const excerpt of all.sort((a, b) => a.span.start - b.span.start || b.span.end - a.span.end)) {
    const { span, heading } = excerpt;
    const isThere = kept.length === 0 && heading?.level === 1 && heading.text === title;
    if (!isThere && span.end > span.start && span.start >= (kept.at(-1)?.span.end ?? 0)) kept.push(excerpt);
  }
  return kept;
}

/** What stands between two excerpts, and the second one's indentation, which says what it is nested in. */
function gapBefore({ text, lines }: Document, next: Excerpt, previous?: Excerpt): string {
  const lineStart = lines.startOf(lines.lineAt(next.span.start));
  if (previous && previous.span.end > lineStart)
    return /^\s*/.exec(text.slice(previous.span.end, next.span.start))?.[0] ?? '';
  const margin = next.heading ? '' : (/^[\s>]*/.exec(text.slice(lineStart, next.span.start))?.[0] ?? '');
  if (!previous) return margin;
  const skipped = text.slice(previous.span.end, lineStart);
  const blank = /^.*\n([ \t>]*)\n/.exec(skipped) ?? /\n([ \t>]*)\n$/.exec(skipped);
  return `${blank || previous.heading || next.heading ? `\n${blank?.[1]?.trimEnd() ?? ''}` : ''}\n${margin}`;
}

/** The spans with their headings, tags and lead-ins, and with links that lead where they did. */
export function carriedText(
  workspace: Workspace,
  document: Document,
  spans: readonly Span[],
  { folder, topLevel, title }: Landing,
): string {
  const excerpts = excerptsOf(document, spans, title);
  const copied = excerpts.map(({ span }) => span);
  const definitions = definitionsFor(document, copied);
  const changes = relocations(workspace, document, [...copied, ...definitions], folder);
  const textOf = (span: Span): string => rewritten({ document, span }, changes);
  let level = topLevel;
  const body = excerpts.map((excerpt, index) => {
    const { span, heading } = excerpt;
    const text = heading && level ? `${'#'.repeat(Math.min(6, level++))} ${heading.text}` : textOf(span);
    return gapBefore(document, excerpt, excerpts[index - 1]) + text;
  });
  return [body.join(''), ...definitions.map(textOf)].join('\n\n');
}
