import { chmodSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, test, vi } from 'vitest';
import { Analysis } from '../../server/src/analysis';
import { passageOf } from '../../server/src/evidence/history/authorship';
import { Hindsight } from '../../server/src/evidence/history/hindsight';
import type { Past } from '../../server/src/evidence/history/past';
import { WordSearch } from '../../server/src/evidence/scan/words';
import { DiskHost } from '../../server/src/host/disk-host';
import { commitAll, git } from '../support/git';
import { scratchFolder, workspace } from '../support/workspace';

const LINE = 'Prices are rounded by `roundPrice` before they are stored.';

const report = (past: Past) => ({
  revision: past.revision,
  witness: past.witnesses.get('roundPrice')?.path,
  version: past.repository.document('.nvmrc')?.text,
});

/** Asks about one line again and again, as the editor does. */
function asker(root: string, useGit = true) {
  const host = new DiskHost({ useGit });
  const [search, hindsight] = [new WordSearch(), new Hindsight<unknown>()];
  async function ask({
    line = LINE,
    path = 'CLAUDE.md',
    inHindsight = report,
    signal = new AbortController().signal,
  } = {}) {
    const { workspace } = new Analysis(host, root, {}).project;
    const control = { signal, pause: async () => undefined };
    const start = line.indexOf('roundPrice');
    const question = {
      path,
      passage: passageOf(line, start, start + 10),
      mention: 'roundPrice',
      needNotExist: false,
      key: line,
      sought: { word: 'roundPrice', folder: '' },
      inHindsight,
    };
    await search.update(workspace, ['roundPrice'], control);
    await hindsight.update(workspace, search, [question], control);
    return hindsight.answerTo(question);
  }
  return { host, ask };
}

/** The line is written in one commit, and the next makes it false. */
function aged(folder = '') {
  const place = workspace({ [`${folder}CLAUDE.md`]: '# Shop\n', [`${folder}.nvmrc`]: '18' }, { git: true });
  commitAll(place.root);
  place.write({
    [`${folder}CLAUDE.md`]: `# Shop\n\n- ${LINE}\n`,
    [`${folder}.nvmrc`]: '20',
    [`${folder}src/price.ts`]: 'export function roundPrice() {}',
  });
  const revision = commitAll(place.root);
  place.write({ [`${folder}.nvmrc`]: '24', [`${folder}src/price.ts`]: 'export function toCents() {}' });
  const head = commitAll(place.root);
  return { place, head, then: { revision, witness: 'src/price.ts', version: '20' } };
}

function cloneOf(root: string, ...options: string[]) {
  const clone = `${scratchFolder()}/clone`;
  git(root, 'config', 'uploadpack.allowFilter', 'true');
  git(root, 'clone', '-q', ...options, pathToFileURL(root).href, clone);
  return clone;
}

describe('the commit that wrote a line', () => {
  test('is found, though the line has been rewrapped, moved to another file and continued', async () => {
    const { place, then } = aged();
    expect(await asker(place.root).ask()).toEqual(then);
    rmSync(place.path('CLAUDE.md'));
    place.write({ 'AGENTS.md': '* Prices are rounded by `roundPrice`\r\n  before they are stored.\r\n' });
    commitAll(place.root);
    expect(
      await asker(place.root).ask({ path: 'AGENTS.md', line: '* Prices are rounded by `roundPrice`' }),
    ).toEqual(then);
  });

  test('is a later one once other words stand beside the name', async () => {
    const { place } = aged();
    const line = '`roundPrice` is gone.';
    place.write({ 'CLAUDE.md': line });
    const revision = commitAll(place.root);
    expect(await asker(place.root).ask({ line })).toEqual({ revision, version: '24' });
  });

  test('is found from a workspace that is a subfolder', async () => {
    const { place, then } = aged('apps/shop/');
    expect(await asker(place.path('apps/shop')).ask()).toEqual(then);
  });

  test('is that of its name for a line that is not committed, until it is', async () => {
    const { place, then } = aged();
    const { ask, host } = asker(place.root);
    const line = 'Call `roundPrice`.';
    place.write({ 'CLAUDE.md': line });
    expect(await ask({ line })).toMatchObject({ revision: then.revision });
    const revision = commitAll(place.root);
    host.entriesChanged([place.path('.git/logs/HEAD')]);
    expect(await ask({ line })).toMatchObject({ revision });
  });

  test('is the last one within the limit for a line that is older', async () => {
    vi.stubEnv('GIT_COMMITTER_DATE', '2015-01-01T00:00:00Z');
    const { place, head } = aged();
    vi.unstubAllEnvs();
    place.write({ '.nvmrc': '26' });
    commitAll(place.root);
    expect(await asker(place.root).ask()).toEqual({ revision: head, version: '24' });
  });
});

test('a name that was dropped on the disk or in the editor was in the last commit', async () => {
  const place = workspace({ 'CLAUDE.md': LINE, 'a.ts': 'roundPrice' }, { git: true });
  commitAll(place.root);
  const { ask, host } = asker(place.root);
  host.setBuffer(place.path('a.ts'), 'roundCents');
  expect(await ask()).toMatchObject({ witness: 'a.ts' });
  place.write({ 'a.ts': 'toCents' });
  expect(await asker(place.root).ask()).toMatchObject({ witness: 'a.ts' });
});

test('a question that is put anew is answered anew, from the same past', async () => {
  const { place } = aged();
  const { ask } = asker(place.root);
  const first = await ask({ inHindsight: (past) => past as never });
  expect(await ask({ inHindsight: (past) => (past === first) as never })).toBe(true);
});

test('an aborted scan leaves nothing behind that the next would trust', async () => {
  const { place, then } = aged();
  const { ask } = asker(place.root);
  expect(await ask({ signal: AbortSignal.abort() })).toBeUndefined();
  expect(await ask()).toEqual(then);
});

describe('where git cannot say', () => {
  test('a shallow clone knows only its last commit', async () => {
    const { place, head } = aged();
    expect(await asker(cloneOf(place.root, '--depth=1')).ask()).toEqual({ revision: head, version: '24' });
  });

  test.each(['blob:none', 'tree:0'])('a clone with the filter %s gives no answer', async (filter) => {
    const { place } = aged();
    expect(await asker(cloneOf(place.root, `--filter=${filter}`)).ask()).toBeUndefined();
  });

  test('a file that a sparse checkout leaves out has lost no name', async () => {
    const place = workspace({ 'CLAUDE.md': LINE, 'src/a.ts': 'roundPrice' }, { git: true });
    const revision = commitAll(place.root);
    expect(await asker(cloneOf(place.root, '--sparse')).ask()).toEqual({ revision });
  });

  test('there is no answer without a commit, or without trust', async () => {
    expect(await asker(workspace({ 'CLAUDE.md': LINE }, { git: true }).root).ask()).toBeUndefined();
    expect(await asker(aged().place.root, false).ask()).toBeUndefined();
  });
});

test.runIf(process.platform !== 'win32')(
  "the repository's configuration runs nothing and changes nothing",
  async () => {
    const { place, then } = aged();
    place.write({
      '~/program': `#!/bin/sh\ntouch ${place.root}/ran\n`,
      '.gitattributes': '* filter=x diff=x\n',
      '.nvmrc': '25',
    });
    chmodSync(place.path('~/program'), 0o755);
    for (const key of [
      'core.fsmonitor',
      'core.pager',
      'filter.x.clean',
      'filter.x.smudge',
      'diff.x.textconv',
      'diff.external',
    ])
      git(place.root, 'config', key, place.path('~/program'));
    for (const setting of [
      'log.follow=true',
      'log.showRoot=false',
      'color.ui=always',
      'log.decorate=full',
      'diff.renames=copies',
    ])
      git(place.root, 'config', ...setting.split('='));
    const inHindsight = (past: Past) => ({ ...report(past), renames: past.renames.size });
    expect(await asker(place.root).ask({ inHindsight })).toEqual({ ...then, renames: 0 });
    expect(place.exists('ran')).toBe(false);
  },
);
