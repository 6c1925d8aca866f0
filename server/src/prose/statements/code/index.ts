/** Statements about code and layout, each with what the rest of its document lets off. */
import type { Document } from '../../../text/document';
import { cached, memoize } from '../../../text/memo';
import { type Span, contains } from '../../../text/span';
import { attempt } from '../../../workspace/failures';
import type { Rule } from '../../extract/rule';
import { rulesOf } from '../../extract/rules';
import { readingOf } from '../../syntax/reading';
import type { Region } from '../statement';
import { type Allowance, allowancesOf, coreOf } from './allowances';
import type { Limits } from './limits';
import { isWritten, rulesAround, rulesNear } from './nearby';
import { type CodeStatement, type LayoutStatement, ownStatementsOf } from './rule-statements';
import { tagOfCode } from './tags';
import { writtenClausesIn } from './written-clause';

type Either = CodeStatement | LayoutStatement;

const MAX_ALLOWANCES = 50;

const ownOf = memoize((rule: Rule) => attempt(rule, 'counter-evidence', () => ownStatementsOf(rule)) ?? []);
const forbidsCode = (rule: Rule): boolean => ownOf(rule).some(({ unread }) => unread.length === 0);

const neighboursOf = (rule: Rule): Rule[] =>
  rulesNear(rule).filter(({ span }) => !isWritten(rule.document, span));

const pathsAmong = (code: readonly string[]): string[] => code.filter((text) => tagOfCode(text) === 'path');

/** Allowances that stand apart from any ban, by the code that they name. Those that name none are under `''`. */
const looseAllowancesIn = memoize((document: Document): Map<string, Region[]> => {
  const loose = new Map<string, Region[]>();
  const attached = new Set(rulesOf(document).filter(forbidsCode).flatMap(neighboursOf));
  for (const rule of rulesOf(document)) {
    const own = allowancesOf(rule);
    if (own.length === 0 || forbidsCode(rule) || isWritten(document, rule.span)) continue;
    const { code } = readingOf(rule);
    const paths = pathsAmong(code);
    const names = code.filter((text) => !paths.includes(text)).map(coreOf);
    const isGeneral =
      names.length === 0 && paths.length > 0 && own.some(({ admits }) => admits) && !attached.has(rule);
    const regions = [
      ...(isGeneral ? [] : own.flatMap((one) => one.regions)),
      ...paths.map((path) => ({ path })),
    ];
    const words =
      rule.text
        .toLowerCase()
        .replace(/`[^`]*`/g, '')
        .match(/[a-z][\w-]+/g) ?? [];
    for (const name of new Set(isGeneral ? [''] : [...names, ...words])) {
      const list = cached(loose, name, () => []);
      if (list.length < MAX_ALLOWANCES) list.push(...regions);
    }
  }
  return loose;
});

/** A path that a rule names is its wrapper or its exception, unless the rule forbids something there. */
function sparedPathsIn(rule: Rule): string[] {
  const { code, clauses } = readingOf(rule);
  const targeted = clauses.flatMap(({ polarity, mood, object, rejected }) => [
    ...(polarity === 'dont' && mood === 'order' ? object.code : []),
    ...(rejected?.code ?? []),
  ]);
  return pathsAmong(code).filter((path) => !targeted.includes(path));
}

/** "Only use `import()` when …" allows what the sentence before it bans, in cases that no search can tell. */
const grantsIn = (rule: Rule, core: string): Span[] =>
  readingOf(rule).clauses.flatMap(({ polarity, mood, object, paths, conditions, exclusive, span }) => {
    const isGrant =
      polarity === 'do' && mood === 'order' && paths.length === 0 && (exclusive || conditions.length > 0);
    return isGrant && object.code.some((code) => coreOf(code) === core) ? span : [];
  });

/** What the rule and its neighbours let off. An allowance that does not say where is unread. */
function nearLimits(
  statement: Either,
  name: string,
  listed: readonly string[],
): Pick<Limits, 'except' | 'unread'> {
  const { rule, kind, within } = statement;
  const core = coreOf(name);
  const neighbours = neighboursOf(rule);
  const following = neighbours.filter(({ span }) => span.start > rule.span.start).length;
  const next = rulesAround(rule, following + 1, following + 2).filter(
    (other) => other.headings === rule.headings && !forbidsCode(other),
  );
  const relevant = [
    ...[rule, ...neighbours].flatMap(allowancesOf),
    ...next.flatMap(allowancesOf).filter(({ refersBack }) => refersBack),
  ].filter(
    ({ span, code, admits }) =>
      !isWritten(rule.document, span) && (code.length === 0 || admits || code.includes(core)),
  );
  const own = [name, ...within.flat().flatMap((region) => ('path' in region ? region.path : []))];
  const paths = [rule, ...neighbours]
    .flatMap(sparedPathsIn)
    .filter((path) => !own.includes(path) && !(kind === 'layout' && path.includes('*')));
  const isVague = ({ regions, admits, refersBack, code }: Allowance): boolean =>
    regions.length === 0 && (admits ? paths.length === 0 : refersBack || code.length > 0);
  return {
    except: [...relevant.flatMap(({ regions }) => regions), ...paths.map((path) => ({ path }))].filter(
      (region) => !('path' in region && [...own, ...listed].includes(region.path)),
    ),
    unread: [
      ...relevant.filter(isVague).map(({ span }) => span),
      ...neighbours.flatMap((other) => grantsIn(other, core)),
    ],
  };
}

function withAllowances(statement: Either): Either {
  const { rule } = statement;
  const name = statement.kind === 'code' ? statement.code : '';
  const listed = writtenClausesIn(rule.document).flatMap(({ span, paths }) =>
    [rule, ...rulesNear(rule)].some((one) => contains(one.span, span.start)) ? paths : [],
  );
  const near = nearLimits(statement, name, listed);
  const loose = [...new Set(['', coreOf(name)])].flatMap(
    (key) => looseAllowancesIn(rule.document).get(key) ?? [],
  );
  const limits = {
    except: [...statement.except, ...near.except, ...loose],
    unread: [...statement.unread, ...near.unread],
  };
  if (statement.kind === 'layout') return { ...statement, ...limits };
  const wrappers = statement.wrappers.filter((one) => one !== name && !listed.includes(one));
  return { ...statement, ...limits, wrappers };
}

/** A statement with unread words is never probed, so its document is not searched for allowances. Most are such. */
const bothOf = memoize((rule: Rule) =>
  ownOf(rule).map((one) => (one.unread.length > 0 ? one : withAllowances(one))),
);

export const codeStatements = (rule: Rule): CodeStatement[] =>
  bothOf(rule).filter((one) => one.kind === 'code');
export const layoutStatements = (rule: Rule): LayoutStatement[] =>
  bothOf(rule).filter((one) => one.kind === 'layout');

/** The code that a document allows without saying where, or owns up to. A folder's own file means it for that folder. */
export const codeAllowedBy = memoize((document: Document): string[] =>
  rulesOf(document).flatMap((rule) =>
    allowancesOf(rule).flatMap(({ regions, code }) => (regions.length > 0 ? [] : code)),
  ),
);
