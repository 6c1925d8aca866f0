/** Each instruction file of a workspace against each agent that is started at its root. */
import { AGENT_IDS, type AgentId, type Loads } from '../protocol';
import type { Document } from '../text/document';
import { cached, memoize } from '../text/memo';
import { dirname } from '../text/paths';
import { listOf } from '../text/wording';
import { rulesIn } from './context';
import { hasInstructionName, owningFolder, placeOf } from './discovery';
import { isPayload } from './payload';
import type { Project } from './project';
import { AGENTS } from './registry';
import { type Source, endsPastCut, isLoaded, reachesAsFar } from './source';
import { isStub, sayingsOf } from './stub';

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
  /** All the agents that load it. */
  readers: AgentId[];
  cells: Cell[];
}

/** All agents, unless the settings name some. Those not in use count too, since they are the likeliest to get nothing. */
export const agentsToCover = ({ workspace }: Project): readonly AgentId[] =>
  workspace.settings.agents.length > 0
    ? AGENT_IDS.filter((id) => workspace.settings.agents.includes(id))
    : AGENT_IDS;

/** Why an agent does not even come across a file. It is the same for all such agents, so that it can be said once. */
function absence(path: string, { best, readers }: Omit<CoverageRow, 'cells'>): string {
  if (best?.scope?.patterns)
    return "It is another agent's scoped rule, and no bridge or setting can carry its patterns over.";
  const names = listOf(readers.map((agent) => AGENTS[agent].name));
  const who =
    readers.length === 0
      ? 'No agent is sure to load it'
      : `Only ${names} ${readers.length === 1 ? 'loads' : 'load'} it`;
  if (!hasInstructionName(path))
    return best ? `${who}, through an import or a setting that the others do not follow.` : `${who}.`;
  const folder = placeOf(path)?.folder;
  const name = path.slice(owningFolder(path).length).replace(/^\//, '');
  return `${who}. The others do not look ${folder ? `in ${folder}/` : `for ${name} there`}.`;
}

/** Whether an agent gets all that a document says anyway, for all the files that it is about. */
function textsLoadedBy(sources: readonly Source[]): (row: Omit<CoverageRow, 'cells'>) => boolean {
  const ways = new Map<string, Source[]>();
  for (const source of sources) {
    const { document, kind } = source;
    for (const { key, span } of document && kind !== 'skill' && isLoaded(source) ? sayingsOf(document) : [])
      if (!endsPastCut(source, span)) cached(ways, key, () => []).push(source);
  }
  return ({ document, best }) => {
    const sayings = sayingsOf(document);
    return (
      !!best &&
      sayings.length > 0 &&
      sayings.every(({ key }) => ways.get(key)?.some((way) => reachesAsFar(way, best)))
    );
  };
}

const isMislaid = ({ cause }: Source): boolean => cause === 'wrong-name' || cause === 'wrong-place';

/** The root's own first. */
const filesOf = memoize((project: Project): Omit<CoverageRow, 'cells'>[] => {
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
  const loaded = AGENT_IDS.map(
    (agent) =>
      new Set(
        project
          .survey(agent)
          .filter(isLoaded)
          .map(({ document }) => document),
      ),
  );
  const paths = [
    ...[...project.documents].map(({ path }) => path).filter((path) => !placeOf(path)?.kind),
    ...sources.flatMap((source) =>
      hasInstructionName(source.path) || isMislaid(source) || (isLoaded(source) && rulesIn(source).length > 0)
        ? source.path
        : [],
    ),
  ];
  const rankOf = (path: string): number =>
    dirname(path) === workspace.root ? 0 : owningFolder(workspace.display(path)) ? 2 : 1;
  return [...new Set(paths)]
    .filter((path) => workspace.relative(path) && !workspace.isUnchecked(path))
    .sort((a, b) => rankOf(a) - rankOf(b) || (a < b ? -1 : 1))
    .flatMap((path) => {
      const document = workspace.document(path);
      return document
        ? {
            path,
            document,
            best: best.get(document),
            readers: AGENT_IDS.filter((_, at) => loaded[at]?.has(document)),
          }
        : [];
    });
});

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
      return cell(hasRules, source?.reason ?? absence(name, row));
    });
    return { ...row, cells };
  });
}
