/** Which rule a question is about. */
import { distance } from 'fastest-levenshtein';
import { type Rule, ruleAt, rulesOf } from '../prose';
import type { Document } from '../text/document';

export interface RuleAddress {
  line: number;
  column?: number;
  /** The rule's text when it was last seen at that place. */
  text?: string;
}

export function rulesOnLine(document: Document, line: number): Rule[] {
  const { start, end } = document.lines.span(line);
  return rulesOf(document).filter(({ span }) => span.end > start && span.start <= end);
}

const isRewording = (before: string, after: string): boolean =>
  2 * distance(before, after) < Math.max(before.length, after.length);

export function findRule(document: Document, { line, column, text }: RuleAddress): Rule | undefined {
  const starting = column === undefined ? rulesOf(document).find((rule) => rule.line === line) : undefined;
  const atPlace = starting ?? ruleAt(document, line, column);
  if (text === undefined || atPlace?.text === text) return atPlace;
  const [moved] = rulesOf(document)
    .filter((rule) => rule.text === text)
    .sort((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
  return moved ?? (atPlace && isRewording(text, atPlace.text) ? atPlace : undefined);
}
