/** Files for different agents that are near copies, and have drifted apart. */
import { owningFolder } from '../../agents/discovery';
import type { Project } from '../../agents/project';
import { agentsLoading, split } from '../../agents/reach';
import { AGENTS } from '../../agents/registry';
import { type Drift, type DriftedLine, driftBetween } from '../../conflicts/twins';
import { linesOf } from '../../prose';
import type { Document } from '../../text/document';
import { type Fix, replace } from '../../text/edit';
import { cached, groupBy, memoize } from '../../text/memo';
import { escapeRegExp, shorten } from '../../text/wording';
import type { Conflict, Party } from './conflict';

/** Twins share this many lines at least, and this much of the shorter one. */
const LEAST_SHARED = { lines: 3, share: 0.4 };
/** A line that more files have is boilerplate, and shows no two of them to be twins. */
const MAX_HOLDERS = 12;

const AGENT_NAME = new RegExp(
  Object.values(AGENTS)
    .flatMap(({ id, files }) => [id, ...files.names, files.folder ?? id])
    .map(escapeRegExp)
    .join('|'),
  'i',
);

const keysOf = memoize((document: Document) => [...new Set(linesOf(document).map(({ key }) => key))]);
const driftOf = memoize((a: Document) =>
  memoize((b: Document) => driftBetween(a, b, (text) => AGENT_NAME.test(text))),
);

function twinsAmong(project: Project, documents: readonly Document[]): [Document, Document][] {
  const readers = new Map(documents.map((one) => [one, agentsLoading(project, one).join()]));
  if (new Set(readers.values()).size < 2) return [];
  const holders = new Map<string, Document[]>();
  return documents.flatMap((document) => {
    const shared = new Map<Document, number>();
    for (const key of keysOf(document)) {
      const earlier = cached(holders, key, () => []);
      if (earlier.length === MAX_HOLDERS) continue;
      for (const other of earlier) shared.set(other, (shared.get(other) ?? 0) + 1);
      earlier.push(document);
    }
    return [...shared].flatMap(([other, count]): [Document, Document][] => {
      const shorter = Math.min(keysOf(document).length, keysOf(other).length);
      const isCopy = count >= Math.max(LEAST_SHARED.lines, shorter * LEAST_SHARED.share);
      return isCopy && readers.get(other) !== readers.get(document) ? [[other, document]] : [];
    });
  });
}

const partyOf = ({ line: { document, span, rule }, word }: DriftedLine): Party => ({
  document,
  span,
  rule,
  words: word,
});
const writtenIn = ({ line, word }: DriftedLine): string => line.document.slice(word);

function conflictOf(project: Project, [a, b]: Drift): Conflict[] {
  const audience = split(project, a.line, b.line);
  if (!audience) return [];
  const { workspace } = project;
  const pathOf = (side: DriftedLine): string => writtenIn(side).replace(/^`?(?:\.\/)?|`$/g, '');
  const existing = [a, b].filter((side) => workspace.files.has(pathOf(side)));
  const right = existing.length === 1 ? existing[0] : undefined;
  const copy = (from: DriftedLine, to: DriftedLine, nameOf: (document: Document) => string): Fix => ({
    title: `Copy the line from ${nameOf(from.line.document)} to ${nameOf(to.line.document)}`,
    edits: [replace(to.line, from.line.rule?.text ?? from.line.document.slice(from.line.span))],
  });
  const [first, second] = right === b ? [b, a] : [a, b];
  return [
    {
      parties: [partyOf(a), partyOf(b)],
      audience,
      why: `the files are near copies, but one has ${shorten(writtenIn(a), 50)} where the other has ${shorten(writtenIn(b), 50)}`,
      isProved: true,
      verdict: right && {
        path: workspace.absolute(pathOf(right)),
        line: 1,
        message: `Only ${pathOf(right)} exists`,
      },
      fixes: (nameOf) => [copy(first, second, nameOf), copy(second, first, nameOf)],
    },
  ];
}

export function twinConflicts(project: Project, documents: readonly Document[]): Conflict[] {
  const { workspace } = project;
  const own = documents.filter(({ path }) => workspace.relative(path) !== undefined);
  return [...groupBy(own, ({ path }) => owningFolder(workspace.relative(path) ?? '')).values()]
    .flatMap((neighbours) => twinsAmong(project, neighbours))
    .flatMap(([a, b]) => driftOf(a)(b))
    .flatMap((drift) => conflictOf(project, drift));
}
