import { randomBytes } from 'node:crypto';
import {
  type CancellationToken,
  type Disposable,
  Uri,
  type ViewColumn,
  window,
  type WebviewPanel,
} from 'vscode';
import type { LinkMessage } from '../../server/src/protocol';
import type { Server } from './server';
import { LatestWork } from './waiting';

/** The file that a clicked link names. A page's messages are not trusted. */
export function linkedFile(message: LinkMessage | undefined): Uri | undefined {
  if (typeof message?.open !== 'string' || !message.open.startsWith('file:')) return undefined;
  // Joining resolves `..`, which would otherwise pass for a place inside the workspace.
  return Uri.joinPath(Uri.parse(message.open), '.');
}

interface PageKind<Message> {
  viewType: string;
  column: ViewColumn;
  /** The page as it should be now. Null leaves it as it is. */
  render(token: CancellationToken): Promise<string | null>;
  receive(message: Message | undefined): unknown;
}

/** A webview whose page the server renders, and renders again while it is in view. */
export class ServerPage<Message> implements Disposable {
  /** One for all renderings, so that an unchanged page is not reloaded. */
  readonly nonce = randomBytes(16).toString('hex');
  panel: WebviewPanel | undefined;
  /** The rendering that keeps the page up to date. */
  readonly following = new LatestWork();
  /** The rendering that the user waits for. */
  readonly opening = new LatestWork();

  constructor(
    private readonly server: Server,
    private readonly kind: PageKind<Message>,
  ) {}

  get html(): string | undefined {
    return this.panel?.webview.html;
  }

  show(title: string, html: string): void {
    this.panel?.reveal();
    this.panel ??= this.createPanel(title);
    this.panel.title = title;
    this.panel.webview.html = html;
  }

  async follow(): Promise<void> {
    if (!this.panel?.visible || !this.server.running) return;
    const html = await this.following
      .run((token) => this.kind.render(token))
      .catch((error: unknown) => this.server.log.warn(String(error)));
    if (html && this.panel) this.panel.webview.html = html;
  }

  dispose(): void {
    this.opening.cancel();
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
    panel.onDidDispose(() => {
      this.following.cancel();
      this.panel = undefined;
    });
    return panel;
  }
}
