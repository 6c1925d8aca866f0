/** Could someone point at an action or a diff and show that the rule was broken? */
import type { Span } from '../../text/span';
import type { Parsed } from '../parse';
import type { Clause, Setting } from '../reading-types';
import type { Rule } from '../rule';
import { type Token, has, isMark } from '../tokens';
import { featuresOf, isOpen, namesNothing, wordOf } from './features';
import { scoreOf } from './model';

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
  /** The log-odds that it is vague, judged by itself. Its neighbours may tip one that is near zero. */
  score: number;
}

/** The model sees a rule's words alone. These are taken off its score, for what makes it less surely a vague rule. */
const DOUBTS = {
  demand: 0.3,
  mention: 2.8,
  number: 1.4,
  brackets: 0.8,
  prose: 1.5,
  noCue: 1.2,
  empty: -0.6,
  notEnglish: 1,
};
/** A rule that scores less is not vague in any company. */
const MIN_SCORE = -2;

/** "Are the names clear?" is, and "How can it be faster?" is not. */
const isChecklistQuestion = (tokens: readonly Token[]): boolean =>
  isMark(tokens.at(-1), '?') &&
  (/^(?:is|are|am|do|does|has|have)$/i.test(tokens[0]?.text ?? '') ||
    tokens.some(({ text }) => text === '是否' || text === 'ли'));

function doubtAbout(
  rule: Rule,
  { tokens, vocabulary }: Parsed,
  clauses: readonly Clause[],
  setting: Setting,
): number {
  const isItem = rule.form === 'item';
  const isOrder = clauses.some(({ mood }) => mood === 'order');
  // Under "Code standards", even a noun phrase or a checklist's question is a demand.
  const isDemand = isItem && (setting.isNormative || tokens.some((token) => has(token, 'ought')));
  if (rule.example || setting.marker === 'remark' || (!isOrder && !isItem)) return Infinity;
  if (!isOrder && clauses.some(({ mood }) => mood === 'remark') && !(isDemand && isChecklistQuestion(tokens)))
    return Infinity;
  const isEmpty = namesNothing(tokens);
  const applies: Record<keyof typeof DOUBTS, boolean> = {
    demand: !isOrder && isDemand,
    mention: !isOrder && !isDemand,
    number: tokens.some(({ kind }) => kind === 'number' || kind === 'literal'),
    brackets: tokens.some((token) => isMark(token, '(✅❌')),
    prose: !!rule.paragraph && rule.paragraph.end - rule.paragraph.start > rule.text.length + 8,
    noCue: !tokens.some((token) => kindOf(token) && !has(token, 'gradable')) && !isEmpty,
    empty: isEmpty && clauses.every(({ mood, polarity }) => mood === 'order' && polarity === 'do'),
    notEnglish: vocabulary.id !== 'en',
  };
  return Object.entries(DOUBTS).reduce(
    (sum, [name, doubt]) => sum + (applies[name as keyof typeof DOUBTS] ? doubt : 0),
    0,
  );
}

const kindOf = (token: Token): Vagueness['kind'] | undefined =>
  has(token, 'taste') || has(token, 'hedge')
    ? 'taste'
    : has(token, 'degree') || has(token, 'gradable')
      ? 'degree'
      : has(token, 'effort')
        ? 'effort'
        : undefined;

/** The word that weighs most towards vagueness, a judgement before any other. With none, the first clause as a whole. */
function faultIn({ sentences }: Parsed, clauses: readonly Clause[], score: number): Vagueness | undefined {
  const parts = sentences.flatMap((sentence) => sentence.clauses);
  const suspects = parts.flatMap(({ main }, at) =>
    main.flatMap((token) => {
      const kind = kindOf(token);
      const weight = scoreOf([`w:${wordOf(token)}`, `cue:${wordOf(token)}`]);
      const isSure = has(token, 'taste') || has(token, 'degree');
      return kind && (isSure || weight >= 0)
        ? { kind, token, at, rank: weight + (has(token, 'taste') ? 20 : isSure ? 10 : 0) - 5 * at }
        : [];
    }),
  );
  const [{ kind, token, at } = { kind: 'bare' as const, token: undefined, at: 0 }] = suspects.sort(
    (a, b) => b.rank - a.rank,
  );
  const clause = clauses[at];
  const words = parts[at]?.main.filter((word) => word.kind !== 'mark') ?? [];
  const [first, last] = token && kind !== 'effort' ? [token, token] : [words[0], words.at(-1)];
  return clause && first && last && { kind, clause, score, span: { start: first.start, end: last.end } };
}

/** What makes a rule vague by itself. Its neighbours may still spell it out. `clauses` are those of `parsed`, in order. */
export function vaguenessOf(
  rule: Rule,
  parsed: Parsed,
  clauses: readonly Clause[],
  setting: Setting,
): Vagueness | undefined {
  const { tokens } = parsed;
  // Code can be checked against. A lone word is a title.
  if (rule.form === 'row' || rule.text.includes('`') || !tokens.some(isOpen)) return undefined;
  if (
    tokens.filter(({ kind }) => kind !== 'mark').length < 2 &&
    rule.text.split(/[ -]/).length < 2 &&
    parsed.vocabulary.id === 'en'
  )
    return undefined;
  const doubt = doubtAbout(rule, parsed, clauses, setting);
  const score = doubt < Infinity ? scoreOf(featuresOf(parsed, clauses)) - doubt : -Infinity;
  return score > MIN_SCORE ? faultIn(parsed, clauses, score) : undefined;
}
