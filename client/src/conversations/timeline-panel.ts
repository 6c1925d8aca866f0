import { type CancellationToken, commands, Disposable, Uri, ViewColumn, window } from 'vscode';
import type { TimelineMessage, TimelinePlace } from '../../../server/src/protocol';
import type { Server } from '../server';
import { ServerPage } from '../server-page';
import { freeGroups, type Subject } from '../subject';
import { type ConversationsTree, OPEN_TIMELINE } from './conversations-tree';
import type { ConversationRow } from './rows';

type Target = NonNullable<ConversationRow['target']>;

/** Shows the page that the server renders for one conversation, and acts on the ids that it posts. */
export class TimelinePanel implements Disposable {
  private readonly page: ServerPage<TimelineMessage>;
  private conversation = '';
  /** The break to go to once the page has loaded. */
  private awaited: string | undefined;
  private isFixing = false;
  private readonly listeners: Disposable;

  constructor(
    private readonly server: Server,
    private readonly subject: Subject,
    private readonly tree: ConversationsTree,
  ) {
    this.page = new ServerPage(server, {
      viewType: 'rulescope.timeline',
      column: ViewColumn.Active,
      render: async (token) => {
        const { conversation } = this;
        const html = await this.render(conversation, token);
        return conversation === this.conversation ? html : null;
      },
      receive: (message) => this.receive(message),
    });
    this.listeners = Disposable.from(
      this.page,
      commands.registerCommand(OPEN_TIMELINE, (target: Target) => this.show(target)),
      server.onDidChange(() => this.page.follow()),
      tree.onDidChangeTreeData(() => this.page.follow()),
    );
  }

  get html(): string | undefined {
    return this.page.html;
  }

  async receive(message: TimelineMessage | undefined): Promise<void> {
    if (typeof message?.open === 'string') await this.open(message.open);
    else if (typeof message?.fix === 'string') await this.fix(message.fix);
    else if (message?.ready && this.awaited) {
      void this.page.panel?.webview.postMessage({ reveal: this.awaited });
      this.awaited = undefined;
    }
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async show({ conversation, title, break: reveal }: Target): Promise<void> {
    const html = await this.page.opening.runWithProgress('Drawing the timeline', async (token) => {
      const listed = await this.render(conversation, token);
      if (listed) return listed;
      // A server that has restarted since the list was made has forgotten it.
      await this.tree.refresh();
      return this.render(conversation, token);
    });
    if (html === undefined) return;
    if (!html) return void window.showInformationMessage('The transcript of this conversation is gone.');
    const isLoaded = this.page.panel?.visible && this.html === html;
    this.conversation = conversation;
    this.awaited = isLoaded ? undefined : reveal;
    this.page.show(title, html);
    if (isLoaded && reveal) void this.page.panel?.webview.postMessage({ reveal });
  }

  private render(conversation: string, token: CancellationToken): Promise<string | null> {
    return this.server.request('rulescope/timeline', { conversation, nonce: this.page.nonce }, token);
  }

  /** A break opens its rule, and the offending code in a group below. The focus stays on the page, where the fix is. */
  private async open(id: string): Promise<void> {
    const { conversation } = this;
    const places = await this.server.request('rulescope/timeline/places', { conversation, id });
    const [first, second] = places;
    if (!first) return void window.showInformationMessage('Refresh the Conversations view, and try again.');
    await this.visit(first, !second);
    if (!second) return;
    const free = freeGroups().at(-1);
    if (!free) await commands.executeCommand('workbench.action.newGroupBelow');
    await this.visit(second, true, free?.viewColumn ?? ViewColumn.Active);
    this.page.panel?.reveal();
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
      await this.page.follow();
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
