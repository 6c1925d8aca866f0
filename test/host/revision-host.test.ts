import { readdirSync, rmSync, rmdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DiskHost } from '../../server/src/host/disk-host';
import { RevisionHost } from '../../server/src/host/revision-host';
import { commitAll, git } from '../support/git';
import { workspace } from '../support/workspace';

const NAMES = ['a.md', 'b.md', 'docs/a.md', 'docs/ü b.md', 'docs/deep/c.ts', 'link', 'lib/link.md'];
const CONTENTS = [
  '',
  'one\n',
  'два\r\n',
  '\0',
  '-> a.md',
  '-> docs',
  '-> ../a.md',
  '-> link',
  '-> gone',
  '-> ../outside.md',
];
const ASKED = ['.', 'docs', 'docs/deep', 'lib', 'link/a.md', 'link/deep', 'a.md/x', 'gone', ...NAMES];
const files = fc.dictionary(fc.constantFrom(...NAMES), fc.constantFrom(...CONTENTS), {
  minKeys: 1,
  noNullPrototype: true,
});

function answersOf(host, place) {
  return ASKED.map((name) => {
    const path = place.path(name);
    const kind = host.kind(path);
    const found = kind === 'file' || kind === 'folder';
    const texts = kind === 'file' && [host.read(path), host.readOnce(path)];
    return { name, kind, real: found && host.realPath(path), names: host.list(path), texts };
  }).concat(host.files(place.root).all);
}

test.skipIf(process.platform === 'win32')(
  'a commit answers as its checkout did, whatever is on the disk now',
  () => {
    fc.assert(
      fc.property(files, files, (then, now) => {
        const place = workspace({ ...then, '../outside.md': 'out\n' }, { git: true });
        const commit = commitAll(place.root);
        const expected = answersOf(new DiskHost(), place);
        for (const name of NAMES) if (then[name] !== now[name]) rmSync(place.path(name), { force: true });
        place.write(Object.fromEntries(Object.entries(now).filter(([name, text]) => then[name] !== text)));
        // Git keeps no empty folder.
        for (const folder of ['docs/deep', 'docs', 'lib'].filter(place.exists).map(place.path))
          if (readdirSync(folder).length === 0) rmdirSync(folder);
        expect(answersOf(new RevisionHost(new DiskHost(), place.root, commit), place)).toEqual(expected);
      }),
      { numRuns: 30 * Number(process.env.RUNS ?? 1) },
    );
  },
);

test('where letter case does not count, a name is found in any spelling', () => {
  const place = workspace({ 'Docs/claude.md': 'one\n' }, { git: true });
  const commit = commitAll(place.root);
  const disk = Object.assign(new DiskHost(), { platform: 'darwin' });
  const host = new RevisionHost(disk, place.root, commit);
  expect(host.realPath(place.path('docs/CLAUDE.md'))).toBe(place.path('Docs/claude.md'));
  expect(host.read(place.path('docs/CLAUDE.md'))).toEqual({ text: 'one\n' });
});

test('a link is text where git checks it out so, and an ignored file is the disk’s', () => {
  const place = workspace(
    { 'CLAUDE.md': '-> AGENTS.md', 'AGENTS.md': 'one\n', '.gitignore': 'own.md\n', 'own.md': 'mine\n' },
    { git: true },
  );
  const commit = commitAll(place.root);
  git(place.root, 'config', 'core.symlinks', 'false');
  rmSync(place.path('CLAUDE.md'));
  git(place.root, '-c', 'core.symlinks=false', 'checkout', '.');
  const host = new RevisionHost(new DiskHost(), place.root, commit);
  expect(['CLAUDE.md', 'own.md'].map((name) => host.read(place.path(name)))).toEqual([
    { text: 'AGENTS.md' },
    { text: 'mine\n' },
  ]);
});
