import type { Parts } from './clauses';
import type { Clause } from './reading-types';
import { type Token, has } from './tokens';
import { negates } from './words';

const asks = (tokens: readonly Token[]): boolean => tokens.some((token) => has(token, 'ask'));
/** "Until I say so" and "without involving me" ask in any words. */
const needsAuthor = (tokens: readonly Token[]): boolean =>
  asks(tokens) || tokens.some((token) => has(token, 'author'));

/** In "Ask before deleting it, merged or not", the negation is not the asking's. */
function isWaived(main: readonly Token[], at: number, negated: boolean): boolean {
  const earlier = main.slice(0, at);
  return (
    earlier.slice(-2).some(negates) ||
    (negated && (earlier.some(negates) || main[at + 1]?.sense.term !== 'before'))
  );
}

/** Whether a clause wants the user's consent, or does without it. */
export function consentOf(
  { main, conditions, exceptions, lacking, examples, rejected }: Parts,
  negated: boolean,
): Clause['consent'] {
  if (exceptions.some(asks)) return 'ask';
  if (needsAuthor(lacking)) return negated ? 'ask' : 'alone';
  // "..., no questions asked".
  if (asks(rejected) && !negated) return 'alone';
  // "Don't run it yourself" is a plain ban.
  if (main.some((token) => has(token, 'alone') && !(negated && token.text.endsWith('self'))))
    return negated && !asks(main) ? 'ask' : 'alone';
  if (conditions.some((tokens) => has(tokens[0], 'until') && needsAuthor(tokens))) return 'ask';
  // "Only open it after I have said so".
  const after = main.findIndex(({ sense }) => sense.term === 'after');
  if (after > 0 && has(main[after + 1], 'author') && main.some((token) => has(token, 'only'))) return 'ask';
  const at = main.findIndex((token) => has(token, 'ask'));
  if (at >= 0) return isWaived(main, at, negated) ? 'alone' : 'ask';
  if (conditions.some(asks)) return 'ask';
  return asks(examples) && examples.some(negates) ? 'alone' : undefined;
}
