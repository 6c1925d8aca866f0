import { expect, test } from 'vitest';
import { type Files, workspace } from '../../support/workspace';

const SKILL = '.claude/skills/ship/SKILL.md';
const BODY = '- Write clean code.\n- Edit `src/gone.ts`.\n';
const found = async (files: Files) =>
  (await workspace({ 'src/a.ts': '', ...files }).check()).map(({ at, code }) => `${at} ${code}`);

test.each([
  SKILL,
  '.agents/skills/ship/SKILL.md',
  '.claude/agents/reviewer.md',
  '.cursor/commands/git/ship.md',
  '.github/prompts/ship.prompt.md',
  'web/.codex/skills/ship/SKILL.md',
])('%s is checked for stale facts alone', async (path) => {
  expect(await found({ [path]: BODY })).toEqual([`${path}:2 stale-reference`]);
});

test.each<[string, Files]>([
  ['a comment', { [SKILL]: `<!-- rulescope-disable stale-reference -->\n${BODY}` }],
  ['the ignore setting', { [SKILL]: BODY, '.rulescope/config.json': '{ "ignore": [".claude/skills"] }' }],
  ['a path from its own folder', { [SKILL]: BODY, '.claude/skills/ship/src/gone.ts': '' }],
  ['a lock file', { [SKILL]: BODY, 'skills-lock.json': '{ "skills": { "ship": {} } }' }],
  ['a licence', { [SKILL]: BODY, '.claude/skills/ship/LICENSE.txt': '' }],
  ['an author', { [SKILL]: `---\nmetadata:\n  author: Acme\n---\n${BODY}` }],
  ['shipping it to others', { 'skills/ship/SKILL.md': BODY }],
  ['being a fixture', { [`fixtures/${SKILL}`]: BODY }],
])('a skill is left alone for %s', async (_, files) => {
  expect(await found(files)).toEqual([]);
});

test.each(['{ "skills": { "other": {} } }', '{ "skills": null }', 'null', '{'])(
  'the lock file %s excuses no skill',
  async (lock) => expect(await found({ [SKILL]: BODY, 'skills-lock.json': lock })).toHaveLength(1),
);

test('a skill is fixed once, under however many names', async () => {
  const real = '.agents/skills/ship/SKILL.md';
  const place = workspace({
    [real]: 'See [it](Steps.md).\n',
    '.agents/skills/ship/steps.md': '',
    [SKILL]: `-> ../../../${real}`,
  });
  expect(await place.check()).toHaveLength(1);
  await place.fix('stale-reference');
  expect(place.read(real)).toBe('See [it](steps.md).\n');
});

test('a path that may be a sample is no warning, but a link is', async () => {
  const text = 'Found in `src/api/products.ts`. See [the guide](../../src/guide.md).\n';
  const found = await workspace({ 'src/api/a.ts': '', '.claude/agents/finder.md': text }).check(
    'stale-reference',
  );
  expect(found.map(({ severity }) => severity)).toEqual(['info', 'warning']);
});
