/** From a clause's parts to what it means. */
import type { Document } from '../text/document';
import { type Parts, demands, firstWord, forbids, negates } from './clauses';
import { quantityIn } from './quantity';
import type { Clause, Phrase, Setting } from './reading-types';
import { type Token, has, isMark } from './tokens';
import type { Vocabulary } from './vocabulary/vocabulary';

export const NONE: readonly never[] = [];

/** The distinct values that tokens give. Most lists are empty, and those share one array. */
export function collect(
  tokens: readonly Token[],
  pick: (token: Token) => string | undefined | false,
): readonly string[] {
  let found: Set<string> | undefined;
  for (const token of tokens) {
    const value = pick(token);
    if (value) (found ??= new Set()).add(value);
  }
  return found ? [...found] : NONE;
}

export const codeIn = (tokens: readonly Token[]): readonly string[] =>
  collect(tokens, ({ literal }) => literal?.text);
export const pathsIn = (tokens: readonly Token[]): readonly string[] =>
  collect(tokens, ({ literal, sense }) => literal?.kind === 'path' && !sense.language && literal.text);
export const languagesIn = (tokens: readonly Token[]): readonly string[] =>
  collect(tokens, ({ sense }) => sense.language);

function termOf(token: Token): string | undefined | false {
  if (token.kind === 'number')
    return token.unit?.unit === 'space'
      ? 'indent:spaces'
      : token.unit?.unit === 'line' && token.sense.number === 1 && 'line';
  // Only a negation inside a phrase gets here: "branches that are not merged".
  if (has(token, 'not')) return 'not';
  return !has(token, 'atMost') && !has(token, 'ask') && token.sense.term;
}

export function phraseOf(document: Document, tokens: readonly Token[]): Phrase {
  const words = tokens.filter(({ kind }) => kind !== 'mark');
  return {
    text: document.text.slice(words[0]?.start ?? 0, words.at(-1)?.end ?? 0),
    terms: collect(words, termOf),
    code: codeIn(words),
    paths: pathsIn(words),
  };
}

export interface Surroundings {
  document: Document;
  vocabulary: Vocabulary;
  sentence: number;
  marker: Setting['marker'];
  isRemark: boolean;
}

/** The words up to a relative clause, whose verbs and negations are its own. */
function headOf(main: readonly Token[]): readonly Token[] {
  const end = main.findIndex((token, at) => at > 0 && has(token, 'relative'));
  return end < 0 ? main : main.slice(0, end);
}

/** Where the clause proper starts, after an opening such as "To run the tests,". */
function startOf(head: readonly Token[]): number {
  const comma = has(head[0], 'scope') ? head.findIndex((token) => isMark(token, ',:')) : -1;
  return firstWord(head, comma + 1);
}

function isImperative(head: readonly Token[], { verbLast, commandForm, stem }: Vocabulary): boolean {
  if (verbLast) {
    const last = head.findLast(({ kind }) => kind !== 'mark');
    return !!last && (!!last.sense.verb || has(last, 'not')) && !head.some((token) => has(token, 'is'));
  }
  const start = startOf(head);
  const first = head[start];
  if (commandForm)
    return (
      head.some((token) => token.sense.command && !has(token, 'is') && /[йь]|и$/.test(token.text)) ||
      !!first?.sense.command
    );
  if (!stem && (has(first, 'not') || has(first, 'scope'))) return head.some(({ sense }) => sense.verb);
  if (has(first, 'ask') && !/(?:ing|ed|s|al|ion)$/.test(first?.text ?? '')) return true;
  if (
    !first?.sense.command ||
    head.slice(0, start).some(({ text }) => /^(?:an?|the|our|your|its)$/i.test(text))
  )
    return false;
  // In "Log files are rotated" the first word is a noun.
  const rest = head.slice(start + 1);
  const [next] = rest;
  if (!stem || has(next, 'filler') || has(next, 'every')) return next?.text !== 'of';
  return !rest
    .slice(0, 4)
    .some(
      (token) =>
        has(token, 'is') ||
        /^(?:must|should|may)/.test(token.text) ||
        (token.sense.term === 'put' && /^(?:live|go|belong|reside|sit)/.test(token.text)),
    );
}

const opensPhrase = (token?: Token): boolean =>
  has(token, 'means') || /^(?:an?|the|all|every)$/.test(token?.text ?? '');

function actionOf(
  head: readonly Token[],
  imperative: boolean,
  { verbLast, stem }: Vocabulary,
): Token | undefined {
  const isVerb = (token: Token): boolean =>
    !!token.sense.verb && !!token.sense.term && token.kind === 'word' && !has(token, 'atMost');
  if (verbLast) return head.findLast(isVerb);
  const start = startOf(head);
  const opening = head[start];
  // In "测试文件放在", the first verb is a noun.
  const placing =
    has(opening, 'common') && !stem ? head.find(({ sense }) => sense.term === 'put') : undefined;
  if (imperative && opening && isVerb(opening)) return placing ?? opening;
  const helper = head.findIndex(
    (token) => negates(token) || demands(token) || has(token, 'is') || has(token, 'may'),
  );
  if (helper >= 0) {
    let at = helper;
    while (
      head[at] &&
      !head[at]?.sense.term &&
      head[at]?.kind === 'word' &&
      !/^(?:an?|the)$/.test(head[at]?.text ?? '') &&
      !has(head[at], 'scope')
    )
      at++;
    const next = head[at];
    // After "no" or "prefer" comes a noun, unless it ends in -ing.
    const takesNoun = /^(?:no|avoid|prefer|favou?r|omit|skip)$/i.test(head[at - 1]?.text ?? '');
    if (next && isVerb(next) && (!takesNoun || next.text.endsWith('ing'))) return next;
    if (
      head.some(({ text }) => /^[a-z]/i.test(text) && !/^[A-Z]/.test(text)) &&
      head[helper]?.text.match(/^[a-z]/i)
    )
      return undefined;
  }
  const verbs = head.slice(imperative ? 0 : start > 0 ? start : 1).filter(isVerb);
  return (
    verbs.find(({ sense }) => LIGHT_ACTIONS.has(sense.term ?? '')) ??
    verbs.find((verb) => /[^s]s$/.test(verb.text) && opensPhrase(head[head.indexOf(verb) + 1])) ??
    (imperative || helper >= 0 ? verbs[0] : undefined)
  );
}

/** Verbs that say little beyond their object. */
export const LIGHT_ACTIONS: ReadonlySet<string> = new Set(['use', 'run', 'add', 'write', 'put']);

/** "Must not be skipped" is a demand, but "никогда не" and "never, ever, not" are one negation. */
function isNegated(head: readonly Token[]): boolean {
  const negations = head.filter(negates);
  const [first, second] = negations;
  if (!first) return false;
  const cancels = (token: Token): boolean =>
    /^(?:skip|omit|leav|left|exclud|out|avoid|пропуск|опуск|省略|跳过)/i.test(token.text);
  return !(
    second &&
    cancels(first) !== cancels(second) &&
    !head.some((token) => has(token, 'or') && token.start < second.start && token.start > first.start)
  );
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
    head.some((token, at) => has(token, 'pronoun') && has(head[at - 1], 'scope'))
  );
}

function meansIn(
  main: readonly Token[],
  action: Token | undefined,
  { stem }: Vocabulary,
): string | undefined {
  const isName = (token: Token, at: number): boolean =>
    token.literal
      ? token.literal.kind === 'name'
      : token.kind === 'word' &&
        (at > 0 || !stem) &&
        /^[A-Z]/.test(token.text) &&
        !!token.sense.term &&
        token.sense.roles.size === 0 &&
        !token.sense.verb;
  const names = main.filter(isName);
  const [name] = names;
  if (!name || names.length > 1) return undefined;
  const at = main.indexOf(name);
  const previous = main.slice(0, at).findLast((token) => !has(token, 'filler') && !has(token, 'only'));
  if (name.sense.language)
    return ['write', 'represent'].includes(action?.sense.term ?? '') &&
      /^(?:in|as)$/.test(main[at - 1]?.text ?? '') &&
      !main[at + 1]?.sense.term
      ? name.sense.term
      : undefined;
  return has(previous, 'means') ||
    (action?.sense.term === 'use' && (previous === action || !stem)) ||
    (action?.sense.term === 'run' && previous?.text === 'on')
    ? name.sense.term
    : undefined;
}

function compoundsIn(main: readonly Token[], action?: Token): Clause['compounds'] {
  const pairs: [string, string][] = [];
  for (let at = 1; at < main.length; at++) {
    const [first, second] = [main[at - 1] as Token, main[at] as Token];
    if (
      first.sense.term &&
      second.sense.term &&
      first !== action &&
      second !== action &&
      first.literal?.kind !== 'command' &&
      second.start - first.end <= 1
    )
      pairs.push([first.sense.term, second.sense.term]);
  }
  return pairs.length > 0 ? pairs : NONE;
}

export function readClause(
  parts: Parts,
  { document, vocabulary, sentence, marker, isRemark }: Surroundings,
): Clause {
  const head = headOf(parts.main);
  const imperative = isImperative(head, vocabulary);
  const action = actionOf(head, imperative, vocabulary);
  const ownNegation = isNegated(head);
  if (action?.sense.term === 'replace' && !ownNegation) moveReplaced(parts, action);
  const { main, conditions, exceptions, lacking, rejected } = parts;
  const says = (test: (token: Token) => boolean): boolean => head.some(test);
  const first = head[startOf(head)];

  const isFinite = says((token) => has(token, 'is')) || (!imperative && !!action);
  // "It never retries" tells how something behaves.
  const isHabit =
    !!action && action !== first && /[^s]s$/.test(action.text) && !negates(first) && !demands(first);
  const isOrder =
    imperative ||
    (!isHabit && says((token) => forbids(token) || demands(token))) ||
    (has(first, 'not') && !isFinite);
  const allows = !ownNegation && says((token) => has(token, 'may')) && !says((token) => has(token, 'only'));
  const hasOwnPolarity =
    says((token) => negates(token) || demands(token) || has(token, 'may')) || rejected.length > 0;
  const isMarked =
    !hasOwnPolarity &&
    (marker === 'never' ||
      marker === 'dont' ||
      marker === 'avoid' ||
      (marker === 'wrong' && !imperative && !isFinite));
  const negated = ownNegation || isMarked;
  const isPast =
    !imperative &&
    (says((token) => has(token, 'was')) ||
      (!!action?.text.endsWith('ed') && !says((token) => has(token, 'is')))) &&
    !head
      .slice(0, head.findIndex((token) => has(token, 'was')) >>> 0)
      .some((token) => demands(token) || forbids(token));
  const isUnclear = marker === 'wrong' && !hasOwnPolarity && !isMarked;

  const isHard = says(
    (token) =>
      has(token, 'never') ||
      has(token, 'must') ||
      (negates(token) && /^(?:DO )?N[A-Z]+$|^DON['’]T$/.test(token.text)),
  );
  const isSoft =
    says((token) => has(token, 'avoid') || has(token, 'prefer')) ||
    main.some((token) => has(token, 'hedge')) ||
    (isMarked && marker === 'avoid');
  const limiting = [...exceptions, ...(negated && lacking.length > 0 ? [lacking] : [])];
  const circumstances = conditions.flat();
  const all = [...main, ...circumstances, ...exceptions.flat(), ...lacking, ...rejected];
  const spanned = [...all, ...parts.examples, ...parts.reasons];
  const consent = consentOf(parts, negated);
  const unwanted = rejected.length > 0 ? rejected : !negated && !consent ? lacking : rejected;
  return {
    span: {
      start: spanned.reduce((least, { start }) => Math.min(least, start), Infinity),
      end: spanned.reduce((most, { end }) => Math.max(most, end), 0),
    },
    sentence,
    mood:
      isRemark || isPast || isUnclear
        ? 'remark'
        : isOrder || isMarked || (marker === 'do' && !isFinite)
          ? 'order'
          : isFinite || allows
            ? 'statement'
            : 'fragment',
    polarity: negated ? 'dont' : allows ? 'may' : 'do',
    strength: isSoft ? 'soft' : isHard || (isMarked && marker === 'never') ? 'hard' : 'plain',
    action: action && { text: action.text, term: action.sense.term ?? '' },
    object: phraseOf(
      document,
      main.filter(
        (token, at) =>
          token !== action &&
          (token.sense.term !== undefined ||
            token.kind === 'number' ||
            (at >= head.length && negates(token))),
      ),
    ),
    rejected: unwanted.length > 0 ? phraseOf(document, unwanted) : undefined,
    value: quantityIn(main, negated, (token) => document.slice(token)),
    conditions: conditions.length > 0 ? conditions.map((tokens) => phraseOf(document, tokens)) : NONE,
    exceptions: limiting.length > 0 ? limiting.map((tokens) => phraseOf(document, tokens)) : NONE,
    consent,
    exclusive: main.some((token) => has(token, 'only')),
    universal: main.some((token) => has(token, 'every')),
    refersBack:
      conditions.length === 0
        ? refersBack(head, action)
        : conditions.some(({ length }) => length === 1 && !!vocabulary.stem),
    place: placeIn(main, vocabulary.verbLast),
    command: main.find(({ literal }) => literal?.kind === 'command')?.literal?.text,
    weakTerms: collect(all, (token) => has(token, 'weak') && token.sense.term),
    idleTerms: collect(all, (token) => has(token, 'idle') && token.sense.term),
    means: meansIn(main, action, vocabulary),
    compounds: compoundsIn(main, action),
    code: codeIn(all),
    paths: pathsIn(all),
    languages: languagesIn(all),
  };
}
