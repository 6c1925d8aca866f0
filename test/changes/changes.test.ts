import { describe, expect, test } from 'vitest';
import { diffReport } from '../../server/src/features/diff/report';
import { FILLER, withHeader } from '../support/context';
import { changesFor, sidesOf } from './support';

const CODE = { 'api/a.ts': '', 'web/b.ts': '' };
const [TEST, BRANCH] = ['Run the tests before each commit.', 'Name branches feat/<ticket>.'];
const list = (...rules) => rules.map((rule) => `- ${rule}\n`).join('');
const scoped = (pattern) => withHeader(`paths:\n  - "${pattern}"`, list(TEST));
const claude = (before, after, renames?) =>
  changesFor('claude', { ...CODE, ...before }, { ...CODE, ...after }, renames);
const inOneFile = (before, after) => claude({ 'CLAUDE.md': before }, { 'CLAUDE.md': after });

describe('what reaches an agent', () => {
  test.each([
    ['a deleted file', { 'CLAUDE.md': list(TEST) }, {}, 'lost', 'CLAUDE.md was deleted'],
    [
      'a CLAUDE.md that hides an AGENTS.md',
      { 'AGENTS.md': list(TEST) },
      { 'AGENTS.md': list(TEST), 'CLAUDE.md': '# Shop\n' },
      'lost',
      'AGENTS.md no longer loads: hidden by CLAUDE.md',
    ],
    [
      'an import that is taken out',
      { 'CLAUDE.md': '@docs/a.md\n', 'docs/a.md': list(TEST) },
      { 'CLAUDE.md': '# Shop\n', 'docs/a.md': list(TEST) },
      'lost',
      'docs/a.md is no longer imported through CLAUDE.md',
    ],
    [
      'a move to a linked document',
      { 'CLAUDE.md': list(TEST) },
      { 'CLAUDE.md': '# [More](docs/a.md)\n', 'docs/a.md': list(TEST) },
      'lost',
      'moved from CLAUDE.md to docs/a.md (not loaded)',
    ],
    [
      'a pattern that matches nothing',
      { '.claude/rules/a.md': scoped('api/**') },
      { '.claude/rules/a.md': scoped('apis/**') },
      'lost',
      '.claude/rules/a.md: `apis/**` matches nothing now',
    ],
    [
      'a move to a folder',
      { 'CLAUDE.md': list(TEST) },
      { 'api/CLAUDE.md': list(TEST) },
      'narrowed',
      'moved from CLAUDE.md to api/CLAUDE.md, which loads only under api/',
    ],
    [
      'another pattern',
      { '.claude/rules/a.md': scoped('api/**') },
      { '.claude/rules/a.md': scoped('web/**') },
      'narrowed',
      '.claude/rules/a.md now loads for `web/**` (before: for `api/**`)',
    ],
    [
      'the wider of two copies going',
      { 'CLAUDE.md': list(TEST), 'api/CLAUDE.md': list(TEST) },
      { 'api/CLAUDE.md': list(TEST) },
      'narrowed',
      'no longer comes from CLAUDE.md, only from api/CLAUDE.md, which loads under api/',
    ],
    [
      'a move to the root',
      { 'api/CLAUDE.md': list(TEST) },
      { 'CLAUDE.md': list(TEST) },
      'widened',
      'moved from api/CLAUDE.md to CLAUDE.md, which loads everywhere',
    ],
    [
      'a folder’s file becoming a rule for that folder',
      { 'api/CLAUDE.md': list(TEST) },
      { '.claude/rules/a.md': scoped('api/**') },
      'moved',
      'from api/CLAUDE.md to .claude/rules/a.md',
    ],
    [
      'a file becoming a link',
      { 'CLAUDE.md': list(TEST) },
      { 'CLAUDE.md': '-> AGENTS.md', 'AGENTS.md': list(TEST) },
      'moved',
      'from CLAUDE.md to AGENTS.md',
    ],
  ])('%s', (_name, before, after, change, cause) => {
    expect(claude(before, after)).toEqual([`${change} "${TEST}": ${cause}`]);
  });

  test.each([
    [
      'the narrower of two copies going',
      { 'CLAUDE.md': list(TEST), 'api/CLAUDE.md': list(TEST) },
      { 'CLAUDE.md': list(TEST) },
    ],
    ['deleting a rule that matched nothing', { '.claude/rules/a.md': scoped('gone/**') }, {}],
    [
      'a new source file',
      { 'api/CLAUDE.md': list(TEST) },
      { 'api/CLAUDE.md': list(TEST), 'api/c.ts': '', 'lib/d.ts': '' },
    ],
    [
      'another pattern for the same files',
      { '.claude/rules/a.md': scoped('api/**') },
      { '.claude/rules/a.md': scoped('api/*.ts') },
    ],
  ])('%s is no change', (_name, before, after) => {
    expect(claude(before, after)).toEqual([]);
  });

  describe('when db/ becomes database/', () => {
    const rename = (before, after) =>
      claude(
        { 'db/x/a.sql': '', ...before },
        { 'database/x/a.sql': '', ...after },
        { 'db/x/a.sql': 'database/x/a.sql' },
      );

    test('a rule for the old name is lost', () => {
      const rule = { '.claude/rules/db.md': scoped('db/**') };
      expect(rename(rule, rule)).toEqual([
        `lost "${TEST}": .claude/rules/db.md: \`db/**\` matches nothing since db/ became database/`,
      ]);
    });

    test('one that follows has not changed', () => {
      expect(
        rename({ '.claude/rules/db.md': scoped('db/**') }, { '.claude/rules/db.md': scoped('database/**') }),
      ).toEqual([]);
    });

    test('an instruction file that stays behind is lost', () => {
      const file = { 'db/CLAUDE.md': list(TEST) };
      expect(rename(file, file)).toEqual([
        expect.stringMatching(/^lost .* db\/ holds nothing since db\/x\/ became database\/x\//),
      ]);
    });
  });

  test('a file that leaves a folder is the example', () => {
    const file = { 'api/CLAUDE.md': list(TEST), 'api/a.ts': '' };
    const sides = sidesOf(
      { ...file, 'api/c.ts': '' },
      { ...file, 'lib/c.ts': '' },
      { 'api/c.ts': 'lib/c.ts' },
    );
    expect(diffReport(sides).entries).toMatchObject([
      { change: 'narrowed', example: expect.stringMatching(/\/lib\/c\.ts$/) },
    ]);
  });

  test('Codex loses what a longer file pushes past its cap, and gets a nested file where it is started', () => {
    expect(changesFor('codex', { 'AGENTS.md': list(TEST) }, { 'AGENTS.md': FILLER + list(TEST) })).toEqual([
      `lost "${TEST}": AGENTS.md is cut off before this`,
    ]);
    expect(
      changesFor('codex', { ...CODE, 'AGENTS.md': list(TEST) }, { ...CODE, 'api/AGENTS.md': list(TEST) }),
    ).toEqual([expect.stringMatching(/^narrowed .* only when started in api\/$/)]);
  });

  test('a rule that Cursor is left to ask for is lost', () => {
    const rule = (header) => ({ '.cursor/rules/a.mdc': withHeader(header, list(TEST)) });
    expect(changesFor('cursor', rule('alwaysApply: true'), rule('description: Tests'))).toEqual([
      expect.stringMatching(/^lost .* no longer loads for sure/),
    ]);
  });

  test('a namesake is no heir of a skill or an imported file', () => {
    const files = { 'api/x.json': '1', 'web/x.json': '2', 'web/.claude/skills/ship/SKILL.md': 'Web' };
    const before = {
      ...files,
      'CLAUDE.md': '@api/x.json\n@web/x.json\n',
      'api/.claude/skills/ship/SKILL.md': 'Api',
    };
    expect(claude(before, { ...files, 'CLAUDE.md': '@web/x.json\n' })).toEqual([
      'lost "ship": api/.claude/skills/ship/SKILL.md was deleted',
      'lost "x.json": api/x.json is no longer imported through CLAUDE.md',
    ]);
  });

  test('a file that is saved as UTF-16 is lost', () => {
    expect(inOneFile(list(TEST), Buffer.from(list(TEST), 'utf16le'))).toEqual([
      expect.stringMatching(/^lost .*UTF-16/),
    ]);
  });

  test('an imported file that is no prose counts as a whole', () => {
    const manifest = (version) => ({ 'package.json': `{ "version": "${version}" }` });
    const imports = { 'CLAUDE.md': '@package.json\n' };
    expect(claude({ ...imports, ...manifest(1) }, { ...imports, ...manifest(2) })).toEqual([]);
    expect(claude({ ...imports, ...manifest(1) }, { 'CLAUDE.md': '', ...manifest(1) })).toEqual([
      expect.stringMatching(/^lost "package.json"/),
    ]);
  });
});

describe('the words of a rule', () => {
  test.each([
    [`${TEST} ${BRANCH}\n`, list(BRANCH, TEST)],
    [list(`${TEST} ${BRANCH}`), `1. ${TEST}\n2. ${BRANCH}\n`],
    ['- NEVER edit **the schema**.\n', '\ufeff# Shop\r\n\r\n* Never edit\r\n  _the schema_\r\n'],
    [
      '| Job | Tool |\n|-|-|\n|Tests|`vitest`|\n',
      '| Job   | Tool   |\n| ----- | ------ |\n| Tests | vitest |\n',
    ],
    ['**Owner:** Platform team\n**Status:** Active\n', '**Owner:** Platform team **Status:** Active\n'],
    ['- `make test`\n', '```sh\nmake test\n```\n'],
    [`Before each commit:\n${list(TEST)}`, `## Before each commit\n${list(TEST)}`],
    ['## Never\n- Never edit the schema.\n', '## Database\n- Never edit the schema.\n'],
    ['- 移行ファイルを\n  編集しない。\n', '- 移行ファイルを編集しない。\n'],
  ])('%j is %j in another form', (before, after) => {
    expect(inOneFile(before, after)).toEqual([]);
  });

  test.each([
    ['Keep functions under 40 lines.', 'Keep functions under 400 lines.', 'reworded'],
    ['Never commit secrets.', 'Do not commit secrets to the repository.', 'reworded'],
    ['Match `*.ts` in the config.', 'Match `**/*.ts` in the config.', 'reworded'],
    ['Require Node >= 20 in CI.', 'Require Node <= 20 in CI.', 'reworded'],
    ['Call `getUser` first.', 'Call `GetUser` first.', 'reworded'],
    ['테스트는 항상 vitest 로 실행한다', '테스트는 항상 jest 로 실행한다', 'reworded'],
    ['Run `git add .` first.', 'Run `git add` first.', 'reworded'],
    ['Set `DEBUG` for the tests.', 'Set `debug` for the tests.', 'reworded'],
    ['Read [the guide](docs/v1/api.md) first.', 'Read [the guide](docs/v2/api.md) first.', 'reworded'],
    ['Use pnpm. Commit the lock file each time.', 'Use pnpm and commit the lock file each time.', 'reworded'],
    [
      'Run the tests before each commit. Never skip tests.',
      'Run the tests before every commit.',
      'lost reworded',
    ],
    [
      'Use tabs in Go files, and never push to main.',
      'Use tabs in Go files, and always push to main.',
      'lost gained',
    ],
    ['Use pnpm.', 'Use vitest.', 'lost gained'],
    ['Always edit the schema by hand.', 'Never edit the schema by hand.', 'lost gained'],
  ])('%j to %j is %s', (before, after, changes) => {
    expect(inOneFile(list(before), list(after)).map((line) => line.split(' ')[0])).toEqual(
      changes.split(' '),
    );
  });

  test('the same words are another rule once their ban is gone', () => {
    const rule = list('Use `any` in handlers.');
    expect(inOneFile(`Never:\n${rule}`, `Always:\n${rule}`).map((line) => line.split(' ')[0])).toEqual([
      'lost',
      'gained',
    ]);
  });

  test('a sentence that leaves its item is lost, and so are a line of code and an order with items below it', () => {
    const text = (more) =>
      `- ${TEST}${more && ` ${BRANCH}`}\n${more && '- Never force-push\n  - It costs work.\n'}\n\`\`\`\nmake\n${more}\`\`\`\n`;
    expect(
      inOneFile(text('make lint\n'), text('')).map((line) => line.replace(/: removed from CLAUDE.md$/, '')),
    ).toEqual([BRANCH, 'Never force-push', 'It costs work.', 'make lint'].map((words) => `lost "${words}"`));
  });

  test('links and imports that are written anew for another folder are the same', () => {
    const rule = (up) => list(`See [\`docs/a.md\`](${up}docs/a.md) and **@${up}docs/b.md**.`);
    expect(claude({ '.claude/CLAUDE.md': rule('../') }, { 'CLAUDE.md': rule('') })).toEqual([
      expect.stringMatching(/^moved/),
    ]);
  });

  test('a rule that two packages share may be reworded in one', () => {
    const web = { 'web/CLAUDE.md': list(TEST) };
    expect(
      claude(
        { ...web, 'api/CLAUDE.md': list(TEST) },
        { ...web, 'api/CLAUDE.md': list('Run the unit tests before each commit.') },
      ),
    ).toEqual(['reworded "Run the unit tests before each commit.": in api/CLAUDE.md']);
  });

  test('a rewording on the way to a folder is narrowed', () => {
    const sides = sidesOf(
      { ...CODE, 'CLAUDE.md': list(TEST) },
      { ...CODE, 'api/CLAUDE.md': list('Run the unit tests before each commit.') },
    );
    expect(diffReport(sides).entries).toMatchObject([{ change: 'narrowed', was: TEST }]);
  });
});

describe('what is not compared is said', () => {
  const ignored = { '.rulescope/config.json': '{ "ignore": ["api/"] }', 'AGENTS.md': '' };
  test.each([
    [
      { 'AGENTS.md': `## Ask first\n${list(TEST)}## Allowed\n` },
      { 'AGENTS.md': `## Ask first\n## Allowed\n${list(TEST)}` },
      /^Headings/,
    ],
    [{ 'AGENTS.md': list(TEST, BRANCH) }, { 'AGENTS.md': list(BRANCH, TEST) }, /order of rules/],
    [{ 'AGENTS.md': `${list(TEST)}## Never push to main\n` }, { 'AGENTS.md': list(TEST) }, /^Headings/],
    [
      { 'AGENTS.md': FILLER + list(TEST) },
      { 'AGENTS.md': FILLER + list(TEST, BRANCH) },
      /Codex stops reading/,
    ],
    [{ ...ignored, 'api/AGENTS.md': list(TEST) }, ignored, /"ignore"/],
  ])('%#', (before, after, reason) => {
    expect(diffReport(sidesOf(before, after), ['codex'])).toMatchObject({
      entries: [],
      omissions: [{ reason: expect.stringMatching(reason) }],
    });
  });

  test('a new section needs no such word', () => {
    const section = `## Tests\n${list(TEST)}`;
    expect(
      diffReport(sidesOf({ 'AGENTS.md': section }, { 'AGENTS.md': `## Git\n${list(BRANCH)}${section}` }))
        .omissions,
    ).toEqual([]);
  });
});

test('thousands of reworded rules are paired in linear time', () => {
  const file = (limit) => ({
    'CLAUDE.md': list(...Array.from({ length: 6000 }, (_, at) => `Keep \`job${at}\` under ${limit} lines.`)),
  });
  const started = performance.now();
  const { entries } = diffReport(sidesOf(file(40), file(50)), ['claude']);
  expect(
    entries.filter(({ change, before, after }) => change === 'reworded' && before!.line === after!.line),
  ).toHaveLength(6000);
  expect(performance.now() - started).toBeLessThan(15_000);
});
