import type { Document } from '../text/document';
import { cached, memoize } from '../text/memo';
import { rulesOf } from '../prose';
import { attempt, wholeFile } from '../workspace/failures';

const COMMENT = /<!--\s*rulescope-disable(-next-line)?(?=\s|-->)([^>\n]*)-->/gi;
const EVERY_CODE = '*';

interface Suppressions {
  inFile: Set<string>;
  byLine: Map<number, Set<string>>;
}

const isCode = (document: Document, offset: number): boolean =>
  /Code/.test(document.tree.resolveInner(offset, 1).name);

/** The next line that has other text on it. */
function nextLine({ lines }: Document, after: number): number {
  let line = after + 1;
  while (line < lines.count && /^[-:|\s>]*(<!--.*-->\s*)?$/.test(lines.textOf(line))) line++;
  return line;
}

function readSuppressions(document: Document): Suppressions {
  const { lines, text } = document;
  const suppressions: Suppressions = { inFile: new Set(), byLine: new Map() };
  let target = 0;
  for (const { 1: isForNextLine, 2: list = '', index } of text.matchAll(COMMENT)) {
    if (isCode(document, index)) continue;
    // Comments that are stacked share one target.
    if (isForNextLine && target <= lines.lineAt(index)) target = nextLine(document, lines.lineAt(index));
    const codes = isForNextLine ? cached(suppressions.byLine, target, () => new Set()) : suppressions.inFile;
    // What follows ` -- ` is the author's reason.
    const named = (list.toLowerCase().split(/\s--\s/)[0] ?? '').split(/[\s,]+/).filter(Boolean);
    for (const code of named.length > 0 ? named : [EVERY_CODE]) codes.add(code);
  }
  // A rule whose text starts on a covered line is covered to its end.
  for (const { line, span } of suppressions.byLine.size > 0 ? rulesOf(document).toReversed() : []) {
    const codes = suppressions.byLine.get(nextLine(document, line - 1));
    for (let next = line + 1; codes && next <= lines.lineAt(span.end); next++) {
      suppressions.byLine.set(next, new Set([...codes, ...(suppressions.byLine.get(next) ?? [])]));
    }
  }
  return suppressions;
}

const suppressionsOf = memoize((document: Document) =>
  attempt(wholeFile(document), undefined, () => readSuppressions(document)),
);

export function isSuppressed(document: Document, code: string, line: number): boolean {
  const { inFile, byLine } = suppressionsOf(document) ?? {};
  return [inFile, byLine?.get(line)].some((codes) => codes?.has(code) || codes?.has(EVERY_CODE));
}
