/** A rule that is named as FILE:LINE[:COLUMN]. */
import { findRule } from '../features/why-rule';
import type { Rule } from '../prose';
import type { Document } from '../text/document';
import { UsageError } from './terminal';

export interface RuleArgument {
  name: string;
  line: number;
  /** As `check` prints one. It picks the sentence. */
  column?: number;
}

export function parseRuleArgument(place: string): RuleArgument {
  const [, name, line, column] = /^(.+?):(\d+)(?::(\d+))?$/.exec(place) ?? [];
  if (!name) throw new UsageError(`Name the rule as FILE:LINE, such as CLAUDE.md:12, not ${place}.`);
  return { name, line: Number(line), column: column === undefined ? undefined : Number(column) };
}

export function ruleIn(document: Document, { name, line, column }: RuleArgument): Rule {
  if (document.refusal) throw new UsageError(`${name} cannot be read, because ${document.refusal.reason}.`);
  const rule = line >= 1 && line <= document.lines.count ? findRule(document, { line, column }) : undefined;
  if (rule) return rule;
  const isComment = document.tree.resolveInner(document.lines.startOf(line), 1).name === 'CommentBlock';
  const note = isComment
    ? ' That is an HTML comment, which Claude Code removes; Codex and Gemini CLI send it.'
    : '';
  throw new UsageError(`There is no rule on line ${line} of ${name}.${note}`);
}
