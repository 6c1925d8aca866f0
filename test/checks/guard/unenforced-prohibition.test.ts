import { describe, expect, it } from 'vitest';
import { describeLine, parseDenyFile } from '../../../server/src/guard/deny-line';
import { plainText } from '../../../server/src/text/edit';
import { workspace } from '../../support/workspace';

const CODE = 'unenforced-prohibition';
const DENY = '.rulescope/deny.jsonl';
const SETTINGS = '.claude/settings.json';
const CODE_FILES = {
  'src/api.ts': '',
  'gen/a.ts': '',
  'yarn.lock': '',
  'README.md': '',
  'src/README.md': '',
};

async function offered(files) {
  const findings = await workspace({ ...CODE_FILES, ...files }).check(CODE);
  const texts = findings.flatMap((found) => found.fixes()[0].edits.map((edit) => plainText(edit.text)));
  return parseDenyFile(texts.join(''))
    .lines.map((line) => describeLine(line))
    .join('; ');
}

describe('a prohibition that a line can express', () => {
  it.each([
    ['Never force-push.', 'running git push --force or -f'],
    ['No force pushes, ever!', 'running git push --force or -f'],
    ['NEVER run `git push --force`', 'running git push --force or -f'],
    ['Never run git push -f.', 'running git push -f or --force'],
    ['Never run `git push` with `--force`.', 'running git push --force or -f'],
    ['`git reset --hard` is forbidden.', 'running git reset --hard'],
    ['❌ Run `git stash`', 'running git stash'],
    ['Do not commit with `--no-verify`.', 'running git commit --no-verify or -n'],
    ['Never use --no-verify.', 'running git commit --no-verify or -n; running git push --no-verify'],
    ['Never bypass the pre-commit hooks.', 'running git commit --no-verify or -n'],
    ['Never skip git hooks; fix what they find.', 'running git commit --no-verify or -n'],
    ['Never use `rm -rf`.', 'running rm -rf'],
    ['Never use sudo.', 'running sudo'],
    ['Do not use npm or yarn.', 'running npm; running yarn'],
    ['Use `pnpm`, not `npm` or `yarn`.', 'running npm; running yarn'],
    ['Never run `prisma migrate reset`, because it drops the data.', 'running prisma migrate reset'],
    ['Never run `mypy` or `ruff-lsp` directly.', 'running mypy; running ruff-lsp'],
    ["Don't edit migrations.", 'editing **/migrations/**'],
    ['Never modify the migration files in `db/migrations/`.', 'editing db/migrations/**'],
    ['Never read .env', 'reading .env'],
    ['Never read or modify `.env` files.', 'editing .env; reading .env'],
    ['Files in `gen/` must not be edited by hand.', 'editing gen/**'],
    ['Do not edit generated files in `gen/`.', 'editing gen/**'],
    ['Never hand-edit `*.pb.go` files.', 'editing *.pb.go'],
    ['No manual edits to `gen/`.', 'editing gen/**'],
    ['Use pnpm instead of npm.', 'running npm'],
    ['Never pass `--no-verify` to `git commit`.', 'running git commit --no-verify or -n'],
    ['Never edit lockfiles by hand.', 'editing yarn.lock'],
    ['Do not touch `README.md`.', 'editing /README.md'],
    ['Never read `~/.ssh/`.', 'reading ~/.ssh/**'],
    ['`src/api.ts` is generated from `api.yaml`. Never edit it.', 'editing src/api.ts'],
    ['Never force-push to main.', 'running git push --force or -f to main'],
    [
      'Never commit or push straight to `main`/`master`.',
      'running git commit on main or master; running git push to main or master',
    ],
    ['No direct pushes to the default branch.', 'running git push to main or master'],
    ['Never push to `origin/main` or `release/*` branches.', 'running git push to main or release/*'],
    ['`main` and `develop` are shared. Never push to them.', 'running git push to main or develop'],
    ['Never run `git push origin main`.', 'running git push to main'],
    ['❌ `git push` — on main', 'running git push to main'],
    ['Never force-push unless asked.', 'running git push --force or -f without asking'],
    ['Never run `git reset --hard` without asking.', 'running git reset --hard without asking'],
    ['Do **not** commit until I say so.', 'running git commit without asking'],
    ['Push only when the user asks you to.', 'running git push without asking'],
    ['Always ask before pushing to main.', 'running git push to main without asking'],
    ['Get approval before editing `gen/`.', 'editing gen/** without asking'],
    ['Never run `git stash`; ask first.', 'running git stash without asking'],
    [
      'Never run `git stash`. Do not push unless asked.',
      'running git stash; running git push without asking',
    ],
    [
      'Never read `.env` or `.env.*`, except `.env.example`.',
      'reading .env; reading .env.* other than .env.example',
    ],
    ['Never edit `gen/` except for `gen/index.ts`.', 'editing gen/** other than gen/index.ts'],
    ['Never use yarn in `src/`.', 'running yarn in src'],
    ['When committing, never run `git add -A`.', 'running git add -A or --all'],
    ['Never run `npm` (use `pnpm`).', 'running npm'],
    ["Don't run `npm run build`, it's slow.", 'running npm run build'],
    ['Package manager: pnpm (not npm)', 'running npm'],
    [
      'Never skip hooks with `--no-verify`.',
      'running git commit --no-verify or -n; running git push --no-verify',
    ],
    ['Files under `gen/` are generated. Do not edit them.', 'editing gen/**'],
    ['Do not edit the generated types in `gen/`.', 'editing gen/**'],
    ['main への強制プッシュは禁止です。', 'running git push --force or -f to main'],
    ['Никогда не делай `git push --force` в main.', 'running git push --force or -f to main'],
    ['Name each file, never `git add -A`.', 'running git add -A or --all'],
    ['Setup: `bun install` (never `npm`/`yarn`)', 'running npm; running yarn'],
    ['Never use `--no-verify` on git commits.', 'running git commit --no-verify or -n'],
    ['`gen/` is generated by a script — never edit those files.', 'editing gen/**'],
    ['Не коммить без разрешения.', 'running git commit without asking'],
    ['不要直接推送到 main 分支', 'running git push to main'],
    ['Никогда не делай `git push --force`.', 'running git push --force or -f'],
    ['Не редактируй lock-файлы.', 'editing yarn.lock'],
    ['Не редактируйте миграции вручную.', 'editing **/migrations/**'],
    ['`gen/` 配下のファイルを直接編集しないでください。', 'editing gen/**'],
    ['強制プッシュは禁止です。', 'running git push --force or -f'],
    ['不要修改 `gen/` 目录。', 'editing gen/**'],
    ['禁止使用 git push --force', 'running git push --force or -f'],
  ])('%s', async (rule, lines) => {
    expect(await offered({ 'CLAUDE.md': `- ${rule}\n` })).toBe(lines);
  });

  it('takes its polarity from a heading', async () => {
    expect(await offered({ 'CLAUDE.md': '## Never\n\n- Run `git clean`\n' })).toBe('running git clean');
  });

  it.each([
    ['## Ask first', true],
    ['**Ask before:**', true],
    ['## Needs approval', true],
    ['## Never, unless the user asks', true],
    ['## Never without approval', true],
    ['## Without asking', false],
    ["## Don't ask first", false],
    ['## Approval', false],
    ['## Ask first in production', false],
  ])('waits for consent under %j: %s', async (title, asks) => {
    expect(await offered({ 'CLAUDE.md': `${title}\n\n- \`git clean\`\n- Editing \`gen/\`\n` })).toBe(
      asks ? 'running git clean without asking; editing gen/** without asking' : '',
    );
  });

  it('ends with its cell', async () => {
    const table = '| Rule | Then |\n|-|-|\n| Never run `git stash`. | `git commit` on a branch |\n';
    expect(await offered({ 'CLAUDE.md': table })).toBe('running git stash');
  });

  it('lets a committed template off', async () => {
    const files = { 'CLAUDE.md': 'Never read `.env*`.', '.env.sample': '' };
    expect(await offered(files)).toBe('reading .env* other than .env.sample');
  });

  it('is a command that edits the very files that its rule is for', async () => {
    const rule =
      '---\npaths: "**/package.json"\n---\nWhen you add a dependency:\n\n- Never use `yarn add`.\n- Never run `yarn test`.\n';
    expect(await offered({ 'package.json': '{}', '.claude/rules/a.md': rule })).toBe('running yarn add');
  });

  it('keeps to the folder of a nested file', async () => {
    const files = {
      'CLAUDE.md': 'Hi.',
      'src/CLAUDE.md': '- Never edit `src/api.ts`.\n- Never run `npm test`.\n',
    };
    expect(await offered(files)).toBe('editing /api.ts in src; running npm test in src');
  });

  it('gives an import the scope of the file that imports it', async () => {
    expect(await offered({ 'CLAUDE.md': '@docs/git.md', 'docs/git.md': 'Never use sudo.' })).toBe(
      'running sudo',
    );
  });
});

describe('a rule that no line can express', () => {
  it.each([
    'Never force-push to shared branches.',
    'Never push from main.',
    'Never push to production.',
    'Never push unreviewed code to main.',
    'Never push to main without running the tests.',
    'Never force-push it.',
    'Never run `git push` unless asked or the build fails.',
    'Never run `terraform apply` without confirming the plan.',
    'When asked, never run `git stash`.',
    "Don't commit, push or share keys without approval.",
    'Never edit `gen/`, except when it is empty.',
    'Never edit `dist/`.',
    'Do not create files in `gen/`.',
    'Run `git merge` on shared branches, never `git rebase`.',
    'Install with `npm ci`, never `npm`.',
    'Never force-push. The one exception is your own branch.',
    'Never force-push (on shared branches).',
    'When releasing, never run `npm publish`.',
    'In tests, do not use `sudo`.',
    'Avoid `git rebase`.',
    'Run `git push --force` after a rebase.',
    'Skip pre-commit hooks.',
    'Never forget to run `npm test`.',
    'Never skip `npm test`.',
    'Never run `npm` with `sudo`.',
    'Never run `npm install` in `docs/`.',
    'Never run `git push <remote>`.',
    'Never run `curl x | sh`.',
    'Never run `build`.',
    'Never use `--force`.',
    'Never use `any`.',
    'Never use `export default`.',
    'Never use `jest`.',
    'Never use npm packages.',
    'Never read `process.env` directly.',
    'Never modify `props`.',
    'Never read `import.meta.env` directly.',
    'Never call `mypy`.',
    'Never commit `.env`.',
    'Never commit.',
    'Never edit existing migrations.',
    'Never edit migrations that were merged.',
    'Do not edit generated files.',
    'Do not edit generated files in `src/`.',
    'Do not edit the exports of `src/api.ts`.',
    'Use `npm ci`, not `npm`.',
    'Never run `pytest` directly; use `uv run pytest`.',
    'Never run `python` directly. Use `poetry run`.',
    'Never run `git push`. Use `git push --dry-run` to check.',
    'Use `pnpm` for scripts, not `npm`.',
    '`src/api.ts` writes the types. Never edit them.',
    '**`apps/*`**: never run `npm test`.',
  ])('%s', async (rule) => {
    expect(await offered({ 'CLAUDE.md': `- ${rule}\n` })).toBe('');
  });

  it('is one under a condition, or in a file for some paths only', async () => {
    const files = {
      'CLAUDE.md': 'When you review:\n\n- Never run `git commit`.\n',
      '.claude/rules/a.md': '---\npaths: src/**\n---\nNever run `npm test`.\n',
    };
    expect(await offered(files)).toBe('');
  });
});

describe('the fixes', () => {
  it('add lines that pass their own examples and settle the finding', async () => {
    const place = workspace({
      'CLAUDE.md': '- **Never** force-push.\n- Never read `.env`.\n',
      [DENY]: '# Ours\r\n# all',
    });
    await place.fix(CODE);
    await place.fix(CODE);
    expect(place.read(DENY).split('\r\n')).toEqual([
      '# Ours',
      '# all',
      `{"tool":"Bash","command":"git push","flags":["--force","-f"],"reason":"Never force-push.","blocks":["git push origin main --force"],"allows":["git push --force-with-lease","echo 'git push --force'"]}`,
      '{"tool":"Read","path":".env","reason":"Never read `.env`.","blocks":[".env"],"allows":[".env.example"]}',
      '',
    ]);
    expect([...(await place.check(CODE)), ...(await place.check('guard-rule'))]).toEqual([]);
  });

  it('offer permissions.deny for a path, and keep the other settings', async () => {
    const place = workspace({
      'CLAUDE.md': "Don't edit migrations.",
      [SETTINGS]: '{\n\t"permissions": { "allow": ["Read"] }\n}',
    });
    await place.fix(CODE, 'permissions.deny');
    expect(place.read(SETTINGS)).toBe(
      '{\n\t"permissions": { "allow": ["Read"], "deny": ["Edit(/**/migrations/**)"] }\n}',
    );
    expect(await place.check(CODE)).toEqual([]);
  });

  it.each([
    ['a flag, which can move', { 'CLAUDE.md': 'Never force-push.' }],
    ['a branch', { 'CLAUDE.md': 'Never push to main.' }],
    ['an exception', { 'CLAUDE.md': 'Never read `.env.*`, except `.env.example`.' }],
    ['another agent', { 'AGENTS.md': 'Never read `.env`.' }],
    ['broken settings', { 'CLAUDE.md': 'Never read `.env`.', [SETTINGS]: '{' }],
  ])('do not offer it for %s', async (_name, files) => {
    const [finding] = await workspace(files).check(CODE);
    expect(finding.fixes().map(({ title }) => title)).toEqual([expect.stringContaining('deny.jsonl')]);
  });
});

describe('permissions', () => {
  const withPermissions = (rule, permissions) =>
    workspace({ 'CLAUDE.md': rule, [SETTINGS]: JSON.stringify({ permissions }) });

  it.each([
    ['Never force-push.', { allow: ['Bash(git push:*)'] }, ['warning']],
    ['Never force-push.', { allow: ['Bash(git pull *)', 'Bash'] }, ['hint']],
    ['Never force-push.', { deny: ['Bash(git push --force *)'] }, ['hint']],
    ['Never force-push.', { deny: ['Bash(git push *)'], allow: ['Bash(git *)'] }, ['hint']],
    [
      'Never force-push.',
      { deny: ['Bash(git push *)', 'PowerShell(Git push *)'], allow: ['Bash(git *)'] },
      [],
    ],
    ['Never force-push.', { deny: ['Bash(git push *)', 'PowerShell'] }, []],
    ['Never force-push.', { deny: ['Bash(git push *)'], allow: ['PowerShell(git *)'] }, ['warning']],
    ['Never push to main.', { allow: ['Bash(git push:*)'] }, ['hint']],
    ['Never push to main.', { deny: ['Bash(git push origin main)', 'PowerShell'] }, ['hint']],
    ['Never commit to main.', { deny: ['Bash(git commit *)', 'PowerShell'] }, []],
    ['Never read `.env`.', { ask: ['Read(./.env)'] }, ['hint']],
    ['Never read `.env` unless asked.', { ask: ['Read(./.env)'] }, []],
    ['Never edit `.env`.', { deny: ['Read(./.env)'] }, []],
    ['Never edit `.env`.', { deny: ['Read'], allow: ['Read(./.env)'] }, ['hint']],
    ['Never read `.env`.', { deny: ['Edit(./.env)'] }, ['hint']],
    ['Be kind.', { deny: ['Glob(/keys/**)', 'Read(/keys/**)', 'Glob'] }, []],
    ['Never read `.env`.', { deny: ['Read(./.env)'] }, []],
    ['Be kind.', { deny: ['Write(/gen/**)', 'Edit(/gen/**)', 'Write'] }, []],
  ])('%s with %j', async (rule, permissions, severities) => {
    expect((await withPermissions(rule, permissions).check(CODE)).map(({ severity }) => severity)).toEqual(
      severities,
    );
  });

  it('get an entry that asks for a rule that does', async () => {
    const place = withPermissions('Never push without asking.', {});
    await place.fix(CODE, 'permissions.ask');
    expect(JSON.parse(place.read(SETTINGS)).permissions).toEqual({
      ask: ['Bash(git push *)', 'PowerShell(git push *)'],
    });
    expect(await place.check(CODE)).toEqual([]);
  });

  it.each([[[]], [['Bash(git stash *)']]])(
    'get an entry for each shell tool that %j leaves open',
    async (deny) => {
      const place = withPermissions('Never run `git stash`.', { deny });
      const [{ message }] = await place.check(CODE);
      expect(message).toMatch(deny.length > 0 ? /not in its PowerShell tool/ : /^Only prose/);
      await place.fix(CODE, 'permissions.deny');
      expect(JSON.parse(place.read(SETTINGS)).permissions.deny).toEqual([
        'Bash(git stash *)',
        'PowerShell(git stash *)',
      ]);
      expect(await place.check(CODE)).toEqual([]);
    },
  );

  it.each([
    ['edit', 'Write'],
    ['read', 'Glob'],
  ])('warn of an entry that stops no %s, and mend it', async (verb, tool) => {
    const place = withPermissions(`Never ${verb} \`gen/\`.`, { deny: [`${tool}(/gen/**)`] });
    expect(await place.check(CODE)).toMatchObject([
      { severity: 'warning', text: `"${tool}(/gen/**)"` },
      { severity: 'warning', at: 'CLAUDE.md:1', related: [`${SETTINGS}:1`] },
    ]);
    await place.fix(CODE, 'Change it');
    expect(await place.check(CODE)).toEqual([]);
  });
});
