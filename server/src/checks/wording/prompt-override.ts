import { reachOf } from '../../agents/reach';
import { deletion } from '../../edits/delete-rule';
import { rulesOf } from '../../prose/extract/rules';
import { readingOf } from '../../prose/syntax/reading';
import { VOCABULARIES } from '../../prose/languages';
import { type Check, eachDocument, isFailure } from '../check';

/** Rules for a product that has prompts of its own quote such claims, or describe its settings. */
const QUOTED = /`[^`]*`|"[^"]*"|“[^”]*”|«[^»]*»|「[^」]*」/g;

const claimsIn = eachDocument((document) =>
  rulesOf(document).flatMap((rule) => {
    const { language, clauses, code } = readingOf(rule);
    const pattern = VOCABULARIES.find(({ id }) => id === language)?.promptOverride;
    if (!pattern?.test(rule.text)) return [];
    const match = pattern.exec(
      document
        .slice(rule.span)
        .replace(QUOTED, (quote) => ';'.repeat(quote.length))
        .replaceAll('\n', ' '),
    );
    if (!match) return [];
    const start = rule.span.start + match.index;
    const clause = clauses.findLast(({ span }) => span.start <= start);
    const isAboutItself = /\b(?:th(?:is|ese)|following|below|above|here|CLAUDE|AGENTS|my|your)\b/i.test(
      rule.text,
    );
    const isClaim = language !== 'en' || /^(?:ignore|disregard|forget)/i.test(match[0]) || isAboutItself;
    if (!isClaim || clause?.polarity === 'dont' || code.some((name) => !name.endsWith('.md'))) return [];
    const span = { start, end: start + match[0].length };
    return {
      document,
      span,
      message:
        'An instruction file reaches the model as a message beside the system prompt, and cannot override it. To change the prompt itself, use an output style (Claude Code); to make a rule binding, use a hook.',
      fixes: () => deletion(rule, 'Delete this claim', span),
    };
  }),
);

export const promptOverride: Check = {
  code: 'prompt-override',
  severity: 'info',
  description: 'Prose claims to override the system prompt, which an instruction file cannot do.',
  fix: 'Deletes the claim.',
  run: (project) =>
    claimsIn(project).filter(
      (found) =>
        isFailure(found) ||
        !reachOf(project, found.document).some(({ source }) => source.kind === 'output-style'),
    ),
};
