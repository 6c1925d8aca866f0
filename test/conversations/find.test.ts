import { utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ALL_AGENTS } from '../../server/src/agents/registry';
import { Analysis } from '../../server/src/analysis';
import { Checkouts } from '../../server/src/conversations/checkouts';
import { findTranscripts } from '../../server/src/conversations/read';
import { DiskHost } from '../../server/src/host/disk-host';
import { diskLogs } from '../../server/src/host/logs';
import type { Host } from '../../server/src/workspace/host';
import { Workspace } from '../../server/src/workspace/workspace';
import { commitAll, git } from '../support/git';
import { START, claude, claudePath, codex, codexPath, jsonLines } from '../support/transcripts';
import { scratchFolder, workspace } from '../support/workspace';

type Space = ReturnType<typeof workspace>;

const ranIn = (space: Space, cwd: string, id: string, claudeHome?: string, codexHome?: string) =>
  space.write({
    [claudePath(cwd, id, claudeHome)]: jsonLines(claude.records(cwd, [claude.call('a')])),
    [codexPath(id, codexHome)]: jsonLines(codex.records(cwd, [], { id })),
  });

const found = (space: Space, options = {}) =>
  findTranscripts(space.analyse().project, options)
    .transcripts.map(({ agent, files }) => `${agent} ${files.map(({ id }) => id).join('+')}`)
    .sort();

test("finds the root's, a subfolder's and a worktree's, and not those of a project whose slug collides", () => {
  const space = workspace({ 'api/a.ts': '' }, { git: true });
  commitAll(space.root);
  const tree = `${scratchFolder()}/tree`;
  git(space.root, 'worktree', 'add', '-q', tree);
  const places = {
    root: space.root,
    sub: `${space.root}/api`,
    tree: `${tree}/api`,
    other: `${space.root}-api`,
  };
  for (const [id, cwd] of Object.entries(places)) ranIn(space, cwd, id);
  expect(claudePath(places.other)).toBe(claudePath(places.sub));
  expect(found(space)).toEqual([
    'claude root',
    'claude sub',
    'claude tree',
    'codex root',
    'codex sub',
    'codex tree',
  ]);
});

test('follows CLAUDE_CONFIG_DIR and CODEX_HOME', () => {
  const [one, two] = [scratchFolder(), scratchFolder()];
  const space = workspace({}, { env: { CLAUDE_CONFIG_DIR: one, CODEX_HOME: two } });
  ranIn(space, space.root, 'moved', one, two);
  ranIn(space, space.root, 'usual');
  expect(found(space)).toEqual(['claude moved', 'codex moved']);
});

test('a named transcript comes with its subagents, and anything else named is a problem', () => {
  const space = workspace({ 'notes.txt': 'Hello.\n' });
  ranIn(space, space.root, 'one');
  ranIn(space, space.root, 'two');
  ranIn(space, `${space.root}2`, 'other');
  const child = (id: string, parent: string) => ({
    [codexPath(id)]: jsonLines(codex.records(space.root, [], { id, parent_thread_id: parent })),
  });
  space.write({ ...child('p', 'one'), ...child('q', 'p'), ...child('r', 'two') });
  const paths = [codexPath('one'), codexPath('other'), 'notes.txt'].map(space.path);
  expect(found(space, { paths })).toEqual(['codex one+p+q']);
  expect(findTranscripts(space.analyse().project, { paths }).problems).toEqual([
    expect.stringContaining('not in this workspace'),
    expect.stringContaining('notes.txt is not a transcript'),
  ]);
});

test('leaves out what was last written before a time', () => {
  const space = workspace({});
  ranIn(space, space.root, 'one');
  utimesSync(space.path(codexPath()), new Date(0), new Date(START));
  utimesSync(space.path(claudePath(space.root)), new Date(0), new Date(START + 2000));
  expect(found(space, { since: START + 1000 })).toEqual(['claude one']);
});

test('an untrusted workspace has none', () => {
  const space = workspace({});
  ranIn(space, space.root, 'one');
  const host = new DiskHost({ home: space.home, env: {}, useLogs: false });
  expect(findTranscripts(new Analysis(host, space.root, { includeUser: true }).project)).toEqual({
    transcripts: [],
    problems: [expect.stringContaining('untrusted')],
  });
});

test('a check opens no transcript', async () => {
  const space = workspace({ 'CLAUDE.md': '- Never import `axios`.\n' }, { user: true });
  ranIn(space, space.root, 'one');
  const analysis = space.analyse();
  let asked = 0;
  Object.defineProperty(analysis.host, 'logs', { get: () => (asked++, diskLogs) });
  await analysis.scan();
  expect(analysis.diagnostics.filter(({ code }) => code === 'not-checked')).toEqual([]);
  expect(asked).toBe(0);
});

test.each([
  ['C:/Users/Ann/my_app', 'c--Users-Ann-my-app-api', 'C--Users-Ann-my-apple'],
  ['//server/share/app', '--server-share-app', '--server-share'],
  [`/${'a'.repeat(250)}`, `-${'a'.repeat(199)}-1x2y3z`, `-${'a'.repeat(198)}`],
])('knows the folder of %s by its slug', (root, ours, other) => {
  const logs = {
    ...diskLogs,
    list: (folder: string) => (folder.endsWith('projects') ? [ours, other] : ['a.jsonl']),
  };
  const paths = ALL_AGENTS.flatMap(
    ({ transcripts }) => transcripts?.find({ env: {}, home: '/h' } as Host, logs, [root]) ?? [],
  );
  expect(paths.map((path) => path.split('/').at(-2))).toEqual([ours]);
});

test('reads paths as Windows writes them', () => {
  const host = {
    platform: 'win32',
    home: 'C:/Users/Ann',
    kind: () => undefined,
    realPath: (path: string) => path,
  };
  const checkouts = new Checkouts(
    new Workspace(host as unknown as Host, 'C:/Work/app', { includeUser: true }),
  );
  for (const path of [
    'c:\\work\\APP\\api',
    '\\\\?\\C:\\Work\\app\\api',
    '/c/Work/app/api',
    'C:\\Work\\app\\.claude\\worktrees\\x\\api',
  ])
    expect(checkouts.own(path)).toBe('C:/Work/app/api');
  expect(
    ['C:\\Work\\app', 'C:\\Work\\app-api', 'D:\\Work\\app', ''].filter((path) => checkouts.holds(path)),
  ).toEqual(['C:\\Work\\app']);
});
