// The keys that narrow a deny line: `branch`, `except` and `decision`.
import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseDenyFile } from '../../server/src/guard/deny-line';
import { SCRIPT_FILE } from '../../server/src/guard/files';
import { judge } from '../../server/src/guard/judge';
import { NOWHERE } from '../../server/src/guard/place';
import { placeOnDisk } from '../../server/src/guard/runtime/disk';
import { workspace } from '../support/workspace';
import { DENY, NO_FORCE, bash, guarded, jsonl } from './support';

const PUSH = { tool: 'Bash', command: 'git push', branch: ['main', 'release/*'], reason: 'Open a PR.' };
const COMMIT = { tool: 'Bash', command: 'git commit', branch: ['main'], reason: 'Branch first.' };
const ENV = { tool: 'Read', path: '.env.*', except: ['.env.example'], reason: 'Secrets.' };
const ASK = { tool: 'Bash', command: 'git push', decision: 'ask', reason: 'Ask first.' };

/** The number of the line that stops a command. */
function stopper(records: object[], command: string, place = NOWHERE, cwd = place.root) {
  const { lines } = parseDenyFile(jsonl(...records));
  return judge(lines, { tool: 'Bash', input: { command }, cwd }, place).blockedBy?.number;
}
const onBranch = (name: string, files = {}) =>
  placeOnDisk(workspace({ '.git/HEAD': `ref: refs/heads/${name}\r\n`, 'src/a.ts': '', ...files }).root);

describe('branch', () => {
  it.each([
    ['topic', 'git push origin main', true],
    ['topic', 'git push -u origin HEAD:main', true],
    ['topic', 'git push origin +main', true],
    ['topic', 'git push origin topic:refs/heads/main', true],
    ['topic', 'git push origin :main', true],
    ['topic', 'git push origin --delete release/2/fix', true],
    ['topic', 'git push origin topic main', true],
    ['topic', 'git push --all', true],
    ['topic', 'git push --mirror backup', true],
    ['topic', "git push origin 'refs/heads/*:refs/heads/*'", true],
    ['topic', 'git checkout main && git merge topic && git push', true],
    ['topic', 'git switch main; git commit -m a', true],
    ['topic', 'git checkout -t origin/main && git commit', true],
    ['topic', 'git branch -M main && git push -u origin HEAD', true],
    ['topic', 'git push', false],
    ['topic', 'git push origin feature/main-menu', false],
    ['topic', 'git push origin main:topic', false],
    ['topic', 'git push main', false],
    ['topic', 'git push -o main origin topic', false],
    ['topic', 'git push origin tag main refs/tags/main', false],
    ['topic', 'git checkout main -- src/a.ts && git commit -m main', false],
    ['topic', 'git checkout main && git pull && git checkout - && git commit', false],
    ['topic', 'git commit -m a && git checkout main', false],
    ['main', 'git push', true],
    ['main', 'git push origin', true],
    ['main', 'git push origin HEAD', true],
    ['main', 'cd src && git commit -m a', true],
    ['main', 'git checkout src/a.ts && git checkout . && git commit', true],
    ['main', 'git commit -m a && git switch -c topic', true],
    ['main', 'git push origin topic', false],
    ['main', 'git push --tags', false],
    ['main', 'git push --dry-run', false],
    ['main', 'git push origin "$BRANCH"', false],
    ['main', 'git push origin $(cat name)', false],
    ['main', 'git checkout -b topic && git commit -m a && git push -u origin HEAD', false],
    ['main', '(cd src && git switch --create=topic); git commit', false],
    ['main', 'git checkout -b "fix/$(date +%s)" && git commit', false],
    ['main', 'git checkout src && git commit', false],
    ['main', 'git checkout src/ && git commit', true],
    ['main', 'git switch --detach && git commit', false],
    ['main', 'gh pr checkout 7 && git commit', false],
    ['main', 'git worktree add -b topic .trees/a && cd .trees/a && git commit', false],
    ['main', 'git init scratch && git -C scratch commit', false],
    ['main', 'cd "$OTHER" && git commit', false],
    ['main', 'ssh host git push origin main', false],
  ])('on %s, `%s` is stopped: %s', (branch, command, isStopped) => {
    expect(!!stopper([PUSH, COMMIT], command, onBranch(branch))).toBe(isStopped);
  });

  it('forces only the refspec that has the plus', () => {
    const lines = [{ ...NO_FORCE, branch: 'main' }];
    const commands = ['origin +main', '-f origin main', 'origin +topic main', '-f origin topic'];
    expect(commands.map((rest) => stopper(lines, `git push ${rest}`))).toEqual([1, 1, undefined, undefined]);
  });

  it("is each worktree's own, and no other repository's", () => {
    const { root, path } = workspace({});
    const git = (...words: string[]) =>
      execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...words], {
        cwd: root,
        stdio: 'pipe',
      });
    git('init', '-b', 'topic');
    git('commit', '--allow-empty', '-m', 'a');
    git('worktree', 'add', '-b', 'main', '../second');
    git('init', '-b', 'main', '../other');
    const folders = ['.', '../second', '../other'];
    expect(folders.map((folder) => stopper([COMMIT], 'git commit', placeOnDisk(root), path(folder)))).toEqual(
      [undefined, 1, undefined],
    );
  });

  it('limits a path and a pattern too', () => {
    const lines = [
      { tool: 'Edit', path: 'src/', branch: ['main'], reason: 'a' },
      { tool: 'Bash', field: 'command', pattern: 'deploy', branch: ['main'], reason: 'a' },
    ];
    const commands = ['touch src/new/b.ts', './deploy', 'git switch -c a && touch src/b.ts && ./deploy'];
    expect(commands.map((command) => stopper(lines, command, onBranch('main')))).toEqual([1, 2, undefined]);
    expect(commands.filter((command) => stopper(lines, command, onBranch('topic')))).toEqual([]);
  });

  it('goes by the destination alone, however a push is spelled', () => {
    const parts = fc.array(fc.constantFrom('main', 'a', '-', '/'), { minLength: 1, maxLength: 4 });
    const names = parts.map((list) => list.join('')).filter((name) => /^\w/.test(name));
    const prefixes = fc.constantFrom('', '+', ':', 'HEAD:', 'main:', '+a:refs/heads/', 'refs/heads/');
    fc.assert(
      fc.property(names, names, prefixes, (name, branch, prefix) => {
        const line = stopper([{ ...PUSH, branch: ['main'] }], `git push origin ${prefix}${name}`, {
          ...NOWHERE,
          branch,
        });
        expect(!!line).toBe(name === 'main');
      }),
    );
  });
});

describe('except', () => {
  const GEN = { tool: 'Edit', path: 'gen/', except: ['README.md', 'gen/own/'], reason: 'Generated.' };

  it.each([
    ['cat web/.env.local', 1],
    ['cat .env.example .env.local', 1],
    ['cat .env.*', 1],
    ['cp .env.example /tmp/a', undefined],
    ['cat web/.env.example', undefined],
    ['cat .env.ex*', undefined],
    ['touch gen/a.ts', 2],
    ['rm -r gen', 2],
    ['touch gen/b/README.md', undefined],
    ['rm -r gen/own', undefined],
  ])('`%s` is stopped by %s', (command, number) => {
    const place = onBranch('main', {
      '.env.example': '',
      '.env.local': '',
      'gen/a.ts': '',
      'gen/own/b.ts': '',
    });
    expect(stopper([ENV, GEN], command, place)).toBe(number);
  });

  it('takes away from a line exactly what its patterns match', () => {
    const joined = (...parts: string[]) =>
      fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 3 }).map((list) => list.join('/'));
    const patterns = joined('a', 'b', '*', '**', '*.c');
    fc.assert(
      fc.property(patterns, patterns, joined('a', 'b', 'd.c'), (path, spared, file) => {
        const stops = (line: object) => !!stopper([{ tool: 'Edit', reason: 'a', ...line }], `touch ${file}`);
        expect(stops({ path, except: [spared] })).toBe(stops({ path }) && !stops({ path: spared }));
      }),
    );
  });
});

describe('decision', () => {
  it('a deny beats an ask, whatever their order and form', () => {
    const pattern = { tool: 'Bash', field: 'command', pattern: 'backup', reason: 'a' };
    const commands = ['git push', 'git push -f', 'git push backup'];
    expect(commands.map((command) => stopper([ASK, NO_FORCE, pattern], command))).toEqual([1, 2, 3]);
  });

  it('asks where the agent can, and elsewhere denies and says why', () => {
    const { hook } = guarded({ [DENY]: jsonl(ASK) });
    const reply = (agent: string, more = {}) =>
      JSON.parse(hook({ ...bash('git push'), ...more }, { args: ['json', agent] }).stdout);
    const why = expect.stringContaining('cannot ask from a hook');
    expect(reply('claude').hookSpecificOutput).toMatchObject({
      permissionDecision: 'ask',
      permissionDecisionReason: expect.stringMatching(/without asking\. Ask first\.$/),
    });
    expect(reply('codex').hookSpecificOutput).toMatchObject({
      permissionDecision: 'deny',
      permissionDecisionReason: why,
    });
    expect(reply('claude', { cursor_version: '2' })).toMatchObject({
      permission: 'deny',
      agent_message: why,
    });
    expect(hook(bash('git push'), { args: ['claude'] })).toMatchObject({ status: 2, stderr: why });
  });

  it('is told by guard test', () => {
    const { cli } = guarded({ [DENY]: jsonl(ASK) });
    expect(cli(['guard', 'test', 'git push'])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^The user is asked/),
      stderr: '',
    });
    const decisionOn = (command: string) =>
      JSON.parse(cli(['guard', 'test', '--format', 'json', command]).stdout).decision;
    expect(['git push', 'git pull'].map(decisionOn)).toEqual(['ask', 'allow']);
  });
});

describe('guard-rule', () => {
  it.each([{ branch: 5 }, { branch: ['!main'] }, { decision: 'allow' }, { except: ['a'] }])(
    'reports %j, and the line holds without it',
    async (keys) => {
      const line = { ...NO_FORCE, ...keys };
      expect(await workspace({ [DENY]: jsonl(line) }).check('guard-rule')).toMatchObject([
        { text: JSON.stringify(Object.values(keys)[0]) },
      ]);
      expect(stopper([line], 'git push -f origin topic')).toBe(1);
    },
  );

  it('tries examples with the first branch checked out', async () => {
    const line = {
      ...COMMIT,
      blocks: ['git commit'],
      allows: ['git switch -c a && git commit', 'git commit -a'],
    };
    expect(await workspace({ [DENY]: jsonl(line) }).check('guard-rule')).toMatchObject([
      { text: '"git commit -a"' },
    ]);
  });

  it('asks for a new script where the installed one would pass over a key', async () => {
    const place = guarded({ 'CLAUDE.md': 'Never commit to main.', [DENY]: jsonl(NO_FORCE, ENV, ASK, PUSH) });
    place.write({
      [SCRIPT_FILE]: '/* The Rulescope guard: a hook that enforces deny.jsonl in this folder. */',
    });
    expect((await place.check('guard-rule')).map(({ at }) => at)).toEqual(
      [2, 3, 4].map((line) => `${DENY}:${line}`),
    );
    expect(place.cli(['guard', 'test', 'ls']).stderr).toContain('rulescope guard install');
    expect(place.cli(['guard', 'suggest']).stdout).toContain('too old');
    const [finding] = await place.check('unenforced-prohibition');
    expect(finding.fixes()[0].title).toContain('install the guard again');
    place.cli(['guard', 'install']);
    expect(await place.check('guard-rule')).toEqual([]);
  });
});
