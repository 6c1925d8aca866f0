/** Words in capitals, and signs such as `!!` and 🚨, that stress a rule. */
import type { Place } from '../../text/document';
import type { Rule } from '../extract/rule';
import { fits, vocabularyFor } from '../languages';
import { lexiconOf } from '../syntax/lexicon';
import { readingOf } from '../syntax/reading';

const LOUD =
  /`[^`]*`|(?<![\p{L}\d_./-])(\p{Lu}[\p{Lu}'’]+(?: NOT)?)(?![\p{L}\d_/-])|(!{2,}|！{2,}|🚨|‼|【[^】]{2,4}】)/gu;
const STRESSING = ['emphasis', 'must', 'never', 'dont', 'not'] as const;
const CLOSED_QUOTES = /`[^`]*`|"[^"]*"|“[^”]*”|«[^»]*»|「[^」]*」|(?<!\p{L})['‘].*?['’](?!\p{L})/gu;
const IN_QUOTES = /["“«「]|(?<!\p{L})['‘]/u;

export function stressesIn(rule: Rule): Place[] {
  const { document, span, text } = rule;
  if (!/\p{Lu}{2}|[!！🚨‼【]/u.test(text)) return [];
  const { kind, language } = readingOf(rule);
  const vocabulary = vocabularyFor(language);
  // "It is NOT cached" points out a contrast.
  if (!language || (kind === 'description' && !/^\W*\p{Lu}{4}/u.test(text))) return [];
  return [...document.slice(span).matchAll(LOUD)].flatMap(({ 0: all, 1: capitals, 2: sign, index }) => {
    const word = (capitals ?? sign?.slice(1, -1))?.toLowerCase().replace('’', "'").split(' ').at(-1);
    const isStress =
      (sign && !sign.startsWith('【')) ||
      (word &&
        word !== 'note' &&
        capitals !== 'NOT' &&
        // Two capitals are mostly an abbreviation.
        (!/^\p{Lu}{2}(?: |$)/u.test(all) || fits('loudModal', all)) &&
        STRESSING.some((role) => lexiconOf(vocabulary).word(word).sense.roles.has(role)));
    return isStress
      ? { document, span: { start: span.start + index, end: span.start + index + all.length } }
      : [];
  });
}

/** Capitals in quotation marks are a value, as is a word such as CRITICAL or REQUIRED anywhere but in a label. */
function isOnlyLoud({ document, span }: Place): boolean {
  const { text, lines } = document;
  const line = lines.span(lines.lineAt(span.start));
  const [before, after] = [text.slice(line.start, span.start), text.slice(span.end, line.end)];
  if (IN_QUOTES.test(before.replace(CLOSED_QUOTES, ''))) return false;
  const isLabel = !/\p{L}/u.test(before) && /^[*_]*\s*[:：!—–-]/.test(after);
  const isInSentence =
    /^[*_]*\s+[*_]*(\p{Ll}|`)/u.test(after) &&
    !/\b(as|to|is|or|of)\s+$|[=:,]\s*$/.test(before.replace(/^\W*\p{Lu}+\W*:/u, ''));
  return isLabel || (isInSentence && fits('loudModal', document.slice(span)));
}

/** A stress in ordinary case. Undefined if it has no capitals, or they may mean something. */
export function unstressed(place: Place): string | undefined {
  const { document, span } = place;
  const word = document.slice(span);
  const opens = /(?:[.!?:\n]|^)[^\p{L},]*$/u.test(
    document.text.slice(Math.max(0, span.start - 12), span.start),
  );
  const lowered = opens ? word.charAt(0) + word.slice(1).toLowerCase() : word.toLowerCase();
  return lowered !== word && isOnlyLoud(place) ? lowered : undefined;
}
