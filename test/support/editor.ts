import { spawn } from 'node:child_process';
import { onTestFinished } from 'vitest';
import {
  type CancellationToken,
  StreamMessageReader,
  StreamMessageWriter,
  createMessageConnection,
} from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { DIST } from './workspace';

/** Starts the built language server and talks to it as an editor does. */
export async function openEditor(
  place,
  {
    folders = ['.'],
    settings = {},
    trusted = true,
    snippets = true,
    answer = '',
    commands = [],
    hoverFormats = ['markdown'],
    debounceMs = 0,
  } = {},
) {
  const server = spawn(process.execPath, [`${DIST}/rulescope.js`, 'lsp'], {
    env: {
      PATH: process.env.PATH,
      HOME: place.home,
      USERPROFILE: place.home,
      RULESCOPE_DEBOUNCE_MS: String(debounceMs),
    },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const connection = createMessageConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  onTestFinished(() => {
    connection.dispose();
    server.kill();
  });
  // As VS Code and the server write it: on Windows, with `c%3A` for the drive.
  const uri = (name: string) => URI.file(place.path(name)).toString();
  const nameOf = (text: string) => decodeURIComponent(text).slice(decodeURIComponent(uri('.')).length + 1);
  const published = new Map();
  const applied = [];
  const errors = [];
  const versions = new Map();
  connection.onNotification('textDocument/publishDiagnostics', (params) =>
    published.set(nameOf(params.uri), params.diagnostics),
  );
  connection.onNotification('window/logMessage', ({ message }) => errors.push(message));
  connection.onRequest('workspace/configuration', ({ items }) => items.map(() => settings));
  const watchers = new Map();
  connection.onRequest('client/registerCapability', ({ registrations }) => {
    for (const { id, registerOptions } of registrations) watchers.set(id, registerOptions?.watchers ?? []);
  });
  connection.onRequest('client/unregisterCapability', ({ unregisterations }) => {
    for (const { id } of unregisterations) watchers.delete(id);
  });
  connection.onRequest('workspace/applyEdit', ({ edit }) => ({ applied: applied.push(edit) > 0 }));
  const questions = [];
  connection.onRequest('window/showMessageRequest', ({ message, actions }) => {
    questions.push(message);
    return actions?.find(({ title }) => title === answer) ?? null;
  });
  connection.listen();

  await connection.sendRequest('initialize', {
    processId: process.pid,
    workspaceFolders: folders.map((name) => ({ name, uri: uri(name) })),
    initializationOptions: { trusted, commands },
    capabilities: {
      textDocument: { hover: { contentFormat: hoverFormats } },
      workspace: {
        applyEdit: true,
        configuration: true,
        workspaceFolders: true,
        didChangeWatchedFiles: { dynamicRegistration: true, relativePatternSupport: true },
        workspaceEdit: {
          documentChanges: true,
          resourceOperations: ['create', 'rename'],
          snippetEditSupport: snippets,
        },
      },
    },
  });
  await connection.sendNotification('initialized', {});

  const at = (name: string, line: number, character = 0) => ({
    textDocument: { uri: uri(name) },
    position: { line: line - 1, character },
  });
  return {
    uri,
    at,
    applied,
    errors,
    questions,
    published,
    watchedPatterns: () => [...watchers.values()].flat().map(({ globPattern }) => globPattern),
    request: (method: string, params: object, ...token: CancellationToken[]) =>
      connection.sendRequest(method, params, ...token),
    notify: (method: string, params: object) => connection.sendNotification(method, params),

    /** The published findings as sorted `path:line code` strings. */
    findings: (code?: string) =>
      [...published]
        .flatMap(([name, list]) =>
          list
            .filter((one) => !code || one.code === code)
            .map((one) => `${name}:${one.range.start.line + 1} ${one.code}`),
        )
        .sort(),

    /** Opens a buffer or replaces its text, without saving. */
    type(name: string, text: string) {
      const version = (versions.get(name) ?? 0) + 1;
      versions.set(name, version);
      return version === 1
        ? connection.sendNotification('textDocument/didOpen', {
            textDocument: { uri: uri(name), languageId: 'markdown', version, text },
          })
        : connection.sendNotification('textDocument/didChange', {
            textDocument: { uri: uri(name), version },
            contentChanges: [{ text }],
          });
    },

    close(name: string) {
      versions.delete(name);
      return connection.sendNotification('textDocument/didClose', { textDocument: { uri: uri(name) } });
    },

    watched: (change: 'created' | 'changed' | 'deleted', ...names: string[]) =>
      connection.sendNotification('workspace/didChangeWatchedFiles', {
        changes: names.map((name) => ({
          uri: uri(name),
          type: ['created', 'changed', 'deleted'].indexOf(change) + 1,
        })),
      }),

    actions(name: string, line: number) {
      const { textDocument, position } = at(name, line);
      return connection.sendRequest('textDocument/codeAction', {
        textDocument,
        range: { start: position, end: position },
        context: { diagnostics: [] },
      });
    },
  };
}

export const SOON = { timeout: 20_000, interval: 20 };
