/** What single words do in a clause. */
import { type Token, has } from './tokens';

export const forbids = (token: Token | undefined): boolean =>
  has(token, 'never') || has(token, 'dont') || has(token, 'avoid');
export const negates = (token: Token | undefined): boolean => forbids(token) || has(token, 'not');
export const demands = (token: Token | undefined): boolean =>
  has(token, 'must') || has(token, 'should') || has(token, 'prefer');
export const isContent = ({ kind, sense }: Token): boolean => kind === 'number' || sense.term !== undefined;

/** The first token from an index on that is more than padding. */
export function firstWord(tokens: readonly Token[], from = 0): number {
  let at = from;
  for (let token; (token = tokens[at]); at++) {
    const isPadding =
      token.kind === 'mark' ||
      has(token, 'filler') ||
      has(token, 'only') ||
      has(token, 'emphasis') ||
      has(token, 'hedge');
    const isAdverb =
      token.kind === 'word' &&
      (token.text.endsWith('ly') || (has(token, 'taste') && token.end === tokens[at + 1]?.start)) &&
      !token.sense.verb &&
      tokens[at + 1]?.sense.command;
    if ((!isPadding && !isAdverb) || token.sense.command || demands(token)) break;
  }
  return at;
}
