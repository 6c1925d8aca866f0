import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copilotMentionsOf } from '../../server/src/agents/copilot-cli/imports';
import { planShare } from '../../server/src/edits/share';
import { AGENT_IDS } from '../../server/src/protocol';
import { Document } from '../../server/src/text/document';
import '../support/seed';
import { workspace } from '../support/workspace';

const NAMES = [
  'AGENTS.md',
  'CLAUDE.md',
  '.claude/CLAUDE.md',
  'GEMINI.md',
  '.github/copilot-instructions.md',
  '.claude/rules/a.md',
  '.cursorrules',
];
const line = fc.oneof(
  fc.nat(5).map((n) => `- Run the MARK-${n} check.\n`),
  fc.constantFrom('\n## Checks\n\n', '\n@AGENTS.md\n\n'),
);
const file = fc.record({
  path: fc.tuple(fc.constantFrom('', '', 'api/'), fc.constantFrom(...NAMES)).map((parts) => parts.join('')),
  lines: fc.array(line, { maxLength: 4 }),
  choice: fc.constantFrom('merge', 'keep', 'leave'),
});

/** The marks that each agent has for a file in each folder. */
const marksIn = (project) =>
  AGENT_IDS.flatMap((agent) =>
    ['a.ts', 'api/a.ts'].flatMap((name) =>
      project
        .launch(agent)
        .contextFor(project.workspace.absolute(name))
        .filter(({ loads }) => loads === 'launch' || loads === 'on-read')
        .flatMap(({ document }) =>
          (document.text.match(/MARK-\d/g) ?? []).map((mark) => `${agent} ${name} ${mark}`),
        ),
    ),
  );

test('after sharing, no agent has lost a rule, and there is nothing more to do', () => {
  fc.assert(
    fc.property(
      fc.uniqueArray(file, { minLength: 1, maxLength: 6, selector: ({ path }) => path }),
      (files) => {
        const place = workspace(Object.fromEntries(files.map(({ path, lines }) => [path, lines.join('')])));
        const choices = new Map(files.map(({ path, choice }) => [place.path(path), choice]));
        const { project } = place.analyse();
        const before = marksIn(project);
        const plan = planShare(project, AGENT_IDS, choices);
        expect(plan).toHaveProperty('edits');
        place.apply(plan);
        const after = place.analyse().project;
        expect(marksIn(after)).toEqual(expect.arrayContaining(before));
        expect(planShare(after, AGENT_IDS, choices).steps).toEqual([]);
      },
    ),
    { numRuns: 100 * Number(process.env.RUNS ?? 1) },
  );
});

test("each of Copilot CLI's imports is an @ and its target, in order", () => {
  const text = fc
    .array(fc.constantFrom('@', 'a.md', '`', '```', '\n', ' ', '.', ')', '~~~', 'ж'))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, (source) => {
      const document = new Document('/a.md', source);
      let end = 0;
      for (const { span, target } of copilotMentionsOf(document)) {
        expect([span.start >= end, document.slice(span)]).toEqual([true, `@${target}`]);
        end = span.end;
      }
    }),
  );
});

test.each([
  ['one, if it is above the others', { 'AGENTS.md': '-> .agents/AGENTS.md' }, ['GEMINI.md']],
  [
    'each, if they are side by side',
    { 'api/AGENTS.md': '-> ../.agents/AGENTS.md' },
    ['.agents/GEMINI.md', 'api/GEMINI.md'],
  ],
])('of the names of one text, a bridge goes to %s', (_, links, bridges) => {
  const place = workspace({ '.agents/AGENTS.md': '- Run `make check`.\n', ...links });
  const { edits } = planShare(place.analyse().project, ['gemini']);
  expect(edits.map(({ path }) => path)).toEqual(bridges.map((name) => place.path(name)));
});
