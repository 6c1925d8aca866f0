import { readingOf } from '../rules/reading';
import type { Rule } from '../rules/rule';

/** The XML-style tags, each on a line of its own, that are open at an offset. */
function openTags(text: string, offset: number): string[] {
  const open: string[] = [];
  for (const [, closes, name = ''] of text.slice(0, offset).matchAll(/^<(\/?)([\w-]+)>[ \t]*$/gm)) {
    if (!closes) open.push(name);
    else if (open.includes(name)) open.length = open.lastIndexOf(name);
  }
  return open;
}

/**
 * The tags around a rule, and the headings above it if they change its meaning as "Never" or "Python" does.
 * Text that moves must take them along.
 */
export function governingTitles(rule: Rule, before = rule.span.start): string[] {
  const { marker, languages, conditions, declaresException } = readingOf(rule).setting;
  const governs = marker !== undefined || declaresException || languages.length + conditions.length > 0;
  // A title is left behind unless something forbids, since it may be what does.
  const headings = governs
    ? rule.headings.filter(
        ({ span, level }) =>
          span.start < before && (level > 1 || marker !== undefined || rule.headings.length === 1),
      )
    : [];
  return [...openTags(rule.document.text, before), ...headings.map(({ text }) => text)];
}

export const asHeadings = (titles: readonly string[], topLevel: number): string =>
  titles.map((title, index) => `${'#'.repeat(Math.min(6, topLevel + index))} ${title}\n\n`).join('');
