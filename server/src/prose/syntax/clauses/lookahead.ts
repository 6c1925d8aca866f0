/** What a clause has so far, and what follows the cursor. */
import { fits } from '../../languages';
import { anyCase } from '../cases';
import { type Token, has, hasAny, isMark, says } from '../tokens';
import { demands, firstWord, forbids, isContent, isWord, negates } from '../words';
import type { Cursor } from './cursor';

export const isModal = (token?: Token): boolean => /^(?:must|should|shall)/.test(token?.text ?? '');
export const hasSubstance = (main: readonly Token[]): boolean => main.some(isContent) || says(main, 'ask');

/** Only padding has been seen of this clause. */
export const isAtStart = ({ main, target }: Cursor): boolean =>
  target === main &&
  !hasSubstance(main) &&
  !main.some((word) => negates(word) || demands(word) || has(word, 'may'));

export const commaFollows = ({ tokens, at }: Cursor): boolean =>
  tokens
    .slice(at, at + 16)
    .some((token, step) => isMark(token, ',:') && tokens[at + step + 1]?.text !== 'not');

export function orderFollows({ tokens, at }: Cursor): boolean {
  const word = tokens[firstWord(tokens, at + 1)];
  return !!word?.sense.command || forbids(word) || demands(word);
}

/** A word that could give an order, after a comma or "and", is sometimes only the next item of a list. */
const isListItem = anyCase<[cursor: Cursor, word?: Token, after?: Token]>([
  {
    name: 'verbs in a row share an object',
    example: 'Lint and format every module',
    when: ({ main }) => main.filter(isContent).length < 2 && main.at(-1)?.sense.command,
  },
  {
    name: 'a common noun in a list is no verb',
    example: 'Share fixtures and test harnesses',
    when: (_, word, after) =>
      hasAny(word, 'common', 'weak', 'abstract') && !has(word, 'effort') && after?.sense.term,
  },
  {
    name: 'a lone word in a list is no verb',
    example: 'Run the linter and build',
    when: (_, _word, after) => !after || isMark(after, ',.;)') || hasAny(after, 'and', 'or'),
  },
  {
    name: 'a negation covers a list of orders',
    example: 'Never print tokens, delete backups or share keys',
    when: (cursor) => cursor.main.some(negates) && (has(cursor.token, 'and') || says(cursor.ahead(12), 'or')),
  },
  {
    name: 'a "Never:" covers a list of orders',
    example: '**Never:** print tokens, delete backups or share keys',
    when: (cursor) => cursor.isForbidden && cursor.clauses.length === 0 && says(cursor.ahead(12), 'or'),
  },
]);

export function newOrderFollows(cursor: Cursor): boolean {
  const at = firstWord(cursor.tokens, cursor.at + 1);
  const [word, after] = [cursor.tokens[at], cursor.tokens[at + 1]];
  return forbids(word) || demands(word) || (!!word?.sense.command && !isListItem(cursor, word, after));
}

/** A sentence of its own follows: neither the next item of a list, nor a phrase that narrows the rule. */
export function statementFollows(cursor: Cursor): boolean {
  const rest = cursor.ahead(20);
  if (has(rest[0], 'pronoun')) return true;
  return (
    rest.length > 2 &&
    !hasAny(
      rest[0],
      'scope',
      'means',
      'condition',
      'except',
      'without',
      'instead',
      'example',
      'then',
      'reason',
    ) &&
    !rest.some((token) => hasAny(token, 'and', 'or', 'only') || isMark(token, ',')) &&
    rest.slice(1, 5).some((token) => has(token, 'is') || fits('finiteVerb', token.text))
  );
}

export const isPredicate = (token?: Token): boolean =>
  !!token?.sense.verb || negates(token) || demands(token);

export function predicateFollows(cursor: Cursor): boolean {
  const stop = cursor
    .ahead(11)
    .find((token) => isPredicate(token) || token.kind === 'number' || isMark(token, ',;.'));
  return !!stop && isWord(stop) && !hasAny(cursor.next, 'instead', 'except');
}
