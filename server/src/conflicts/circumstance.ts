/** What stands around two rules, and shows that they are meant for different occasions. */
import { type Claim, type Rule, compoundsOf, meanings, readingOf, rulesOf, technologiesOf } from '../prose';
import type { Document } from '../text/document';
import { memoize } from '../text/memo';
import { type Comparison, exceptions } from './comparison';
import { areNeighbours, areOfOneFile, isInCondition } from './overlap';

/** The rules that are an exception or have one, by their own words or those of the sentence or item next to them. */
const exceptedIn = memoize((document: Document): ReadonlySet<Rule> => {
  const rules = rulesOf(document);
  const excepted = new Set<Rule>();
  for (const [index, rule] of rules.entries()) {
    const { declaresException, clauses } = readingOf(rule);
    if (!declaresException && !(rule.parent && clauses.length === 0)) continue;
    // "These rules override the root file", at the top.
    const isAnnouncement =
      declaresException && rule.form === 'sentence' && rule.headings.length <= 1 && index < 3;
    if (isAnnouncement) for (const later of rules.slice(index)) excepted.add(later);
    excepted.add(rule).add(rule.parent ?? rule);
    for (const near of rules.slice(Math.max(0, index - 3), index + 4))
      if (rule.paragraph && near.paragraph === rule.paragraph) excepted.add(near);
  }
  return excepted;
});

export const isException = (rule: Rule): boolean => exceptedIn(rule.document).has(rule);

export const areDisjoint = (a: readonly string[], b: readonly string[]): boolean =>
  a.length > 0 && b.length > 0 && !a.some((item) => b.includes(item));

const NO_TERMS: readonly string[] = [];

const framingAbove = ({ rule }: Claim): ReturnType<typeof readingOf>['framing'] => readingOf(rule).framing;

/** What the headings and lead-ins above a claim name that is no mere section title, and that the other claim lacks. */
function ownTopics(claim: Claim, other: Claim): string[] {
  const { framing, subjects } = readingOf(claim.rule);
  const skipsTitle = !areOfOneFile(claim, other) && claim.rule.headings[0]?.level === 1;
  const known = [other.terms, claim.core, other.answers, claim.answers, ...framingAbove(other).topics];
  // This runs for every pair, and `flat` is many times slower than `concat` on Node 20.
  return NO_TERMS.concat(...framing.topics.slice(Number(skipsTitle)), subjects).filter(
    (term) => !known.some((terms) => terms?.includes(term)),
  );
}

/** "Test" is also what much is done to, so it names an occasion only if the other lacks it. */
function areApart(a: readonly string[], b: readonly string[]): boolean {
  const named = (terms: readonly string[], isOccasion: (term: string) => boolean): string[] =>
    terms.filter((term) => isOccasion(term) && !(term === 'test' && a.includes(term) && b.includes(term)));
  return meanings.OCCASIONS.some((group) => areDisjoint(named(a, group), named(b, group)));
}

const termsAround = (claim: Claim): string[] => framingAbove(claim).terms.concat(claim.terms);

const conditionsAbove = (claim: Claim): string =>
  framingAbove(claim)
    .conditions.map(({ terms }) => terms)
    .join();

const hasOwnTitle = (claim: Claim, other: Claim): boolean =>
  framingAbove(claim).nouns.some(
    (term) => ![framingAbove(other).nouns, claim.terms, other.terms].flat().includes(term),
  );

/** The nouns that it narrows with a weak word that the other lacks: "files" in "data files". */
const kindsIn = ({ clause }: Claim, other: Claim): string[] =>
  compoundsOf(clause).flatMap(([first, noun]) =>
    clause.weakTerms.includes(first) && !other.terms.includes(first) ? noun : [],
  );

/** The programming languages that a claim is limited to. */
export function languagesOf({ rule, clause, kind }: Claim): readonly string[] {
  if (kind === 'means' && clause.languages.includes(clause.means?.[0] ?? '')) return [];
  return clause.languages.length > 0 ? clause.languages : readingOf(rule).languages;
}

/** Unlike `differInCircumstance`, these also keep two equal texts from being duplicates. */
export const differInOccasion = exceptions([
  {
    name: 'a heading sets a condition',
    example: '## When releasing\n- Skip the cache warmup. || Run the cache warmup.',
    when: (a, b) => conditionsAbove(a) !== conditionsAbove(b),
  },
  {
    name: 'the occasions exclude one another',
    example: '# Staging\n- Seed the demo accounts. || # Production\n- Never seed the demo accounts.',
    when: (a, b) =>
      areApart(framingAbove(a).terms, framingAbove(b).terms) || areApart(termsAround(a), termsAround(b)),
  },
]);

export const differInCircumstance = exceptions([
  {
    name: 'the headings name different subjects',
    example: '## Invoices\n- Set the page size to 20. || ## Webhooks\n- Set the page size to 50.',
    when: (a, b) => ownTopics(a, b).length > 0 && ownTopics(b, a).length > 0,
  },
  {
    name: 'the headings are parallel, though each word alone is a stock title',
    example: '## Services\n- Never query the database.\n## Components\n- Query the database.',
    when: (a, b) =>
      (areOfOneFile(a, b) || (!!a.rule.lead && !!b.rule.lead)) && hasOwnTitle(a, b) && hasOwnTitle(b, a),
  },
  {
    name: 'the headings name different folders',
    example: '# `apps/shop/`\n- Indent with tabs. || # `apps/blog/`\n- Indent with spaces.',
    when: (a, b) => areDisjoint(framingAbove(a).paths, framingAbove(b).paths),
  },
  {
    name: 'the files are named for different technologies',
    example: 'django.mdc: Indent with tabs. || rails.mdc: Indent with spaces.',
    when: (a, b) => areDisjoint(technologiesOf(a.rule.document), technologiesOf(b.rule.document)),
  },
  {
    name: 'one is declared an exception',
    example: 'Indent with tabs. || Indent with spaces. This is an exception to the root rule.',
    when: ({ rule }) => isException(rule),
  },
  {
    name: 'they are for different languages',
    example: 'Use single quotes in Python. || Use double quotes in Ruby.',
    when: (a, b) => areDisjoint(languagesOf(a), languagesOf(b)),
  },
  {
    name: 'what one language requires, or is given in the same file, refines the rule for all',
    example: 'Use single quotes. || JSON requires double quotes.',
    when: (a, b) =>
      languagesOf(a).length > 0 &&
      languagesOf(b).length === 0 &&
      ((a.clause.mood === 'statement' && a.clause.action?.term === 'add') ||
        (areOfOneFile(a, b) && [a, b].every(({ kind, clause }) => kind !== 'do' && !clause.universal))),
  },
  {
    name: 'each is for its own kind of a thing',
    example: 'Never edit source files in `gen/`. || Edit data files in `gen/`.',
    when: (a, b) => kindsIn(a, b).some((noun) => kindsIn(b, a).includes(noun)),
  },
  {
    name: 'two commands or tools may both be used on one occasion',
    example: 'When the schema changes, always run `make types`. || When the schema changes, run `make seed`.',
    when: (...claims) =>
      claims.every(
        (claim) =>
          ['command', 'means'].includes(claim.kind) && claim.core.every((term) => isInCondition(claim, term)),
      ),
  },
  {
    name: 'they hold for different numbers',
    example: 'When the status is 503, retry the upload. || When the status is 400, never retry the upload.',
    when: (a, b) => !a.clause.value && !b.clause.value && areDisjoint(a.clause.numbers, b.clause.numbers),
  },
  {
    name: 'one section lists cases: in a table, a nested item, a later clause or under a condition',
    example: '- Indent with tabs.\n- Generated code is different:\n  - Indent with spaces.',
    when: (a, b) => {
      const { clauses, topic } = readingOf(a.rule);
      const isQualified = a.clause.conditions.length > 0 && a.kind !== 'choice';
      const isBare = a.clause.mood === 'fragment' && !topic;
      return (
        areNeighbours(a, b) &&
        (!!(a.rule.parent ?? a.rule.columns) || a.clause !== clauses[0] || isQualified || isBare)
      );
    },
  },
  {
    name: 'one section gives them different lead-ins',
    example: '- **Code**: indent with tabs.\n- **Docs**: indent with spaces.',
    when: (a, b) => {
      const [one, other] = [readingOf(a.rule).topic, readingOf(b.rule).topic];
      return areNeighbours(a, b) && !!one && !!other && one.text !== other.text;
    },
  },
]);

export const duplicate: Comparison = {
  clash: () => ({ kind: 'duplicate', why: 'they say the same' }),
  isExcepted: exceptions([
    {
      name: 'equal words under different markers are no copy',
      example: '## Never\n- Call the billing API. || ## Avoid\n- Call the billing API.',
      when: (a, b) => framingAbove(a).marker !== framingAbove(b).marker,
    },
    {
      name: 'equal words for different languages or subjects are no copy',
      example: '## Python\n- Sort the imports. || ## Rust\n- Sort the imports.',
      when: (a, b) =>
        readingOf(a.rule).languages.join() !== readingOf(b.rule).languages.join() ||
        ownTopics(a, b).length + ownTopics(b, a).length > (areOfOneFile(a, b) ? 0 : 2),
    },
  ]),
};
