import { describe, expect, it } from 'vitest';
import { fixForSuggestions, suggestionsIn } from '../../server/src/features/guard-suggest';
import { describeLine } from '../../server/src/guard/deny-line';
import { workspace } from '../support/workspace';
import { DENY, NO_FORCE, SETTINGS, bash, guarded, jsonl } from './support';

const CODE_FILES = { 'gen/a.ts': '', 'src/api.ts': '', 'yarn.lock': '' };
const rowsOf = (files) =>
  suggestionsIn(workspace({ ...CODE_FILES, ...files }).analyse().project).prohibitions;
const rowsFor = (text: string) => rowsOf({ 'CLAUDE.md': `- ${text}\n` });

describe('a prohibition that stays prose', () => {
  it.each([
    ['Never use `console.log`.', 'code', 'code'],
    ['Give facts, never guesses.', 'no-target', 'no command or path'],
    ['Do not guess.', 'no-target', 'no command or path'],
    ['Do not mention `src/api.ts` in replies.', 'other-deed', '`src/api.ts`'],
    ['Never commit secrets to git.', 'some-commits', 'some commits'],
    ['Never commit `yarn.lock`.', 'committed', '`yarn.lock`'],
    ['Avoid `git rebase`.', 'advice', 'advises'],
    ['If the build is red, never run `git push`.', 'condition', 'the build is red'],
    ['Never push to main unless it is a hotfix.', 'exception', 'hotfix'],
    ['Never run `git stash`. But a named one is fine.', 'caveat', 'make an exception to it'],
    ['Never edit merged migrations.', 'unread', '"merged"'],
    ['Never edit comments or imports in `src/api.ts`.', 'unread', 'comments'],
    ['Do not change the schema or types (`src/api.ts`).', 'unread', 'schema'],
    ['Do not run the whole suite (`npm test`).', 'unread', 'suite'],
    ['**`apps/*`**: never run `npm test`.', 'place', '`apps/*`'],
    ['Never run `pytest` directly; use `uv run pytest`.', 'asked-for', '`uv run pytest`'],
    ['Never use npm.\n\nInstall the tool:\n\n```sh\nnpm install -g pnpm\n```', 'asked-for', 'install -g'],
    ['Do not create files in `gen/`.', 'only-new', 'new files'],
    ['Never edit `dist/`.', 'throwaway', 'rm -rf dist'],
  ])('%j: %s', (text, cause, words) => {
    expect(rowsFor(text)).toMatchObject([
      { status: 'prose', cause, reason: expect.stringContaining(words), lines: [] },
    ]);
  });

  it("comes last if its guide is a skill's, and is never left out", () => {
    const guide = '- Do not guess.\n- Never run `git stash`.\n';
    const listed = (files) => rowsOf(files).map(({ status, cause }) => cause ?? status);
    const own = ['no-target', 'ready'];
    expect(listed({ '.agents/skills/a/CLAUDE.md': guide, 'CLAUDE.md': guide })).toEqual([
      ...own,
      'skill',
      'skill',
    ]);
    expect(listed({ 'app/templates/CLAUDE.md': guide })).toEqual(own);
    expect(listed({ 'CLAUDE.md': '@skills/a.md', 'skills/a.md': guide })).toEqual(own);
    expect(listed({ 'CLAUDE.md': '-> skills/a.md', 'skills/a.md': guide })).toEqual(own);
  });

  it('may be in the wrong file for a line', () => {
    const rule = 'Never run `npm test`.';
    expect(rowsOf({ '.claude/rules/a.md': `---\npaths: src/*.ts\n---\n${rule}` })).toMatchObject([
      { cause: 'some-files' },
    ]);
    expect(rowsOf({ 'CLAUDE.md': '@tidy/SKILL.md', 'tidy/SKILL.md': rule })).toMatchObject([
      { cause: 'skill' },
    ]);
    expect(rowsOf({ 'CLAUDE.local.md': rule })).toMatchObject([{ cause: 'personal' }]);
  });
});

it.each([
  ['Never commit `.env`, keys or `tmp/`.', 'running git add .env; running git add tmp'],
  ['Do not push, tag or deploy unless asked.', 'running git push without asking'],
  ['Never commit:\n  - `tmp/` — scratch files', 'running git add tmp'],
  ['Never use risky git operations (`clean -f`).', 'running git clean -f or --force'],
  [
    'Never force-push or run risky git commands unless asked.',
    'running git push --force or -f without asking',
  ],
  ['Never push.', 'running git push without asking'],
  ['Do not work on `main`.', 'running git commit on main'],
  ['Never run risky git commands such as `git reset --hard`.', 'running git reset --hard'],
  ['Do not start the dev server (`npm run dev`).', 'running npm run dev'],
  ['Do not edit generated clients (e.g. `gen/a.ts`).', 'editing gen/a.ts'],
  ['Never edit `yarn.lock` or vendored code.', 'editing yarn.lock'],
  ['Never edit `gen/` or `dist/`.', 'editing gen/**'],
  ['Never print, read or share `.env`.', 'reading .env'],
])('part of %j is ready, which the check does not offer', async (text, lines) => {
  const row = rowsFor(text).at(-1)!;
  expect(row).toMatchObject({ status: 'ready', partial: true });
  expect(row.lines.map((line) => describeLine(line)).join('; ')).toBe(lines);
  expect(await workspace({ ...CODE_FILES, 'CLAUDE.md': text }).check('unenforced-prohibition')).toEqual([]);
});

describe('an enforced prohibition', () => {
  it('has a line that covers it or quotes it', () => {
    const own = { tool: 'Bash', field: 'command', pattern: 'DROP', reason: 'Never drop a table.' };
    const files = {
      'CLAUDE.md': '- Never force-push to main.\n- Never drop a table.\n',
      [DENY]: jsonl(NO_FORCE, own),
    };
    const row = { status: 'enforced', reason: expect.stringContaining('not installed') };
    expect(rowsOf(files)).toMatchObject([row, row]);
  });

  it('names an agent that came after the guard', () => {
    const place = workspace({ 'CLAUDE.md': 'Never force-push.', [DENY]: jsonl(NO_FORCE) });
    place.cli(['guard', 'install']);
    expect(suggestionsIn(place.analyse().project).guard).toBe('installed');
    place.write({ 'GEMINI.md': '@CLAUDE.md' });
    expect(suggestionsIn(place.analyse().project)).toMatchObject({
      guard: 'outdated',
      prohibitions: [{ reason: expect.stringContaining('no hook stops Gemini CLI') }],
    });
  });

  it('is not one whose line lets more files off', () => {
    const line = { tool: 'Edit', path: 'src/gen/**', except: ['*.ts'], reason: 'Generated.' };
    expect(
      rowsOf({ 'CLAUDE.md': 'Never edit `src/gen/**`.', 'src/gen/a.ts': '', [DENY]: jsonl(line) }),
    ).toMatchObject([{ status: 'ready' }]);
  });

  it('has a permission for each agent in use', () => {
    const files = {
      'CLAUDE.md': 'Never read `.env`.',
      [SETTINGS]: '{"permissions":{"deny":["Read(.env)"]}}',
    };
    expect(rowsOf(files)).toMatchObject([{ status: 'enforced' }]);
    expect(rowsOf({ ...files, '.rulescope/config.json': '{"agents":["claude","codex"]}' })).toMatchObject([
      { status: 'ready' },
    ]);
  });
});

it('ids differ, and stay when lines move', () => {
  const text = '- Never use sudo.\n- Never use sudo.\n- Do not guess; never run `git stash`.\n';
  const idsOf = (content: string) => rowsOf({ 'CLAUDE.md': content }).map(({ id }) => id);
  expect(new Set(idsOf(text)).size).toBe(4);
  expect(idsOf(`# Rules\n\n- Be brief.\n${text}`)).toEqual(idsOf(text));
});

it('twin files give one line, and a nested one does not stand in for the root', () => {
  const rule = 'Never push to main.';
  const place = workspace({ 'CLAUDE.md': rule, 'GEMINI.md': rule, 'A/CLAUDE.md': rule });
  const { project } = place.analyse();
  place.apply(fixForSuggestions(project, suggestionsIn(project).prohibitions)!);
  const scopes = place
    .read(DENY)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).scope);
  expect(scopes).toEqual([undefined]);
});

describe('guard suggest', () => {
  const files = {
    'CLAUDE.md': '- Never push to main.\n- Never use sudo.\n- Do not guess.\n- Avoid `git rebase`.\n',
    'src/a.ts': '',
  };
  const listed = ({ cli }, cwd = '.') =>
    JSON.parse(cli(['guard', 'suggest', '--format', 'json'], { cwd }).stdout);

  it('folds what nothing can be done about, and changes nothing', () => {
    const { cli, exists } = workspace(files);
    const { status, stdout } = cli(['guard', 'suggest']);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /Avoid `git rebase`[^]*1 × It names no[^]*CLAUDE.md:1 {2}Never push to main[^]*0 enforced, 2 ready to add, 2 prose only[^]*guard install/,
    );
    expect(stdout).not.toContain('Do not guess');
    expect(cli(['guard', 'suggest', '--all']).stdout).toContain('Do not guess');
    expect(exists(DENY)).toBe(false);
  });

  it('adds the chosen lines once, and the hook holds to them', async () => {
    const place = guarded(files);
    const { guard, prohibitions } = listed(place);
    expect([guard, prohibitions[0]]).toMatchObject([
      'installed',
      { path: 'CLAUDE.md', line: 1, column: 3, lines: [{ branch: ['main'] }] },
    ]);
    const statuses = () => listed(place, 'src').prohibitions.map(({ status }) => status);
    expect(place.cli(['guard', 'suggest', '--add', prohibitions[0].id]).stdout).toContain('Added 1 line');
    expect(statuses()).toEqual(['enforced', 'ready', 'prose', 'prose']);
    expect(
      JSON.parse(place.cli(['guard', 'suggest', '--add-all', '--format', 'json']).stdout).added,
    ).toMatchObject([{ command: 'sudo' }]);
    expect(place.cli(['guard', 'suggest', '--add-all']).stdout).toBe('There is nothing to add.\n');
    expect(
      ['main', 'feature/main-menu'].map((name) => place.hook(bash(`git push origin ${name}`)).status),
    ).toEqual([2, 0]);
    expect(await place.check('guard-rule')).toEqual([]);
  });

  it('adds nothing if one id is unknown or has no line', () => {
    const place = workspace(files);
    const [ready, , prose] = listed(place).prohibitions;
    for (const id of ['nothing', prose.id])
      expect(place.cli(['guard', 'suggest', '--add', ready.id, id])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(id),
      });
    expect(place.exists(DENY)).toBe(false);
  });
});

it('takes the scope of a linked file from its link', () => {
  const [{ lines }] = rowsOf({
    '.agents/AGENTS.md': '- Never edit `gen/**`.\n',
    'CLAUDE.md': '-> .agents/AGENTS.md',
  });
  expect(lines.map(({ path, scope = '' }) => [path, scope])).toEqual([['gen/**', '']]);
});

it.each(['dist/', 'dist/*', 'dist/**'])('offers no line that would stop the removal of %s', (path) => {
  expect(rowsFor(`Do not hand-edit \`${path}\`.`)).toMatchObject([{ status: 'prose' }]);
});

it('never takes as the scope a folder that the file only lies in', () => {
  const link = '-> ../docs/shared.md';
  const [{ lines }] = rowsOf({
    'docs/shared.md': '- Never run `git stash`.\n',
    'api/CLAUDE.md': link,
    'web/CLAUDE.md': link,
  });
  expect(lines).toMatchObject([{ scope: 'api' }]);
});
