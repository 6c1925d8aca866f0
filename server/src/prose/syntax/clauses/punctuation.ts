/** What a comma, a colon, a dash or a bracket does. */
import { anyCase, firstCase, namedCase } from '../cases';
import { type Token, has, hasAny, isMark, says } from '../tokens';
import { demands, isLike, negates } from '../words';
import {
  type Cursor,
  type Step,
  endAside,
  keep,
  nextClause,
  openExample,
  openReason,
  openRejected,
} from './cursor';
import {
  hasSubstance,
  isModal,
  isPredicate,
  newOrderFollows,
  orderFollows,
  predicateFollows,
  statementFollows,
} from './lookahead';

/** Otherwise a dash or a table's bar ends the clause. */
const dashJoins = anyCase<[Cursor]>([
  {
    name: 'a dash stands for "is" in Russian',
    example: 'Отступ в коде проекта — табуляция',
    when: ({ token, vocabulary, main, next }) =>
      token.text === '—' &&
      vocabulary.commandForm &&
      (next?.sense.number !== undefined || !main.some(({ sense }) => sense.command)),
  },
  {
    name: 'code after a dash is the means',
    example: 'Seed the local database first — `just seed`',
    when: ({ next, tokens, at }) => next?.literal && (tokens[at + 2]?.kind ?? 'mark') === 'mark',
  },
]);

const atColon = firstCase<[Cursor], Step>([
  {
    name: 'an order after a colon is a new clause',
    example: 'Never mock the clock: test timers',
    when: orderFollows,
    then: nextClause,
  },
  {
    name: 'a colon explains "No …"',
    example: 'No shims: a renamed export loses its old name',
    when: ({ main, next }) => has(main[0], 'not') && hasAny(next, 'determiner', 'every'),
    then: openReason,
  },
  {
    name: 'a quotation after a colon is an example',
    example: 'Write subjects as orders: "Add a cache"',
    when: ({ next }) => next?.kind === 'quote',
    then: openExample,
  },
]);

/** Otherwise a comma or colon is part of a list. */
const atComma = firstCase<[Cursor], Step>([
  {
    name: 'a place ends a list of examples',
    example: 'Put helpers, such as parsers, in `lib/`',
    when: ({ target, parts, next, tokens, at }) =>
      target === parts.examples && has(next, 'place') && tokens[at + 2]?.literal,
    then: endAside,
  },
  {
    name: '", not" rejects what follows',
    example: 'Use maps, not enums',
    when: ({ next, main, tokens, at, vocabulary }) => {
      const word = tokens[at + 2];
      const isThing = word && (!word.sense.command || next?.text === 'not') && !has(word, 'must');
      return hasAny(next, 'not', 'never', 'instead') && isThing && vocabulary.stem && !main.some(negates);
    },
    then: openRejected,
  },
  {
    name: 'the verb ends a "whichever …" after the subject',
    example: 'Layouts, whichever app uses them, live in `ui/`',
    when: ({ target, parts, next }) =>
      target === parts.reasons &&
      (has(next, 'is') || next?.sense.verb) &&
      /^wh\w+ever/.test(target[0]?.text ?? ''),
    then: endAside,
  },
  {
    name: 'an opening "To …," names the job',
    example: 'To seed the database, run `just seed`',
    when: ({ main }) => main[0]?.text.toLowerCase() === 'to' && !main.some((token) => isMark(token, ',:')),
    then: ({ main, token }) => main.push(token),
  },
  {
    name: 'an opening "Before …," is a condition',
    example: 'Before merging, run the tests',
    when: ({ main, target, vocabulary }) =>
      vocabulary.stem && target === main && isLike(main[0], 'before', 'after'),
    then: ({ parts, main }) => parts.conditions.push(main.splice(0)),
  },
  {
    name: '"must" after a comma belongs to the subject before it',
    example: 'Every job, in every queue, must log its id',
    when: ({ next, main }) =>
      isModal(next) && !main.some((word) => demands(word) || negates(word) || has(word, 'is')),
    then: endAside,
  },
  {
    name: 'a statement after a comma is a reason',
    example: 'Never validate input, the gateway does it',
    when: (cursor) =>
      cursor.vocabulary.stem &&
      cursor.main.some(({ sense }) => sense.verb) &&
      !orderFollows(cursor) &&
      statementFollows(cursor),
    then: openReason,
  },
  {
    name: 'an order after a comma is a new clause',
    example: 'Avoid enums, use maps',
    when: (cursor) => cursor.vocabulary.stem && newOrderFollows(cursor),
    then: nextClause,
  },
  {
    name: 'a comma after a verb ends a Japanese clause',
    example: '`print` は使わず、`logger` を使う',
    when: ({ main, target, vocabulary }) =>
      vocabulary.verbLast && target === main && isPredicate(main.at(-1)),
    then: nextClause,
  },
  {
    name: 'a comma between verbs ends a Chinese clause',
    example: '使用 `logger`，不要使用 `print`',
    when: (cursor) => {
      const { token, main, vocabulary } = cursor;
      const isChinese = !vocabulary.stem && !vocabulary.verbLast;
      return (
        isChinese &&
        token.text === ',' &&
        main.some(({ sense, kind }) => sense.verb || kind === 'number') &&
        predicateFollows(cursor)
      );
    },
    then: nextClause,
  },
]);

export function takePunctuation(cursor: Cursor): unknown {
  const { token, main } = cursor;
  if (!isMark(token, ';—|,:')) return keep(cursor);
  if (isMark(token, ';—|'))
    return (
      (isMark(token, '—|') && dashJoins(cursor)) || (hasSubstance(main) && cursor.close(token.text === ';'))
    );
  if (!hasSubstance(main)) return (cursor.target = main);
  return ((isMark(token, ':') && atColon(cursor)) || atComma(cursor) || keep)(cursor);
}

const rejectsInBrackets = namedCase({
  name: 'a short negation in brackets rejects',
  example: 'Use pnpm (not npm)',
  when: (inner: Token[]) => inner.length <= 4 && hasAny(inner[0], 'not', 'never') && !says(inner, 'weak'),
});

/** Moves the cursor to the closing bracket. */
export function takeBrackets(cursor: Cursor): void {
  const { tokens, parts, at } = cursor;
  while (cursor.at < tokens.length && !isMark(tokens[cursor.at], ')')) cursor.at++;
  const inner = tokens.slice(at + 1, cursor.at);
  if (has(inner[0], 'except') || has(inner.at(-1), 'exceptEnd')) parts.exceptions.push(inner);
  else if (has(inner[0], 'instead') || rejectsInBrackets(inner)) parts.rejected.push(...inner.slice(1));
  else if (hasAny(inner[0], 'condition', 'scope') || has(inner.at(-1), 'only')) parts.conditions.push(inner);
  else parts.examples.push(...inner);
}
