import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Attempt } from '../../server/src/conversations/conversation';
import { findTranscripts, readConversation } from '../../server/src/conversations/read';
import { diskLogs } from '../../server/src/host/logs';
import { LIMITS } from '../../server/src/text/limits';
import '../support/seed';
import { START, claude, claudePath, codex, codexPath, jsonLines } from '../support/transcripts';
import { type Files, workspace } from '../support/workspace';

const RULES = {
  'CLAUDE.md': '- Use pnpm.\n',
  'a/CLAUDE.md': '- Use tabs.\n',
  'b/CLAUDE.md': '- Use spaces.\n',
};

function setUp(files: Files = RULES) {
  const space = workspace(files);
  const { project } = space.analyse();
  async function read(written: Files) {
    space.write(written);
    const [transcript] = findTranscripts(project).transcripts;
    const conversation = await readConversation(project, transcript!, (attempt: Attempt) => ({ attempt }));
    const contexts = conversation.steps.map(({ inContext }) =>
      [...inContext.values()]
        .map(
          (load) =>
            project.workspace.display(load.path) + (load.isInferred ? '?' : load.isUnexpected ? '!' : ''),
        )
        .sort()
        .join(' '),
    );
    return { ...conversation, contexts };
  }
  return {
    ...space,
    read,
    ofClaude: (records: object[], more = {}) =>
      read({ [claudePath(space.root)]: jsonLines(claude.records(space.root, records, more)) }),
    ofCodex: (records: object[], folder = '.') =>
      read({ [codexPath()]: jsonLines(codex.records(space.path(folder), records)) }),
  };
}

describe('Claude Code', () => {
  const { call, result, launch, nested } = claude;

  test('a load between parallel calls reaches only the next answer', async () => {
    const { ofClaude, path } = setUp();
    const records = [
      call('1', 'Bash', {}, 'm'),
      result('1'),
      nested(path('a/CLAUDE.md')),
      call('2', 'Bash', {}, 'm'),
      call('3'),
    ];
    expect((await ofClaude(records)).contexts).toEqual(['', '', 'a/CLAUDE.md']);
  });

  test('an older release is filled in by the loader, without the AGENTS.md that it did not know', async () => {
    const { ofClaude, path } = setUp({
      'AGENTS.md': '@more.md\n',
      'more.md': 'More.\n',
      '.claude/rules/r.md': '- Use pnpm.\n',
      'a/CLAUDE.md': '- Use tabs.\n',
    });
    const reading = (id: string, failed: boolean) => [
      call(id, 'Read', { file_path: path('a/x.ts') }),
      result(id, undefined, '1\tx', failed),
    ];
    const { contexts, isInferred } = await ofClaude(
      [...reading('1', true), ...reading('2', false), call('3')],
      { version: '2.1.240' },
    );
    expect(contexts).toEqual([
      '.claude/rules/r.md?',
      '.claude/rules/r.md?',
      '.claude/rules/r.md? a/CLAUDE.md?',
    ]);
    expect(isInferred).toBe(true);
  });

  test('a release that logs its launch set and shows none had none', async () => {
    expect(await setUp().ofClaude([call('1')])).toMatchObject({ contexts: [''], isInferred: false });
  });

  test('marks a load that the loader would not have, but not that of a file that is gone', async () => {
    const scoped = (glob: string) => `---\npaths: "${glob}"\n---\n- Use tabs.\n`;
    const { ofClaude, path } = setUp({
      ...RULES,
      'AGENTS.md': '- Hidden.\n',
      '.claude/rules/py.md': scoped('*.py'),
      '.claude/rules/ts.md': scoped('*.ts'),
    });
    const { contexts } = await ofClaude([
      launch(path('CLAUDE.md'), path('AGENTS.md'), path('gone.md')),
      call('1', 'Read', { file_path: path('x.ts') }),
      ...['py', 'ts'].map((name) => nested(path(`.claude/rules/${name}.md`))),
      call('2'),
    ]);
    expect(contexts[1]).toBe('.claude/rules/py.md! .claude/rules/ts.md AGENTS.md! CLAUDE.md gone.md');
  });

  test("gives a link's target, and the root's file for a worktree's", async () => {
    const { ofClaude, path } = setUp({ 'AGENTS.md': '- Use pnpm.\n', 'CLAUDE.md': '-> AGENTS.md' });
    expect((await ofClaude([launch(path('.claude/worktrees/x/CLAUDE.md')), call('1')])).contexts).toEqual([
      'AGENTS.md',
    ]);
  });

  test("an attempt has the file's earlier text, even if it was refused, and what earlier answers read", async () => {
    const { ofClaude, path } = setUp();
    const file_path = path('x.ts');
    const write = (id: string, answer = id) => call(id, 'Write', { file_path, content: 'new' }, answer);
    const { steps } = await ofClaude([
      ...[call('1', 'Read', { file_path }, 'm'), write('2', 'm')],
      ...[
        result('1', { file: { filePath: file_path, content: 'read' } }),
        result('2', { originalFile: 'old' }),
      ],
      ...[write('3'), result('3', undefined, 'Denied.', true), write('4'), result('4', { type: 'create' })],
    ]);
    expect(steps.map(({ attempt }) => attempt.earlierText)).toEqual([undefined, 'old', 'read', '']);
    expect(steps.map(({ attempt }) => attempt.justRead.length)).toEqual([0, 0, 1, 1]);
  });

  test("a subagent's steps come in the order of time, with a context of their own", async () => {
    const { read, root, path } = setUp();
    const agent = claudePath(root, 'one/subagents/agent-x');
    const { steps, contexts, threads } = await read({
      [claudePath(root)]: jsonLines(claude.records(root, [launch(path('CLAUDE.md')), call('1'), call('3')])),
      [agent]: jsonLines(
        claude.records(root, [call('2')], { start: START + 1500, isSidechain: true, agentId: 'x' }),
      ),
      [agent.replace('.jsonl', '.meta.json')]: '{"agentType":"Explore"}',
    });
    expect(steps.map(({ id, index }) => `${index}:${id}`)).toEqual(['0:1', '1:2', '2:3']);
    expect(contexts).toEqual(['CLAUDE.md', '', 'CLAUDE.md']);
    expect(threads[1]).toEqual({ id: 'x', kind: 'Explore', startsBare: true });
  });

  test("a subagent of the type fork starts with its parent's files, and its copy of the call is no step", async () => {
    const { read, root, path } = setUp();
    const agent = claudePath(root, 'one/subagents/agent-x');
    const own = { start: START + 1000, isSidechain: true, agentId: 'x' };
    const { steps, contexts } = await read({
      [claudePath(root)]: jsonLines(claude.records(root, [nested(path('a/CLAUDE.md')), call('1', 'Agent')])),
      [agent]: jsonLines(claude.records(root, [call('1', 'Agent'), call('2')], own)),
      [agent.replace('.jsonl', '.meta.json')]: '{"agentType":"fork"}',
    });
    expect(steps.map(({ id, thread }) => `${id} ${thread.id}`)).toEqual(['1 one', '2 x']);
    expect(contexts).toEqual(['a/CLAUDE.md', 'a/CLAUDE.md']);
  });

  test('a record over the limit is skipped and counted', async () => {
    const long = call('2', 'Write', { content: 'x'.repeat(LIMITS.recordBytes) });
    const { steps, unreadLines } = await setUp().ofClaude([call('1'), long, call('3')]);
    expect([steps.map(({ id }) => id), unreadLines]).toEqual([['1', '3'], 1]);
  });
});

describe('Codex', () => {
  const { call, launch } = codex;
  const FILES = {
    'AGENTS.md': '# Root\n\n- Use pnpm.\n',
    'CLAUDE.md': '- Other.\n',
    'a/AGENTS.md': '# A\n\n- Use tabs.\n',
  };

  test.each([
    ['as they are', '# Root\r\n\r\n- Use pnpm.\r\n\n\n# A\n\n- Use tabs.\n', 'AGENTS.md a/AGENTS.md'],
    ['before one was written', '# Root\n\n- Use pnpm.\n', 'AGENTS.md'],
    ['before one was edited and one written', '# Root\n\n- Use npm.\n', 'AGENTS.md?'],
    ['before one was rewritten', '# Root\n\n- Use pnpm.\n\n\nAll else.\n', 'AGENTS.md a/AGENTS.md?'],
  ])('tells the files from their joined text, %s', async (_name, text, context) => {
    expect((await setUp(FILES).ofCodex([launch(text), call('1')], 'a')).contexts).toEqual([context]);
  });

  test('gives each form of a command or a patch as a hook would get it', async () => {
    const { steps } = await setUp(FILES).ofCodex([
      call('1', 'exec_command', { cmd: 'ls', workdir: 'a' }),
      call('2', 'shell', { command: ['bash', '-lc', 'ls'] }),
      call('3', 'shell', { command: ['apply_patch', 'P'] }),
      call('4', 'apply_patch', 'P'),
      call('5', 'exec', 'await tools.exec_command({ cmd })'),
    ]);
    expect(steps.slice(0, 4).map(({ attempt }) => [attempt.call.tool, attempt.call.input])).toEqual([
      ['Bash', { command: 'ls', workdir: 'a' }],
      ['Bash', { command: ['bash', '-lc', 'ls'] }],
      ['apply_patch', { command: 'P' }],
      ['apply_patch', { command: 'P' }],
    ]);
    expect(steps.filter(({ attempt }) => attempt.obscured).map(({ id }) => id)).toEqual(['5']);
  });
});

describe('for any transcript', () => {
  const moves = fc.array(fc.constantFrom('a', 'b', 'call', 'parallel', 'compact'), { maxLength: 30 });
  const KEYS =
    'type uuid message content attachment payload id name input files path role text call_id command'.split(
      ' ',
    );
  const WORDS =
    'assistant user attachment tool_use tool_result instructions response_item function_call Bash Read shell'.split(
      ' ',
    );
  const { odd } = fc.letrec<{ odd: object; value: unknown }>((tie) => ({
    odd: fc.dictionary(fc.constantFrom(...KEYS), tie('value'), { minKeys: 2, maxKeys: 8 }),
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom<unknown>(...WORDS, null, 1),
      tie('odd'),
      fc.array(tie('odd'), { maxLength: 2 }),
    ),
  }));

  /** A transcript, and the context at each of its calls by the plainest reading of the rules. */
  function play({ root, path }: ReturnType<typeof setUp>, script: string[]) {
    const [has, expected] = [new Set<string>(), [] as string[]];
    let answer = '';
    const records = script.map((move, at) => {
      if (move === 'compact') return (has.clear(), (answer = ''), claude.compaction);
      if (move.length === 1) return (has.add(`${move}/CLAUDE.md`), claude.nested(path(`${move}/CLAUDE.md`)));
      const joins = move === 'parallel' && answer !== '';
      expected.push(joins ? expected.at(-1)! : [...has].sort().join(' '));
      if (!joins) answer = `m${at}`;
      return claude.call(`t${at}`, 'Bash', { command: 'echo é😀' }, answer);
    });
    return { records: claude.records(root, [{ type: 'user' }, ...records]), expected };
  }

  test('repeated records, unknown ones, line ends and a cut last line change nothing', async () => {
    const space = setUp();
    await fc.assert(
      fc.asyncProperty(
        moves,
        fc.infiniteStream(fc.nat()),
        fc.constantFrom('\n', '\r\n'),
        async (script, dice, end) => {
          const { records, expected } = play(space, script);
          const noisy = records.flatMap((record, at) => [
            record,
            records[dice.next().value % (at + 1)]!,
            { type: 'new', uuid: `n${at}` },
          ]);
          const last = JSON.stringify(claude.records(space.root, [claude.call('cut')])[0]);
          const text = `\ufeff${jsonLines(noisy).replaceAll('\n', end)}${last.slice(0, dice.next().value % last.length)}`;
          expect(await space.read({ [claudePath(space.root)]: text })).toMatchObject({
            contexts: expected,
            unreadLines: 0,
          });
        },
      ),
    );
  });

  test.each(['ofClaude', 'ofCodex'] as const)(
    'records of any shape lose no step around them: %s',
    async (of) => {
      const space = setUp();
      const { call } = of === 'ofClaude' ? claude : codex;
      await fc.assert(
        fc.asyncProperty(fc.array(odd), async (records) => {
          const { steps } = await space[of]([call('first'), ...records, call('last')]);
          expect([steps[0]?.id, steps.at(-1)?.id]).toEqual(['first', 'last']);
        }),
      );
    },
  );

  test('lines come whole, wherever a chunk ends', () => {
    const { write, path } = setUp();
    const line = fc.tuple(
      fc.constantFrom('x', 'é', '😀'),
      fc.constantFrom(0, 1, 16_383, 16_384, 65_535, 65_536, 70_001),
    );
    fc.assert(
      fc.property(fc.array(line, { maxLength: 6 }), (shapes) => {
        const text = shapes.map(([character, count]) => character.repeat(count)).join('\n');
        write({ log: text });
        const again = [...diskLogs.lines(path('log'))].map((one) => one.text + (one.ended ? '\n' : ''));
        expect(again.join('') === text).toBe(true);
      }),
    );
  });
});
