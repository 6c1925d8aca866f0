import { posix } from 'node:path';
import {
  CancellationTokenSource,
  commands,
  Disposable,
  EventEmitter,
  ThemeColor,
  ThemeIcon,
  TreeItemCollapsibleState,
  Uri,
  window,
  workspace,
  type TreeDataProvider,
  type TreeItem,
} from 'vscode';
import type { Server } from '../server';
import { conversationRows, type ConversationRow } from './rows';

const VIEW = 'rulescope.conversations';
export const OPEN_TIMELINE = 'rulescope.openTimeline';

export type ReadingState = 'unread' | 'reading' | 'read' | 'stopped' | 'failed';

/** The "Conversations" view. Transcripts are private, so it reads them only when it is opened or refreshed. */
export class ConversationsTree implements TreeDataProvider<ConversationRow>, Disposable {
  private readonly changed = new EventEmitter<void>();
  readonly onDidChangeTreeData = this.changed.event;
  readonly view = window.createTreeView(VIEW, { treeDataProvider: this });
  state: ReadingState = 'unread';
  private rows: ConversationRow[] = [];
  private reading: CancellationTokenSource | undefined;
  private latest = Promise.resolve();
  private readonly listeners: Disposable;

  constructor(private readonly server: Server) {
    const readIfOpen = (): void => void (this.view.visible && this.refresh());
    this.listeners = Disposable.from(
      this.view,
      this.changed,
      this.view.onDidChangeVisibility(readIfOpen),
      workspace.onDidChangeWorkspaceFolders(readIfOpen),
      workspace.onDidGrantWorkspaceTrust(readIfOpen),
    );
    readIfOpen();
  }

  getChildren(row?: ConversationRow): ConversationRow[] {
    return row?.children ?? this.rows;
  }

  getTreeItem(row: ConversationRow): TreeItem {
    const { None, Collapsed, Expanded } = TreeItemCollapsibleState;
    const isNewestBroken = row === this.rows.find(({ children }) => children.length > 0);
    return {
      id: row.id,
      label: row.label,
      description: row.description,
      tooltip: row.tooltip,
      iconPath: new ThemeIcon(row.icon, row.isBroken ? new ThemeColor('list.warningForeground') : undefined),
      collapsibleState: row.children.length === 0 ? None : isNewestBroken ? Expanded : Collapsed,
      command: row.target && { command: OPEN_TIMELINE, title: 'Open Timeline', arguments: [row.target] },
    };
  }

  /** Ends when the list is up to date, even if a later refresh takes over. */
  async refresh(): Promise<void> {
    this.latest = this.read();
    for (let awaited; awaited !== this.latest;) await (awaited = this.latest);
  }

  stop(): void {
    if (this.state !== 'reading') return;
    this.reading?.cancel();
    this.enter('stopped');
  }

  dispose(): void {
    this.reading?.cancel();
    this.listeners.dispose();
  }

  private async read(): Promise<void> {
    if (!workspace.isTrusted || !workspace.workspaceFolders?.length) return;
    this.reading?.cancel();
    const { token } = (this.reading = new CancellationTokenSource());
    this.enter('reading');
    const report = (message: string): void => {
      if (!token.isCancellationRequested) this.view.description = message;
    };
    try {
      const answer = await window.withProgress({ location: { viewId: VIEW } }, () =>
        this.server.readConversations(report, token),
      );
      if (token.isCancellationRequested) return;
      this.rows = answer ? conversationRows(answer, (uri) => posix.basename(Uri.parse(uri).path)) : [];
      this.enter(answer ? 'read' : 'failed');
    } catch (error) {
      if (token.isCancellationRequested) return;
      this.server.log.warn(`No conversations: ${String(error)}`);
      this.rows = [];
      this.enter('failed');
    }
    this.changed.fire();
  }

  private enter(state: ReadingState): void {
    this.state = state;
    this.view.description = state === 'stopped' ? 'stopped' : undefined;
    void commands.executeCommand('setContext', 'rulescope.conversations', state);
  }
}
