import { type Launch, eachFileOnce, identityOf, rulesIn, tokensIn, totalTokens } from '../agents/context';
import { isPayload } from '../agents/payload';
import type { Project } from '../agents/project';
import { AGENTS, DEFAULT_AGENT, describeEvidence } from '../agents/registry';
import { type Source, isLoaded } from '../agents/source';
import type { Analysis } from '../analysis';
import type { Sides } from '../changes/sides';
import { WHOLE_FILE_CODES } from '../edits/silence';
import {
  AGENT_IDS,
  type AgentId,
  type ContextView,
  type FindingView,
  type RuleView,
  type SourceView,
  type Totals,
} from '../protocol';
import type { Heading, Rule } from '../prose';
import type { Document } from '../text/document';
import { memoize } from '../text/memo';
import { basename, dirname, foldersBelow, isWithin } from '../text/paths';
import { plainWords } from '../text/plain';
import { firstIndex } from '../text/span';
import { listOf } from '../text/wording';
import type { FileList } from '../workspace/file-list';
import { lossesFor, markOf } from './diff/marks';
import { enforcementIn } from './guard-enforced';
import { observationsOf } from './guard-observed';
import { lastReplay } from './replay';
import { scoreViewOf } from './scorecard';

export interface ContextQuery {
  /** Absolute. It need not exist. */
  file: string;
  agent?: AgentId;
  /** Absolute; the root by default. */
  launchFolder?: string;
  subagent?: string;
}

const OFFERED_LAUNCH_FOLDERS = 200;
const MANIFESTS = [
  'package.json',
  'Cargo.toml',
  'go.mod',
  'pyproject.toml',
  'pom.xml',
  'build.gradle',
  'build.gradle.kts',
  'composer.json',
  'Gemfile',
];

/** People start an agent in a package whether or not it has instruction files. Relative to the root. */
const packagesIn = memoize((files: FileList): string[] =>
  MANIFESTS.flatMap((name) => files.withSegment(name).filter((path) => basename(path) === name))
    .filter((path) => path.includes('/') && !isPayload(path))
    .map((path) => dirname(path))
    .sort()
    .slice(0, OFFERED_LAUNCH_FOLDERS),
);

export const launchFor = (project: Project, { agent, launchFolder, subagent }: ContextQuery): Launch =>
  project.launch(agent ?? project.agents[0] ?? DEFAULT_AGENT.id, launchFolder, subagent);

/** The agent's name, with that of the subagent if it is one. */
export const titleOf = ({ agent, subagent }: Pick<Launch, 'agent' | 'subagent'>): string =>
  subagent === undefined ? agent.name : `${agent.name}'s ${subagent} subagent`;

/** What the first write of a file that does not exist yet is made without. Only the recorded agents are known to wait. */
export function firstWriteNote(
  { agent, workspace }: Launch,
  file: string,
  sources: readonly Source[],
): string | undefined {
  const late = sources.filter(({ loads, kind }) => loads === 'on-read' && kind !== 'skill');
  if (!agent.version || late.length === 0 || workspace.host.kind(file)) return undefined;
  const names = late.slice(0, 3).map(({ path }) => workspace.display(path));
  const more = late.length > names.length ? [`${late.length - names.length} more`] : [];
  return `A new file's first write comes before ${listOf([...names, ...more])}, unless an earlier read has brought that in.`;
}

/** The sources in context at each of the three moments. */
export function stagesOf(
  sources: readonly Source[],
): Record<'atLaunch' | 'beforeCompaction' | 'afterCompaction', Source[]> {
  const loaded = sources.filter(isLoaded);
  return {
    atLaunch: loaded.filter(({ loads }) => loads === 'launch'),
    beforeCompaction: loaded,
    afterCompaction: loaded.filter(({ afterCompaction }) => afterCompaction === 'kept'),
  };
}

export const totalsOf = (sources: readonly Source[]): Totals => ({
  rules: sources.reduce((sum, source) => sum + rulesIn(source).length, 0),
  tokens: totalTokens(sources),
});

export function compactionSummary({ afterCompaction, scope }: Source): string {
  const trigger = scope?.patterns ? 'a matching file' : 'a file there';
  return {
    kept: 'kept',
    'returns-on-read': `dropped until ${trigger} is read`,
    lost: 'dropped for good',
    unknown: 'unknown',
  }[afterCompaction];
}

/** The reason, with whatever keeps part of a loaded file out. */
export function fullReason({ reason, cut, document }: Source): string {
  const stop =
    cut && document && `${cut.reason} The text is cut at line ${document.lines.lineAt(cut.offset)}.`;
  const refusal = document?.refusal && `Rulescope cannot list its rules, because ${document.refusal.reason}.`;
  return [reason, stop, refusal].filter(Boolean).join(' ');
}

export const fullSummary = ({ summary, cut, document }: Source): string =>
  cut && document ? `${summary}, cut at line ${document.lines.lineAt(cut.offset)}` : summary;

const headingWords = memoize((document: Document) =>
  memoize(({ span }: Heading) => plainWords({ document, span })),
);

const labelsOf = memoize((rule: Rule) => ({
  ...rule.document.lines.positionAt(rule.span.start),
  text: plainWords(rule),
  headings: rule.headings.map((heading) => ({
    line: heading.line,
    text: headingWords(rule.document)(heading),
  })),
}));

/**
 * Everything the sidebar shows for one file.
 * @param sinceCommit The last commit and the present state, if there is a commit.
 */
export function contextView(
  analysis: Analysis,
  query: ContextQuery,
  toUri: (path: string) => string,
  sinceCommit?: Sides,
): ContextView {
  const { project } = analysis;
  const { workspace } = project;
  const launch = launchFor(project, query);
  const replay = lastReplay(analysis);
  const { observed, unpredicted } = observationsOf(launch, replay);
  const isEnforced = enforcementIn(launch);
  const sources = launch.contextFor(query.file);
  const stages = stagesOf(sources);
  const sides = launch.subagent === undefined ? sinceCommit : undefined;

  function contentsOf(source: Source): Pick<SourceView, 'rules' | 'findings'> {
    const rules = rulesIn(source);
    const views = rules.map((rule): RuleView => {
      const { line, column, text, headings } = labelsOf(rule);
      const score = scoreViewOf(project, replay, rule);
      return {
        line,
        column,
        text,
        headings,
        findings: [],
        enforced: isEnforced(rule),
        score,
        sinceCommit: sides && markOf(sides, launch.agent.id, rule),
      };
    });
    const findings: FindingView[] = [];
    const diagnostics = source.document ? analysis.diagnosticsIn(source.document) : [];
    for (const { code, severity, message, span } of diagnostics) {
      const index = firstIndex(rules.length, (at) => (rules[at]?.span.end ?? 0) > span.start);
      const isOnRule = !WHOLE_FILE_CODES.includes(code) && (rules[index]?.span.start ?? Infinity) < span.end;
      (isOnRule ? views[index]?.findings : findings)?.push({ code, severity, message });
    }
    return { rules: views, findings };
  }

  function sourceView(source: Source): SourceView {
    return {
      id: identityOf(source),
      path: workspace.display(source.path),
      uri: toUri(source.document?.path ?? source.path),
      kind: source.kind,
      loads: source.loads,
      afterCompaction: source.afterCompaction,
      summary: fullSummary(source),
      compactionSummary: compactionSummary(source),
      reason: fullReason(source),
      evidence: describeEvidence(launch.agent.id, source.evidence),
      tokens: tokensIn(source),
      ...contentsOf(source),
      observed: observed(source),
    };
  }

  const folders = new Set([
    workspace.root,
    launch.folder,
    ...foldersBelow(workspace.root, dirname(query.file)),
    ...project.folders.slice(0, OFFERED_LAUNCH_FOLDERS),
    ...packagesIn(workspace.files).map((folder) => workspace.absolute(folder)),
  ]);
  const isOwn = ({ path }: { path: string }): boolean => isWithin(workspace.root, path);
  return {
    file: workspace.display(query.file),
    rootUri: toUri(workspace.root),
    agent: launch.agent.id,
    subagent: launch.subagent,
    agents: AGENT_IDS.map((id) => ({
      id,
      name: AGENTS[id].name,
      inUse: project.agents.includes(id),
      note: AGENTS[id].note,
      subagents:
        id === launch.agent.id || project.agents.includes(id)
          ? project.launch(id, launch.folder).subagentNames
          : [],
    })),
    firstWrite: firstWriteNote(launch, query.file, sources),
    launchFolder: workspace.display(launch.folder),
    launchFolders: [...folders].map((folder) => workspace.display(folder)),
    hasInstructionFiles: project.documents.size > 0 || sources.length > 0,
    hasOwnInstructions: sources.some(isOwn) || [...project.documents].some(isOwn),
    atLaunch: totalsOf(stages.atLaunch),
    beforeCompaction: totalsOf(stages.beforeCompaction),
    afterCompaction: totalsOf(stages.afterCompaction),
    sources: eachFileOnce([...sources, ...unpredicted]).map(sourceView),
    ...(sides && lossesFor(sides, launch.agent.id, query.file, toUri)),
  };
}
