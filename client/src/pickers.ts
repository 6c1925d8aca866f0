import { QuickPickItemKind, Uri, window, workspace, type QuickPickItem } from 'vscode';
import { AGENT_IDS, type ContextView, type FileListing } from '../../server/src/protocol';
import type { ContextModel, Who } from './context-model';
import { folderWithin } from './paths';
import { count, folderLabel, joined, withoutIcons, withoutLinks } from './text';

export const NOTHING_OPEN = 'Open a folder or a file first.';

function marked(label: string, current: boolean): QuickPickItem {
  return { label: `$(${current ? 'check' : 'blank'}) ${withoutIcons(label)}` };
}

export async function pickAgent(
  view: ContextView,
  current: Who,
  placeHolder: string,
): Promise<Who | undefined> {
  const row = (who: Who, label: string): QuickPickItem & { who?: Who } => ({
    who,
    ...marked(label, who.agent === current.agent && who.subagent === current.subagent),
  });
  const agents = view.agents
    .toSorted((a, b) => Number(b.inUse) - Number(a.inUse))
    .map(({ id, name, inUse, note }) => ({
      ...row({ agent: id, subagent: undefined }, name),
      description: inUse ? 'in use here' : undefined,
      detail: note && `$(blank) ${note}`,
    }));
  const subagents = view.agents.flatMap(({ id, name, subagents: names }) => [
    ...(names.length > 0
      ? [{ label: `${name}'s subagents`, kind: QuickPickItemKind.Separator, who: undefined }]
      : []),
    ...names.map((subagent) => row({ agent: id, subagent }, subagent)),
  ]);
  return (await window.showQuickPick([...agents, ...subagents], { placeHolder }))?.who;
}

/** A key binding may pass the agent's id. */
export async function selectAgent(model: ContextModel, given?: unknown): Promise<void> {
  const view = model.view ?? (await model.refresh());
  if (!view) return void window.showInformationMessage(NOTHING_OPEN);
  const agent = AGENT_IDS.find((id) => id === given);
  const who = agent
    ? { agent, subagent: undefined }
    : await pickAgent(view, view, 'Whose context do you want to see?');
  if (who) await model.choose(view.rootUri, who);
}

/** A key binding may pass the folder, relative to the root. */
export async function selectLaunchFolder(model: ContextModel, given?: unknown): Promise<void> {
  const view = model.view ?? (await model.refresh());
  if (!view) return void window.showInformationMessage(NOTHING_OPEN);
  const items = [...new Set(['.', view.launchFolder, ...view.launchFolders])].map((folder) => ({
    folder,
    ...marked(folderLabel(folder), folder === view.launchFolder),
    description: folder === '.' ? 'the root' : undefined,
  }));
  const other = { folder: undefined, label: '$(folder-opened) Another folder…', alwaysShow: true };
  const picked =
    typeof given === 'string'
      ? { folder: given }
      : await window.showQuickPick([...items, other], {
          placeHolder: 'In which folder do you start the agent?',
        });
  const launchFolder = picked && (picked.folder ?? (await browseIn(Uri.parse(view.rootUri))));
  if (launchFolder) await model.choose(view.rootUri, { launchFolder });
}

/** Any folder in the root, relative to it. */
async function browseIn(root: Uri): Promise<string | undefined> {
  const [chosen] =
    (await window.showOpenDialog({
      defaultUri: root,
      canSelectFiles: false,
      canSelectFolders: true,
      openLabel: 'Start Here',
    })) ?? [];
  if (!chosen) return undefined;
  const folder = folderWithin(root.fsPath, chosen.fsPath);
  if (folder) return folder;
  return void window.showWarningMessage(withoutLinks(`Choose a folder inside ${root.fsPath}.`));
}

export async function showFiles({ title, total, files }: FileListing): Promise<void> {
  const picked = await window.showQuickPick(
    files.map(({ path, uri }) => ({ label: withoutIcons(path), uri })),
    {
      title,
      placeHolder: joined(' ', files.length < total && `The first ${files.length} of`, count(total, 'file')),
    },
  );
  if (picked) await window.showTextDocument(Uri.parse(picked.uri));
}

/** Asks only where there is more than one. */
export async function pickRoot(placeHolder: string): Promise<Uri | undefined> {
  const folders = workspace.workspaceFolders ?? [];
  if (folders.length === 0) return void window.showInformationMessage('Open a folder first.');
  return (folders.length === 1 ? folders[0] : await window.showWorkspaceFolderPick({ placeHolder }))?.uri;
}

/** The URI of the workspace folder that a command was given, or else of the one that the user picks. */
export async function givenOrPickedRoot(question: string, given: unknown): Promise<string | undefined> {
  const named = given instanceof Uri ? workspace.getWorkspaceFolder(given)?.uri : undefined;
  return (named ?? (await pickRoot(question)))?.toString();
}

/** Checks trust again, since a command link or another extension can run a command that the menus disable. */
export async function trustedRoot(
  question: string,
  refusal: string,
  given: unknown,
): Promise<string | undefined> {
  if (!workspace.isTrusted) return void window.showWarningMessage(refusal);
  return givenOrPickedRoot(question, given);
}
