import { expect, test } from 'vitest';
import { OTHER_RULE, RULE } from '../support/context';
import { workspace } from '../support/workspace';

const FILES = { 'CLAUDE.md': RULE, 'api/CLAUDE.md': OTHER_RULE, 'api/a.ts': '' };
const json = (...args) => JSON.parse(workspace(FILES).cli([...args, '--format', 'json']).stdout);

test('context and why answer for a subagent', () => {
  const { subagent, sources } = json('context', 'api/a.ts', '--subagent', 'Explore');
  expect([subagent, ...sources.map(({ loads }) => loads)]).toEqual(['Explore', 'never', 'on-read']);
  expect(json('why', 'CLAUDE.md:1', '--subagent', 'Plan').steps[0]).toMatchObject({
    verdict: 'cause',
    detail: expect.stringContaining('The Plan subagent starts with no instruction file'),
  });
});

test('an unknown subagent is refused with the known ones', () => {
  expect(workspace(FILES).cli(['context', 'a.ts', '--subagent', 'explore'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Explore and Plan'),
  });
});

test("a new file's first write comes before its folder's rules", () => {
  const isLate = ({ steps }) =>
    steps.some(({ verdict, detail }) => verdict === 'cause' && detail.includes('first write'));
  expect(json('context', 'api/new.ts').firstWrite).toContain('api/CLAUDE.md');
  expect(json('context', 'api/a.ts').firstWrite).toBeUndefined();
  expect(isLate(json('why', 'api/CLAUDE.md:1', '--for', 'api/new.ts'))).toBe(true);
  expect(isLate(json('why', 'api/CLAUDE.md:1', '--for', 'api/a.ts'))).toBe(false);
  expect(isLate(json('why', 'CLAUDE.md:1', '--for', 'api/new.ts'))).toBe(false);
});
