import { randomBytes } from 'node:crypto';
import { type Disposable, type ViewColumn, window, type WebviewPanel } from 'vscode';
import type { Server } from './server';

interface PageKind<Message> {
  viewType: string;
  column: ViewColumn;
  /** The page as it should be now. Null leaves it as it is. */
  render(): Promise<string | null>;
  receive(message: Message | undefined): unknown;
}

/** A webview whose page the server renders, and renders again while it is in view. */
export class ServerPage<Message> implements Disposable {
  /** One for all renderings, so that an unchanged page is not reloaded. */
  readonly nonce = randomBytes(16).toString('hex');
  panel: WebviewPanel | undefined;
  private latestRequest = 0;

  constructor(
    private readonly server: Server,
    private readonly kind: PageKind<Message>,
  ) {}

  show(title: string, html: string): void {
    this.panel?.reveal();
    this.panel ??= this.createPanel(title);
    this.panel.title = title;
    this.panel.webview.html = html;
  }

  async follow(): Promise<void> {
    if (!this.panel?.visible || !this.server.running) return;
    const request = ++this.latestRequest;
    const html = await this.kind.render().catch((error: unknown) => this.server.log.warn(String(error)));
    if (html && this.panel && request === this.latestRequest) this.panel.webview.html = html;
  }

  dispose(): void {
    this.panel?.dispose();
  }

  private createPanel(title: string): WebviewPanel {
    const panel = window.createWebviewPanel(this.kind.viewType, title, this.kind.column, {
      enableScripts: true,
      enableForms: false,
      enableFindWidget: true,
      localResourceRoots: [],
    });
    panel.webview.onDidReceiveMessage((message) => this.kind.receive(message));
    panel.onDidChangeViewState(() => this.follow());
    panel.onDidDispose(() => (this.panel = undefined));
    return panel;
  }
}
