import type { Document } from '../../text/document';
import { namedCase } from './cases';
import type { Parts } from './clauses';
import { VERSIONED } from '../meanings/technology';
import { type Token, has, isMark, says } from './tokens';
import { isLike } from './words';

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

const countsPerOne = namedCase({
  name: 'the first of two numbers is "per one"',
  example: '1行は100文字まで',
  when: (numbers: readonly Token[]) => numbers.length === 2 && numbers[0]?.sense.number === 1,
});

const isPartOfName = namedCase({
  name: 'a number after a capitalised word is part of a name',
  example: 'Follow Step 2',
  when: ({ sense, text }: Token) =>
    sense.term && !sense.verb && /^[A-Z]/.test(text) && !/^(?:port|http|status)$/i.test(text),
});

/** The bound that the words around a number state, before any negation. */
function boundOf(before: readonly Token[], after: readonly Token[]): Quantity['bound'] {
  const near = before.slice(-2);
  const isAbove = near.some((token) => has(token, 'above') || isMark(token, '>')) || isMark(near.at(-1), '≥');
  if (isAbove || says(before, 'atLeast') || isMark(after[0], '+') || says(after, 'atLeastEnd')) return 'min';
  // Further off, "under" and "within" are about a place.
  const isBelow =
    says(near, 'atMost') || before.some((token) => has(token, 'atMost') && !has(token, 'scope'));
  return isBelow || isMark(near.at(-1), '<≤') || says(after, 'atMostEnd') ? 'max' : 'exact';
}

function measureOf({ sense, unit }: Token, name?: Token): Pick<Quantity, 'amount' | 'unit' | 'of'> {
  const amount = (sense.number ?? 0) * (unit?.factor ?? 1);
  if (unit || !name || !isVersioned(name)) return { amount, unit: unit?.unit ?? '' };
  const of = /^(?:version|edition)$/i.test(name.text) ? undefined : name.sense.term;
  return { amount, unit: 'version', of };
}

/** The one number among a clause's main words. A clause with several has no single value. */
function quantityIn(tokens: readonly Token[], negated: boolean, document: Document): Quantity | undefined {
  const numbers = tokens.filter(({ kind }) => kind === 'number');
  const [number, other] = countsPerOne(numbers) ? numbers.slice(1) : numbers;
  if (!number || other) return undefined;
  const at = tokens.indexOf(number);
  const stated = boundOf(tokens.slice(0, at), tokens.slice(at + 1, at + 4));
  const name = tokens[at - (isMark(tokens[at - 1], '≥:=') ? 2 : 1)];
  const measure = measureOf(number, name);
  if (stated === 'exact' && (negated || (!measure.unit && name && isPartOfName(name)))) return undefined;
  return {
    text: document.slice(number),
    ...measure,
    bound: negated ? (stated === 'min' ? 'max' : 'min') : stated,
    granted: !negated && says(tokens, 'limit', 'may'),
    recurs: has(tokens[at - 1], 'every'),
  };
}

const isRequired = namedCase({
  name: 'a ban "until" or "without" a number asks for that number',
  example: "Don't merge until it has two approvals",
  when: (awaited?: Quantity) => awaited,
});

const isRetention = namedCase({
  name: 'the age at which something is deleted is how long it is kept',
  example: 'Delete logs when they are older than 30 days',
  when: (age: Quantity) => age.unit === 'second',
});

/** The number that a clause asks for. */
export function valueOf(
  { main, conditions, lacking }: Parts,
  negated: boolean,
  action: Token | undefined,
  document: Document,
): Quantity | undefined {
  const own = quantityIn(main, negated !== isLike(action, 'reject', 'refuse'), document);
  if (own) return own;
  if (negated) {
    const awaited = quantityIn(conditions.find(([first]) => has(first, 'until')) ?? lacking, false, document);
    return isRequired(awaited) ? awaited : undefined;
  }
  const age = isLike(action, 'remove') ? quantityIn(conditions.flat(), false, document) : undefined;
  return age && isRetention(age) ? { ...age, bound: 'exact' } : undefined;
}
