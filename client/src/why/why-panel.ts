import { commands, Disposable, Uri, ViewColumn, window, workspace, type WebviewPanel } from 'vscode';
import type { WhyParams, WhyView } from '../../../server/src/protocol';
import { agentName, type ContextModel } from '../context-model';
import type { Server } from '../server';
import { openFiles, sameFile } from '../subject';
import { withoutIcons } from '../text';
import type { Row } from '../tree/row';
import { APPLY_FIX, CHANGE_FILE, whyPage } from './page';

/** Answers "Why is this rule ignored?" in a page beside the rule. */
export class WhyPanel implements Disposable {
  private panel: WebviewPanel | undefined;
  private shown: { params: WhyParams; why: WhyView } | undefined;
  private readonly listeners = Disposable.from(
    commands.registerCommand(APPLY_FIX, (id: number) => this.applyFix(id)),
    commands.registerCommand(CHANGE_FILE, () => this.changeFile()),
  );

  constructor(
    private readonly server: Server,
    private readonly model: ContextModel,
  ) {}

  get html(): string | undefined {
    return this.panel?.webview.html;
  }

  /** About a row of the tree, or else the rule at the cursor. */
  async explain(row?: Partial<Row>): Promise<void> {
    const place = row?.target ?? cursorPlace();
    if (!place?.line) return void window.showInformationMessage('Put the cursor on a rule first.');
    const view = await this.model.refresh();
    const subject = this.model.subject.uri;
    // Where the subject is the rule's own file, the server knows better which file the rule is about.
    const forUri = sameFile(subject, Uri.parse(place.uri)) ? undefined : subject?.toString();
    const choice = this.model.choiceIn(view?.rootUri);
    const agent = row?.target ? view?.agent : choice.agent;
    await this.show({ uri: place.uri, line: place.line, forUri, ...choice, agent });
  }

  dispose(): void {
    this.listeners.dispose();
    this.panel?.dispose();
  }

  private async show(params: WhyParams): Promise<void> {
    const why = await this.server.request('rulescope/why', params);
    if (!why)
      return void window.showInformationMessage('There is no rule of an instruction file on this line.');
    this.shown = { params, why };
    if (this.panel) this.panel.reveal();
    this.panel ??= this.createPanel();
    const { view } = this.model;
    this.panel.webview.html = whyPage(why, view ? agentName(view, why.agent) : why.agent);
  }

  private createPanel(): WebviewPanel {
    const panel = window.createWebviewPanel('rulescope.why', 'Why Ignored?', ViewColumn.Beside, {
      enableCommandUris: [APPLY_FIX, CHANGE_FILE],
      localResourceRoots: [],
    });
    panel.onDidDispose(() => (this.panel = this.shown = undefined));
    return panel;
  }

  private async applyFix(id: number): Promise<void> {
    if (!this.shown) return;
    const { params, why } = this.shown;
    // After an edit, the same line and id could mean another rule or another fix.
    const now = await this.server.request('rulescope/why', params);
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
    if (file) await this.show({ ...params, forUri: file.toString() });
  }
}

function cursorPlace(): Row['target'] {
  const editor = window.activeTextEditor;
  return editor && { uri: editor.document.uri.toString(), line: editor.selection.active.line + 1 };
}
