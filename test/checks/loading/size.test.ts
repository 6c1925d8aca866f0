import { describe, expect, test } from 'vitest';
import { RULE, places, withHeader } from '../../support/context';
import { workspace } from '../../support/workspace';

/** Lines of exactly 64 bytes. */
const filler = (count: number) =>
  Array.from(
    { length: count },
    (_, index) => `${`- Depot ${index} closes its books monthly`.padEnd(62, '.')}.\n`,
  ).join('');

describe('truncated', () => {
  test("marks the line that crosses Codex's cap, counting bytes as saved", async () => {
    expect(await workspace({ 'AGENTS.md': filler(512) }).check('truncated')).toEqual([]);
    expect(places(await workspace({ 'AGENTS.md': filler(513) }).check('truncated'))).toEqual([
      'AGENTS.md:513',
    ]);
    expect(
      places(await workspace({ 'AGENTS.md': filler(512).replaceAll('\n', '\r\n') }).check('truncated')),
    ).toEqual(['AGENTS.md:505']);
    expect(
      places(await workspace({ 'AGENTS.md': `${'界'.repeat(21)}\n`.repeat(600) }).check('truncated')),
    ).toEqual(['AGENTS.md:513']);
  });

  test('tries the folders that Codex may be started in', async () => {
    const found = await workspace({
      'AGENTS.md': filler(500),
      'api/AGENTS.md': filler(20),
      'api/db/AGENTS.md': RULE,
    }).check('truncated');
    expect(found).toMatchObject([
      { at: 'api/AGENTS.md:13', message: expect.stringMatching(/^Started in api\/.*8 rules/) },
      { at: 'api/db/AGENTS.md:1', message: expect.stringMatching(/none of this file/) },
    ]);
  });

  test("respects the project's own cap", async () => {
    expect(
      await workspace({
        'AGENTS.md': filler(600),
        '.codex/config.toml': 'project_doc_max_bytes = 65536',
      }).check('truncated'),
    ).toEqual([]);
  });
});

test('context-budget counts imports but not scoped rules, and marks the heaviest file', async () => {
  const settings = { '.rulescope/config.json': '{ "maxLaunchTokens": 200 }' };
  expect(
    await workspace({ ...settings, 'CLAUDE.md': '@big.md', 'big.md': filler(50) }).check('context-budget'),
  ).toMatchObject([{ at: 'big.md:1', related: ['CLAUDE.md:1'] }]);
  expect(
    await workspace({ ...settings, '.claude/rules/a.md': withHeader('paths: src', filler(50)) }).check(
      'context-budget',
    ),
  ).toEqual([]);
});

test('file-too-long marks line 201, however the file is saved', async () => {
  expect(await workspace({ 'CLAUDE.md': filler(200) }).check('file-too-long')).toEqual([]);
  expect(
    places(
      await workspace({ 'CLAUDE.md': `\ufeff${filler(201).replaceAll('\n', '\r\n').trimEnd()}` }).check(
        'file-too-long',
      ),
    ),
  ).toEqual(['CLAUDE.md:201']);
});

describe('lost-on-compaction', () => {
  const found = (text, more = {}) =>
    workspace({ 'db/CLAUDE.md': `- ${text}\n`, 'db/schema.sql': '', 'vendor/a.js': '', ...more }).check(
      'lost-on-compaction',
    );

  test.each([
    'Never force-push.',
    'Do not push to main.',
    'NEVER run `git reset --hard`.',
    'Never commit secrets.',
    'Never edit `vendor/`.',
    'Никогда не делай force push.',
  ])('marks %j', async (text) => {
    expect(await found(text)).toMatchObject([{ at: 'db/CLAUDE.md:1', severity: 'hint' }]);
  });

  test.each([
    'Never use `SELECT *`.',
    'Never store a list for a tool, such as `kubectl`.',
    'Never ask whether `vendor/` needs changes.',
    'Never edit `schema.sql`.',
    'Never push to the queue from a trigger.',
    'Push to main when done.',
    'Never commit a transaction in a helper.',
  ])('is quiet on %j', async (text) => {
    expect(await found(text)).toEqual([]);
  });

  test('is quiet when the root says it too', async () => {
    expect(await found('Never force-push.', { 'CLAUDE.md': '- Do not force push.\n' })).toEqual([]);
  });
});

test('a long file inside a skill is only a hint', async () => {
  const place = workspace({ '.agents/skills/react/AGENTS.md': '- Call `a`.\n'.repeat(201) });
  expect(await place.check('file-too-long')).toMatchObject([{ severity: 'hint' }]);
});

test.each(['-> templates/guide.md', '@templates/guide.md'])(
  'a long file that the root has as %s is a warning',
  async (root) => {
    const place = workspace({ 'CLAUDE.md': root, 'templates/guide.md': '- Call `a`.\n'.repeat(201) });
    expect(await place.check('file-too-long')).toMatchObject([{ severity: 'warning' }]);
  },
);
