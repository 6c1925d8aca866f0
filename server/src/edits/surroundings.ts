/** What gives a stretch of text its meaning from outside, and must go along when it moves. */
import { hasInstructionName } from '../agents/discovery';
import { type Heading, type Rule, pointsOn, ruleIndexFrom, rulesOf, speaksForOthers } from '../prose';
import type { Document, Place } from '../text/document';
import { memoize } from '../text/memo';
import type { Span } from '../text/span';
import { encloses, wrappersAround } from '../text/wrappers';

/** A rule's paragraph, or the own text of an item or row. */
export const runOf = ({ paragraph, span }: Rule): Span => paragraph ?? span;

/** The title "CLAUDE.md" says nothing about what is under it. */
const isOwnName = ({ level, text }: Heading): boolean =>
  level === 1 && hasInstructionName(text.replaceAll('`', ''));

/** What stands inside a tag ends with the tag. */
const reaches = (above: Span, { document, span }: Rule): boolean =>
  wrappersAround(document, above).every((wrapper) => encloses(wrapper, span));

export const headingsOver = (rule: Rule): Heading[] =>
  rule.headings.filter((heading) => !isOwnName(heading) && reaches(heading.span, rule));

/** The line that the reader takes for a rule's label. */
const leadOf = (rule: Rule): Rule | undefined =>
  rule.lead && reaches(rule.lead.span, rule) ? rule.lead : undefined;

export const tagsAround = ({ document, span }: Place): string[] =>
  wrappersAround(document, span).flatMap(({ kind, open }) => (kind === 'tag' ? document.slice(open) : []));

export const rulesWithin = ({ document, span }: Place): Rule[] =>
  rulesOf(document).slice(ruleIndexFrom(document, span.start), ruleIndexFrom(document, span.end));

/** Where the code blocks straight after an offset end, which are what the text before them speaks of. */
export function endOfCodeAfter({ text, tree }: Document, offset: number): number {
  const blanks = /[\s>]*/y;
  for (let end = offset; ;) {
    blanks.lastIndex = end;
    blanks.test(text);
    let node = tree.resolveInner(blanks.lastIndex, 1);
    while (node.parent && !/^(FencedCode|CodeBlock)$/.test(node.name)) node = node.parent;
    if (!node.parent || node.from < end || node.to <= end) return end;
    end = node.to;
  }
}

export const isAboveCode = (rule: Rule): boolean =>
  endOfCodeAfter(rule.document, runOf(rule).end) > runOf(rule).end;

const introductionsIn = memoize((document: Document) => {
  const introductions = new Map<Rule, Rule | undefined>();
  const lastSentences = new Map<Rule | undefined, Rule>();
  for (const rule of rulesOf(document)) {
    const above = lastSentences.get(rule.parent);
    if (rule.form === 'sentence') lastSentences.set(rule.parent, rule);
    else if (
      above?.headings === rule.headings &&
      (!isAboveCode(above) || pointsOn(above)) &&
      reaches(above.span, rule)
    )
      introductions.set(rule, above);
  }
  return introductions;
});

/** The last sentence above a rule's list or table. Whatever it says, the items may depend on its paragraph. */
export const introductionOf = (rule: Rule): Rule | undefined => introductionsIn(rule.document).get(rule);

/** What a rule stands under in its own section. */
export const leadInsOf = (rule: Rule): (Rule | undefined)[] => [
  leadOf(rule),
  rule.parent,
  introductionOf(rule),
];

/**
 * The sentences further up that may hold for a rule: the paragraph that opens a section around its own, whatever
 * that says, and any without a list or code of its own that speaks of what follows.
 */
function announcementsOver(rule: Rule): Rule[] {
  const rules = rulesOf(rule.document);
  return rules.slice(0, ruleIndexFrom(rule.document, rule.span.start)).filter((above, index) => {
    const heading = above.headings.at(-1);
    if (above.form !== 'sentence' || above.parent || (heading && !rule.headings.includes(heading)))
      return false;
    const next = rules[index + 1];
    const hasList = next && next.form !== 'sentence' && next.headings === above.headings;
    const opensOuterSection =
      !!heading &&
      heading.level > 1 &&
      above.headings !== rule.headings &&
      rules[index - 1]?.headings !== above.headings;
    return (
      !hasList &&
      !isAboveCode(above) &&
      (opensOuterSection || speaksForOthers(above)) &&
      reaches(above.span, rule)
    );
  });
}

function spansOver(rule: Rule): Span[] {
  const { columns, document } = rule;
  const leadIns = new Set([rule, ...announcementsOver(rule)]);
  for (const one of leadIns) for (const above of leadInsOf(one)) if (above) leadIns.add(above);
  leadIns.delete(rule);
  const spans = [...leadIns].map((one) => ({
    start: (one.paragraph ?? one.block).start,
    end: endOfCodeAfter(document, runOf(one).end),
  }));
  const tableHead = columns && {
    start: columns.start,
    end: document.lines.span(document.lines.lineAt(columns.start) + 1).end,
  };
  return tableHead ? [...spans, tableHead] : spans;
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
    ...(first ? spansOver(first) : []).map((leadIn) => ({ span: leadIn })).filter(isAbove),
    ...tags.flatMap(({ open, close }) => [{ span: open }, { span: close }]),
  ];
}
