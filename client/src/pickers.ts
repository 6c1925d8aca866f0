import { Uri, window, workspace, type QuickPickItem } from 'vscode';
import { AGENT_IDS, type FileListing } from '../../server/src/protocol';
import type { ContextModel } from './context-model';
import { count, folderLabel, joined, withoutIcons } from './text';

const NOTHING_OPEN = 'Open a folder or a file first.';

function marked(label: string, current: boolean): QuickPickItem {
  return { label: `$(${current ? 'check' : 'blank'}) ${withoutIcons(label)}` };
}

/** A key binding may pass the agent's id. */
export async function selectAgent(model: ContextModel, given?: unknown): Promise<void> {
  const view = model.view ?? (await model.refresh());
  if (!view) return void window.showInformationMessage(NOTHING_OPEN);
  const items = view.agents
    .toSorted((a, b) => Number(b.inUse) - Number(a.inUse))
    .map(({ id, name, inUse }) => ({
      id,
      ...marked(name, id === view.agent),
      description: inUse ? 'in use here' : undefined,
    }));
  const agent =
    AGENT_IDS.find((id) => id === given) ??
    (await window.showQuickPick(items, { placeHolder: 'Whose context do you want to see?' }))?.id;
  if (agent) await model.choose(view.rootUri, { agent });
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
  const launchFolder =
    typeof given === 'string'
      ? given
      : (await window.showQuickPick(items, { placeHolder: 'In which folder do you start the agent?' }))
          ?.folder;
  if (launchFolder) await model.choose(view.rootUri, { launchFolder });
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
