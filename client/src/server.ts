import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import {
  commands,
  Disposable,
  EventEmitter,
  window,
  workspace,
  type CancellationToken,
  type TextDocument,
} from 'vscode';
import {
  DidChangeConfigurationNotification,
  DidChangeWatchedFilesNotification,
  FileChangeType,
  LanguageClient,
  RevealOutputChannelOn,
  State,
  TransportKind,
  WorkDoneProgress,
} from 'vscode-languageclient/node';
import {
  APPLY_FIX_COMMAND,
  CHANGED_NOTIFICATION,
  MOVE_SECTION_COMMAND,
  SHOW_FILES_COMMAND,
  REFRESH_NOTIFICATION,
  type ConversationsView,
  type InitializationOptions,
  type Requests,
} from '../../server/src/protocol';
import { FixApplier } from './fixes/apply';
import { completeIntoFolders } from './folder-completion';
import { DOCUMENT_SELECTOR } from './instruction-files';

/** Owns the language server's lifetime. Nothing runs until `start` or the first request. */
export class Server implements Disposable {
  private readonly changed = new EventEmitter<void>();
  /** Answers may have changed, or the server has started or stopped. */
  readonly onDidChange = this.changed.event;
  readonly log = window.createOutputChannel('Rulescope', { log: true });
  readonly fixes = new FixApplier((edit) => this.client.protocol2CodeConverter.asWorkspaceEdit(edit));
  private readonly client: LanguageClient;
  private readonly listeners: Disposable;
  private launch: Promise<void> | undefined;

  constructor(module: string) {
    this.client = new LanguageClient(
      'rulescope',
      'Rulescope',
      { module, args: ['lsp'], transport: TransportKind.ipc },
      {
        documentSelector: DOCUMENT_SELECTOR,
        diagnosticCollectionName: 'rulescope',
        middleware: {
          ...completeIntoFolders,
          didOpen: (document, next) => next(document).then(() => this.reportIfDeleted(document)),
          workspace: { handleApplyEdit: async ({ edit }) => ({ applied: await this.fixes.apply(edit) }) },
        },
        outputChannel: this.log,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        initializationOptions: (): InitializationOptions => ({
          trusted: workspace.isTrusted,
          commands: [APPLY_FIX_COMMAND, MOVE_SECTION_COMMAND, SHOW_FILES_COMMAND],
        }),
      },
    );
    this.listeners = Disposable.from(
      this.fixes,
      commands.registerCommand(APPLY_FIX_COMMAND, (edit) => this.fixes.apply(edit)),
      this.client.onNotification(CHANGED_NOTIFICATION, () => this.changed.fire()),
      this.client.onDidChangeState(() => this.changed.fire()),
      window.onDidChangeWindowState(this.refreshOnFocus()),
      workspace.onDidChangeConfiguration((event) => {
        if (!event.affectsConfiguration('rulescope')) return;
        this.notify(DidChangeConfigurationNotification.method, { settings: null });
      }),
      // Trust is passed at start-up.
      workspace.onDidGrantWorkspaceTrust(() => this.wanted && this.restart()),
    );
  }

  /** Whether anything has asked for the server yet. */
  get wanted(): boolean {
    return this.launch !== undefined;
  }

  get running(): boolean {
    return this.client.state === State.Running;
  }

  get processId(): number | undefined {
    return this.client.serverProcess?.pid;
  }

  start(): Promise<void> {
    return (this.launch ??= this.logged(this.client.start()));
  }

  restart(): Promise<void> {
    const stopped = this.logged(this.start().then(() => this.stop()));
    return (this.launch = this.logged(stopped.then(() => this.client.start())));
  }

  async stop(): Promise<void> {
    if (this.running) await this.client.stop();
  }

  async request<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method][0],
    cancellation?: CancellationToken,
  ): Promise<Requests[Method][1]> {
    await this.start();
    return this.client.sendRequest(method, params, ...(cancellation ? [cancellation] : []));
  }

  async readConversations(
    onProgress: (message: string) => void,
    cancellation: CancellationToken,
  ): Promise<ConversationsView | null> {
    await this.start();
    const workDoneToken = randomUUID();
    const progress = this.client.onProgress(WorkDoneProgress.type, workDoneToken, ({ message }) =>
      onProgress(message ?? ''),
    );
    try {
      return await this.client.sendRequest('rulescope/conversations', { workDoneToken }, cancellation);
    } finally {
      progress.dispose();
    }
  }

  dispose(): void {
    this.listeners.dispose();
    this.changed.dispose();
  }

  /** The user's own files, such as `~/.claude/CLAUDE.md`, lie outside every watcher. */
  private refreshOnFocus(): (state: { focused: boolean }) => void {
    let wasFocused = window.state.focused;
    return ({ focused }) => {
      if (focused && !wasFocused) this.notify(REFRESH_NOTIFICATION);
      wasFocused = focused;
    };
  }

  /** VS Code keeps a deleted file's document, which a server that starts later would take for a new file. */
  private reportIfDeleted({ uri, isDirty }: TextDocument): void {
    if (isDirty || existsSync(uri.fsPath)) return;
    const changes = [{ uri: uri.toString(), type: FileChangeType.Deleted }];
    this.notify(DidChangeWatchedFilesNotification.method, { changes });
  }

  private notify(method: string, params?: object): void {
    if (!this.running) return;
    void this.logged(
      params ? this.client.sendNotification(method, params) : this.client.sendNotification(method),
    );
  }

  private logged(work: Promise<void>): Promise<void> {
    return work.catch((error: unknown) => this.log.error(String(error)));
  }
}
