/** From a clause's parts to what it means. */
import type { Document } from '../text/document';
import type { Span } from '../text/span';
import type { Parts } from './clauses';
import { NONE, codeIn, collect, compact, languagesIn, orPart, pathsIn, phraseOf } from './phrase';
import { quantityIn } from './quantity';
import type { Clause, Phrase, Setting } from './reading-types';
import { type Token, has, rolesIn } from './tokens';
import { actionOf, headOf, isImperative, isNegated, startOf } from './verb';
import { DATA_LANGUAGES } from './vocabulary/technology';
import type { Role, Vocabulary } from './vocabulary/vocabulary';
import { demands, forbids, negates } from './words';

export interface Surroundings {
  document: Document;
  vocabulary: Vocabulary;
  sentence: number;
  marker: Setting['marker'];
  isRemark: boolean;
}

function consentOf(
  { main, conditions, exceptions, lacking, examples }: Parts,
  negated: boolean,
): Clause['consent'] {
  const asks = (tokens: readonly Token[]): boolean => tokens.some((token) => has(token, 'ask'));
  if (asks(lacking) || exceptions.some(asks)) return negated || exceptions.some(asks) ? 'ask' : 'alone';
  // "Don't run it yourself" is a plain ban.
  if (main.some((token) => has(token, 'alone') && !(negated && token.text.endsWith('self'))))
    return negated && !asks(main) ? 'ask' : 'alone';
  if (asks(main)) return negated ? 'alone' : 'ask';
  if (conditions.some(asks)) return 'ask';
  return asks(examples) && examples.some(negates) ? 'alone' : undefined;
}

/** "Replace B with A" is "use A, not B". */
function moveReplaced(parts: Parts, action: Token): void {
  const from = parts.main.indexOf(action) + 1;
  const to = parts.main.findIndex(
    (token, at) => at > from && (has(token, 'means') || /^(?:for|to|на)$/.test(token.text)),
  );
  if (to > 0 && parts.rejected.length === 0 && !has(parts.main[from], 'pronoun'))
    parts.rejected = parts.main.splice(from, to - from);
}

function placeIn(main: readonly Token[], verbLast = false): string | undefined {
  const paths = main.filter(
    ({ literal, sense }) => literal?.kind === 'path' && literal.text.includes('/') && !sense.language,
  );
  const found = paths.find((path) => {
    const at = main.indexOf(path);
    return (
      verbLast ||
      main[at - 1]?.sense.term === 'use' ||
      (has(main[at - 1], 'is') && main.some(({ sense }) => sense.term === 'location')) ||
      main.slice(Math.max(0, at - 4), at).some((token) => has(token, 'place'))
    );
  });
  return found?.literal?.text;
}

/** "Never commit it", "Use X for these" and "... and must not retry" all lean on what was said before. */
function refersBack(head: readonly Token[], action?: Token): boolean {
  const first = head.find(
    (token) => has(token, 'pronoun') || (token !== action && token.sense.term && !has(token, 'weak')),
  );
  return (
    has(first, 'pronoun') ||
    /^(?:should|must)/.test(head[0]?.text ?? '') ||
    head.some((token, at) => has(token, 'pronoun') && has(head[at - 1], 'scope') && !head[at + 1]?.sense.term)
  );
}

function meansIn(
  main: readonly Token[],
  action: Token | undefined,
  { stem }: Vocabulary,
): string | undefined {
  // "Biome is the only linter".
  const opensWithChoice = has(main[1], 'is') && has(main[2], 'only');
  const isName = (token: Token, at: number): boolean =>
    token.literal
      ? token.literal.kind === 'name'
      : token.kind === 'word' &&
        (at > 0 || !stem || opensWithChoice) &&
        /^[A-Z]/.test(token.text) &&
        !!token.sense.term &&
        token.sense.roles.size === 0 &&
        !token.sense.verb;
  const all = main.filter(isName);
  // Beside a name in backticks or in mixed case, "SMS" and "API" are plain nouns.
  const names =
    [all.filter(({ literal }) => literal), all.filter(({ text }) => /[a-z]/.test(text))].find(
      ({ length }) => length > 0,
    ) ?? all;
  const [name] = names;
  if (!name || names.length > 1) return undefined;
  const at = main.indexOf(name);
  const previous = main.slice(0, at).findLast((token) => !has(token, 'filler') && !has(token, 'only'));
  if (
    name.sense.language &&
    !(
      DATA_LANGUAGES.has(name.sense.language) &&
      previous === action &&
      action?.sense.term === 'use' &&
      !main[at + 1]?.sense.term
    )
  )
    return ['write', 'represent'].includes(action?.sense.term ?? '') &&
      /^(?:in|as)$/.test(main[at - 1]?.text ?? '') &&
      !main[at + 1]?.sense.term
      ? name.sense.term
      : undefined;
  return has(previous, 'means') ||
    (action?.sense.term === 'use' && (previous === action || !stem)) ||
    (!!action && /^(?:on|in|to|into|from|в)$/.test(previous?.text ?? '')) ||
    (has(previous, 'is') && !main[at + 1]?.sense.term && /^(?:the|our)$/i.test(main[0]?.text ?? '')) ||
    (at === 0 && opensWithChoice)
    ? name.sense.term
    : undefined;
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
  if (!roles.has('was') && !(/[^e]ed$/.test(action?.text ?? '') && !roles.has('is'))) return false;
  const first = head.find((token) => has(token, 'was') || demands(token) || forbids(token));
  return !first || has(first, 'was');
}

const isShouted = (token: Token): boolean =>
  negates(token) && /^(?:DO )?N[A-Z]+$|^DON['’]T$/.test(token.text);

function stanceOf(
  { main, rejected }: Parts,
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
  const isMarked = inherits && (isBanList || (marker === 'wrong' && !imperative && !isFinite));
  const isUnclear = inherits && marker === 'wrong' && !isMarked;
  const negated = isMarked || ((bans || roles.has('not')) && isNegated(head));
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
  if (isRemark || isUnclear || (!imperative && isPast(head, roles, action))) mood = 'remark';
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
  if (action?.sense.term === 'replace' && !isNegated(head)) moveReplaced(parts, action);
  const { mood, polarity, strength } = stanceOf(parts, head, imperative, action, surroundings);
  const negated = polarity === 'dont';

  const { main, conditions, exceptions, lacking, rejected } = parts;
  const all = main.concat(...conditions, ...exceptions, lacking, rejected);
  const roles = rolesIn(all);
  const consent =
    roles.has('ask') || roles.has('alone') || parts.examples.length > 0
      ? consentOf(parts, negated)
      : undefined;
  const limiting = negated && lacking.length > 0 ? [...exceptions, lacking] : exceptions;
  const unwanted = rejected.length > 0 || negated || consent ? rejected : lacking;
  const phrases = (lists: readonly Token[][]): readonly Phrase[] =>
    lists.length > 0 ? lists.map((tokens) => phraseOf(document, tokens)) : NONE;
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
    action: action && { text: action.text, term: action.sense.term ?? '' },
    object,
    rejected: unwanted.length > 0 ? phraseOf(document, unwanted) : undefined,
    doesWithout: unwanted === lacking && lacking.length > 0,
    value: quantityIn(main, negated, (token) => document.slice(token)),
    conditions: phrases(conditions),
    exceptions: phrases(limiting),
    consent,
    exclusive:
      (roles.has('only') && main.some((token) => has(token, 'only'))) ||
      [...parts.reasons, ...parts.examples].some((token) => has(token, 'only') && token.text.includes(' ')),
    universal: roles.has('every') && main.some((token) => has(token, 'every')),
    // A lone "Otherwise" is a condition that was stated before.
    refersBack:
      conditions.length === 0
        ? refersBack(head, action)
        : !!vocabulary.stem && conditions.some(({ length }) => length === 1),
    place: object.paths.length > 0 ? placeIn(main, vocabulary.verbLast) : undefined,
    command:
      code.length > 0 ? main.find(({ literal }) => literal?.kind === 'command')?.literal?.text : undefined,
    weakTerms,
    idleTerms: roles.has('idle') ? orPart(collect(all, idleTermOf), weakTerms) : NONE,
    means: mood === 'remark' ? undefined : meansIn(main, action, vocabulary),
    compounds: compoundsIn(main, action),
    code,
    paths: code.length > 0 ? orPart(pathsIn(all), object.paths) : NONE,
    languages: languagesIn(all),
  };
}
