import { namedCase } from './cases';
import type { Parts } from './clauses';
import type { Clause } from './reading-types';
import { type Token, has, says } from './tokens';
import { negates } from './words';

const isPlainBan = namedCase({
  name: 'a ban on doing it "yourself" is not about consent',
  example: "Don't run migrations by yourself",
  when: ({ text }: Token, negated: boolean) => negated && text.endsWith('self'),
});

/** Whether a clause wants the user's consent, or does without it. */
export function consentOf(
  { main, conditions, exceptions, lacking, rejected }: Parts,
  negated: boolean,
): Clause['consent'] {
  if (says(exceptions.flat(), 'ask')) return 'ask';
  // "Without involving me" asks in other words.
  if (says(lacking, 'ask', 'author')) return negated ? 'ask' : 'alone';
  if (says(rejected, 'ask') && !negated) return 'alone';
  if (main.some((token) => has(token, 'alone') && !isPlainBan(token, negated)))
    return negated && !says(main, 'ask') ? 'ask' : 'alone';
  const at = main.findIndex((token) => has(token, 'ask'));
  if (at < 0) return says(conditions.flat(), 'ask') ? 'ask' : undefined;
  // In "Ask before deleting it, merged or not", the negation is not the asking's.
  return negated && (main.slice(0, at).some(negates) || main[at + 1]?.sense.term !== 'before')
    ? 'alone'
    : 'ask';
}
