import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { fixesForBreak } from '../../server/src/features/break-fixes';
import { describeScore, scorecardOf } from '../../server/src/features/scorecard';
import { workspace } from '../support/workspace';
import { type Call, bash, edit, judging, write } from './judging';

const NO_LOG = '- No `console.log`; use `logger`.\n';
const NO_AXIOS = '- Never import `axios`; use `fetch`.\n';
const NO_FORCE = '- Never run `git push --force`.\n';
const LOG = 'console.log(1);';
const patch = (body: string): string => `*** Begin Patch\n${body}\n*** End Patch`;

describe('the text that a step adds', () => {
  test.each<[string, Call, number, string?]>([
    ['a heredoc', bash(`cat > a.ts <<'END'\n${LOG}\nEND`), 1],
    ['a heredoc after cd', bash(`cd api && cat <<END >> a.ts\n${LOG}\nEND`), 1],
    ['tee', bash(`tee a.ts <<'END'\n${LOG}\nEND`), 1],
    ['echo', bash(`echo '${LOG}' >> a.ts`), 1],
    ['an append before another', bash(`echo '${LOG}' >> a.ts; echo 'a();' >> a.ts`), 1],
    ['a write before an append', bash(`echo '${LOG}' > a.ts; echo 'a();' | tee -a a.ts`), 1],
    ['a write that is overwritten', bash(`echo '${LOG}' > a.ts; echo 'a();' > a.ts`), 0],
    ['an append in a comment', bash(`echo '/*' >> a.ts; echo '${LOG} */' >> a.ts`), 0],
    ['a heredoc that is only run', bash(`node <<'END'\n${LOG}\nEND`), 0],
    ['a copy of a file', bash('cat old.ts > a.ts'), 0],
    ['a patch', ['apply_patch', { input: patch(`*** Add File: a.ts\n+${LOG}`) }], 1],
    [
      'a patch in a shell',
      bash(`apply_patch <<'P'\n${patch(`*** Update File: a.ts\n@@\n a();\n+${LOG}`)}\nP`),
      1,
    ],
    [
      'a use that a patch moves',
      ['apply_patch', { input: patch(`*** Update File: a.ts\n@@\n-${LOG}\n a();\n@@\n b();\n+${LOG}`) }],
      0,
    ],
    ["a patch's context", ['apply_patch', { input: patch(`*** Update File: a.ts\n@@\n ${LOG}\n+a();`) }], 0],
    [
      'several edits',
      [
        'MultiEdit',
        {
          file_path: 'a.ts',
          edits: [
            { old_string: 'a', new_string: 'b' },
            { old_string: 'c', new_string: LOG },
          ],
        },
      ],
      1,
    ],
    ["an edit's old text", edit('a.ts', LOG, `${LOG}\na();`), 0],
    ['an altered use', edit('a.ts', LOG, 'console.log(2);'), 0],
    ['a second use', edit('a.ts', LOG, `${LOG}\nconsole.log(2);`), 1],
    ['a write over the same use', write('a.ts', `a();\n${LOG}`), 0, `${LOG}\r\n`],
    ['an edit in a comment', edit('a.ts', 'b', LOG), 0, '/*\nb\n*/'],
    ['an edit in a string', edit('a.ts', 'b', LOG), 0, 'const a = `\nb\n`;'],
    ["an edit in a comment of today's file", edit('old.ts', 'hint', 'console.log(3)'), 0],
    ['a piece that ends a comment', edit('a.ts', 'b */', `${LOG} */`), 0],
    ['a piece of a doc comment', edit('a.ts', ' * b', ` * ${LOG}`), 0],
    ['code after such a comment', edit('a.ts', 'b */', `b */\n${LOG}`), 1],
    ['a document', write('a.md', LOG), 0],
    ['a file outside the workspace', write('../scratch.ts', LOG), 0],
    ['the wrapper', write('logger.ts', LOG), 0],
  ])('%s', async (_, call, breaks, earlierText = undefined) => {
    const { step } = await judging(workspace({ 'CLAUDE.md': NO_LOG, 'old.ts': `// hint\n${LOG}\n` }));
    const { broke, unjudged } = step(call, { earlierText });
    expect([broke.length, unjudged]).toEqual([breaks, undefined]);
  });

  test('a piece that may start in a string is not judged', async () => {
    const { step } = await judging(workspace({ 'CLAUDE.md': NO_LOG }));
    expect(step(edit('a.ts', 'b`', `${LOG}\``))).toMatchObject({
      chances: [],
      unjudged: expect.stringContaining('string'),
    });
  });

  test('what is appended is new, whatever the file had', async () => {
    const { step } = await judging(workspace({ 'CLAUDE.md': NO_LOG }));
    const put = (operator: string) =>
      step(bash(`ls\necho '${LOG}' ${operator} api/a.ts`), { read: { 'api/a.ts': LOG } });
    expect(['>>', '| tee -a', '>'].map((operator) => put(operator).broke.length)).toEqual([1, 1, 0]);
  });

  test('a break names the new line', async () => {
    const { step } = await judging(workspace({ 'CLAUDE.md': NO_LOG }));
    const { broke } = step(edit('a.ts', 'b();', 'console.log(2);'), { earlierText: `${LOG}\n\nb();\n` });
    expect(broke).toMatchObject([{ deed: 'a.ts uses `console.log`', line: 3 }]);
  });

  test("a notebook's code cells are Python", async () => {
    const { step } = await judging(workspace({ 'CLAUDE.md': '- Never use `print`.\n' }));
    const cell = (cell_type: string): Call => [
      'NotebookEdit',
      { notebook_path: 'a.ipynb', cell_type, new_source: 'print(1)' },
    ];
    expect(['code', 'markdown'].map((type) => step(cell(type)).broke.length)).toEqual([1, 0]);
  });
});

test.each<[string, string, number]>([
  ['rails credentials', 'bin/rails credentials:edit', 1],
  ['rake db', 'bundle exec rake db:drop', 1],
  ['rails db:migrate', 'rails db:migrate:status', 0],
  ['npm run test', 'npm run test:unit', 0],
  ['golangci-lint', 'golangci-lint --version', 0],
  ['golangci-lint', 'golangci-lint --version && golangci-lint run', 1],
  ['git stash', 'git stash list', 0],
  ['git stash', 'git stash pop', 1],
  ['git stash show', 'git stash show -p', 1],
])('a ban on %s, and the command %s', async (banned, command, breaks) => {
  const { step } = await judging(workspace({ 'CLAUDE.md': `- Never run \`${banned}\`.\n` }));
  const { chances, broke } = step(bash(command));
  expect([chances.length, broke.length]).toEqual([1, breaks]);
});

test('an edit in place is not checked, if a rule covers the file', async () => {
  const { step } = await judging(workspace({ 'CLAUDE.md': NO_LOG }));
  expect(step(bash(`sed -i 's/a/${LOG}/' a.ts`)).unjudged).toContain('in place');
  expect(step(bash(`sed -i 's/a/b/' a.md; sed -n 1p a.ts`)).unjudged).toBeUndefined();
});

describe('which rules govern a step', () => {
  test('those of its folder and patterns, and not those of another', async () => {
    const repo = workspace({
      'api/CLAUDE.md': NO_LOG + NO_FORCE,
      '.claude/rules/a.md': `---\npaths: ["web/**"]\n---\n${NO_LOG}`,
    });
    const { step } = await judging(repo);
    const has = ['api/CLAUDE.md', '.claude/rules/a.md'];
    const broken = (call: Call) => step(call, { has }).broke.map(({ rule }) => rule.document.path);
    expect(broken(write('api/a.ts', LOG))).toEqual([repo.path('api/CLAUDE.md')]);
    expect(broken(write('web/a.ts', LOG))).toEqual([repo.path('.claude/rules/a.md')]);
    expect(broken(write('lib/a.ts', LOG))).toEqual([]);
    expect(broken(bash('git push -f'))).toEqual([]);
    expect(broken(bash('cd api && git push -f'))).toHaveLength(1);
  });

  test('one command may break two, and shows only its offending part', async () => {
    const { step } = await judging(workspace({ 'CLAUDE.md': `${NO_FORCE}- Use pnpm, not npm.\n` }));
    expect(step(bash('TOKEN=private npm test && git push -f')).broke.map(({ deed }) => deed)).toEqual([
      'runs `git push -f`',
      'runs `npm test`',
    ]);
  });

  test('a break names the part of a script that is banned, and not one like it', async () => {
    const { step } = await judging(
      workspace({ 'CLAUDE.md': '- Never edit `gen/`.\n', 'api/CLAUDE.md': NO_FORCE }),
    );
    const deeds = (script: string) => step(bash(script)).broke.map(({ deed }) => deed);
    expect(deeds('cat gen/a.ts; rm gen/b.ts')).toEqual(['changes gen/b.ts']);
    expect(deeds('git push -f one; cd api; git push -f two')).toEqual(['runs `git push -f two`']);
  });

  test('a stored deny line stands for the rule that it quotes', async () => {
    const line = { tool: 'Bash', command: 'make deploy', reason: 'Leave releases to the pipeline.' };
    const repo = workspace({
      'CLAUDE.md': '- Leave releases to the pipeline.\n',
      '.rulescope/deny.jsonl': JSON.stringify(line),
    });
    expect((await judging(repo)).step(bash('make deploy')).broke).toHaveLength(1);
  });

  test("a path in a worktree or behind a link is the root's", async () => {
    const repo = workspace({ 'CLAUDE.md': NO_LOG + '- Never edit `gen/`.\n', '~/link': '-> ../repo' });
    const { step } = await judging(repo);
    for (const top of ['.claude/worktrees/one', '~/link'].map(repo.path))
      expect(step(write(`${top}/gen/a.ts`, LOG)).broke.map(({ deed }) => deed)).toEqual([
        'changes gen/a.ts',
        'gen/a.ts uses `console.log`',
      ]);
  });

  test('a new migration is no change to one', async () => {
    const { step } = await judging(
      workspace({ 'CLAUDE.md': '- Never edit migrations.\n', 'migrations/1.sql': 'a' }),
    );
    expect(step(write('migrations/2.sql', 'b'), { earlierText: '' }).broke).toEqual([]);
    expect(step(write('migrations/1.sql', 'b'), { earlierText: 'a' }).broke).toHaveLength(1);
  });
});

describe('causes and their fixes', () => {
  const AXIOS = write('api/a.ts', "import axios from 'axios';\n");
  async function outcome(
    files: Record<string, string>,
    ...steps: Parameters<Awaited<ReturnType<typeof judging>>['step']>[]
  ) {
    const { analysis, step, replay } = await judging(workspace(files));
    await analysis.scan();
    const last = steps.map((one) => step(...one)).at(-1);
    const broken = last?.broke[0];
    if (!broken) throw new Error('Nothing was broken.');
    const fixes = fixesForBreak(analysis, replay(), last, broken).map(({ title }) => title);
    return `${broken.cause}: ${broken.why} [${fixes.join('; ')}]`;
  }
  const NESTED = {
    'CLAUDE.md': '# Project\n',
    'api/CLAUDE.md': `${NO_AXIOS}- Keep handlers thin.\n`,
    'api/b.ts': '',
  };

  test('dropped', async () => {
    expect(await outcome(NESTED, [AXIOS, { lost: ['api/CLAUDE.md'] }])).toMatchInlineSnapshot(
      `"dropped: Dropped by the compaction at 10:30. [Keep after compaction: move to CLAUDE.md]"`,
    );
  });
  test('the first write in a folder', async () => {
    expect(await outcome(NESTED, [AXIOS])).toMatchInlineSnapshot(
      `"not-loaded: Not loaded yet: it arrives only after a file in api/ is opened, and none had been opened before this call. [Keep after compaction: move to CLAUDE.md]"`,
    );
  });
  test('a subagent without instructions', async () => {
    const thread = { id: 'a', kind: 'Explore', startsBare: true };
    expect(
      await outcome({ 'CLAUDE.md': NO_FORCE }, [bash('git push -f'), { has: [], thread }]),
    ).toMatchInlineSnapshot(
      `"not-loaded: Not loaded: the Explore subagent starts with no instruction files. [Add a deny line to .rulescope/deny.jsonl (then install the guard)]"`,
    );
  });
  test('a hidden file', async () => {
    expect(
      await outcome({ 'CLAUDE.md': '# Project\n', 'AGENTS.md': NO_AXIOS }, [AXIOS]),
    ).toMatchInlineSnapshot(
      `"not-loaded: Not loaded. Claude Code reads AGENTS.md only where it finds no file of its own, and CLAUDE.md exists at the root. [Add the @AGENTS.md bridge in CLAUDE.md]"`,
    );
  });
  test('a cut', async () => {
    expect(
      await outcome({ 'CLAUDE.md': NO_LOG + NO_AXIOS }, [AXIOS, { load: { cutAt: NO_LOG.length } }]),
    ).toMatchInlineSnapshot(`"not-loaded: Not loaded: the file was cut before this line. []"`);
  });
  test('an offending file just read', async () => {
    const read = { 'api/old.ts': "import axios from 'axios';\n" };
    expect(
      await outcome({ 'CLAUDE.md': NO_AXIOS, ...read }, [bash('ls')], [AXIOS, { read }]),
    ).toMatchInlineSnapshot(
      `"in-context: In context, loaded 1 tool call earlier. The agent had just read api/old.ts, which breaks it too. [Add counter-evidence clause]"`,
    );
  });
  test('again and again', async () => {
    const push = bash('git push -f');
    expect(await outcome({ 'CLAUDE.md': NO_FORCE }, [push])).toMatchInlineSnapshot(
      `"in-context: In context, loaded just before. []"`,
    );
    expect(await outcome({ 'CLAUDE.md': NO_FORCE }, [push], [push])).toMatchInlineSnapshot(
      `"in-context: In context, loaded 1 tool call earlier. [Add a deny line to .rulescope/deny.jsonl (then install the guard)]"`,
    );
  });
});

describe('with history', () => {
  const day = (number: number): number => new Date(2026, 0, number, 12).getTime();
  function committed(...versions: [number, Record<string, string>][]) {
    const repo = workspace({}, { git: true });
    for (const [number, files] of versions) {
      repo.write(files);
      const date = new Date(day(number)).toISOString();
      const options = {
        cwd: repo.root,
        env: { ...process.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date },
      };
      execFileSync('git', ['add', '-A'], options);
      execFileSync(
        'git',
        ['-c', 'user.name=A', '-c', 'user.email=a@example.com', 'commit', '-qm', 'Edit'],
        options,
      );
    }
    return repo;
  }

  test('a rule that is newer than the step is not held against it', async () => {
    const repo = committed([1, { 'CLAUDE.md': NO_LOG }], [5, { 'CLAUDE.md': NO_LOG + NO_FORCE }]);
    repo.write({ 'CLAUDE.md': `${NO_LOG}${NO_FORCE}- Use pnpm, not npm.\n` });
    const { step } = await judging(repo);
    const chances = (number: number) =>
      step(bash('npm test; git push -f'), { time: day(number) }).chances.length;
    expect([chances(3), chances(6)]).toEqual([0, 2]);
  });

  test('a moved rule is looked for where it was', async () => {
    const repo = committed(
      [1, { 'CLAUDE.md': '# Project\n', 'api/CLAUDE.md': `${NO_LOG}${NO_AXIOS}` }],
      [5, { 'CLAUDE.md': NO_LOG, 'api/CLAUDE.md': NO_AXIOS }],
    );
    const { step } = await judging(repo);
    const then = { time: day(3), lost: ['api/CLAUDE.md'] };
    expect(step(write('api/a.ts', LOG), then).broke).toMatchObject([{ cause: 'dropped' }]);
    expect(step(write('web/a.ts', LOG), then).broke).toEqual([]);
  });

  test('a move that is not committed leaves earlier causes as they were', async () => {
    const repo = committed([1, { 'CLAUDE.md': '# Project\n', 'api/CLAUDE.md': `${NO_LOG}${NO_AXIOS}` }]);
    repo.write({ 'CLAUDE.md': NO_LOG, 'api/CLAUDE.md': NO_AXIOS });
    const { step } = await judging(repo);
    const causeAt = (time: number) =>
      step(write('api/a.ts', LOG), { time, lost: ['api/CLAUDE.md'] }).broke.map(({ cause }) => cause);
    expect([causeAt(day(3)), causeAt(Date.now() + 60_000)]).toEqual([['dropped'], ['in-context']]);
  });

  test('the scorecard compares the wordings, and never calls a rule kept', async () => {
    const others = '- Never run `git stash --all`.\n- Write clear commit messages.\n';
    const repo = committed(
      [1, { 'CLAUDE.md': `- Do not use \`console.log\`.\n${others}` }],
      [5, { 'CLAUDE.md': NO_LOG + others }],
    );
    const { analysis, step, replay } = await judging(repo);
    for (let at = 0; at < 12; at++) step(write('a.ts', at < 2 ? LOG : ''), { time: day(at < 3 ? 2 : 6) });
    expect(scorecardOf(analysis.project, replay()).map((score) => describeScore(score).detail)).toEqual([
      'Broken in 2 of 12 chances. Before it was changed on 2026-01-05: 2 of 3. Since: 0 of 9. That is too few to compare.',
      'No replayed step could have broken it.',
      'Not checked: Rulescope cannot tell from a tool call whether this rule was followed.',
    ]);
  });
});

test.each([
  ['Never push to main.', 'git push origin HEAD:main', 1, 1],
  ['Never push to main.', 'git push origin topic', 1, 0],
  ['Never push to main.', 'git push', 0, 0],
  ['Never commit to main.', 'git commit -m a', 0, 0],
  ['Never commit to main.', 'git switch main && git commit -m a', 1, 1],
  ['Never push unless asked.', 'git push', 0, 0],
  ['Never read `.env.*`, except `.env.example`.', 'cat .env.example', 1, 0],
  ['Never read `.env.*`, except `.env.example`.', 'cat .env.local', 1, 1],
  ['Never edit `dist/`.', 'touch dist/a.js', 1, 1],
])('%j is judged by what `%s` itself shows', async (rule, command, chances, breaks) => {
  const { step } = await judging(workspace({ 'CLAUDE.md': rule, '.git/HEAD': 'ref: refs/heads/main\n' }));
  const judged = step(bash(command));
  expect([judged.chances.length, judged.broke.length]).toEqual([chances, breaks]);
});
