/** Reads the claims out of a rule. */
import { NONE } from '../prose/syntax/phrase';
import { type Clause, readingOf } from '../prose/syntax/reading';
import type { Rule } from '../prose/extract/rule';
import { LIGHT_ACTIONS } from '../prose/syntax/verb';
import { isAroundConsent } from '../prose/meanings/groups';
import { type Claim, claimOf } from './claim';
import { ClauseClaims } from './clause-claims';

const MIN_DUPLICATE_LENGTH = 12;

const termsIn = ({ action, object }: Clause): readonly string[] =>
  action ? [action.term, ...object.terms] : object.terms;

const namesDeed = (clause: Clause): boolean =>
  [...termsIn(clause), ...clause.conditions.flatMap(({ terms }) => terms)].some(
    (term) => !isAroundConsent(term) && !LIGHT_ACTIONS.has(term) && !clause.idleTerms.includes(term),
  );

/** In "Just push. Don't ask", a clause nearby says what about. */
function deedNear(clause: Clause, rule: Rule, neighbours: readonly (Rule | undefined)[]): Clause | undefined {
  if (!clause.consent || namesDeed(clause)) return undefined;
  const sentences = neighbours.flatMap((near) =>
    rule.paragraph && near?.paragraph === rule.paragraph ? near : [],
  );
  return [rule, ...sentences]
    .flatMap((near) => readingOf(near).clauses)
    .find((near) => near.polarity !== 'dont' && near.mood !== 'remark' && namesDeed(near));
}

/** The same for two rules that differ only in case, markup and punctuation. */
const plainTextOf = ({ text }: Rule): string =>
  text
    .toLowerCase()
    .replace(/[\s*_`]+/g, '')
    .replace(/[.!。]$/, '');

/** "`--skip-build` - Skip the build" and "[Guide](url): how to deploy" say what a thing is, whatever their grammar. */
const GLOSS = /^[*_]*(?:`[^`]+`|\[[^\]]+\]\([^)]*\))[*_]*\s*(?:[:：]|[-–—]\s)/;

/** "✅ **Good: with a key**" heads a sample. */
const CAPTION = /^[❌✅][^*]*\*\*[^*]+\*\*:?$/u;

/** The clauses that surely mean what they say. */
function clausesToCompare(rule: Rule): readonly Clause[] {
  const { clauses, setting } = readingOf(rule);
  const [first] = clauses;
  if (!first || GLOSS.test(rule.text) || CAPTION.test(rule.text)) return NONE;
  if ((!setting.marker || setting.marker === 'do') && !/^[*_]*[❌🚫]/u.test(rule.text)) return clauses;
  // "❌ Using `a` instead of `b`" and "❌ Not testing" name a fault, in words that sound like its cure.
  const isUnclear =
    !!first.rejected ||
    /^\P{L}*not?\b/iu.test(rule.text) ||
    (first.polarity !== 'dont' && first.mood !== 'order');
  // After a marked ban, the next clause may be its cure or a second ban.
  return isUnclear ? NONE : [first];
}

/** For `flatMap` over a document's rules. */
export function claimsOf(rule: Rule, place: number, rules: readonly Rule[]): Claim[] {
  const reading = readingOf(rule);
  const next = rules[place + 1];
  // "Files under `x` do Y. That is old code."
  const isAdmission =
    reading.kind !== 'rule' &&
    !!rule.paragraph &&
    next?.paragraph === rule.paragraph &&
    readingOf(next).admitsOldCode;
  if (rule.label || isAdmission) return [];
  const claims = clausesToCompare(rule)
    .filter(({ mood }) => mood !== 'remark')
    .flatMap(
      (clause) =>
        new ClauseClaims(rule, reading, clause, deedNear(clause, rule, [rules[place - 1], next])).claims,
    );
  const [clause] = reading.clauses;
  const text = reading.kind === 'rule' && rule.form !== 'row' ? [plainTextOf(rule)] : [''];
  if (clause && (text[0]?.length ?? 0) >= MIN_DUPLICATE_LENGTH)
    claims.push(claimOf('text', 'text', rule, clause, { core: text }));
  return claims;
}
