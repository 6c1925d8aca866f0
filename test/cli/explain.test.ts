import { describe, expect, test } from 'vitest';
import { RULE, withHeader } from '../support/context';
import { workspace } from '../support/workspace';

describe('context', () => {
  const files = {
    'CLAUDE.md': `${RULE}\n<!--\n- Hidden.\n-->\n`,
    'api/CLAUDE.md': '- Log each request.\n',
    'api/AGENTS.md': '- Return 404 for a missing row.\n',
    'web/CLAUDE.md': RULE,
    '.claude/settings.json': '{"hooks":{"UserPromptSubmit":[{"hooks":[{"type":"command","command":"x"}]}]}}',
  };

  test('prints the fields of the contract', () => {
    expect(
      JSON.parse(workspace(files).cli(['context', 'api/new.ts', '--format', 'json']).stdout),
    ).toMatchObject({
      agent: 'claude',
      sources: [
        {
          path: 'CLAUDE.md',
          loads: 'launch',
          afterCompaction: 'kept',
          reason: expect.any(String),
          tokens: expect.any(Number),
          rules: [{ line: 1, text: 'Run `make check` before each commit.' }],
        },
        { path: '.claude/settings.json', kind: 'hook', tokens: null, rules: [] },
        { path: 'api/CLAUDE.md', loads: 'on-read', afterCompaction: 'returns-on-read' },
        { path: 'api/AGENTS.md', loads: 'never' },
      ],
    });
  });

  test('reads like the sidebar', () => {
    const { status, stdout } = workspace(files).cli(['context', 'api/new.ts']);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^api\/new.ts · Claude Code · started in .\/\nBefore compaction +2 rules/);
    expect(stdout).toMatch(/After compaction +1 rule · 1 dropped/);
    expect(stdout).toMatch(/Not loaded\n +api\/AGENTS.md +hidden by CLAUDE.md/);
  });
});

describe('why', () => {
  const why = (files, ...args) =>
    JSON.parse(workspace({ 'api/a.ts': '', ...files }).cli(['why', ...args, '--format', 'json']).stdout);
  const causes = ({ steps }) =>
    steps.filter(({ verdict }) => verdict === 'cause').map(({ question }) => question);

  test.each([
    [
      { 'CLAUDE.md': '- Log each request.\n', 'api/AGENTS.md': RULE },
      'api/AGENTS.md:1',
      /reach the model/,
      /bridge/,
    ],
    [{ 'api/CLAUDE.md': RULE }, 'api/CLAUDE.md:1', /compaction/, /^Keep after compaction/],
    [{ 'CLAUDE.md': '- Write clean code.\n' }, 'CLAUDE.md:1', /check it/, /./],
    [{ 'CLAUDE.md': '- Indent with tabs.\n- Indent with spaces.\n' }, 'CLAUDE.md:1', /another rule/, /./],
    [
      { 'CLAUDE.md': `## Api\n${RULE}${'\n'.repeat(200)}Text.\n` },
      'CLAUDE.md:2',
      /too much text/,
      /^Move “Api”/,
    ],
  ])('finds the cause in %j and ends in its fix', (files, place, question, fix) => {
    const answer = why(files, place);
    expect(causes(answer)).toEqual([expect.stringMatching(question)]);
    expect(answer.fixes[0].title).toMatch(fix);
  });

  test('answers for the file that is given, or else for one that the rule is about', () => {
    const files = { '.cursor/rules/a.mdc': withHeader('globs: api/**'), 'CLAUDE.md': '' };
    expect(why(files, '.cursor/rules/a.mdc:4')).toMatchObject({
      agent: 'cursor',
      forFile: 'api/a.ts',
      steps: expect.arrayContaining([
        expect.objectContaining({ verdict: 'clear', question: 'Does it reach the model?' }),
      ]),
    });
    expect(why(files, '.cursor/rules/a.mdc:4', '--for', 'web/a.ts').steps[0]).toMatchObject({
      verdict: 'cause',
      detail: expect.stringMatching(/none matches web\/a.ts/),
    });
  });

  test('names the two causes that cannot be seen when no other applies', () => {
    const answer = why({ 'CLAUDE.md': RULE }, 'CLAUDE.md:1');
    expect(causes(answer)).toEqual([]);
    expect(answer.steps.slice(-2)).toMatchObject([
      { verdict: 'unseen', question: expect.stringMatching(/long conversation/) },
      {
        verdict: 'unseen',
        question: expect.stringMatching(/edited after launch/),
        detail: expect.stringMatching(/fresh conversation/),
      },
    ]);
  });

  test('blames no contradiction on a rule that is not in context', () => {
    const files = {
      '.claude/rules/a.md': withHeader('paths: api', '- Indent with tabs.\n'),
      'CLAUDE.md': '- Indent with spaces.\n',
    };
    expect(causes(why(files, '.claude/rules/a.md:4', '--for', 'b.py'))).toEqual(['Does it reach the model?']);
  });

  const answerTo = ({ steps }, question) => steps.find((step) => step.question.includes(question));
  const checksOff = (code) => ({ '.rulescope/config.json': JSON.stringify({ checks: { [code]: 'off' } }) });
  const CODE = { 'api/a.ts': 'export const a = 1;\n' };
  const NO_LOG = '- Never use `console.log`.\n';

  test.each([
    ['the code', '- Never mock anything.\n', { 'a.test.ts': "vi.mock('./a');\n" }, /searched for none/],
    ['the code', '- Never use `.unwrap()`.\n', CODE, /no code/],
    ['the code', '- Never use `console.log`. Never mock anything.\n', CODE, /for "Never mock anything"/],
    ['the code', '- Use Conventional Commits.\n', {}, /enough commits/],
    ['the code', NO_LOG, checksOff('counter-evidence'), /is off/],
    ['the code', `${NO_LOG}\n<!-- rulescope-disable -->\n`, { 'b.ts': 'console.log(1);' }, /A comment/],
    ['check it', '- Schreibe immer sauberen Code für die Anwendung.\n', {}, /language/],
    ['check it', 'The server is fast.\n', {}, /order/],
    ['another rule', '- Schreibe immer sauberen Code für die Anwendung.\n', {}, /language/],
    ['another rule', RULE, checksOff('contradiction'), /is off/],
    ['only prose', '- Never mock anything.\n', {}, /cannot tell/],
    ['the code', '- All requests go through `apiClient`.\n', CODE, /./],
    ['only prose', '- Never store a password in a log.\n', {}, /cannot tell/],
  ])('does not tick "%s" for %j, which no probe tried', (question, rule, files, reason) => {
    const { verdict, detail } = answerTo(why({ 'CLAUDE.md': rule, ...files }, 'CLAUDE.md:1'), question);
    expect([verdict, detail.slice(0, 12)]).toEqual(['unseen', 'Not checked.']);
    expect(detail).toMatch(reason);
  });

  test.each([NO_LOG, '- Never use `console.log`; use `logger.info`.\n'])(
    'says what it searched to clear %j',
    (rule) => {
      expect(answerTo(why({ 'CLAUDE.md': rule, ...CODE }, 'CLAUDE.md:1'), 'the code')).toMatchObject({
        verdict: 'clear',
        detail: 'A search of 1 file for `console.log` found no offender.',
      });
    },
  );

  test('compares no rules for an agent that is not in use', () => {
    const files = { 'CLAUDE.md': '- Indent with tabs.\n' };
    const verdictFor = (agent) =>
      answerTo(why(files, 'CLAUDE.md:1', '--agent', agent), 'another rule').verdict;
    expect(['claude', 'cursor', 'codex'].map(verdictFor)).toEqual(['clear', 'unseen', 'unseen']);
  });

  test.each([
    ['- Never run `npm publish`.', true, 'clear', /enforces it/],
    ['- Never run `npm publish`.', false, 'cause', /forbids running `npm publish.*guard does not run/],
    ['- Never run `npm publish` on a Friday.', true, 'unseen', /A deny line stops running `npm publish`/],
    ['- Never run `npm publish` unless asked.', false, 'cause', /guard does not run/],
    ['- Never touch `a.sql` when you migrate.', true, 'unseen', /A deny line stops editing `a.sql`/],
    ['- Never run `npm unpublish`.', true, 'cause', /Only prose/],
  ])('tries the deny lines on %j (guard installed: %s)', (rule, installed, verdict, detail) => {
    const place = workspace({
      'CLAUDE.md': `${rule}\n`,
      '.rulescope/deny.jsonl':
        '{"tool":"Bash","command":"npm publish","reason":"No."}\n{"tool":"Edit","path":"a.sql","reason":"No."}\n',
    });
    if (installed) expect(place.cli(['guard', 'install']).status).toBe(0);
    const answer = JSON.parse(place.cli(['why', 'CLAUDE.md:1', '--format', 'json']).stdout);
    expect(answerTo(answer, 'only prose')).toMatchObject({ verdict, detail: expect.stringMatching(detail) });
  });

  test.each([
    ['src/**', 'unseen', /not known whether they start from api\/ .* Neither documented/],
    ['**/*.ts', 'clear', /Documented/],
  ])('is sure of a nested Cursor rule for %s only if its base cannot matter', (glob, verdict, detail) => {
    const files = { 'api/.cursor/rules/a.mdc': withHeader(`globs: ${glob}`), 'api/src/a.ts': '' };
    expect(why(files, 'api/.cursor/rules/a.mdc:4').steps[0]).toMatchObject({
      verdict,
      detail: expect.stringMatching(detail),
    });
  });

  test.each([
    ['.github/copilot-instructions.md', '@.github/copilot-instructions.md\n', 'copilot-cli'],
    ['.github/instructions/a.md', '', 'copilot-cli'],
    ['api/.github/copilot-instructions.md', '', 'copilot-cli'],
    ['.cursor/rules/a.md', '@.cursor/rules/a.md\n', 'cursor'],
    ['AGENTS.override.md', '', 'codex'],
    ['docs/style.md', '@docs/style.md\n', 'claude'],
  ])('answers about %s for the agent that it was written for', (path, claude, agent) => {
    expect(why({ 'CLAUDE.md': claude, [path]: RULE }, `${path}:1`).agent).toBe(agent);
  });

  test('tells apart the rules of one line', () => {
    const files = {
      'CLAUDE.md': 'Run `make` before\na commit. Avoid enums. No default exports.\n',
      'api/a.ts': 'export enum A {}\n',
      'api/b.ts': 'export default 1;\n',
    };
    expect(why(files, 'CLAUDE.md:2')).toMatchObject({
      rule: 'Avoid enums.',
      others: [
        { line: 1, column: 1 },
        { line: 2, column: 24, rule: 'No default exports.' },
      ],
    });
    const last = why(files, 'CLAUDE.md:2:24');
    expect(last).toMatchObject({ rule: 'No default exports.', line: 2, column: 24, endColumn: 43 });
    expect(answerTo(last, 'the code').detail).toMatch(/^1 file uses `export default`\./);
    expect(workspace(files).cli(['why', 'CLAUDE.md:2']).stdout).toContain(
      'CLAUDE.md:2:24  No default exports.',
    );
  });

  test('knows that a line past the cut is not loaded', () => {
    const files = { 'AGENTS.md': `${'a'.repeat(999)}\n\n`.repeat(33) + RULE };
    expect(why(files, 'AGENTS.md:67', '--agent', 'codex').steps[0].detail).toMatch(
      /^No\. This line is past the cut/,
    );
  });
});

test('map writes one page, in which names stay text', () => {
  const place = workspace({
    'CLAUDE.md': RULE,
    "a&b'/CLAUDE.md": RULE,
    '.claude/rules/a.md': withHeader('paths: ["**/*", "<img src=x>"]'),
  });
  expect(place.cli(['map', "a&b'/x.ts"])).toMatchObject({ status: 0, stdout: 'Wrote context-map.html.\n' });
  const page = place.read('context-map.html');
  expect(page).toContain("default-src 'none'");
  expect(page).toContain('href="./a%26b&#39;/CLAUDE.md"');
  expect(page).toContain('&#60;img src=x&#62;');
  expect(page).not.toMatch(/<img|<script|style="/);
});

test('map writes outside the root when told to, and never by a link', () => {
  const place = workspace({
    'CLAUDE.md': RULE,
    '~/notes.txt': 'Mine.',
    'context-map.html': '-> ../home/notes.txt',
    out: '-> ../home',
  });
  for (const args of [[], ['-o', 'out/notes.txt']])
    expect(place.cli(['map', ...args])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/outside/),
    });
  expect(place.read('~/notes.txt')).toBe('Mine.');
  expect(place.cli(['map', '-o', '../home/pages/map.html']).status).toBe(0);
  expect(place.read('~/pages/map.html')).toContain('href="./../../repo/CLAUDE.md"');
});

test("Codex's map names the launch folders that would add files", () => {
  const place = workspace({ 'AGENTS.md': RULE, 'api/AGENTS.md': RULE, 'web/AGENTS.md': RULE });
  place.cli(['map', 'api/a.ts', '--agent', 'codex']);
  const [forFile, folders] = place.read('context-map.html').split('The heaviest folders');
  expect(forFile).toMatch(/Started in api\/, it would add <a [^>]+>api\/AGENTS\.md/);
  expect(forFile).not.toContain('web/');
  expect(folders).toMatch(/Started in api\/[^]*Started in web\//);
});
