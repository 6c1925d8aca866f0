import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyReplacements, effectOf, plainText, replacementsByDocument } from '../../server/src/text/edit';
import { actionsAt } from '../../server/src/features/actions';
import { planMove, sectionsView } from '../../server/src/features/move';
import { workspace } from '../support/workspace';

/**
 * The generator knows what each rule stands under, so the check owes nothing to the product's own reading. A rule
 * `k7` that needs a lead-in, heading, tag or exception `g3` must have it nearby in every file that holds it.
 */
const RUNS = Number(process.env.RUNS ?? 1);
const BAIT = [
  'Write clean code.',
  'Handle errors properly.',
  'Indent with tabs.',
  'Indent with spaces.',
  'You are a senior engineer.',
  'NEVER force-push.',
  'See @gone.md too.',
];
const SHAPES = [
  'paragraph',
  'line',
  'list',
  'numbered',
  'colon',
  'full stop',
  'bold title',
  'bold',
  'tag',
  'tight tag',
  'elements',
  'nested',
  'exception',
  'clause',
  'table',
  'heading',
  'quote',
  'fence',
];

const block = fc.record({
  shape: fc.constantFrom(...SHAPES),
  rules: fc.array(fc.option(fc.constantFrom(...BAIT), { freq: 2, nil: undefined }), {
    minLength: 2,
    maxLength: 3,
  }),
});
const file = fc.record({
  blocks: fc.array(block, { minLength: 1, maxLength: 5 }),
  lineBreak: fc.constantFrom('\n', '\r\n'),
});

function write({ blocks, lineBreak }, known) {
  const text = blocks.map(({ shape, rules }) => {
    const guard = `g${known.count++}x`;
    const needs = (side) =>
      rules.map((bait) => {
        if (bait) return bait;
        const name = `k${known.count++}x`;
        known.rules.push({ name, guard: side && guard, side });
        return `Call \`${name}\` first.`;
      });
    const list = (items, mark = '- ') => items.map((rule) => mark + rule).join('\n');
    switch (shape) {
      case 'paragraph':
        return needs().join('\n');
      case 'line':
        return `- ${needs().join(' ')}`;
      case 'list':
        return list(needs());
      case 'numbered':
        return list(needs(), '1. ');
      case 'colon':
        return `Never in ${guard}:\n${list(needs('above'))}\n\n---`;
      case 'full stop':
        return `Avoid all of the following in ${guard}.\n\n${list(needs('above'))}\n\n---`;
      case 'bold title':
        return `**In ${guard}**\n\n${list(needs('above'), '* ')}\n\n---`;
      case 'bold':
        return `**${needs().join(' ')}**`;
      case 'tag':
        return `<${guard}>\n\n## Inside\n\n${list(needs('above'))}\n\n</${guard}>`;
      case 'tight tag':
        return `<${guard}>\n${list(needs('above'))}\n</${guard}>`;
      case 'elements':
        return `<${guard}>\n${needs('above')
          .map((rule) => `<rule>${rule}</rule>`)
          .join('\n')}\n</${guard}>`;
      case 'nested':
        return `- When in ${guard}\n${list(needs('above'), '  - ')}`;
      case 'exception':
        return `${needs('below').join(' ')} Except in ${guard}.`;
      case 'clause': {
        const name = `k${known.count++}x`;
        known.rules.push({ name });
        return `- Indent with tabs, and never call \`${name}\`.`;
      }
      case 'table':
        return `| Never in ${guard} |\n|---|\n${needs('above')
          .map((rule) => `| ${rule} |`)
          .join('\n')}`;
      case 'heading':
        return `## Only in ${guard}\n\n${list(needs('above'))}\n\n## Else`;
      case 'quote':
        return list(needs(), '> - ');
      default:
        return `${needs().join(' ')}\n\n\`\`\`sh\nmake\n\`\`\``;
    }
  });
  return `${text.join('\n\n')}\n`.replaceAll('\n', lineBreak);
}

const count = (text, pattern) => text.match(pattern)?.length ?? 0;

function check(texts, { rules }, title) {
  const whole = `${title}\n${texts.join('\n=====\n')}`;
  for (const { name, guard, side } of rules) {
    const holders = texts.filter((text) => text.includes(`\`${name}\``));
    expect(holders.length, `${name} is lost by ${whole}`).toBeGreaterThan(0);
    for (const text of guard ? holders : []) {
      const at = text.indexOf(name);
      const guards = (side === 'above' ? text.slice(0, at) : text.slice(at)).match(/g\d+x/g) ?? [];
      expect(guards.at(side === 'above' ? -1 : 0), `${name} is parted from ${guard} by ${whole}`).toBe(guard);
    }
  }
  for (const text of texts) {
    const halves = [
      count(text, /\*\*/g) % 2,
      count(text, /```/g) % 2,
      count(text, /<(g\d+x|rule)>/g) - count(text, /<\/(g\d+x|rule)>/g),
    ];
    expect(halves, `markup is broken by ${whole}`).toEqual([0, 0, 0]);
  }
}

function everyFix(analysis) {
  const { project } = analysis;
  const fixes = [...project.documents].flatMap((document) => [
    ...[...document.text.matchAll(/^.|(?<=\. )\S/gm)].flatMap(({ index }) =>
      actionsAt(analysis, { document, span: { start: index, end: index } }).map(({ fix }) => fix),
    ),
    ...sectionsView(project, document).sections.flatMap(({ line }) =>
      [
        { kind: 'folder', folder: 'api' },
        { kind: 'document', path: 'more.md' },
        { kind: 'rule', patterns: ['*.ts'] },
      ].flatMap((destination) => planMove(project, document, [line], destination).move ?? []),
    ),
  ]);
  return [...new Map(fixes.map((fix) => [effectOf(fix), fix])).values()];
}

test(
  'no offered fix loses a rule, parts it from what governs it, or breaks markup',
  { timeout: 120_000 * RUNS },
  async () => {
    const kinds = new Set();
    const property = fc.asyncProperty(file, file, async (root, nested) => {
      const known = { count: 0, rules: [] };
      const analysis = workspace({
        'CLAUDE.md': write(root, known),
        'api/CLAUDE.md': write(nested, known),
        'api/a.ts': '',
      }).analyse();
      await analysis.scan();
      for (const { title, edits } of everyFix(analysis)) {
        const changes = replacementsByDocument(edits);
        const texts = [
          ...[...analysis.project.documents].map((document) =>
            applyReplacements(document, changes.get(document) ?? []),
          ),
          ...edits.flatMap((edit) => (edit.kind === 'create' ? plainText(edit.text) : [])),
        ];
        check(texts, known, title);
        kinds.add(title.split(/\W/)[0]);
      }
    });
    await fc.assert(property, { numRuns: 30 * RUNS });
    // Offering nothing would pass too.
    expect([...kinds]).toEqual(
      expect.arrayContaining(['Keep', 'Move', 'Delete', 'Remove', 'Declare', 'Suppress', 'Add']),
    );
  },
);
