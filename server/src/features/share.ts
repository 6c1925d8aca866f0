/** A plan to share the rules, with what it leaves open and what it cannot give. */
import { agentsToCover } from '../agents/coverage';
import { identityOf } from '../agents/context';
import { followedMentionsOf } from '../agents/imports';
import type { Project } from '../agents/project';
import { AGENTS } from '../agents/registry';
import { isLoaded } from '../agents/source';
import { SHARED_NAME } from '../agents/stub';
import { type SharePlan, planShare } from '../edits/share';
import { folderFor } from '../edits/share/homes';
import type { AgentId, Refusal, ShareChoice, ShareView } from '../protocol';
import { type Edit, pathsOf } from '../text/edit';
import { groupBy } from '../text/memo';
import { child, dirname, resolve } from '../text/paths';
import { plural } from '../text/wording';
import { BASELINE_PATH } from './baseline';
import { coverage, whoMisses } from './coverage';

/** What bridges cost an agent, though it has every rule when it is started at the root. */
function costsFor(after: Project, id: AgentId): string[] {
  const { workspace } = after;
  const { name, imports, repeatsImports } = AGENTS[id];
  const sources = after.survey(id);
  const sent = groupBy(sources.filter(isLoaded), identityOf);
  const twice = [...sent.values()].filter(
    (ways) => ways.length > 1 && ways.some(({ kind }) => kind === 'import'),
  );
  const words = sources.filter(({ cause }) => cause === 'import-missing');
  const below = after.launch(id, after.folders[0] ?? child(workspace.root, 'package'));
  const unapproved = below.atLaunch.find(
    ({ path, loads }) => loads === 'conditional' && path === workspace.absolute(SHARED_NAME),
  );
  return [
    unapproved?.importedBy &&
      `Started in a folder below the root, ${name} gets ${SHARED_NAME} only once you approve that import.`,
    repeatsImports &&
      twice.length > 0 &&
      `${name} sends ${plural(twice.length, 'file')} twice: by itself, and through another agent's bridge.`,
    imports === 'any-word' &&
      words.length > 0 &&
      `${name} takes a bare @word for an import, and drops it: ${plural(words.length, 'time')} here. The check will warn of each, and rulescope check --fix puts the plain ones in backticks.`,
  ].filter((cost) => typeof cost === 'string');
}

/** "Read @AGENTS.md first" makes sense in a CLAUDE.md, and none once it is merged. */
function selfImports({ workspace }: Project, edits: readonly Edit[]): string[] {
  return [...new Set(edits.flatMap(pathsOf))].flatMap((path) => {
    const document = workspace.document(path);
    const mention =
      document && followedMentionsOf(document).find(({ target }) => resolve(dirname(path), target) === path);
    return mention
      ? `${workspace.display(path)} will tell the agent to read itself, on line ${document.lines.lineAt(mention.span.start)}. Reword that line.`
      : [];
  });
}

function viewOf(
  { steps, edits, twins, rules, left, after }: SharePlan,
  agents: readonly AgentId[],
): ShareView {
  const { workspace } = after;
  const nameOf = (path: string): string => workspace.display(path);
  const movesText = edits.some((edit) => edit.kind === 'replace' && edit.span.end > edit.span.start);
  return {
    steps,
    twins: twins.map(({ document, own, shared, isSettled }) => ({
      path: nameOf(document.path),
      sharedPath: nameOf(child(folderFor(workspace, document.path), SHARED_NAME)),
      ownBlocks: own.length,
      ownText: own.map((span) => document.slice(span)).join('\n\n'),
      sharedBlocks: shared,
      isSettled,
    })),
    rules: rules.map(nameOf),
    left: [...left].map(([path, reason]) => ({ path: nameOf(path), reason })),
    gaps: coverage(after, agents).gaps.map((gap) => ({
      ...gap,
      who: whoMisses(gap),
      paths: gap.paths.map(nameOf),
    })),
    notes: [
      ...selfImports(after, edits),
      ...agents.flatMap((agent) => costsFor(after, agent)),
      ...(movesText && workspace.files.has(BASELINE_PATH)
        ? ['The baseline knows findings by their file, so those in moved text come back until you update it.']
        : []),
    ],
  };
}

/** @param choices By path, relative to the root. */
export function share(
  project: Project,
  choices: Record<string, ShareChoice>,
  agents = agentsToCover(project),
): { view: ShareView; edits: Edit[] } | Refusal {
  const chosen = new Map(
    Object.entries(choices).map(([path, choice]) => [project.workspace.absolute(path), choice]),
  );
  const plan = planShare(project, agents, chosen);
  return typeof plan === 'string'
    ? { refusal: `Nothing was changed, because ${plan}` }
    : { view: viewOf(plan, agents), edits: plan.edits };
}
