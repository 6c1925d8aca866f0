/** Could someone point at an action or a diff and show that the rule was broken? */
import type { Span } from '../text/span';
import { type Parts, firstWord } from './clauses';
import type { Parsed } from './parse';
import type { Clause } from './reading-types';
import { type Token, has, isMark } from './tokens';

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

/** The most particulars that a clause can have while its judgement is still what it asks for. */
const ROOM = { taste: 6, predicate: 3, attribute: 1, effort: 1.5 };
const BARE_ACTIONS = new Set([
  'test',
  'document',
  'check',
  'refactor',
  'use',
  'write',
  'add',
  'put',
  'fix',
  'comment',
]);

const isJudgement = (token: Token): boolean => has(token, 'taste') || has(token, 'degree');

/** How much a word pins a rule down: a name more than "function", and "code" not at all. */
function weightOf(token: Token): number {
  if (token.kind === 'mark' || token.sense.term === undefined) return 0;
  if (isJudgement(token) || has(token, 'abstract') || has(token, 'weak') || has(token, 'effort')) return 0;
  return has(token, 'common') || token.sense.verb ? 0.5 : 1;
}

const particularsOf = (tokens: readonly Token[], action?: Token): number =>
  tokens.reduce((sum, token) => sum + (token === action ? 0 : weightOf(token)), 0);

/** The words that say what is asked for. In "Use guard clauses for clean code", what follows "for" is only the aim. */
function demandOf(main: readonly Token[], action?: Token): readonly Token[] {
  const from = firstWord(main);
  const end = main.findIndex(
    (token, at) =>
      (has(token, 'scope') || has(token, 'means') || has(token, 'relative') || isMark(token, ':')) &&
      particularsOf(main.slice(from, at), action) > 0,
  );
  return end < 0 ? main : main.slice(0, end);
}

/** Whether the clause goes on to say how: "using Zod", "such as ...", ": a, b and c". */
function saysHow({ main, examples, rejected }: Parts): boolean {
  const means = main.findIndex((token, at) => at > 1 && (has(token, 'means') || isMark(token, ':')));
  return (
    particularsOf(examples) >= 1 ||
    particularsOf(rejected) >= 2 ||
    (means > 0 && particularsOf(main.slice(means)) >= 1 && !main.slice(means).some(isJudgement))
  );
}

function faultIn(parts: Parts, clause: Clause, spaced: boolean): Omit<Vagueness, 'clause'> | undefined {
  const { main } = parts;
  const action = main.find(({ text }) => text === clause.action?.text);
  const fault = (kind: Vagueness['kind'], first: Token, last = first): Omit<Vagueness, 'clause'> => ({
    kind,
    span: { start: first.start, end: last.end },
  });
  if (saysHow(parts)) return undefined;
  const particulars = particularsOf(main, action) + particularsOf(parts.conditions.flat()) / 2;
  const words = main.filter(({ kind }) => kind !== 'mark');
  const last = words.at(-1);
  const demand = [...demandOf(main, action), ...(last?.text.endsWith('ly') ? [last] : [])].filter(
    (token) => token !== action || !token.sense.command || !has(token, 'degree'),
  );

  const taste = demand.find((token) => has(token, 'taste') && (token !== action || token.text.length > 5));
  if (taste && particulars <= (spaced ? ROOM.taste : ROOM.predicate)) return fault('taste', taste);

  const degree = demand.find((token) => has(token, 'degree'));
  if (degree) {
    const next = words[words.indexOf(degree) + 1];
    const isPredicate = !next || next.sense.term === undefined || isJudgement(next) || !spaced;
    if (particulars <= (isPredicate && spaced ? ROOM.predicate : ROOM.attribute))
      return fault('degree', degree);
  }

  const isAbstract = main.some((token) => has(token, 'abstract') && token !== action);
  const effort = demand.find((token) => has(token, 'effort') && (token === action || !spaced));
  if (
    effort &&
    last &&
    clause.polarity === 'do' &&
    particulars <= (isAbstract ? ROOM.effort : has(effort, 'common') ? -1 : 0.5)
  )
    return effort === last ? fault('effort', words[0] ?? last, last) : fault('effort', effort, last);

  const isPlain =
    clause.polarity === 'do' &&
    parts.conditions.length === 0 &&
    !clause.rejected &&
    !clause.refersBack &&
    !clause.exclusive &&
    !clause.consent;
  if (isPlain && isAbstract && particulars === 0 && last && BARE_ACTIONS.has(clause.action?.term ?? 'use'))
    return fault('bare', words[0] ?? last, last);
  return undefined;
}

/** What makes a rule vague by itself. Its neighbours may still spell it out. `clauses` are those of `parsed`, in order. */
export function vaguenessOf(parsed: Parsed, clauses: readonly Clause[]): Vagueness | undefined {
  const { tokens, sentences, vocabulary } = parsed;
  if (tokens.some((token) => token.kind === 'literal' || token.kind === 'number' || isMark(token, '"→')))
    return undefined;
  let found: Vagueness | undefined;
  for (const [index, parts] of sentences.flatMap((sentence) => sentence.clauses).entries()) {
    const clause = clauses[index] as Clause;
    const fault = clause.mood === 'order' ? faultIn(parts, clause, !!vocabulary.stem) : undefined;
    if (fault) found ??= { ...fault, clause };
    else if (
      particularsOf(parts.main) + particularsOf(parts.examples) >= 2 &&
      !parts.main.some((token) => has(token, 'taste'))
    )
      return undefined;
  }
  return found;
}
