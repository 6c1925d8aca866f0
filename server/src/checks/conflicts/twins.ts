/** Files for different agents that are near copies, and have drifted apart. */
import { owningFolder } from '../../agents/discovery';
import type { Project } from '../../agents/project';
import { agentsLoading, split } from '../../agents/reach';
import { AGENTS } from '../../agents/registry';
import { type Drift, type DriftedLine, driftBetween } from '../../conflicts/twins';
import { inFolder } from '../../evidence/repository/repository';
import { linesOf } from '../../prose';
import type { Document } from '../../text/document';
import { type Fix, replace } from '../../text/edit';
import { cached, groupBy, memoize } from '../../text/memo';
import { escapeRegExp, shorten } from '../../text/wording';
import { Kept } from '../../workspace/kept';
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

/** Each agent has its own models too. */
const MODEL_NAME = /\b(?:opus|sonnet|haiku|gpt)\b/i;

const keysOf = memoize((document: Document) => [...new Set(linesOf(document).map(({ key }) => key))]);
const driftOf = memoize((a: Document) =>
  memoize((b: Document) => driftBetween(a, b, (text) => AGENT_NAME.test(text) || MODEL_NAME.test(text))),
);

const twinsOf = new Kept<Document, [Document, Document][]>();

function twinsAmong(project: Project, documents: readonly Document[]): [Document, Document][] {
  const readers = new Map(documents.map((one) => [one, agentsLoading(project, one).join()]));
  const [first] = documents;
  return first && new Set(readers.values()).size > 1
    ? twinsOf.get(project.workspace, first, [...readers].flat(), () => nearCopies(documents, readers))
    : [];
}

function nearCopies(
  documents: readonly Document[],
  readers: ReadonlyMap<Document, string>,
): [Document, Document][] {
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

const writtenIn = ({ line, word }: DriftedLine): string => line.document.slice(word);

function partyOf(side: DriftedLine): Party {
  const { document, span, rule } = side.line;
  return { document, span, rule, words: side.word, value: shorten(writtenIn(side), 50) };
}

/** The file that a word names, from its twin's folder or from the root. */
function fileNamedBy({ workspace }: Project, side: DriftedLine): string | undefined {
  const path = writtenIn(side).replace(/^`?(?:\.\/)?|`$/g, '');
  const folder = owningFolder(workspace.relative(side.line.document.path) ?? '');
  return [inFolder(folder, path), path].find((one) => workspace.files.has(one));
}

const copy = (from: DriftedLine, to: DriftedLine, nameOf: (document: Document) => string): Fix => ({
  title: `Change ${partyOf(to).value} to ${partyOf(from).value} in ${nameOf(to.line.document)}`,
  edits: [replace({ document: to.line.document, span: to.word }, writtenIn(from))],
});

function conflictOf(project: Project, [a, b]: Drift): Conflict[] {
  const audience = split(project, a.line, b.line);
  if (!audience) return [];
  const [ofA, ofB] = [fileNamedBy(project, a), fileNamedBy(project, b)];
  const only = ofA && ofB ? undefined : (ofA ?? ofB);
  const [first, second] = only && ofB ? [b, a] : [a, b];
  return [
    {
      parties: [partyOf(a), partyOf(b)],
      audience,
      why: 'the files are near copies that differ',
      isProved: true,
      verdict: only
        ? { path: project.workspace.absolute(only), line: 1, message: `Only ${only} exists` }
        : undefined,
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
