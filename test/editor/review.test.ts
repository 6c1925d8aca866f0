import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import * as vscode from 'vscode';
import { addFolder, applyAction, choose, eventually, run, type Folder } from './support';

const STORE = '.rulescope/review.json';
const FILES = {
  'CLAUDE.md': '- Invoices are final once issued.\n',
  'api/CLAUDE.md': '- Correct a wrong invoice in place.\n',
  'api/invoice.ts': 'export const CODE_IS_NOT_SENT = 1;\n',
};

const replyTo = (brief: string) =>
  JSON.stringify({
    brief: /"brief": "(.+)"/.exec(brief)![1],
    findings: ['Correct a wrong invoice', 'Delete every invoice'].map((quote) => ({
      rule: { at: 'CLAUDE.md:1', quote: 'Invoices are final' },
      against: { at: 'api/CLAUDE.md:1', quote },
      why: 'A final invoice cannot change.',
    })),
  });

const disposables: vscode.Disposable[] = [];

/** Registers a model with VS Code's own service, and returns the briefs that it is sent. */
async function standIn(
  respond: (brief: string, token: vscode.CancellationToken) => string | Promise<string>,
  maxInputTokens = 100_000,
) {
  const briefs: string[] = [];
  const changed = new vscode.EventEmitter();
  const model = {
    id: 'toy',
    name: 'Toy',
    family: 'toy',
    version: '1',
    maxOutputTokens: 1000,
    capabilities: {},
  };
  disposables.push(
    vscode.lm.registerLanguageModelChatProvider('stand-in', {
      onDidChangeLanguageModelChatInformation: changed.event,
      provideLanguageModelChatInformation: () => [{ ...model, maxInputTokens }],
      provideTokenCount: async (_model, text) => Math.ceil(text.length / 4),
      async provideLanguageModelChatResponse(_model, [message], _options, progress, token) {
        briefs.push(message.content[0].value);
        progress.report(new vscode.LanguageModelTextPart(await respond(briefs.at(-1)!, token)));
      },
    }),
  );
  changed.fire(undefined);
  await eventually(async () =>
    assert.equal((await vscode.lm.selectChatModels())[0]?.maxInputTokens, maxInputTokens),
  );
  return briefs;
}

const review = (folder: Folder) => choose(run('rulescope.review', folder.uri()));
const hasStore = (folder: Folder) => existsSync(folder.uri(STORE).fsPath);

describe('a review', () => {
  afterEach(() => disposables.splice(0).forEach((one) => one.dispose()));

  it('with no model goes through the clipboard', async () => {
    const folder = await addFolder(FILES);
    await run('rulescope.review', folder.uri());
    const brief = await vscode.env.clipboard.readText();
    assert.match(brief, /1\| - Invoices are final/);
    await vscode.env.clipboard.writeText(`Here you are:\n${replyTo(brief)}`);
    await run('rulescope.pasteReviewReply', folder.uri());
    await folder.expectFindings('api/CLAUDE.md', 'contradiction', 1);
  });

  it('sends nothing until the user agrees, keeps what is really there, and can be dismissed', async () => {
    const folder = await addFolder(FILES);
    const briefs = await standIn(replyTo);
    let isDeclined = false;
    void run('rulescope.review', folder.uri()).then(() => (isDeclined = true));
    await eventually(async () => {
      await run('workbench.action.closeQuickOpen');
      assert.ok(isDeclined);
    });
    assert.deepEqual(briefs, []);

    await review(folder);
    assert.equal(briefs.length, 1);
    assert.doesNotMatch(briefs[0], /CODE_IS_NOT_SENT|rulescope review/);
    const [finding] = await folder.expectFindings('CLAUDE.md', 'contradiction', 1);
    assert.equal(finding.severity, vscode.DiagnosticSeverity.Information);
    assert.match(finding.message, /^A model's finding \(Toy\)/);
    assert.doesNotMatch(folder.read(STORE), /Delete every/);

    await folder.open('CLAUDE.md');
    await applyAction(folder.uri('CLAUDE.md'), finding.range, /^Dismiss/);
    await folder.expectFindings('api/CLAUDE.md', 'contradiction', 0);
    await eventually(() => assert.match(folder.read(STORE), /"dismissed": true/));
  });

  it("keeps each request within the model's limit", async () => {
    const text = Array.from({ length: 600 }, (_, at) => `Note ${at}: ${'words '.repeat(10)}\n\n`).join('');
    const folder = await addFolder({ 'CLAUDE.md': text });
    const briefs = await standIn(replyTo, 10_000);
    await review(folder);
    assert.ok(briefs.length > 1);
    assert.ok(briefs.every((brief) => brief.length / 4 <= 10_000));
    assert.match(briefs.join(), /Note 0:[^]*Note 599:/);
  });

  it('stores nothing when the model refuses, or answers in no form', async () => {
    const folder = await addFolder(FILES);
    const briefs = await standIn(() => {
      if (briefs.length === 1) throw vscode.LanguageModelError.Blocked();
      return 'All is well.';
    });
    await review(folder);
    await review(folder);
    assert.equal(briefs.length, 2);
    assert.ok(!hasStore(folder));
  });

  it('can be cancelled', async () => {
    const folder = await addFolder(FILES);
    await run('notifications.clearAll');
    const briefs = await standIn(
      (brief, token) =>
        new Promise((resolve) => token.onCancellationRequested(() => resolve(replyTo(brief)))),
    );
    let isOver = false;
    const reviewing = review(folder).then(() => (isOver = true));
    await eventually(async () => {
      assert.equal(briefs.length, 1);
      await run('notification.acceptPrimaryAction');
      assert.ok(isOver);
    });
    await reviewing;
    assert.ok(!hasStore(folder));
  });
});
