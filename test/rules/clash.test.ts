import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ClaimIndex } from '../../server/src/rules/compare/claim-index';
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
