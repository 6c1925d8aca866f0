/** Some words of a clause, as a ban of their own that keeps the clause's limits. */
import type { Rule } from '../extract/rule';
import { phraseOf } from '../syntax/phrase';
import type { Clause } from '../syntax/reading';
import { type Token, has } from '../syntax/tokens';

const origins = new WeakMap<Clause, { whole: Clause; tokens: Token[] }>();

/** Undefined for a clause of the reading itself. */
export const originOf = (clause: Clause): { whole: Clause; tokens: Token[] } | undefined =>
  origins.get(clause);

export function pieceOf({ document }: Rule, whole: Clause, tokens: Token[]): Clause {
  const [first] = tokens;
  const term = first?.sense.verb || first?.sense.command ? first.sense.term : undefined;
  const object = phraseOf(document, tokens.slice(term ? 1 : 0));
  const piece: Clause = {
    ...whole,
    span: { start: first?.start ?? 0, end: tokens.at(-1)?.end ?? 0 },
    mood: 'order',
    polarity: 'dont',
    action: first && term ? { text: first.text, term } : undefined,
    object,
    code: object.code,
    rejected: undefined,
    refersBack: tokens.some((token) => has(token, 'pronoun')),
  };
  origins.set(piece, { whole, tokens });
  return piece;
}
