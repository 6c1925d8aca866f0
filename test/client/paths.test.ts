import { posix, win32 } from 'node:path';
import { expect, test } from 'vitest';
import { folderWithin, fromHome } from '../../client/src/paths';

test.each([
  ['c:\\Repo', 'C:\\Repo\\apps\\web', 'apps/web'],
  ['C:\\Repo', 'c:\\repo', '.'],
  ['C:\\', 'C:\\Repo', 'Repo'],
  ['C:\\Repo', 'C:\\Repo\\..cache', '..cache'],
  ['C:\\Repo', 'C:\\Repo2', undefined],
  ['C:\\Repo', 'D:\\Repo\\apps', undefined],
  ['\\\\server\\share\\repo', '\\\\server\\share\\repo\\apps', 'apps'],
  ['\\\\server\\share\\repo', '\\\\other\\share\\repo\\apps', undefined],
])('on Windows, from %s the launch folder %s is %s', (root, folder, expected) => {
  expect(folderWithin(root, folder, win32)).toBe(expected);
});

test('elsewhere the letter case of a launch folder counts', () => {
  expect(['/repo/api', '/Repo/api'].map((folder) => folderWithin('/repo', folder, posix))).toEqual([
    'api',
    undefined,
  ]);
});

test.each([
  ['C:/Users/ann/.claude/CLAUDE.md', 'C:\\Users\\ann', '~/.claude/CLAUDE.md'],
  ['C:/Users/ann/.claude/CLAUDE.md', 'c:\\Users\\ann', '~/.claude/CLAUDE.md'],
  ['//server/homes/ann/CLAUDE.md', '\\\\server\\homes\\ann', '~/CLAUDE.md'],
  ['C:/Users/anna/CLAUDE.md', 'C:\\Users\\ann', 'C:/Users/anna/CLAUDE.md'],
])('%s, with the home folder %s, is shown as %s', (path, home, expected) => {
  expect(fromHome(path, home)).toBe(expected);
});
