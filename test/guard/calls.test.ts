import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { callIn } from '../../server/src/guard/call';
import { parseDenyFile } from '../../server/src/guard/deny-line';
import { decodeDenyFile } from '../../server/src/guard/deny-text';
import { judge } from '../../server/src/guard/judge';
import { NOWHERE, type Place } from '../../server/src/guard/place';
import { placeOnDisk } from '../../server/src/guard/runtime/disk';
import { workspace } from '../support/workspace';
import { DENY, NO_FORCE, jsonl } from './support';

const GENERATED = { tool: 'Edit', path: 'src/gen/' };

function blocks(line: object, tool_name: string, tool_input: unknown, place = NOWHERE, cwd = place.root) {
  const { lines } = parseDenyFile(JSON.stringify(line));
  return judge(lines, callIn({ tool_name, tool_input }, cwd), place).blockedBy !== undefined;
}

describe("Copilot's tools", () => {
  const patch = (path: string) =>
    `*** Begin Patch\n*** Update File: ${path}\n-old\n+// @ts-ignore\n*** End Patch`;
  const text = (pattern: string) => ({ tool: 'Edit', field: 'new_string', pattern });

  it.each([
    [GENERATED, 'Edit', patch('src/gen/a.ts'), true],
    [GENERATED, 'Edit', patch('src/gen/a.ts').replaceAll('\n', '\r\n'), true],
    [GENERATED, 'Edit', { input: patch('src/gen/a.ts') }, true],
    [GENERATED, 'Edit', patch('src/a.ts'), false],
    [GENERATED, 'Write', { path: 'notes.md', file_text: patch('src/gen/a.ts') }, false],
    [GENERATED, 'Edit', JSON.stringify({ path: 'src/gen/a.ts' }), true],
    [GENERATED, 'Edit', { command: 'view', path: 'src/gen/a.ts' }, false],
    [{ tool: 'Read', path: '.env' }, 'Edit', { command: 'view', path: '.env' }, true],
    [{ tool: 'Read', path: '.env' }, 'Grep', { pattern: 'KEY', glob: '!**/.env' }, false],
    [text('@ts-ignore'), 'Edit', patch('a.ts'), true],
    [text('old'), 'Edit', patch('a.ts'), false],
    [text('@ts-ignore'), 'Edit', { path: 'a.ts', new_str: '// @ts-ignore' }, true],
    [text('@ts-ignore'), 'Write', { path: 'a.ts', file_text: '// @ts-ignore' }, true],
  ])('%j on %s %j', (line, tool, input, expected) => {
    expect(blocks(line, tool, input)).toBe(expected);
  });
});

it.each([
  ['mcp__db__run_query', 'MCP:run_query', true],
  ['MCP:run_query', 'mcp__my_db__run_query', true],
  ['mcp__db__run_query', 'mcp__logs__run_query', false],
  ['mcp__db__run_query', 'MCP:query', false],
])('a line for %s on a call of %s', (tool, called, expected) => {
  expect(blocks({ tool, field: 'sql', pattern: 'DROP' }, called, { sql: 'DROP TABLE a' })).toBe(expected);
});

describe('git worktrees', () => {
  function repository() {
    const place = workspace({ 'app/src/gen/a.ts': 'a', 'app/src/b.ts': 'b' }, { git: true });
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.test', ...args], {
        cwd: place.root,
      });
    git('add', '-A');
    git('commit', '--allow-empty', '-m', 'Start');
    for (const folder of ['.trees/gen', '../beside']) git('worktree', 'add', '-q', folder);
    return (root: string) => placeOnDisk(place.path(root));
  }
  const line = { tool: 'Edit', path: 'app/src/gen/' };

  it('share the lines, wherever they are and whichever holds the root', () => {
    const at = repository();
    const edit = (one: object, root: string, file_path: string) =>
      blocks(one, 'Write', { file_path }, at(root));
    expect([
      edit(line, '.', '.trees/gen/app/src/gen/new.ts'),
      edit(line, '.', '../beside/app/src/gen/a.ts'),
      edit(line, '.trees/gen', '../../app/src/gen/a.ts'),
      edit(GENERATED, 'app', '../../beside/app/src/gen/a.ts'),
      edit({ tool: 'Edit', path: '.trees/' }, '.', '.trees/gen/app/src/b.ts'),
    ]).not.toContain(false);
    expect([
      edit(line, '.', '../beside/app/src/b.ts'),
      edit(line, '.', '../unrelated/app/src/gen/a.ts'),
      edit({ tool: 'Edit', path: '**/gen/**' }, '.', '.trees/gen/app/src/b.ts'),
    ]).not.toContain(true);
  });

  it('keep scopes, and can be removed whole', () => {
    const place = repository()('.');
    const run = (one: object, command: string) => blocks(one, 'Bash', { command }, place);
    const [deploy, anywhere] = [
      { tool: 'Bash', command: 'make deploy', scope: 'app' },
      { tool: 'Edit', path: '**/gen/*.ts' },
    ];
    expect([run(deploy, 'cd ../beside/app && make deploy'), run(anywhere, 'rm -r ../beside/app')]).toEqual([
      true,
      true,
    ]);
    expect([
      run(deploy, 'cd ../beside && make deploy'),
      run(line, 'rm -rf ../beside'),
      run(anywhere, 'rm -rf .trees'),
    ]).not.toContain(true);
  });
});

describe('a root on a network share', () => {
  const root = '//files/team/shop';
  const realPath = (path: string) => (path === root ? root : undefined);
  const share: Place = { ...NOWHERE, root, ignoreCase: true, disk: { ...NOWHERE.disk, realPath } };

  it.each([
    [GENERATED, 'src/gen/deep/new.ts', true],
    [GENERATED, String.raw`\\FILES\team\shop\src\gen\new.ts`, true],
    [GENERATED, String.raw`\\?\UNC\files\team\shop\lib\..\src\gen\new.ts`, true],
    [{ tool: 'Edit', path: 'gen/', scope: 'src' }, `${root}/src/gen/new.ts`, true],
    [GENERATED, '//files/team/other/src/gen/new.ts', false],
  ])('%j on %s', (line, file_path, expected) => {
    expect(blocks(line, 'Write', { file_path }, share)).toBe(expected);
  });

  it('is not confused with a doubled slash elsewhere', () => {
    const place = placeOnDisk(workspace({ 'src/a.ts': '' }).root);
    const file_path = process.platform === 'win32' ? 'src//gen/a' : `/${place.root}/src/gen/a`;
    expect(blocks(GENERATED, 'Write', { file_path }, place)).toBe(true);
  });
});

describe('a deny file with UTF-16 in it', () => {
  it('gives every line, in any mix of encodings', () => {
    const line = fc.record({
      reason: fc.constantFrom('No.', 'Нельзя.', '一切禁止。', 'ਊĀ 🚫'),
      encoding: fc.constantFrom<BufferEncoding>('utf8', 'utf16le'),
      mark: fc.constantFrom('', '\ufeff'),
      end: fc.constantFrom('\n', '\r\n'),
    });
    fc.assert(
      fc.property(fc.array(line, { maxLength: 6 }), (written) => {
        const bytes = written.map(({ reason, encoding, mark, end }) =>
          Buffer.from(mark + JSON.stringify({ ...NO_FORCE, reason }) + end, encoding),
        );
        expect(parseDenyFile(decodeDenyFile(Buffer.concat(bytes)))).toMatchObject({
          lines: written.map(({ reason }, index) => ({ reason, number: index + 1 })),
          problems: [],
        });
      }),
    );
  });

  it('is read when big-endian', () => {
    const bytes = Buffer.from(`\ufeff${jsonl(NO_FORCE)}`, 'utf16le').swap16();
    expect(parseDenyFile(decodeDenyFile(bytes)).lines).toMatchObject([NO_FORCE]);
  });

  it('holds in guard test, though the line before had no ending', () => {
    const parts = [
      Buffer.from(JSON.stringify(NO_FORCE)),
      Buffer.from(jsonl({ ...GENERATED, reason: 'No.' }), 'utf16le'),
    ];
    const { cli } = workspace({ [DENY]: Buffer.concat(parts) });
    const statuses = ['git push -f', 'rm src/gen/a', 'ls'].map((one) => cli(['guard', 'test', one]).status);
    expect(statuses).toEqual([1, 1, 0]);
  });
});
