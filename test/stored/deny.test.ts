// deny-2.jsonl holds lines with `except`, `branch` and `decision` as users have them on disk, so it is never edited.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { DENY, bash, guarded } from '../guard/support';

const open = () =>
  guarded({
    [DENY]: readFileSync(`${import.meta.dirname}/deny-2.jsonl`),
    '.git/HEAD': 'ref: refs/heads/main\n',
  });

it('stored lines with limits raise no finding', async () => {
  expect(await open().check('guard-rule')).toEqual([]);
});

it('stored lines with limits decide what they did', () => {
  const { hook } = open();
  const decisionOn = (command: string) =>
    JSON.parse(hook(bash(command), { args: ['json', 'claude'] }).stdout || '{}').hookSpecificOutput
      ?.permissionDecision;
  const commands = [
    'cat .env.local',
    'cat .env.example',
    'git push origin release/1',
    'git commit',
    'git push origin a',
  ];
  expect(commands.map(decisionOn)).toEqual(['deny', undefined, 'deny', 'deny', 'ask']);
});
