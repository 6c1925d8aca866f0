import { spawnSync } from 'node:child_process';
import { expect } from 'vitest';
import { HOOKS } from '../../server/src/agents/all-hooks';
import { hookCommand } from '../../server/src/guard/hook-command';
import { type Files, workspace } from '../support/workspace';

export const HOOK_FILES = Object.fromEntries(HOOKS.map(({ agent, file }) => [agent, file]));
export const commandFor = (id: string) => hookCommand(HOOKS.find(({ agent }) => agent === id)!);

export const DENY = '.rulescope/deny.jsonl';
export const SETTINGS = '.claude/settings.json';
export const jsonl = (...records: object[]) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join('');
export const NO_FORCE = {
  tool: 'Bash',
  command: 'git push',
  flags: ['--force', '-f'],
  reason: 'History is shared.',
};
export const bash = (command: string) => ({
  hook_event_name: 'PreToolUse',
  tool_name: 'Bash',
  tool_input: { command },
});

/** A workspace with the guard installed, and a way to call its script as an agent does. */
export function guarded(files: Files, flags: string[] = [], options = {}) {
  const place = workspace(files, options);
  expect(place.cli(['guard', 'install', ...flags])).toMatchObject({ status: 0 });
  const hook = (payload: object, { cwd = '.', args = [] as string[], env = {} } = {}) => {
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [place.path('.rulescope/guard.cjs'), ...args],
      {
        cwd: place.path(cwd),
        input: JSON.stringify({ session_id: 'one', cwd: place.path(cwd), ...payload }),
        encoding: 'utf8',
        env: { HOME: place.home, ...env },
      },
    );
    return { status, stdout, stderr };
  };
  return { ...place, hook };
}

/** The command of the first hook on tool calls, in the text of any agent's settings. */
export function commandIn(settings: string): string {
  const { PreToolUse, preToolUse } = JSON.parse(settings).hooks;
  return (PreToolUse?.[0].hooks[0] ?? preToolUse[0]).command;
}
