import { describe, expect, it } from 'vitest';
import { enforcementIn } from '../../server/src/features/guard-enforced';
import { observationsOf } from '../../server/src/features/guard-observed';
import { rulesOf } from '../../server/src/prose/extract/rules';
import { openEditor } from '../support/editor';
import { workspace } from '../support/workspace';
import { DENY, NO_FORCE, SETTINGS, guarded, jsonl } from './support';

function shielded(place, agent = 'claude', folder = '.') {
  const { project } = place.analyse();
  const isEnforced = enforcementIn(project.launch(agent, place.path(folder)));
  return rulesOf(project.workspace.open(place.path('AGENTS.md')))
    .filter(isEnforced)
    .map(({ line }) => line);
}

describe('the shield', () => {
  const files = {
    'AGENTS.md': '- Never force-push.\n- Never read `.env`.\n- Never force-push; never leak secrets.\n',
    'api/a.ts': '',
    [DENY]: jsonl(NO_FORCE),
  };

  it('is there only where the hook runs', () => {
    const place = guarded(files);
    expect([shielded(place), shielded(place, 'codex', 'api')]).toEqual([[1], [1]]);
    expect([shielded(place, 'claude', 'api'), shielded(place, 'gemini'), shielded(workspace(files))]).toEqual(
      [[], [], []],
    );
    expect(shielded(guarded({ ...files, [SETTINGS]: '{"disableAllHooks":true}' }))).toEqual([]);
  });

  it.each([
    ['Never force-push.', { ...NO_FORCE, branch: ['main'] }, []],
    ['Never force-push.', { ...NO_FORCE, decision: 'ask' }, []],
    ['Never force-push to main.', { ...NO_FORCE, branch: ['main'] }, [1]],
    ['Never force-push to main or master.', { ...NO_FORCE, branch: ['main'] }, []],
    ['Never force-push to main.', NO_FORCE, [1]],
    ['Never force-push unless asked.', { ...NO_FORCE, decision: 'ask' }, [1]],
    ['Never force-push or deploy unless asked.', NO_FORCE, []],
    ['Never edit `api/`.', { tool: 'Edit', path: 'api/', except: ['api/a.ts'], reason: 'a' }, []],
    [
      'Never edit `api/`, except `api/a.ts`.',
      { tool: 'Edit', path: 'api/', except: ['api/a.ts'], reason: 'a' },
      [1],
    ],
  ])('wants a line that is no weaker than %j: %j', (rule, line, shields) => {
    expect(shielded(guarded({ ...files, 'AGENTS.md': rule, [DENY]: jsonl(line) }))).toEqual(shields);
  });

  it("counts Claude Code's own deny entries", () => {
    const place = workspace({ ...files, [SETTINGS]: '{"permissions":{"deny":["Read(.env)"]}}' });
    expect([shielded(place), shielded(place, 'codex')]).toEqual([[2], []]);
  });

  it('wants an entry for the PowerShell tool too, where that is on', () => {
    const env = { CLAUDE_CODE_USE_POWERSHELL_TOOL: '1' };
    const denying = (deny: string[], more = {}) =>
      shielded(workspace({ ...files, [SETTINGS]: JSON.stringify({ permissions: { deny }, ...more }) }));
    expect(denying(['Bash(git push *)'])).toEqual(process.platform === 'win32' ? [] : [1]);
    expect(denying(['Bash(git push *)'], { env })).toEqual([]);
    expect(denying(['Bash(git push *)', 'PowerShell(git push *)'], { env })).toEqual([1]);
  });
});

it('marks what was seen, dropped and not predicted in the latest conversation', () => {
  const files = {
    'CLAUDE.md': '@a.md',
    'a.md': 'A.',
    'api/CLAUDE.md': '@b.md',
    'api/b.md': 'B.',
    'api/x.ts': '',
    'odd.md': 'C.',
  };
  const place = guarded(files, ['--observe']);
  const load = (name: string, load_reason: string, more = {}) =>
    place.hook({ hook_event_name: 'InstructionsLoaded', file_path: place.path(name), load_reason, ...more });
  const marks = (folder = '.') => {
    const launch = place.analyse().project.launch('claude', place.path(folder));
    const { observed, unpredicted } = observationsOf(launch);
    const sources = [...launch.contextFor(place.path('api/x.ts')), ...unpredicted];
    return sources.flatMap((source) =>
      observed(source) ? `${launch.workspace.display(source.path)} ${observed(source)}` : [],
    );
  };

  load('a.md', 'include', { parent_file_path: place.path('CLAUDE.md') });
  load('CLAUDE.md', 'session_start');
  load('api/CLAUDE.md', 'nested_traversal', { prompt_id: '1', trigger_file_path: place.path('api/x.ts') });
  load('api/b.md', 'include', { prompt_id: '1', parent_file_path: place.path('api/CLAUDE.md') });
  expect(marks()).toEqual(['CLAUDE.md seen', 'a.md seen', 'api/CLAUDE.md seen', 'api/b.md seen']);
  expect(marks('api')).toEqual([]);

  load('CLAUDE.md', 'compact', { prompt_id: '2' });
  expect(marks()).toEqual(['CLAUDE.md seen', 'a.md seen', 'api/CLAUDE.md dropped', 'api/b.md dropped']);

  load('odd.md', 'session_start', { session_id: 'two' });
  expect(marks()).toEqual(['odd.md unpredicted']);
});

it('gives the tree a shield as soon as the editor has installed the guard', async () => {
  const editor = await openEditor(
    workspace({ 'CLAUDE.md': '- Never force-push.\n', 'api/a.ts': '', [DENY]: jsonl(NO_FORCE) }),
  );
  const isEnforced = async (launchFolder: string) =>
    (await editor.request('rulescope/context', { uri: editor.uri('api/a.ts'), launchFolder })).sources[0]
      .rules[0].enforced;
  expect(await isEnforced('.')).toBe(false);
  await editor.request('rulescope/guard/install', { rootUri: editor.uri('.'), hooks: [] });
  expect([await isEnforced('.'), await isEnforced('api')]).toEqual([true, false]);
});
