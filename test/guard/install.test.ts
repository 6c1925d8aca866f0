import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, statSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { planInstall, planUninstall } from '../../server/src/guard/install';
import { openEditor } from '../support/editor';
import { DIST, workspace } from '../support/workspace';
import { HOOK_FILES, commandFor, DENY, NO_FORCE, SETTINGS, bash, guarded, jsonl } from './support';

const THEIRS = { matcher: 'Bash', hooks: [{ type: 'command', command: 'theirs.sh' }] };

const group = (command: string, more = {}) => ({ hooks: [{ type: 'command', command, ...more }] });

/** The files after a plan is carried out. */
function after(files: Record<string, string>, plan: typeof planInstall, hooks = []) {
  const { changes } = plan((path) => files[path], { script: 'x', inUse: ['cursor', 'codex'], hooks });
  return Object.fromEntries(
    [...new Map([...Object.entries(files), ...changes])].filter(([, text]) => text !== undefined),
  );
}

describe('guard install', () => {
  it('registers with the agents in use, says what is left to do, and leaves nothing behind', () => {
    const place = workspace({
      'AGENTS.md': 'Hi.',
      'GEMINI.md': 'Hi.',
      '.cursorrules': 'Hi.',
      'opencode.json': '{}',
    });
    expect(place.cli(['guard', 'install']).stdout).toMatch(
      /subfolder[^]*\/hooks[^]*Not covered: opencode[^]*no security boundary/,
    );
    const files = [SETTINGS, '.cursor/hooks.json', '.codex/hooks.json', '.rulescope/guard.cjs'];
    for (const file of files) expect(place.read(file)).not.toContain(place.root);
    expect(JSON.parse(place.read('.cursor/hooks.json'))).toEqual({
      version: 1,
      hooks: { preToolUse: [{ command: commandFor('cursor') }] },
    });
    expect(Object.keys(JSON.parse(place.read(SETTINGS)).hooks)).toEqual(['PreToolUse']);
    expect(place.cli(['guard', 'install']).stdout).toMatch(/^The guard is already installed/);
    place.cli(['guard', 'uninstall']);
    expect(['.claude', '.cursor', '.codex', '.gemini', '.rulescope'].filter(place.exists)).toEqual([]);
  });

  it('keeps optional hooks until told otherwise, and the deny lines for ever', () => {
    const place = guarded({ [DENY]: jsonl(NO_FORCE) }, ['--remind', '--learn']);
    place.cli(['guard', 'install', '--observe', '--no-learn']);
    expect(Object.keys(JSON.parse(place.read(SETTINGS)).hooks)).toEqual([
      'PreToolUse',
      'UserPromptSubmit',
      'InstructionsLoaded',
    ]);
    place.hook(bash('ls'));
    place.cli(['guard', 'uninstall']);
    expect([place.read(DENY), place.exists('.rulescope/local')]).toEqual([jsonl(NO_FORCE), false]);
  });

  it.each([
    ['{"a":', /not valid JSON/],
    ['// Ours\n{}', /no comments/],
    ['[]', /not a JSON object/],
    ['{"hooks":{"Stop":{}}}', /not a list/],
    ['{"hooks":{},"hooks":{}}', /same key twice/],
    [Buffer.from('{"a":"\xe9"}', 'latin1'), /not UTF-8/],
    ['-> ../../home/settings.json', /outside the workspace/],
  ])('changes nothing when the settings are %s', (text, cause) => {
    const place = workspace({ '~/settings.json': '{}', [SETTINGS]: text });
    const before = place.read(SETTINGS);
    expect(place.cli(['guard', 'install'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(cause),
    });
    expect([place.read(SETTINGS), place.exists('.rulescope')]).toEqual([before, false]);
  });

  it('only adds bytes, which uninstall takes away again', () => {
    const list = fc.constantFrom([], [THEIRS], [THEIRS, THEIRS], [{ matcher: 'Edit', hooks: [] }]);
    const events = { PreToolUse: list, preToolUse: list, Stop: list, SessionStart: list };
    const settings = fc.record(
      {
        model: fc.string(),
        hooks: fc.record(events, { requiredKeys: [] }),
        permissions: fc.constant({ allow: ['Read'] }),
      },
      { requiredKeys: [] },
    );
    const layout = fc.tuple(
      fc.constantFrom('', '  ', '    ', '\t'),
      fc.constantFrom('\n', '\r\n'),
      fc.constantFrom('', '\ufeff'),
    );
    const installs = fc.array(fc.subarray(['remind', 'learn', 'observe']), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(settings, layout, installs, (value, [indent, eol, mark], choices) => {
        const saved = (json: object) =>
          mark +
          `${JSON.stringify(json, null, indent)}\n`
            .replace(/\[\s+"Read"\s+\]/, '[ "Read" ]')
            .replaceAll('\n', eol);
        const original = {
          [HOOK_FILES.claude]: saved(value),
          [HOOK_FILES.codex]: saved(value),
          [HOOK_FILES.cursor]: saved({ version: 1, ...value }),
        };
        const installed = choices.reduce((files, hooks) => after(files, planInstall, hooks), original);
        const last = choices.at(-1);
        expect(JSON.parse(installed[SETTINGS].trim()).hooks.Stop?.length ?? 0).toBe(
          (value.hooks?.Stop?.length ?? 0) + Number(last.includes('learn')),
        );
        expect(installed[SETTINGS].replaceAll(eol, '')).not.toMatch(/[\r\n]/);
        expect(after(installed, planInstall, last)).toEqual(installed);
        expect(after(installed, planUninstall)).toEqual(original);
      }),
    );
  });

  it('leaves a settings file that was empty, on a clone without the local folder too', () => {
    const original = Object.fromEntries(Object.values(HOOK_FILES).map((file) => [file, '{}\n']));
    const installed = after(original, planInstall, ['learn']);
    expect(Object.keys(installed).filter((file) => file.includes('local/'))).toEqual([]);
    expect(after(installed, planUninstall)).toEqual(original);
  });

  it.each([
    './protect.sh .env .rulescope/guard.cjs',
    'node scripts/protect.js .rulescope/guard.cjs',
    'node .rulescope/guard.cjs claude && ./audit.sh',
    'node .rulescope/guard.cjs.mine',
    'node packages/api/.rulescope/guard.cjs claude',
    `node -e "fs.statSync('.rulescope/guard.cjs')"`,
  ])("takes %s for the user's hook", (command) => {
    const original = { [SETTINGS]: JSON.stringify({ hooks: { PreToolUse: [group(command)] } }) };
    const installed = after(original, planInstall);
    expect(JSON.parse(installed[SETTINGS]).hooks.PreToolUse).toEqual([
      group(command),
      group(commandFor('claude')),
    ]);
    expect(after(installed, planUninstall)).toEqual(original);
    expect(planUninstall((path) => installed[path]).notes).toContainEqual(
      expect.stringContaining('still names'),
    );
  });

  it('updates a command in its place, and keeps what the user added to the entry', () => {
    const settings = (command: string) =>
      JSON.stringify({
        hooks: { PreToolUse: [{ matcher: 'Bash', ...group(command, { timeout: 5 }) }, THEIRS] },
      });
    const before = { [SETTINGS]: settings('node "$CLAUDE_PROJECT_DIR"/.rulescope/guard.cjs claude') };
    expect(after(before, planInstall)[SETTINGS]).toBe(settings(commandFor('claude')));
    expect(JSON.parse(after(before, planUninstall)[SETTINGS])).toEqual({ hooks: { PreToolUse: [THEIRS] } });
  });

  it('works with a deny file that is not UTF-8, and leaves it alone', () => {
    const place = guarded({ [DENY]: Buffer.from(`\ufeff${jsonl(NO_FORCE)}`, 'utf16le') });
    const before = place.read(DENY);
    expect([place.cli(['guard', 'uninstall']).status, place.read(DENY)]).toEqual([0, before]);
  });

  describe.skipIf(process.platform === 'win32')('on a disk that resists', () => {
    const files = { 'AGENTS.md': 'Hi.', [SETTINGS]: '{"model":"opus"}' };
    const listing = (root: string) => readdirSync(root, { recursive: true }).sort();

    it('keeps the mode of the settings', () => {
      const place = workspace(files);
      chmodSync(place.path(SETTINGS), 0o600);
      place.cli(['guard', 'install']);
      expect([place.read(SETTINGS), statSync(place.path(SETTINGS)).mode & 0o777]).toEqual([
        expect.stringContaining('PreToolUse'),
        0o600,
      ]);
    });

    it('changes nothing when the last write fails', () => {
      const place = guarded({ ...files, '.codex/hooks.json': JSON.stringify({ note: 'x'.repeat(900_000) }) });
      const state = () => [listing(place.root), place.read(SETTINGS), place.read('.codex/hooks.json').length];
      const before = state();
      const limited = 'trap "" XFSZ; ulimit -f 800; exec "$@"';
      const command = [process.execPath, `${DIST}/rulescope.js`, 'guard', 'install', '--remind'];
      expect(
        spawnSync('sh', ['-c', limited, 'sh', ...command], { cwd: place.root, encoding: 'utf8' }),
      ).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(
          'Nothing was changed, because .codex/hooks.json could not be written',
        ),
      });
      expect(state()).toEqual(before);
    });

    it('changes nothing when the settings are read-only', () => {
      const place = workspace(files);
      chmodSync(place.path(SETTINGS), 0o444);
      const before = listing(place.root);
      // Root may write anything, unless it gives that up.
      const asUser = process.getuid() === 0 ? ['setpriv', '--bounding-set', '-dac_override'] : [];
      const [program, ...args] = [...asUser, process.execPath, `${DIST}/rulescope.js`, 'guard', 'install'];
      expect(spawnSync(program, args, { cwd: place.root, encoding: 'utf8' })).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(`Nothing was changed, because ${SETTINGS} is read-only.`),
      });
      expect(listing(place.root)).toEqual(before);
    });
  });

  it('takes only its own handler from a group that the user has added to', () => {
    const ours = { type: 'command', command: 'node .rulescope/guard.cjs' };
    const text = JSON.stringify({ hooks: { PreToolUse: [{ ...THEIRS, hooks: [ours, ...THEIRS.hooks] }] } });
    const { changes } = planUninstall((path) => (path === SETTINGS ? text : undefined));
    expect(JSON.parse(changes.get(SETTINGS))).toEqual({ hooks: { PreToolUse: [THEIRS] } });
  });
});

describe('the editor', () => {
  it('installs and uninstalls on request', async () => {
    const editor = await openEditor(workspace({ 'CLAUDE.md': 'Hi.' }));
    const rootUri = editor.uri('.');
    const status = () => editor.request('rulescope/guard/status', { rootUri });
    expect(await editor.request('rulescope/guard/install', { rootUri, hooks: ['learn'] })).toMatchObject({
      ok: true,
    });
    expect(await status()).toEqual({ installed: true, hooks: ['learn'], drafts: [] });
    await editor.request('rulescope/guard/uninstall', { rootUri });
    expect(await status()).toEqual({ installed: false, hooks: [], drafts: [] });
  });

  it('installs nothing in an untrusted workspace', async () => {
    const place = workspace({ 'CLAUDE.md': 'Hi.' });
    const editor = await openEditor(place, { trusted: false });
    expect(
      await editor.request('rulescope/guard/install', { rootUri: editor.uri('.'), hooks: [] }),
    ).toMatchObject({ ok: false });
    expect(place.exists('.rulescope')).toBe(false);
  });
});
