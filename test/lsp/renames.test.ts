import { renameSync } from 'node:fs';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { expect, test, vi } from 'vitest';
import { SOON, openEditor } from '../support/editor';
import { workspace } from '../support/workspace';

const FILES = {
  'CLAUDE.md':
    '@lib/pay/notes.md\r\n\r\n- See `lib/pay/card.ts`, [notes](lib/pay/notes.md) and `lib/payroll.ts`.\r\n',
  'lib/pay/CLAUDE.md': '- Keep `./card.ts` and `lib/pay/card.ts` short, unlike `lib/payroll.ts`.\n',
  '.claude/agents/payer.md': 'Read `lib/pay/`.\n',
  'lib/pay/notes.md': '- Use cents.\n',
  'lib/pay/card.ts': '',
  'lib/payroll.ts': '',
  'lib/other.ts': '',
};

async function renamed(from: string, to: string, answer: string) {
  const place = workspace(FILES);
  const editor = await openEditor(place, { answer });
  await editor.actions('CLAUDE.md', 1);
  renameSync(place.path(from), place.path(to));
  await editor.notify('workspace/didRenameFiles', {
    files: [{ oldUri: editor.uri(from), newUri: editor.uri(to) }],
  });
  const textOf = (name: string) =>
    TextDocument.applyEdits(
      TextDocument.create('', '', 0, place.read(name)),
      editor.applied[0].documentChanges.find(({ textDocument }) => textDocument.uri === editor.uri(name))
        .edits,
    );
  return { editor, textOf };
}

test('updates the paths, links and imports that lead into a renamed folder', async () => {
  const { editor, textOf } = await renamed('lib/pay', 'lib/billing', 'Update');
  await vi.waitFor(() => expect(editor.applied).toHaveLength(1), SOON);
  expect(editor.questions).toEqual([
    expect.stringMatching(/^lib\/pay is now lib\/billing. Update 5 references in /),
  ]);
  for (const name of ['CLAUDE.md', 'lib/pay/CLAUDE.md', '.claude/agents/payer.md'])
    expect(textOf(name.replace('pay/', 'billing/'))).toBe(FILES[name].replaceAll('pay/', 'billing/'));
});

test.each(['Leave', ''])('changes nothing on the answer %j, and shows what went stale', async (answer) => {
  const { editor } = await renamed('lib/payroll.ts', 'lib/wages.ts', answer);
  await vi.waitFor(() => expect(editor.findings('stale-reference')).toHaveLength(2), SOON);
  expect([editor.questions.length, editor.applied]).toEqual([1, []]);
});

test('asks nothing about a file that no rule names', async () => {
  const { editor } = await renamed('lib/other.ts', 'lib/another.ts', 'Update');
  await editor.actions('CLAUDE.md', 1);
  expect([editor.questions, editor.errors]).toEqual([[], []]);
});
