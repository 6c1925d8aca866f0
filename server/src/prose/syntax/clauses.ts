/** Splits a sentence into clauses, and each clause into its parts. */
import { anyCase, firstCase, namedCase } from './cases';
import { type Token, has, hasAny, isMark, says } from './tokens';
import { fits } from '../languages';
import type { Vocabulary } from '../languages/vocabulary';
import { demands, firstWord, forbids, isContent, isLike, isWord, negates } from './words';

/** A clause's tokens, sorted by what they do. */
export interface Parts {
  main: Token[];
  conditions: Token[][];
  exceptions: Token[][];
  /** What follows "without". */
  lacking: Token[];
  rejected: Token[];
  /** Examples, and remarks in brackets. */
  examples: Token[];
  reasons: Token[];
}

const emptyParts = (): Parts => ({
  main: [],
  conditions: [],
  exceptions: [],
  lacking: [],
  rejected: [],
  examples: [],
  reasons: [],
});

/** A place in a sentence, and the clauses before it. */
class Cursor {
  readonly clauses: Parts[] = [];
  parts = emptyParts();
  main = this.parts.main;
  /** Where the next token goes. */
  target = this.main;
  at = 0;
  token!: Token;
  next?: Token;

  constructor(
    readonly tokens: readonly Token[],
    readonly vocabulary: Vocabulary,
  ) {}

  /** With `carry`, the next clause is under the conditions that opened this one. */
  close(carry: boolean): void {
    const { parts } = this;
    const start = parts.main[0]?.start ?? Infinity;
    if (parts.main.length > 0 || parts.conditions.length > 0) this.clauses.push(parts);
    else this.clauses.at(-1)?.exceptions.push(...parts.exceptions);
    this.parts = emptyParts();
    if (carry) this.parts.conditions = parts.conditions.filter(([first]) => first && first.start < start);
    this.target = this.main = this.parts.main;
  }

  /** Up to `count` of the tokens after this one. */
  ahead(count: number): readonly Token[] {
    return this.tokens.slice(this.at + 1, this.at + 1 + count);
  }
}

/** What to do with the token under the cursor. */
type Step = (cursor: Cursor) => unknown;

const keep: Step = ({ target, token }) => target.push(token);
const nextClause: Step = (cursor) => cursor.close(true);
const openCondition: Step = (cursor) => cursor.parts.conditions.push((cursor.target = [cursor.token]));
const openException: Step = (cursor) => cursor.parts.exceptions.push((cursor.target = [cursor.token]));
const openRejected: Step = (cursor) => (cursor.target = cursor.parts.rejected);
const openExample: Step = (cursor) => (cursor.target = cursor.parts.examples);
const openReason: Step = (cursor) => (cursor.target = cursor.parts.reasons);
const resumeMain: Step = (cursor) => (cursor.target = cursor.main).push(cursor.token);

const endAside: Step = (cursor) => (cursor.target = cursor.main);

const isModal = (token?: Token): boolean => /^(?:must|should|shall)/.test(token?.text ?? '');
const hasSubstance = (main: readonly Token[]): boolean => main.some(isContent) || says(main, 'ask');

/** Only padding has been seen of this clause. */
const isAtStart = ({ main, target }: Cursor): boolean =>
  target === main &&
  !hasSubstance(main) &&
  !main.some((word) => negates(word) || demands(word) || has(word, 'may'));

const commaFollows = ({ tokens, at }: Cursor): boolean =>
  tokens
    .slice(at, at + 16)
    .some((token, step) => isMark(token, ',:') && tokens[at + step + 1]?.text !== 'not');

function orderFollows({ tokens, at }: Cursor): boolean {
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
]);

function newOrderFollows(cursor: Cursor): boolean {
  const at = firstWord(cursor.tokens, cursor.at + 1);
  const [word, after] = [cursor.tokens[at], cursor.tokens[at + 1]];
  return forbids(word) || demands(word) || (!!word?.sense.command && !isListItem(cursor, word, after));
}

/** A sentence of its own follows: neither the next item of a list, nor a phrase that narrows the rule. */
function statementFollows(cursor: Cursor): boolean {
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

const isPredicate = (token?: Token): boolean => !!token?.sense.verb || negates(token) || demands(token);

function predicateFollows(cursor: Cursor): boolean {
  const stop = cursor
    .ahead(11)
    .find((token) => isPredicate(token) || token.kind === 'number' || isMark(token, ',;.'));
  return !!stop && isWord(stop) && !hasAny(cursor.next, 'instead', 'except');
}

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

function takePunctuation(cursor: Cursor): unknown {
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
function takeBrackets(cursor: Cursor): void {
  const { tokens, parts, at } = cursor;
  while (cursor.at < tokens.length && !isMark(tokens[cursor.at], ')')) cursor.at++;
  const inner = tokens.slice(at + 1, cursor.at);
  if (has(inner[0], 'except') || has(inner.at(-1), 'exceptEnd')) parts.exceptions.push(inner);
  else if (has(inner[0], 'instead') || rejectsInBrackets(inner)) parts.rejected.push(...inner.slice(1));
  else if (hasAny(inner[0], 'condition', 'scope') || has(inner.at(-1), 'only')) parts.conditions.push(inner);
  else parts.examples.push(...inner);
}

/** Takes a word that governs what came before it, as in Japanese. */
function takePostposition(cursor: Cursor): boolean {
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

function endsAside(cursor: Cursor): boolean {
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

/** Words that join two clauses, besides those with the role `then`. */
const atJoin = firstCase<[Cursor], Step>([
  {
    name: 'a negation after "These are … and" is no order',
    example: "These are generated and don't need tests",
    when: ({ token, main, next }) =>
      has(token, 'and') && has(main[0], 'pronoun') && has(main[1], 'is') && forbids(next),
    then: (cursor) => {
      const subject = cursor.main.slice(0, 1);
      cursor.close(true);
      cursor.main.push(...subject);
    },
  },
  {
    name: '"and must" repeats the subject',
    example: 'Jobs must be idempotent and must not sleep',
    when: ({ token, target, main, next }) =>
      has(token, 'and') && target === main && isModal(next) && main.findIndex(isModal) > 0,
    then: (cursor) => {
      const subject = cursor.main.slice(0, cursor.main.findIndex(isModal));
      cursor.close(true);
      cursor.main.push(...subject);
    },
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
function stepFor(cursor: Cursor): Step {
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

export function splitClauses(tokens: readonly Token[], vocabulary: Vocabulary): Parts[] {
  const cursor = new Cursor(tokens, vocabulary);
  for (let token; (token = tokens[cursor.at]); cursor.at++) {
    cursor.token = token;
    cursor.next = tokens[cursor.at + 1];
    if (isMark(token, '(')) takeBrackets(cursor);
    else if (token.kind === 'mark') takePunctuation(cursor);
    else if (token.sense.roles.size === 0 && cursor.target === cursor.main) keep(cursor);
    else if (!takePostposition(cursor)) {
      if (endsAside(cursor)) cursor.target = cursor.main;
      stepFor(cursor)(cursor);
    }
  }
  cursor.close(false);
  return cursor.clauses;
}
