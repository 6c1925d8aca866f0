import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ClaimIndex } from '../../server/src/conflicts/claim-index';
import { Document } from '../../server/src/text/document';

const groups = readFileSync(new URL('pairs.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n\n')
  .slice(1)
  .map((group) => group.split('\n'))
  .map(([title, ...lines]) => ({ title: title!, pairs: lines.map((line) => line.split(' || ')) }));

const documentOf = (text: string, index: number) =>
  new Document(`/r/${index}.md`, text.includes('\\n') ? text.replaceAll('\\n', '\n') : `- ${text}`);

function indexOf(documents: Document[], index = new ClaimIndex()) {
  index.update(new Map(documents.map((document) => [document, '/r'])));
  return index;
}

const clashes = (texts: string[]) =>
  [...indexOf(texts.map(documentOf)).pairs].some(({ kind }) => kind !== 'duplicate');

describe.each(groups.filter(({ title }) => !title.startsWith('?')))('$title', ({ title, pairs }) => {
  it.each(pairs)('%s | %s', (a, b) => {
    expect([clashes([a!, b!]), clashes([b!, a!])]).toEqual(Array(2).fill(title.startsWith('+')));
  });
});

describe('the index', () => {
  const rules = groups.flatMap(({ pairs }) => pairs.flat()).filter((text) => !text.includes('\\n'));
  const summary = ({ pairs }: ClaimIndex) =>
    [...pairs]
      .map(({ kind, claims }) => `${kind} ${claims.map(({ rule }) => `${rule.document.path}:${rule.line}`)}`)
      .sort();

  it('gives the same pairs after any edits as from scratch', () => {
    const text = fc
      .shuffledSubarray(rules, { minLength: 30, maxLength: 60 })
      .map((lines) => `- ${lines.join('\n- ')}`);
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(3), text), { minLength: 5, maxLength: 8 }), (edits) => {
        const [files, index] = [new Map<number, Document>(), new ClaimIndex()];
        for (const [file, content] of edits) {
          files.set(file, new Document(`/r/${file}.md`, content));
          indexOf([...files.values()], index);
        }
        expect(summary(index)).toEqual(summary(indexOf([...files.values()].reverse())));
      }),
      { numRuns: 10 },
    );
  });

  it(
    'gives the same pairs after any edits where the caps cut searches short',
    () => {
      const line = fc.constantFrom(
        'Indent with tabs.',
        'Indent with spaces.',
        'Indent YAML with tabs.',
        'Never use tabs for indentation.',
        'Use tabs for indentation.',
      );
      const text = fc
        .array(fc.tuple(line, fc.constantFrom(1, 1, 5, 20, 110)), { maxLength: 3 })
        .map((runs) => runs.map(([one, count]) => `- ${one}\n`.repeat(count)).join(''));
      const edit = fc.tuple(fc.nat(5), fc.constantFrom('/r', '/r', '/r/a', '/r/a/b'), text);
      fc.assert(
        fc.property(fc.array(edit, { minLength: 8, maxLength: 12 }), (edits) => {
          const [files, index] = [new Map<number, [Document, string]>(), new ClaimIndex()];
          for (const [file, folder, content] of edits) {
            if (content) files.set(file, [new Document(`/r/${file}.md`, content), folder]);
            else files.delete(file);
            index.update(new Map(files.values()));
          }
          const cold = new ClaimIndex();
          cold.update(new Map([...files.values()].reverse()));
          expect(summary(index).join('\n') === summary(cold).join('\n')).toBe(true);
        }),
        { numRuns: 8 * Number(process.env.RUNS ?? 1) },
      );
    },
    60_000 * Number(process.env.RUNS ?? 1),
  );

  it('pairs a rule with each of many files that clash with it, wherever it sorts', () => {
    for (const odd of [0, 20, 40]) {
      const texts = Array.from({ length: 41 }, (_, at) => `Indent with ${at === odd ? 'spaces' : 'tabs'}.`);
      expect(indexOf(texts.map(documentOf)).pairs.filter(({ kind }) => kind === 'choice')).toHaveLength(40);
    }
  });

  it('compares a folder with those above and below it, and not with those beside it', () => {
    const [tabs, spaces, root] = [
      'Indent with tabs.',
      'Indent with spaces.',
      'Never use tabs for indentation.',
    ].map(documentOf);
    const index = new ClaimIndex();
    const siblings = [
      [tabs!, '/r/a'],
      [spaces!, '/r/b'],
    ] as const;
    index.update(new Map(siblings));
    expect(summary(index)).toEqual([]);
    index.update(new Map([...siblings, [root!, '/r']]));
    expect(summary(index)).toEqual(['polarity /r/0.md:1,/r/2.md:1']);
  });
});
