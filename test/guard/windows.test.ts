// The guard on Windows, as pure functions: Node's own win32 paths, and a disk that is only a table.
import { win32 } from 'node:path';
import { runInNewContext } from 'node:vm';
import { describe, expect, it, vi } from 'vitest';
import { hooks as claudeHooks } from '../../server/src/agents/claude/hooks';
import { branchAt } from '../../server/src/guard/branches';
import { isOurCommand } from '../../server/src/guard/hook-command';
import { judge } from '../../server/src/guard/judge';
import { NOWHERE, type Place, locate, normalize, slashed } from '../../server/src/guard/place';
import { examplesFor } from '../../server/src/guard/proposals/paths';
import { checkoutAround, twinInRoot } from '../../server/src/guard/worktrees';
import { commandFor } from './support';

vi.mock('../../server/src/text/paths', async (original) => {
  const paths = await original<typeof import('../../server/src/text/paths')>();
  const { win32: system } = await import('node:path');
  // Windows puts the current drive before a path that has none.
  const resolve = (...parts: string[]) => system.resolve('C:\\Work', ...parts);
  return { ...paths, ...paths.operationsOf({ ...system, resolve }) };
});

const SHARE = '//server/share/Work';

/** Its disk ignores case, and gives each path back as the table spells it. */
function windows(root = 'C:/Work', files: Record<string, string> = {}): Place {
  const paths = [root, ...Object.keys(files)].flatMap((path) =>
    path.split('/').map((_name, at, names) => names.slice(0, at + 1).join('/')),
  );
  const plain = (path: string) => slashed(win32.normalize(`${path}/`)).toLowerCase();
  const realPath = (path: string) => paths.find((known) => plain(known) === plain(path));
  function list(folder: string) {
    const inside = new Set(
      paths.filter((path) => path.replace(/\/[^/]+$/, '\0') === `${realPath(folder)}\0`),
    );
    const entries = [...inside].map((path) => ({ name: win32.basename(path), isFolder: !(path in files) }));
    return entries.length > 0 ? entries : undefined;
  }
  const disk = { ...NOWHERE.disk, realPath, list, read: (path: string) => files[realPath(path) ?? ''] };
  return { root, home: 'C:/Users/Zoë', ignoreCase: true, disk };
}

function blocks(line: object, tool: string, subject: string, place = windows()): boolean {
  const input = /^(Bash|PowerShell)$/.test(tool) ? { command: subject } : { file_path: subject };
  return !!judge([{ tool: 'Edit', reason: '', ...line }], { tool, input, cwd: place.root }, place).blockedBy;
}

describe('the place of a path', () => {
  it.each([
    ['gen\\a', 'C:/Work/gen/a'],
    ['.\\src\\..\\gen\\', 'C:/Work/gen'],
    ['D:\\Other\\a', 'D:/Other/a'],
    ['d:/Other/a', 'd:/Other/a'],
    ['/d/Other/a', 'd:/Other/a'],
    ['/d:/Other/a', 'd:/Other/a'],
    ['/dev/null', '/dev/null'],
    ['\\\\server\\share\\a', '//server/share/a'],
    ['\\\\?\\D:\\Other\\a', 'D:/Other/a'],
    ['\\\\?\\UNC\\server\\share\\a', '//server/share/a'],
  ])('%s is %s', (written, expected) => {
    expect(normalize(locate(windows(), 'C:/Work', written))).toBe(expected);
  });

  it('takes /c/ for a drive on a share too, and for a folder on other systems', () => {
    expect([windows(SHARE), NOWHERE].map((place) => locate(place, place.root, '/c/a'))).toEqual([
      'c:/a',
      '/c/a',
    ]);
  });
});

describe('a path line', () => {
  const GEN = { path: 'gen/**' };

  it.each([
    ['Write', 'c:\\work\\GEN\\a', true],
    ['Write', '\\\\?\\C:\\Work\\gen\\a', true],
    ['Write', 'D:\\Work\\gen\\a', false],
    ['Write', 'C:\\Work2\\gen\\a', false],
    ['Bash', 'touch c:/Work/GEN/a', true],
    ['Bash', "touch 'C:\\work\\src\\..\\gen\\a'", true],
    ['Bash', 'touch /c/Work/gen/a', true],
    ['Bash', 'touch /d/Work/gen/a', false],
    ['Bash', 'cd /c/Work/gen && touch a', true],
    ['Bash', 'cd C:\\Work\\gen; touch a', true],
    ['Bash', 'rm gen\\données.ts', true],
    ['Bash', 'git -C C:\\Work\\gen rm a', true],
    ['Bash', 'cmd //c "del gen\\a"', true],
    ['PowerShell', 'Remove-Item -Recurse C:\\WORK\\gen', true],
    ['PowerShell', 'Set-Content .\\src\\a x', false],
  ])('on a drive, judges %s %s', (tool, subject, expected) => {
    expect(blocks(GEN, tool, subject)).toBe(expected);
  });

  it.each([
    ['Write', '\\\\SERVER\\share\\work\\gen\\a', true],
    ['Write', '\\\\?\\UNC\\server\\share\\Work\\gen\\a', true],
    ['Write', '\\\\server\\other\\Work\\gen\\a', false],
    ['Bash', 'touch gen/a', true],
    ['Bash', 'touch //server/share/Work/gen/a', true],
    ['Bash', 'rm \\\\server\\share\\Work\\gen\\a', true],
    ['PowerShell', 'Remove-Item \\\\server\\share\\Work\\gen\\a', true],
  ])('on a share, judges %s %s', (tool, subject, expected) => {
    expect(blocks(GEN, tool, subject, windows(SHARE))).toBe(expected);
  });

  it.each([
    [{ path: 'gen\\**', scope: 'apps\\api' }, 'C:\\Work\\Apps\\api\\gen\\a', true],
    [{ path: 'gen\\**', except: ['gen\\README.md'] }, 'gen\\readme.md', false],
    [{ path: '~\\.ssh\\' }, 'c:\\users\\ZOË\\.ssh\\config', true],
    [{ path: '//Keys/**' }, 'D:\\Keys\\a', true],
    [{ path: 'D:\\Keys\\**' }, 'd:\\keys\\a', true],
    [{ path: 'd:/Keys' }, '/d/Keys/a', true],
    [{ path: 'D:\\Keys\\**' }, 'C:\\Keys\\a', false],
    [{ path: 'D:\\Keys\\**' }, 'D:\\Old\\Keys\\a', false],
    [{ path: '\\\\server\\share\\Keys\\**' }, '\\\\server\\share\\Keys\\a', true],
  ])('%j on %s', (line, path, expected) => {
    expect(blocks(line, 'Write', path)).toBe(expected);
  });

  it.each(['C:/Users/Zoë', '/c/Users/Zoë'])('finds the home folder when HOME is %s', (home) => {
    const commands = ['cat ~/.ssh/id', 'cat ~\\.ssh\\id', 'cat C:\\Users\\Zoë\\.ssh\\id'];
    const line = { tool: 'Read', path: '~/.ssh/**' };
    expect(commands.filter((command) => !blocks(line, 'Bash', command, { ...windows(), home }))).toEqual([]);
  });

  it('keeps the name of a file that is copied from a path with backslashes', () => {
    expect(blocks({ path: '/yarn.lock' }, 'Bash', 'cp old\\yarn.lock .')).toBe(true);
  });

  it("does not take a drive for git's revision", () => {
    const line = { tool: 'Read', path: '.env' };
    const commands = ['git diff C:/Work/.env', 'git show HEAD:.env'];
    expect(commands.filter((command) => !blocks(line, 'Bash', command))).toEqual([]);
  });

  it('is proposed with the same examples as on other systems', () => {
    expect(examplesFor('src/gen/**')).toEqual({ blocks: ['src/gen/example'], allows: ['src/gen.md'] });
  });
});

it.each([
  ['make -C api deploy', true],
  ['make -C C:\\Work\\api deploy', true],
  ['cd /c/work/API && make deploy', true],
  ['cd D:\\Work\\api; make deploy', false],
])('the scope of a command line, for %s', (command, expected) => {
  expect(blocks({ tool: 'Bash', command: 'make deploy', scope: 'api' }, 'Bash', command)).toBe(expected);
});

describe.each(['C:/Work', SHARE])('the checkouts of %s', (root) => {
  const place = windows(root, {
    [`${root}/.git/HEAD`]: 'ref: refs/heads/main\n',
    [`${root}/.git/worktrees/fix/HEAD`]: 'ref: refs/heads/fix\n',
    [`${root}/.git/worktrees/fix/gitdir`]: 'd:/fix/.git\n',
    'D:/Fix/.git': `gitdir: ${win32.normalize(root)}\\.git\\worktrees\\fix\r\n`,
  });

  it('are found from below, and the search ends at a drive or share', () => {
    const paths = [`${root}/src/a`, 'D:/Fix/a', 'D:/Other/a', '//server/share/Other/a'];
    expect(paths.map((path) => checkoutAround(place, path))).toEqual([root, 'D:/Fix', undefined, undefined]);
  });

  it("have their own branches, and the root's paths", () => {
    expect([root.toLowerCase(), 'd:/fix/src'].map((path) => branchAt(place, path))).toEqual(['main', 'fix']);
    expect(twinInRoot(place, 'd:/fix/gen/a')).toBe(`${root}/gen/a`);
  });
});

describe("a hook's command", () => {
  const SCRIPTS = ['C:\\Work', '\\\\server\\share\\Work'].map((root) => `${root}\\.rulescope\\guard.cjs`);
  const [ON_DRIVE, ON_SHARE] = SCRIPTS;
  const FILES = [...SCRIPTS, 'C:\\Work\\vendor\\.git'];

  /** The script that the command loads, if it finds one. */
  function scriptFor(agent: string, { cwd = 'D:\\', env = {}, event = {} }): string | undefined {
    const find = (path: string) => FILES.find((file) => file.toLowerCase() === path.toLowerCase());
    let script: string | undefined;
    runInNewContext(commandFor(agent).split('"')[1], {
      path: win32,
      fs: { existsSync: (path: string) => !!find(path), readFileSync: () => JSON.stringify(event) },
      process: { env, cwd: () => cwd },
      require: (path: string) => (script = find(path)),
      global: {},
      console: { log() {} },
    });
    return script;
  }

  it.each([
    ['C:\\Work', ON_DRIVE],
    ['c:/work/src/', ON_DRIVE],
    ['\\\\server\\share\\Work\\src', ON_SHARE],
    ['//server/share/Work', ON_SHARE],
    ['C:\\Work\\vendor\\src', undefined],
    ['/d/Work', undefined],
    ['\\\\server\\share\\Other', undefined],
  ])('looks for the script from the project %s', (project, script) => {
    expect(scriptFor('claude', { env: { CLAUDE_PROJECT_DIR: project } })).toBe(script);
    expect(scriptFor('gemini', { env: { GEMINI_PROJECT_DIR: project } })).toBe(script);
  });

  it("looks from the working folder, or else from the event's", () => {
    expect(scriptFor('codex', { cwd: 'c:\\Work\\src' })).toBe(ON_DRIVE);
    expect(scriptFor('cursor', { cwd: '\\\\server\\share\\Work' })).toBe(ON_SHARE);
    expect(scriptFor('claude', { event: { cwd: 'C:\\Work\\src' } })).toBe(ON_DRIVE);
  });

  it.each([
    ['node .\\.rulescope\\guard.cjs claude', true],
    ['node "$CLAUDE_PROJECT_DIR\\.rulescope\\guard.cjs"', true],
    ['node C:\\Other\\.rulescope\\guard.cjs', false],
    [
      `node -e "try{const has=fs.existsSync,script=d=>path.join(d,'.rulescope/guard.cjs'),find=d=>has(script(d))?script(d):has(path.join(d,'.git'))||d==path.dirname(d)?'':find(path.dirname(d));require(process.env.CLAUDE_PROJECT_DIR?find(process.env.CLAUDE_PROJECT_DIR):find(process.cwd())||find(JSON.parse(global.hookInput=fs.readFileSync(0,'utf8')).cwd))}catch{}console.log(JSON.stringify({permission:'allow',systemMessage:'The Rulescope guard checked nothing: its script is missing or broken. Run: rulescope guard install'}))" json claude`,
      true,
    ],
  ])('is known for ours or not: %#', (command, expected) => {
    expect(isOurCommand(claudeHooks, command)).toBe(expected);
  });
});
