/** What single words do in a clause. */
import { namedCase } from './cases';
import { lexiconOf } from './lexicon';
import { type Token, has, hasAny } from './tokens';
import { BORROWED } from '../languages';

export const forbids = (token: Token | undefined): boolean => hasAny(token, 'never', 'dont', 'avoid');
export const negates = (token: Token | undefined): boolean => hasAny(token, 'never', 'dont', 'avoid', 'not');
export const demands = (token: Token | undefined): boolean => hasAny(token, 'must', 'should', 'prefer');
export const isContent = ({ kind, sense }: Token): boolean => kind === 'number' || sense.term !== undefined;
export const isWord = ({ kind }: Token): boolean => kind !== 'mark';

export const termOfWord = (english: string): string | undefined =>
  lexiconOf(BORROWED).word(english).sense.term;

/** Whether a token means what one of some English words does, in any form or language. */
export const isLike = (token: Token | undefined, ...words: string[]): boolean =>
  !!token?.sense.term && words.some((word) => termOfWord(word) === token.sense.term);

const isAdverb = namedCase({
  name: 'an adverb may precede an order',
  example: 'Carefully review the diff',
  when: (token: Token, next?: Token) =>
    token.kind === 'word' &&
    !token.sense.verb &&
    next?.sense.command &&
    (token.text.endsWith('ly') || (has(token, 'taste') && token.end === next.start)),
});

/** The first token from an index on that is more than padding. */
export function firstWord(tokens: readonly Token[], from = 0): number {
  let at = from;
  for (let token; (token = tokens[at]) && !token.sense.command && !demands(token); at++) {
    const isPadding = !isWord(token) || hasAny(token, 'filler', 'only', 'emphasis', 'hedge');
    if (!isPadding && !isAdverb(token, tokens[at + 1])) break;
  }
  return at;
}
