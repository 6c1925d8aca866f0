import { type CancellationToken, Disposable, Uri, ViewColumn, window, workspace } from 'vscode';
import { AGENT_IDS, type LinkMessage } from '../../server/src/protocol';
import type { ContextModel } from './context-model';
import { NOTHING_OPEN } from './pickers';
import type { Server } from './server';
import { linkedFile, ServerPage } from './server-page';
import { sameFile } from './subject';

/** Shows the page that the server renders, and keeps it on the subject. */
export class MapPanel implements Disposable {
  private readonly page: ServerPage<LinkMessage>;
  private readonly listener: Disposable;

  constructor(
    private readonly server: Server,
    private readonly model: ContextModel,
  ) {
    this.page = new ServerPage(server, {
      viewType: 'rulescope.map',
      column: ViewColumn.Beside,
      render: (token) => this.render(token),
      receive: (message) => this.receive(message),
    });
    this.listener = model.onDidChange(() => this.page.follow());
  }

  get html(): string | undefined {
    return this.page.html;
  }

  async show(): Promise<void> {
    const html = await this.page.opening.runWithProgress('Drawing the context map', async (token) => {
      await this.model.refresh();
      return this.render(token);
    });
    if (html) this.page.show('Context Map', html);
    else if (html === null) void window.showInformationMessage(NOTHING_OPEN);
  }

  /** A page may open only what the workspace holds or an agent loads for the subject. */
  async receive(message: LinkMessage | undefined): Promise<void> {
    const uri = linkedFile(message);
    if (!uri || !(workspace.getWorkspaceFolder(uri) || (await this.isSource(uri)))) return;
    await this.model.subject.visit(uri);
  }

  dispose(): void {
    this.listener.dispose();
    this.page.dispose();
  }

  private render(token: CancellationToken): Promise<string | null> {
    return this.server.request('rulescope/map', { ...this.model.params, nonce: this.page.nonce }, token);
  }

  private async isSource(uri: Uri): Promise<boolean> {
    const views = await Promise.all(
      AGENT_IDS.map((agent) => this.server.request('rulescope/context', { ...this.model.params, agent })),
    );
    return views.some((view) => view?.sources.some((source) => sameFile(Uri.parse(source.uri), uri)));
  }
}
