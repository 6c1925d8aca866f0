import { ruleAfter } from '../prose/extract/rules';
import { readingOf } from '../prose/syntax/reading';
import { isAroundTool } from '../prose/meanings/groups';
import type { Claim } from './claim';

/** It says "only", or a short clause or sentence after it does: "No other client is allowed". */
export function excludesOthers({ rule, clause, words }: Claim): boolean {
  const next = rule.paragraph && ruleAfter(rule);
  const later = next && next.paragraph === rule.paragraph ? readingOf(next).clauses : [];
  const isNew = (term: string): boolean => !words.includes(term) && !isAroundTool(term) && term !== 'other';
  return [...readingOf(rule).clauses, ...later].some(
    (other) =>
      (other.exclusive || (other.polarity === 'dont' && other.object.terms[0] === 'other')) &&
      (other === clause || other.object.terms.filter(isNew).length < 2),
  );
}
