import { randomBytes } from 'node:crypto';
import { commands, Disposable, TabInputWebview, Uri, ViewColumn, window, type WebviewPanel } from 'vscode';
import type { TimelineMessage, TimelinePlace } from '../../../server/src/protocol';
import type { Server } from '../server';
import type { Subject } from '../subject';
import { type ConversationsTree, OPEN_TIMELINE } from './conversations-tree';
import type { ConversationRow } from './rows';

type Target = NonNullable<ConversationRow['target']>;

/** Shows the page that the server renders for one conversation, and acts on the ids that it posts. */
export class TimelinePanel implements Disposable {
  private panel: WebviewPanel | undefined;
  private conversation = '';
  /** The break to go to once the page has loaded. */
  private awaited: string | undefined;
  /** One for all renderings, so that an unchanged page is not reloaded. */
  private readonly nonce = randomBytes(16).toString('hex');
  private latestShow = 0;
  private latestFollow = 0;
  private isFixing = false;
  private readonly listeners: Disposable;

  constructor(
    private readonly server: Server,
    private readonly subject: Subject,
    private readonly tree: ConversationsTree,
  ) {
    this.listeners = Disposable.from(
      commands.registerCommand(OPEN_TIMELINE, (target: Target) => this.show(target)),
      server.onDidChange(() => this.follow()),
      tree.onDidChangeTreeData(() => this.follow()),
    );
  }

  get html(): string | undefined {
    return this.panel?.webview.html;
  }

  async receive(message: TimelineMessage | undefined): Promise<void> {
    if (typeof message?.open === 'string') await this.open(message.open);
    else if (typeof message?.fix === 'string') await this.fix(message.fix);
    else if (message?.ready && this.awaited) {
      void this.panel?.webview.postMessage({ reveal: this.awaited });
      this.awaited = undefined;
    }
  }

  dispose(): void {
    this.listeners.dispose();
    this.panel?.dispose();
  }

  private async show({ conversation, title, break: reveal }: Target): Promise<void> {
    const request = ++this.latestShow;
    // A server that has restarted since the list was made has forgotten it.
    const html =
      (await this.page(conversation)) ?? (await this.tree.refresh().then(() => this.page(conversation)));
    if (request !== this.latestShow) return;
    if (!html) return void window.showInformationMessage('The transcript of this conversation is gone.');
    const isLoaded = this.panel?.visible && this.html === html;
    this.panel?.reveal();
    const panel = (this.panel ??= this.createPanel());
    this.conversation = conversation;
    this.awaited = isLoaded ? undefined : reveal;
    panel.title = title;
    panel.webview.html = html;
    if (isLoaded && reveal) void panel.webview.postMessage({ reveal });
  }

  private createPanel(): WebviewPanel {
    const panel = window.createWebviewPanel('rulescope.timeline', 'Timeline', ViewColumn.Active, {
      enableScripts: true,
      enableForms: false,
      enableFindWidget: true,
      localResourceRoots: [],
    });
    panel.webview.onDidReceiveMessage((message) => this.receive(message));
    panel.onDidChangeViewState(() => this.follow());
    panel.onDidDispose(() => (this.panel = undefined));
    return panel;
  }

  private page(conversation: string): Promise<string | null> {
    return this.server.request('rulescope/timeline', { conversation, nonce: this.nonce });
  }

  /** Keeps lines and fixes true while the rules are edited. */
  private async follow(): Promise<void> {
    if (!this.panel?.visible || !this.server.running) return;
    const { conversation } = this;
    const request = ++this.latestFollow;
    const html = await this.page(conversation).catch((error: unknown) => this.server.log.warn(String(error)));
    if (html && this.panel && request === this.latestFollow && conversation === this.conversation)
      this.panel.webview.html = html;
  }

  /** A break opens its rule, and its code under that. The focus stays on the page, where the fix is. */
  private async open(id: string): Promise<void> {
    const { conversation } = this;
    const places = await this.server.request('rulescope/timeline/places', { conversation, id });
    const [first, second] = places;
    if (!first) return void window.showInformationMessage('Refresh the Conversations view, and try again.');
    await this.visit(first, !second);
    if (!second) return;
    const isFree = ({ isActive, activeTab }: (typeof window.tabGroups.all)[number]): boolean =>
      !isActive && !(activeTab?.input instanceof TabInputWebview);
    const free = window.tabGroups.all.findLast(isFree);
    if (!free) await commands.executeCommand('workbench.action.newGroupBelow');
    await this.visit(second, true, free?.viewColumn ?? ViewColumn.Active);
    this.panel?.reveal();
  }

  private async fix(id: string): Promise<void> {
    // The second half of a double click would be refused as a fix of a changed file.
    if (this.isFixing) return;
    this.isFixing = true;
    try {
      const offer = await this.server.request('rulescope/timeline/fix', {
        conversation: this.conversation,
        id,
      });
      if (!offer)
        return void window.showWarningMessage(
          'This fix is no longer on offer, so none was made. Refresh the Conversations view.',
        );
      // Tab stops work only in the active editor.
      await this.visit(offer.rule, false);
      await this.server.fixes.apply(offer.edit);
      await this.follow();
    } finally {
      this.isFixing = false;
    }
  }

  private visit(
    { uri, line }: TimelinePlace,
    preserveFocus: boolean,
    viewColumn?: ViewColumn,
  ): Promise<void> {
    return this.subject.visit(Uri.parse(uri), line, { preserveFocus, viewColumn });
  }
}
