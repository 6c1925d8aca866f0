import type { Agent } from '../../agents/agent';
import { rulesIn } from '../../agents/context';
import { bridge } from '../../agents/import-edits';
import type { Project } from '../../agents/project';
import type { Source } from '../../agents/source';
import { SHARED_NAME, isStub } from '../../agents/stub';
import { AGENT_IDS } from '../../protocol';
import type { Fix } from '../../text/edit';
import { basename } from '../../text/paths';
import { type Finding, wholeLine } from '../check';

/** A stray file further down, or another product's settings, are no proof that someone runs the agent here. */
function isSetUp({ workspace }: Project, { id, files }: Agent): boolean {
  return (
    workspace.settings.agents.includes(id) ||
    (files.settings ?? []).some((path) => workspace.files.has(path)) ||
    workspace.files.under(files.folder).some((path) => !files.foreign?.includes(path))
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
    !ownName && 'To give it them, run rulescope share, or "Share Rules with All Agents…" in VS Code.',
  ]
    .filter(Boolean)
    .join(' ');
  return [
    { ...wholeLine(document, 1), message, fixes: (now) => (ownName ? bridgeFor(now, path, ownName) : []) },
  ];
}
