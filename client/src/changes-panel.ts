import { type CancellationToken, Disposable, Uri, ViewColumn, window } from 'vscode';
import type { LinkMessage, Refusal } from '../../server/src/protocol';
import type { ContextModel } from './context-model';
import { pickRoot } from './pickers';
import type { Server } from './server';
import { linkedFile, ServerPage } from './server-page';
import { withoutLinks } from './text';

/** The page waits for a pause in typing, since it scans the code of both sides. */
const FOLLOW_DELAY_MS = 1000;

/** What the edits since the last commit do to every agent's rules. */
export class ChangesPanel implements Disposable {
  private readonly page: ServerPage<LinkMessage>;
  private readonly listener: Disposable;
  private rootUri = '';
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly server: Server,
    private readonly model: ContextModel,
  ) {
    this.page = new ServerPage(server, {
      viewType: 'rulescope.changes',
      column: ViewColumn.Beside,
      render: async (token) => {
        const answer = await this.render(this.rootUri, token);
        return 'html' in answer ? answer.html : null;
      },
      receive: (message) => this.receive(message),
    });
    this.listener = server.onDidChange(() => {
      clearTimeout(this.timer);
      this.page.following.cancel();
      this.timer = setTimeout(() => void this.page.follow(), FOLLOW_DELAY_MS);
    });
  }

  get html(): string | undefined {
    return this.page.html;
  }

  async show(): Promise<void> {
    const shown = this.model.subject.uri && (await this.model.refresh())?.rootUri;
    const rootUri = shown ?? (await pickRoot('Show the changes in which folder?'))?.toString();
    if (!rootUri) return;
    const answer = await this.page.opening.runWithProgress('Comparing with the last commit', (token) =>
      this.render(rootUri, token),
    );
    if (!answer) return;
    if ('refusal' in answer) return void window.showInformationMessage(withoutLinks(answer.refusal));
    this.rootUri = rootUri;
    this.page.show('Rule Changes', answer.html);
  }

  /** The page may open only what its root holds. */
  async receive(message: LinkMessage | undefined): Promise<void> {
    const uri = linkedFile(message);
    if (!uri?.toString().startsWith(`${Uri.parse(this.rootUri).toString()}/`)) return;
    const line = message?.line ?? 1;
    await this.model.subject.visit(uri, Number.isInteger(line) && line > 0 ? line : 1);
  }

  dispose(): void {
    clearTimeout(this.timer);
    Disposable.from(this.listener, this.page).dispose();
  }

  private render(rootUri: string, token: CancellationToken): Promise<{ html: string } | Refusal> {
    return this.server.request('rulescope/changes', { rootUri, nonce: this.page.nonce }, token);
  }
}
