/** Could someone point at an action or a diff and show that the rule was broken? */
import { memoize } from '../text/memo';
import type { Span } from '../text/span';
import { type Parsed, parse } from '../prose/syntax/parse';
import { type Clause, readingOf } from '../prose/syntax/reading';
import type { Rule } from '../prose/extract/rule';
import { type Token, has, hasAny } from '../prose/syntax/tokens';
import { attempt } from '../workspace/failures';
import { isStep, mayBeRule, penaltyForForm } from './form';
import { featuresOf, isOpen, wordOf } from './features';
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

/** A rule that scores less is not vague in any company. */
const MIN_SCORE = -2;

function kindOf(token: Token): Vagueness['kind'] | undefined {
  if (hasAny(token, 'taste', 'hedge')) return 'taste';
  if (hasAny(token, 'degree', 'gradable')) return 'degree';
  return has(token, 'effort') ? 'effort' : undefined;
}

/** The word that weighs most towards vagueness, a judgement before any other. With none, the first clause as a whole. */
function faultIn({ sentences }: Parsed, clauses: readonly Clause[], score: number): Vagueness | undefined {
  const parts = sentences.flatMap((sentence) => sentence.clauses);
  const suspects = parts.flatMap(({ main }, at) =>
    main.flatMap((token) => {
      const kind = kindOf(token);
      const weight = scoreOf([`w:${wordOf(token)}`, `cue:${wordOf(token)}`]);
      const isSure = hasAny(token, 'taste', 'degree');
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

function judge(rule: Rule): Vagueness | undefined {
  // Code can be checked against.
  if (rule.form === 'row' || rule.text.includes('`')) return undefined;
  const { clauses, framing } = readingOf(rule);
  // Tokens are too big to keep for every rule, so those that may be judged are parsed again.
  const parsed = clauses.length > 0 && mayBeRule(rule, clauses, framing) ? parse(rule) : undefined;
  if (!parsed?.tokens.some(isOpen)) return undefined;
  const penalty = penaltyForForm(rule, parsed, clauses, framing);
  const score = penalty < Infinity ? scoreOf(featuresOf(rule, parsed, clauses)) - penalty : -Infinity;
  const fault = score > MIN_SCORE ? faultIn(parsed, clauses, score) : undefined;
  if (!fault || (fault.kind === 'bare' && isStep(rule, parsed))) return undefined;
  // "Keep functions focused; split at 50 lines" gives its threshold.
  return clauses[clauses.indexOf(fault.clause) + 1]?.numbers.length ? undefined : fault;
}

/** What makes a rule vague by itself. Its neighbours may still spell it out. */
export const vaguenessOf = memoize((rule: Rule) => attempt(rule, 'vague-rule', () => judge(rule)));
