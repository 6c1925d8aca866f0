import type { Fix } from '../../edits/edit';
import { removeRule } from '../../edits/remove';
import { readingOf } from '../../rules/reading';
import type { Rule } from '../../rules/rule';

/** Deletes a rule, with a title that owns up to whatever else goes with it. */
export function deletion(rule: Rule, name: string): Fix {
  const hasNested = /\S/.test(rule.document.text.slice(rule.span.end, rule.block.end));
  const sentences = (readingOf(rule).clauses.at(-1)?.sentence ?? 0) + 1;
  const extent = `${sentences > 1 ? ` (all ${sentences} sentences)` : ''}${hasNested ? ' and what is nested under it' : ''}`;
  return { title: `Delete ${name}${extent}`, edits: [removeRule(rule)] };
}
