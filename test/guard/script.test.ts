import { execFileSync } from 'node:child_process';
import { rmSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DENY, NO_FORCE, bash, guarded, jsonl } from './support';
import { FILES } from './table';

const SILENT = { status: 0, stdout: '', stderr: '' };
const call = (tool_name: string, tool_input: object) => ({
  hook_event_name: 'PreToolUse',
  tool_name,
  tool_input,
});

describe('the installed script', () => {
  it('blocks with exit 2 and the reason, from any folder and in a module package', () => {
    const { hook } = guarded({ ...FILES, 'package.json': '{"type":"module"}' });
    expect(hook(bash('git push -f'), { cwd: 'src' })).toEqual({
      status: 2,
      stdout: '',
      stderr:
        'Blocked by .rulescope/deny.jsonl:2, which forbids running `git push --force` or `-f`. History is shared.\n',
    });
    expect(hook(bash('rm 001.sql'), { cwd: 'db/migrations' }).status).toBe(2);
    expect(hook(bash('rm 001.sql'), { cwd: 'src' })).toEqual(SILENT);
    expect(hook(bash('git push -f'), { cwd: '~/' }).status).toBe(2);
  });

  it('covers the tools of each agent', () => {
    const { hook, path } = guarded({
      ...FILES,
      [DENY]:
        FILES[DENY] +
        jsonl(
          { tool: 'Read', path: '~/.ssh/', reason: 'Keys.' },
          { tool: 'Edit', field: 'new_string', pattern: '@ts-ignore', reason: 'Fix it.' },
          { tool: 'mcp__db__query', field: 'query.sql', pattern: 'DELETE', reason: 'Ask.' },
        ),
    });
    const patch = (header: string) => ({
      command: `*** Begin Patch\n*** ${header}\n+See db/migrations/a\n*** End Patch`,
    });
    const table = [
      [call('Write', { file_path: path('db/migrations/new/a.sql') }), 2],
      [call('Edit', { file_path: `${path('src')}\\..\\db\\migrations\\001.sql` }), 2],
      [call('Edit', { file_path: path('first.sql') }), 2],
      [call('Edit', { file_path: path('.claude/worktrees/a/db/migrations/001.sql') }), 2],
      [call('NotebookEdit', { notebook_path: path('db/migrations/a.ipynb') }), 2],
      [call('Delete', { path: 'db' }), 2],
      [call('apply_patch', patch('Update File: db/migrations/001.sql')), 2],
      [call('apply_patch', patch('Add File: notes.md')), 0],
      [call('Write', { file_path: path('docs/migrations.md'), content: 'git push -f' }), 0],
      [call('Read', { file_path: path('db/migrations/001.sql') }), 0],
      [call('Read', { file_path: path('.env') }), 2],
      [call('Read', { file_path: path('~/.ssh/id') }), 2],
      [call('Grep', { pattern: 'KEY', path: '.env' }), 2],
      [call('Grep', { pattern: '.env' }), 0],
      [call('Write', { file_path: 'a.ts', content: '// @ts-ignore' }), 2],
      [call('Edit', { file_path: 'a.ts', old_string: '// @ts-ignore', new_string: '' }), 0],
      [call('mcp__db__query', { query: { sql: 'DELETE FROM a' } }), 2],
      [call('Bash', { command: ['bash', '-lc', 'git push -f'] }), 2],
      [call('PowerShell', { command: 'Remove-Item -Recurse .\\db\\migrations' }), 2],
      [call('PowerShell', { command: '& git push `\n -f' }), 2],
      [call('WebSearch', { query: 'git push -f' }), 0],
    ] as const;
    expect(table.filter(([payload, status]) => hook(payload).status !== status)).toEqual([]);
  });

  it('reads the lines at each call, and reports a broken one while the others hold', () => {
    const { hook, write } = guarded({});
    expect(hook(bash('git push -f'))).toEqual(SILENT);
    write({ [DENY]: `\ufeff{"tool":\r\n${jsonl(NO_FORCE)}` });
    expect(hook(bash('git push -f'))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('deny.jsonl:1 is not enforced'),
    });
    const allowed = hook(bash('ls'));
    expect([allowed.status, JSON.parse(allowed.stdout).systemMessage]).toEqual([
      0,
      expect.stringContaining('deny.jsonl:1'),
    ]);
  });

  it('gives up on a slow pattern and tries the next', () => {
    const line = (pattern: string) => ({ tool: 'Bash', field: 'command', pattern, reason: 'No.' });
    const { hook } = guarded({ [DENY]: jsonl(line('(a+)+$'), line('!')) });
    expect(hook(bash(`${'a'.repeat(80)}!`))).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/:2, which.*\n.*:1 was skipped/),
    });
  });

  it('fires once in Cursor', () => {
    const payload = {
      hook_event_name: 'preToolUse',
      cursor_version: '3',
      tool_name: 'Shell',
      tool_input: { command: 'git push -f' },
    };
    const both = guarded({ [DENY]: jsonl(NO_FORCE), '.cursorrules': 'Hi.' });
    expect(both.hook(payload, { args: ['claude'] })).toEqual({
      ...SILENT,
      stdout: '{"permission":"allow"}\n',
    });
    expect(JSON.parse(both.hook(payload, { args: ['cursor'] }).stdout).permission).toBe('deny');
    expect(guarded({ [DENY]: jsonl(NO_FORCE) }).hook(payload, { args: ['claude'] }).status).toBe(2);
  });

  it('says so and exits with 0 when it fails itself', () => {
    const { hook, path } = guarded({});
    rmSync(path(DENY));
    symlinkSync('deny.jsonl', path(DENY));
    expect(hook(bash('ls'), { args: ['claude'] })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^{"systemMessage":"The Rulescope guard checked nothing: ELOOP/),
    });
  });

  it('keeps its compiled code out of git, and uses none that it did not write', () => {
    const { hook, write, path, root } = guarded({ [DENY]: jsonl(NO_FORCE) }, [], { git: true });
    const cache = '.rulescope/local/guard.cache';
    write({ [cache]: 'something else' });
    expect(hook(bash('git push -f')).status).toBe(2);
    const written = statSync(path(cache));
    expect(hook(bash('git push -f')).status).toBe(2);
    expect([written.size > 1000, statSync(path(cache)).mtimeMs]).toEqual([true, written.mtimeMs]);
    expect(
      execFileSync('git', ['status', '--short', '-uall'], { cwd: root, encoding: 'utf8' }),
    ).not.toContain('local');
  });

  it('works where it cannot write', () => {
    const { hook } = guarded({ [DENY]: jsonl(NO_FORCE), '.rulescope/local': 'a file' });
    expect(hook(bash('git push -f')).status).toBe(2);
  });
});

describe('guard test', () => {
  it('answers from the working directory, and runs nothing', () => {
    const { cli, exists } = guarded(FILES);
    expect(cli(['guard', 'test', 'rm 001.sql'], { cwd: 'db/migrations' })).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^Blocked by .*:11/),
    });
    expect(cli(['guard', 'test', 'rm src/a.ts'])).toEqual({ status: 0, stdout: 'Allowed.\n', stderr: '' });
    expect(JSON.parse(cli(['guard', 'test', '--tool', 'Read', '--format', 'json', '.env']).stdout)).toEqual({
      blocked: true,
      decision: 'deny',
      line: 13,
      reason: 'Secrets.',
      warnings: [],
    });
    expect(exists('src/a.ts')).toBe(true);
  });
});
