import { firstCase, namedCase } from './cases';
import type { Parts } from './clauses';
import type { Clause } from './reading-types';
import { type Token, has, says } from './tokens';
import { isLike, negates } from './words';

const isPlainBan = namedCase({
  name: 'a ban on doing it "yourself" is not about consent',
  example: "Don't run migrations by yourself",
  when: ({ text }: Token, negated: boolean) => negated && text.endsWith('self'),
});

/** For a clause whose main words do not speak of asking. */
const impliedConsent = firstCase<[Parts], Clause['consent']>([
  {
    name: '"until I …" waits for consent',
    example: "Don't deploy until I have looked",
    when: ({ conditions }) => conditions.some((tokens) => has(tokens[0], 'until') && says(tokens, 'author')),
    then: 'ask',
  },
  {
    name: '"only after I …" waits for consent',
    example: 'Only deploy after I have looked',
    when: ({ main }) =>
      says(main, 'only') && main.some((token, at) => has(token, 'author') && isLike(main[at - 1], 'after')),
    then: 'ask',
  },
  {
    name: 'a remark in brackets may waive consent',
    example: 'Update snapshots (you do not have to ask)',
    when: ({ examples }) => says(examples, 'ask') && examples.some(negates),
    then: 'alone',
  },
]);

/** Whether a clause wants the user's consent, or does without it. */
export function consentOf(parts: Parts, negated: boolean): Clause['consent'] {
  const { main, conditions, exceptions, lacking, rejected } = parts;
  if (says(exceptions.flat(), 'ask')) return 'ask';
  // "Without involving me" asks in other words.
  if (says(lacking, 'ask', 'author')) return negated ? 'ask' : 'alone';
  if (says(rejected, 'ask') && !negated) return 'alone';
  if (main.some((token) => has(token, 'alone') && !isPlainBan(token, negated)))
    return negated && !says(main, 'ask') ? 'ask' : 'alone';
  const at = main.findIndex((token) => has(token, 'ask'));
  if (at < 0) return says(conditions.flat(), 'ask') ? 'ask' : impliedConsent(parts);
  // In "Ask before deleting it, merged or not", the negation is not the asking's.
  return negated && (main.slice(0, at).some(negates) || main[at + 1]?.sense.term !== 'before')
    ? 'alone'
    : 'ask';
}
