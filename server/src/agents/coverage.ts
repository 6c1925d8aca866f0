/** Each instruction file of a workspace against each agent that is started at its root. */
import { AGENT_IDS, type AgentId, type Loads } from '../protocol';
import type { Document } from '../text/document';
import { cached } from '../text/memo';
import { dirname, isWithin } from '../text/paths';
import { rulesIn } from './context';
import { hasInstructionName, owningFolder, placeOf } from './discovery';
import { isPayload } from './payload';
import type { Project } from './project';
import { AGENTS } from './registry';
import { type Source, isLoaded } from './source';
import { isStub } from './stub';

export interface Cell {
  agent: AgentId;
  loads: Loads;
  reason: string;
  /** The same for gaps whose reasons differ at most in a path. */
  kind: string;
  /** It stops reading before the end. */
  isCut: boolean;
  /** The file has rules that this agent is not sure to get, from here or from another file. */
  isGap: boolean;
}

export interface CoverageRow {
  /** Absolute, and possibly a symbolic link. */
  path: string;
  document: Document;
  /** The strongest way in which any agent loads it. */
  best?: Source;
  cells: Cell[];
}

/** All agents, unless the settings name some: the one that nobody has set up yet is the one that gets nothing. */
export const agentsToCover = ({ workspace }: Project): readonly AgentId[] =>
  workspace.settings.agents.length > 0
    ? AGENT_IDS.filter((id) => workspace.settings.agents.includes(id))
    : AGENT_IDS;

/** Why an agent does not even come across a file. It names no agent, so that it can be said once for several. */
function absence(path: string, best: Source | undefined): string {
  if (best?.scope?.patterns)
    return "It is another agent's scoped rule, and no bridge or setting keeps a pattern.";
  if (best?.kind === 'import') return 'Only an import leads to it, and not every agent follows that.';
  const folder = placeOf(path)?.folder;
  const name = path.slice(owningFolder(path).length).replace(/^\//, '');
  return `Not every agent reads ${folder ? `the files in ${folder}/` : name}.`;
}

/** Whether an agent gets every rule of a document anyway, for all the files that it is about. */
function textsLoadedBy(sources: readonly Source[]): (row: Omit<CoverageRow, 'cells'>) => boolean {
  const ways = new Map<string, Source[]>();
  for (const source of sources.filter(isLoaded))
    for (const { text } of rulesIn(source)) cached(ways, text, () => []).push(source);
  return ({ best }) => {
    const wanted = best?.scope;
    const reaches = ({ scope }: Source): boolean =>
      !scope ||
      (!!wanted &&
        isWithin(scope.folder, wanted.folder) &&
        (!scope.patterns || String(scope.patterns.written) === String(wanted.patterns?.written)));
    const rules = best ? rulesIn({ ...best, cut: undefined }) : [];
    return rules.length > 0 && rules.every(({ text }) => ways.get(text)?.some(reaches));
  };
}

/** The root's own first. */
function filesOf(project: Project): Omit<CoverageRow, 'cells'>[] {
  const { workspace } = project;
  const sources = AGENT_IDS.flatMap((agent) => project.survey(agent)).filter(
    ({ kind, key }) => !key && (kind === 'instructions' || kind === 'rule' || kind === 'import'),
  );
  const best = new Map<Document | undefined, Source>();
  for (const source of sources.filter(isLoaded))
    if (
      !best.has(source.document) ||
      (source.kind !== 'import' && best.get(source.document)?.kind === 'import')
    )
      best.set(source.document, source);
  const paths = [
    ...[...project.documents].map(({ path }) => path).filter((path) => !placeOf(path)?.kind),
    ...sources.flatMap((source) =>
      hasInstructionName(source.path) || (isLoaded(source) && rulesIn(source).length > 0) ? source.path : [],
    ),
  ];
  const rankOf = (path: string): number =>
    dirname(path) === workspace.root ? 0 : owningFolder(workspace.display(path)) ? 2 : 1;
  return [...new Set(paths)]
    .filter((path) => workspace.relative(path) && !workspace.isUnchecked(path))
    .sort((a, b) => rankOf(a) - rankOf(b) || (a < b ? -1 : 1))
    .flatMap((path) => {
      const document = workspace.document(path);
      return document ? { path, document, best: best.get(document) } : [];
    });
}

export function coverageOf(project: Project, agents: readonly AgentId[]): CoverageRow[] {
  const { workspace } = project;
  const columns = agents.map((agent) => ({
    agent,
    verdicts: new Map(project.verdicts(agent).map((source) => [source.document, source])),
    failure: project.survey(agent).find(({ failure, document }) => failure && !document),
    getsItsRules: textsLoadedBy(project.survey(agent)),
  }));
  return filesOf(project).map((row) => {
    const name = workspace.display(row.path);
    const hasRules = !isStub(row.document) && !isPayload(name);
    const cells = columns.map(({ agent, verdicts, failure, getsItsRules }): Cell => {
      const source = verdicts.get(row.document) ?? failure;
      const cell = (isGap: boolean, reason: string): Cell => ({
        agent,
        loads: source?.loads ?? 'never',
        reason,
        kind: source ? `${agent} ${source.cause ?? source.loads}` : reason,
        isCut: !!source?.cut,
        isGap,
      });
      if (source?.cut) return cell(hasRules, `${source.cut.reason} The end of this file is lost.`);
      const isOnDemand = !row.best && (source?.loads === 'on-request' || source?.loads === 'manual');
      if (source && (isLoaded(source) || isOnDemand)) return cell(false, source.reason);
      if (getsItsRules(row))
        return cell(false, `${AGENTS[agent].name} gets the same rules from another file.`);
      return cell(hasRules, source?.reason ?? absence(name, row.best));
    });
    return { ...row, cells };
  });
}
