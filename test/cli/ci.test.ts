import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { OTHER_RULE, RULE } from '../support/context';
import { commitAll, git } from '../support/git';
import { DIST, workspace } from '../support/workspace';

test('from a subfolder, annotations and SARIF have paths from the root, and fingerprints that survive a shift', () => {
  const place = workspace({ 'pkg/web/CLAUDE.md': 'See @gone.md\n\nSee @gone.md\n' });
  const output = (format) => place.cli(['check', '--format', format], { cwd: 'pkg/web' }).stdout;
  expect(output('github')).toContain('file=pkg/web/CLAUDE.md,');
  const [{ tool, results }] = JSON.parse(output('sarif')).runs;
  expect(results[0].locations[0].physicalLocation.artifactLocation.uri).toBe('pkg/web/CLAUDE.md');
  for (const { fullDescription, help } of tool.driver.rules)
    expect(fullDescription.text && help.text).toBeTruthy();
  const prints = (all) => all.map(({ partialFingerprints }) => Object.values(partialFingerprints)[0]);
  expect(new Set(prints(results)).size).toBe(2);
  place.write({ 'pkg/web/CLAUDE.md': '# Web\n\nSee @gone.md\n\nSee @gone.md\n' });
  expect(prints(JSON.parse(output('sarif')).runs[0].results)).toEqual(prints(results));
});

test('JSON counts the related places that it does not list', () => {
  const place = workspace({
    'CLAUDE.md': Array.from({ length: 30 }, (_, at) => `- NEVER call \`job${at}\`.\n`).join(''),
  });
  const found = JSON.parse(place.cli(['check', '--format', 'json']).stdout).diagnostics.find(
    ({ code }) => code === 'emphasis',
  );
  expect([found.related.length, found.relatedCount]).toEqual([20, 29]);
});

test('the pre-commit hooks stop a commit that only deletes', () => {
  const place = workspace({ 'CLAUDE.md': '@docs/a.md\n', 'docs/a.md': RULE }, { git: true });
  commitAll(place.root);
  const hooks = parse(readFileSync('.pre-commit-hooks.yaml', 'utf8'));
  const statuses = () => hooks.map(({ entry }) => place.cli(entry.split(' ').slice(1)).status);
  expect(statuses()).toEqual([0, 0]);
  git(place.root, 'rm', '-q', 'docs/a.md');
  expect(statuses()).toEqual([1, 1]);
  expect(hooks).toMatchObject([{ always_run: true }, { always_run: true }]);
});

test('the packaged README has no picture or link that leads into the repository', () => {
  const readme = readFileSync(`${DIST}/README.md`, 'utf8');
  expect(readme).toContain('`docs/changes.md`');
  expect(readme).not.toMatch(/\]\((?!https:)/);
});

describe('the action', () => {
  /** A branch with one lost rule and one new finding, checked out as GitHub does: one commit, and no other branch. */
  function run(env, event?) {
    const place = workspace({ 'CLAUDE.md': `${RULE}${OTHER_RULE}\nSee @old.md\n` }, { git: true });
    git(place.root, 'checkout', '-qb', 'main');
    const start = commitAll(place.root);
    git(place.root, 'tag', 'v1');
    git(place.root, 'checkout', '-qb', 'topic');
    place.write({
      'CLAUDE.md': `${RULE}\nSee @old.md\n\n@new.md\n`,
      '~/event.json': JSON.stringify(event?.(start) ?? {}),
      '~/summary.md': '',
    });
    commitAll(place.root);
    git(place.home, 'clone', '-q', '--depth=1', pathToFileURL(place.root).href, 'job');
    const { status, stdout } = spawnSync(process.execPath, [`${DIST}/../action/run.mjs`], {
      cwd: place.path('~/job'),
      encoding: 'utf8',
      env: {
        PATH: process.env.PATH,
        GITHUB_EVENT_PATH: place.path('~/event.json'),
        GITHUB_STEP_SUMMARY: place.path('~/summary.md'),
        ...env,
      },
    });
    return { status, imports: stdout.match(/@\w+\.md/g), summary: place.read('~/summary.md') };
  }

  test.each([
    ['a pull request', { GITHUB_BASE_REF: 'main' }, undefined],
    ['a push', { GITHUB_EVENT_NAME: 'push' }, (before) => ({ before })],
    [
      'a new branch',
      { GITHUB_EVENT_NAME: 'push' },
      () => ({ before: '0'.repeat(40), repository: { default_branch: 'main' } }),
    ],
    ['the work since a tag', { RULESCOPE_SINCE: 'v1' }, undefined],
    ['a named branch', { RULESCOPE_SINCE: 'main' }, undefined],
  ])('reports what %s brought', (_name, env, event) => {
    expect(run(env, event)).toEqual({
      status: 1,
      imports: ['@new.md'],
      summary: expect.stringMatching(/\*\*lost\*\* 1 rule/),
    });
  });

  test('reports everything where no change is known', () => {
    expect(run({ GITHUB_EVENT_NAME: 'schedule' })).toEqual({
      status: 1,
      imports: ['@old.md', '@new.md'],
      summary: '',
    });
  });

  test('fails on a lost rule only when asked to', () => {
    const lenient = { GITHUB_BASE_REF: 'main', RULESCOPE_FAIL_ON: 'error' };
    expect([run(lenient).status, run({ ...lenient, RULESCOPE_FAIL_ON_LOST: 'true' }).status]).toEqual([0, 1]);
  });
});
