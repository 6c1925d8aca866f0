/** What the words around a rule already let off: exceptions, and code that is owned up to as old. */
import { type Clause, readingOf } from '../../prose/syntax/reading';
import { recognise } from '../../prose/syntax/language';
import type { Rule } from '../../prose/extract/rule';
import type { Span } from '../../text/span';
import { sayingOf } from '../words';
import { type Item, itemsOf, literalType } from './items';
import type { Region } from './probe';
import { regionOf } from './reach';

export interface Allowance {
  span: Span;
  /** None if it does not say where. */
  regions: Region[];
  /** The other code that it names, in lower case. */
  code: string[];
  /** It says that some code is old, where others say that some code is allowed. */
  admits: boolean;
  /** It says "it" or "exception", and so is about the rule before it. */
  refersBack: boolean;
}

const admits = sayingOf(({ admissions }) => admissions);

export const pathsAmong = (code: readonly string[]): string[] =>
  code.filter((text) => literalType(text) === 'path');

function itemsIn({ document }: Rule, { start, end }: Span): Item[] {
  const found = recognise(document, start, end);
  return found ? itemsOf(document, found.tokens, found.vocabulary.id) : [];
}

/** "(fine in tests)" is no clause of its own. */
const ALLOWING_ASIDE =
  /[(（][^()（）]*\b(fine|ok|okay|allowed|exempt|may|can|permitted|acceptable|excepted|excluded|aside)\b[^()（）]*[)）]/i;

export function allowancesIn(rule: Rule): Allowance[] {
  const { clauses, declaresException, admitsOldCode, language } = readingOf(rule);
  const isAdmission = admitsOldCode || admits(rule.text, language);
  const allowance = (span: Span, clause: Clause, owns: boolean): Allowance => {
    const items = itemsIn(rule, span);
    return {
      span,
      regions: items.flatMap((item) => regionOf(item) ?? []),
      code: items.filter(({ type }) => type === 'code').map(({ text }) => text.toLowerCase()),
      admits: owns,
      refersBack: clause.refersBack || declaresException,
    };
  };
  return clauses.flatMap((clause, at) => {
    const aside =
      rule.text.includes('(') &&
      ALLOWING_ASIDE.exec(rule.document.text.slice(clause.span.start, clause.span.end + 1));
    if (aside) {
      const start = clause.span.start + aside.index;
      return [allowance({ start, end: start + aside[0].length }, clause, false)];
    }
    const isOpeningBan =
      at === 0 && (clause.polarity === 'dont' || !!clause.rejected) && clause.mood === 'order';
    if (isAdmission && admits(rule.document.slice(clause.span), language))
      return [allowance(clause.span, clause, true)];
    if (isOpeningBan || clause.exclusive) return [];
    const allows =
      clause.polarity === 'may' ||
      (declaresException &&
        clause.polarity !== 'dont' &&
        (at === 0 || clause.mood !== 'order' || clause.paths.length > 0));
    return allows ? [allowance(clause.span, clause, false)] : [];
  });
}

/** `console.log()` and `console.log` are one thing. */
export const coreOf = (code: string): string => code.toLowerCase().replace(/^\.|\(.*\)$|!$/g, '');

/** A path that a rule names is its wrapper or its exception, unless the rule forbids something there. */
export function sparedPathsIn(rule: Rule): string[] {
  const { code, clauses } = readingOf(rule);
  const targeted = clauses.flatMap(({ polarity, mood, object, rejected }) => [
    ...(polarity === 'dont' && mood === 'order' ? object.code : []),
    ...(rejected?.code ?? []),
  ]);
  return pathsAmong(code).filter((path) => !targeted.includes(path));
}

/** "Only use `import()` when …" allows what the sentence before it bans, in cases that a probe cannot tell. */
export const grantsSometimes = (rule: Rule, core: string): boolean =>
  readingOf(rule).clauses.some(
    ({ polarity, mood, object, paths, conditions, exclusive }) =>
      polarity === 'do' &&
      mood === 'order' &&
      paths.length === 0 &&
      (exclusive || conditions.length > 0) &&
      object.code.some((code) => coreOf(code) === core),
  );
