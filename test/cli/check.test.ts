import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { RULE, withHeader } from '../support/context';
import { DIST, scratchFolder, workspace } from '../support/workspace';

const json = (place, args = [], options = {}) =>
  JSON.parse(place.cli(['check', ...args, '--format', 'json'], options).stdout).diagnostics;
const brief = (diagnostics) => diagnostics.map(({ path, code }) => `${path} ${code}`);

test('prints the fields of the contract, and exits with 1', () => {
  const place = workspace({ 'CLAUDE.md': '\ufeff# 𝒢uide\r\n\r\nSee @gone.md now.\r\n' });
  expect(json(place)).toEqual([
    {
      code: 'broken-import',
      severity: 'warning',
      path: 'CLAUDE.md',
      line: 3,
      column: 5,
      endLine: 3,
      endColumn: 13,
      message: expect.any(String),
      related: [],
      relatedCount: 0,
    },
  ]);
  expect(place.cli(['check'])).toMatchObject({
    status: 1,
    stderr: '',
    stdout: expect.stringMatching(/^CLAUDE.md:3:5 warning broken-import\n[^]*1 warning\.\n$/),
  });
});

test('exits with 0 on notes and hints, and lists hints in JSON or when asked', () => {
  const place = workspace({
    '.cursor/rules/a.mdc': `${withHeader('globs: "lib/**"')}- Write clean code.\n`,
    'lib/a.ts': '',
  });
  expect(json(place).map(({ severity }) => severity)).toEqual(['hint', 'info']);
  expect(place.cli(['check'])).toMatchObject({
    status: 0,
    stdout: expect.not.stringContaining('hint frontmatter'),
  });
  expect(place.cli(['check', '--hints']).stdout).toContain('hint frontmatter');
});

test('--fail-on moves the threshold, and lists what fails', () => {
  const statuses = (files) =>
    ['error', 'warning', 'info'].map(
      (severity) => workspace(files).cli(['check', '--fail-on', severity]).status,
    );
  expect(statuses({ 'CLAUDE.md': '@gone.md\n' })).toEqual([0, 1, 1]);
  expect(statuses({ 'CLAUDE.md': '- Write clean code.\n' })).toEqual([0, 0, 1]);
  expect(
    workspace({ 'CLAUDE.md': '- Never run `git push --force`.\n' }).cli(['check', '--fail-on', 'hint']),
  ).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('hint unenforced-prohibition'),
  });
});

test('text lists warnings first, and folds more than three vague rules of a file', () => {
  const three = '- Write clean code.\n- Keep functions small.\n- Be careful with migrations.\n';
  const place = workspace({
    'CLAUDE.md': `${three}- Use caching wisely.\n`,
    'web/CLAUDE.md': `${three}\n@gone.md\n`,
    '.rulescope/config.json': '{"checks":{"duplicate-rule":"off"}}',
  });
  const headlines = (...args: string[]) => place.cli(['check', ...args]).stdout.match(/^\S+:\d+:\d+ .*/gm);
  expect(headlines()).toEqual([
    'web/CLAUDE.md:5:1 warning broken-import',
    'CLAUDE.md:1:9 info vague-rule 4 vague rules, on lines 1, 2, 3, 4 (--all lists them)',
    ...Array(3).fill(expect.stringMatching(/^web.* info vague-rule$/)),
  ]);
  expect(headlines('--all')).toHaveLength(8);
  expect(headlines('--fail-on', 'info')).toHaveLength(8);
});

test.each([
  [['check', '--fail-on', 'off']],
  [['check', 'gone.md']],
  [['check', '--format', 'xml']],
  [['context']],
  [['context', 'a.ts', '--from', 'gone']],
  [['nonsense']],
  [['why', 'CLAUDE.md']],
  [['why', 'CLAUDE.md:9']],
  [[]],
])('%j exits with 2 and no stack trace', (args) => {
  const { status, stdout, stderr } = workspace({ 'CLAUDE.md': RULE }).cli(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/\w/);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('runs from its two bundles alone', () => {
  const folder = scratchFolder();
  for (const name of ['rulescope.js', 'cli.js']) copyFileSync(`${DIST}/${name}`, `${folder}/${name}`);
  expect(execFileSync(process.execPath, [`${folder}/rulescope.js`, '--version'], { encoding: 'utf8' })).toBe(
    `${version}\n`,
  );
});

test('has --help and --version', () => {
  const place = workspace({});
  expect(place.cli(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  expect(place.cli(['--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/check[^]*context[^]*why[^]*map[^]*guard[^]*lsp/),
  });
});

describe('paths', () => {
  const files = { 'CLAUDE.md': '@a.md', 'api/CLAUDE.md': '@b.md', 'notes.txt': '- Write clean code.\n' };

  test('are relative to the working directory, or absolute outside it', () => {
    const place = workspace(files);
    expect(brief(json(place, [], { cwd: 'api' }))).toEqual([
      `${place.root}/CLAUDE.md broken-import`,
      'CLAUDE.md broken-import',
    ]);
  });

  test('narrow the report, and make any file an instruction file', () => {
    expect(brief(json(workspace(files), ['api', 'notes.txt']))).toEqual([
      'api/CLAUDE.md broken-import',
      'notes.txt vague-rule',
    ]);
  });

  test('keep the name of a link', () => {
    expect(
      brief(
        json(workspace({ 'AGENTS.md': '- Write clean code.\n', 'CLAUDE.md': '-> AGENTS.md' }), ['CLAUDE.md']),
      ),
    ).toEqual(['CLAUDE.md vague-rule']);
  });
});

test("leaves out the user's own, ignored and outer files unless asked", () => {
  const vague = '- Write clean code.\n';
  const place = workspace(
    {
      'CLAUDE.md': RULE,
      '.gitignore': 'CLAUDE.local.md\n',
      'CLAUDE.local.md': vague,
      '~/.claude/CLAUDE.md': vague,
      '../CLAUDE.md': vague,
    },
    { git: true },
  );
  expect(json(place)).toEqual([]);
  expect(json(place, ['--user']).filter(({ code }) => code === 'vague-rule')).toHaveLength(3);
});

describe('settings', () => {
  const check = (settings) =>
    json(workspace({ 'CLAUDE.md': '@a.md', 'old/CLAUDE.md': '@b.md', '.rulescope/config.json': settings }));

  test('set a severity, switch a check off, ignore files and choose agents', () => {
    expect(
      check('\ufeff{ "checks": { "broken-import": "error" }, "ignore": ["old/"], } // ours').map(
        ({ path, severity }) => [path, severity],
      ),
    ).toEqual([['CLAUDE.md', 'error']]);
    expect(check('{ "checks": { "broken-import": "off" } }')).toEqual([]);
    expect(check('{ "agents": ["codex"] }')).toEqual([]);
  });

  test.each([
    ['{ "maxLines": "many", "ignore": ["old"] }', /"maxLines" must be a whole number/, 1],
    ['{ "maxlines": 5 }', /no setting "maxlines"/, 2],
    ['{ "vague-rule": "off" }', /goes under "checks"/, 2],
    ['{ "agents": ["claude", "hal"] }', /Each entry of "agents" must be one of/, 2],
    ['{ "checks": { "vague": "off", "broken-import": "off" } }', /no check "vague"/, 0],
    ['{ "checks": { "emphasis": false } }', /"checks.emphasis" must be one of/, 2],
    ['{ "maxLines": ', /not valid JSON/, 2],
    ['[]', /must be a JSON object/, 2],
  ])('%j is named, and the rest is still checked', (settings, message, others) => {
    const [problem, ...rest] = check(settings);
    expect(problem).toMatchObject({
      code: 'config',
      severity: 'error',
      path: '.rulescope/config.json',
      message: expect.stringMatching(message),
    });
    expect(rest).toHaveLength(others);
  });
});

describe.skipIf(process.platform === 'win32')("a file's name and text stay text", () => {
  const files = {
    'CLAUDE.md': '@AGENTS.md\n',
    'AGENTS.md': 'See @a\u001b[2J.md',
    'a, b: 100% [x]\n::error::/AGENTS.md': RULE,
  };

  test('in a terminal', () => {
    const { stdout } = workspace(files).cli(['check']);
    expect(stdout).toContain('broken-import');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    expect(stdout).not.toContain('\n::');
  });

  test('in GitHub annotations', () => {
    const lines = workspace(files).cli(['check', '--format', 'github']).stdout.trimEnd().split('\n');
    expect(lines).toEqual([
      expect.stringMatching(
        /^::warning file=AGENTS.md,line=1,endLine=1,col=5,endColumn=\d+,title=broken-import::.*%1B/,
      ),
      expect.stringMatching(/^::warning file=a%2C b%3A 100%25 \[x\]%0A%3A%3Aerror%3A%3A\/AGENTS.md,line=1,/),
    ]);
  });

  test('in SARIF that its schema accepts', () => {
    const schema = JSON.parse(
      readFileSync('node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json', 'utf8'),
    );
    const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
    const log = JSON.parse(workspace(files).cli(['check', '--format', 'sarif']).stdout);
    validate(log);
    expect(validate.errors).toBeNull();
    const [{ results, tool }] = log.runs;
    expect(results.map(({ ruleIndex }) => tool.driver.rules[ruleIndex].id)).toEqual([
      'broken-import',
      'never-loaded',
    ]);
    expect(decodeURIComponent(results[1].locations[0].physicalLocation.artifactLocation.uri)).toBe(
      Object.keys(files)[2],
    );
  });
});

describe('--fix', () => {
  test('wakes no file that would conflict with one outside the given paths', () => {
    const rule = (text) => withHeader('alwaysApply: true', `- Indent with ${text}.\n`);
    const place = workspace({
      'a.ts': '',
      '.cursor/rules/main.mdc': rule('tabs'),
      '.cursor/rules/old.md': rule('spaces'),
    });
    place.cli(['check', '.cursor/rules/old.md', '--fix']);
    expect(place.exists('.cursor/rules/old.md')).toBe(true);
  });

  test('applies what needs no judgement, in several passes, and leaves the rest', () => {
    const place = workspace({
      'CLAUDE.md': '- Write clean code.\n',
      'api/AGENTS.md': '- Log each request.\n',
      'src/a.ts': '',
      '.claude/rules/a.mdc': `\n---\nglobs: src/**\n---\n${RULE}`.replaceAll('\n', '\r\n'),
    });
    const { stdout, stderr } = place.cli(['check', '--fix', '--format', 'json']);
    expect(brief(JSON.parse(stdout).diagnostics)).toEqual(['CLAUDE.md vague-rule']);
    expect(stderr.match(/^Fixed /gm)).toHaveLength(4);
    expect(place.read('.claude/rules/a.md')).toBe(
      withHeader('paths:\n  - "src/**"').replaceAll('\n', '\r\n'),
    );
    expect(place.read('api/CLAUDE.md')).toBe('@AGENTS.md\n');
  });

  test('leaves a file alone whose bytes it could not write back', () => {
    const latin1 = Buffer.from(withHeader('globs: src/**', '- Café\n'), 'latin1');
    const place = workspace({ '.claude/rules/a.md': latin1, 'src/a.ts': '' });
    expect(place.cli(['check', '--fix']).stderr).toMatch(/Could not fix .*not UTF-8/);
    expect(readFileSync(place.path('.claude/rules/a.md'))).toEqual(latin1);
  });

  test("does not touch the user's own files", () => {
    const place = workspace({
      'CLAUDE.md': RULE,
      'src/a.ts': '',
      '~/.claude/rules/a.md': withHeader('globs: src/**'),
    });
    expect(place.cli(['check', '--fix', '--user']).stdout).toContain('frontmatter');
    expect(place.read('~/.claude/rules/a.md')).toContain('globs');
  });
});

describe('the baseline', () => {
  test('hides known findings wherever their lines move, and not new ones', () => {
    const place = workspace({ 'CLAUDE.md': '- See @a.md\n' });
    expect(place.cli(['check', '--update-baseline']).status).toBe(0);
    place.write({ 'CLAUDE.md': '# Guide\r\n\r\n* See @a.md\r\n' });
    expect(place.cli(['check'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('baseline hides 1 finding'),
    });
    expect(json(place, ['--no-baseline'])).toHaveLength(1);
    place.write({ 'CLAUDE.md': '- See @a.md\n- See @b.md\n- See @a.md\n' });
    expect(
      json(place)
        .filter(({ code }) => code === 'broken-import')
        .map(({ line }) => line),
    ).toEqual([2, 3]);
  });

  test('may be larger than an instruction file may', () => {
    const text = Array.from({ length: 300 }, (_, at) => `- ${'word '.repeat(200)}@gone${at}.md\n`).join('');
    const place = workspace(Object.fromEntries([...'abcd'].map((name) => [`${name}/CLAUDE.md`, text])));
    place.cli(['check', '--update-baseline']);
    expect(place.read('.rulescope/baseline.json').length).toBeGreaterThan(2 ** 20);
    expect(json(place)).toEqual([]);
  }, 60_000);

  test('is not written through a link that leads out of the workspace', () => {
    const place = workspace({ 'CLAUDE.md': '@a.md', '~/other/keep': '', '.rulescope': '-> ../home/other' });
    expect(place.cli(['check', '--update-baseline'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('leads outside the workspace'),
    });
    expect(place.exists('~/other/baseline.json')).toBe(false);
  });

  test('of format 1 still opens', () => {
    const baseline =
      '{"version":1,"findings":[{"path":"CLAUDE.md","code":"broken-import","text":"See @a.md","count":1}]}';
    expect(json(workspace({ 'CLAUDE.md': '- See @a.md\n', '.rulescope/baseline.json': baseline }))).toEqual(
      [],
    );
  });

  test('hides nothing when it is malformed', () => {
    expect(brief(json(workspace({ 'CLAUDE.md': '@a.md', '.rulescope/baseline.json': '<<<<<<<' })))).toEqual([
      '.rulescope/baseline.json config',
      'CLAUDE.md broken-import',
    ]);
  });
});
