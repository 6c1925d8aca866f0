/** Where a condition, an exception or a reason ends without a mark. */
import { anyCase } from '../cases';
import { type Token, has, hasAny, isMark } from '../tokens';
import { demands, forbids, isContent, negates } from '../words';
import type { Cursor } from './cursor';
import { commaFollows, hasSubstance } from './lookahead';

/** Takes a word that governs what came before it, as in Japanese. */
export function takePostposition(cursor: Cursor): boolean {
  const { parts, main, token, target, vocabulary } = cursor;
  if (vocabulary.stem && !has(token, 'insteadEnd')) return false;
  const sinceTopic = (): Token[] =>
    main.splice(main.findLastIndex((earlier) => has(earlier, 'topicEnd') || isMark(earlier, ',')) + 1);
  if (has(token, 'conditionEnd')) {
    if (target === main) parts.conditions.push(main.splice(0));
  } else if (has(token, 'exceptEnd')) {
    if (target === main) parts.exceptions.push([...sinceTopic(), token]);
  } else if (has(token, 'insteadEnd')) parts.rejected.push(...sinceTopic());
  else if (has(token, 'reasonEnd')) parts.reasons.push(...main.splice(0));
  else if (has(token, 'without') && vocabulary.verbLast) parts.lacking.push(...main.splice(-1));
  else return false;
  cursor.target = main;
  return true;
}

/** An opening condition or exception may have no comma of its own. */
const verbEndsAside = anyCase<[cursor: Cursor, isOfSubject: boolean]>([
  {
    name: 'the verb ends an exception to the subject',
    example: 'No file outside `db/` may import `pg`',
    when: ({ token, target }, isOfSubject) =>
      isOfSubject &&
      (hasAny(token, 'may', 'is') ||
        demands(token) ||
        negates(token) ||
        (token.sense.verb && target.at(-1)?.literal)),
  },
  {
    name: 'the order ends an opening phrase in Russian',
    example: 'Вместо `print` используй `logger`',
    when: ({ token, target, main, vocabulary }, isOfSubject) =>
      !isOfSubject &&
      vocabulary.commandForm &&
      !hasSubstance(main) &&
      !has(target[0], 'condition') &&
      (token.sense.command || negates(token) || demands(token)),
  },
  {
    name: 'the order ends an opening condition',
    example: 'When logging never print tokens',
    when: (cursor, isOfSubject) => {
      const { token, main, vocabulary } = cursor;
      const isOrder =
        forbids(token) || has(token, 'must') || (token.sense.command && token.sense.term === 'use');
      return (
        isOrder && !isOfSubject && !vocabulary.commandForm && !hasSubstance(main) && !commaFollows(cursor)
      );
    },
  },
]);

export function endsAside(cursor: Cursor): boolean {
  const { parts, main, target } = cursor;
  const previous = target.at(-1);
  if (
    target === main ||
    target === parts.reasons ||
    target === parts.examples ||
    !previous ||
    !isContent(previous)
  )
    return false;
  const hasOrder =
    main.some((word) => word.sense.command && !has(word, 'weak')) || main.filter(isContent).length > 2;
  return !hasOrder && verbEndsAside(cursor, has(target[0], 'except') && main.length > 0);
}
