/** The least text that can move with a rule: its paragraph or item, with its code, conditions and exceptions. */
import {
  type Rule,
  leansOnPrevious,
  pointsOn,
  qualifiesPrevious,
  readingOf,
  ruleBefore,
  ruleIndexFrom,
  rulesOf,
  takesAStance,
  isNumbered,
} from '../prose';
import type { Span } from '../text/span';
import { sectionsOf } from '../text/sections';
import { balancedPart } from '../text/wrappers';
import { endOfCodeAfter, introductionOf, leadInsOf, runOf } from './surroundings';

const SUPPRESSION_LINE = /^[\s>]*<!--\s*rulescope-disable-next-line[^>]*>\s*$/;

/** The paragraph or item, without a closing tag that Markdown counts into it. */
export const blockOf = ({ document, paragraph, block }: Rule): Span =>
  balancedPart(document, paragraph ?? block);

/** A span with the suppression comments above it, which would otherwise pass to the next rule. */
export function withSuppressions({ document: { lines, text } }: Rule, { start, end }: Span): Span {
  let line = lines.lineAt(start);
  if (/[^\s>]/.test(text.slice(lines.startOf(line), start))) return { start, end };
  while (line > 1 && SUPPRESSION_LINE.test(lines.textOf(line - 1)))
    start = text.indexOf('<', lines.startOf(--line));
  return { start, end };
}

/** The next rule outside its paragraph or item, in the same section. */
function ruleBelow(rule: Rule): Rule | undefined {
  const next = rulesOf(rule.document)[ruleIndexFrom(rule.document, (rule.paragraph ?? rule.block).end)];
  return next?.headings === rule.headings ? next : undefined;
}

/** The last rule before its paragraph or item that is nested no deeper, in the same section. */
function ruleAbove(rule: Rule): Rule | undefined {
  let above = ruleBefore(rule.document, runOf(rule).start);
  while (above && above.parent !== rule.parent) above = above.parent;
  return above?.headings === rule.headings ? above : undefined;
}

/** Items often open with "This" and stand alone; paragraphs rarely do. */
function dependsOnAbove(rule: Rule): boolean {
  const opening = rulesOf(rule.document)[ruleIndexFrom(rule.document, runOf(rule).start)] ?? rule;
  return rule.form === 'sentence' ? leansOnPrevious(opening) : qualifiesPrevious(opening);
}

const introducesList = (rule: Rule): boolean => {
  const below = ruleBelow(rule);
  return !!below && introductionOf(below)?.paragraph === rule.paragraph && rule.form === 'sentence';
};

/** Whether a caveat below its list, or a section of exceptions after its own, holds for the rule among others. */
function sharesACaveat(rule: Rule): boolean {
  const { document } = rule;
  let outermost = rule;
  while (outermost.parent) outermost = outermost.parent;
  let below = ruleBelow(outermost);
  while (below && below.form !== 'sentence') below = ruleBelow(below);
  const heading = sectionsOf(document).find((section) => section.heading.start > rule.span.start)?.heading;
  return (
    (outermost.form !== 'sentence' && !!below && leansOnPrevious(below)) ||
    (!!heading && qualifiesPrevious({ document, span: heading }))
  );
}

/** The caveat straight below a rule, if that is its neighbour in one list or run of paragraphs. */
export function caveatOf(rule: Rule): Rule | undefined {
  const below = ruleBelow(rule);
  return below && below.parent === rule.parent && below.form === rule.form && dependsOnAbove(below)
    ? below
    : undefined;
}

/** A lead-in goes with its last item, or it would take what follows for its list. */
export function withSpentLeadIn(first: Rule, last: Rule, span: Span): Span {
  const introduction = introductionOf(first);
  const below = ruleBelow(last);
  const isSpent =
    introduction &&
    first.form === 'item' &&
    (introduction.label || pointsOn(introduction)) &&
    !/[^\s>]/.test(first.document.text.slice(introduction.span.end, span.start)) &&
    !(below && introductionOf(below) === introduction);
  return isSpent ? { start: introduction.span.start, end: span.end } : span;
}

/** A numbered item may be a step, which means something else without the steps around it. A ban holds at any step. */
export const isStep = (rule: Rule): boolean =>
  isNumbered(rule) && readingOf(rule).clauses[0]?.polarity !== 'dont';

const MAX_LABEL_WORDS = 5;

/**
 * Whether a label further up in its section, with no list of its own, may or may not reach as far as the rule: one
 * above a code block, one that is an item like the others, or one above several paragraphs.
 */
function isUnderLooseLabel(rule: Rule): boolean {
  const { document } = rule;
  const carried = leadInsOf(rule);
  for (let below = rule, above; (above = ruleAbove(below)); below = above) {
    const isTitle =
      above.form === 'sentence' &&
      above.text.split(' ').length <= MAX_LABEL_WORDS &&
      !/[.!。][^\p{L}\p{N}]*$/u.test(above.text);
    if (!above.label && !isTitle) continue;
    const hasOwnList = above.form === 'item' ? above.block.end > above.span.end : introducesList(above);
    return !hasOwnList && !carried.includes(above) && takesAStance({ document, span: above.span });
  }
  return false;
}

/** Undefined where the rule cannot be parted from the rest of its section. */
export function unitOf(rule: Rule): Span | undefined {
  let [first, last] = [rule, rule];
  while (dependsOnAbove(first)) {
    const above = ruleAbove(first);
    if (!above) break;
    if (above.form !== first.form) return undefined;
    first = above;
  }
  for (let caveat; (caveat = caveatOf(last));) last = caveat;
  const { document } = rule;
  const end = endOfCodeAfter(document, blockOf(last).end);
  const closing = ruleBefore(document, runOf(last).end) ?? last;
  const endsInItsWords = end <= runOf(last).end;
  // A bold title over code, such as "**Incorrect**", is an example of some other rule.
  const isCaption = !!rule.label && rule.text.startsWith('**') && rule.form === 'sentence';
  const leadsIn =
    isCaption || introducesList(last) || (endsInItsWords && (closing.label || pointsOn(closing)));
  if (leadsIn || isStep(rule) || sharesACaveat(rule) || isUnderLooseLabel(first)) return undefined;
  return withSpentLeadIn(first, last, withSuppressions(first, { start: blockOf(first).start, end }));
}
