import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { addFolder, choose, eventually, run } from './support';

const activePath = () => vscode.window.activeTextEditor?.document.uri.fsPath;

describe('in an instruction file', () => {
  it('a hover says who loads a rule', async () => {
    const folder = await addFolder({ 'CLAUDE.md': '- Store prices as whole cents.\n' });
    const { document } = await folder.open('CLAUDE.md');
    await eventually(async () => {
      const hovers = await run<vscode.Hover[]>(
        'vscode.executeHoverProvider',
        document.uri,
        new vscode.Position(0, 5),
      );
      const text = hovers.flatMap(({ contents }) => contents.map((content) => content.value)).join('\n');
      assert.match(text.replaceAll('&nbsp;', ' '), /Claude Code[^]*launch/);
    });
  });

  it('a lens on the header counts and lists the matching files', async () => {
    const folder = await addFolder({
      '.cursor/rules/ts.mdc': '---\nglobs: src/*.ts\nalwaysApply: false\n---\n- Use tabs.\n',
      'src/a.ts': '',
      'src/b.ts': '',
      'src/c.css': '',
    });
    const { document } = await folder.open('.cursor/rules/ts.mdc');
    const command = await eventually(async () => {
      const lenses = await run<vscode.CodeLens[]>('vscode.executeCodeLensProvider', document.uri, 10);
      const lens = lenses.find((candidate) => /2 files/.test(candidate.command?.title ?? ''));
      assert.ok(lens, lenses.map((candidate) => candidate.command?.title).join('; '));
      return lens.command!;
    });
    await choose(run(command.command, ...command.arguments!));
    await eventually(() => assert.equal(activePath(), folder.uri('src/a.ts').fsPath));
  });

  it('completion goes on into a folder', async () => {
    const folder = await addFolder({ 'CLAUDE.md': '@do', 'docs/style.md': '- Use tabs.\n' });
    const { document } = await folder.open('CLAUDE.md');
    await eventually(async () => {
      const end = new vscode.Position(0, 3);
      const { items } = await run<vscode.CompletionList>(
        'vscode.executeCompletionItemProvider',
        document.uri,
        end,
      );
      const docs = items.find(({ kind }) => kind === vscode.CompletionItemKind.Folder);
      assert.equal(docs?.command?.command, 'editor.action.triggerSuggest');
    });
  });

  it('imports are links, and complete as paths', async () => {
    const folder = await addFolder({
      'CLAUDE.md': '@docs/style.md\n\n@docs/\n',
      'docs/style.md': '- Use tabs.\n',
    });
    const { document } = await folder.open('CLAUDE.md');
    await eventually(async () => {
      const links = await run<vscode.DocumentLink[]>('vscode.executeLinkProvider', document.uri, 10);
      assert.ok(links.some(({ target }) => target?.fsPath === folder.uri('docs/style.md').fsPath));
    });
    await eventually(async () => {
      const { items } = await run<vscode.CompletionList>(
        'vscode.executeCompletionItemProvider',
        document.uri,
        new vscode.Position(2, 6),
      );
      assert.ok(
        items.some(
          ({ label, kind }) =>
            kind === vscode.CompletionItemKind.File && /style\.md$/.test(label.label ?? label),
        ),
      );
    });
  });
});
