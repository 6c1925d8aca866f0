/** Could someone point at an action or a diff and show that the rule was broken? */
import type { Span } from '../text/span';
import type { Parts } from './clauses';
import type { Parsed } from './parse';
import type { Clause } from './reading-types';
import { type Token, has, isMark } from './tokens';
import { firstWord } from './words';

export interface Vagueness {
  /**
   * - `taste`: a judgement with no criterion ("properly").
   * - `degree`: an amount with no threshold ("small").
   * - `effort`: a verb that names no act ("consider").
   * - `bare`: an act with no particulars ("Test your changes").
   */
  kind: 'taste' | 'degree' | 'effort' | 'bare';
  /** The words at fault. */
  span: Span;
  clause: Clause;
}

type Fault = Omit<Vagueness, 'clause'>;

/** The most particulars that a clause can have while its judgement is still what it asks for. */
const ROOM = { taste: 7, predicate: 3.5, attribute: 1.5, effort: 1.5 };
/** With this many, another clause of the rule gives something to check. */
const CHECKABLE = 2;
/** Verbs that need a how or a where, whatever their object. */
const OPEN_ACTIONS = new Set(['test', 'document', 'check']);
/** Verbs that say nothing when their object is a whole field: "Implement error handling". */
const EMPTY_ACTIONS = new Set([undefined, 'use', 'write', 'put', 'add']);

const isJudgement = (token: Token): boolean =>
  has(token, 'taste') || has(token, 'degree') || has(token, 'gradable');
const mayBeVague = (token: Token): boolean =>
  token.sense.roles.size > 0 &&
  (isJudgement(token) ||
    has(token, 'effort') ||
    has(token, 'abstract') ||
    has(token, 'broad') ||
    has(token, 'hedge') ||
    has(token, 'every'));
const isName = (token: Token, at: number): boolean =>
  at > 1 && /^[A-Z]/.test(token.text) && weightOf(token) === 1;
const fault = (kind: Vagueness['kind'], first: Token, last = first): Fault => ({
  kind,
  span: { start: first.start, end: last.end },
});

/** How much a word pins a rule down: a name more than "function", and "code" not at all. */
function weightOf(token: Token): number {
  if (token.kind === 'mark' || token.sense.term === undefined) return 0;
  if (
    isJudgement(token) ||
    has(token, 'abstract') ||
    has(token, 'broad') ||
    has(token, 'idle') ||
    has(token, 'effort')
  )
    return 0;
  return has(token, 'common') || has(token, 'weak') || token.sense.verb ? 0.5 : 1;
}

const particularsOf = (tokens: readonly Token[], action?: Token): number =>
  tokens.reduce((sum, token) => sum + (token === action ? 0 : weightOf(token)), 0);

/** The words that say what is asked for. In "Use guard clauses for clean code", what follows "for" is only the aim. */
function demandOf(main: readonly Token[], action?: Token): readonly Token[] {
  const end = main.findIndex(
    (token, at) =>
      (has(token, 'scope') || has(token, 'means') || has(token, 'relative') || isMark(token, ':')) &&
      particularsOf(main.slice(firstWord(main), at), action) > (has(token, 'scope') ? 0 : 0.5),
  );
  // An adverb or a hedge qualifies the verb from anywhere.
  const qualifies = (token: Token, at: number): boolean =>
    (token.text.endsWith('ly') && main[at + 1]?.sense.term === undefined) ||
    (has(token, 'hedge') && !main.some(isName)) ||
    /^best practice/i.test(token.text);
  return main.filter((token, at) =>
    end < 0 || at < end ? !has(token, 'hedge') || qualifies(token, at) : qualifies(token, at),
  );
}

/** Whether the clause goes on to say how: "using Zod", "such as ...", ": a, b and c". */
function saysHow({ main, examples, rejected }: Parts): boolean {
  const from = main.findIndex(
    (token, at) =>
      at > 1 && ((has(token, 'means') && !main[at - 1]?.text.endsWith('ed')) || isMark(token, ':')),
  );
  const means = from < 0 ? [] : main.slice(from);
  const isSpecific = particularsOf(means) >= 1.5 || means.some((token) => isName(token, 2));
  return (
    particularsOf(examples) >= 1 ||
    particularsOf(rejected) >= CHECKABLE ||
    (isSpecific && !means.some(isJudgement))
  );
}

function faultIn(parts: Parts, clause: Clause, spaced: boolean): Fault | undefined {
  const { main } = parts;
  const words = main.filter(({ kind }) => kind !== 'mark');
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last || saysHow(parts)) return undefined;
  if (words.length < 2 && !has(first, 'ought')) {
    // "Optimise for readability" is all aim.
    const aim =
      has(first, 'effort') && clause.mood === 'order' && particularsOf(parts.reasons) < 1
        ? parts.reasons.at(-1)
        : undefined;
    return aim && fault('effort', first, aim);
  }
  const action = main.find(({ text }) => text === clause.action?.text);
  const particulars = particularsOf(main, action) + particularsOf(parts.conditions.flat()) / 2;
  const demand = demandOf(main, action);
  // "Clean the cache" and "Clear the queue" open with verbs.
  const judged = demand.filter(
    (token) => token !== action || token.text.length > 7 || has(words[1], 'and') || isMark(main[1], ','),
  );

  const taste = judged.find((token) => has(token, 'taste'));
  // What is judged matters more than what it is for.
  const isNarrow = spaced
    ? particularsOf(demand, action) <= ROOM.attribute
    : taste === first && particulars <= ROOM.taste;
  if (taste && (isNarrow || particulars <= (spaced ? ROOM.taste : ROOM.predicate)))
    return fault('taste', taste);

  const degree = judged.find((token) => {
    if (!isJudgement(token)) return false;
    const next = words[words.indexOf(token) + 1];
    // "Clear, concise comments": judgements in a row are no technical term.
    const following = has(next, 'and') ? words[words.indexOf(token) + 2] : next;
    if (
      has(token, 'degree') &&
      following &&
      isJudgement(following) &&
      particularsOf(demand, action) <= ROOM.predicate
    )
      return true;
    const isPredicate = spaced && (!next || next.sense.term === undefined);
    if (!has(token, 'gradable') && words[1] === token && has(next, 'common') && particulars <= ROOM.taste)
      return spaced;
    if (!has(token, 'gradable'))
      return (
        particulars <= ROOM.predicate && (isPredicate || particularsOf(demand, action) <= ROOM.attribute)
      );
    return isPredicate
      ? particulars <= ROOM.attribute && parts.conditions.length === 0
      : clause.polarity === 'dont' && has(next, 'common') && particulars <= 0.5;
  });
  if (degree) return fault('degree', degree);
  if (clause.polarity !== 'do' || clause.mood !== 'order') return undefined;

  const hedge = main.find((token) => has(token, 'hedge') && token.text.includes(' '));
  if (hedge && particulars <= 0.5) return fault('taste', hedge);

  const isAbstract = main.some((token) => has(token, 'abstract') && token !== action);
  const isSecondVerb = (token: Token): boolean =>
    token === words[2] && has(words[1], 'and') && !has(token, 'common');
  const effort = demand.find(
    (token) => has(token, 'effort') && (token === action || !spaced || isSecondVerb(token)),
  );
  if (
    effort &&
    !main.some((token) => has(token, 'relative') || token.sense.language) &&
    particulars <=
      (isAbstract
        ? ROOM.effort
        : has(effort, 'common') &&
            (effort.sense.term !== 'handle' || main.some((token, at) => at > 0 && /^[A-Z]/.test(token.text)))
          ? -1
          : parts.conditions.length > 0
            ? 1
            : ROOM.effort)
  )
    return fault('effort', spaced ? effort : first, last);

  const isPlain =
    parts.conditions.length === 0 &&
    !clause.rejected &&
    !clause.refersBack &&
    !clause.exclusive &&
    !clause.consent;
  const verb = clause.action?.term;
  const isBare = OPEN_ACTIONS.has(verb ?? '')
    ? isAbstract ||
      main.some((token) => has(token, 'broad') || (has(token, 'every') && token.text.endsWith('thing')))
    : isAbstract && EMPTY_ACTIONS.has(verb);
  // "Follow naming conventions" names a field and no convention.
  const room = has(last, 'norm') || last.sense.term === 'strategi' ? 0.5 : 0;
  return isPlain && isBare && particulars <= room ? fault('bare', first, last) : undefined;
}

/**
 * What makes a rule vague by itself. Its neighbours may still spell it out. `clauses` are those of `parsed`, in order.
 * In a list of demands, a noun phrase that opens with a judgement is one too.
 */
export function vaguenessOf(
  parsed: Parsed,
  clauses: readonly Clause[],
  inDemands: boolean,
): Vagueness | undefined {
  const { tokens, sentences, vocabulary } = parsed;
  if (tokens.some((token) => (token.kind !== 'word' && token.kind !== 'mark') || isMark(token, '"→')))
    return undefined;
  if (!tokens.some(mayBeVague)) return undefined;
  let found: Vagueness | undefined;
  for (const [index, parts] of sentences.flatMap((sentence) => sentence.clauses).entries()) {
    const clause = clauses[index] as Clause;
    const [opening] = parts.main;
    const isDemand =
      clause.mood === 'order' ||
      (inDemands &&
        /^(?:needs?|requires?)$/.test(clause.action?.text ?? '') &&
        parts.main.some((token) => has(token, 'ought'))) ||
      (inDemands &&
        clause.mood === 'fragment' &&
        !!opening &&
        (isJudgement(opening) || parts.main.some((token) => has(token, 'ought'))));
    const own = isDemand ? faultIn(parts, clause, !!vocabulary.stem) : undefined;
    if (own) found ??= { ...own, clause };
    else if (parts.main.some((token) => has(token, 'taste'))) continue;
    else if (found && isDemand && isMark(tokens[tokens.indexOf(opening as Token) - 1], ':—'))
      return undefined;
    else if (
      particularsOf(
        [parts.main, parts.examples, ...parts.conditions, ...parts.exceptions].flat(),
        clause.sentence === found?.clause.sentence ? opening : undefined,
      ) +
        Number(clause.polarity === 'dont') >
      (clause.sentence === found?.clause.sentence ? CHECKABLE : CHECKABLE - 0.5)
    )
      return undefined;
  }
  return found;
}
