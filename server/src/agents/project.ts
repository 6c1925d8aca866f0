import type { AgentId } from '../protocol';
import type { Document } from '../text/document';
import { cached, memoize } from '../text/memo';
import { basename, dirname, foldersBelow } from '../text/paths';
import { attempt, wholeFile } from '../workspace/failures';
import type { Workspace } from '../workspace/workspace';
import type { Agent } from './agent';
import { Launch, eachFileOnce } from './context';
import {
  DIALECTS,
  type Discovery,
  discover,
  discoverAmong,
  hasInstructionName,
  hasPointers,
} from './discovery';
import { mentionsOf, resolveImport } from './imports';
import { isPayload } from './payload';
import { ownProcedures } from './procedures';
import { AGENTS, DEFAULT_AGENT } from './registry';
import { type Source, isLoaded } from './source';

export interface ProjectOptions {
  /** Files to read as instruction files whatever their names. */
  named?: readonly string[];
  /** Files that are open in an editor, and so count even if they are ignored or not yet saved. */
  open?: readonly string[];
  /** Only the findings in these files are wanted, so a check may pass over the others. */
  focus?: (path: string) => boolean;
}

type CheckedSource = Source & { document: Document };

const isMarkdown = (path: string): boolean => /\.mdc?$/i.test(path);

const importsIn = memoize(
  (document: Document) => attempt(wholeFile(document), undefined, () => mentionsOf(document)) ?? [],
);

/** A workspace with what the agents make of it. The tree and every check share these answers. */
export class Project {
  private readonly launches = new Map<string, Launch>();
  private readonly surveys = new Map<AgentId, readonly Source[]>();
  private readonly strongest = new Map<AgentId, readonly Source[]>();
  private found?: Discovery;
  private instructionFiles?: ReadonlySet<Document>;
  private withFacts?: ReadonlySet<Document>;

  constructor(
    readonly workspace: Workspace,
    private readonly options: ProjectOptions = {},
  ) {}

  /** The agents in use. */
  get agents(): readonly AgentId[] {
    const chosen = this.workspace.settings.agents;
    return chosen.length > 0 ? [...new Set(chosen)] : this.discovery.agents;
  }

  /** What the agents in use declare. */
  get inUse(): Agent[] {
    return this.agents.map((id) => AGENTS[id]);
  }

  /** Whether the agent that replaces this one is in use too. */
  isSuperseded(agent: AgentId): boolean {
    const { successor } = AGENTS[agent];
    return successor !== undefined && this.agents.includes(successor);
  }

  /** The agents whose loaders are asked for instruction files. A user may have their own where the workspace has none. */
  get surveyed(): readonly AgentId[] {
    return this.agents.length > 0 ? this.agents : [DEFAULT_AGENT.id];
  }

  /** The folders below the root that have instruction files of their own. */
  get folders(): string[] {
    return this.discovery.folders.map((folder) => this.workspace.absolute(folder));
  }

  /** The instruction files to check, whether or not they load. Two names for one file are one document. */
  get documents(): ReadonlySet<Document> {
    return (this.instructionFiles ??= this.collectDocuments());
  }

  /** What is held against the repository: `documents`, and the project's own skills, subagents and commands. */
  get documentsWithFacts(): ReadonlySet<Document> {
    return (this.withFacts ??= new Set([...this.documents, ...ownProcedures(this.workspace)]));
  }

  isInFocus({ path }: Document): boolean {
    return this.options.focus?.(path) ?? true;
  }

  /** Those of some documents whose findings are wanted. */
  inFocus(documents: Iterable<Document>): Document[] {
    return [...documents].filter((document) => this.isInFocus(document));
  }

  /** Whether it is among `documents` because the user asked for it. */
  isNamed(document: Document): boolean {
    return this.options.named?.some((path) => this.workspace.open(path) === document) ?? false;
  }

  launch(agent: AgentId, folder: string = this.workspace.root, subagent?: string): Launch {
    return cached(
      this.launches,
      `${agent} ${folder}\n${subagent ?? ''}`,
      () => new Launch(this.workspace, AGENTS[agent], folder, subagent),
    );
  }

  /** Everything that an agent started at the root can come across. A file may be there more than once. */
  survey(agent: AgentId): readonly Source[] {
    return cached(this.surveys, agent, () => {
      const launch = this.launch(agent);
      const folders = new Set([...this.folders, ...launch.configuredFolders]);
      return [...launch.atLaunch, ...[...folders].flatMap((folder) => launch.inFolder(folder))];
    });
  }

  /** The survey with each file once, in the strongest way that it loads. */
  verdicts(agent: AgentId): readonly Source[] {
    return cached(this.strongest, agent, () => eachFileOnce(this.survey(agent)));
  }

  /** The sources whose file is one of `documents`, and so may get a finding. */
  checked(sources: readonly Source[]): CheckedSource[] {
    return sources.filter(
      (source): source is CheckedSource => !!source.document && this.documents.has(source.document),
    );
  }

  /** Whether the agent reads an AGENTS.md of this workspace by itself, with no bridge. */
  readsAgentsMd(agent: AgentId): boolean {
    return this.survey(agent).some(
      ({ path, kind, loads }) =>
        kind === 'instructions' && loads !== 'never' && basename(path) === 'AGENTS.md',
    );
  }

  /** What checks consider of a launch: all that it can come across at the root, and elsewhere what it starts with. */
  sourcesOf({ agent, folder, atLaunch }: Launch): readonly Source[] {
    return folder === this.workspace.root ? this.survey(agent.id) : atLaunch;
  }

  /** The launches that checks consider: the root, and each folder with a file that the agent reads only when started there. */
  launchesOf(agent: AgentId): Launch[] {
    const nested = this.survey(agent).filter(
      ({ cause, path }) => cause === 'below-launch' && !isPayload(this.workspace.display(path)),
    );
    return [this.workspace.root, ...new Set(nested.map(({ path }) => dirname(path)))].map((folder) =>
      this.launch(agent, folder),
    );
  }

  private get discovery(): Discovery {
    if (this.found) return this.found;
    const { workspace } = this;
    const listed = discover(workspace.files);
    const unlisted = (this.options.open ?? [])
      .flatMap((path) => workspace.relative(path) ?? [])
      .filter(
        (path) =>
          hasInstructionName(path) &&
          !workspace.files.has(path) &&
          workspace.host.kind(workspace.absolute(path)),
      );
    if (unlisted.length === 0) return (this.found = listed);
    const extra = discoverAmong([...listed.named, ...unlisted]);
    const agents = [...new Set([...listed.agents, ...extra.agents])];
    return (this.found = {
      ...listed,
      named: extra.named,
      folders: [...new Set([...listed.folders, ...extra.folders])],
      agents,
    });
  }

  private collectDocuments(): Set<Document> {
    const { workspace, discovery } = this;
    const documents = new Set<Document>();
    const open = (path: string): Document | undefined =>
      workspace.isUnchecked(path) ? undefined : workspace.document(path);
    const add = (document: Document | undefined): void => {
      if (document && !workspace.isUnchecked(document.path)) documents.add(document);
    };

    // Git lists no pipe, and no agent loads one or a broken link, but whoever made it should be told.
    const unlisted = workspace
      .list(workspace.root)
      .filter((name) => hasInstructionName(name) && !workspace.files.has(name));
    for (const path of [...discovery.named, ...unlisted].map((name) => workspace.absolute(name))) {
      add(workspace.kind(path) === 'other' ? workspace.open(path) : open(path));
    }
    for (const path of discovery.strays) {
      const document = open(workspace.absolute(path));
      if (document && DIALECTS.some(({ claims }) => claims?.(document))) add(document);
    }
    for (const agent of this.surveyed) {
      for (const source of this.survey(agent)) {
        const counts =
          source.kind === 'import'
            ? isMarkdown(source.path)
            : isLoaded(source) || hasInstructionName(source.path);
        if (counts && source.kind !== 'skill' && !source.key && !workspace.isUnchecked(source.path))
          add(source.document);
      }
    }
    for (const path of this.options.named ?? []) documents.add(workspace.open(path));

    // A set's iterator also visits what is added on the way.
    for (const document of documents) {
      if (hasPointers(document.path)) continue;
      for (const { target } of importsIn(document)) {
        const path = resolveImport(workspace, document, target);
        if (isMarkdown(path) && this.isShared(path)) add(open(path));
      }
    }
    return documents;
  }

  /** Whether a path stays inside the workspace, links and all. What lies outside is opened only if an agent would. */
  private isShared(path: string): boolean {
    const { root, host } = this.workspace;
    return foldersBelow(root, path).length > 0 && foldersBelow(root, host.realPath(path)).length > 0;
  }
}
