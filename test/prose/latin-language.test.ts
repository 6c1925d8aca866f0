import { expect, it, vi } from 'vitest';
import { readingOf, rulesOf } from '../../server/src/prose';
import type * as languages from '../../server/src/prose/languages';
import type { Vocabulary } from '../../server/src/prose/languages/vocabulary';
import { Document } from '../../server/src/text/document';

vi.mock('../../server/src/prose/languages', async (original) => {
  const real = await original<typeof languages>();
  const toy: Vocabulary = {
    ...real.BORROWED,
    id: 'eo',
    latin: true,
    script: /\b(?:neniam|uzu|redaktu)\b/i,
    stem: (word) => word,
    roles: { never: 'neniam' },
    actions: { edit: 'redaktu', use: 'uzu' },
    things: {},
    verbs: '',
  };
  return { ...real, VOCABULARIES: [toy, ...real.VOCABULARIES] };
});

const read = (text: string) => readingOf(rulesOf(new Document('/r/a.md', `- ${text}`))[0]!);

it('reads a language that shares its script with English', () => {
  expect(read('Neniam redaktu `a.sql`.')).toMatchObject({
    language: 'eo',
    clauses: [{ mood: 'order', polarity: 'dont', action: { term: 'edit' } }],
  });
});

it('knows the names of tools in it', () => {
  expect(read('Uzu pnpm.').clauses[0]?.object.terms).toEqual(['npm:pnpm']);
});

it('leaves English to English, whatever its code says', () => {
  expect(read('Never edit `uzu`.').language).toBe('en');
});
