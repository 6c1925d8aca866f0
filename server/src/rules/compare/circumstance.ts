/** Whether what stands around two rules shows that they are meant for different occasions. */
import type { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import { rulesOf } from '../extract';
import { readingOf } from '../reading';
import type { Rule } from '../rule';
import type { Claim } from './claim';

/** Occasions that exclude one another. */
const OCCASIONS = [
  'production staging development local ci debug release test',
  'frontend backend mobil desktop',
  'client server',
  'unit integration e2e',
  'legacy new',
  'public private',
  'window linux maco io android',
].map((list) => list.split(' '));

/** Rules in one list or paragraph were written together, so the narrower is a refinement. */
export const areNeighbours = (a: Rule, b: Rule): boolean =>
  a.headings === b.headings && a.document === b.document;

/** The rules that are an exception or have one, by their own words or those of the sentence or item next to them. */
const exceptedIn = memoize((document: Document): ReadonlySet<Rule> => {
  const rules = rulesOf(document);
  const excepted = new Set<Rule>();
  let isAnnounced = false;
  for (const [index, rule] of rules.entries()) {
    const { declaresException, clauses } = readingOf(rule);
    if (isAnnounced) excepted.add(rule);
    if (!declaresException && !(rule.parent && clauses.length === 0)) continue;
    excepted.add(rule);
    if (rule.parent) excepted.add(rule.parent);
    for (const near of rules.slice(Math.max(0, index - 3), index + 4))
      if (rule.paragraph && near.paragraph === rule.paragraph) excepted.add(near);
    // "These rules override the root file", at the top.
    isAnnounced ||= declaresException && rule.form === 'sentence' && rule.headings.length <= 1 && index < 3;
  }
  return excepted;
});

const areDisjoint = (a: readonly string[], b: readonly string[]): boolean =>
  a.length > 0 && b.length > 0 && !a.some((item) => b.includes(item));

/** What the headings and lead-ins above a claim name that is no mere section title, and that the other claim lacks. */
function ownTopics(claim: Claim, other: Claim, withTitle: boolean): string[] {
  const [own, theirs] = [readingOf(claim.rule), readingOf(other.rule)];
  const skipsTitle = !withTitle && claim.rule.headings[0]?.level === 1;
  const known = [
    ...other.words,
    ...claim.core,
    ...(other.options ?? []),
    ...(claim.options ?? []),
    ...theirs.setting.topics.flat(),
  ];
  return [...own.setting.topics.slice(Number(skipsTitle)).flat(), ...own.subjects].filter(
    (term) => !known.includes(term),
  );
}

function differInOccasion(a: Claim, b: Claim): boolean {
  const [ofA, ofB] = [a, b].map(({ rule, words }) => [...readingOf(rule).setting.terms, ...words]) as [
    string[],
    string[],
  ];
  return OCCASIONS.some((group) =>
    areDisjoint(
      group.filter((term) => ofA.includes(term) && !(term === 'test' && ofB.includes(term))),
      group.filter((term) => ofB.includes(term) && !(term === 'test' && ofA.includes(term))),
    ),
  );
}

const conditionsAbove = ({ rule }: Claim): string =>
  readingOf(rule)
    .setting.conditions.map(({ terms }) => terms.join())
    .join();

export function differInCircumstance(a: Claim, b: Claim): boolean {
  const [one, other] = [readingOf(a.rule), readingOf(b.rule)];
  const isOneFile = a.rule.document === b.rule.document;
  if (a.kind === 'text') {
    const isSameSetting =
      one.setting.marker === other.setting.marker && conditionsAbove(a) === conditionsAbove(b);
    return (
      !isSameSetting ||
      differInOccasion(a, b) ||
      one.languages.join() !== other.languages.join() ||
      ownTopics(a, b, isOneFile).length + ownTopics(b, a, isOneFile).length > (isOneFile ? 0 : 2)
    );
  }
  if ([a, b].some(({ rule }) => exceptedIn(rule.document).has(rule))) return true;
  const [languagesA, languagesB] = [languagesOf(a), languagesOf(b)];
  if (areDisjoint(languagesA, languagesB) || areDisjoint(one.setting.paths, other.setting.paths)) return true;
  const isLopsided = (languagesA.length === 0) !== (languagesB.length === 0);
  // In one file, a rule for one language refines the rule for all.
  if (
    isOneFile &&
    a.kind !== 'do' &&
    b.kind !== 'do' &&
    isLopsided &&
    !a.clause.universal &&
    !b.clause.universal
  )
    return true;
  // "JSON requires double quotes" is a fact about JSON.
  if (isLopsided && [a, b].some(({ clause }) => clause.mood === 'statement' && clause.action?.term === 'add'))
    return true;
  if (conditionsAbove(a) !== conditionsAbove(b) || differInOccasion(a, b)) return true;
  if (a.rule.columns && a.rule.columns === b.rule.columns) return true;
  if (a.rule.parent === b.rule || b.rule.parent === a.rule) return true;
  const [topicsA, topicsB] = [ownTopics(a, b, isOneFile), ownTopics(b, a, isOneFile)];
  return topicsA.length > 0 && topicsB.length > 0;
}

/** The programming languages that a claim is limited to. */
export const languagesOf = ({ rule, clause }: Claim): readonly string[] =>
  clause.languages.includes(clause.means ?? '')
    ? []
    : clause.languages.length > 0
      ? clause.languages
      : readingOf(rule).languages;
