/** What a word opens: a new clause, or a part of this one. */
import { firstCase } from '../cases';
import { has } from '../tokens';
import { forbids, isLike, negates } from '../words';
import {
  type Cursor,
  type Step,
  endAside,
  keep,
  nextClause,
  openCondition,
  openExample,
  openException,
  openRejected,
  resumeMain,
} from './cursor';
import { commaFollows, hasSubstance, isAtStart, isModal, newOrderFollows, orderFollows } from './lookahead';

/** Starts a clause with the first words of this one. */
function repeatSubject(cursor: Cursor, length: number): void {
  const subject = cursor.main.slice(0, length);
  cursor.close(true);
  cursor.main.push(...subject);
}

/** Words that join two clauses, besides those with the role `then`. */
const atJoin = firstCase<[Cursor], Step>([
  {
    name: 'a negation after "These are … and" is no order',
    example: "These are generated and don't need tests",
    when: ({ token, main, next }) =>
      has(token, 'and') && has(main[0], 'pronoun') && has(main[1], 'is') && forbids(next),
    then: (cursor) => repeatSubject(cursor, 1),
  },
  {
    name: '"and must" repeats the subject',
    example: 'Jobs must be idempotent and must not sleep',
    when: ({ token, target, main, next }) =>
      has(token, 'and') && target === main && isModal(next) && main.findIndex(isModal) > 0,
    then: (cursor) => repeatSubject(cursor, cursor.main.findIndex(isModal)),
  },
  {
    name: 'an order after "and" is a new clause',
    example: 'Use maps and avoid enums',
    when: (cursor) =>
      has(cursor.token, 'and') &&
      cursor.target === cursor.main &&
      hasSubstance(cursor.main) &&
      newOrderFollows(cursor),
    then: nextClause,
  },
  {
    name: 'an order after "so" is a new clause',
    example: 'The cache is shared, so never clear it',
    when: (cursor) =>
      has(cursor.token, 'reason') &&
      cursor.token.text.length < 3 &&
      hasSubstance(cursor.main) &&
      orderFollows(cursor),
    then: nextClause,
  },
]);

/** Words that open another part than their role says. */
const atConjunction = firstCase<[Cursor], Step>([
  {
    name: '"outside" says where to put something',
    example: 'Keep secrets outside the repository',
    when: ({ token, main, next }) =>
      has(token, 'except') &&
      /^(?:outside|apart)/.test(token.text) &&
      !next?.literal &&
      !main.some(negates) &&
      main.some((word) => isLike(word, 'put', 'write')),
    then: openExample,
  },
  {
    name: '"preferred over" both prefers and rejects',
    example: 'Maps are preferred over enums',
    when: ({ token }) => has(token, 'instead') && /^prefer/i.test(token.text),
    then: (cursor) => {
      cursor.main.push({ ...cursor.token, sense: { roles: new Set(['prefer']) } });
      openRejected(cursor);
    },
  },
  {
    name: '"over" rejects after "prefer" or "use"',
    example: 'Prefer maps over enums',
    when: ({ token, main, target, next }) =>
      has(token, 'over') &&
      target === main &&
      next?.kind !== 'number' &&
      main.some((word) => has(word, 'prefer') || word.sense.term === 'use'),
    then: openRejected,
  },
  {
    name: '"over" rejects between two names in code',
    example: '`Map` over `Object`',
    when: ({ token, main, target, next }) =>
      has(token, 'over') &&
      target === main &&
      main.length === 1 &&
      main[0]?.literal &&
      next?.kind === 'literal',
    then: openRejected,
  },
  {
    name: '"to" rejects after "prefer"',
    example: 'Prefer `a` to `b`',
    when: ({ token, main, target, next }) =>
      token.text === 'to' &&
      target === main &&
      has(main[0], 'prefer') &&
      main.length > 1 &&
      !next?.sense.command &&
      !main.slice(0, 2).some(({ sense, text }) => sense.command && !/(?:ed|ing)$/.test(text)),
    then: openRejected,
  },
  {
    name: 'a motive limits a ban',
    example: "Don't delete a test to make it pass",
    when: ({ token, main }) =>
      has(token, 'reason') && /^to (?:make|keep|save|help|allow)/.test(token.text) && main.some(negates),
    then: openException,
  },
  {
    name: 'an opening goal is a condition',
    example: 'Чтобы собрать проект, выполни `make`',
    when: (cursor) => has(cursor.token, 'goal') && isAtStart(cursor),
    then: openCondition,
  },
]);

/** Prepositions, which mostly open nothing. */
const atPreposition = firstCase<[Cursor], Step>([
  {
    name: 'an opening "In …," is a condition',
    example: 'In tests, mock the clock',
    when: (cursor) => isAtStart(cursor) && commaFollows(cursor) && cursor.token.text.toLowerCase() !== 'to',
    then: openCondition,
  },
  {
    name: 'a preposition ends what is rejected',
    example: 'Use maps instead of enums in the parser',
    when: ({ target, parts }) => target === parts.rejected && target.length > 0,
    then: resumeMain,
  },
]);

/** What a word does to those that follow it. */
export function stepFor(cursor: Cursor): Step {
  const { token, parts, main, target } = cursor;
  if (token.sense.roles.size === 0) return keep;
  if (target === parts.rejected && target.length === 0 && (negates(token) || has(token, 'instead')))
    return () => undefined;
  if (has(token, 'then')) return hasSubstance(main) ? nextClause : endAside;
  const special =
    atJoin(cursor) ?? (target === parts.reasons && hasSubstance(main) ? keep : atConjunction(cursor));
  if (special) return special;
  if (has(token, 'except')) return openException;
  if (has(token, 'without')) return () => (cursor.target = parts.lacking);
  if (has(token, 'instead')) return openRejected;
  if (has(token, 'reason')) return () => (cursor.target = parts.reasons).push(token);
  if (has(token, 'example')) return openExample;
  if (has(token, 'condition')) return openCondition;
  return (has(token, 'scope') && atPreposition(cursor)) || keep;
}
