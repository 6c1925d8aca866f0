import { CancellationTokenSource, Disposable, ProgressLocation, Uri, ViewColumn, window } from 'vscode';
import type { ChangesMessage } from '../../server/src/protocol';
import type { ContextModel } from './context-model';
import { pickRoot } from './pickers';
import type { Server } from './server';
import { ServerPage } from './server-page';
import { withoutLinks } from './text';

/** The page waits for a pause in typing, since it scans the code of both sides. */
const FOLLOW_DELAY_MS = 1000;

/** What the edits since the last commit do to every agent's rules. */
export class ChangesPanel implements Disposable {
  private readonly page: ServerPage<Partial<ChangesMessage>>;
  private readonly listener: Disposable;
  private rootUri = '';
  private timer?: NodeJS.Timeout;
  private following?: CancellationTokenSource;

  constructor(
    private readonly server: Server,
    private readonly model: ContextModel,
  ) {
    this.page = new ServerPage(server, {
      viewType: 'rulescope.changes',
      column: ViewColumn.Beside,
      render: () => this.renderAgain(),
      receive: (message) => this.receive(message),
    });
    this.listener = server.onDidChange(() => {
      clearTimeout(this.timer);
      this.following?.cancel();
      this.timer = setTimeout(() => void this.page.follow(), FOLLOW_DELAY_MS);
    });
  }

  get html(): string | undefined {
    return this.page.panel?.webview.html;
  }

  async show(): Promise<void> {
    const shown = this.model.subject.uri && (await this.model.refresh())?.rootUri;
    const rootUri = shown ?? (await pickRoot('Show the changes in which folder?'))?.toString();
    if (!rootUri) return;
    const answer = await window.withProgress(
      { location: ProgressLocation.Notification, title: 'Comparing with the last commit', cancellable: true },
      async (_, token) => {
        const result = await this.server.request(
          'rulescope/changes',
          { rootUri, nonce: this.page.nonce },
          token,
        );
        return token.isCancellationRequested ? undefined : result;
      },
    );
    if (!answer) return;
    if ('refusal' in answer) return void window.showInformationMessage(withoutLinks(answer.refusal));
    this.rootUri = rootUri;
    this.page.show('Rule Changes', answer.html);
  }

  /** The page may open only what its root holds. */
  async receive(message: Partial<ChangesMessage> | undefined): Promise<void> {
    if (typeof message?.open !== 'string' || !message.open.startsWith('file:')) return;
    // Joining resolves `..`, which would otherwise pass for a place inside the root.
    const uri = Uri.joinPath(Uri.parse(message.open), '.');
    if (!uri.toString().startsWith(`${Uri.parse(this.rootUri).toString()}/`)) return;
    const { line = 1 } = message;
    await this.model.subject.visit(uri, Number.isInteger(line) && line > 0 ? line : 1);
  }

  dispose(): void {
    clearTimeout(this.timer);
    Disposable.from(this.listener, this.page).dispose();
  }

  private async renderAgain(): Promise<string | null> {
    this.following?.cancel();
    const { token } = (this.following = new CancellationTokenSource());
    const answer = await this.server.request(
      'rulescope/changes',
      { rootUri: this.rootUri, nonce: this.page.nonce },
      token,
    );
    return 'html' in answer ? answer.html : null;
  }
}
