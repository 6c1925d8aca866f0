import type { Document } from '../text/document';
import { cached, memoize } from '../text/memo';
import { ruleAt } from '../rules/extract';

const COMMENT = /<!--\s*rulescope-disable(-next-line)?(?=\s|-->)([^>\n]*)-->/gi;
const EVERY_CODE = '*';

interface Suppressions {
  inFile: Set<string>;
  byLine: Map<number, Set<string>>;
}

const isCode = (document: Document, offset: number): boolean =>
  /Code/.test(document.tree.resolveInner(offset, 1).name);

/** A comment covers the next line that has other text on it, and the rest of a rule that starts there. */
function coveredLines(document: Document, commentEnd: number): number[] {
  const { lines } = document;
  let line = lines.lineAt(commentEnd) + 1;
  while (line < lines.count && /^[-:|\s>]*(<!--.*-->\s*)?$/.test(lines.textOf(line))) line++;
  const rule = ruleAt(document, line, lines.textOf(line).length + 1);
  const last = rule ? lines.lineAt(rule.span.end) : line;
  return Array.from({ length: last - line + 1 }, (_, index) => line + index);
}

const suppressionsOf = memoize((document: Document): Suppressions => {
  const suppressions: Suppressions = { inFile: new Set(), byLine: new Map() };
  for (const { 0: comment, 1: nextLine, 2: list = '', index } of document.text.matchAll(COMMENT)) {
    if (isCode(document, index)) continue;
    // What follows ` -- ` is the author's reason.
    const named = (list.toLowerCase().split(/\s--\s/)[0] ?? '').split(/[\s,]+/).filter(Boolean);
    const sets = nextLine
      ? coveredLines(document, index + comment.length).map((line) =>
          cached(suppressions.byLine, line, () => new Set()),
        )
      : [suppressions.inFile];
    for (const set of sets) for (const code of named.length > 0 ? named : [EVERY_CODE]) set.add(code);
  }
  return suppressions;
});

export function isSuppressed(document: Document, code: string, line: number): boolean {
  const { inFile, byLine } = suppressionsOf(document);
  return [inFile, byLine.get(line)].some((codes) => codes?.has(code) || codes?.has(EVERY_CODE));
}
