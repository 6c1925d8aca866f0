import type { AfterCompaction, Loads, SourceKind } from '../protocol';
import type { Document, Place } from '../text/document';
import { basename, isWithin } from '../text/paths';
import type { Span } from '../text/span';
import { messageOf, shorten } from '../text/wording';
import type { Failure } from '../workspace/failures';
import type { Workspace } from '../workspace/workspace';
import type { Scope } from './scope';

/** How we know what a source says: seen in the agent's requests, or taken from its vendor, its code or its users. */
export type Evidence = 'recorded' | 'documented' | 'read-in-source' | 'reported' | 'unsettled';

/** Why a source does not load, for the checks and their fixes. */
export type Cause =
  | 'hidden'
  | 'overridden'
  | 'excluded'
  | 'switched-off'
  | 'wrong-extension'
  | 'wrong-name'
  | 'wrong-place'
  | 'not-a-folder'
  | 'no-header'
  | 'no-match'
  | 'below-launch'
  | 'outside-launch'
  | 'other-agent'
  | 'copy'
  | 'subagent'
  | 'over-budget'
  | 'import-missing'
  | 'import-too-deep'
  | 'import-type'
  | 'import-outside';

/** What an agent does with one file, and why. */
export interface Verdict {
  loads: Loads;
  afterCompaction: AfterCompaction;
  /** A few words for a list. */
  summary: string;
  /** A plain sentence. */
  reason: string;
  evidence: Evidence;
  cause?: Cause;
  /** The files whose reading loads it. Only for `on-read`. */
  scope?: Scope;
}

export interface Source extends Verdict {
  /** As the agent names it, so possibly a symbolic link. */
  path: string;
  kind: SourceKind;
  /** Absent where the file is missing, or its text is not ours to read. */
  document?: Document;
  /** The part of the text that the agent sends, if not all of it. */
  sent?: (document: Document) => string;
  /** The agent stops reading at this offset. */
  cut?: { offset: number; reason: string; evidence: Evidence };
  /** The `@path` that leads here. */
  importedBy?: Place;
  /** The file that hides or overrides this one, or that it was probably meant to be. */
  other?: string;
  /** Tells apart several hooks in one settings file. */
  key?: string;
  /** The loader threw here, so it is not known what loads. */
  failure?: Failure;
}

/** One agent, started in one folder. */
export interface Session {
  /** File names that its settings add to those it knows by itself. */
  readonly configuredNames?: readonly string[];
  /** The folder in which a read can load something, if that is more than the launch folder. */
  readonly readsWithin?: string;
  /** What it finds at launch, including what waits for a matching file and what it passes over. */
  readonly atLaunch: readonly Source[];
  /** What it finds in one folder below the launch folder, on the way to a file. */
  inFolder(folder: string): readonly Source[];
  subagents?(): readonly Subagent[];
}

/** A helper that the agent starts. It has none of what the main thread has read, and its own reads load as usual. */
export interface Subagent {
  name: string;
  /** In place of the session's. */
  atLaunch(): readonly Source[];
}

export const isLoaded = ({ loads }: Verdict): boolean => loads === 'launch' || loads === 'on-read';

/** Whether the agent stops reading a source before the end of a span. */
export const endsPastCut = ({ cut }: Source, { end }: Span): boolean => !!cut && end > cut.offset;

/** Whether one loaded source is in context for every file that another is. Patterns count only as they are written. */
export const reachesAsFar = ({ scope }: Verdict, { scope: other }: Verdict): boolean =>
  !scope ||
  (!!other &&
    isWithin(scope.folder, other.folder) &&
    (!scope.patterns || String(scope.patterns.written) === String(other.patterns?.written)));

export function atLaunch(reason: string, evidence: Evidence, summary = 'at launch'): Verdict {
  return { loads: 'launch', afterCompaction: 'kept', summary, reason, evidence };
}

export function onRead(
  scope: Scope,
  afterCompaction: AfterCompaction,
  reason: string,
  evidence: Evidence,
): Verdict {
  const summary = scope.patterns ? `on read: ${scope.patterns.written.join(', ')}` : 'on read';
  return { loads: 'on-read', afterCompaction, summary, reason, evidence, scope };
}

export function never(cause: Cause, summary: string, reason: string, evidence: Evidence): Verdict {
  return { loads: 'never', afterCompaction: 'lost', summary, reason, evidence, cause };
}

/** For what loads only if the model, the user or a setting decides so, or where nobody knows. */
export function maybe(
  loads: Exclude<Loads, 'launch' | 'on-read' | 'never'>,
  summary: string,
  reason: string,
  evidence: Evidence,
  cause?: Cause,
): Verdict {
  return { loads, afterCompaction: 'unknown', summary, reason, evidence, cause };
}

export const onRequest = (reason: string, evidence: Evidence): Verdict =>
  maybe('on-request', 'if the model asks', reason, evidence);

/** How a file loads that comes with another, which is named as messages name it. */
export const asImport = (verdict: Verdict, importer: string, agentName: string): Verdict => ({
  loads: verdict.loads,
  afterCompaction: verdict.afterCompaction,
  evidence: verdict.evidence,
  scope: verdict.scope,
  summary: `${verdict.summary}, imported by ${basename(importer)}`,
  reason: `${importer} imports it, so ${agentName} loads the two together.`,
});

export const importedTooDeep = (agentName: string, maxHops: number): Verdict =>
  never(
    'import-too-deep',
    'imported too deep',
    `${agentName} follows imports only ${maxHops} files deep.`,
    'recorded',
  );

export const copyOf = (original: string, agentName: string): Verdict =>
  never('copy', `a copy of ${original}`, `${agentName} gets the same text from ${original}.`, 'recorded');

type Details = Pick<Source, 'path'> & Partial<Omit<Source, keyof Verdict>>;

/** Spelled out because loaders run after every edit, and spreading objects is many times slower on Node 20. */
export function sourceOf(details: Details, verdict: Verdict): Source {
  const { path, kind = 'instructions', document, sent, cut, importedBy, other, key, failure } = details;
  const { loads, afterCompaction, summary, reason, evidence, cause, scope } = verdict;
  return {
    path,
    kind,
    document,
    sent,
    cut,
    importedBy,
    other,
    key,
    failure,
    loads,
    afterCompaction,
    summary,
    reason,
    evidence,
    cause,
    scope,
  };
}

/** Stands for the file, or for all in the folder, on which a loader threw. */
export const failedSource = (details: Details, error: unknown): Source =>
  sourceOf(
    { ...details, failure: { error } },
    maybe(
      'unknown',
      'not checked',
      `Rulescope failed to work out what loads here: ${shorten(messageOf(error))}`,
      'unsettled',
    ),
  );

export type Judge = (document: Document, path: string) => Verdict;

export const bodyOf = (document: Document): string => document.text.slice(document.bodyStart);

/** The file at a path as a list of one source, or of none if it is missing. */
export function probe(
  workspace: Workspace,
  path: string,
  verdict: Verdict | Judge,
  { kind, sent, other }: Pick<Details, 'kind' | 'sent' | 'other'> = {},
): Source[] {
  const document = workspace.document(path);
  if (!document) return [];
  const details = { path, kind, document, sent, other };
  try {
    return [sourceOf(details, typeof verdict === 'function' ? verdict(document, path) : verdict)];
  } catch (error) {
    return [failedSource(details, error)];
  }
}

/** The files below a folder of rules whose paths match. An agent sends each without its header. */
export const probeRules = (workspace: Workspace, folder: string, file: RegExp, verdictFor: Judge): Source[] =>
  workspace
    .walk(folder)
    .filter((path) => file.test(path))
    .flatMap((path) => probe(workspace, path, verdictFor, { kind: 'rule', sent: bodyOf }));
