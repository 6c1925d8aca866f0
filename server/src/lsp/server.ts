import * as lsp from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { version } from '../../../package.json';
import { type InitializationOptions, REFRESH_NOTIFICATION } from '../protocol';
import { serveChanges } from './changes';
import type { ServerContext } from './context';
import { serveConversations } from './conversations';
import { serveFixes } from './fixes';
import { serveShare } from './share';
import { serveGuard } from './guard';
import { LANGUAGE_CAPABILITIES, serveLanguage } from './language';
import { Publisher } from './publisher';
import { FILE_OPERATIONS, serveRenames } from './renames';
import { serveReview } from './review';
import { Roots } from './roots';
import { serveViews } from './views';

export function startServer(): void {
  const hasTransport = process.argv.some((argument) => /^--(stdio|node-ipc|socket|pipe)\b/.test(argument));
  const connection = hasTransport
    ? lsp.createConnection(lsp.ProposedFeatures.all)
    : lsp.createConnection(lsp.ProposedFeatures.all, process.stdin, process.stdout);
  const buffers = new lsp.TextDocuments(TextDocument);

  connection.onInitialize((params) => {
    serve(connection, buffers, params);
    return {
      serverInfo: { name: 'rulescope', version },
      capabilities: {
        ...LANGUAGE_CAPABILITIES,
        textDocumentSync: { openClose: true, change: lsp.TextDocumentSyncKind.Incremental, save: true },
        workspace: {
          workspaceFolders: { supported: true, changeNotifications: true },
          fileOperations: FILE_OPERATIONS,
        },
      },
    };
  });
  buffers.listen(connection);
  connection.listen();
}

function serve(
  connection: lsp.Connection,
  buffers: lsp.TextDocuments<TextDocument>,
  params: lsp.InitializeParams,
): void {
  const { workspace: abilities } = params.capabilities;
  const watching = abilities?.didChangeWatchedFiles;
  const options: InitializationOptions = params.initializationOptions ?? {};
  const roots: Roots = new Roots(options.trusted !== false, () => publisher.schedule());
  const publisher = new Publisher(connection, roots, abilities?.codeLens?.refreshSupport ?? false);
  let folderUris = params.workspaceFolders?.map(({ uri }) => uri) ?? (params.rootUri ? [params.rootUri] : []);

  async function pullSettings(): Promise<void> {
    if (!abilities?.configuration) return;
    const scopes = [undefined, ...folderUris];
    const values = await connection.workspace
      .getConfiguration(scopes.map((scopeUri) => ({ scopeUri, section: 'rulescope' })))
      .catch(() => []);
    scopes.forEach((scope, index) => roots.setSettings(scope, values[index] ?? undefined));
  }

  let outerWatchers: Promise<lsp.Disposable | undefined> | undefined;

  function openFolders(): void {
    roots.setFolders(folderUris);
    void pullSettings();
    if (!watching?.dynamicRegistration || !watching.relativePatternSupport) return;
    // A plain pattern is watched only inside the editor's folders.
    const watchers = roots.outerRoots.map((root) => ({
      globPattern: { baseUri: roots.uris.toUri(root), pattern: '**/*' },
    }));
    void outerWatchers?.then((registration) => registration?.dispose());
    outerWatchers = watchers.length > 0 ? watch(watchers) : undefined;
  }

  const watch = (watchers: lsp.FileSystemWatcher[]): Promise<lsp.Disposable | undefined> =>
    connection.client
      .register(lsp.DidChangeWatchedFilesNotification.type, { watchers })
      .catch(() => undefined);

  connection.onInitialized(() => {
    openFolders();
    if (watching?.dynamicRegistration) void watch([{ globPattern: '**/*' }]);
    if (!abilities?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      folderUris = [
        ...folderUris.filter((uri) => !removed.some((folder) => folder.uri === uri)),
        ...added.map(({ uri }) => uri),
      ];
      openFolders();
    });
  });
  connection.onDidChangeConfiguration(({ settings }) =>
    abilities?.configuration ? pullSettings() : roots.setSettings(undefined, settings?.rulescope),
  );
  connection.onDidChangeWatchedFiles(({ changes }) => roots.filesChanged(changes));
  connection.onNotification(REFRESH_NOTIFICATION, () => roots.refresh());
  connection.onShutdown(() => publisher.stop());

  buffers.onDidChangeContent(({ document }) => roots.setBuffer(document.uri, document.getText()));
  buffers.onDidClose(({ document }) => roots.setBuffer(document.uri, undefined));
  if (!watching?.dynamicRegistration) {
    // Without a watcher, a save is the only sign that files may have come or gone.
    buffers.onDidSave(({ document }) =>
      roots.filesChanged([{ uri: document.uri, type: lsp.FileChangeType.Created }]),
    );
  }

  const context: ServerContext = {
    connection,
    roots,
    clientCommands: Array.isArray(options.commands) ? options.commands : [],
    editTarget: (asked) => ({
      capabilities: abilities?.workspaceEdit,
      identify(path) {
        const openAs = [...roots.open].filter(([, open]) => open === path).map(([uri]) => uri);
        const uri = openAs.find((one) => one === asked) ?? openAs[0] ?? roots.uris.toUri(path);
        return { uri, version: buffers.get(uri)?.version ?? null };
      },
    }),
  };
  serveLanguage(context, params.capabilities);
  serveFixes(context);
  serveShare(context);
  serveRenames(context);
  serveViews(context);
  serveChanges(context);
  serveConversations(context);
  serveReview(context);
  serveGuard(context);
}
