/** What a document tells the agent to run, to hold against bans. */
import type { Document, Place } from '../../text/document';
import { memoize } from '../../text/memo';
import { contains } from '../../text/span';
import type { Frame, Rule } from '../extract/rule';
import { frameOfFence, ruleBefore, rulesOf } from '../extract/rules';
import { group } from '../meanings/groups';
import { type CommandFact, commandFacts } from '../statements/facts/commands';
import { framingOf } from '../syntax/framing';
import { type Clause, readingOf } from '../syntax/reading';

/** Its `span` is that of the rule, or of the command in a fence. */
export interface Step extends Place {
  frame: Frame;
  rule?: Rule;
  /** The program and its arguments. */
  words: readonly string[];
  /** It names only the deed, and the program is the one that the steps around it use: "Apply the plan". */
  isImplied?: true;
}

const isSomebodyElse = group('user human maintainer operator owner manual ci pipeline');

/** It is addressed to the agent, whatever the circumstances. */
function isPlainOrder(
  rule: Rule,
  { mood, polarity, consent, conditions, strength, action }: Clause,
): boolean {
  // "Running `a` skips the checks" tells nobody to.
  if (/.{3}ing$/.test(action?.text ?? '')) return false;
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

const isNumbered = ({ form, document, block }: Rule): boolean =>
  form === 'item' && /\d/.test(document.text.charAt(block.start));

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

/** The programs that a rule's section runs or that its headings name. */
function programsAround(rule: Rule, steps: readonly Step[]): string[] {
  const titles = rule.headings.flatMap(({ text }) => text.toLowerCase().match(/[a-z][\w-]+/g) ?? []);
  const run = steps
    .filter(({ frame }) => frame.headings === rule.headings)
    .map(({ words }) => words[0] ?? '');
  return [...new Set([...run, ...titles])];
}

function impliedBy(rule: Rule, steps: readonly Step[]): Step[] {
  const [clause] = readingOf(rule).clauses;
  const verb = clause?.action?.text.toLowerCase();
  const isBare =
    clause && clause.code.length + clause.conditions.length === 0 && rule.block.end <= rule.span.end;
  if (!verb || !isBare || !isPlainOrder(rule, clause) || !isOwnProcedure(rule)) return [];
  const { document, span } = rule;
  return programsAround(rule, steps).map((program) => ({
    document,
    span,
    frame: rule,
    rule,
    words: [program, verb],
    isImplied: true,
  }));
}

export const stepsOf = memoize((document: Document): readonly Step[] => {
  const written = commandFacts(document).flatMap((command) => stepOf(document, command));
  return [
    ...written,
    ...rulesOf(document)
      .filter(isNumbered)
      .flatMap((rule) => impliedBy(rule, written)),
  ];
});
