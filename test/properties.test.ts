import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyReplacements } from '../server/src/text/edit';
import { actionsAt } from '../server/src/features/actions';
import { contextView } from '../server/src/features/context';
import { AGENT_IDS } from '../server/src/protocol';
import { SOME_CODE, anyText, instructionFiles, instructionText } from './support/arbitraries';
import { workspace } from './support/workspace';

const runs = (count: number) => ({ numRuns: count * Number(process.env.RUNS ?? 1) });
const TIMEOUT = 120_000 * Number(process.env.RUNS ?? 1);

test('any text is analysed, with every range inside it', { timeout: TIMEOUT }, async () => {
  const property = fc.asyncProperty(instructionFiles(anyText), async (files) => {
    const place = workspace({ ...SOME_CODE, ...files });
    const analysis = place.analyse();
    await analysis.scan();
    const edits = [...analysis.project.documents].flatMap((document) =>
      Array.from({ length: document.lines.count }, (_, index) =>
        actionsAt(analysis, { document, span: document.lines.span(index + 1) }),
      )
        .flat()
        .flatMap(({ fix }) => fix.edits),
    );
    for (const { document, span } of [
      ...analysis.diagnostics,
      ...edits.filter(({ kind }) => kind === 'replace'),
    ]) {
      expect([0, span.start, span.end, document.text.length]).toEqual(
        [0, span.start, span.end, document.text.length].sort((a, b) => a - b),
      );
    }
    for (const agent of AGENT_IDS) {
      const ids = contextView(analysis, { file: place.path('api/a.ts'), agent }, String).sources.map(
        ({ id }) => id,
      );
      expect(ids).toEqual([...new Set(ids)]);
    }
  });
  await fc.assert(property, runs(60));
});

/** A template is finished by the user, and a move may be one of several that a long file needs. */
const finishesTheJob = ({ title, edits }) =>
  !title.startsWith('Move beside') &&
  edits.every(({ text }) => !Array.isArray(text) || text.every((part) => typeof part === 'string'));

test('a fix removes its finding and changes nothing else', { timeout: TIMEOUT }, async () => {
  let tried = 0;
  const property = fc.asyncProperty(instructionFiles(), fc.nat(), async (files, pick) => {
    const place = workspace({ ...SOME_CODE, ...files });
    const analysis = place.analyse();
    await analysis.scan();
    const choices = analysis.diagnostics.flatMap((found) =>
      actionsAt(analysis, found)
        .filter(({ diagnostic, fix }) => diagnostic === found && finishesTheJob(fix))
        .map(({ fix }) => ({ found, fix })),
    );
    const { found, fix } = choices[pick % choices.length] ?? {};
    if (!fix) return;
    tried++;
    const isLike = (other) =>
      other.code === found.code &&
      other.message === found.message &&
      other.document.path === found.document.path;
    const before = analysis.diagnostics.filter(isLike).length;
    place.apply(fix);
    const after = place.analyse();
    await after.scan();
    const stillThere = after.diagnostics
      .filter(isLike)
      .filter((other) => other.document.slice(other.span) === found.document.slice(found.span));
    expect(stillThere.length, `${fix.title} on ${found.code}`).toBeLessThan(before);

    for (const [name, text] of Object.entries({ ...SOME_CODE, ...files })) {
      const path = place.path(name);
      const replacements = fix.edits.filter(({ document }) => document?.path === path);
      const now = place.read(fix.edits.find(({ from }) => from === path)?.to ?? path);
      if (replacements.length === 0) expect(now).toBe(text);
      else {
        // What lies between the edits is still there, byte for byte and in order.
        const kept = applyReplacements(
          replacements[0].document,
          replacements.map(({ span }) => ({ span, text: '\0' })),
        ).split('\0');
        expect(now).toMatch(
          new RegExp(
            `^${kept.map((piece) => piece.replace(/[^\w\s]/gu, (sign) => (sign < '\x7f' ? `\\${sign}` : sign))).join('[^]*')}$`,
          ),
        );
      }
    }
  });
  await fc.assert(property, runs(120));
  expect(tried).toBeGreaterThan(50);
});

test('a check of one file finds there what a check of all does', async () => {
  const files = fc.tuple(instructionFiles(), instructionText, instructionText);
  await fc.assert(
    fc.asyncProperty(files, async ([some, web, deep]) => {
      const all = workspace({
        ...SOME_CODE,
        ...some,
        'web/CLAUDE.md': web,
        'api/v2/AGENTS.md': deep,
      }).analyse();
      await all.scan();
      const said = (found) =>
        found.map(({ document, span, message, related }) => [document.path, span, message, related]);
      for (const document of all.project.documents) {
        const one = all.with({ focus: (path) => path === document.path });
        const expected = said(all.diagnosticsIn(document));
        await one.scan();
        expect(said(one.diagnostics)).toEqual(expected);
      }
    }),
    runs(30),
  );
});
