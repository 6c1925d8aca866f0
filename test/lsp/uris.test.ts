import { posix, win32 } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Uris } from '../../server/src/lsp/uris';
import { operationsOf } from '../../server/src/text/paths';

/** @param links The real path of each folder that is a link or a mapped drive. */
function urisOn(platform, links: Record<string, string> = {}) {
  const realPath = (path: string) =>
    Object.entries(links).reduce((real, [named, target]) => real.replace(named, target), path);
  const host = { realPath, kind: (path: string) => (path.endsWith('.md') ? 'file' : 'folder') };
  return new Uris(host, operationsOf(platform).resolve);
}

describe('on Windows', () => {
  test.each([
    ['file:///c%3A/Repo/CLAUDE.md', 'C:/Repo/CLAUDE.md'],
    ['file:///C%3a/Repo/CLAUDE.md', 'C:/Repo/CLAUDE.md'],
    ['file:///c:/Repo/CLAUDE.md', 'C:/Repo/CLAUDE.md'],
    ['file:///C:/Repo/CLAUDE.md', 'C:/Repo/CLAUDE.md'],
    ['file:///c%3A%5CRepo%5Capi%5C..%5CCLAUDE.md', 'C:/Repo/CLAUDE.md'],
    ['file:///c%3A/Repo/', 'C:/Repo'],
    ['file:///c%3A/', 'C:/'],
    ['file:///c%3A/CLAUDE.md', 'C:/CLAUDE.md'],
    ['file://server/share/repo/CLAUDE.md', '//server/share/repo/CLAUDE.md'],
    ['file://wsl%24/Ubuntu/repo', '//wsl$/Ubuntu/repo'],
    ['untitled:Untitled-1', undefined],
    ['git:/c%3A/Repo/CLAUDE.md', undefined],
  ])('%s is the path %s', (uri, path) => {
    expect(urisOn(win32).toPath(uri)).toBe(path);
  });

  test.each([
    ['C:/Repo/CLAUDE.md', 'file:///c%3A/Repo/CLAUDE.md'],
    ['D:/My C# 100%/é.md', 'file:///d%3A/My%20C%23%20100%25/%C3%A9.md'],
    ['//server/share/repo/CLAUDE.md', 'file://server/share/repo/CLAUDE.md'],
  ])('%s gets the URI that VS Code writes, which leads back to it', (path, uri) => {
    const uris = urisOn(win32);
    expect([uris.toUri(path), uris.toPath(uri)]).toEqual([uri, path]);
  });

  test.each([
    ['a mapped drive', 'file:///z%3A/repo', { 'Z:/': '//server/share/' }, '//server/share/repo'],
    ['a short name', 'file:///c%3A/PROJEC~1', { 'C:/PROJEC~1': 'C:/Projects' }, 'C:/Projects'],
    ['another letter case', 'file:///c%3A/repo', { 'C:/repo': 'C:/Repo' }, 'C:/Repo'],
  ])('a folder opened through %s keeps that name in URIs', (_, folderUri, links, real) => {
    const uris = urisOn(win32, links);
    uris.setFolders([folderUri]);
    expect(uris.toPath(`${folderUri}/CLAUDE.md`)).toBe(`${real}/CLAUDE.md`);
    expect([uris.toUri(real), uris.toUri(`${real}/CLAUDE.md`)]).toEqual([
      folderUri,
      `${folderUri}/CLAUDE.md`,
    ]);
  });
});

// There, the URI library itself turns every slash into a backslash.
test.skipIf(process.platform === 'win32')('elsewhere a backslash is part of a name', () => {
  expect(urisOn(posix).toPath('file:///repo/a%5Cb.md')).toBe('/repo/a\\b.md');
});
