/** Whether what stands around two rules shows that they are meant for different occasions. */
import type { Document } from '../text/document';
import { memoize } from '../text/memo';
import { basename } from '../text/paths';
import { rulesOf } from '../prose/extract/rules';
import { collect } from '../prose/syntax/phrase';
import { readingOf } from '../prose/syntax/reading';
import type { Rule } from '../prose/extract/rule';
import { tokensOf } from '../prose/syntax/tokens';
import { en } from '../prose/languages/en';
import { OCCASIONS } from '../prose/meanings/groups';
import { VERSIONED } from '../prose/meanings/technology';
import type { Claim } from './claim';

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

/** "Test" is also what much is done to, so it names an occasion only if the other lacks it. */
const areApart = (a: readonly string[], b: readonly string[]): boolean =>
  OCCASIONS.some((group) =>
    areDisjoint(
      group.filter((term) => a.includes(term) && !(term === 'test' && b.includes(term))),
      group.filter((term) => b.includes(term) && !(term === 'test' && a.includes(term))),
    ),
  );

function differInOccasion(a: Claim, b: Claim): boolean {
  const [aboveA, aboveB] = [readingOf(a.rule).setting.terms, readingOf(b.rule).setting.terms];
  // The sides of a debate may themselves be named "client" and "server".
  const own = ({ kind, core, words }: Claim): readonly string[] => (kind === 'stance' ? core : words);
  return areApart(aboveA, aboveB) || areApart([...aboveA, ...own(a)], [...aboveB, ...own(b)]);
}

const conditionsAbove = ({ rule }: Claim): string =>
  readingOf(rule)
    .setting.conditions.map(({ terms }) => terms.join())
    .join();

/** "Service duties" and "Repository duties" are parallel, though each word alone is a stock title. */
function haveParallelTitles(a: Claim, b: Claim): boolean {
  const [ofA, ofB] = [readingOf(a.rule).setting.nouns, readingOf(b.rule).setting.nouns];
  const hasOwn = (own: readonly string[], theirs: readonly string[]): boolean =>
    own.some((term) => !theirs.includes(term) && !a.words.includes(term) && !b.words.includes(term));
  return hasOwn(ofA, ofB) && hasOwn(ofB, ofA);
}

/** Whoever wrote both in one file was listing cases, unless they are two flat statements under the same titles. */
function areCases(a: Claim, b: Claim): boolean {
  const [one, other] = [readingOf(a.rule), readingOf(b.rule)];
  if (
    a.rule.parent === b.rule ||
    b.rule.parent === a.rule ||
    (a.rule.columns && a.rule.columns === b.rule.columns)
  )
    return true;
  if (one.subjects.length > 0 && other.subjects.length > 0 && one.subjects.join() !== other.subjects.join())
    return true;
  if (!areNeighbours(a.rule, b.rule)) return false;
  const isFlat = ({ rule, clause, kind }: Claim): boolean => {
    const { clauses, topic } = readingOf(rule);
    return (
      !rule.parent &&
      clause === clauses[0] &&
      (clause.conditions.length === 0 || kind === 'choice') &&
      (clause.mood !== 'fragment' || !!topic)
    );
  };
  return !isFlat(a) || !isFlat(b) || (!!one.topic && !!other.topic && one.topic.text !== other.topic.text);
}

/** The technologies in a file's name: `django.mdc` is for its own code, whatever its globs say. */
const namedBy = memoize(({ path }: Document): readonly string[] => {
  const words = basename(path).replace(/\..*|[\W_\d]/g, ' ');
  return collect(
    tokensOf(words, 0, en),
    ({ sense: { term = '', language }, text }) =>
      (!!language || /:|^(?:front|back)end$/.test(term) || VERSIONED.test(text)) && term,
  );
});

function differInLanguage(a: Claim, b: Claim): boolean {
  const [ofA, ofB] = [languagesOf(a), languagesOf(b)];
  if ((ofA.length === 0) === (ofB.length === 0)) return areDisjoint(ofA, ofB);
  // "JSON requires double quotes" is a fact about JSON.
  if ([a, b].some(({ clause }) => clause.mood === 'statement' && clause.action?.term === 'add')) return true;
  // In one file, a rule for one language refines the rule for all.
  return (
    a.rule.document === b.rule.document &&
    [a, b].every(({ kind, clause }) => kind !== 'do' && !clause.universal)
  );
}

export function differInCircumstance(a: Claim, b: Claim): boolean {
  const [one, other] = [readingOf(a.rule), readingOf(b.rule)];
  const isOneFile = a.rule.document === b.rule.document;
  if (conditionsAbove(a) !== conditionsAbove(b) || differInOccasion(a, b)) return true;
  const [topicsA, topicsB] = [ownTopics(a, b, isOneFile), ownTopics(b, a, isOneFile)];
  if (a.kind === 'text')
    return (
      one.setting.marker !== other.setting.marker ||
      one.languages.join() !== other.languages.join() ||
      topicsA.length + topicsB.length > (isOneFile ? 0 : 2)
    );
  return (
    (topicsA.length > 0 && topicsB.length > 0) ||
    [a, b].some(({ rule }) => exceptedIn(rule.document).has(rule)) ||
    differInLanguage(a, b) ||
    ((isOneFile || (!!a.rule.lead && !!b.rule.lead)) && haveParallelTitles(a, b)) ||
    areDisjoint(one.setting.paths, other.setting.paths) ||
    (!a.clause.value && areDisjoint(a.clause.numbers, b.clause.numbers)) ||
    (isOneFile ? areCases(a, b) : areDisjoint(namedBy(a.rule.document), namedBy(b.rule.document)))
  );
}

/** The programming languages that a claim is limited to. */
export const languagesOf = ({ rule, clause, kind }: Claim): readonly string[] =>
  kind === 'means' && clause.languages.includes(clause.means?.[0] ?? '')
    ? []
    : clause.languages.length > 0
      ? clause.languages
      : readingOf(rule).languages;
