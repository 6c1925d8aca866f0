/** What gives a stretch of text its meaning from outside, and must go along when it moves. */
import { rulesOf } from '../prose/extract/rules';
import type { Heading, Rule } from '../prose/extract/rule';
import { pointsOn } from '../prose/syntax/ties';
import type { Document, Place } from '../text/document';
import { memoize } from '../text/memo';
import { type Span, firstIndex } from '../text/span';
import { encloses, wrappersAround } from '../text/wrappers';

/** A rule's paragraph, or the own text of an item or row. */
export const runOf = ({ paragraph, span }: Rule): Span => paragraph ?? span;

/** A title such as "CLAUDE.md" says nothing about what is under it. */
const namesOnlyAFile = (title: string): boolean => /^`?[\w./-]+\.mdc?`?$/i.test(title);

/** What stands inside a tag ends with the tag. */
const reaches = (above: Span, { document, span }: Rule): boolean =>
  wrappersAround(document, above).every((wrapper) => encloses(wrapper, span));

export const headingsOver = (rule: Rule): Heading[] =>
  rule.headings.filter(({ text, span }) => !namesOnlyAFile(text) && reaches(span, rule));

/** The line that the reader takes for a rule's label. */
export const leadOf = (rule: Rule): Rule | undefined =>
  rule.lead && reaches(rule.lead.span, rule) ? rule.lead : undefined;

export const tagsAround = ({ document, span }: Place): string[] =>
  wrappersAround(document, span).flatMap(({ kind, open }) => (kind === 'tag' ? document.slice(open) : []));

/** The index of the first rule that starts at an offset or later. */
export function ruleIndexFrom(document: Document, offset: number): number {
  const rules = rulesOf(document);
  return firstIndex(rules.length, (index) => (rules[index]?.span.start ?? 0) >= offset);
}

export const rulesWithin = ({ document, span }: Place): Rule[] =>
  rulesOf(document).slice(ruleIndexFrom(document, span.start), ruleIndexFrom(document, span.end));

/** Whether a code block comes straight after a paragraph, and so is what the paragraph speaks of. */
export const isAboveCode = (rule: Rule): boolean =>
  /^[\s>]*(?:```|~~~)|^\n\s*\n {4}/.test(rule.document.text.slice(runOf(rule).end, runOf(rule).end + 80));

const introductionsIn = memoize((document: Document) => {
  const introductions = new Map<Rule, Rule | undefined>();
  const lastSentences = new Map<Rule | undefined, Rule>();
  for (const rule of rulesOf(document)) {
    const above = lastSentences.get(rule.parent);
    if (rule.form === 'sentence') lastSentences.set(rule.parent, rule);
    else if (above?.headings === rule.headings && !isAboveCode(above) && reaches(above.span, rule))
      introductions.set(rule, above);
  }
  return introductions;
});

/** The last sentence above a rule's list or table. Whatever it says, the items may depend on its paragraph. */
export const introductionOf = (rule: Rule): Rule | undefined => introductionsIn(rule.document).get(rule);

/** The last sentences of paragraphs that announce what follows, in the sections that a rule is in, and have no list or code of their own. */
function announcementsOver(rule: Rule): Rule[] {
  const rules = rulesOf(rule.document);
  return rules.slice(0, ruleIndexFrom(rule.document, rule.span.start)).filter((above, index) => {
    const heading = above.headings.at(-1);
    if (above.form !== 'sentence' || above.parent || (heading && !rule.headings.includes(heading)))
      return false;
    const next = rules[index + 1];
    const hasList = next && next.form !== 'sentence' && next.headings === above.headings;
    return !hasList && !isAboveCode(above) && pointsOn(above) && reaches(above.span, rule);
  });
}

function leadInsOf(rule: Rule): Span[] {
  const leadIns = new Set([rule, ...announcementsOver(rule)]);
  for (const one of leadIns)
    for (const above of [leadOf(one), one.parent, introductionOf(one)]) if (above) leadIns.add(above);
  leadIns.delete(rule);
  const { columns, document } = rule;
  const tableHead = columns && document.lines.span(document.lines.lineAt(columns.start) + 1);
  const spans = [...leadIns].map((one) => one.paragraph ?? { start: one.block.start, end: one.span.end });
  return [...spans, ...(tableHead ? [{ ...tableHead, start: columns.start }] : [])];
}

/** A stretch of the source that is copied. */
export interface Excerpt {
  span: Span;
  /** For a heading, its words. It is written again at the level where it lands. */
  heading?: Heading;
}

/** The headings, tags and lead-ins around a place, with both halves of each tag. */
export function surroundingsOf(place: Place): Excerpt[] {
  const { document, span } = place;
  const [first] = rulesWithin(place);
  const isAbove = (excerpt: Excerpt): boolean => excerpt.span.end <= span.start;
  const tags = wrappersAround(document, span).filter(({ kind }) => kind === 'tag');
  return [
    ...(first ? headingsOver(first) : []).map((heading) => ({ span: heading.span, heading })).filter(isAbove),
    ...(first ? leadInsOf(first) : []).map((leadIn) => ({ span: leadIn })).filter(isAbove),
    ...tags.flatMap(({ open, close }) => [{ span: open }, { span: close }]),
  ];
}
