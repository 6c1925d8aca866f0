/** Checkable rewrites of vague rules. */
import type { Project } from '../../agents/project';
import { appendSentence } from '../../edits/clause';
import { type Fix, type Template, plainText, replace } from '../../edits/edit';
import { readingOf } from '../../rules/reading';
import type { Rule } from '../../rules/rule';
import type { Vagueness } from '../../rules/vagueness';
import { VOCABULARIES } from '../../rules/vocabulary';
import { en } from '../../rules/vocabulary/en';
import type { Rewrite } from '../../rules/vocabulary/vocabulary';
import { shorten } from '../../text/wording';
import { type Job, commandFor } from './commands';

const JOB_OF: Partial<Record<Rewrite, Job>> = { test: 'test', format: 'format', lint: 'lint' };

function subjectOf({ kind, clause }: Vagueness, words: string): Rewrite {
  const terms = [clause.action?.term, ...clause.object.terms];
  const isAbout = (...wanted: string[]): boolean => wanted.some((term) => terms.includes(term));
  if (isAbout('test')) return 'test';
  if (isAbout('format')) return 'format';
  if (isAbout('name')) return 'name';
  if (isAbout('error')) return 'error';
  if (isAbout('comment', 'document', 'docstring')) return 'comment';
  if (/small|short|long|large|big|tiny|коротк|маленьк|небольш|длинн|小|短|長|长/i.test(words)) return 'size';
  if (/care|cauti|осторож|аккурат|慎重|注意|気を|谨慎|小心/i.test(words)) return 'care';
  if (/organi|structur|структур|整理|構成|结构/i.test(words + clause.object.text)) return 'place';
  return kind === 'taste' && clause.object.terms.includes('code') ? 'lint' : 'other';
}

/** A rewrite that takes the rule's place where that is all the rule says, and a sentence to add to it in any case. */
export function rewriteOf(project: Project, rule: Rule, vagueness: Vagueness): Fix[] {
  const { language, clauses } = readingOf(rule);
  const { rewrites } = VOCABULARIES.find(({ id }) => id === language) ?? en;
  const subject = subjectOf(vagueness, rule.document.slice(vagueness.span));
  const job = JOB_OF[subject];
  const command = job && commandFor(project.workspace, rule.document, job);
  const template: Template = rewrites[subject]
    .split(/\{([^}]+)\}/)
    .map((part, index) =>
      index % 2 === 0 ? part : { placeholder: part === 'command' ? (command ?? '<command>') : part },
    );
  const preview = `"${shorten(plainText(template), 70)}"`;
  const addition = { title: `Add ${preview}`, edits: [appendSentence(rule, template)] };
  const isAll = clauses.length === 1 && rule.form !== 'row' && subject !== 'other';
  return isAll
    ? [{ title: `Rewrite as ${preview}`, edits: [replace(rule, template)] }, addition]
    : [addition];
}
