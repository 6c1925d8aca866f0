/** From a clause's parts to what it means. */
import type { Document } from '../../text/document';
import type { Span } from '../../text/span';
import { formIn, meansIn, placeIn } from './answer';
import type { Parts } from './clauses';
import { consentOf } from './consent';
import { NONE, codeIn, collect, compact, languagesIn, orPart, pathsIn, phraseOf } from './phrase';
import { valueOf } from './quantity';
import type { Clause, Phrase, Setting } from './reading-types';
import { type Token, has, rolesIn } from './tokens';
import { actionOf, headOf, isImperative, isNegated, startOf } from './verb';
import type { Role, Vocabulary } from '../languages/vocabulary';
import { demands, forbids, isContent, negates } from './words';

export interface Surroundings {
  document: Document;
  vocabulary: Vocabulary;
  sentence: number;
  marker: Setting['marker'];
  isRemark: boolean;
}

const MOVES = new Set<string | undefined>(['migrate', 'switch', 'convert']);

/** "Replace B with A", "B is replaced with A" and "Migrate from B to A" are all "use A, not B". */
function moveReplaced(parts: Parts, head: readonly Token[], action: Token): boolean {
  const { main } = parts;
  const verb = main.indexOf(action);
  const source = MOVES.has(action.sense.term)
    ? main.findIndex(({ text }, at) => at > verb && text === 'from')
    : -1;
  const isMove = source > 0;
  const isRewrite = /^rewrite$/i.test(action.text) && main.some(({ text }) => text === 'as');
  if (!isMove && !isRewrite && action.sense.term !== 'replace') return false;
  if (parts.rejected.length > 0 || isNegated(head, action)) return false;
  const from = (isMove ? source : verb) + 1;
  const to = main.findIndex(
    (token, at) => at >= from && (has(token, 'means') || /^(?:for|to|as|на)$/.test(token.text)),
  );
  if (to < 0 || has(main[from], 'pronoun')) return false;
  if (to > from) parts.rejected = main.splice(from, to - from);
  else
    for (const token of main.slice(0, verb).filter(isContent))
      parts.rejected.push(...main.splice(main.indexOf(token), 1));
  if (isMove) main.splice(verb + 1, source - verb);
  return parts.rejected.length > 0;
}

/** "Never commit it", "Use X for these" and "... and must not retry" all lean on what was said before. */
function refersBack(head: readonly Token[], action?: Token): boolean {
  const first = head.find(
    (token) => has(token, 'pronoun') || (token !== action && token.sense.term && !has(token, 'weak')),
  );
  // "This plugin" says what it is.
  const namesItself =
    first === head[0] && /^this$/i.test(first?.text ?? '') && !!head[1]?.sense.term && !head[1].sense.verb;
  return (
    (has(first, 'pronoun') && !namesItself) ||
    /^(?:should|must)/.test(head[0]?.text ?? '') ||
    head.some((token, at) => has(token, 'pronoun') && has(head[at - 1], 'scope') && !head[at + 1]?.sense.term)
  );
}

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

type Stance = Pick<Clause, 'mood' | 'polarity' | 'strength'>;

/** "It was ...", "We used to avoid ...", but not "Never reuse a name that was ...". */
function isPast(head: readonly Token[], roles: ReadonlySet<Role>, action?: Token): boolean {
  if (!roles.has('was') && !/[^e]ed$/.test(action?.text ?? '')) return false;
  const first = head.find(
    (token) => has(token, 'was') || has(token, 'is') || has(token, 'may') || demands(token) || forbids(token),
  );
  if (has(first, 'is') && has(head[head.indexOf(first as Token) + 1], 'was')) return true;
  return !first || has(first, 'was');
}

const isShouted = (token: Token): boolean =>
  negates(token) && /^(?:DO )?N[A-Z]+$|^DON['’]T$/.test(token.text);

function stanceOf(
  { main, rejected, conditions }: Parts,
  head: readonly Token[],
  imperative: boolean,
  action: Token | undefined,
  { marker, isRemark }: Surroundings,
): Stance {
  const roles = rolesIn(head);
  const first = head[startOf(head)];
  const bans = roles.has('never') || roles.has('dont') || roles.has('avoid');
  const directs = bans || roles.has('must') || roles.has('should') || roles.has('prefer');
  const isFinite = roles.has('is') || (!imperative && !!action);
  // "It never retries" tells how something behaves.
  const isHabit =
    !!action && action !== first && /[^s]s$/.test(action.text) && !negates(first) && !demands(first);
  const isOrder = imperative || (directs && !isHabit) || (has(first, 'not') && !isFinite);

  const inherits = !directs && !roles.has('not') && !roles.has('may') && rejected.length === 0;
  const isBanList = marker === 'never' || marker === 'dont' || marker === 'avoid';
  // Under "Anti-patterns", a noun phrase names the fault, and a sentence may as well give the cure.
  const isMarked =
    inherits &&
    ((isBanList && !(roles.has('is') && !imperative && /ed$/.test(action?.text ?? ''))) ||
      (marker === 'wrong' && !imperative && !isFinite));
  const isUnclear = inherits && marker === 'wrong' && !isMarked;
  const negated = isMarked || ((bans || roles.has('not')) && isNegated(head, action));
  const allows = !negated && roles.has('may') && !roles.has('only');

  const isSoft =
    roles.has('avoid') ||
    roles.has('prefer') ||
    (isMarked && marker === 'avoid') ||
    main.some((token) => has(token, 'hedge'));
  const isHard =
    roles.has('never') ||
    roles.has('must') ||
    (isMarked && marker === 'never') ||
    (negated && head.some(isShouted));
  let mood: Clause['mood'] = isFinite || allows ? 'statement' : 'fragment';
  if (isOrder || isMarked || (marker === 'do' && !isFinite)) mood = 'order';
  // "We ran on Jenkins until last year".
  const isOver =
    mood === 'statement' &&
    conditions.some((tokens) => has(tokens[0], 'until') && tokens.some((token) => has(token, 'was')));
  if (isRemark || isUnclear || isOver || (!imperative && !isMarked && isPast(head, roles, action)))
    mood = 'remark';
  return {
    mood,
    polarity: negated ? 'dont' : allows ? 'may' : 'do',
    strength: isSoft ? 'soft' : isHard ? 'hard' : 'plain',
  };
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

export function readClause(parts: Parts, surroundings: Surroundings): Clause {
  const { document, vocabulary, sentence } = surroundings;
  const head = headOf(parts.main);
  const imperative = isImperative(head, vocabulary);
  const action = actionOf(head, imperative, vocabulary);
  const replaces = !!action && moveReplaced(parts, head, action);
  const { mood, polarity, strength } = stanceOf(parts, head, imperative, action, surroundings);
  const negated = polarity === 'dont';

  const { main, conditions, exceptions, lacking, rejected } = parts;
  const all = main.concat(...conditions, ...exceptions, lacking, rejected);
  const roles = rolesIn(all);
  const consent =
    roles.has('ask') || roles.has('alone') || roles.has('author') || parts.examples.length > 0
      ? consentOf(parts, negated)
      : undefined;
  const limiting = negated && lacking.length > 0 ? [...exceptions, lacking] : exceptions;
  const unwanted = rejected.length > 0 || negated || consent ? rejected : lacking;
  const phrases = (lists: readonly Token[][]): readonly Phrase[] =>
    lists.length > 0 ? lists.map((tokens) => phraseOf(document, tokens)) : NONE;
  const value = valueOf(parts, negated, action, document);
  const object = phraseOf(
    document,
    main.filter(
      (token, at) =>
        token !== action &&
        (token.sense.term !== undefined || token.kind === 'number' || (at >= head.length && negates(token))),
    ),
  );
  const code = orPart(codeIn(all), object.code);
  const weakTerms = roles.has('weak') ? collect(all, weakTermOf) : NONE;
  return {
    span: spanOf(all.concat(parts.examples, parts.reasons)),
    sentence,
    mood,
    polarity,
    strength,
    action: action && { text: action.text, term: replaces ? 'replace' : (action.sense.term ?? '') },
    object,
    rejected: unwanted.length > 0 ? phraseOf(document, unwanted) : undefined,
    doesWithout: unwanted === lacking && lacking.length > 0,
    value,
    conditions: phrases(conditions),
    exceptions: phrases(limiting),
    consent,
    exclusive:
      (roles.has('only') && main.some((token) => has(token, 'only'))) ||
      [...parts.reasons, ...parts.examples].some((token) => has(token, 'only') && token.text.includes(' ')),
    universal:
      roles.has('every') &&
      (main.some((token) => has(token, 'every')) ||
        conditions.some((tokens) => has(tokens[1], 'every') && has(tokens[2], 'idle'))),
    // A lone "Otherwise" is a condition that was stated before.
    refersBack:
      conditions.length === 0
        ? refersBack(head, action)
        : !!vocabulary.stem && conditions.some(({ length }) => length === 1),
    isQualified: head.length < main.length,
    place: object.paths.length > 0 ? placeIn(main, action, vocabulary) : undefined,
    command:
      code.length > 0 ? main.find(({ literal }) => literal?.kind === 'command')?.literal?.text : undefined,
    weakTerms,
    idleTerms: roles.has('idle') ? orPart(collect(all, idleTermOf), weakTerms) : NONE,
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
