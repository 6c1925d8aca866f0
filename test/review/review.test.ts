import { rmSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { teamView } from '../../server/src/agents/team-view';
import { nextBrief } from '../../server/src/features/review';
import { mayMeet, partsOf } from '../../server/src/review/parts';
import { briefsFor } from '../../server/src/review/plan';
import { replyIn } from '../../server/src/review/reply';
import { openEditor } from '../support/editor';
import { type Files, workspace } from '../support/workspace';

const STORE = '.rulescope/review.json';
const FILES = {
  'CLAUDE.md': '# Shop\n\n- Invoices are **final** once issued.\n- Sessions last for one day.\n',
  'api/CLAUDE.md': '- Correct a wrong invoice in place.\n',
  'web/CLAUDE.md': '- Show each invoice as a card.\n',
  'api/session.ts': 'export const SESSION_DAYS = 30;\n',
  'web/card.ts': 'export {};\n',
};
const cite = (at: string, quote: string) => ({ at, quote });
const CONFLICT = {
  rule: cite('CLAUDE.md:3', 'Invoices are final once issued'),
  against: cite('api/CLAUDE.md:1', 'Correct a wrong invoice in place'),
  why: 'A final invoice cannot be corrected.',
};
const FACT = {
  rule: cite('CLAUDE.md:4', 'Sessions last for one day'),
  against: cite('api/session.ts:1', 'SESSION_DAYS = 30'),
  why: 'They last for 30 days.',
};

function open(files: Files = FILES) {
  const place = workspace(files, { git: true });
  const brief = (...flags: string[]) => place.cli(['review', ...flags]).stdout;
  const id = (...flags: string[]) => /"brief": "(.+)"/.exec(brief(...flags))![1];
  const hand = (input: string) => place.cli(['review', '--answer', '-'], { input });
  return {
    ...place,
    brief,
    id,
    hand,
    answer: (findings: unknown[], to = id()) => hand(JSON.stringify({ brief: to, model: 'Toy 1', findings })),
    found: async () =>
      (await place.check())
        .filter(({ message }) => message.startsWith("A model's"))
        .map(({ code, severity, at }) => `${severity} ${code} ${at}`),
  };
}

describe('a brief', () => {
  it('has each loaded file with its lines, its agents and its reach, and writes nothing', () => {
    const place = open({ ...FILES, 'templates/CLAUDE.md': '- A sample.\n' });
    const text = place.brief();
    expect(text).toContain(
      '### api/CLAUDE.md\nLoaded by Claude Code for files in api/.\n1| - Correct a wrong',
    );
    expect(text).toContain('1| # Shop\n3| - Invoices');
    expect(text).not.toContain('A sample');
    expect(place.exists(STORE)).toBe(false);
  });

  it('is the same for a file with a byte order mark and CRLF', () => {
    const saved = `\ufeff${FILES['CLAUDE.md'].replaceAll('\n', '\r\n')}`;
    expect(open({ ...FILES, 'CLAUDE.md': saved }).brief()).toBe(open().brief());
  });

  it("leaves out the user's own files, which the editor sees", () => {
    const own = {
      '.gitignore': 'CLAUDE.local.md',
      'CLAUDE.local.md': '- Mine.',
      '~/.claude/CLAUDE.md': '- Mine.',
    };
    const { project } = workspace({ ...FILES, ...own }, { git: true, user: true }).analyse();
    expect(project.documents.size).toBe(5);
    expect(nextBrief(teamView(project))!.text).not.toContain('Mine');
  });

  it('asks again only about what changed, beside what that can meet', () => {
    const place = open();
    expect(place.answer([]).stdout).toContain('The review is complete.');
    expect(place.brief()).toMatch(/^No instruction file has changed/);
    place.write({ 'api/CLAUDE.md': '- Void a wrong invoice.\n' });
    const text = place.brief();
    expect(text).toMatch(/### CLAUDE.md\n.*\nAlready reviewed[^]*### api\/CLAUDE.md\n.*\n1\| - Void/);
    expect(text).not.toContain('web/');
    expect(place.brief('--restart')).toContain('### web/CLAUDE.md');
  });

  it('of a large workspace keeps to its size, and all of them show every two parts that may meet', () => {
    const text = (name: string, lines: number) =>
      Array.from({ length: lines }, (_, at) => `- Rule ${at} of ${name} ${'x'.repeat(60)}\n`).join('');
    const folders = ['', 'a/', 'a/b/', 'c/', 'd/'];
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 5, maxLength: 5 }), (lengths) => {
        const files = folders.map((folder, at) => [`${folder}CLAUDE.md`, text(folder, lengths[at])]);
        const parts = partsOf(workspace(Object.fromEntries(files)).analyse().project);
        const options = { size: 25_000, withCode: true };
        const briefs = [...briefsFor(parts, [], options)];
        for (const brief of briefs)
          expect(brief.parts.map((part) => part.text).join('').length).toBeLessThanOrEqual(25_000);
        for (const a of parts)
          for (const b of parts.filter((part) => mayMeet(a, part)))
            expect(briefs.some((one) => one.parts.includes(a) && one.parts.includes(b))).toBe(true);
        const answered = [{ withCode: true, parts: briefs[0].parts.map(({ digest }) => digest) }];
        expect([...briefsFor(parts, answered, options)].map(({ id }) => id)).toEqual(
          briefs.slice(1).map(({ id }) => id),
        );
      }),
      { numRuns: 10 },
    );
  });
});

describe('an answer', () => {
  it('becomes findings that are marked as a model’s and fail no check', async () => {
    const place = open();
    expect(place.answer([CONFLICT, FACT]).stdout).toMatch(/^Kept 2 findings/);
    expect(await place.found()).toEqual([
      'info contradiction CLAUDE.md:3',
      'info stale-fact CLAUDE.md:4',
      'info contradiction api/CLAUDE.md:1',
    ]);
    const { status, stdout } = place.cli(['check', '--format', 'json']);
    expect(status).toBe(0);
    expect(JSON.parse(stdout).diagnostics.find(({ code }) => code === 'stale-fact')).toMatchObject({
      model: 'Toy 1',
      related: [{ path: 'api/session.ts', line: 1 }],
    });
  });

  it('about files that different agents load is drift', async () => {
    const place = open({ 'CLAUDE.md': FILES['CLAUDE.md'], 'AGENTS.md': FILES['api/CLAUDE.md'] });
    place.answer([{ ...CONFLICT, against: { ...CONFLICT.against, at: 'AGENTS.md:1' } }]);
    expect(await place.found()).toEqual(['info agent-drift AGENTS.md:1', 'info agent-drift CLAUDE.md:3']);
  });

  it('loses each finding that cannot be verified, and says why', async () => {
    const place = open({ ...FILES, '.gitignore': '.env', '.env': 'TOKEN=abcdef', 'token.txt': '-> .env' });
    const against = (at: string, quote: string) => ({ ...FACT, against: cite(at, quote) });
    const cases: [unknown, string][] = [
      [against('api/session.ts:1', 'SESSION_DAYS = 90'), '"SESSION_DAYS = 90" is not at api/session.ts:1.'],
      [{ ...FACT, rule: cite('CLAUDE.md:3', FACT.rule.quote) }, 'is not at CLAUDE.md:3, but on line 4'],
      [against('api/gone.ts:1', 'SESSION_DAYS'), 'has no file api/gone.ts'],
      [against('.env:1', 'TOKEN=abcdef'), 'has no file .env'],
      [against('token.txt:1', 'TOKEN=abcdef'), 'has no file token.txt'],
      [against('../repo/api/session.ts:1', 'SESSION_DAYS'), 'has no file'],
      [against('api/session.ts', 'SESSION_DAYS'), 'not of the form FILE:LINE'],
      [against('api/session.ts:1', '30'), 'too short'],
      [against('api/session.ts:99', ' '), 'too short'],
      [against(FACT.rule.at, FACT.rule.quote), 'the same words twice'],
      [{ ...FACT, rule: FACT.against, against: FACT.rule }, 'not in an instruction file'],
      [{ ...CONFLICT, rule: cite('web/CLAUDE.md:1', 'Show each invoice') }, 'never loaded for the same file'],
      [{ why: 'No places.' }, 'it lacks'],
    ];
    const lines = place.answer([...cases.map(([finding]) => finding), FACT]).stdout.split('\n');
    for (const [at, [, reason]] of cases.entries())
      expect(lines.find((line) => line.match(`Finding ${at + 1}\\b`))).toContain(reason);
    expect(await place.found()).toEqual(['info stale-fact CLAUDE.md:4']);
  });

  it('may have two findings about one rule, but not one twice', () => {
    const [one, other] = ['Sessions last', 'for one day'].map((quote) => ({
      ...FACT,
      rule: cite('CLAUDE.md:4', quote),
    }));
    expect(open().answer([one, other, one]).stdout).toMatch(
      /^Kept 2[^]*Finding 3 \(CLAUDE.md:4\): it repeats/,
    );
  });

  it('may be corrected, and then adds to the first', async () => {
    const place = open();
    const id = place.id();
    place.answer([FACT], id);
    expect(place.answer([FACT, CONFLICT], id).status).toBe(0);
    expect(await place.found()).toHaveLength(3);
  });

  it.each(['', 'I found nothing.', '{"findings": []}', '{"brief": "x", "findings": [', '['.repeat(99_999)])(
    'in no form is refused: %#',
    (text) => {
      const place = open();
      expect(place.hand(text)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('not in the form'),
      });
      expect(place.exists(STORE)).toBe(false);
    },
  );

  it('to a brief whose files have changed is refused', () => {
    const place = open();
    const id = place.id();
    place.write({ 'api/CLAUDE.md': '- Never correct a wrong invoice in place.\n' });
    expect(place.answer([CONFLICT], id)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('changed'),
    });
    expect(place.exists(STORE)).toBe(false);
  });

  it('is found among any talk', () => {
    const reply = { brief: 'c1-a', findings: [{ ...FACT, why: 'It has ``` and } in it.' }] };
    fc.assert(
      fc.property(fc.string(), fc.string(), (before, after) => {
        const text = `${before}\n\`\`\`json\n${JSON.stringify(reply, null, 2)}\n\`\`\`\n${after}`;
        expect(replyIn(text)).toEqual(reply);
      }),
    );
  });

  it('stays one short line of text', () => {
    const place = open();
    const { stdout } = place.answer([{ ...FACT, why: `\u001b[2J\n::error::${'x'.repeat(5000)}` }]);
    for (const text of [stdout, place.cli(['check']).stdout, place.read(STORE)]) {
      expect(text).not.toMatch(/^::error|u001b|x{300}/m);
      expect(text).not.toContain('\u001b');
    }
  });

  it('does not repeat what a check has found', async () => {
    const place = open({ 'CLAUDE.md': '- Indent with tabs.\n', 'api/CLAUDE.md': '- Indent with spaces.\n' });
    const [rule, against] = [cite('CLAUDE.md:1', 'with tabs'), cite('api/CLAUDE.md:1', 'with spaces')];
    place.answer([{ rule, against, why: 'Tabs or spaces.' }]);
    expect((await place.check('contradiction')).map(({ severity }) => severity)).toEqual([
      'warning',
      'warning',
    ]);
  });
});

describe('a kept finding', () => {
  it('follows its rule when that is moved down or wrapped', async () => {
    const place = open();
    place.answer([FACT]);
    place.write({ 'CLAUDE.md': '# Shop\r\n\r\n\r\n\r\n* Sessions last\r\n  for one day.\r\n' });
    expect(await place.found()).toEqual(['info stale-fact CLAUDE.md:5']);
  });

  it.each([
    ['CLAUDE.md', '- For guests, Sessions last for one day.\n'],
    ['api/session.ts', 'export const SESSION_DAYS = 30 / 30;\n'],
    ['api/session.ts', undefined],
  ])('lapses when %s changes', async (path, text) => {
    const place = open();
    place.answer([FACT]);
    if (text) place.write({ [path]: text });
    else rmSync(place.path(path));
    expect(await place.found()).toEqual([]);
  });

  it('has the usual fixes', async () => {
    const place = open();
    place.answer([CONFLICT]);
    await place.fix('contradiction', 'Delete the rule at api/CLAUDE.md:1');
    expect(place.read('api/CLAUDE.md').trim()).toBe('');
  });

  it('stays dismissed, whatever the next model cites', async () => {
    const place = open();
    place.answer([FACT]);
    await place.fix('stale-fact', 'Dismiss');
    const again = { ...FACT, against: cite('api/session.ts:1', 'export const') };
    expect(place.answer([again], place.id('--restart')).stdout).toContain('it was dismissed before');
    expect(await place.found()).toEqual([]);
  });

  it.each(['{"version": 2, "findings": [], "answered": []}', '<<<<<<< HEAD'])(
    'in a file that cannot be read is reported, and never overwritten: %s',
    async (text) => {
      const place = open();
      const id = place.id();
      place.write({ [STORE]: text });
      expect(await place.check('config')).toMatchObject([{ at: `${STORE}:1` }]);
      expect(place.answer([FACT], id).status).toBe(2);
      expect(place.read(STORE)).toBe(text);
    },
  );
});

it('is refused while an editor has other text for the stored review than the disk', async () => {
  const place = open();
  place.answer([FACT]);
  const editor = await openEditor(place);
  const ask = () => editor.request('rulescope/review/brief', { rootUri: editor.uri('.') });
  expect(await ask()).toBeNull();
  await editor.type(STORE, '{ "version": 1, "findings": [], "answered": [] }');
  expect(await ask()).toEqual({ refusal: expect.stringContaining('Save or close') });
});
