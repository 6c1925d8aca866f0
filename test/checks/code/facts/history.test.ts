import { chmodSync, renameSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { Analysis } from '../../../../server/src/analysis';
import { DiskHost } from '../../../../server/src/host/disk-host';
import { commitAll, git } from '../../../support/git';
import { type Files, workspace } from '../../../support/workspace';

afterEach(() => vi.unstubAllEnvs());

/** Scans again on each call, as the editor does. */
function changed(before: Files, after: Files = {}) {
  const place = workspace(before, { git: true });
  commitAll(place.root);
  place.write({ 'later.txt': '', ...after });
  commitAll(place.root);
  const host = new DiskHost();
  const analysis = new Analysis(host, place.root, {});
  async function scan() {
    analysis.invalidate();
    await analysis.scan();
    return analysis.diagnostics
      .filter(({ code }) => code === 'stale-reference' || code === 'not-checked')
      .map(({ message }) => message);
  }
  return { place, host, scan };
}

const loader = (name: string, body = 'return store.get(id);') =>
  `export function ${name}(id) {\n  ${body}\n}\n`;
const WIDGET = { 'AGENTS.md': 'Call `loadWidget()` first.\n', 'a.ts': loader('loadWidget') };

test.runIf(process.platform !== 'win32')('a failure of git is reported, and not remembered', async () => {
  const { place, scan } = changed(
    { ...WIDGET, 'AGENTS.md': `${WIDGET['AGENTS.md']}\nSee [the guide](guide.md).\n` },
    { 'a.ts': '' },
  );
  place.write({
    '~/bin/git': `#!/bin/sh\ncase "$*" in *--stdin*) echo broken >&2; exit 128;; esac\nPATH='${process.env.PATH}' exec git "$@"\n`,
  });
  chmodSync(place.path('~/bin/git'), 0o755);
  const { PATH } = process.env;
  vi.stubEnv('PATH', place.path('~/bin'));
  expect(await scan()).toEqual([
    'This file was not checked for `stale-reference`, because git failed: git log: broken',
    expect.stringContaining('guide.md'),
  ]);
  vi.stubEnv('PATH', PATH);
  expect(await scan()).toEqual([expect.stringContaining('loadWidget'), expect.stringContaining('guide.md')]);
});

test('a function with another body is no successor', async () => {
  const { scan } = changed(WIDGET, { 'a.ts': loader('dropWidget', 'db.delete(id);') });
  expect(await scan()).toEqual([expect.stringMatching(/had it at commit \w+\.$/)]);
});

test('the successor follows an edit', async () => {
  const { place, host, scan } = changed(WIDGET, { 'a.ts': loader('loadGadget') });
  expect(await scan()).toEqual([expect.stringContaining('`loadGadget`?')]);
  host.setBuffer(place.path('a.ts'), loader('loadThing'));
  expect(await scan()).toEqual([expect.stringContaining('`loadThing`?')]);
});

test("one folder's past proves nothing of another's", async () => {
  const line = WIDGET['AGENTS.md'];
  const { scan } = changed(
    { 'a/AGENTS.md': line, 'b/AGENTS.md': line, 'b/x.ts': WIDGET['a.ts'] },
    { 'b/x.ts': '' },
  );
  expect(await scan()).toHaveLength(1);
});

test.each([
  ['<T> extends Base<T>', 0],
  ['<T = {}> extends Base<T>', 0],
  ['<T extends Row<T>, U extends Key>', 1],
])('a member that `class UserRepo%s` does not declare gives %i findings', async (head, count) => {
  const place = workspace({
    'AGENTS.md': 'Call `UserRepo.findById()`.\n',
    'UserRepo.ts': `export class UserRepo${head} {}\n`,
  });
  expect(await place.check('stale-reference')).toHaveLength(count);
});

test.each([true, false])('a rename that is not committed gives the fix (staged: %s)', async (isStaged) => {
  const { place, scan } = changed({ 'AGENTS.md': 'See `src/loader.ts`.\n', 'src/loader.ts': WIDGET['a.ts'] });
  renameSync(place.path('src/loader.ts'), place.path('src/widgets.ts'));
  if (isStaged) git(place.root, 'add', '-A');
  expect(await scan()).toEqual([expect.stringContaining('`src/widgets.ts`?')]);
});

test('the command line says what a shallow clone and a path leave out', () => {
  const { place } = changed({ ...WIDGET, 'src/b.ts': '' }, { 'a.ts': '' });
  expect(place.cli(['check', 'src'])).toMatchObject({
    status: 0,
    stdout: 'Files outside the given paths were not checked.\nNo instruction files found in src/.\n',
  });
  place.write({ 'c.ts': '' });
  place.write({ '.git/shallow': `${commitAll(place.root)}\n` });
  expect(place.cli(['check'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\nShallow clone: .*\n$/),
  });
});

test('correcting one version on a line leaves the finding on its neighbour', async () => {
  const manifest = (next, react) => JSON.stringify({ dependencies: { next, react } });
  const { place } = changed(
    { 'AGENTS.md': '- Next.js 15 App Router with React 18\n', 'package.json': manifest('15.0.0', '18.2.0') },
    { 'package.json': manifest('16.0.0', '19.1.0') },
  );
  place.write({ 'AGENTS.md': '- Next.js 16 App Router with React 18\n' });
  expect(await place.check('stale-fact')).toMatchObject([{ message: expect.stringMatching(/ 18; /) }]);
});
