import { describe, expect, test } from 'vitest';
import { actionsAt } from '../../server/src/features/actions';
import { OTHER_RULE, RULE, loadsFor, withHeader } from '../support/context';
import { workspace } from '../support/workspace';

function offered(place, name, line, title) {
  const analysis = place.analyse();
  const document = analysis.project.workspace.document(place.path(name));
  return actionsAt(analysis, { document, span: document.lines.span(line) })
    .map(({ fix }) => fix)
    .filter((fix) => title.test(fix.title));
}

describe('Keep after compaction', () => {
  function keep(files, name, line) {
    const place = workspace(files);
    place.apply(offered(place, name, line, /^Keep after/)[0]);
    return place;
  }

  test('moves a rule to the root, names its scope, and leaves the rest byte for byte', () => {
    const place = keep(
      {
        'CLAUDE.md': '\ufeff# Guide  \r\n\r\n## Never\r\n* Use tabs',
        'db/CLAUDE.md': '- One.  \n- Never force-push\n  to main.\n  - Not even once.\n- Three.\n',
      },
      'db/CLAUDE.md',
      2,
    );
    expect(place.read('db/CLAUDE.md')).toBe('- One.  \n- Three.\n');
    expect(place.read('CLAUDE.md')).toBe(
      '\ufeff# Guide  \r\n\r\n## Never\r\n* Use tabs\r\n\r\n## When working in `db/`\r\n\r\n- Never force-push\r\n  to main.\r\n  - Not even once.\r\n',
    );
  });

  test('joins the section of an earlier move', () => {
    const place = keep(
      { 'CLAUDE.md': '## When working in `db/`\n\n- One.\n\n## Other\n', 'db/CLAUDE.md': RULE },
      'db/CLAUDE.md',
      1,
    );
    expect(place.read('CLAUDE.md')).toBe(`## When working in \`db/\`\n\n- One.\n${RULE}\n## Other\n`);
  });

  test('takes along the heading and lead-in that give the rule its meaning', () => {
    const place = keep(
      {
        'CLAUDE.md': '',
        '.claude/rules/a.md': withHeader(
          'paths: "**/*.sql"',
          '## Git\n\nDo NOT:\n\n- Push to main\n- Amend\n',
        ),
      },
      '.claude/rules/a.md',
      8,
    );
    expect(place.read('CLAUDE.md')).toBe(
      '## When working on `**/*.sql`\n\n### Git\n\nDo NOT:\n\n- Push to main\n',
    );
  });

  test.each([
    ['## Never\n\n### Git\n\n- Force-push to main\n', 5, '### Never\n\n#### Git\n\n- Force-push to main\n'],
    ['<never>\n\n- Force-push to main\n\n</never>\n', 3, '### never\n\n- Force-push to main\n'],
    [
      '<!-- rulescope-disable-next-line -->\n- Keep it simple.\n- Two.\n',
      2,
      '<!-- rulescope-disable-next-line -->\n- Keep it simple.\n',
    ],
    ['- Follow [this][p].\n\n[p]: ./notes.md\n', 1, '- Follow [this][p].\n\n[p]: db/notes.md\n'],
  ])('keeps the meaning of %j', (text, line, moved) => {
    const place = keep({ 'CLAUDE.md': '', 'db/CLAUDE.md': text, 'db/notes.md': '' }, 'db/CLAUDE.md', line);
    expect(place.read('CLAUDE.md')).toBe(`## When working in \`db/\`\n\n${moved}`);
    expect(place.read('db/CLAUDE.md')).not.toContain('rulescope-disable');
  });

  test('names every scope of a shared file', () => {
    const place = keep(
      { 'CLAUDE.md': '', 'a/CLAUDE.md': '@../x.md', 'b/CLAUDE.md': '@../x.md', 'x.md': RULE },
      'x.md',
      1,
    );
    expect(place.read('CLAUDE.md')).toContain('When working in `a/` or in `b/`');
  });

  test('does not part a lead-in from its list', () => {
    expect(
      offered(
        workspace({ 'db/CLAUDE.md': 'Never do these:\n\n- Drop tables\n' }),
        'db/CLAUDE.md',
        1,
        /^Keep/,
      ),
    ).toEqual([]);
  });

  test('keeps imports and links leading where they did', () => {
    const place = keep(
      {
        'CLAUDE.md': '',
        'db/CLAUDE.md': '- Follow @notes.md and [this](notes.md#top).\n',
        'db/notes.md': RULE,
      },
      'db/CLAUDE.md',
      1,
    );
    expect(place.read('CLAUDE.md')).toContain('- Follow @db/notes.md and [this](db/notes.md#top).\n');
  });

  test('uses the AGENTS.md that all its agents read', () => {
    const place = keep(
      {
        'CLAUDE.md': '@AGENTS.md\n',
        'AGENTS.md': OTHER_RULE,
        'db/CLAUDE.md': '@AGENTS.md\n',
        'db/AGENTS.md': RULE,
      },
      'db/AGENTS.md',
      1,
    );
    expect([place.read('CLAUDE.md'), place.read('AGENTS.md')]).toEqual([
      '@AGENTS.md\n',
      expect.stringContaining(RULE),
    ]);
  });

  test('creates no root CLAUDE.md that would hide an AGENTS.md', () => {
    const place = keep({ 'db/CLAUDE.md': RULE, 'web/AGENTS.md': OTHER_RULE }, 'db/CLAUDE.md', 1);
    expect(loadsFor(place, 'web/a.ts')).toEqual({ 'AGENTS.md': 'launch', 'web/AGENTS.md': 'on-read' });
  });

  test("is not offered for a kept rule, or where it would push text past Codex's cap", () => {
    expect(offered(workspace({ 'CLAUDE.md': RULE }), 'CLAUDE.md', 1, /^Keep/)).toEqual([]);
    const nearlyFull = {
      'AGENTS.md': `${'a'.repeat(99)}\n`.repeat(327),
      'db/AGENTS.md': RULE,
      'web/AGENTS.md': OTHER_RULE,
    };
    expect(offered(workspace(nearlyFull), 'db/AGENTS.md', 1, /^Keep/)).toEqual([]);
  });
});

describe('Move beside the code', () => {
  const SECTION =
    '## Handlers\n\n- Register each in `packages/api/routes.ts`.\n\n### Errors\n\n- Throw from `packages/api/errors.ts`.\n';
  const GUIDE = `# Guide\n\n${SECTION}\n## Git\n\n${RULE}`;
  const CODE = { 'packages/api/routes.ts': '', 'packages/api/errors.ts': '', 'packages/web/a.ts': '' };

  test('makes a nested file of a section', () => {
    const place = workspace({ ...CODE, 'CLAUDE.md': GUIDE });
    place.apply(offered(place, 'CLAUDE.md', 3, /packages\/api\/CLAUDE\.md/)[0]);
    expect([place.read('CLAUDE.md'), place.read('packages/api/CLAUDE.md')]).toEqual([
      `# Guide\n\n## Git\n\n${RULE}`,
      SECTION,
    ]);
  });

  test.each([
    ['claude', 'CLAUDE.md', '.claude/rules/handlers.md'],
    ['cursor', '.cursorrules', '.cursor/rules/handlers.mdc'],
    ['copilot', '.github/copilot-instructions.md', '.github/instructions/handlers.instructions.md'],
  ])('makes a scoped rule for %s', async (agent, name, rule) => {
    const place = workspace({ ...CODE, [name]: GUIDE });
    place.apply(offered(place, name, 3, /a rule for packages\/api/)[0]);
    expect([
      loadsFor(place, 'packages/api/routes.ts', agent)[rule],
      loadsFor(place, 'packages/web/a.ts', agent)[rule],
    ]).toEqual(['on-read', 'never']);
    expect(place.read(rule).endsWith(`---\n\n${SECTION}`)).toBe(true);
    expect(await place.check('frontmatter')).toEqual([]);
  });

  test.each([
    [{ 'CLAUDE.md': '@AGENTS.md\n' }, true],
    [{ 'CLAUDE.md': '-> AGENTS.md' }, true],
    [{}, false],
  ])('bridges a nested AGENTS.md only where Claude Code needs it: %j', (more, isBridged) => {
    const place = workspace({ ...CODE, 'AGENTS.md': GUIDE, ...more });
    place.apply(offered(place, 'AGENTS.md', 3, /packages\/api\/AGENTS\.md \(Codex/)[0]);
    expect(place.exists('packages/api/CLAUDE.md')).toBe(isBridged);
    expect(loadsFor(place, 'packages/api/routes.ts')['packages/api/AGENTS.md']).toBe('on-read');
  });

  test("takes along a heading that forbids, and leaves the file's last lines", () => {
    const tail = '\n[p]: https://example.com\n\n<!-- rulescope-disable emphasis -->\n';
    const place = workspace({
      ...CODE,
      'CLAUDE.md': `## Never do these\n\n### Api\n\n- Edit the routes.\n${tail}`,
    });
    place.apply(offered(place, 'CLAUDE.md', 3, /packages\/api\/CLAUDE\.md/)[0]);
    expect(place.read('packages/api/CLAUDE.md')).toBe('## Never do these\n\n### Api\n\n- Edit the routes.\n');
    expect(place.read('CLAUDE.md')).toBe(`## Never do these\n${tail}`);
  });

  test('adds to a nested file that exists', () => {
    const place = workspace({ ...CODE, 'CLAUDE.md': GUIDE, 'packages/api/CLAUDE.md': OTHER_RULE });
    place.apply(offered(place, 'CLAUDE.md', 3, /packages\/api\/CLAUDE\.md/)[0]);
    expect(place.read('packages/api/CLAUDE.md')).toBe(`${OTHER_RULE}\n${SECTION}`);
  });

  test('is the fix for a long file, where no import is offered', async () => {
    const place = workspace({
      ...CODE,
      'CLAUDE.md': `# Guide\n\n## Web\n\n${RULE.repeat(200)}\n## Git\n\n${OTHER_RULE}`,
    });
    const [found] = await place.check('file-too-long');
    expect(found.fixes().map(({ title }) => title)).toEqual([
      'Move beside the code: “Web” to packages/web/CLAUDE.md',
    ]);
    await place.fix('file-too-long');
    expect(place.read('CLAUDE.md')).toBe(`# Guide\n\n## Git\n\n${OTHER_RULE}`);
  });

  test('takes no passing mention or script for the subject of a section', () => {
    const text = `## Common Api Patterns\n\n\`\`\`\npackages/api/routes.ts\n\`\`\`\n\n${RULE.repeat(12)}- See packages/web/a.ts.\n`;
    expect(offered(workspace({ ...CODE, 'CLAUDE.md': text }), 'CLAUDE.md', 1, /packages/)).toEqual([]);
  });

  test("starts a blank from a scoped rule's own patterns", () => {
    const place = workspace({
      '.cursor/rules/go.mdc': withHeader('globs: **/*.go', `## Style\n\n${OTHER_RULE}`),
    });
    expect(offered(place, '.cursor/rules/go.mdc', 4, /a scoped rule/)[0].edits[0].text).toContainEqual({
      placeholder: '**/*.go',
    });
  });

  test('leaves the pattern to fill in when a section names no code', () => {
    const place = workspace({ 'CLAUDE.md': `## Style\n\n${OTHER_RULE}` });
    const [{ edits }] = offered(place, 'CLAUDE.md', 1, /a scoped rule/);
    expect(edits[0].text).toContainEqual({ placeholder: '**/*' });
  });
});
