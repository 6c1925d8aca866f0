import { utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { conversationRows } from '../../client/src/conversations/rows';
import { rulesOf } from '../../server/src/prose';
import { scoreViewOf } from '../../server/src/features/scorecard';
import { conversationView } from '../../server/src/features/timeline';
import type { DiskHost } from '../../server/src/host/disk-host';
import { contextView } from '../../server/src/features/context';
import { hoverAt } from '../../server/src/features/hover';
import { lastReplay, replay } from '../../server/src/features/replay';
import { START, claude, claudePath, codex, codexPath, jsonLines } from '../support/transcripts';
import { workspace } from '../support/workspace';

const { call, launch, nested } = claude;

function setUp(callsBefore = 0) {
  const space = workspace({
    'CLAUDE.md': '- Never run `git push --force`.\n- Write clear commit messages.\n',
    'AGENTS.md': '- Never import `axios`.\n',
  });
  const run = (command: string, id: number) => call(`call_${id}`, 'Bash', { command });
  const commands = [...Array<string>(callsBefore).fill('ls'), 'git push', 'git push -f', 'git push -f'];
  const records = [launch(space.path('CLAUDE.md')), nested(space.path('AGENTS.md')), ...commands.map(run)];
  space.write({ [claudePath(space.root)]: jsonLines(claude.records(space.root, records)) });
  const savedAt = (time: number) => utimesSync(space.path('CLAUDE.md'), time / 1000, time / 1000);
  const why = (...flags: string[]): string[] =>
    JSON.parse(space.cli(['why', 'CLAUDE.md:1', '--format', 'json', ...flags]).stdout)
      .steps.slice(-3)
      .map(({ verdict, detail }: Record<string, string>) => `${verdict}: ${detail}`);
  return { ...space, savedAt, why };
}

test('the hover and the tree have scores and surprises only after a replay', async () => {
  const { analyse, path } = setUp();
  const analysis = analyse();
  const shown = () => {
    const { sources } = contextView(analysis, { file: path('a.ts') }, String);
    const document = analysis.project.workspace.open(path('CLAUDE.md'));
    return {
      hover: hoverAt(analysis.project, document, 5, lastReplay(analysis))?.entries.find(
        ({ agent }) => agent === 'Conversations',
      )?.details,
      scores: sources[0]?.rules.map(({ score }) => score?.summary),
      surprises: sources.filter(({ observed }) => observed === 'unpredicted').map((source) => source.path),
    };
  };
  expect(shown()).toEqual({ hover: undefined, scores: [undefined, undefined], surprises: [] });
  await replay(analysis);
  expect(shown()).toEqual({
    hover: ['Broken in 2 of 3 chances, too few to mean much.'],
    scores: ['broken 2 of 3', 'not checked'],
    surprises: ['AGENTS.md'],
  });
});

async function rowsOf(space: ReturnType<typeof workspace>) {
  const analysis = space.analyse();
  const conversations = (await replay(analysis)).conversations.map((one) => ({
    id: one.id,
    rootUri: '',
    ...conversationView(analysis, one),
  }));
  return conversationRows({ conversations, problems: [] }, String);
}

test('steps that could not be checked give no all-clear', async () => {
  const space = workspace({ 'AGENTS.md': '- Never run `git push --force`.\n' });
  space.write({ [codexPath()]: jsonLines(codex.records(space.root, [codex.call('1', 'exec', 'push()')])) });
  expect((await rowsOf(space))[0]?.description).toBe('no break found, 1 step not fully checked · Codex');
  expect(space.cli(['replay']).stdout).toContain('no chance to be broken in the steps that were checked.');
  expect(space.cli(['why', 'AGENTS.md:1', '--agent', 'codex', '--replay']).stdout).toContain(
    'No checked step could have broken it. 1 step not fully checked.',
  );
});

test('a rule that was written after the replay has no score, even in a file that had none', async () => {
  const { analyse, write, path } = setUp();
  const analysis = analyse();
  const result = await replay(analysis);
  write({ 'AGENTS.md': '- Never run `git push`.\n' });
  (analysis.host as DiskHost).contentChanged(path('AGENTS.md'));
  analysis.invalidate();
  const [rule] = rulesOf(analysis.project.workspace.open(path('AGENTS.md')));
  expect(scoreViewOf(analysis.project, result, rule!)?.summary).toBe('not replayed');
});

test('the view has a row for each card, even where two files have the same rule', async () => {
  const rule = '- Never run `git push --force`.\n';
  const space = workspace({ 'CLAUDE.md': rule, '.claude/rules/git.md': rule });
  const pushes = ['1', '2'].map((id) => call(id, 'Bash', { command: 'git push -f' }));
  const start = launch(space.path('CLAUDE.md'), space.path('.claude/rules/git.md'));
  space.write({ [claudePath(space.root)]: jsonLines(claude.records(space.root, [start, ...pushes])) });
  expect((await rowsOf(space))[0]?.children.map(({ label }) => label)).toEqual(
    Array(2).fill('2× Never run `git push --force`.'),
  );
});

test('replay prints the fix and the scorecard', () => {
  const { cli } = setUp();
  const { stdout } = cli(['replay']);
  expect(stdout).toContain('Fix: Add a deny line');
  expect(stdout).toMatch(
    /Scorecard\n {2}CLAUDE.md:1 .*\n {4}Broken in 2 of 3 chances.*\n.*no chance.*\n {2}1 rule not checked/,
  );
  expect(JSON.parse(cli(['replay', '--format', 'json']).stdout).scorecard).toMatchObject([
    { path: 'CLAUDE.md', line: 1, status: 'checked', chances: 3, breaks: 2, tooFew: true },
    { path: 'AGENTS.md', status: 'checked', chances: 0 },
    { path: 'CLAUDE.md', line: 2, status: 'not-checked' },
  ]);
});

test('why reads conversations only when told to', () => {
  const { why, savedAt } = setUp();
  savedAt(START - 60_000);
  expect(why().join()).not.toContain('Broken in');
  expect(why('--replay')).toEqual([
    expect.stringMatching(/^cause: Broken in 2 of 3 chances.* 2 times, most recently: In context/),
    'clear: No. Each break came within 2 tool calls of its loading.',
    'clear: No. The rule had its present wording when the agent loaded it.',
  ]);
});

test('why finds a rule far back, in a file that was saved after it loaded', () => {
  const { why, savedAt } = setUp(60);
  savedAt(START + 20_000);
  expect(why('--replay').slice(1)).toEqual([
    expect.stringMatching(/^cause: In 2 of 2 breaks .* up to 62 tool calls/),
    expect.stringMatching(/^cause: In 2 of 2 breaks the file had changed/),
  ]);
});
