/** The words near a command, which may say where it is to be run. */
import type { Document } from '../../../text/document';
import { headingLevel } from '../../../text/markdown';
import { memoize, memoizeBy } from '../../../text/memo';
import { type Span, firstIndex } from '../../../text/span';
import { rulesOf } from '../../extract/rules';

const MAX_LOOK_BACK = 2000;

/** A path also counts as each of its parts. */
const namesIn = (text: string): string[] =>
  (text.toLowerCase().match(/[\w@./-]+|[^\s\p{P}\w]+/gu) ?? []).flatMap((name) => {
    const parts = name.replace(/\.+$/, '').split('/');
    return [parts.join('/'), ...parts];
  });

/** Each section's start, and its heading after those above it. */
const headingTrailsOf = memoize((document: Document) => {
  const sections = [{ start: 0, headings: [''] }];
  for (let node = document.tree.topNode.firstChild; node; node = node.nextSibling) {
    const level = headingLevel(node);
    if (!level) continue;
    const above = sections.at(-1)?.headings ?? [];
    const headings = Array.from({ length: level - 1 }, (_, index) => above[index] ?? '');
    sections.push({ start: node.from, headings: [...headings, document.text.slice(node.from, node.to)] });
  }
  return sections;
});

/**
 * In lower case: those of its line or its fence's comments, of what leads to it, of a `cd` earlier in its section,
 * of the headings above it and of the frontmatter.
 */
export const namesAround = memoizeBy((document: Document, block: Span): ReadonlySet<string> => {
  const lastBefore = <Item>(items: readonly Item[], startOf: (item: Item) => number): Item | undefined =>
    items[firstIndex(items.length, (at) => startOf(items[at] as Item) > block.start) - 1];
  const { start = 0, headings = [] } = lastBefore(headingTrailsOf(document), (one) => one.start) ?? {};
  const rule = lastBefore(rulesOf(document), ({ span }) => span.start);
  const leads = rule && rule.span.start >= start ? [rule, rule.lead, rule.parent, rule.parent?.lead] : [];
  const own = /^(```|~~~)/.test(document.slice(block))
    ? (document.slice(block).match(/#.*/g) ?? [])
    : [document.lines.textOf(document.lines.lineAt(block.start))];
  const earlier = document.text.slice(Math.max(start, block.start - MAX_LOOK_BACK), block.start);
  const moves = earlier.match(/\bcd +[\w@./-]+(?![\w@./-]| *(&&|;))/g) ?? [];
  const texts = leads.flatMap((one) => (one ? document.slice(one.paragraph ?? one.span) : []));
  return new Set(namesIn([...own, ...texts, ...moves, ...headings, document.headerText].join('\n')));
});
