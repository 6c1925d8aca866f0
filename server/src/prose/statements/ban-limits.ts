/** What limits a ban, in its own clause or around it. */
import { type Span, contains } from '../../text/span';
import type { Rule } from '../extract/rule';
import { ruleAfter } from '../extract/rules';
import { isOccasionFor, manifestOf } from '../meanings/command-acts';
import { group } from '../meanings/groups';
import { type Clause, readingOf } from '../syntax/reading';
import type { Phrase } from '../syntax/reading-types';
import { isSign } from '../syntax/signs';
import { has, hasAny } from '../syntax/tokens';
import { isContent, isWord, negates } from '../syntax/words';
import { consentIn, hasUnclearConsent, isUnderConsent, restricts } from './ban-consent';
import { hasBanWord, tokensIn } from './ban-words';
import { partsOf } from './banned';
import { originOf } from './pieces';
import type { Region, Stated } from './statement';

/** Why a ban may not hold every time. `text` is the condition or the exception as written. */
export interface Limit {
  kind: 'advice' | 'condition' | 'exception' | 'caveat';
  text?: string;
}

export interface Ban extends Stated {
  clause: Clause;
  /** The user may allow it. */
  unlessAsked: boolean;
  /** The clause forbids more than its statements express. */
  isPartial: boolean;
  /** A ban with a limit always has `unread` words, so nobody takes it for certain. */
  limit?: Limit;
}

/** What is forbidden, as far as it bears on the limits. */
export interface Subject {
  path?: string;
  command?: string;
  isPartial?: boolean;
}

const MAX_PARAGRAPH_LENGTH = 2000;

const isHarm = group('cause break lose drop corrupt destroy hang fail leak');

const termsIn = ({ action, object, weakTerms }: Clause): string[] =>
  [action?.term ?? [], object.terms].flat().filter((term) => !weakTerms.includes(term));

/** The clauses of a rule and of the rest of its paragraph. */
function clausesFrom(rule: Rule, end: number): [Rule, Clause][] {
  const found: [Rule, Clause][] = [];
  for (let next: Rule | undefined = rule; next && next.span.start < end; next = ruleAfter(next))
    for (const clause of readingOf(next).clauses) found.push([next, clause]);
  return found;
}

/** A ban on something else, in a sentence of its own. Its exceptions are its own too. */
function isSeparateBan(rule: Rule, own: Clause, [otherRule, other]: [Rule, Clause]): boolean {
  const terms = other.object.terms.length > 0 ? other.object.terms : termsIn(other);
  return (
    (otherRule !== rule || other.sentence !== own.sentence) &&
    restricts(otherRule, other) &&
    !other.refersBack &&
    terms.length > 0 &&
    !terms.some((term) => termsIn(own).includes(term))
  );
}

/** "Never push. Only push when asked", "Never run `a`; ask first". */
function addsConsent(own: Clause, [rule, other]: [Rule, Clause]): boolean {
  if (other === own || other.consent !== 'ask' || other.mood !== 'order') return false;
  const isLimited = other.conditions.length + other.exceptions.length > 0 && !consentIn(rule, other);
  return !isLimited && termsIn(other).every((term) => termsIn(own).includes(term));
}

function hasCaveat(rule: Rule, span: Span, settled: readonly Span[]): boolean {
  const isOpen = (offset: number): boolean => !settled.some((one) => contains(one, offset));
  const prose = rule.document
    .slice(span)
    .replace(/`[^`]*`|[^`]/g, (text, at: number) =>
      text.length === 1 && isOpen(span.start + at) ? text : ' ',
    );
  return (
    hasBanWord('caveats', prose) ||
    tokensIn(rule, span).some(
      (token) => isOpen(token.start) && hasAny(token, 'except', 'exceptEnd', 'exception'),
    )
  );
}

/** "Never run `a` — on main": what is left after the dash is no clause, but a limit. */
function trailsOff(rule: Rule, clause: Clause): boolean {
  const { clauses } = readingOf(rule);
  const next = clauses[clauses.indexOf(clause) + 1];
  if (next?.sentence !== clause.sentence || next.mood === 'order') return false;
  return hasAny(tokensIn(rule, next.span).find(isWord), 'scope', 'condition', 'only', 'means');
}

/** Under "Never", the `pnpm` of "**npm**: `pnpm`" may be the cure. */
function mayBeCure(rule: Rule, clause: Clause): boolean {
  if (clause.polarity !== 'dont') return false;
  const own = tokensIn(rule, clause.span);
  if (own.some((token) => negates(token) || isSign(token))) return false;
  return tokensIn(rule, { start: rule.span.start, end: clause.span.start }).some(
    (token) => !!token.sense.term && !has(token, 'wrong'),
  );
}

/** "You may" allows, where "it may lose data" warns. */
function allows(rule: Rule, { polarity, span }: Clause): boolean {
  if (polarity !== 'may') return false;
  const tokens = tokensIn(rule, span);
  const verb = tokens.slice(tokens.findIndex((token) => has(token, 'may')) + 1).find(isContent);
  return !isHarm(verb?.sense.term) || !has(tokens[0], 'pronoun');
}

/** Whether another clause, a later sentence or an item below may take some of a ban back. */
function isTakenBack(rule: Rule, clause: Clause, around: Span, settled: readonly Clause[]): boolean {
  const { clauses, framing, declaresException } = readingOf(rule);
  return (
    declaresException ||
    framing.marker === 'remark' ||
    hasUnclearConsent(rule, clause) ||
    clauses.some(
      (other) => !settled.includes(other) && (other.exceptions.length > 0 || allows(rule, other)),
    ) ||
    trailsOff(rule, clause) ||
    mayBeCure(rule, clause) ||
    hasCaveat(
      rule,
      around,
      settled.map(({ span }) => span),
    )
  );
}

const asFolder = (path: string): string => `${path.replace(/^\.?\/|\/?\*.*$|\/$/g, '')}/`;

/** "**`apps/*`**: never run X" holds only there. A title such as "CLAUDE.md" names no place. */
function placesOf(rule: Rule, { path, command }: Subject): Region[][] {
  const { framing, topic } = readingOf(rule);
  // A path that is spelled out in full needs no place, nor does a command that always edits that file.
  const subject = path ?? (command && manifestOf(command));
  const isSpelledOut = (place: string): boolean => !!subject && asFolder(subject).startsWith(asFolder(place));
  return [framing.paths.filter((path) => !/\.mdc?$/i.test(path)), topic?.paths ?? []]
    .filter((paths) => paths.length > 0 && !paths.some(isSpelledOut))
    .map((paths) => paths.map((path) => ({ path })));
}

/** The `a` of "except `a`", but not that of "unless `a` changes". One list for each exception. */
const sparedBy = (rule: Rule, clause: Clause): Region[][] =>
  (partsOf(rule, clause)?.exceptions ?? []).map((tokens) => {
    const named = tokens.filter((token) => isContent(token) && !has(token, 'weak'));
    const paths = named.flatMap(({ literal }) => (literal?.kind === 'path' ? { path: literal.text } : []));
    return paths.length === named.length ? paths : [];
  });

/** Whether all that a clause lets off is files, each of them named. */
export function sparesOnlyFiles(rule: Rule, clause: Clause): boolean {
  const spared = sparedBy(rule, clause);
  return (
    spared.length === clause.exceptions.length &&
    spared.length > 0 &&
    spared.every(({ length }) => length > 0)
  );
}

/** The limit that a clause states itself, or that its headings do. */
export function limitOf(rule: Rule, clause: Clause, { path, command }: Subject = {}): Limit | undefined {
  const isConsent = !!consentIn(rule, clause);
  // "Avoid it unless asked" says when it is fine.
  if (clause.strength === 'soft' && !isConsent) return { kind: 'advice' };
  const limits = ({ terms }: Phrase): boolean => !command || !isOccasionFor(command, terms);
  const framed = readingOf(rule).framing.conditions;
  // "Never, unless the user asks:" is no condition of its own.
  const above =
    isConsent && isUnderConsent(rule)
      ? framed.filter(({ terms }) => terms.some((term) => term !== 'user'))
      : framed;
  const condition = [...(isConsent ? [] : clause.conditions), ...above].find(limits);
  if (condition) return { kind: 'condition', text: condition.text };
  if (isConsent || (path !== undefined && sparesOnlyFiles(rule, clause))) return undefined;
  const [exception] = clause.exceptions;
  if (exception) return { kind: 'exception', text: exception.text };
  return clause.consent && { kind: 'exception' };
}

/** The part that all statements from one clause share. `unread` are the words that their kind has no use for. */
export function banOf(rule: Rule, said: Clause, unread: readonly Span[], subject: Subject = {}): Ban {
  const clause = originOf(said)?.whole ?? said;
  const { span, block, paragraph } = rule;
  const end = Math.min(Math.max(block.end, paragraph?.end ?? 0), span.end + MAX_PARAGRAPH_LENGTH);
  const around = { start: span.start, end };
  const own = limitOf(rule, clause, subject);
  const others = own ? [] : clausesFrom(rule, end);
  const consents = others.filter((other) => addsConsent(clause, other));
  const settled = [...consents, ...others.filter((other) => isSeparateBan(rule, clause, other))].map(
    ([, one]) => one,
  );
  if (clause.exceptions.length > 0 || consentIn(rule, clause)) settled.push(clause);
  const limit: Limit | undefined =
    own ?? (isTakenBack(rule, clause, around, settled) ? { kind: 'caveat' } : undefined);
  return {
    rule,
    clause,
    span: clause.span,
    polarity: 'dont',
    within: placesOf(rule, subject),
    except: sparedBy(rule, clause).flat(),
    unread: [
      ...unread.map(({ start, end }) => ({ start, end })),
      ...(limit ? [own ? clause.span : around] : []),
    ],
    unlessAsked: !!consentIn(rule, clause) || consents.length > 0,
    isPartial: !!subject.isPartial || clause !== said,
    limit,
  };
}

/** It holds wherever its file does, on every branch and whoever asks, and every word of it is understood. */
export const isOutrightBan = (ban: Stated & Partial<Ban> & { branches?: readonly string[] }): boolean =>
  ban.polarity === 'dont' &&
  !ban.unlessAsked &&
  !ban.isPartial &&
  !ban.branches?.length &&
  ban.within.length + ban.except.length + ban.unread.length === 0;
