/** What a document tells the agent to run, to hold against bans. */
import type { Document, Place } from '../../text/document';
import { cached, groupBy, memoize } from '../../text/memo';
import { contains } from '../../text/span';
import { attempt, wholeFile } from '../../workspace/failures';
import { type Frame, type Rule, isNumbered } from '../extract/rule';
import { frameOfFence, ruleBefore, rulesOf } from '../extract/rules';
import { group } from '../meanings/groups';
import { type CommandFact, commandFacts } from '../statements/facts/commands';
import { framingOf } from '../syntax/framing';
import { type Clause, readingOf } from '../syntax/reading';
import { isInflected } from './passage';

/** Its `span` is that of the rule, or of the command in a fence. */
export interface Step extends Place {
  frame: Frame;
  rule?: Rule;
  /** The program and its arguments, or only the verb of "Apply the plan". */
  words: readonly string[];
  /** For such a verb, the programs that its section runs or that its headings name. */
  programs?: ReadonlySet<string>;
}

const isSomebodyElse = group('user human maintainer operator owner manual ci pipeline');

/** It is addressed to the agent, whatever the circumstances. */
function isPlainOrder(
  rule: Rule,
  { mood, polarity, consent, conditions, strength, action }: Clause,
): boolean {
  if (isInflected(action)) return false;
  const { clauses, topic } = readingOf(rule);
  const terms = [topic, ...clauses.map(({ object }) => object), ...conditions].flatMap(
    (one) => one?.terms ?? [],
  );
  return (
    mood === 'order' && polarity === 'do' && strength !== 'soft' && !consent && !terms.some(isSomebodyElse)
  );
}

function isOwnProcedure(frame: Frame): boolean {
  const { marker, terms, declaresException, isRecord } = framingOf(frame);
  return (marker ?? 'do') === 'do' && !declaresException && !isRecord && !terms.some(isSomebodyElse);
}

/** A list of commands under a title is for reference. One under an order or a numbered step is to be run. */
function introduces(rule: Rule): boolean {
  const { clauses } = readingOf(rule);
  const last = clauses.at(-1);
  const forbidsOrAsks = clauses.some(({ polarity, consent }) => polarity !== 'do' || consent);
  return !forbidsOrAsks && (isNumbered(rule) || (!!last && isPlainOrder(rule, last)));
}

function stepOf(document: Document, { span, block, source, words: written, isWrong }: CommandFact): Step[] {
  const words = written.map(({ text }) => text);
  if (source !== 'span') {
    const frame = frameOfFence(document, block);
    const intro = frame?.lead ?? frame?.parent;
    return frame && intro && !isWrong && introduces(intro) && isOwnProcedure(frame)
      ? [{ document, span, frame, words }]
      : [];
  }
  const rule = ruleBefore(document, span.start + 1);
  if (!rule || rule.example || !contains(rule.span, span.start) || !isOwnProcedure(rule)) return [];
  const code = document.slice(block);
  const clause = readingOf(rule).clauses.find(({ object }) => object.code.includes(code));
  const isOrdered =
    clause && (isPlainOrder(rule, clause) || (clause.mood === 'fragment' && introduces(rule)));
  return isOrdered && !clause.rejected?.code.includes(code)
    ? [{ document, span: rule.span, frame: rule, rule, words }]
    : [];
}

function verbOf(rule: Rule): string | undefined {
  const [clause] = readingOf(rule).clauses;
  const isBare =
    clause && clause.code.length + clause.conditions.length === 0 && rule.block.end <= rule.span.end;
  return isBare && isPlainOrder(rule, clause) && isOwnProcedure(rule)
    ? clause.action?.text.toLowerCase()
    : undefined;
}

function readSteps(document: Document): Step[] {
  const written = commandFacts(document).flatMap((command) => stepOf(document, command));
  const bySection = groupBy(written, ({ frame }) => frame.headings);
  const known = new Map<Rule['headings'], ReadonlySet<string>>();
  const programsUnder = (headings: Rule['headings']): ReadonlySet<string> =>
    new Set([
      ...(bySection.get(headings) ?? []).map(({ words: [program = ''] }) => program),
      ...headings.flatMap(({ text }) => text.toLowerCase().match(/[a-z][\w-]+/g) ?? []),
    ]);
  const implied = rulesOf(document).flatMap((rule) => {
    const verb = isNumbered(rule) && verbOf(rule);
    if (!verb) return [];
    const programs = cached(known, rule.headings, programsUnder);
    return { document, span: rule.span, frame: rule, rule, words: [verb], programs };
  });
  return [...written, ...implied];
}

export const stepsIn = memoize(
  (document: Document): readonly Step[] =>
    attempt(wholeFile(document), undefined, () => readSteps(document)) ?? [],
);
