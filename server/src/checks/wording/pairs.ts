/** The clashes between rules that an agent is actually sent. Three checks share them. */
import type { Project } from '../../agents/project';
import {
  type FileFilter,
  type Meeting,
  type Reach,
  folderOf,
  meeting,
  reachOf,
  split,
} from '../../agents/reach';
import type { AgentId } from '../../protocol';
import { languagesOf } from '../../conflicts/circumstance';
import { ClaimIndex, type Pair } from '../../conflicts/claim-index';
import { type Claim, languageOfFile, readingOf } from '../../prose';
import type { Document } from '../../text/document';
import { cached, memoize } from '../../text/memo';
import type { Failure } from '../../workspace/failures';
import type { FileList } from '../../workspace/file-list';
import { Kept, perRoot } from '../../workspace/kept';
import type { Check, Finding } from '../check';

/** Who gets the two rules, and for which file. With one agent they meet; with two they have drifted apart. */
export interface Audience {
  agents: readonly [AgentId] | readonly [AgentId, AgentId];
  file: string;
}

export interface LivePair {
  pair: Pair;
  audience: Audience;
}

const indexOf = perRoot(() => new ClaimIndex());
const verdicts = new Kept<Pair, LivePair[]>();

/** All that decides whom a document's rules meet. */
const loadingOf = (reaches: readonly Reach[]): string =>
  reaches
    .map(
      ({ launch, scope, source }) =>
        `${launch.agent.id} ${launch.folder} ${scope.folder} ${scope.patterns?.written} ${source.cut?.offset}`,
    )
    .join();

/** The folders that a claim's headings name. */
const foldersOf = ({ rule }: Claim): string[] =>
  readingOf(rule)
    .framing.paths.filter((path) => /^[\w./-]+\/[\w-]*$/.test(path))
    .map((path) => `/${path.replace(/^\.?\/|\/$/g, '')}/`);

const languagesIn = memoize((files: FileList) => new Set(files.all.map(languageOfFile)));

function audienceOf(
  project: Project,
  { claims, kind }: Pair,
  known: Map<string, Audience | undefined>,
): Audience | undefined {
  const [a, b] = [claims[0].rule, claims[1].rule];
  const languages = claims.map(languagesOf).filter(({ length }) => length > 0);
  const folders = claims.map(foldersOf).filter(({ length }) => length > 0);
  const inFolders: FileFilter = (file) =>
    folders.every((list) => list.some((folder) => `/${file}`.includes(folder)));
  const accept: FileFilter = (file) =>
    inFolders(file) && languages.every((list) => list.includes(languageOfFile(file) ?? ''));
  const isUnscoped = ({ reaches }: Meeting): boolean => reaches.every(({ scope }) => !scope.patterns);

  function find(): Audience | undefined {
    let met = meeting(project, a, b, accept);
    // Rules for a language that has no files yet still apply to its first one.
    const isAhead = languages.flat().some((language) => !languagesIn(project.workspace.files).has(language));
    if (!met && isAhead) {
      const anywhere = meeting(project, a, b, inFolders);
      met = anywhere && isUnscoped(anywhere) ? anywhere : undefined;
    }
    if (met) return { agents: [met.agent], file: met.file };
    if (kind === 'duplicate' || a.document === b.document) return undefined;
    const areUnscoped = [a, b].every(({ document }) =>
      reachOf(project, document).every(({ scope }) => !scope.patterns),
    );
    return split(project, a, b, isAhead && areUnscoped ? inFolders : accept);
  }
  const isCut = [a, b].some(({ document }) => reachOf(project, document).some(({ source }) => source.cut));
  const key = [a.document.path, b.document.path, kind === 'duplicate', ...languages, ...folders].join('\n');
  return isCut ? find() : cached(known, key, find);
}

const compareAll = memoize((project: Project): { pairs: LivePair[]; failures: Failure[] } => {
  const { workspace } = project;
  const folders = new Map<Document, string>();
  const loading = new Map<Document, string>();
  for (const document of project.documents) {
    const reaches = reachOf(project, document);
    if (reaches.length === 0) continue;
    folders.set(document, folderOf(reaches));
    loading.set(document, loadingOf(reaches));
  }
  const index = indexOf(workspace);
  index.update(folders);

  const known = new Map<string, Audience | undefined>();
  const pairs = index.pairs.flatMap((pair) => {
    const inputs = pair.claims.map(({ rule }) => loading.get(rule.document));
    return verdicts.get(workspace, pair, inputs, () => {
      const audience = audienceOf(project, pair, known);
      return audience ? [{ pair, audience }] : [];
    });
  });
  return { pairs, failures: index.failures };
});

/** A `run` for a check that reports on pairs. */
export const fromPairs =
  (find: (project: Project, pairs: readonly LivePair[]) => Finding[]): Check['run'] =>
  (project) => {
    const { pairs, failures } = compareAll(project);
    return [...find(project, pairs), ...failures];
  };
