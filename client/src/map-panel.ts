import { randomBytes } from 'node:crypto';
import { Disposable, Uri, ViewColumn, window, workspace, type WebviewPanel } from 'vscode';
import { AGENT_IDS, type MapMessage } from '../../server/src/protocol';
import type { ContextModel } from './context-model';
import type { Server } from './server';
import { sameFile } from './subject';

/** Shows the page that the server renders, and keeps it on the subject. */
export class MapPanel implements Disposable {
  private panel: WebviewPanel | undefined;
  /** One for all renderings, so that an unchanged page is not reloaded. */
  private readonly nonce = randomBytes(16).toString('hex');
  private latestRequest = 0;
  private readonly listener: Disposable;

  constructor(
    private readonly server: Server,
    private readonly model: ContextModel,
  ) {
    this.listener = model.onDidChange(() => this.follow());
  }

  get html(): string | undefined {
    return this.panel?.webview.html;
  }

  async show(): Promise<void> {
    await this.model.refresh();
    const html = await this.page();
    if (!html) return void window.showInformationMessage('Open a folder or a file first.');
    if (this.panel) this.panel.reveal();
    this.panel ??= this.createPanel();
    this.panel.webview.html = html;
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
    this.panel?.dispose();
  }

  private createPanel(): WebviewPanel {
    const panel = window.createWebviewPanel('rulescope.map', 'Context Map', ViewColumn.Beside, {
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

  private page(): Promise<string | null> {
    return this.server.request('rulescope/map', { ...this.model.params, nonce: this.nonce });
  }

  private async follow(): Promise<void> {
    if (!this.panel?.visible || !this.server.running) return;
    const request = ++this.latestRequest;
    const html = await this.page().catch((error: unknown) => this.server.log.warn(String(error)));
    if (html && this.panel && request === this.latestRequest) this.panel.webview.html = html;
  }

  private async isSource(uri: Uri): Promise<boolean> {
    const views = await Promise.all(
      AGENT_IDS.map((agent) => this.server.request('rulescope/context', { ...this.model.params, agent })),
    );
    return views.some((view) => view?.sources.some((source) => sameFile(Uri.parse(source.uri), uri)));
  }
}
