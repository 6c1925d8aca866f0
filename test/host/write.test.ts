import * as fs from 'node:fs';
import { expect, test } from 'vitest';
import { writeFiles } from '../../server/src/host/write';
import { workspace } from '../support/workspace';

const onPosix = test.skipIf(process.platform === 'win32');

onPosix('a file keeps its mode, and a link stays a link', () => {
  const ws = workspace({ 'AGENTS.md': 'old', 'CLAUDE.md': '-> AGENTS.md' });
  fs.chmodSync(ws.path('AGENTS.md'), 0o640);
  writeFiles(ws.root, [{ path: ws.path('CLAUDE.md'), content: 'new' }]);
  expect(ws.read('AGENTS.md')).toBe('new');
  expect(fs.statSync(ws.path('AGENTS.md')).mode & 0o777).toBe(0o640);
  expect(fs.lstatSync(ws.path('CLAUDE.md')).isSymbolicLink()).toBe(true);
});

onPosix.each([
  ['out.md', 'leads outside the workspace'],
  ['home/new.md', 'leads outside the workspace'],
  ['broken.md', 'is behind a broken link'],
  ['a.md/b.md', 'is not a place for a file'],
])('nothing is written if one path is %s', (name, why) => {
  const ws = workspace({
    'a.md': 'a',
    '~/mine.md': 'mine',
    'out.md': '-> ../home/mine.md',
    home: '-> ../home',
    'broken.md': '-> ../home/missing.md',
  });
  const changes = ['a.md', name].map((one) => ({ path: ws.path(one), content: 'new' }));
  expect(() => writeFiles(ws.root, changes)).toThrow(why);
  expect([ws.read('a.md'), ws.read('~/mine.md'), fs.readdirSync(ws.home)]).toEqual([
    'a',
    'mine',
    ['mine.md'],
  ]);
});

test('a failure halfway takes back what was done', () => {
  const ws = workspace({ 'a.md': 'a', 'b.md': 'b' });
  const changes = [
    { path: ws.path('a.md'), content: 'new' },
    { path: ws.path('b.md'), content: undefined },
    { path: ws.path('new/c.md'), content: 'c' },
    { path: ws.path('new/c.md/d.md'), content: 'd' },
  ];
  expect(() => writeFiles(ws.root, changes)).toThrow('Nothing was changed');
  expect([ws.read('a.md'), ws.read('b.md'), ws.exists('new')]).toEqual(['a', 'b', false]);
});
