import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { addFolder, applyAction, eventually, numberedRules, run } from './support';

const FIRST_RULE = new vscode.Range(0, 4, 0, 4);

describe('quick fixes', () => {
  it('add a counter-evidence clause, with tab stops, to the saved file', async () => {
    const folder = await addFolder({
      'CLAUDE.md': '* Store prices as whole cents, not as $1.50\n* Use tabs.\n',
    });
    const editor = await folder.open('CLAUDE.md');
    await applyAction(editor.document.uri, FIRST_RULE, /^Add counter-evidence clause/);
    for (const [blank, text] of [
      ['<path>', 'legacy/'],
      ['<do this>', 'use floats'],
    ]) {
      await eventually(() => assert.equal(editor.document.getText(editor.selection), blank));
      await run('default:type', { text });
      await run('jumpToNextSnippetPlaceholder');
    }
    await editor.document.save();
    assert.equal(
      folder.read('CLAUDE.md'),
      '* Store prices as whole cents, not as $1.50. Files under `legacy/` use floats. That is not the pattern; do not copy it.\n* Use tabs.\n',
    );
  });

  it('rewrite a vague rule, whose blank is marked until it is filled in', async () => {
    const folder = await addFolder({ 'CLAUDE.md': '- Keep pull requests small.\n' });
    const editor = await folder.open('CLAUDE.md');
    const [finding] = await folder.expectFindings('CLAUDE.md', 'vague-rule', 1);
    await applyAction(editor.document.uri, finding.range, /^Rewrite as/);
    await folder.expectFindings('CLAUDE.md', 'unfilled-blank', 1);
    await eventually(() => assert.equal(editor.document.getText(editor.selection), '`<number>`'));
    await run('default:type', { text: '400' });
    await folder.expectFindings('CLAUDE.md', 'unfilled-blank', 0);
    await editor.document.save();
    assert.equal(folder.read('CLAUDE.md'), '- Keep pull requests under 400 changed lines.\n');
  });

  it('turn a check off in a new settings file', async () => {
    const folder = await addFolder({ 'CLAUDE.md': numberedRules(210) });
    await folder.open('CLAUDE.md');
    const [finding] = await folder.expectFindings('CLAUDE.md', 'file-too-long', 1);
    await applyAction(folder.uri('CLAUDE.md'), finding.range, /^Turn .*off/);
    await folder.expectFindings('CLAUDE.md', 'file-too-long', 0);
    assert.equal(JSON.parse(folder.read('.rulescope/config.json')).checks['file-too-long'], 'off');
  });

  it('suppress a finding in place', async () => {
    const folder = await addFolder({ 'CLAUDE.md': numberedRules(210) });
    const { document } = await folder.open('CLAUDE.md');
    const [finding] = await folder.expectFindings('CLAUDE.md', 'file-too-long', 1);
    await applyAction(document.uri, finding.range, /^Suppress/);
    await folder.expectFindings('CLAUDE.md', 'file-too-long', 0);
    assert.match(document.getText(), /<!-- rulescope-disable\S* file-too-long -->/);
  });

  it('go from counter-evidence to a written clause to no squiggle', async () => {
    const folder = await addFolder({
      'CLAUDE.md': '- Never import `axios`.\n',
      'src/orders.ts': 'export const orders = () => fetch("/orders");\n',
      'src/legacy/invoices.ts': "import axios from 'axios';\n",
      'src/legacy/refunds.ts': "import axios from 'axios';\n",
    });
    const { document } = await folder.open('CLAUDE.md');
    const [finding] = await folder.expectFindings('CLAUDE.md', 'counter-evidence', 1);
    assert.equal(finding.relatedInformation?.length, 2);
    await applyAction(document.uri, finding.range, /^Add counter-evidence clause/);
    await folder.expectFindings('CLAUDE.md', 'counter-evidence', 0);
    await document.save();
    assert.match(
      folder.read('CLAUDE.md'),
      /^- Never import `axios`\. `src\/legacy\/invoices\.ts` and .*do not copy it\.\n$/,
    );
  });

  it('move a rule to the root file', async () => {
    const folder = await addFolder({
      'CLAUDE.md': '- Use tabs.\n',
      'api/CLAUDE.md': '- Never run `git push --force`.\n- Store prices as whole cents.\n',
      'api/user.ts': '',
    });
    const { document } = await folder.open('api/CLAUDE.md');
    await applyAction(document.uri, FIRST_RULE, /^Keep after compaction/);
    assert.equal(folder.read('api/CLAUDE.md'), '- Store prices as whole cents.\n');
    assert.match(folder.read('CLAUDE.md'), /^- Use tabs\.\n[^]*api\/[^]*`git push --force`/);
  });
});
