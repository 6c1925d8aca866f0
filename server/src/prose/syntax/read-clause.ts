/** From a clause's parts to what it means. */
import type { Document } from '../../text/document';
import type { Span } from '../../text/span';
import { formIn, meansIn } from './means';
import { anyCase, firstCase, namedCase } from './cases';
import type { Parts } from './clauses';
import { consentOf } from './consent';
import { NONE, codeIn, collect, compact, languagesIn, orPart, pathsIn, phraseOf } from './phrase';
import { valueOf } from './quantity';
import type { Clause, Phrase, Framing } from './reading-types';
import { type Token, has, hasAny, says } from './tokens';
import { actionOf, headOf, isImperative, isNegated, startOf } from './verb';
import { fits } from '../languages';
import type { Vocabulary } from '../languages/vocabulary';
import { demands, forbids, isContent, isLike, negates } from './words';

export interface Surroundings {
  document: Document;
  vocabulary: Vocabulary;
  sentence: number;
  marker: Framing['marker'];
  isRemark: boolean;
}

/** Gives the word after which the replaced thing is named. */
const replacing = firstCase<
  [main: readonly Token[], action: Token],
  (main: readonly Token[], action: Token) => Token | undefined
>([
  {
    name: '"replace B with A" rejects B',
    example: 'Replace `b` with `a`',
    when: (_, action) => action.sense.term === 'replace',
    then: (_, action) => action,
  },
  {
    name: '"rewrite B as A" rejects B',
    example: 'Rewrite callbacks as promises',
    when: (main, action) => /^rewrite$/i.test(action.text) && main.some(({ text }) => text === 'as'),
    then: (_, action) => action,
  },
  {
    name: '"migrate from B to A" rejects B',
    example: 'Migrate callers from `b` to `a`',
    when: (_, action) => isLike(action, 'migrate', 'switch', 'convert'),
    then: (main, action) => main.find(({ text, start }) => text === 'from' && start > action.start),
  },
]);

/** Moves the B of "replace B with A" and "B is replaced with A" to what is rejected, and tells whether there was one. */
function rejectReplaced({ main, rejected }: Parts, head: readonly Token[], action: Token): boolean {
  const lead = replacing(main, action)?.(main, action);
  if (!lead || rejected.length > 0 || isNegated(head, action)) return false;
  const verb = main.indexOf(action);
  const from = main.indexOf(lead) + 1;
  const to = main.findIndex(
    (token, at) => at >= from && (has(token, 'means') || fits('leadsToReplacement', token.text)),
  );
  if (to < 0 || has(main[from], 'pronoun')) return false;
  const replaced = to > from ? main.slice(from, to) : main.slice(0, verb).filter(isContent);
  // The "callers from" of a migration is neither of the two things.
  main.splice(verb + 1, from - verb - 1);
  for (const token of replaced) rejected.push(...main.splice(main.indexOf(token), 1));
  return rejected.length > 0;
}

const refersBack = anyCase<[head: readonly Token[], action?: Token]>([
  {
    name: 'a pronoun before any noun refers back, but not "This plugin"',
    example: 'Never commit it',
    when: (head, action) => {
      const first = head.find(
        (token) => has(token, 'pronoun') || (token !== action && token.sense.term && !has(token, 'weak')),
      );
      const namesItself =
        first === head[0] && /^this$/i.test(first?.text ?? '') && head[1]?.sense.term && !head[1].sense.verb;
      return has(first, 'pronoun') && !namesItself;
    },
  },
  {
    name: 'an opening "must" keeps the subject before it',
    example: 'Jobs are idempotent and must not sleep',
    when: (head) => /^(?:should|must)/.test(head[0]?.text ?? ''),
  },
  {
    name: 'a pronoun after a preposition refers back',
    example: 'Use maps for these',
    when: (head) =>
      head.some(
        (token, at) => has(token, 'pronoun') && has(head[at - 1], 'scope') && !head[at + 1]?.sense.term,
      ),
  },
]);

function compoundsIn(main: readonly Token[], action?: Token): Clause['compounds'] {
  const pairs: string[] = [];
  for (let at = 1; at < main.length; at++) {
    const first = main[at - 1] as Token;
    const second = main[at] as Token;
    const areJoined =
      first !== action &&
      second !== action &&
      first.literal?.kind !== 'command' &&
      second.start - first.end <= 1;
    if (areJoined && first.sense.term && second.sense.term) pairs.push(first.sense.term, second.sense.term);
  }
  return compact(pairs);
}

/** What decides a clause's mood. */
interface Signs {
  head: readonly Token[];
  conditions: Parts['conditions'];
  first?: Token;
  action?: Token;
  imperative: boolean;
  /** It has a verb that is no order. */
  isFinite: boolean;
  /** That of a label above it, unless the clause has a polarity of its own. */
  inherited: Framing['marker'];
}

const isForbiddenByLabel = anyCase<[Signs]>([
  {
    name: 'an item under "Never" is forbidden, unless it is passive',
    example: '## Never\n- Edit the schema',
    when: ({ inherited, head, imperative, action }) =>
      (inherited === 'never' || inherited === 'dont' || inherited === 'avoid') &&
      (imperative || !says(head, 'is') || !action?.text.endsWith('ed')),
  },
  {
    name: 'a noun phrase under "Anti-patterns" is forbidden',
    example: '## Anti-patterns\n- Global state',
    when: ({ inherited, imperative, isFinite }) => inherited === 'wrong' && !imperative && !isFinite,
  },
]);

const specialMood = firstCase<[Signs], Clause['mood']>([
  {
    name: 'a sentence under "Anti-patterns" may be the cure',
    example: '## Anti-patterns\n- Use the logger',
    when: ({ inherited }) => inherited === 'wrong',
    then: 'remark',
  },
  {
    name: 'the past is no rule',
    example: 'We used to avoid `moment`',
    when: ({ head, action, imperative }) => {
      if (imperative || !(says(head, 'was') || /[^e]ed$/.test(action?.text ?? ''))) return false;
      // The first auxiliary gives the tense: "Never reuse a name once it was taken".
      const at = head.findIndex(
        (token) => hasAny(token, 'was', 'is', 'may') || demands(token) || forbids(token),
      );
      return at < 0 || has(head[at], 'was') || (has(head[at], 'is') && has(head[at + 1], 'was'));
    },
    then: 'remark',
  },
  {
    name: 'a statement "until last year" is no rule',
    example: 'We ran on Jenkins until last year',
    when: ({ conditions, head, imperative }) =>
      !imperative &&
      !head.some(directs) &&
      conditions.some((tokens) => has(tokens[0], 'until') && says(tokens, 'was')),
    then: 'remark',
  },
  {
    name: '"No … required" only says what is not needed',
    example: 'No `npm install` required',
    when: ({ head, first }) =>
      has(first, 'not') &&
      !says(head, 'ask', 'alone') &&
      head.some(
        ({ text }, at) => fits('needed', text) && !head[at + 1]?.sense.term && head[at - 1]?.text !== 'than',
      ),
    then: 'remark',
  },
  {
    name: '"not forbidden" forbids nothing',
    example: 'Editing the schema is not forbidden',
    when: ({ head }) =>
      head.some(
        (token, at) =>
          forbids(token) &&
          fits('prohibited', token.text) &&
          (head.slice(Math.max(0, at - 3), at).some(negates) || has(head[at + 1], 'not')),
      ),
    then: 'remark',
  },
  {
    name: 'to call a file read-only is an order',
    example: '`schema.sql` is read-only',
    when: ({ head }) =>
      head[0]?.literal?.kind === 'path' &&
      has(head[1], 'is') &&
      !head.some(negates) &&
      fits('locked', head[2]?.text ?? ''),
    then: 'order',
  },
  {
    name: '"You cannot" gives an order',
    example: 'You cannot edit the schema',
    when: ({ head: [subject, modal], action }) =>
      action && fits('deniesLeave', `${subject?.text} ${modal?.text}`),
    then: 'order',
  },
  {
    name: '"No …" without a verb is an order',
    example: 'No default exports',
    when: ({ first, isFinite }) => has(first, 'not') && !isFinite,
    then: 'order',
  },
  {
    name: '"No …ing" is an order',
    example: 'No editing the schema',
    when: ({ head, action }) =>
      /^no$/i.test(head[0]?.text ?? '') &&
      action === head[1] &&
      action?.text.endsWith('ing') &&
      !says(head, 'is'),
    then: 'order',
  },
]);

const isHabit = namedCase({
  name: 'a verb in -s tells how something behaves',
  example: 'The client never retries',
  when: ({ action, first }: Signs) =>
    action !== first && /[^s]s$/.test(action?.text ?? '') && !negates(first) && !demands(first),
});

const isShouted = namedCase({
  name: 'a negation in capitals is hard',
  example: 'DO NOT edit the schema',
  when: (token: Token) => negates(token) && /^(?:DO )?N[A-Z]+$|^DON['’]T$/.test(token.text),
});

const directs = (token: Token): boolean => forbids(token) || demands(token);

function moodOf(signs: Signs, polarity: Clause['polarity'], marker: Framing['marker']): Clause['mood'] {
  const { head, imperative, isFinite } = signs;
  const isOrder = imperative || (head.some(directs) && !isHabit(signs)) || (marker === 'do' && !isFinite);
  return (
    specialMood(signs) ?? (isOrder ? 'order' : isFinite || polarity === 'may' ? 'statement' : 'fragment')
  );
}

function modalityOf(
  { main, rejected, conditions }: Parts,
  { head, action, imperative }: Pick<Signs, 'head' | 'action' | 'imperative'>,
  { marker, isRemark }: Surroundings,
): Pick<Clause, 'mood' | 'polarity' | 'strength'> {
  const isOwn = rejected.length > 0 || (marker && (head.some(directs) || says(head, 'not', 'may')));
  const inherited = isOwn ? undefined : marker;
  const isFinite = says(head, 'is') || (!imperative && !!action);
  const signs = { head, conditions, action, imperative, isFinite, inherited, first: head[startOf(head)] };
  const label = isForbiddenByLabel(signs) ? inherited : undefined;
  const polarity =
    label || isNegated(head, action) ? 'dont' : says(head, 'may') && !says(head, 'only') ? 'may' : 'do';
  const isSoft = says(head, 'avoid', 'prefer') || says(main, 'hedge') || label === 'avoid';
  const isHard =
    says(head, 'never', 'must') || label === 'never' || (polarity === 'dont' && head.some(isShouted));
  const mood = isRemark ? 'remark' : label ? 'order' : moodOf(signs, polarity, marker);
  return { mood, polarity, strength: isSoft ? 'soft' : isHard ? 'hard' : 'plain' };
}

const weakTermOf = (token: Token): string | false | undefined => has(token, 'weak') && token.sense.term;
const idleTermOf = (token: Token): string | false | undefined => has(token, 'idle') && token.sense.term;

function spanOf(tokens: readonly Token[]): Span {
  const span = { start: tokens[0]?.start ?? 0, end: 0 };
  for (const { start, end } of tokens) {
    if (start < span.start) span.start = start;
    if (end > span.end) span.end = end;
  }
  return span;
}

const reachOf = (
  { main, conditions }: Parts,
  asides: readonly Token[],
): Pick<Clause, 'exclusive' | 'universal'> => ({
  exclusive: says(main, 'only') || asides.some((token) => has(token, 'only') && token.text.includes(' ')),
  universal:
    says(main, 'every') || conditions.some((tokens) => has(tokens[1], 'every') && has(tokens[2], 'idle')),
});

export function readClause(parts: Parts, surroundings: Surroundings): Clause {
  const { document, vocabulary, sentence } = surroundings;
  const head = headOf(parts.main);
  const imperative = isImperative(head, vocabulary);
  const action = actionOf(head, imperative, vocabulary);
  const replaces = action && rejectReplaced(parts, head, action);
  const { mood, polarity, strength } = modalityOf(parts, { head, action, imperative }, surroundings);
  const negated = polarity === 'dont';

  const { main, conditions, exceptions, lacking, rejected } = parts;
  const all = main.concat(...conditions, ...exceptions, lacking, rejected);
  const asides = parts.reasons.concat(parts.examples);
  const consent =
    says(all, 'ask', 'alone', 'author') || says(parts.examples, 'ask')
      ? consentOf(parts, negated)
      : undefined;
  const limiting = negated && lacking.length > 0 ? [...exceptions, lacking] : exceptions;
  const unwanted = rejected.length > 0 || negated || consent ? rejected : lacking;
  const phrases = (lists: readonly Token[][]): readonly Phrase[] =>
    lists.length > 0 ? lists.map((tokens) => phraseOf(document, tokens)) : NONE;
  const inObject = (token: Token, at: number): boolean =>
    token !== action && (isContent(token) || (at >= head.length && negates(token)));
  const object = phraseOf(document, main.filter(inObject));
  const code = orPart(codeIn(all), object.code);
  const weakTerms = collect(all, weakTermOf);
  return {
    span: spanOf(all.concat(asides)),
    sentence,
    mood,
    polarity,
    strength,
    action: action && { text: action.text, term: replaces ? 'replace' : (action.sense.term ?? '') },
    object,
    rejected: unwanted.length > 0 ? phraseOf(document, unwanted) : undefined,
    doesWithout: unwanted === lacking && lacking.length > 0,
    value: valueOf(parts, negated, action, document),
    conditions: phrases(conditions),
    exceptions: phrases(limiting),
    consent,
    ...reachOf(parts, asides),
    // A lone "Otherwise" is a condition that was stated before.
    refersBack:
      conditions.length === 0
        ? refersBack(head, action)
        : !!vocabulary.stem && conditions.some(({ length }) => length === 1),
    isQualified: head.length < main.length,
    command: main.find(({ literal }) => literal?.kind === 'command')?.literal?.text,
    weakTerms,
    idleTerms: orPart(collect(all, idleTermOf), weakTerms),
    means: mood === 'remark' ? undefined : meansIn(main, action, vocabulary),
    form: formIn(main, action)?.sense.term,
    compounds: compoundsIn(main, action),
    numbers: collect(
      all,
      (token) =>
        token.kind === 'number' &&
        (has(all[all.indexOf(token) - 1], 'atMost') ? `<${token.text}` : token.text),
    ),
    code,
    paths: code.length > 0 ? orPart(pathsIn(all), object.paths) : NONE,
    languages: languagesIn(all),
  };
}
