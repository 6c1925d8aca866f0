import { describe, expect, it } from 'vitest';
import { layOut } from '../../server/src/features/timeline-lanes';
import { renderTimeline } from '../../server/src/features/timeline-page';
import { conversationOf, type Moment } from '../support/judged';
import { workspace } from '../support/workspace';

const FILES = {
  'CLAUDE.md': '- Never import `axios`.\n',
  'api/CLAUDE.md': '- Wrap no price in `<b>`.\n',
  'web/CLAUDE.md': '- Never use `any`.\n',
};
const [ROOT, API, WEB] = Object.keys(FILES);

function lanes(moments: Moment[]) {
  const { project } = workspace(FILES).analyse();
  const layout = layOut(conversationOf(project, moments), []);
  const drawn = layout.lanes.map(({ path, stretches }) => {
    const cells = moments.map(() => ' ');
    for (const { from, to, state } of stretches)
      cells.fill({ logged: '#', inferred: '/', dropped: '.' }[state], from, to);
    return [project.workspace.display(path), cells.join('')];
  });
  return { ...layout, drawn: Object.fromEntries(drawn) };
}

function page(moments: Moment[], inWebview = false) {
  const { project } = workspace(FILES).analyse();
  const conversations = [conversationOf(project, moments)];
  const fixesFor = () => [{ title: 'Move "it" to <root>', edits: [] }];
  return renderTimeline(
    { project, conversations, problems: [], fixesFor },
    { nonce: 'key', linkTo: (path) => `file://${path}`, inWebview },
  );
}

describe('the lanes', () => {
  it('tell logged, inferred and dropped stretches apart, and are cut where a compaction fell', () => {
    const { drawn, cuts } = lanes([
      { has: [`${ROOT}?`] },
      { has: [`${ROOT}?`, API] },
      { has: [ROOT], lost: [API], afterCompaction: true },
      { has: [ROOT, API] },
    ]);
    expect(drawn).toEqual({ [ROOT]: '//##', [API]: ' #.#' });
    expect(cuts.map(({ column }) => column)).toEqual([2]);
  });

  it('keep the steps of each parallel subagent together, with its own compaction', () => {
    const { drawn, subagents, cuts } = lanes([
      { has: [ROOT] },
      { subagent: 'Explore' },
      { subagent: 'Review', has: [ROOT, WEB] },
      { subagent: 'Explore', has: [API] },
      { subagent: 'Review', has: [ROOT], lost: [WEB], afterCompaction: true },
      { has: [ROOT] },
    ]);
    expect(drawn).toEqual({ [ROOT]: '#  ###', [API]: '  #   ', [WEB]: '   #. ' });
    expect(subagents.map(({ thread, from, to }) => `${thread.kind} ${from}-${to}`)).toEqual([
      'Explore 1-3',
      'Review 3-5',
    ]);
    expect(cuts.map(({ column }) => column)).toEqual([4]);
  });
});

describe('the page', () => {
  it('gives a broken rule that never loaded a lane, and each mark a place to lead to', () => {
    const html = page([
      { has: [ROOT], broke: [ROOT] },
      { has: [ROOT], broke: [WEB] },
    ]);
    expect(html).toMatch(/web\/CLAUDE\.md<\/bdi><\/a><span class="note">never loaded/);
    const marks = [...html.matchAll(/<a class="mark (\S+)[^>]*href="#([^"]+)"/g)];
    expect(marks.map(([, cause]) => cause)).toEqual(['in-context', 'not-loaded']);
    for (const [, , id] of marks) expect(html).toContain(`<li id="${id}"`);
  });

  it('keeps the text of transcripts, rules and fixes as text', () => {
    const moments = [{ broke: [API], deed: 'runs `echo "<script>"` <img>\x1b[2J\u202e', subagent: '<u>"' }];
    const html = page(moments, true);
    expect(html).not.toMatch(/<script>|<img|<u>|<root>|<code><b>/);
    expect(html).not.toContain('\x1b');
    expect(html).not.toContain('\u202e');
    expect(html).toContain('<code>echo &#34;&#60;script&#62;&#34;</code>');
    expect(html).toContain(
      "default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'nonce-key'; script-src 'nonce-key'",
    );
    expect(page(moments)).not.toMatch(/<script|script-src|<button| style=/);
  });

  it('numbers only the marks that have room, and still marks and lists every break', () => {
    const html = page(Array.from({ length: 1000 }, () => ({ has: [ROOT], broke: [ROOT] })));
    expect(html.match(/>1<\/a>/g)).toHaveLength(20);
    expect(html.match(/<a class="mark/g)).toHaveLength(1000);
    expect(html.match(/<li id=/g)).toHaveLength(1000);
    expect(html.match(/<article/g)).toHaveLength(1);
  });

  it('says what is inferred, and gives no all-clear', () => {
    const html = page([{ has: [`${ROOT}?`] }]);
    expect(html).toMatch(/no break found[^]*The rest is inferred[^]*No other rule was checked/);
    expect(page([])).toContain('The agent called no tool.');
  });
});
