import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import * as vscode from 'vscode';
import { addFolder, eventually, numberedRules, replace, row } from './support';

describe('squiggles', () => {
  it('mark vague words as they are typed, and their rule in the tree', async () => {
    const folder = await addFolder({ 'CLAUDE.md': '- Use 2 space indentation in .ts files.\n' });
    const { document } = await folder.open('CLAUDE.md');
    await replace(document, 'Use 2 space indentation in .ts files.', 'Write clean code.');
    const [finding] = await folder.expectFindings('CLAUDE.md', 'vague-rule', 1);
    assert.match(document.getText(finding.range), /clean/);
    // A hint would be three faint dots, and no squiggle.
    assert.equal(finding.severity, vscode.DiagnosticSeverity.Information);
    await eventually(() =>
      assert.equal(row('Before compaction', 'CLAUDE.md', 'Write clean code.').icon, 'info'),
    );
    await replace(document, 'Write clean code.', 'HTTP handlers live in src/api/handlers/.');
    await folder.expectFindings('CLAUDE.md', 'vague-rule', 0);
  });

  it('mark a contradiction in files that are not open, until one is deleted', async () => {
    const folder = await addFolder({
      'CLAUDE.md': '- Use pnpm to install packages.\n',
      'api/CLAUDE.md': '- Never use pnpm to install packages.\n',
      'api/user.ts': '',
    });
    const [finding] = await folder.expectFindings('api/CLAUDE.md', 'contradiction', 1);
    assert.equal(finding.relatedInformation![0].location.uri.fsPath, folder.uri('CLAUDE.md').fsPath);
    await folder.watched();
    rmSync(folder.uri('CLAUDE.md').fsPath);
    await folder.expectFindings('api/CLAUDE.md', 'contradiction', 0);
  });

  it('mark line 201, and follow the setting', async () => {
    const folder = await addFolder({ 'CLAUDE.md': numberedRules(210) });
    const [finding] = await folder.expectFindings('CLAUDE.md', 'file-too-long', 1);
    assert.equal(finding.range.start.line, 200);
    const settings = vscode.workspace.getConfiguration('rulescope', folder.uri());
    await settings.update('maxLines', 300, vscode.ConfigurationTarget.WorkspaceFolder);
    await folder.expectFindings('CLAUDE.md', 'file-too-long', 0);
  });

  it('follow unsaved edits to the settings file', async () => {
    const folder = await addFolder({
      'CLAUDE.md': numberedRules(20),
      '.rulescope/config.json': '{ "maxLines": 50 }\n',
    });
    await replace((await folder.open('.rulescope/config.json')).document, '50', '10');
    await folder.expectFindings('CLAUDE.md', 'file-too-long', 1);
  });

  for (const [path, language] of [
    ['.cursor/rules/a.mdc', 'cursor-rule'],
    ['.cursorrules', 'markdown'],
    ['.claude/rules/a.md', undefined],
    ['.github/copilot-instructions.md', undefined],
  ] as const) {
    it(`follow unsaved edits to ${path}`, async () => {
      const folder = await addFolder({ [path]: '- Use tabs.\n' });
      const { document } = await folder.open(path);
      if (language) assert.equal(document.languageId, language);
      await replace(document, '- Use tabs.\n', numberedRules(210));
      await folder.expectFindings(path, 'file-too-long', 1);
    });
  }
});
