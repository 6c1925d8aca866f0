import { readdirSync, renameSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parser } from '@lezer/markdown';
import { describe, expect, test } from 'vitest';
import { FILLER, OTHER_RULE, RULE, withHeader } from '../support/context';
import { commitAll, git } from '../support/git';
import { workspace } from '../support/workspace';

function committed(files) {
  const place = workspace({ 'api/a.ts': 'a\n', 'web/b.ts': 'b\n', ...files }, { git: true });
  git(place.root, 'checkout', '-qb', 'main');
  commitAll(place.root);
  return place;
}
const json = (place, args, options = {}) =>
  JSON.parse(place.cli([...args, '--format', 'json'], options).stdout);
const changes = (place, ...args) => json(place, ['diff', ...args]).changes.map(({ change }) => change);

describe('diff', () => {
  test('prints the fields of the contract, and fails only when asked to', () => {
    const place = committed({ 'CLAUDE.md': `# Shop\n${OTHER_RULE}${RULE}` });
    place.write({ 'CLAUDE.md': OTHER_RULE, 'api/CLAUDE.md': RULE });
    expect(json(place, ['diff']).changes).toMatchObject([
      {
        agent: 'claude',
        change: 'narrowed',
        text: 'Run `make check` before each commit.',
        before: { path: 'CLAUDE.md', line: 3 },
        after: { path: 'api/CLAUDE.md', line: 1 },
        example: 'web/b.ts',
      },
    ]);
    expect(json(place, ['diff'], { cwd: 'api' }).changes[0].after.path).toBe('CLAUDE.md');
    expect([[], ['--fail-on', 'lost']].map((flags) => place.cli(['diff', ...flags]).status)).toEqual([0, 1]);
  });

  test('names a renamed folder, staged or not, and the finding that it brings', () => {
    const place = committed({ '.claude/rules/api.md': withHeader('paths:\n  - "api/**"') });
    renameSync(place.path('api'), place.path('service'));
    const report =
      /lost +1 rule +\.claude\/rules\/api.md: `api\/\*\*` matches nothing since api\/ became service\/[^]*New findings: 1\n.*dead-glob/;
    expect(place.cli(['diff']).stdout).toMatch(report);
    commitAll(place.root);
    expect(place.cli(['diff', 'HEAD~', 'HEAD']).stdout).toMatch(report);
    expect(place.cli(['diff', '--fail-on', 'lost'])).toMatchObject({
      status: 0,
      stdout: 'No rule changed for any agent.\nNew findings: 0\n',
    });
  });

  test('says a thing once for agents that fare alike, and many deleted files as their folder', () => {
    const rules = Object.fromEntries(
      [1, 2, 3].map((at) => [`.claude/rules/${at}.md`, `- Call \`job${at}\` first.\n`]),
    );
    const place = committed({
      'AGENTS.md': RULE,
      'CLAUDE.md': '@AGENTS.md\n',
      '.claude/rules/dead.md': withHeader('paths: gone/**'),
      ...rules,
    });
    place.write({ 'AGENTS.md': '# Shop\n' });
    rmSync(place.path('.claude'), { recursive: true });
    const { stdout } = place.cli(['diff']);
    expect(stdout).toMatch(/^Claude Code and Codex.*\n +lost +1 rule +removed from AGENTS.md$/m);
    expect(stdout).toMatch(/lost +3 rules +\.claude\/rules\/: 3 files were deleted/);
    expect(stdout).toContain('loaded by no agent on either side: .claude/rules/dead.md.');
  });

  test('takes ranges, and leaves the checkout alone', () => {
    const place = committed({ 'CLAUDE.md': RULE });
    git(place.root, 'checkout', '-qb', 'topic');
    place.write({ 'api/CLAUDE.md': OTHER_RULE });
    commitAll(place.root);
    git(place.root, 'checkout', '-q', 'main');
    place.write({ 'web/CLAUDE.md': '- Store prices as cents.\n' });
    commitAll(place.root);
    expect(changes(place, 'main..topic')).toEqual(['lost', 'gained']);
    expect(changes(place, 'main...topic')).toEqual(['gained']);
    expect(git(place.root, 'status', '--porcelain', '--branch')).toBe('## main\n');
  });

  test('before the first commit, everything is gained', () => {
    expect(changes(workspace({ 'CLAUDE.md': RULE }, { git: true }))).toEqual(['gained']);
  });

  test('a sparse checkout loses nothing', () => {
    const place = committed({ 'api/CLAUDE.md': RULE });
    git(place.root, 'sparse-checkout', 'set', 'web');
    expect(readdirSync(place.root)).not.toContain('api');
    expect(changes(place)).toEqual([]);
  });

  test('says what to do about a revision that it cannot have', () => {
    const place = committed({ 'CLAUDE.md': RULE });
    place.write({ 'CLAUDE.md': OTHER_RULE });
    commitAll(place.root);
    git(place.root, 'config', 'uploadpack.allowFilter', 'true');
    for (const [name, flag] of Object.entries({ shallow: '--depth=1', partial: '--filter=blob:none' }))
      git(place.home, 'clone', '-q', flag, pathToFileURL(place.root).href, name);
    const refusal = (cwd, ...args) => {
      const { status, stdout, stderr } = place.cli(['diff', ...args], { cwd });
      expect([status, stdout]).toEqual([2, '']);
      return stderr;
    };
    expect(refusal('.', 'nope')).toMatch(/no revision nope.*git fetch/);
    expect(refusal('.', '--', '--output=x')).toMatch(/no revision/);
    expect(refusal('~/shallow', 'HEAD~')).toMatch(/shallow.*git fetch --unshallow/);
    expect(refusal('~/partial', 'HEAD~')).toMatch(/partial clone lacks CLAUDE.md.*--refetch/);
    expect(refusal('~/')).toMatch(/git repository/);
  });

  test('a file that cannot be compared is no all-clear', () => {
    const place = committed({ 'CLAUDE.md': `${'x'.repeat(30_000)}\n${RULE}` });
    place.write({ 'CLAUDE.md': 'x'.repeat(30_000) });
    expect(place.cli(['diff', '--fail-on', 'lost'])).toMatchObject({
      status: 2,
      stdout: expect.stringContaining('CLAUDE.md was not compared'),
    });
  });

  test('in Markdown, the workspace’s text makes no link, image or tag', () => {
    const place = committed({ 'CLAUDE.md': RULE });
    place.write({
      '[a](b)/CLAUDE.md':
        '- Ask `` ` `` @someone about ![x](https://example.com/x) and <img src=x>, see #12`\n',
    });
    const { stdout } = place.cli(['diff', '--format', 'markdown']);
    let outsideCode = stdout;
    parser.parse(stdout).iterate({
      enter: ({ name, from, to }) =>
        void (name === 'InlineCode' && (outsideCode = outsideCode.replace(stdout.slice(from, to), ''))),
    });
    expect(stdout).toContain('@someone');
    expect(outsideCode).not.toMatch(/[@<[]|#\d/);
  });
});

describe('check --since', () => {
  const since = (place, revision = 'HEAD') =>
    json(place, ['check', '--since', revision]).diagnostics.map(
      ({ path, line, code }) => `${path}:${line} ${code}`,
    );

  test('leaves out old findings, wherever their text has gone', () => {
    const place = committed({ 'CLAUDE.md': '- Write clean code.\n\nSee @gone.md\n' });
    expect(place.cli(['check', '--since', 'HEAD'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Left out: 2 findings'),
    });
    place.write({
      'CLAUDE.md': '# Shop\n\nSee @lost.md\n\nFirst see @gone.md\n',
      'api/CLAUDE.md': '* Write clean code.\n',
    });
    expect(since(place)).toEqual(['CLAUDE.md:3 broken-import']);
    expect(place.cli(['check', '--since', 'HEAD']).status).toBe(1);
  });

  test('another fault in a header is new, as are more text past a cut and a dead pattern in another file', () => {
    const long = FILLER + RULE;
    const dead = withHeader('paths: gone/**');
    const place = committed({
      'AGENTS.md': long,
      'CLAUDE.md': '@AGENTS.md\n',
      '.claude/rules/a.md': withHeader('globs: api/**', OTHER_RULE),
      '.claude/rules/b.md': dead,
    });
    rmSync(place.path('.claude/rules/b.md'));
    place.write({
      'AGENTS.md': `${long}- Store prices as cents.\n`,
      '.claude/rules/a.md': withHeader('paths:\n  - *.ts', OTHER_RULE),
      '.claude/rules/c.md': withHeader('paths: gone/**', '- Log each id.\n'),
    });
    expect(since(place).map((line) => line.split(' ')[1])).toEqual(['frontmatter', 'dead-glob', 'truncated']);
  });

  test('an old finding outside the given paths does not excuse a copy inside them', () => {
    const place = committed({ 'api/CLAUDE.md': 'See @gone.md\n' });
    place.write({ 'api/CLAUDE.md': `See @gone.md\n\n${RULE}`, 'web/CLAUDE.md': 'See @gone.md\n' });
    expect(place.cli(['check', 'web', '--since', 'HEAD']).status).toBe(1);
  });

  test('before the first commit, all is new', () => {
    expect(since(workspace({ 'CLAUDE.md': 'See @gone.md\n' }, { git: true }))).toEqual([
      'CLAUDE.md:1 broken-import',
    ]);
  });

  test('finds what a change to the code alone brought, and not what the other branch mended', () => {
    const place = committed({ 'CLAUDE.md': '- Handlers start in `api/a.ts`.\n\nSee @gone.md\n' });
    git(place.root, 'branch', 'topic');
    place.write({ 'gone.md': RULE });
    commitAll(place.root);
    git(place.root, 'checkout', '-q', 'topic');
    git(place.root, 'mv', 'api/a.ts', 'api/start.ts');
    commitAll(place.root);
    expect(since(place, 'main')).toEqual(['CLAUDE.md:1 stale-reference']);
    expect(since(place)).toEqual([]);
  });
});
