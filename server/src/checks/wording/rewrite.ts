/** Checkable rewrites of vague rules. They touch only the vague words, so the subject and the conditions stay. */
import type { Project } from '../../agents/project';
import { appendSentence } from '../../edits/clause';
import { type Fix, type Template, plainText, replace } from '../../text/edit';
import { type Rule, templatesFor } from '../../prose';
import type { Vagueness } from '../../vagueness';
import { shorten } from '../../text/wording';
import { commandFor, isJob } from '../../evidence/repository/commands';

const quoted = (text: string): string => `"${shorten(text.replace(/\s+/g, ' '), 70)}"`;

function templateOf({ workspace }: Project, rule: Rule, written: string): Template {
  const stop = (name: string): string =>
    isJob(name) ? (commandFor(workspace, rule.document, name) ?? templatesFor(rule).rewrites.command) : name;
  return written.split(/\{([^}]+)\}/).map((part, index) => (index % 2 ? { placeholder: stop(part) } : part));
}

function inPlace(project: Project, rule: Rule, { clause, span: fault }: Vagueness): Fix[] {
  const { document } = rule;
  for (const [vague, exact] of templatesFor(rule).rewrites.inPlace) {
    const match = vague.exec(document.slice(clause.span).replace(/[.!。！]$/, ''));
    if (!match) continue;
    const [words, kept = ''] = match;
    // In a ban the vague word is what is banned, and only a limit can stand for it.
    if (clause.polarity === 'dont' && !kept) continue;
    const start = clause.span.start + match.index;
    const span = { start, end: start + words.length };
    if (words && (span.end <= fault.start || span.start >= fault.end)) continue;
    const template = templateOf(project, rule, exact.replace('$1', kept));
    const result =
      document.text.slice(rule.span.start, start) +
      plainText(template) +
      document.text.slice(span.end, rule.span.end);
    return [{ title: `Rewrite as ${quoted(result)}`, edits: [replace({ document, span }, template)] }];
  }
  return [];
}

/** A blank in the place of the vague words where the sentence has room for one, and in any case a sentence to add. */
export function rewriteOf(project: Project, rule: Rule, vagueness: Vagueness): Fix[] {
  const { criterion, act } = templatesFor(rule).rewrites;
  const isJudgement = vagueness.kind === 'taste' || vagueness.kind === 'degree';
  const sentence = templateOf(project, rule, isJudgement ? criterion : act);
  return [
    ...inPlace(project, rule, vagueness),
    { title: `Add ${quoted(plainText(sentence))}`, edits: [appendSentence(rule, sentence)] },
  ];
}

/** Whether the rule goes on with the sentence that the fix adds, whatever has been filled in. */
export function saysWhatItMeans(rule: Rule): boolean {
  const { criterion, act } = templatesFor(rule).rewrites;
  return [criterion, act].some((sentence) => rule.text.indexOf(sentence.replace(/\{.*/, '')) > 0);
}
