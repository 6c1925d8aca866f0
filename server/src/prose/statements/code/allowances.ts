/** What a rule lets off: exceptions, and code that is owned up to as old. */
import { memoize } from '../../../text/memo';
import type { Span } from '../../../text/span';
import type { Rule } from '../../extract/rule';
import { sayingOf } from '../../syntax/code-phrases';
import { readingOf } from '../../syntax/reading';
import type { Region } from '../statement';
import { regionOf } from './limits';
import { taggedIn } from './tags';

export interface Allowance {
  span: Span;
  /** None if it does not say where. */
  regions: Region[];
  /** The other code that it names, as `coreOf` gives it. */
  code: string[];
  /** It says that some code is old, where others say that some code is allowed. */
  admits: boolean;
  /** It says "it" or "exception", and so is about the rule before it. */
  refersBack: boolean;
}

/** `console.log()` and `console.log` are one thing. */
export const coreOf = (code: string): string => code.toLowerCase().replace(/^\.|\(.*\)$|!$/g, '');

const admits = sayingOf(({ admissions }) => admissions);
const allows = sayingOf(({ exemptions }) => exemptions);

export const allowancesOf = memoize((rule: Rule): Allowance[] => {
  const { document } = rule;
  const { clauses, declaresException, language } = readingOf(rule);
  const [isAdmission, hasAside] = [admits(rule.text, language), rule.text.includes('(')];
  return clauses.flatMap((clause, at) => {
    const { span, polarity, mood, rejected, exclusive, paths } = clause;
    const allowance = (within: Span, isOld = false): Allowance => {
      const words = taggedIn(document, within);
      return {
        span: within,
        regions: words.flatMap((word) => regionOf(word) ?? []),
        code: words.flatMap(({ tag, text }) => (tag === 'code' ? coreOf(text) : [])),
        admits: isOld,
        refersBack: clause.refersBack || declaresException,
      };
    };
    // "(fine in tests)" is no clause of its own.
    const asides = hasAside ? document.text.slice(span.start, span.end + 1).matchAll(/\([^()]*\)/g) : [];
    for (const { 0: aside, index } of asides)
      if (allows(aside, language))
        return allowance({ start: span.start + index, end: span.start + index + aside.length });
    if (isAdmission && admits(document.slice(span), language)) return allowance(span, true);
    if (exclusive || (at === 0 && mood === 'order' && (polarity === 'dont' || rejected))) return [];
    const isException =
      declaresException && polarity !== 'dont' && (at === 0 || mood !== 'order' || paths.length > 0);
    return polarity === 'may' || isException ? allowance(span) : [];
  });
});
