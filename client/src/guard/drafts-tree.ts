import { setTimeout as sleep } from 'node:timers/promises';
import {
  commands,
  Disposable,
  EventEmitter,
  ThemeIcon,
  window,
  workspace,
  type TreeDataProvider,
  type TreeItem,
  type WorkspaceFolder,
} from 'vscode';
import type { GuardDraft, GuardOutcome } from '../../../server/src/protocol';
import type { Server } from '../server';
import { count, joined, withoutLinks } from '../text';
import { report } from './install';

export interface Draft extends GuardDraft {
  folder: WorkspaceFolder;
}

const rowId = ({ folder, id }: Draft): string => `${folder.uri.toString()}\n${id}`;

/** In milliseconds; the default of Windows and macOS. */
const DOUBLE_CLICK_TIME = 500;

/** Deny lines that the learn hook drafted, waiting for a person's decision. */
export class DraftsTree implements TreeDataProvider<Draft>, Disposable {
  private readonly changed = new EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  private readonly view = window.createTreeView('rulescope.drafts', { treeDataProvider: this });
  private drafts: Draft[] = [];
  private latestRequest = 0;
  /** The rows that are being decided on. */
  private readonly deciding = new Set<string>();
  private readonly listeners: Disposable;

  constructor(private readonly server: Server) {
    this.listeners = Disposable.from(
      this.view,
      this.changed,
      server.onDidChange(() => this.refresh()),
    );
  }

  getChildren(parent?: Draft): Draft[] {
    return parent ? [] : this.drafts;
  }

  getTreeItem(draft: Draft): TreeItem {
    const severalRoots = (workspace.workspaceFolders?.length ?? 0) > 1;
    return {
      id: rowId(draft),
      label: `Forbid ${draft.label}`,
      description: joined(
        ' · ',
        draft.count > 1 && `${draft.count} times`,
        severalRoots && draft.folder.name,
      ),
      tooltip: `“${draft.quote}”\n\nAccepting adds this deny line:\n${draft.line}`,
      iconPath: new ThemeIcon('circle-slash'),
      command: { command: 'rulescope.editDraft', title: 'Edit and Accept', arguments: [draft] },
    };
  }

  /** The rows stay still for a moment, so that a double click's second half lands on no other draft. */
  async decide(draft: Draft | undefined, decision: 'accept' | 'discard'): Promise<void> {
    if (!draft || this.deciding.has(rowId(draft))) return;
    this.deciding.add(rowId(draft));
    try {
      const [outcome] = await Promise.all([this.review(draft, decision), sleep(DOUBLE_CLICK_TIME)]);
      report(this.server, outcome);
    } finally {
      this.deciding.delete(rowId(draft));
      await this.refresh();
    }
  }

  /** A refused line comes back with the reason, so that the edit is not lost. */
  async edit(draft: Draft, value = draft.line, problem?: string): Promise<void> {
    if (this.deciding.has(rowId(draft))) return;
    const line = await window.showInputBox({
      title: 'Edit the deny line, then press Enter to enforce it',
      value,
      valueSelection: [value.length, value.length],
      prompt: withoutLinks(problem ?? `Drafted after: “${draft.quote}”`),
      ignoreFocusOut: true,
    });
    if (line === undefined) return;
    const outcome = await this.review(draft, 'accept', line);
    if (outcome.ok) report(this.server, outcome);
    else await this.edit(draft, line, outcome.messages.join(' '));
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async review(draft: Draft, decision: 'accept' | 'discard', line?: string): Promise<GuardOutcome> {
    if (!workspace.isTrusted)
      return { ok: false, messages: ['Drafts can be reviewed only in a trusted workspace.'] };
    const rootUri = draft.folder.uri.toString();
    const outcome = await this.server.request('rulescope/guard/review', {
      rootUri,
      id: draft.id,
      decision,
      line,
    });
    await this.refresh();
    return outcome;
  }

  private async refresh(): Promise<void> {
    const request = ++this.latestRequest;
    const folders = this.server.running ? (workspace.workspaceFolders ?? []) : [];
    const answers = await Promise.all(folders.map((folder) => this.draftsIn(folder)));
    // Folders in one repository share its drafts.
    const distinct = new Map(
      answers.flat().map((draft) => [`${draft.id} ${draft.count} ${draft.quote}`, draft]),
    );
    const drafts = [...distinct.values()].sort((a, b) => b.count - a.count);
    if (request !== this.latestRequest || this.deciding.size > 0) return;
    if (JSON.stringify(drafts) === JSON.stringify(this.drafts)) return;
    this.drafts = drafts;
    this.view.badge = { value: drafts.length, tooltip: `${count(drafts.length, 'draft')} to review` };
    this.changed.fire();
    await commands.executeCommand('setContext', 'rulescope.hasDrafts', drafts.length > 0);
  }

  private async draftsIn(folder: WorkspaceFolder): Promise<Draft[]> {
    try {
      const status = await this.server.request('rulescope/guard/status', { rootUri: folder.uri.toString() });
      return status.drafts.map((draft) => ({ ...draft, folder }));
    } catch (error) {
      this.server.log.warn(`No drafts for ${folder.name}: ${String(error)}`);
      return [];
    }
  }
}
