import { expect, test } from 'vitest';
import { obstacleTo } from './disk-limits';

test.each([
  [['C:/repo/.claude/a b.md', 'C:/repo/console.ts', 'C:/repo/app/[id]/規則.md'], []],
  [['/repo/<b>.md'], ['win32']],
  [['/repo/a\nb/c.md'], ['win32']],
  [['/repo/aux.ts'], ['win32']],
  [['/repo/notes./a.md'], ['win32']],
  [
    ['/repo/AGENTS.md', '/repo/agents.md'],
    ['darwin', 'win32'],
  ],
  [
    ['/repo/Docs/a.md', '/repo/docs/b.md'],
    ['darwin', 'win32'],
  ],
])('a test that writes %j is skipped on %j', (paths, skipped) => {
  expect((['linux', 'darwin', 'win32'] as const).filter((system) => obstacleTo(paths, system))).toEqual(
    skipped,
  );
});
