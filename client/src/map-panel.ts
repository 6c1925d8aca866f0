import { Disposable, Uri, ViewColumn, window, workspace } from 'vscode';
import { AGENT_IDS, type MapMessage } from '../../server/src/protocol';
import type { ContextModel } from './context-model';
import type { Server } from './server';
import { ServerPage } from './server-page';
import { sameFile } from './subject';

/** Shows the page that the server renders, and keeps it on the subject. */
export class MapPanel implements Disposable {
  private readonly page: ServerPage<Partial<MapMessage>>;
  private readonly listener: Disposable;

  constructor(
    private readonly server: Server,
    private readonly model: ContextModel,
  ) {
    this.page = new ServerPage(server, {
      viewType: 'rulescope.map',
      column: ViewColumn.Beside,
      render: () => this.render(),
      receive: (message) => this.receive(message),
    });
    this.listener = model.onDidChange(() => this.page.follow());
  }

  get html(): string | undefined {
    return this.page.panel?.webview.html;
  }

  async show(): Promise<void> {
    await this.model.refresh();
    const html = await this.render();
    if (!html) return void window.showInformationMessage('Open a folder or a file first.');
    this.page.show('Context Map', html);
  }

  /** A page may open only what the workspace holds or an agent loads for the subject. */
  async receive(message: Partial<MapMessage> | undefined): Promise<void> {
    if (typeof message?.open !== 'string' || !message.open.startsWith('file:')) return;
    // Joining resolves `..`, which would otherwise pass for a place inside the workspace.
    const uri = Uri.joinPath(Uri.parse(message.open), '.');
    if (!workspace.getWorkspaceFolder(uri) && !(await this.isSource(uri))) return;
    await this.model.subject.visit(uri);
  }

  dispose(): void {
    this.listener.dispose();
    this.page.dispose();
  }

  private render(): Promise<string | null> {
    return this.server.request('rulescope/map', { ...this.model.params, nonce: this.page.nonce });
  }

  private async isSource(uri: Uri): Promise<boolean> {
    const views = await Promise.all(
      AGENT_IDS.map((agent) => this.server.request('rulescope/context', { ...this.model.params, agent })),
    );
    return views.some((view) => view?.sources.some((source) => sameFile(Uri.parse(source.uri), uri)));
  }
}
