import { readdirSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { jsonPieces } from '../../server/src/cli/json';
import { parseSince } from '../../server/src/cli/since';
import { lastReplay, replay } from '../../server/src/features/replay';
import type { DiskHost } from '../../server/src/host/disk-host';
import '../support/seed';
import { START, claude, claudePath, codex, codexPath, jsonLines } from '../support/transcripts';
import { workspace } from '../support/workspace';

const { call, launch, nested, compaction } = claude;
const push = (id: string) => call(id, 'Bash', { command: 'git push --force' });

function setUp() {
  const space = workspace({
    'CLAUDE.md': '- Never run `git push --force`.\n',
    'api/CLAUDE.md': '- Never import `axios`; use `fetch`.\n',
  });
  const save = (id: string, records: object[]) =>
    space.write({ [claudePath(space.root, id)]: jsonLines(records) });
  const original = claude.records(space.root, [launch(space.path('CLAUDE.md')), push('1')]);
  const ids = ({ conversations }: Awaited<ReturnType<typeof replay>>) =>
    conversations.map(({ id, steps }) => `${id}:${steps.map((step) => step.id)}`);
  return { ...space, save, original, ids };
}

test("a fork's copy of a step is not counted, until its original is gone", async () => {
  const { save, original, root, analyse, ids, path } = setUp();
  save('one', original);
  const [opening, ...own] = claude.records(root, [{ type: 'queue-operation', uuid: undefined }, push('2')], {
    start: START + 9000,
  });
  save('fork', [opening!, ...original, ...own]);
  const analysis = analyse();
  const both = await replay(analysis);
  expect(ids(both)).toEqual(['fork:2', 'one:1']);
  expect(both.conversations[0]!.steps[0]).toMatchObject({ index: 0, broke: [{ cause: 'in-context' }] });
  rmSync(path(claudePath(root)));
  expect(ids(await replay(analysis))).toEqual(['fork:1,2']);
});

test('reads again only what changed, and all when the rules did', async () => {
  const { save, original, root, analyse, write, path } = setUp();
  const other = claude.records(root, [push('2'), push('3')], { start: START + 9000 });
  save('one', original);
  save('two', other.slice(0, 1));
  const analysis = analyse();
  expect(lastReplay(analysis)).toBeUndefined();
  const first = await replay(analysis);
  save('two', other);
  analysis.invalidate();
  const second = await replay(analysis);
  expect(second.conversations[0]!.steps).toHaveLength(2);
  expect(second.conversations[1]).toBe(first.conversations[1]);
  expect(lastReplay(analysis)).toBe(second);

  write({ 'CLAUDE.md': '- Never run `git reset --hard`.\n' });
  (analysis.host as DiskHost).contentChanged(path('CLAUDE.md'));
  analysis.invalidate();
  const breaks = [first, await replay(analysis)].map((one) => one.conversations[1]!.steps[0]!.broke.length);
  expect(breaks).toEqual([1, 0]);
});

test('a cancelled replay leaves no result', async () => {
  const { save, original, analyse } = setUp();
  save('one', original);
  const [analysis, control] = [analyse(), new AbortController()];
  await expect(
    replay(analysis, { signal: control.signal, onProgress: () => control.abort() }),
  ).rejects.toThrow(/abort/);
  expect(lastReplay(analysis)).toBeUndefined();
});

test('a replay that is cancelled while git is asked remembers no verdict', async () => {
  const { root, write, analyse } = workspace({ 'CLAUDE.md': '- Use pnpm, not npm.\n' }, { git: true });
  write({ [claudePath(root)]: jsonLines(claude.records(root, [call('1')])) });
  const [analysis, control] = [analyse(), new AbortController()];
  vi.spyOn(analysis.host.history(root)!, 'changesTo').mockImplementation(async () => void control.abort());
  await expect(replay(analysis, { signal: control.signal })).rejects.toThrow(/abort/);
  expect(lastReplay(analysis)).toBeUndefined();
});

test("how far back a rule was counts a fork's copied calls, and not a subagent's", async () => {
  const { save, write, root, analyse, path } = setUp();
  const original = claude.records(root, [launch(path('CLAUDE.md')), call('1'), call('2')]);
  const later = (id: string) => claude.records(root, [push(id)], { start: START + 9000 });
  const subagent = { start: START + 3000, isSidechain: true, agentId: 'x' };
  save('one', [...original, ...later('3')]);
  save('fork', [{ timestamp: new Date(START + 8000) }, ...original, ...later('4')]);
  write({
    [claudePath(root, 'one/subagents/agent-x')]: jsonLines(
      claude.records(root, [call('a'), call('b'), call('c')], subagent),
    ),
  });
  const steps = (await replay(analyse())).conversations.flatMap((one) => one.steps);
  expect(steps).toHaveLength(7);
  expect(steps.flatMap(({ broke }) => broke.map(({ why }) => why))).toEqual(
    Array(2).fill('In context, loaded 2 tool calls earlier.'),
  );
});

describe('the command', () => {
  test('gives a break with its rule, cause and fix, shows no other text, and writes nothing', () => {
    const { save, root, path, cli } = setUp();
    const write = call('2', 'Write', {
      file_path: path('api/sync.ts'),
      content: "import axios from 'axios';\n// PRIVATE\n",
    });
    const start = launch(path('CLAUDE.md'));
    save(
      'one',
      claude.records(root, [start, nested(path('api/CLAUDE.md')), call('1'), compaction, start, write]),
    );
    const before = readdirSync(path('..'), { recursive: true });
    const { stdout, status } = cli(['replay']);
    expect(stdout).toMatch(
      /\d\d:\d\d {2}Write api\/sync.ts imports `axios`\n {2}api\/CLAUDE.md:1 {2}Never import `axios`; use `fetch`.\n {2}Dropped by the compaction/,
    );
    expect(stdout).toContain('1 break found in 2 steps of 1 conversation. 2 of 2 rules could be checked.');
    expect(stdout + cli(['replay', '--format', 'json']).stdout).not.toContain('PRIVATE');
    expect([status, readdirSync(path('..'), { recursive: true })]).toEqual([0, before]);
  });

  test("prints a transcript's control characters as text", () => {
    const { save, root, cli, path } = setUp();
    const records = [
      launch(path('CLAUDE.md')),
      call('1', 'Bash', { command: 'git push --force "\x1b[2J\u202e"' }),
    ];
    save('one', claude.records(root, records, { version: '\x1b[2J\nx' }));
    const { stdout } = cli(['replay']);
    expect(stdout).toContain('git push --force');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  test('says what was inferred, not checked or not read', () => {
    const { write, root, cli } = setUp();
    write({
      [claudePath(root)]: `${jsonLines(claude.records(root, [call('1')], { version: '2.1.240' }))}{"cut\n`,
      [codexPath()]: jsonLines(codex.records(root, [codex.call('1', 'exec', 'run()')])),
    });
    const { stdout, stderr } = cli(['replay']);
    expect(stdout).toMatch(/Inferred .*: CLAUDE.md/);
    expect(stdout).toContain('1 step not fully checked');
    expect(stderr).toContain('1 line that could not be read');
  });

  test('takes a transcript and a time, and refuses bad ones', () => {
    const { save, original, cli, path, root } = setUp();
    save('one', original);
    expect(cli(['replay', path(claudePath(root)), '--since', '2026-03-29']).stdout).toContain('1 break');
    expect(cli(['replay', '--since', '2026-04-02']).stdout).toContain('Found no conversation');
    for (const args of [['missing.jsonl'], ['CLAUDE.md'], ['--since', 'soon']])
      expect(cli(['replay', ...args])).toMatchObject({ status: 2, stdout: '' });
  });

  test('writes JSON in pieces as it would in one', () => {
    fc.assert(
      fc.property(fc.jsonValue(), fc.nat(5), (value, depth) => {
        const report = { absent: undefined, value, list: [undefined, { absent: undefined }] };
        expect([...jsonPieces(report, depth)].join('')).toBe(JSON.stringify(report, null, 2));
      }),
    );
  });

  test('reads --since in local time', () => {
    const now = new Date(2026, 2, 31, 10);
    const times = ['2h', '90 minutes ago', 'Yesterday', '2026-03-01', '2026-03-01 08:30'].map((when) =>
      parseSince(when, now),
    );
    const wanted = [[31, 8], [31, 8, 30], [30], [1], [1, 8, 30]].map((parts) =>
      new Date(2026, 2, ...parts).getTime(),
    );
    expect(times).toEqual(wanted);
    for (const when of ['', '3', '2026-02-30', '2026-13-01', '2 months'])
      expect(() => parseSince(when)).toThrow('--since takes');
  });
});
