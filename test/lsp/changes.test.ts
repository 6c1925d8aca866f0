import { expect, test } from 'vitest';
import { OTHER_RULE, RULE } from '../support/context';
import { openEditor } from '../support/editor';
import { commitAll } from '../support/git';
import { workspace } from '../support/workspace';

function committed() {
  const place = workspace(
    {
      'CLAUDE.md': RULE,
      'api/CLAUDE.md': OTHER_RULE,
      'api/a.ts': '',
      'web/b.ts': '',
      '.gitignore': '*.local.md\n',
      'CLAUDE.local.md': 'See @mine.md\n',
    },
    { git: true },
  );
  commitAll(place.root);
  return place;
}

test('the tree marks unsaved changes, lists what a file has lost, and starts afresh after a commit', async () => {
  const place = committed();
  const editor = await openEditor(place);
  const view = async (file) => {
    const { sources, lostSinceCommit } = await editor.request('rulescope/context', { uri: editor.uri(file) });
    return {
      marks: sources.flatMap(({ rules }) => rules.flatMap(({ sinceCommit }) => sinceCommit?.change ?? [])),
      lost: lostSinceCommit.map(({ cause }) => cause),
    };
  };
  expect(await view('api/a.ts')).toEqual({ marks: [], lost: [] });
  const text = '- Store prices as cents.\n';
  await editor.type('api/CLAUDE.md', text);
  expect(await view('api/a.ts')).toEqual({ marks: ['gained'], lost: ['removed from api/CLAUDE.md'] });
  expect(await view('web/b.ts')).toEqual({ marks: [], lost: [] });
  place.write({ 'api/CLAUDE.md': text });
  commitAll(place.root);
  await editor.watched('changed', '.git/logs/HEAD');
  expect(await view('api/a.ts')).toEqual({ marks: [], lost: [] });
});

test('the tree counts what is lost as the page does', async () => {
  const place = workspace(
    { 'CLAUDE.md': `${RULE}${OTHER_RULE}\n~~~sh\nmake one\nmake two\n~~~\n` },
    { git: true },
  );
  commitAll(place.root);
  const editor = await openEditor(place);
  await editor.type('CLAUDE.md', RULE);
  const count = '1 rule, 2 code lines';
  expect(await editor.request('rulescope/context', { uri: editor.uri('a.ts') })).toMatchObject({
    lostSinceCommit: [{ count }],
    lostInAll: count,
  });
  const { html } = await editor.request('rulescope/changes', { rootUri: editor.uri('.'), nonce: 'n' });
  expect(html).toContain(`In all: ${count} lost.`);
});

test('the page has the report with rules as text, and no old finding of a personal file', async () => {
  const editor = await openEditor(committed());
  await editor.type('CLAUDE.md', '- Never write <b>bold</b> text.\n\nSee @gone.md\n');
  const { html } = await editor.request('rulescope/changes', { rootUri: editor.uri('.'), nonce: 'n' });
  expect(html).toMatch(/>lost<[^]*make check[^]*>gained<[^]*&#60;b&#62;[^]*New findings: 1<[^]*gone\.md/);
});

test('an untrusted workspace has no marks, and says why', async () => {
  const editor = await openEditor(committed(), { trusted: false });
  expect(await editor.request('rulescope/context', { uri: editor.uri('api/a.ts') })).not.toHaveProperty(
    'lostSinceCommit',
  );
  expect(
    (await editor.request('rulescope/changes', { rootUri: editor.uri('.'), nonce: 'n' })).refusal,
  ).toMatch(/Restricted Mode/);
});
