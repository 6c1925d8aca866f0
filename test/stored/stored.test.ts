// 0.1.0.json holds a workspace, line by line, as that release's commands, fixes and hooks left it.
// It stands for what users have on disk, so it is never edited: a new format gets a new file.
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { observationsOf } from '../../server/src/features/guard-observed';
import { SCRIPT_FILE } from '../../server/src/guard/files';
import { guardStatus } from '../../server/src/host/guard';
import { HOOK_FILES, commandFor, DENY, SETTINGS, bash, commandIn } from '../guard/support';
import { DIST, workspace } from '../support/workspace';
import stored from './0.1.0.json';

const FILES = Object.fromEntries(Object.entries(stored).map(([path, lines]) => [path, lines.join('\n')]));
const open = () => workspace({ ...FILES, [SCRIPT_FILE]: readFileSync(`${DIST}/guard.cjs`) }, { git: true });

/** The files in which the command line reports a code, once for each finding. */
function reported(place: ReturnType<typeof open>, code: string, flags: string[] = []): string[] {
  const { diagnostics } = JSON.parse(place.cli(['check', '--format', 'json', ...flags]).stdout);
  return diagnostics.filter((found) => found.code === code).map(({ path }) => path);
}

const STORED_HOOKS = ['claude', 'cursor', 'codex'].map((agent) => [agent, HOOK_FILES[agent]]);

describe('what 0.1.0 stored', () => {
  it('raises no finding about itself', () => {
    const place = open();
    expect(['config', 'guard-rule', 'unreadable'].flatMap((code) => reported(place, code))).toEqual([]);
  });

  it('settings: a check that was turned off stays off', async () => {
    const place = open();
    expect(await place.check('broken-import')).toEqual([]);
    rmSync(place.path('.rulescope/config.json'));
    expect(await place.check('broken-import')).toHaveLength(1);
  });

  it('settings: every key, written by hand', () => {
    const settings = {
      agents: ['claude', 'cursor', 'copilot', 'codex', 'gemini'],
      maxLines: 80,
      maxLaunchTokens: 4000,
      ignore: ['vendor/'],
      checks: {
        emphasis: 'off',
        'dead-glob': 'warning',
        'vague-rule': 'hint',
        truncated: 'error',
        boilerplate: 'info',
      },
    };
    const text = `// Ours\n${JSON.stringify({ $schema: './config.schema.json', ...settings })}`;
    expect(workspace({ '.rulescope/config.json': text }).analyse().project.workspace.settings).toMatchObject(
      settings,
    );
  });

  it.each([
    ['stale-reference', 'AGENTS.md'],
    ['dead-glob', '.cursor/rules/known.mdc'],
    ['lost-on-compaction', 'api/CLAUDE.md'],
  ])('the baseline hides its %s', (code, path) => {
    const place = open();
    expect([reported(place, code), reported(place, code, ['--no-baseline'])]).toEqual([[], [path]]);
  });

  it('suppression comments hold in lists, quotations, tables and below a header', async () => {
    const place = open();
    const counts = async () => [
      (await place.check('stale-reference')).length,
      (await place.check('dead-glob')).length,
    ];
    expect(await counts()).toEqual([1, 1]);
    for (const file of ['AGENTS.md', '.cursor/rules/suppressed.mdc'])
      place.write({ [file]: FILES[file].replaceAll('rulescope-disable', 'a note') });
    expect(await counts()).toEqual([6, 2]);
  });

  it('each deny line blocks what it did', () => {
    const { cli } = open();
    const lineFor = (command: string, cwd = '.') =>
      JSON.parse(cli(['guard', 'test', '--format', 'json', command], { cwd }).stdout).line;
    expect([
      lineFor('git push -f'),
      lineFor('rm db/migrations/1.sql'),
      lineFor('npm publish', 'api'),
      lineFor('git RESET --hard'),
      lineFor('npm publish'),
    ]).toEqual([1, 2, 3, 4, null]);
  });

  it('drafts keep their ids and counts, and reviewed ones stay closed', () => {
    const place = open();
    expect(JSON.parse(place.cli(['guard', 'review', '--format', 'json']).stdout).drafts).toMatchObject([
      { id: '1c26d118', count: 2, quote: 'I should not have run git clean -fd.' },
      { id: '7bfe3706', count: 1, quote: 'I should not have run terraform destroy.' },
    ]);
    place.cli(['guard', 'review', '--accept', '7bfe3706']);
    expect(place.read(DENY)).toBe(
      `${FILES[DENY]}{"tool":"Bash","command":"terraform destroy","reason":"This was a mistake before. Ask first."}\n`,
    );
  });

  it('the log of loads gives its marks', () => {
    const place = open();
    const launch = place.analyse().project.launch('claude', place.root);
    const { observed } = observationsOf(launch);
    const marks = launch
      .contextFor(place.path('api/a.ts'))
      .flatMap((source) =>
        observed(source) ? `${launch.workspace.display(source.path)} ${observed(source)}` : [],
      );
    expect(marks).toEqual(['CLAUDE.md seen', 'AGENTS.md seen', 'api/CLAUDE.md dropped']);
  });

  it.skipIf(process.platform === 'win32').each(STORED_HOOKS.map(([, file]) => file))(
    'the command in %s still blocks with exit 2',
    (file) => {
      const { root } = open();
      const run = (command: string) =>
        spawnSync('sh', ['-c', commandIn(FILES[file])], {
          cwd: root,
          input: JSON.stringify(bash(command)),
          encoding: 'utf8',
          env: { PATH: process.env.PATH, CLAUDE_PROJECT_DIR: root },
        });
      expect(run('git push -f')).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('Never force-push.'),
      });
      expect(run('git push')).toMatchObject({ status: 0, stderr: '' });
    },
  );

  it('hook entries are recognised, and install changes only their commands', () => {
    const place = open();
    expect(guardStatus(place.root)).toMatchObject({ installed: true, hooks: ['remind', 'learn', 'observe'] });
    place.cli(['guard', 'install']);
    for (const [agent, file] of STORED_HOOKS) {
      const [old, now] = [commandIn(FILES[file]), commandFor(agent)].map((command) =>
        JSON.stringify(command),
      );
      expect(place.read(file)).toBe(FILES[file].replaceAll(old, now));
    }
  });

  it('hook entries are removed by uninstall', () => {
    const place = open();
    place.cli(['guard', 'uninstall']);
    expect([place.read(SETTINGS), place.read(DENY)]).toEqual(['{ "model": "opus" }\n', FILES[DENY]]);
    expect([HOOK_FILES.codex, HOOK_FILES.cursor, SCRIPT_FILE].filter(place.exists)).toEqual([]);
  });
});
