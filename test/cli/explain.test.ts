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
      /^Move beside/,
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
