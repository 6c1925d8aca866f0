// Runs the commands that `guard install` registers, as the agents do: through a shell, with the event on stdin.
import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { SCRIPT_FILE } from '../../server/src/guard/files';
import { workspace } from '../support/workspace';
import { HOOK_FILES, commandFor, DENY, NO_FORCE, bash, commandIn, jsonl } from './support';

const SHELLS = { sh: ['-c'], pwsh: ['-NoProfile', '-NonInteractive', '-Command'] };
const AGENTS = Object.keys(HOOK_FILES);
const PROJECT = "Zoë's $work (2) & more";
const REASON = 'История общая — “shared”.';

const DENIED = {
  hookSpecificOutput: {
    hookEventName: 'PreToolUse',
    permissionDecision: 'deny',
    permissionDecisionReason: expect.stringContaining(REASON),
  },
};
const told = expect.stringContaining(REASON);
const DENIED_IN_CURSOR = { permission: 'deny', user_message: told, agent_message: told };
const CHECKED_NOTHING = expect.stringContaining('checked nothing');

const inCursor = (command: string) => ({
  hook_event_name: 'preToolUse',
  cursor_version: '3',
  tool_name: 'Shell',
  tool_input: { command },
});

it('uses no character that sh, PowerShell or cmd expands inside double quotes', () => {
  for (const agent of AGENTS) expect(commandFor(agent)).toMatch(/^node -e "[^"$`%!\\]+"( [\w-]+)+$/);
});

describe.each(Object.entries(SHELLS))('the installed commands under %s', (shell, flags) => {
  const test = it.skipIf(spawnSync(shell, [...flags, 'exit 0']).status !== 0);

  function project() {
    const files = {
      '.git/HEAD': '',
      'package.json': '{"type":"module"}',
      'AGENTS.md': 'Hi.',
      '.cursorrules': 'Hi.',
      'a b/c': '',
      [DENY]: jsonl({ ...NO_FORCE, reason: REASON }),
    };
    const place = workspace(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [`${PROJECT}/${name}`, text])),
    );
    expect(place.cli(['guard', 'install', '--remind'], { cwd: PROJECT }).status).toBe(0);
    const path = (name = '.') => place.path(`${PROJECT}/${name}`);

    /** The answer of an agent's hook, which must exit with 0 and keep stderr clear. */
    function ask(agent: string, event: object | string, { cwd = path(), env = {} } = {}) {
      const command = commandIn(place.read(path(HOOK_FILES[agent])));
      const { status, stdout, stderr } = spawnSync(shell, [...flags, command], {
        cwd,
        input: typeof event === 'string' ? event : JSON.stringify({ cwd, ...event }),
        encoding: 'utf8',
        env: { ...process.env, HOME: place.home, CLAUDE_PROJECT_DIR: undefined, ...env },
      });
      expect({ status, stderr, stdout }).toEqual({
        status: 0,
        stderr: '',
        stdout: expect.stringMatching(/^[ -~]*\s*$/),
      });
      return stdout.trim() ? JSON.parse(stdout) : undefined;
    }
    return { ...place, path, ask };
  }

  test('deny or stay silent in Claude Code, wherever it has moved', () => {
    const { ask, path, home } = project();
    const options = { cwd: home, env: { CLAUDE_PROJECT_DIR: path() } };
    expect(ask('claude', bash('git push -f'), options)).toEqual(DENIED);
    expect(ask('claude', bash('git push'), options)).toBeUndefined();
    const prompt = { hook_event_name: 'UserPromptSubmit', prompt: 'Force the push' };
    expect(ask('claude', prompt, options).hookSpecificOutput.additionalContext).toContain(REASON);
  });

  test('work in Copilot CLI, which may name the project only in the event', () => {
    const { ask, path, home } = project();
    expect(ask('claude', bash('git push -f'), { cwd: path('a b') })).toEqual(DENIED);
    expect(ask('claude', { ...bash('git push -f'), cwd: path('a b') }, { cwd: home })).toEqual(DENIED);
    expect(ask('claude', { ...bash('git push'), cwd: path() }, { cwd: home })).toBeUndefined();
  });

  test('work in Codex from a subfolder, even when Claude Code started it', () => {
    const { ask, path, home } = project();
    const options = { cwd: path('a b'), env: { CLAUDE_PROJECT_DIR: home } };
    expect(ask('codex', bash('git push -f'), options)).toEqual(DENIED);
    expect(ask('codex', bash('git push'), options)).toBeUndefined();
  });

  test("always answer Cursor, from Claude Code's settings too", () => {
    const { ask, path } = project();
    expect(ask('cursor', `\ufeff${JSON.stringify(inCursor('git push -f'))}`)).toEqual(DENIED_IN_CURSOR);
    expect(ask('cursor', inCursor('git push'))).toEqual({ permission: 'allow' });
    expect(ask('claude', inCursor('git push -f'))).toEqual({ permission: 'allow' });
    rmSync(path(HOOK_FILES.cursor));
    expect(ask('claude', inCursor('git push -f'))).toEqual(DENIED_IN_CURSOR);
  });

  test('let a call through, and say so, when the event cannot be read', () => {
    const { ask } = project();
    expect(ask('claude', '{"tool_name":')).toEqual({ systemMessage: CHECKED_NOTHING });
    expect(ask('cursor', '')).toEqual({ permission: 'allow', user_message: CHECKED_NOTHING });
  });

  test('do the same when the script is broken or missing, and run none from outside the repository', () => {
    const { ask, path, write } = project();
    write({ [path(SCRIPT_FILE)]: '<<<<<<< HEAD\n' });
    expect(ask('codex', bash('ls'))).toEqual({ systemMessage: CHECKED_NOTHING });
    rmSync(path(SCRIPT_FILE));
    write({ [SCRIPT_FILE]: 'process.exit(3)' });
    for (const agent of ['claude', 'cursor'] as const)
      expect(ask(agent, inCursor('ls'))).toEqual({ permission: 'allow', systemMessage: CHECKED_NOTHING });
  });
});
