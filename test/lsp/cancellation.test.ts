import { describe, expect, test } from 'vitest';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver/node';
import { playConversation } from '../../scripts/demo/conversation.mjs';
import { EXAMPLE } from '../../scripts/demo/example.mjs';
import { inTimeSlices } from '../../server/src/evidence/scan/time-slices';
import { openEditor } from '../support/editor';
import { workspace } from '../support/workspace';

const CANCELLED = { code: LSPErrorCodes.RequestCancelled };
const numbered = (amount: number, entry: (number: number) => [string, string]) =>
  Object.fromEntries(Array.from({ length: amount }, (_, number) => entry(number)));

/** Each file names the banned module in a comment, and so must be parsed. The only offender comes last. */
const SLOW_TO_SCAN = {
  'CLAUDE.md': '- Never import `axios`.\n',
  ...numbered(600, (number) => [
    `src/a${number}.ts`,
    `// import axios from 'axios';\n${'export const price = total(1, "a");\n'.repeat(400)}`,
  ]),
  'src/z.ts': "import axios from 'axios';\n",
};

/** With the background scan held off, only a request scans. */
const openIdle = (place) => openEditor(place, { debounceMs: 600_000 });

/** Cancels a request once the server has answered a later one, and so is in the middle of it. */
async function cancelMidway(editor, method: string, params: object) {
  const source = new CancellationTokenSource();
  const outcome = editor.request(method, params, source.token).catch((error) => error);
  await editor.request('rulescope/guard/status', { rootUri: editor.uri('.') });
  source.cancel();
  return outcome;
}

describe('a request that is cancelled', () => {
  test('stops its scan, and the next one gives the whole answer', async () => {
    const editor = await openIdle(workspace(SLOW_TO_SCAN));
    const question = { uri: editor.uri('CLAUDE.md'), line: 1 };
    const codes = async () => {
      const { sources } = await editor.request('rulescope/context', { uri: editor.uri('src/z.ts') });
      return sources[0].rules[0].findings.map(({ code }) => code);
    };
    expect(await cancelMidway(editor, 'rulescope/why', question)).toMatchObject(CANCELLED);
    expect(await codes()).not.toContain('counter-evidence');

    const { steps } = await editor.request('rulescope/why', question);
    expect(steps).toContainEqual(
      expect.objectContaining({ question: 'Does the code show the opposite?', verdict: 'cause' }),
    );
    expect(await codes()).toContain('counter-evidence');
    expect(editor.errors).toEqual([]);
  });

  test('ends so for the page of changes', async () => {
    const editor = await openIdle(workspace(SLOW_TO_SCAN));
    const params = { rootUri: editor.uri('.'), nonce: 'n' };
    expect(await cancelMidway(editor, 'rulescope/changes', params)).toMatchObject(CANCELLED);
  });

  test('ends so for the map', async () => {
    const rules = (folder: number) =>
      Array.from({ length: 100 }, (_, at) => `- Job ${folder}-${at} listens on port ${at}.\n`).join('');
    const editor = await openIdle(workspace(numbered(300, (at) => [`p${at}/CLAUDE.md`, rules(at)])));
    const params = { uri: editor.uri('p1/a.ts'), nonce: 'n' };
    expect(await cancelMidway(editor, 'rulescope/map', params)).toMatchObject(CANCELLED);
    expect(await editor.request('rulescope/map', params)).toContain('p1/CLAUDE.md');
  });

  test('ends so for a replay and for its timeline', async () => {
    const place = workspace({ ...SLOW_TO_SCAN, ...EXAMPLE });
    for (let played = 0; played < 40; played++) playConversation(place.root, place.path('~/.claude'));
    const editor = await openIdle(place);
    expect(await cancelMidway(editor, 'rulescope/conversations', {})).toMatchObject(CANCELLED);
    const { conversations } = await editor.request('rulescope/conversations', {});
    expect(conversations).toHaveLength(40);
    const params = { conversation: conversations[0].id, nonce: 'n' };
    expect(await cancelMidway(editor, 'rulescope/timeline', params)).toMatchObject(CANCELLED);
  });
});

test('work gives way once in each slice of time, and not at each step', async () => {
  let [steps, turns] = [0, 0];
  const { pause } = inTimeSlices(new AbortController().signal, () => void turns++);
  const started = performance.now();
  while (turns < 3) await pause(steps++, Infinity);
  expect(performance.now() - started).toBeGreaterThan(20);
  expect(steps).toBeGreaterThan(turns);
});
