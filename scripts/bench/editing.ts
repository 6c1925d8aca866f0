import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import {
  StreamMessageReader,
  StreamMessageWriter,
  createMessageConnection,
} from 'vscode-languageserver/node';
import { CHANGED_NOTIFICATION } from '../../server/src/protocol';
import { type Generated, Picker, ruleText } from './generate';
import { BARE_ENV, PROBE, RULESCOPE } from './measure';

export interface EditingTimes {
  /** Milliseconds from sending an edit until all fresh diagnostics have arrived. */
  edits: number[];
  /** Milliseconds from asking for a file's context until it has arrived. */
  trees: number[];
  /** The server's heap after a collection, in megabytes, after each fifth of the edits. */
  heaps: number[];
}

const OPEN_FILES = 12;
const TREES = 300;
const FIRST_SCAN_MS = 5000;

/** Types into the real language server, with its debounce set to nothing. */
export async function measureEditing(
  root: string,
  { instructionFiles, sourceFiles }: Generated,
  editCount: number,
): Promise<EditingTimes> {
  const server = spawn(process.execPath, ['--expose-gc', ...PROBE, RULESCOPE, 'lsp'], {
    env: {
      ...BARE_ENV,
      RULESCOPE_DEBOUNCE_MS: '0',
      HOME: join(root, 'no-home'),
      USERPROFILE: join(root, 'no-home'),
    },
    stdio: ['pipe', 'pipe', 'inherit', 'ipc'],
  });
  if (!server.stdout || !server.stdin) throw new Error('The server has no pipes.');
  const connection = createMessageConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  const uriOf = (path: string): string => pathToFileURL(join(root, path)).href;
  let onChanged = (): void => undefined;
  connection.onNotification(CHANGED_NOTIFICATION, () => onChanged());
  connection.listen();
  const untilChecked = (method: string, params: object): Promise<void> =>
    new Promise((resolve) => {
      onChanged = resolve;
      void connection.sendNotification(method, params);
    });
  const timed = async (work: () => Promise<unknown>): Promise<number> => {
    const started = performance.now();
    await work();
    return performance.now() - started;
  };

  try {
    await connection.sendRequest('initialize', {
      processId: process.pid,
      rootUri: uriOf('.'),
      capabilities: {},
    });
    await untilChecked('initialized', {});
    const pick = new Picker(1);
    // The first two are the root's files, which meet every other.
    const buffers = instructionFiles
      .slice(0, OPEN_FILES)
      .map((path) => ({ uri: uriOf(path), text: readFileSync(join(root, path), 'utf8') }));
    for (const buffer of buffers)
      await untilChecked('textDocument/didOpen', {
        textDocument: { ...buffer, languageId: 'markdown', version: 0 },
      });
    await setTimeout(FIRST_SCAN_MS);

    const times: EditingTimes = { edits: [], trees: [], heaps: [] };
    for (let count = 0; count < TREES; count++) {
      times.trees.push(
        await timed(() => connection.sendRequest('rulescope/context', { uri: uriOf(pick.of(sourceFiles)) })),
      );
    }
    for (let version = 1; version <= editCount; version++) {
      const { uri, text } = pick.of(buffers);
      const contentChanges = [{ text: `${text}- ${ruleText(pick).slice(0, 5 + pick.below(80))}\n` }];
      times.edits.push(
        await timed(() =>
          untilChecked('textDocument/didChange', { textDocument: { uri, version }, contentChanges }),
        ),
      );
      if (version % Math.ceil(editCount / 5) !== 0) continue;
      server.send('heap');
      times.heaps.push((await once(server, 'message'))[0] / 2 ** 20);
    }
    return times;
  } finally {
    connection.dispose();
    server.kill();
  }
}
