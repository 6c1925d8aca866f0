import {
  type CancellationToken,
  commands,
  Disposable,
  Uri,
  ViewColumn,
  window,
  workspace,
  type WebviewPanel,
} from 'vscode';
import type { WhyParams, WhyView } from '../../../server/src/protocol';
import { agentName, type ContextModel } from '../context-model';
import { pickAgent } from '../pickers';
import type { Server } from '../server';
import { openFiles, sameFile } from '../subject';
import { withoutIcons } from '../text';
import type { Row } from '../tree/row';
import { LatestWork } from '../waiting';
import { APPLY_FIX, CHANGE_AGENT, CHANGE_FILE, gonePage, whyPage } from './page';

/** Answers "Why is this rule ignored?" in a page beside the rule. */
export class WhyPanel implements Disposable {
  private panel: WebviewPanel | undefined;
  private shown: { params: WhyParams; why: WhyView } | undefined;
  /** The question that the user waits for. */
  private readonly asking = new LatestWork();
  /** The question that keeps the page up to date. */
  private readonly following = new LatestWork();
  private readonly listeners: Disposable;

  constructor(
    private readonly server: Server,
    private readonly model: ContextModel,
  ) {
    this.listeners = Disposable.from(
      this.asking,
      commands.registerCommand(APPLY_FIX, (id: number) => this.applyFix(id)),
      commands.registerCommand(CHANGE_FILE, () => this.changeFile()),
      commands.registerCommand(CHANGE_AGENT, () => this.changeAgent()),
      server.onDidChange(() => this.follow()),
    );
  }

  get html(): string | undefined {
    return this.panel?.webview.html;
  }

  /** About a row of the tree, or else the rule at the cursor. */
  async explain(row?: Partial<Row>): Promise<void> {
    const place = row?.target ?? cursorPlace();
    if (!place?.line) return void window.showInformationMessage('Put the cursor on a rule first.');
    const { line } = place;
    await this.show(async () => {
      const view = await this.model.refresh();
      const subject = this.model.subject.uri;
      // Where the subject is the rule's own file, the server knows better which file the rule is about.
      const forUri = sameFile(subject, Uri.parse(place.uri)) ? undefined : subject?.toString();
      const { agent, launchFolder, subagent } = this.model.choiceIn(view?.rootUri);
      const who = row?.target ? { agent: view?.agent } : { preferredAgent: agent };
      return { ...place, line, forUri, launchFolder, subagent, ...who };
    });
  }

  dispose(): void {
    this.listeners.dispose();
    this.panel?.dispose();
  }

  /** @param question May have to wait for the server to start, which the progress covers too. */
  private async show(question: () => WhyParams | Promise<WhyParams>): Promise<void> {
    const answer = await this.asking.runWithProgress('Checking why this rule is ignored', async (token) => {
      const params = await question();
      return { params, why: await this.ask(params, token) };
    });
    if (!answer) return;
    this.following.cancel();
    if (answer.why) return this.render(this.open(), answer.params, answer.why);
    this.panel?.dispose();
    void window.showInformationMessage('There is no rule of an instruction file on this line.');
  }

  /** Asks again, so that the page stays true while the files change. */
  private async follow(): Promise<void> {
    const { panel, shown } = this;
    if (!panel?.visible || !shown || !this.server.running) return;
    try {
      const why = await this.following.run((token) => this.ask(shown.params, token));
      if (why) this.render(panel, shown.params, why);
      else if (why === null) panel.webview.html = gonePage(shown.why);
    } catch (error) {
      this.server.log.warn(String(error));
    }
  }

  private ask(params: WhyParams, token?: CancellationToken): Promise<WhyView | null> {
    return this.server.request('rulescope/why', params, token);
  }

  private render(panel: WebviewPanel, params: WhyParams, why: WhyView): void {
    const { line, column, rule, agent } = why;
    this.shown = { params: { ...params, line, column, rule, agent }, why };
    const { view } = this.model;
    panel.webview.html = whyPage(why, view ? agentName(view, why) : agent);
  }

  private open(): WebviewPanel {
    this.panel?.reveal();
    return (this.panel ??= this.createPanel());
  }

  private createPanel(): WebviewPanel {
    const panel = window.createWebviewPanel('rulescope.why', 'Why Ignored?', ViewColumn.Beside, {
      enableCommandUris: [APPLY_FIX, CHANGE_FILE, CHANGE_AGENT],
      localResourceRoots: [],
    });
    panel.onDidChangeViewState(() => this.follow());
    panel.onDidDispose(() => {
      this.following.cancel();
      this.panel = this.shown = undefined;
    });
    return panel;
  }

  private async applyFix(id: number): Promise<void> {
    if (!this.shown) return;
    const { params, why } = this.shown;
    // After an edit, the same line and id could mean another rule or another fix.
    const now = await this.ask(params);
    this.panel?.dispose();
    const offer = (view: WhyView | null): string => JSON.stringify([view?.rule, view?.fixes]);
    if (offer(now) !== offer(why)) {
      return void window.showWarningMessage(
        'The rule has changed since you asked, so no fix was made. Ask again.',
      );
    }
    // Tab stops work only in the active editor.
    await this.model.subject.visit(Uri.parse(params.uri), params.line);
    await this.server.request('rulescope/applyWhyFix', { ...params, id });
  }

  private async changeFile(): Promise<void> {
    if (!this.shown) return;
    const { params } = this.shown;
    const open = openFiles().map((uri) => ({ label: withoutIcons(workspace.asRelativePath(uri)), uri }));
    const picked = await window.showQuickPick(
      [...open, { label: '$(folder-opened) Browse…', uri: undefined }],
      {
        placeHolder: 'Which file was the agent working on?',
      },
    );
    if (!picked) return;
    const defaultUri = workspace.getWorkspaceFolder(Uri.parse(params.uri))?.uri;
    const file = picked.uri ?? (await window.showOpenDialog({ defaultUri }))?.[0];
    if (file) await this.show(() => ({ ...params, forUri: file.toString() }));
  }

  private async changeAgent(): Promise<void> {
    const { shown } = this;
    const { view } = this.model;
    if (!shown || !view) return;
    const who = await pickAgent(view, shown.why, 'Which agent ignored the rule?');
    if (who) await this.show(() => ({ ...shown.params, ...who }));
  }
}

function cursorPlace(): Row['target'] {
  const editor = window.activeTextEditor;
  if (!editor) return undefined;
  // A selected sentence ends where the next rule may start.
  const { line, character } = editor.selection.start;
  return { uri: editor.document.uri.toString(), line: line + 1, column: character + 1 };
}
