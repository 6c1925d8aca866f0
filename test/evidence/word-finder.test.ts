import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WordFinder } from '../../server/src/evidence/scan/word-finder';
import { escapeRegExp } from '../../server/src/text/wording';

const PIECES = [...'aAbB_1.-@ é界', 'aaa', 'abAB', 'abab_1b', 'ABAB_1B'];
const textOf = (maxLength: number) => fc.string({ unit: fc.constantFrom(...PIECES), maxLength });

const MANY = Array.from({ length: 300 }, (_, at) => `z${at}`);

test.each([[[]], [MANY]])(
  'finds what a pattern for each word would, among few words or many (%#)',
  (others) => {
    fc.assert(
      fc.property(textOf(60), fc.uniqueArray(textOf(4).filter((word) => /\w/.test(word))), (text, words) => {
        const found: string[] = [];
        new WordFinder([...words, ...others]).search(text, (word, start, isExact) =>
          found.push(`${word} ${start} ${isExact}`),
        );
        const expected = words.flatMap((word) =>
          [...text.matchAll(new RegExp(`(?<!\\w)(?=(${escapeRegExp(word)})(?!\\w))`, 'gi'))].map(
            (match) => `${word} ${match.index} ${match[1] === word}`,
          ),
        );
        expect(found.sort()).toEqual(expected.sort());
      }),
      { numRuns: 2000 },
    );
  },
);
