import { window, type QuickPickItem } from 'vscode';
import type { GuardOutcome, OptionalHook } from '../../../server/src/protocol';
import { trustedRoot } from '../pickers';
import type { Server } from '../server';
import { withoutLinks } from '../text';

export const UNTRUSTED = 'The guard can be changed only in a trusted workspace.';
const MOST_MESSAGES_IN_A_NOTIFICATION = 2;

const OPTIONAL_HOOKS: (QuickPickItem & { hook: OptionalHook })[] = [
  {
    hook: 'remind',
    label: 'Remind',
    detail: 'Repeats up to three deny lines that share words with your prompt.',
  },
  { hook: 'learn', label: 'Learn', detail: 'Drafts a deny line after a mistake, for you to review.' },
  {
    hook: 'observe',
    label: 'Observe',
    detail: 'Logs what Claude Code really loads, and marks it in the tree.',
  },
];

export async function installGuard(server: Server, folder?: unknown): Promise<void> {
  const rootUri = await trustedRoot('Install the guard in which folder?', UNTRUSTED, folder);
  if (!rootUri) return;
  const { hooks } = await server.request('rulescope/guard/status', { rootUri });
  const picked = await window.showQuickPick(
    OPTIONAL_HOOKS.map((item) => ({ ...item, picked: hooks.includes(item.hook) })),
    {
      title: 'Install the guard: a script in .rulescope/, and a hook in each agent’s settings',
      placeHolder: 'Tick any optional hooks, then press Enter',
      canPickMany: true,
    },
  );
  if (!picked) return;
  report(
    server,
    await server.request('rulescope/guard/install', { rootUri, hooks: picked.map(({ hook }) => hook) }),
    'The guard is installed. Your agents may need a restart or an approval.',
  );
}

export async function uninstallGuard(server: Server, folder?: unknown): Promise<void> {
  const rootUri = await trustedRoot('Uninstall the guard from which folder?', UNTRUSTED, folder);
  if (rootUri)
    report(
      server,
      await server.request('rulescope/guard/uninstall', { rootUri }),
      'The guard is uninstalled.',
    );
}

/** A notification runs its lines together, so a long report is shown in the log. */
export function report(server: Server, { ok, messages }: GuardOutcome, success = 'Done.'): void {
  if (messages.length === 0) return;
  for (const message of messages) server.log.info(message);
  const isLong = messages.length > MOST_MESSAGES_IN_A_NOTIFICATION;
  if (isLong) server.log.show(true);
  const headline = `${ok ? success : 'That did not work.'} The Output panel has the details.`;
  const show = ok ? window.showInformationMessage : window.showErrorMessage;
  void show(isLong ? headline : withoutLinks(messages.join(' ')));
}
