import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { planInstall, planUninstall } from '../../server/src/guard/install';
import { openEditor } from '../support/editor';
import { workspace } from '../support/workspace';
import { DENY, NO_FORCE, SETTINGS, bash, guarded, jsonl } from './support';

const THEIRS = { matcher: 'Bash', hooks: [{ type: 'command', command: 'theirs.sh' }] };

describe('guard install', () => {
  it('registers with the agents in use, says what is left to do, and leaves nothing behind', () => {
    const place = workspace({ 'AGENTS.md': 'Hi.', 'GEMINI.md': 'Hi.', '.cursorrules': 'Hi.' });
    expect(place.cli(['guard', 'install']).stdout).toMatch(
      /subfolder[^]*\/hooks[^]*Not covered: Gemini CLI[^]*no security boundary/,
    );
    const files = [SETTINGS, '.cursor/hooks.json', '.codex/hooks.json', '.rulescope/guard.cjs'];
    for (const file of files) expect(place.read(file)).not.toContain(place.root);
    expect(JSON.parse(place.read('.cursor/hooks.json'))).toEqual({
      version: 1,
      hooks: { preToolUse: [{ command: 'node .rulescope/guard.cjs cursor' }] },
    });
    expect(Object.keys(JSON.parse(place.read(SETTINGS)).hooks)).toEqual(['PreToolUse']);
    expect(place.cli(['guard', 'install']).stdout).toMatch(/^The guard is already installed/);
    place.cli(['guard', 'uninstall']);
    expect(['.claude', '.cursor', '.codex', '.rulescope'].filter(place.exists)).toEqual([]);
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
    const settings = fc.record(
      {
        model: fc.string(),
        hooks: fc.constantFrom({ PreToolUse: [THEIRS] }, { Stop: [THEIRS, THEIRS] }, { SessionStart: [] }),
        permissions: fc.constant({ allow: ['Read'] }),
      },
      { requiredKeys: ['permissions'] },
    );
    const layout = fc.tuple(
      fc.constantFrom('', '  ', '    ', '\t'),
      fc.constantFrom('\n', '\r\n'),
      fc.constantFrom('', '\ufeff'),
    );
    fc.assert(
      fc.property(settings, layout, (value, [indent, eol, mark]) => {
        const original =
          mark +
          JSON.stringify(value, null, indent)
            .replace(/\[\s+"Read"\s+\]/, '[ "Read" ]')
            .replaceAll('\n', eol);
        const only = (text) => (path) => (path === SETTINGS ? text : undefined);
        const request = { script: '', inUse: [], hooks: ['learn'] };
        const installed = planInstall(only(original), request).changes.get(SETTINGS);
        expect(JSON.parse(installed.trim()).hooks.Stop).toHaveLength((value.hooks?.Stop?.length ?? 0) + 1);
        expect(installed.replaceAll(eol, '')).not.toMatch(/[\r\n]/);
        expect(planInstall(only(installed), request).changes.has(SETTINGS)).toBe(false);
        expect(planUninstall(only(installed)).changes.get(SETTINGS)).toBe(original);
      }),
    );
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
