import type { Agent } from '../../agents/agent';
import { rulesIn } from '../../agents/context';
import { bridge } from '../../agents/import-edits';
import type { Project } from '../../agents/project';
import type { Source } from '../../agents/source';
import { SHARED_NAME, isStub } from '../../agents/stub';
import { namesTheScript, settingsIn } from '../../guard/hook-settings';
import { AGENT_IDS } from '../../protocol';
import type { Fix } from '../../text/edit';
import { basename } from '../../text/paths';
import type { Workspace } from '../../workspace/workspace';
import { type Finding, wholeLine } from '../check';

/** The guard writes its hook whether or not anyone runs the agent. */
function holdsOnlyTheGuard(workspace: Workspace, { hooks }: Agent, path: string): boolean {
  const text = hooks?.file === path ? workspace.document(workspace.absolute(path))?.text : undefined;
  return (
    !!hooks &&
    namesTheScript(text) &&
    Object.keys(settingsIn(hooks, text) ?? {}).every((key) => key === 'hooks' || key === 'version')
  );
}

/** A stray file further down, or another product's settings, are no proof that someone runs the agent here. */
function isSetUp({ workspace }: Project, agent: Agent): boolean {
  const { id, files } = agent;
  return (
    workspace.settings.agents.includes(id) ||
    (files.settings ?? []).some((path) => workspace.files.has(path)) ||
    workspace.files
      .under(files.folder)
      .some((path) => !files.foreign?.includes(path) && !holdsOnlyTheGuard(workspace, agent, path))
  );
}

/** One of its own files that is misnamed or the like has a finding of its own. */
const isMeantForIt = ({ cause }: Source): boolean => cause !== 'other-agent';

function bridgeFor({ workspace }: Project, path: string, ownName: string): Fix[] {
  const edit = bridge(workspace, path, ownName);
  const automatic = edit?.kind === 'create' && !workspace.isGitIgnored(edit.path);
  return edit ? [{ title: `Add the @${SHARED_NAME} bridge in ${ownName}`, edits: [edit], automatic }] : [];
}

/** The finding is on the file that the other agents get. */
export function withoutRules(project: Project, agent: Agent): Finding[] {
  const { workspace } = project;
  const inWorkspace = ({ path, kind }: Source): boolean =>
    workspace.relative(path) !== undefined && kind !== 'skill' && kind !== 'hook';
  const own = project.survey(agent.id).filter(inWorkspace);
  if (own.some(isMeantForIt) || !isSetUp(project, agent)) return [];
  const others = AGENT_IDS.flatMap((id) => project.checked(project.launch(id).atLaunch)).filter(
    (source) =>
      source.loads === 'launch' &&
      inWorkspace(source) &&
      !isStub(source.document) &&
      rulesIn(source).length > 0,
  );
  const main = others.find(({ kind }) => kind === 'instructions') ?? others[0];
  if (!main) return [];
  const { document, path } = main;
  const why = own.find((source) => source.document === document)?.reason.replace(`${agent.name} `, 'It ');
  const ownName = basename(path) === SHARED_NAME ? agent.bridge?.name : undefined;
  const message = [
    `${agent.name} is set up here but gets no rules, since it never loads this file.`,
    why,
    !ownName &&
      `Run rulescope share${main.kind === 'rule' ? ` --merge ${workspace.display(path)}` : ''}, or "Share Rules with All Agents…" in VS Code.`,
  ]
    .filter(Boolean)
    .join(' ');
  return [
    { ...wholeLine(document, 1), message, fixes: (now) => (ownName ? bridgeFor(now, path, ownName) : []) },
  ];
}
