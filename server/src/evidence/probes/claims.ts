/** The rules of a document that its repository can contradict, each with what its neighbours already let off. */
import { rulesOf } from '../../prose/extract/rules';
import { readingOf } from '../../prose/syntax/reading';
import type { Rule } from '../../prose/extract/rule';
import type { Document } from '../../text/document';
import { cached, memoize } from '../../text/memo';
import { contains, firstIndex } from '../../text/span';
import { attempt, wholeFile } from '../../workspace/failures';
import {
  type Allowance,
  allowancesIn,
  coreOf,
  grantsSometimes,
  pathsAmong,
  sparedPathsIn,
} from './allowances';
import { type CommitStyle, commitStyleIn } from './commits';
import type { Probe, Region } from './probe';
import { probesOf } from './rule-probes';
import { type WrittenClause, writtenClausesIn } from './written-clause';

export interface Claim {
  rule: Rule;
  /** The sentence that a clause should follow: the rule's own, or the one that completes its thought. */
  last: Rule;
  probes: Probe[];
  commits?: CommitStyle;
  clause?: WrittenClause;
}

const SENTENCES_AROUND = 3;
const MAX_NESTED = 30;
const MAX_ALLOWANCES = 50;

const isSameParagraph = (a: Rule, b: Rule): boolean =>
  a.form === 'sentence' &&
  b.form === 'sentence' &&
  (a.paragraph ? a.paragraph.start === b.paragraph?.start : a.line === b.line);

/** The rules that are read in one breath with this one: those nested in it, and the sentences beside it. */
function neighboursOf(rules: readonly Rule[], at: number): Rule[] {
  const rule = rules[at] as Rule;
  const near = rules.slice(Math.max(0, at - SENTENCES_AROUND), at + 1 + MAX_NESTED);
  const isNested = (other: Rule): boolean => contains(rule.block, other.span.start) || other.lead === rule;
  return near.filter(
    (other, index) =>
      other !== rule && (isNested(other) || (index <= 2 * SENTENCES_AROUND && isSameParagraph(rule, other))),
  );
}

function attachClauses(document: Document, claims: Claim[]): WrittenClause[] {
  const clauses = writtenClausesIn(document);
  for (const clause of clauses) {
    const after = firstIndex(claims.length, (at) => (claims[at]?.rule.span.start ?? 0) >= clause.span.start);
    const fits = ({ probes, commits, clause: taken }: Claim): boolean =>
      !taken && (clause.paths.length === 0 ? !!commits : probes.length > 0);
    const before = claims.slice(Math.max(0, after - MAX_NESTED), after);
    const nearest = before.at(-1);
    const owner =
      before.findLast(
        (claim) => fits(claim) && claim.probes.some(({ label }) => clause.labels.includes(label)),
      ) ??
      (nearest &&
      fits(nearest) &&
      clause.span.start <= Math.max(nearest.rule.block.end, nearest.rule.paragraph?.end ?? 0)
        ? nearest
        : undefined) ??
      (clause.labels.length === 0 ? before.findLast((claim) => fits(claim) && claim.rule.label) : undefined);
    if (owner) owner.clause = clause;
  }
  return clauses;
}

const allowances = memoize(allowancesIn);

/** Allowances that stand apart from any rule with a probe, by the code that they name. Those that name none are under `''`. */
function looseAllowances(rules: readonly Rule[], attached: ReadonlySet<Rule>): Map<string, Region[]> {
  const loose = new Map<string, Region[]>();
  for (const rule of rules) {
    const own = allowances(rule);
    if (own.length === 0) continue;
    const { code } = readingOf(rule);
    const paths = pathsAmong(code);
    const regions = [...own.flatMap((one) => one.regions), ...paths.map((path) => ({ path }))];
    const names = code.filter((text) => !paths.includes(text)).map(coreOf);
    const isGeneral =
      names.length === 0 && paths.length > 0 && own.some(({ admits }) => admits) && !attached.has(rule);
    const words =
      rule.text
        .toLowerCase()
        .replace(/`[^`]*`/g, '')
        .match(/[a-z][\w-]+/g) ?? [];
    for (const name of new Set(isGeneral ? [''] : [...names, ...words])) {
      const list = cached(loose, name, () => []);
      if (list.length < MAX_ALLOWANCES) list.push(...(isGeneral ? paths.map((path) => ({ path })) : regions));
    }
  }
  return loose;
}

/** Undefined if something near the rule lets off code that a probe cannot tell from the rest. */
function exceptionsFor(
  probe: Probe,
  passage: readonly Rule[],
  next: Rule | undefined,
  isWritten: (one: Allowance) => boolean,
): Region[] | undefined {
  const core = coreOf(probe.label);
  const following = next ? allowances(next).filter(({ refersBack }) => refersBack) : [];
  const relevant = [...passage.flatMap(allowances), ...following].filter(
    (one) =>
      !isWritten(one) &&
      (one.code.length === 0 || one.admits || one.code.some((code) => coreOf(code) === core)),
  );
  const named = passage.flatMap(sparedPathsIn);
  const isOwn = (path: string): boolean =>
    path === probe.label || probe.within.flat().some((region) => 'path' in region && region.path === path);
  const paths = named.filter((path) => !isOwn(path) && !(probe.target.selects && path.includes('*')));
  const isVague = (one: Allowance): boolean =>
    one.regions.length === 0 && (one.admits ? paths.length === 0 : one.refersBack || one.code.length > 0);
  if (relevant.some(isVague) || passage.slice(1).some((rule) => grantsSometimes(rule, core)))
    return undefined;
  const regions = relevant
    .flatMap((one) => one.regions)
    .filter((region) => !('path' in region && isOwn(region.path)));
  return [...regions, ...paths.map((path) => ({ path }))];
}

export const claimsOf = memoize(
  (document: Document): Claim[] =>
    attempt(wholeFile(document), 'counter-evidence', () => readClaims(document)) ?? [],
);

function readClaims(document: Document): Claim[] {
  const rules = rulesOf(document);
  const claims: Claim[] = [];
  const places = new Map<Claim, number>();
  for (const [at, rule] of rules.entries()) {
    const reading = readingOf(rule);
    const previous = rules[at - 1];
    const nearby = (): Rule[] => neighboursOf(rules, at);
    const opener = previous && isSameParagraph(previous, rule) ? previous : undefined;
    const probes = attempt(rule, 'counter-evidence', () => probesOf(rule, opener, nearby)) ?? [];
    const commits = reading.clauses.map((clause) => commitStyleIn(clause, reading)).find(Boolean);
    if (probes.length === 0 && !commits) continue;
    const claim = { rule, last: rule, probes, commits };
    claims.push(claim);
    places.set(claim, at);
  }
  if (claims.length === 0) return claims;

  const written = attachClauses(document, claims);
  const isWritten = ({ span }: { span: { start: number } }): boolean =>
    written.some((clause) => contains(clause.span, span.start));
  const claimed = new Set(claims.map(({ rule }) => rule));
  const passages = new Map(
    [...places].map(([claim, at]) => [claim, neighboursOf(rules, at).filter((rule) => !isWritten(rule))]),
  );
  const loose = looseAllowances(
    rules.filter((rule) => !isWritten(rule) && !claimed.has(rule)),
    new Set([...passages.values()].flat()),
  );
  for (const [claim, at] of places) {
    const { rule, clause } = claim;
    const neighbours = passages.get(claim) ?? [];
    for (
      let next = at + 1, other;
      (other = rules[next]) &&
      neighbours.includes(other) &&
      isSameParagraph(rule, other) &&
      !claimed.has(other);
      next++
    )
      claim.last = other;
    const after = rules[at + 1 + neighbours.filter(({ span }) => span.start > rule.span.start).length];
    const next = after && !claimed.has(after) && after.headings === rule.headings ? after : undefined;
    // What a written clause names is not excepted here. The check has to see whether the rule's own is still true,
    // and a neighbour's is about another rule.
    const listed = [
      ...(clause?.paths ?? []),
      ...neighbours
        .flatMap(({ span }) => written.filter((one) => contains(span, one.span.start)))
        .flatMap(({ paths }) => paths),
    ];
    const isListed = (region: Region): boolean => 'path' in region && listed.includes(region.path);
    claim.probes = claim.probes.flatMap((probe) => {
      const near = exceptionsFor(probe, [rule, ...neighbours], next, isWritten);
      if (!near) return [];
      const except = [
        ...probe.except,
        ...near.filter((region) => !isListed(region)),
        ...(loose.get('') ?? []),
        ...(loose.get(coreOf(probe.label)) ?? []),
      ];
      return [{ ...probe, except, wrappers: probe.wrappers.filter((name) => !listed.includes(name)) }];
    });
  }
  return claims.filter(({ probes, commits }) => probes.length > 0 || commits);
}

/** The code that a folder's own instruction file allows there, or owns up to. */
export const localAllowancesOf = memoize((document: Document): string[] =>
  rulesOf(document).flatMap((rule) =>
    allowances(rule).flatMap(({ regions, code }) => (regions.length > 0 ? [] : code.map(coreOf))),
  ),
);
