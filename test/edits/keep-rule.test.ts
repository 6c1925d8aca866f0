import { describe, expect, test } from 'vitest';
import { offered } from '../support/actions';
import { OTHER_RULE, RULE, loadsFor, withHeader } from '../support/context';
import { workspace } from '../support/workspace';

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
    ['<never>\n\n- Force-push to main\n\n</never>\n', 3, '<never>\n\n- Force-push to main\n\n</never>\n'],
    ['Avoid all of the following.\n\n- Tabs\n- Enums\n', 4, 'Avoid all of the following.\n\n- Enums\n'],
    ['Diese Dinge sind verboten.\n\n- Tabs\n- Enums\n', 3, 'Diese Dinge sind verboten.\n\n- Tabs\n'],
    ['# Nunca\n\n- Tabs\n- Enums\n', 3, '### Nunca\n\n- Tabs\n'],
    ['Never do what follows.\n\n## Git\n\n- Amend\n', 5, 'Never do what follows.\n\n### Git\n\n- Amend\n'],
    ['- In production\n  - Use TLS\n  - Drop nothing\n', 3, '- In production\n  - Drop nothing\n'],
    [
      'Never push to main. The one exception is a hotfix.\n',
      1,
      'Never push to main. The one exception is a hotfix.\n',
    ],
    ['Say you are on CI. Skip the hooks.\n', [1, 22], 'Say you are on CI. Skip the hooks.\n'],
    ['- Never push.\n- Unless asked.\n- Use tabs.\n', 1, '- Never push.\n- Unless asked.\n'],
    ['- Never push.\n- Except for tags.\n- Use tabs.\n', 2, '- Never push.\n- Except for tags.\n'],
    [
      'Never run this.\n\n```sh\nmake nuke\n```\n\nUse tabs.\n',
      1,
      'Never run this.\n\n```sh\nmake nuke\n```\n',
    ],
    [
      '| Never | Why |\n|---|---|\n| amend | shared |\n| push | slow |\n',
      4,
      '| Never | Why |\n|---|---|\n| push | slow |\n',
    ],
    ['<ban>\n- Amend\n- Push\n</ban>\n', 3, '<ban>\n- Push\n</ban>\n'],
    [
      'Never do the following, as here:\n\n```\nlog(x)\n```\n\n- Log\n- Retry\n',
      7,
      'Never do the following, as here:\n\n```\nlog(x)\n```\n\n- Log\n',
    ],
    [
      '## Git\n\nAll of it is taboo.\n\n### Push\n\n- Force\n',
      7,
      '### Git\n\nAll of it is taboo.\n\n#### Push\n\n- Force\n',
    ],
    [
      'These rules apply only to releases.\n\nTag it.\n',
      3,
      'These rules apply only to releases.\n\nTag it.\n',
    ],
    ['## CHANGELOG.md\n\n- Never edit by hand.\n', 3, '### CHANGELOG.md\n\n- Never edit by hand.\n'],
    [
      '- Lint.\n- Never run:\n\n```\na\n```\n\n```\nb\n```\n',
      2,
      '- Never run:\n\n```\na\n```\n\n```\nb\n```\n',
    ],
    ['- Never call `a`.\n- Use `b` instead.\n- Lint.\n', 2, '- Never call `a`.\n- Use `b` instead.\n'],
    ['- See [it][a].\n\n[a]: ../gone.md\n', 1, '- See [it][a].\n\n[a]: gone.md\n'],
    ['1. Lint.\n2. Never amend.\n', 2, '2. Never amend.\n'],
    ['- Follow [notes.md](notes.md).\n', 1, '- Follow [db/notes.md](db/notes.md).\n'],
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

  test.each([
    ['Avoid all of the following.\n\n- Tabs\n', 1],
    ['- Push to main\n- Amend\n\nThese are all forbidden.\n', 1],
    ['**Forbidden:**\n\n```\nx\n```\n\nCall it twice.\n\nPush to main.\n', 9],
    ['❌ Bad\n\nUse `any` for bodies.\n\nCast the response.\n', 5],
    ["- DON'T:\n- Run migrations.\n- Push to main.\n", 3],
    ['- Only on staging:\n- Reset the database.\n- Seed it.\n', 2],
    ['Await in parallel.\n\n**Incorrect**\n\n```\nx\n```\n', 3],
    ['1. Back up.\n2. Drop all tables.\n3. Restore.\n', 2],
    ['- Follow @b.md\n', 1],
    ['- Never push.\n- Never amend.\n\nUnless the user asks.\n', 1],
    ['## Git\n\n- Never push.\n\n## Exceptions\n\n- Hotfixes\n', 3],
  ])('is not offered where %j cannot be parted', (text, line) => {
    expect(
      offered(
        workspace({ 'CLAUDE.md': '', 'db/CLAUDE.md': text, 'db/b.md': RULE }),
        'db/CLAUDE.md',
        line,
        /^Keep/,
      ),
    ).toEqual([]);
  });

  test('takes a lead-in away with its last item', () => {
    const place = keep(
      { 'CLAUDE.md': '', 'db/CLAUDE.md': 'Never:\n\n- Amend\n\nUse tabs.\n' },
      'db/CLAUDE.md',
      3,
    );
    expect(place.read('db/CLAUDE.md')).toBe('Use tabs.\n');
  });

  test('does not add to the list of a lead-in that an earlier move brought', () => {
    const earlier = '## When working in `db/`\n\nAvoid the following.\n\n- Tabs\n';
    const place = keep({ 'CLAUDE.md': earlier, 'db/CLAUDE.md': RULE }, 'db/CLAUDE.md', 1);
    expect(place.read('CLAUDE.md')).toBe(`${earlier}\n## When working in \`db/\`\n\n${RULE}`);
  });

  test.each([{}, { 'CLAUDE.md': OTHER_RULE }])('makes no hidden AGENTS.md beside %j', async (root) => {
    const place = keep({ ...root, 'db/CLAUDE.md': '@AGENTS.md\n', 'db/AGENTS.md': RULE }, 'db/AGENTS.md', 1);
    expect(await place.check('never-loaded')).toEqual([]);
    expect(loadsFor(place, 'a.ts')['AGENTS.md']).toBe('launch');
    expect(place.read('CLAUDE.md')).not.toContain(RULE);
  });

  test('keeps links leading where they did', () => {
    const place = keep(
      {
        'CLAUDE.md': '',
        'db/CLAUDE.md': '- Follow [this](notes.md#top).\n',
        'db/notes.md': RULE,
      },
      'db/CLAUDE.md',
      1,
    );
    expect(place.read('CLAUDE.md')).toContain('- Follow [this](db/notes.md#top).\n');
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
