import { execFileSync } from 'node:child_process';
import { chmodSync, renameSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DiskHost } from '../../server/src/host/disk-host';
import { LIMITS } from '../../server/src/text/limits';
import { RULE, loadsFor, places, withHeader } from '../support/context';
import { SOON, openEditor } from '../support/editor';
import { commitAll, git } from '../support/git';
import { workspace } from '../support/workspace';

const HEALTHY = { 'ok/CLAUDE.md': '@gone.md' };
const posix = process.platform !== 'win32';

async function expectRefusal(place, message) {
  const found = await place.check();
  expect(found.filter(({ code }) => code === 'unreadable')).toMatchObject([
    { at: expect.stringMatching(/^CLAUDE\.md:/), message: expect.stringMatching(message) },
  ]);
  expect(places(found.filter(({ code }) => code === 'broken-import'))).toContain('ok/CLAUDE.md:1');
}

describe('a file that cannot be checked is named, and the rest still is', () => {
  test.each([
    ['too large', RULE.repeat(LIMITS.fileBytes / 30), /over 1 MiB/],
    ['a long line', `Text\n${'word '.repeat(LIMITS.lineLength)}`, /line 2 is over 20,000/],
    ['a long header', `---\n${'key: value\n'.repeat(3000)}---\n`, /header is over/],
    ['nested quotations', `${'>'.repeat(5000)} deep`, /more than 40 deep/],
    ['nested lists', `${'- '.repeat(5000)}deep`, /more than 40 deep/],
    ['nested emphasis', `${'*'.repeat(9000)}a${'*'.repeat(9000)}`, /brackets and emphasis/],
    ['open links', `${'[a]('.repeat(20)}\n`.repeat(5000), /brackets and emphasis/],
    [
      'too many imports',
      Array.from({ length: 600 }, (_, index) => `@user${index}\n`).join('\n'),
      /first 500/,
    ],
    ['binary', new Uint8Array([0x89, 0x50, 0, 0, 1, 2]), /binary or UTF-16/],
    ['UTF-16', Buffer.from(`\ufeff${RULE}`, 'utf16le'), /binary or UTF-16/],
    ['Latin-1', Buffer.from('- Café\n', 'latin1'), /not UTF-8/],
    ['a loop of links', '-> CLAUDE.md', /loop of symbolic links/],
  ])('%s', async (_, text, message) => {
    await expectRefusal(workspace({ ...HEALTHY, 'CLAUDE.md': text }), message);
  });

  test('a scoped rule whose body is refused still loads only for its files', () => {
    const rule = withHeader('paths: src/**', `${'>'.repeat(5000)} deep`);
    const place = workspace({ '.claude/rules/a.md': rule });
    expect(['src/a.ts', 'b.ts'].map((file) => loadsFor(place, file)['.claude/rules/a.md'])).toEqual([
      'on-read',
      'never',
    ]);
  });

  test.runIf(posix).each([false, true])('a named pipe, with git: %s', async (withGit) => {
    const place = workspace(HEALTHY, { git: withGit });
    execFileSync('mkfifo', [place.path('CLAUDE.md')]);
    await expectRefusal(place, /not a regular file/);
  });

  test.runIf(posix)('one that may not be read', () => {
    const place = workspace({ ...HEALTHY, 'CLAUDE.md': RULE });
    chmodSync(place.path('CLAUDE.md'), 0);
    chmodSync(place.path('..'), 0o755);
    const isRoot = process.getuid() === 0;
    const host = new DiskHost({ useGit: false });
    // Root may read anything, so this one call is made as nobody.
    if (isRoot) process.seteuid(65534);
    try {
      expect(host.read(place.path('CLAUDE.md'))).toEqual({ failure: 'permission to read it is denied' });
    } finally {
      if (isRoot) process.seteuid(0);
    }
  });

  test('one that vanishes while it is being checked', () => {
    const place = workspace({ ...HEALTHY, 'CLAUDE.md': RULE, 'api/CLAUDE.md': RULE });
    const analysis = place.analyse();
    analysis.host.files(place.root);
    analysis.host.kind(place.path('CLAUDE.md'));
    rmSync(place.path('CLAUDE.md'));
    rmSync(place.path('api'), { recursive: true });
    expect(analysis.diagnostics.map(({ code, message }) => (code === 'unreadable' ? message : code))).toEqual(
      [expect.stringMatching(/does not exist/), 'broken-import'],
    );
  });

  test('a link that leads nowhere', async () => {
    await expectRefusal(workspace({ ...HEALTHY, 'CLAUDE.md': '-> AGENTS.md' }), /link.*not exist/);
  });

  test('one with more findings than anyone reads', async () => {
    const found = await workspace({ 'CLAUDE.md': '- Write clean code.\n'.repeat(3000) }).check();
    expect(found).toHaveLength(LIMITS.findingsPerFile + 1);
    expect(found.at(-1)).toMatchObject({
      code: 'unreadable',
      message: expect.stringMatching(/first 1,000 findings/),
    });
  });
});

test.each(['{ // why\n}', '{ "a": 1, }'])(
  'names the settings %j, which Claude Code ignores',
  async (text) => {
    expect(await workspace({ '.claude/settings.json': text }).check()).toMatchObject([
      { code: 'unreadable', at: '.claude/settings.json:1' },
    ]);
  },
);

test.each([
  ['flags below a horizontal line', `# Flags\n\n---\n${'--option: what it does\n'.repeat(200)}`],
  ['runs of spaces', `x${' '.repeat(19_000)}y\n\n`.repeat(40)],
  [
    'suppression comments',
    `${'<!-- rulescope-disable-next-line vague-rule -->\n'.repeat(18_000)}- Write clean code.\n`,
  ],
  ['one rule over and over', '- Indent with tabs.\n'.repeat(20_000)],
])('%s, below the limits, take no undue time', { timeout: 30_000 }, async (_, text) => {
  const started = performance.now();
  expect(places(await workspace({ ...HEALTHY, '.claude/rules/a.md': text }).check('broken-import'))).toEqual([
    'ok/CLAUDE.md:1',
  ]);
  expect(performance.now() - started).toBeLessThan(15_000);
});

test.each([
  ['a call with thousands of arguments', { 'CLAUDE.md': `- Never use \`foo(${'a,'.repeat(9000)}a)\`.` }],
  ['a name with thousands of parts', { 'CLAUDE.md': `- Never use \`${'a.'.repeat(9000)}a\`.` }],
  ['a path with thousands of steps', { 'CLAUDE.md': `- Never edit \`${'a/'.repeat(9000)}b.ts\`.` }],
  ['an import with thousands of steps', { 'CLAUDE.md': `@${'a/'.repeat(3000)}b.md` }],
  [
    'an item with 140,000 sentences',
    { 'CLAUDE.md': `- Write clean code.${`${' Be ok.'.repeat(20)}\n`.repeat(7000)}` },
  ],
  ['lines that are no patterns in .gitignore', { '.gitignore': `${'b'.repeat(100_000)}\n[z-a]\n![\n\\\n` }],
])('%s can be checked', { timeout: 60_000 }, async (_, files) => {
  const found = await workspace({ ...HEALTHY, 'a.ts': 'foo(a.a);', ...files }).check();
  expect(found.filter(({ code }) => code === 'not-checked')).toEqual([]);
  expect(places(found)).toContain('ok/CLAUDE.md:1');
});

test.each(['{}', '[{}]', 'null'])('a script that is %s is no command to offer', async (script) => {
  const place = workspace({
    'CLAUDE.md': '- Test your changes.\n',
    'package.json': `{ "scripts": { "test": ${script} } }`,
  });
  const [found] = await place.check('vague-rule');
  const titles = found.fixes().map(({ title }) => title);
  expect(titles).not.toEqual([]);
  expect(titles.join()).not.toContain('npm test');
});

test('a header or a setting of an odd type stops nothing', async () => {
  const odd = {
    '.claude/skills/a/SKILL.md': '---\ndescription: {toString: 1}\n---\n',
    '.claude/settings.json': '{"env":{"CLAUDE_CODE_DISABLE_CLAUDE_MDS":{}}}',
  };
  expect(places(await workspace({ ...HEALTHY, ...odd }).check())).toEqual(['ok/CLAUDE.md:1']);
});

test('folders that link to one another are walked once', async () => {
  const place = workspace({
    '.claude/rules/a.md': '@gone.md',
    '.claude/rules/self': '-> .',
    '.claude/rules/up': '-> ..',
    loop: '-> .',
  });
  expect(places(await place.check())).toEqual(['.claude/rules/a.md:1']);
});

describe('git', () => {
  const files = {
    '.gitignore': 'build/\n*.log\n',
    'api/.gitignore': '!keep.log\n/local\n',
    'api/keep.log': '',
    'api/local': '',
    'api/x/local': '',
    'a.log': '',
    'build/CLAUDE.md': '',
    '規則/a b.md': '',
  };

  test('is not needed: the walker lists the same files', () => {
    const place = workspace(files, { git: true });
    const list = (useGit) => new DiskHost({ useGit }).files(place.root).all;
    expect(list(true)).toEqual([
      '.gitignore',
      'api/.gitignore',
      'api/keep.log',
      'api/x/local',
      '規則/a b.md',
    ]);
    expect(list(false)).toEqual(list(true));
  });

  test('need not be installed, and there need be no repository', () => {
    const place = workspace(HEALTHY, { env: { PATH: '' } });
    rmSync(place.path('.git'), { recursive: true });
    expect(place.cli(['check']).stdout).toContain('ok/CLAUDE.md:1:1');
  });

  test('lists no tracked file that was deleted', () => {
    const place = workspace({ 'a.ts': '', 'b.ts': '' }, { git: true });
    commitAll(place.root);
    rmSync(place.path('a.ts'));
    expect(new DiskHost().files(place.root).all).toEqual(['b.ts']);
  });

  test("works in a worktree, which shares its repository's auto memory", () => {
    const place = workspace(HEALTHY, { git: true });
    commitAll(place.root);
    git(place.root, 'worktree', 'add', '-q', '../tree');
    place.write({
      [`~/.claude/projects/${place.root.replace(/[^a-zA-Z0-9]/g, '-')}/memory/MEMORY.md`]: RULE,
    });
    expect(place.cli(['check'], { cwd: '../tree/ok' }).stdout).toMatch(/^CLAUDE.md:1:1/);
    expect(place.cli(['context', 'a.ts'], { cwd: '../tree' }).stdout).toContain('MEMORY.md');
  });

  test("leaves a submodule's findings to the submodule, though its rules show in the context", () => {
    const inner = workspace({ 'CLAUDE.md': `${RULE}\n@gone.md`, 'guide.md': RULE }, { git: true });
    commitAll(inner.root);
    const place = workspace({ 'CLAUDE.md': '@lib/guide.md' }, { git: true });
    git(place.root, 'submodule', 'add', '-q', inner.root, 'lib');
    expect(place.cli(['check']).status).toBe(0);
    expect(place.cli(['check'], { cwd: 'lib' }).status).toBe(1);
    expect(place.cli(['context', 'lib/a.ts']).stdout).toMatch(/lib\/CLAUDE.md +on read/);
  });

  test.runIf(posix)("runs none of a repository's configured programs", () => {
    const place = workspace(
      { 'CLAUDE.md': '- Use Conventional Commits.\n', '.gitattributes': '* filter=x diff=x\n', 'a.txt': 'a' },
      { git: true },
    );
    commitAll(place.root);
    place.write({ '~/program': `#!/bin/sh\ntouch ${place.root}/ran\n`, 'a.txt': 'b' });
    chmodSync(place.path('~/program'), 0o755);
    for (const key of [
      'core.fsmonitor',
      'core.pager',
      'pager.log',
      'gpg.program',
      'filter.x.clean',
      'filter.x.smudge',
      'diff.x.textconv',
      'diff.external',
    ])
      git(place.root, 'config', key, place.path('~/program'));
    git(place.root, 'config', 'log.showSignature', 'true');
    const host = new DiskHost();
    const history = host.history(place.root)!;
    expect([host.files(place.root).has('a.txt'), history.subjects()]).toEqual([true, ['Add files']]);
    const revision = history.revision(new Date(Date.now() + 60_000))!;
    expect(history.revisionsOf('a.txt')).toEqual([revision]);
    expect(history.textsOf(['gone.txt', 'a.txt'].map((path) => ({ revision, path })))).toEqual([
      undefined,
      'a',
    ]);
    expect(place.exists('ran')).toBe(false);
    git(place.root, 'status');
    expect(place.exists('ran')).toBe(true);
  });
});

describe('the server', () => {
  test('follows a branch switch that changes thousands of files', async () => {
    const place = workspace({ 'CLAUDE.md': '@docs/a.md' }, { git: true });
    commitAll(place.root);
    git(place.root, 'switch', '-qc', 'big');
    const added = {
      'docs/a.md': RULE,
      'p7/CLAUDE.md': '@gone.md',
      ...Object.fromEntries(Array.from({ length: 3000 }, (_, index) => [`p${index % 50}/f${index}.ts`, ''])),
    };
    place.write(added);
    commitAll(place.root);
    const editor = await openEditor(place);
    await expect.poll(editor.findings, SOON).toEqual(['p7/CLAUDE.md:1 broken-import']);
    git(place.root, 'switch', '-q', '-');
    const names = Object.keys(added);
    for (let start = 0; start < names.length; start += 100)
      await editor.watched('deleted', ...names.slice(start, start + 100));
    await expect.poll(editor.findings, SOON).toEqual(['CLAUDE.md:1 broken-import']);
    expect(editor.errors).toEqual([]);
  });

  test('keeps the roots of a multi-root workspace apart, and forgets one that is removed', async () => {
    const place = workspace({
      'one/.git/HEAD': '',
      'one/CLAUDE.md': '@gone.md',
      'two/.git/HEAD': '',
      'two/AGENTS.md': '- Write clean code.\n',
    });
    const editor = await openEditor(place, { folders: ['one', 'two'] });
    await expect
      .poll(editor.findings, SOON)
      .toEqual(['one/CLAUDE.md:1 broken-import', 'two/AGENTS.md:1 vague-rule']);
    expect(await editor.request('rulescope/context', { uri: editor.uri('two/a.ts') })).toMatchObject({
      file: 'a.ts',
      sources: [{ path: 'AGENTS.md', loads: 'launch' }],
    });
    await editor.notify('workspace/didChangeWorkspaceFolders', {
      event: { added: [], removed: [{ name: 'one', uri: editor.uri('one') }] },
    });
    await expect.poll(editor.findings, SOON).toEqual(['two/AGENTS.md:1 vague-rule']);
  });

  test('checks a file outside any workspace while it is open', async () => {
    const place = workspace({ 'CLAUDE.md': '@gone.md' });
    rmSync(place.path('.git'), { recursive: true });
    const editor = await openEditor(place, { folders: [] });
    await editor.type('CLAUDE.md', '@gone.md');
    await expect.poll(editor.findings, SOON).toEqual(['CLAUDE.md:1 broken-import']);
    expect((await editor.request('rulescope/context', { uri: editor.uri('a.ts') })).sources[0].path).toBe(
      'CLAUDE.md',
    );
    await editor.close('CLAUDE.md');
    await expect.poll(editor.findings, SOON).toEqual([]);
  });

  test('keeps the name of a folder that was opened through a link', async () => {
    const place = workspace({ 'real/.git/HEAD': '', 'real/CLAUDE.md': '@gone.md', alias: '-> real' });
    const editor = await openEditor(place, { folders: ['alias'] });
    await expect.poll(editor.findings, SOON).toEqual(['alias/CLAUDE.md:1 broken-import']);
  });

  test("sees a change to the user's own file once the window has focus again", async () => {
    const place = workspace({ 'CLAUDE.md': RULE, '~/.claude/later.md': RULE });
    const editor = await openEditor(place);
    const count = async () =>
      (await editor.request('rulescope/context', { uri: editor.uri('a.ts') })).sources.length;
    expect(await count()).toBe(1);
    renameSync(place.path('~/.claude/later.md'), place.path('~/.claude/CLAUDE.md'));
    await editor.notify('rulescope/refresh', {});
    expect(await count()).toBe(2);
  });
});

test('the names that every object has are words like any other', async () => {
  const shapes = [
    'Allow at most 2 # parameters',
    'Never use `#`',
    'Never run `# --force`',
    'Do not # the cache',
    'Leave the version #',
    'Use #:# for file names',
    'Put # files in `#/`',
    'Run `npm run #`',
  ];
  const words = ['constructor', '__proto__', 'toString', 'valueOf'];
  const rules = words.flatMap((word) => shapes.map((shape) => `- ${shape.replaceAll('#', word)}\n`));
  const place = workspace({
    ...HEALTHY,
    'CLAUDE.md': rules.join(''),
    'package.json': '{}',
    'a.ts': 'let a;',
  });
  expect(places(await place.check('broken-import'))).toEqual(['ok/CLAUDE.md:1']);
});
