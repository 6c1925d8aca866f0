import { deletion } from '../../edits/delete-rule';
import { type Rule, readingOf, rulesOf } from '../../prose';
import { type Vagueness, vaguenessOf } from '../../vagueness';
import { isVagueAlone, isVagueAmong } from '../../vagueness/neighbours';
import { shorten } from '../../text/wording';
import { type Check, eachDocument } from '../check';
import { rewriteOf, saysWhatItMeans } from './rewrite';

const MISSING: Record<Vagueness['kind'], string> = {
  taste:
    'is a matter of taste, so no change could be shown to break this rule. Say what you would look for: a command, a path, a name or a number.',
  degree:
    'sets no threshold, so no change could be shown to break this rule. Give a number, or say what you would look for.',
  effort: 'names no concrete action, so nobody could tell whether it was done. Say what to do, and when.',
  bare: 'does not say how, so almost anything satisfies it. Name the command, the place or the cases.',
};

const fillsLine = ({ document: { text }, span }: Rule): boolean =>
  /(?:^|\n)[ \t]*$/.test(text.slice(Math.max(0, span.start - 12), span.start)) &&
  /^[ \t]*(?:[\r\n]|$)/.test(text.slice(span.end, span.end + 12));

/** Orders on lines of their own that share no word are a list without bullets, and neither explains the other. */
function areListed(rule: Rule, other: Rule): boolean {
  const [own, theirs] = [rule, other].map((one) =>
    readingOf(one).clauses.flatMap(({ object }) => object.terms),
  );
  const { kind, clauses } = readingOf(other);
  return (
    fillsLine(rule) &&
    fillsLine(other) &&
    kind === 'rule' &&
    !clauses[0]?.refersBack &&
    !own?.some((term) => theirs?.includes(term))
  );
}

/** Whether what is nested in a rule, or stands next to it in its paragraph, says what it means. */
function isSpelledOut(rule: Rule, previous?: Rule, next?: Rule): boolean {
  const { document, span, block, paragraph } = rule;
  if (rule.label || block.end > span.end + 1 || rule.text.includes('](') || saysWhatItMeans(rule))
    return true;
  if (!paragraph) return false;
  if (/^\s*(?:```|~~~)/.test(document.text.slice(span.end, span.end + 20))) return true;
  if (next?.form === 'item' && next.headings === rule.headings && !next.lead) return true;
  return [previous, next].some((other) => {
    if (other?.paragraph !== paragraph || areListed(rule, other) || isVagueAlone(other)) return false;
    const { code, kind, clauses } = readingOf(other);
    return (
      other === next ||
      code.length > 0 ||
      (kind === 'rule' && clauses.some(({ object }) => object.terms.length > 1))
    );
  });
}

export const vagueRule: Check = {
  code: 'vague-rule',
  severity: 'info',
  description: 'No action or diff could be shown to break the rule.',
  fix: 'Puts a blank in the place of the vague words, adds a sentence to fill in, or deletes the rule.',
  run: eachDocument((document) =>
    rulesOf(document).flatMap((rule, index, rules) => {
      const vagueness = vaguenessOf(rule);
      if (!vagueness || !isVagueAmong(rules, index) || isSpelledOut(rule, rules[index - 1], rules[index + 1]))
        return [];
      const { span, kind } = vagueness;
      return {
        document,
        span,
        message: `"${shorten(document.slice(span).replace(/\s+/g, ' '))}" ${MISSING[kind]}`,
        fixes: (project) => [
          ...rewriteOf(project, rule, vagueness),
          ...deletion(rule, 'Delete this rule', span),
        ],
      };
    }),
  ),
};
