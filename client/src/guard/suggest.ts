/** "Suggest Deny Lines…": every prohibition, with a tick for those that a line can enforce. */
import { QuickPickItemKind, Range, ThemeIcon, Uri, window, type QuickPickItem } from 'vscode';
import type { ProhibitionView, SuggestionsView } from '../../../server/src/protocol';
import { trustedRoot } from '../pickers';
import type { Server } from '../server';
import { count, withoutIcons, withoutLinks } from '../text';
import { installGuard, UNTRUSTED } from './install';

type Item = QuickPickItem & { prohibition?: ProhibitionView };

const GROUPS: Record<ProhibitionView['status'], string> = {
  ready: 'Ready to add',
  enforced: 'Enforced',
  prose: 'Prose only',
};
const GO_TO_RULE = { iconPath: new ThemeIcon('go-to-file'), tooltip: 'Show the Rule' };
const ADVICE: Record<SuggestionsView['guard'], string | undefined> = {
  installed: undefined,
  missing: 'The lines have no effect until the guard is installed.',
  outdated: 'The installed guard is too old for some of the lines, or an agent in use lacks its hook.',
};

const itemsOf = (prohibitions: readonly ProhibitionView[]): Item[] =>
  Object.entries(GROUPS).flatMap(([status, title]) => {
    const rows = prohibitions.filter((one) => one.status === status);
    const items = rows.map((prohibition) => ({
      label: withoutIcons(prohibition.text),
      description: withoutIcons(`${prohibition.path}:${prohibition.line}`),
      detail: withoutIcons(prohibition.reason),
      buttons: [GO_TO_RULE],
      prohibition,
    }));
    return rows.length > 0
      ? [{ label: `${title} (${rows.length})`, kind: QuickPickItemKind.Separator }, ...items]
      : [];
  });

function askWhich(prohibitions: readonly ProhibitionView[]): Promise<string[]> {
  const pick = window.createQuickPick<Item>();
  const isReady = ({ prohibition }: Item): boolean => prohibition?.status === 'ready';
  pick.items = itemsOf(prohibitions);
  pick.selectedItems = pick.items.filter(isReady);
  pick.title = `Suggest Deny Lines: ${count(prohibitions.length, 'prohibition')}`;
  pick.placeholder = pick.items.some(isReady)
    ? 'Enter adds a line for each that is ticked'
    : 'None has a line to add';
  pick.canSelectMany = pick.ignoreFocusOut = true;
  // Every row of a quick pick has a tick box, so a tick on a row without a line is taken back.
  pick.onDidChangeSelection((items) => items.every(isReady) || (pick.selectedItems = items.filter(isReady)));
  pick.onDidTriggerItemButton(({ item: { prohibition } }) => {
    if (!prohibition) return;
    const selection = new Range(prohibition.line - 1, 0, prohibition.line - 1, 0);
    void window.showTextDocument(Uri.parse(prohibition.uri), { selection, preserveFocus: true });
  });
  return new Promise<string[]>((resolve) => {
    pick.onDidAccept(() =>
      resolve(pick.selectedItems.filter(isReady).flatMap(({ prohibition }) => prohibition?.id ?? [])),
    );
    pick.onDidHide(() => resolve([]));
    pick.show();
  }).finally(() => pick.dispose());
}

async function offerInstall(server: Server, rootUri: string, advice: string): Promise<void> {
  if (await window.showWarningMessage(advice, 'Install the Guard'))
    await installGuard(server, Uri.parse(rootUri));
}

export async function suggestDenyLines(server: Server, folder?: unknown): Promise<void> {
  const rootUri = await trustedRoot('Suggest deny lines for which folder?', UNTRUSTED, folder);
  const view = rootUri ? await server.request('rulescope/guard/suggest', { rootUri }) : null;
  if (!rootUri || !view) return;
  if (view.prohibitions.length === 0)
    return void window.showInformationMessage('No prohibition was found in the instruction files.');
  const ids = await askWhich(view.prohibitions);
  if (ids.length === 0) return;
  const plan = await server.request('rulescope/guard/planLines', { rootUri, ids });
  if ('refusal' in plan) return void window.showWarningMessage(withoutLinks(plan.refusal));
  const advice = ADVICE[view.guard];
  if ((await server.fixes.apply(plan.edit)) && advice) void offerInstall(server, rootUri, advice);
}
