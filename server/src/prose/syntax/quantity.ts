import type { Document } from '../../text/document';
import type { Parts } from './clauses';
import { VERSIONED } from '../meanings/technology';
import { type Token, has, isMark } from './tokens';

/** A number in a rule, as the range of values that the rule accepts. */
export interface Quantity {
  /** As written, with its unit. */
  text: string;
  /** In `unit`, so "30 minutes" is 1,800. */
  amount: number;
  /** `second`, `byte`, `character`, `line`, `space`, `percent`, `pixel`, `time`, `level`, `version`, or empty for a count. */
  unit: string;
  /** For a version, the term of what has it. */
  of?: string;
  /** Negation is already applied: "never more than 5" is `max`. */
  bound: 'exact' | 'max' | 'min';
  /** The rule allows all of the range, as "up to 100" does, and does not only rule out the rest. */
  granted: boolean;
  /** It says how often: "every 15 minutes". */
  recurs: boolean;
}

const isVersioned = ({ text, sense }: Token): boolean =>
  VERSIONED.test(text) || !!sense.language || (!!sense.term?.includes(':') && /^[A-Z]/.test(text));

/** The one number among a clause's main words. A clause with several has no single value. */
function quantityIn(tokens: readonly Token[], negated: boolean, document: Document): Quantity | undefined {
  const numbers = tokens.filter(({ kind }) => kind === 'number');
  if (numbers.length === 0) return undefined;
  // "1行は100文字まで" counts per one line.
  const [number, other] = numbers.length === 2 && numbers[0]?.sense.number === 1 ? numbers.slice(1) : numbers;
  if (!number || other) return undefined;
  const at = tokens.indexOf(number);
  const [before, after] = [tokens.slice(0, at), tokens.slice(at + 1, at + 4)];
  const previous = before.at(-1);
  const near = before.slice(-2);
  const isAbove = near.some((token) => has(token, 'above') || isMark(token, '>'));
  const isMax =
    before.some((token) => has(token, 'atMost') && (near.includes(token) || !has(token, 'scope'))) ||
    isMark(previous, '<≤') ||
    after.some((token) => has(token, 'atMostEnd'));
  const isMin =
    before.some((token) => has(token, 'atLeast')) ||
    isMark(previous, '≥') ||
    isMark(after[0], '+') ||
    after.some((token) => has(token, 'atLeastEnd'));
  const stated = isAbove || isMin ? 'min' : isMax ? 'max' : 'exact';
  if (negated && stated === 'exact') return undefined;
  const name = isMark(previous, '≥:=') ? before.at(-2) : previous;
  const isVersion = !number.unit && !!name && isVersioned(name);
  // "Step 2" and "UTF-8" are names.
  if (
    !number.unit &&
    !isVersion &&
    stated === 'exact' &&
    name &&
    !name.sense.verb &&
    name.sense.term &&
    /^[A-Z]/.test(name.text) &&
    !/^(?:port|http|status)$/i.test(name.text)
  )
    return undefined;
  return {
    text: document.slice(number),
    amount: (number.sense.number ?? 0) * (number.unit?.factor ?? 1),
    unit: number.unit?.unit ?? (isVersion ? 'version' : ''),
    of: isVersion && !/^(?:version|edition)$/i.test(name.text) ? name.sense.term : undefined,
    bound: negated ? (stated === 'min' ? 'max' : 'min') : stated,
    granted: !negated && tokens.some((token) => has(token, 'limit') || has(token, 'may')),
    recurs: has(previous, 'every'),
  };
}

/** The number that a clause asks for. */
export function valueOf(
  { main, conditions, lacking }: Parts,
  negated: boolean,
  action: Token | undefined,
  document: Document,
): Quantity | undefined {
  const verb = action?.sense.term ?? '';
  const own = quantityIn(main, negated !== ['reject', 'refus'].includes(verb), document);
  if (own) return own;
  // "Don't merge until it has two approvals" asks for two.
  if (negated)
    return quantityIn(conditions.find(([first]) => has(first, 'until')) ?? lacking, false, document);
  const age = verb === 'remove' ? quantityIn(conditions.flat(), false, document) : undefined;
  return age?.unit === 'second' ? { ...age, bound: 'exact' } : undefined;
}
