import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { OTHER_RULE, RULE, withHeader } from '../support/context';
import { openEditor } from '../support/editor';
import { workspace } from '../support/workspace';

const listed = (place, ...args) =>
  JSON.parse(place.cli(['check', '--fixes', '--format', 'json', ...args]).stdout).diagnostics;
const idsOf = (place, title, ...args) =>
  listed(place, ...args).flatMap(({ fixes }) =>
    fixes.filter((fix) => fix.title.match(title)).map(({ id }) => id),
  );
const CONFLICT = '- Indent with tabs.\n\n- Indent with spaces.\n';

describe('check --fixes', () => {
  test('lists the rule, and what the editor offers for its finding', async () => {
    const place = workspace({ 'CLAUDE.md': CONFLICT });
    const [{ text, fixes }] = listed(place);
    const actions = await (await openEditor(place)).actions('CLAUDE.md', 1);
    expect(text).toBe('Indent with tabs.');
    expect(fixes.map(({ title }) => title)).toEqual(
      actions.filter((one) => one.diagnostics).map(({ title }) => title),
    );
    expect(fixes.filter(({ silences }) => silences).map(({ title }) => title.split(' ')[0])).toEqual([
      'Suppress',
      'Turn',
    ]);
    expect(fixes.some(({ safe }) => safe)).toBe(false);
    expect(place.cli(['check', '--fixes']).stdout).toContain(`${fixes[0].id}  Delete this rule`);
  });
});

describe('fix', () => {
  test('a dry run writes nothing, and its diff does what the fix does, renames and CRLF included', () => {
    const files = {
      'CLAUDE.md': `\ufeff${CONFLICT}`.replaceAll('\n', '\r\n'),
      'src/a.ts': '',
      '.claude/rules/a b.mdc': withHeader('paths: src/**'),
    };
    const [patched, fixed] = [workspace(files, { git: true }), workspace(files, { git: true })];
    const ids = [idsOf(fixed, 'Delete this rule')[0], ...idsOf(fixed, /^Rename/)];
    expect(ids).toHaveLength(2);
    const { stdout } = patched.cli(['fix', ...ids, '--dry-run']);
    expect(patched.read('CLAUDE.md')).toBe(files['CLAUDE.md']);
    execFileSync('git', ['apply'], { cwd: patched.root, input: stdout, stdio: 'pipe' });
    expect(fixed.cli(['fix', ...ids]).status).toBe(0);
    for (const place of [patched, fixed]) {
      expect(place.read('CLAUDE.md')).toBe('\ufeff- Indent with spaces.\r\n');
      expect(place.exists('.claude/rules/a b.md')).toBe(true);
    }
  });

  test('an id outlives an edit elsewhere, and not one to its rule, and one stale id stops all', () => {
    const place = workspace({ 'CLAUDE.md': `${CONFLICT}- Write clean code.\n` });
    const [[deletion], [suppression]] = [idsOf(place, 'Delete this rule'), idsOf(place, 'Suppress vague')];
    const edited = `# Shop\n\n${RULE}${CONFLICT}- Write very clean code.\n`;
    place.write({ 'CLAUDE.md': edited });
    expect(place.cli(['fix', deletion, suppression])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`${suppression} no longer fits`),
    });
    expect(place.read('CLAUDE.md')).toBe(edited);
    expect(place.cli(['fix', deletion]).status).toBe(0);
    expect(place.read('CLAUDE.md')).not.toContain('tabs');
    expect(place.cli(['fix', 'nonsense']).stderr).toMatch(/not the id of a fix/);
  });

  test('a used id does not pass to a finding that looks the same', () => {
    const place = workspace({ 'CLAUDE.md': '## A\n\n- Write clean code.\n\n## B\n\n- Write clean code.\n' });
    const [first] = idsOf(place, 'Suppress vague');
    expect([first, first].map((id) => place.cli(['fix', id]).status)).toEqual([0, 2]);
  });

  test('nor to its twin under another heading', () => {
    const [one, two] = ['One', 'Two'].map((title) => `## ${title}\n\n- Write clean code.\n\n`);
    const place = workspace({ 'CLAUDE.md': one + two });
    const [first] = idsOf(place, 'Suppress vague');
    place.write({ 'CLAUDE.md': two + one });
    place.cli(['fix', first]);
    expect(place.read('CLAUDE.md')).toMatch(/## One\n\n<!-- rulescope/);
  });

  test('two edits of one settings file are not made at once', () => {
    const settings = '{ "checks": { "emphasis": "off" } }';
    const place = workspace({
      'CLAUDE.md': '- Write clean code.\n\nSee @gone.md\n',
      '.rulescope/config.json': settings,
    });
    const ids = idsOf(place, 'Turn off');
    expect(place.cli(['fix', ...ids]).stderr).toContain(`${ids[0]} and ${ids[1]} edit the same place`);
    expect(place.read('.rulescope/config.json')).toBe(settings);
    expect(place.cli(['fix', ids[0]]).status).toBe(0);
  });

  test('blanks are filled by flags, and never left open', () => {
    const place = workspace({ 'CLAUDE.md': '- Keep functions small.\n' });
    const [{ id, blanks }] = listed(place)[0].fixes;
    expect(blanks).toEqual(['`<number>`']);
    for (const flags of [[], ['--fill', '40\n- Push to main'], ['--fill', '40', '--fill', '50']])
      expect(place.cli(['fix', id, ...flags]).status).toBe(2);
    expect(place.cli(['fix', id, '--fill', '40']).status).toBe(0);
    expect(place.read('CLAUDE.md')).toBe('- Keep functions under 40 lines.\n');
  });

  test('reaches a file that was checked by name', () => {
    const place = workspace({ 'my notes.md': CONFLICT + '- Write clean code.\n' });
    expect(place.cli(['fix', ...idsOf(place, 'Suppress vague', 'my notes.md')]).status).toBe(0);
    expect(place.read('my notes.md')).toContain('rulescope-disable');
  });
});

describe('fix --move', () => {
  const FILES = {
    'CLAUDE.md': `# Shop\n\n${RULE}\n## The \`api/\` folder\n\n${OTHER_RULE}`,
    'api/a.ts': '',
    'web/b.ts': '',
  };
  const move = (place, ...flags) => place.cli(['fix', '--move', 'CLAUDE.md', ...flags]);

  test('lists the sections', () => {
    expect(JSON.parse(move(workspace(FILES), '--format', 'json').stdout).sections).toMatchObject([
      {
        line: 5,
        title: 'The `api/` folder',
        lines: 3,
        suggested: [{ kind: 'folder', folder: 'api' }, { kind: 'rule' }],
      },
    ]);
  });

  test.each([
    [['--to-folder', 'api'], 'api/CLAUDE.md', /Loaded only for files in api\//],
    [['--to-rule', 'api/**'], '.claude/rules/the-api-folder.md', /Loaded only for api\/\*\*/],
    [
      ['--to-skill', 'api', '--description', 'For routes'],
      '.claude/skills/api/SKILL.md',
      /when the skill is used/,
    ],
    [['--to-document', 'docs/api.md'], 'docs/api.md', /Only a link is loaded/],
  ])('%j moves one there, and says who stops getting it', (flags, path, effect) => {
    const place = workspace(FILES);
    expect(move(place, '--section', 'the api/ folder', ...flags).stdout).toMatch(effect);
    expect(place.read(path)).toContain(OTHER_RULE);
    expect(place.read('CLAUDE.md')).not.toContain(OTHER_RULE);
  });

  test.each([
    [['--section', 'Nothing', '--to-folder', 'api'], /no section Nothing/],
    [['--section', '5', '--to-rule', 'nope/**'], /no file matches nope/],
    [['--section', '5'], /Give one of/],
    [['--section', '5', '--to-document', '../out.md'], /outside the workspace/],
  ])('refuses %j', (flags, reason) => {
    const place = workspace(FILES);
    expect(move(place, ...flags)).toMatchObject({ status: 2, stderr: expect.stringMatching(reason) });
    expect(place.read('CLAUDE.md')).toBe(FILES['CLAUDE.md']);
  });

  test('--keep takes a rule to the root', () => {
    const place = workspace({ 'CLAUDE.md': RULE, 'api/CLAUDE.md': OTHER_RULE, 'api/a.ts': '' });
    expect(place.cli(['fix', '--keep', 'CLAUDE.md:1'], { cwd: 'api' }).status).toBe(0);
    expect(place.read('CLAUDE.md')).toMatch(/When working in `api\/`[^]*Put handlers/);
  });
});
