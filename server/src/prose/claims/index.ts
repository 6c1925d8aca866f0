/** Reads the claims out of a rule. */
import { memoize } from '../../text/memo';
import { basename } from '../../text/paths';
import type { Document } from '../../text/document';
import type { Rule } from '../extract/rule';
import { BORROWED } from '../languages';
import { isAroundConsent } from '../meanings/groups';
import { VERSIONED } from '../meanings/technology';
import { anyCase } from '../syntax/cases';
import { NONE, collect } from '../syntax/phrase';
import { type Clause, readingOf } from '../syntax/reading';
import { tokensOf } from '../syntax/tokens';
import { LIGHT_ACTIONS } from '../syntax/verb';
import type { Claim } from './claim';
import { ClauseClaims, bansLeadIn } from './clause-claims';

const MIN_DUPLICATE_LENGTH = 12;

const namesDeed = ({ action, object, conditions, idleTerms }: Clause): boolean =>
  [action?.term ?? NONE, object.terms, ...conditions.map(({ terms }) => terms)]
    .flat()
    .some((term) => !isAroundConsent(term) && !LIGHT_ACTIONS.has(term) && !idleTerms.includes(term));

/** In "Just push. Don't ask", a clause nearby says what about. */
const deedIn = (sentences: readonly Rule[]): Clause | undefined =>
  sentences
    .flatMap((near) => readingOf(near).clauses)
    .find((near) => near.polarity !== 'dont' && near.mood !== 'remark' && namesDeed(near));

/** The same for two rules that differ only in case, markup and punctuation. */
const plainTextOf = ({ text }: Rule): string =>
  text
    .toLowerCase()
    .replace(/[\s*_`]+/g, '')
    .replace(/[.!。]$/, '');

const isMarkedWrong = (rule: Rule): boolean =>
  (readingOf(rule).framing.marker ?? 'do') !== 'do' || /^[*_]*[❌🚫]/u.test(rule.text);

/** Rules whose clauses do not mean what they say. */
const isMisleading = anyCase<[Rule, Clause]>([
  {
    name: 'a gloss says what a thing is',
    example: '`--no-install` - Skip the tool installation',
    when: (rule, clause) =>
      !bansLeadIn(rule, clause) &&
      /^[*_]*(?:`[^`]+`|\[[^\]]+\]\([^)]*\))[*_]*\s*(?:[:：]|[-–—]\s)/.test(rule.text),
  },
  {
    name: 'an assignment outside a fence is a sample',
    example: 'timeout = 30s',
    when: ({ text }) => /^\w+ = /.test(text),
  },
  {
    name: 'a fault is named in words that sound like its cure',
    example: '❌ Not handling upload failures in the worker',
    when: (rule, { rejected, polarity, mood, object }) =>
      isMarkedWrong(rule) &&
      (!!rejected ||
        (/^\P{L}*not?\b/iu.test(rule.text) && !/^`[^`]+`$/.test(object.text)) ||
        (polarity !== 'dont' && mood !== 'order')),
  },
]);

/** The clauses that surely mean what they say. */
function clausesToCompare(rule: Rule): readonly Clause[] {
  const { clauses } = readingOf(rule);
  const [first] = clauses;
  if (!first || isMisleading(rule, first)) return NONE;
  // After a marked ban, the next clause may be its cure or a second ban.
  return (isMarkedWrong(rule) ? [first] : clauses).filter(({ mood }) => mood !== 'remark');
}

/** For `flatMap` over a document's rules. */
export function claimsOf(rule: Rule, place: number, rules: readonly Rule[]): Claim[] {
  const { kind, clauses } = readingOf(rule);
  const sentenceAt = (at: number): Rule[] =>
    rule.paragraph && rules[at]?.paragraph === rule.paragraph ? [rules[at]] : [];
  // "Files under `x` do Y. That is old code."
  const isAdmission = kind !== 'rule' && sentenceAt(place + 1).some((next) => readingOf(next).admitsOldCode);
  if (rule.label || isAdmission) return [];
  const claims = clausesToCompare(rule).flatMap((clause) => {
    const lacksDeed = clause.consent && !namesDeed(clause);
    const deed = lacksDeed ? deedIn([rule, ...sentenceAt(place - 1), ...sentenceAt(place + 1)]) : undefined;
    return new ClauseClaims(rule, clause, deed).claims;
  });
  const [clause] = clauses;
  const text = kind === 'rule' && rule.form !== 'row' ? plainTextOf(rule) : '';
  if (clause && text.length >= MIN_DUPLICATE_LENGTH)
    claims.push({ kind: 'text', rule, clause, core: [text], terms: [text], qualifiers: NONE });
  return claims;
}

/** The term of "Heroku" in "Heroku's buildpack uses npm". */
export const ownerIn = ({ object }: Clause): string | undefined =>
  /^\w+['’]s /.test(object.text) ? object.terms[0] : undefined;

/** The technologies in a file's name: `django.mdc` is for its own code, whatever its globs say. */
export const technologiesOf = memoize(({ path }: Document): readonly string[] =>
  collect(
    tokensOf(basename(path).replace(/\..*|[\W_\d]/g, ' '), 0, BORROWED),
    ({ sense: { term = '', language }, text }) =>
      (!!language || /:|^(?:front|back)end$/.test(term) || VERSIONED.test(text)) && term,
  ),
);
