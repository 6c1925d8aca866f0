/** Stock sentences that are about the agent, and stock names. */
import type { Span } from '../../text/span';
import type { Rule } from '../extract/rule';
import { sentencesIn } from '../extract/sentences';
import { VOCABULARIES, vocabularyFor } from '../languages';
import { readingOf } from '../syntax/reading';

/** Rules for a product that has prompts of its own quote such claims, or describe its settings. */
const QUOTED = /`[^`]*`|"[^"]*"|“[^”]*”|«[^»]*»|「[^」]*」/g;

/** The words in which a rule claims to outrank the agent's own prompt. */
export function overrideClaimIn(rule: Rule): Span | undefined {
  const { language, clauses, code } = readingOf(rule);
  const { promptOverride, aboutItself } = vocabularyFor(language);
  if (!language || !promptOverride.test(rule.text) || aboutItself?.test(rule.text) === false)
    return undefined;
  const match = promptOverride.exec(
    rule.document
      .slice(rule.span)
      .replace(QUOTED, (quote) => ';'.repeat(quote.length))
      .replaceAll('\n', ' '),
  );
  if (!match || code.some((name) => !name.endsWith('.md'))) return undefined;
  const start = rule.span.start + match.index;
  const isDenied = clauses.findLast(({ span }) => span.start <= start)?.polarity === 'dont';
  return isDenied ? undefined : { start, end: start + match[0].length };
}

/** The opening sentence, if it gives the agent a character to play. */
export function personaIn({ text, document, span }: Rule): Span | undefined {
  const opening = text.slice(0, 160).replace(/^[*_\s]+/, '');
  const isPersona = VOCABULARIES.some(({ code }) => code.persona.test(opening));
  return isPersona ? (sentencesIn(document.text, span)[0] ?? span) : undefined;
}

const VERB_LIKE_A_NAME =
  /\bGo (?=(to|through|ahead|with|for|back|over|into|on|live|deep\w*)\b)|^\W*(React|Swift) (?=to\b)/gi;

/** The matches of a pattern for names such as "Go" and "React", but for those that are code or verbs. */
export const namesIn = (text: string, names: RegExp): string[] => [
  ...new Set(
    text
      .replace(/`[^`]*`/g, '')
      .replace(VERB_LIKE_A_NAME, '')
      .match(names),
  ),
];
