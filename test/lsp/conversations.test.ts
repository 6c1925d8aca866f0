import { describe, expect, it } from 'vitest';
import { playConversation } from '../../scripts/demo/conversation.mjs';
import { EXAMPLE } from '../../scripts/demo/example.mjs';
import { openEditor } from '../support/editor';
import { workspace } from '../support/workspace';

function shop() {
  const place = workspace(EXAMPLE);
  const transcript = playConversation(place.root, place.path('~/.claude'));
  return { place, transcript, conversation: JSON.stringify([place.root, place.path(transcript)]) };
}

describe("the demo's conversation", () => {
  it('is read only when the list is asked for, and has a fix for each of its three causes', async () => {
    const { place, conversation } = shop();
    const editor = await openEditor(place);
    const page = () => editor.request('rulescope/timeline', { conversation, nonce: 'key' });
    await editor.request('rulescope/context', { uri: editor.uri('CLAUDE.md') });
    await editor.request('rulescope/why', { uri: editor.uri('CLAUDE.md'), line: 14 });
    expect(await page()).toBeNull();

    const { conversations, problems } = await editor.request('rulescope/conversations', {});
    expect(problems).toEqual([]);
    expect(conversations).toMatchObject([{ id: conversation, steps: 26, compactions: 1, isInferred: false }]);
    expect(conversations[0].breaks.map(({ cause, rule }) => `${cause}: ${rule}`)).toEqual([
      'in-context: Never import `axios`; use `fetch`.',
      'dropped: Never use `console.log`; use `logger`.',
      'not-loaded: Use named exports, not `export default`.',
    ]);
    const cards = (await page()).match(/<article>[^]*?<\/article>/g);
    expect(cards.map((card) => card.includes('<button'))).toEqual([true, true, true]);
  });

  it('is not read in an untrusted workspace', async () => {
    const { place, conversation } = shop();
    const editor = await openEditor(place, { trusted: false });
    expect(await editor.request('rulescope/conversations', {})).toBeNull();
    expect(await editor.request('rulescope/timeline', { conversation, nonce: 'key' })).toBeNull();
  });

  it('leads to its rule after an edit has moved that', async () => {
    const { place, conversation } = shop();
    const editor = await openEditor(place);
    const { id } = (await editor.request('rulescope/conversations', {})).conversations[0].breaks[0];
    await editor.type('CLAUDE.md', `- Use tabs.\n\n${EXAMPLE['CLAUDE.md']}`);
    expect(await editor.request('rulescope/timeline/places', { conversation, id })).toEqual([
      { uri: editor.uri('CLAUDE.md'), line: 16 },
      { uri: editor.uri('packages/api/src/receipts.ts'), line: 1 },
    ]);
  });

  it('is a page without scripts on the command line', () => {
    const { stdout, status } = shop().place.cli(['replay', '--format', 'html']);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^<!doctype html>[^]*3 breaks[^]*Fix: /);
    expect(stdout).not.toContain('<script');
  });
});
