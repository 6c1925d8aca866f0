import { type Fix, replace } from '../../text/edit';
import { rulesOf } from '../../prose/extract/rules';
import { lexiconOf } from '../../prose/syntax/lexicon';
import { readingOf } from '../../prose/syntax/reading';
import type { Rule } from '../../prose/extract/rule';
import { VOCABULARIES } from '../../prose/languages';
import type { Place } from '../../text/document';
import { plural } from '../../text/wording';
import { type Check, eachDocument, relatedTo } from '../check';

/** One or two stressed rules stand out, as they are meant to. */
const MIN_STRESSED_RULES = 5;
const MIN_STRESSED_SHARE = 0.1;
const LOUD =
  /`[^`]*`|(?<![\p{L}\d_./-])(\p{Lu}[\p{Lu}'’]{2,}(?: NOT)?|DO NOT|НЕ)(?![\p{L}\d_/-])|(!{2,}|！{2,}|🚨|‼|【[^】]{2,4}】)/gu;
const STRESSING = ['emphasis', 'must', 'never', 'dont', 'not'] as const;
const GRAMMAR_WORDS =
  /^(NEVER|ALWAYS|AVOID|(MUST|SHALL|SHOULD)( NOT)?|DO NOT|DON['’]T|НЕ|НИКОГДА|ВСЕГДА|НЕЛЬЗЯ)$/;
const CLOSED_QUOTES = /`[^`]*`|"[^"]*"|“[^”]*”|«[^»]*»|「[^」]*」|(?<!\p{L})['‘].*?['’](?!\p{L})/gu;
const IN_QUOTES = /["“«「]|(?<!\p{L})['‘]/u;

function stressesIn(rule: Rule): Place[] {
  const { document, span, text } = rule;
  if (!/[A-ZА-Я]{2}|[!！🚨‼【]/u.test(text)) return [];
  const vocabulary = VOCABULARIES.find(({ id }) => id === readingOf(rule).language);
  // "It is NOT cached" points out a contrast.
  if (!vocabulary || (readingOf(rule).kind === 'description' && !/^\W*\p{Lu}{4}/u.test(text))) return [];
  return [...document.slice(span).matchAll(LOUD)].flatMap(({ 0: all, 1: capitals, 2: sign, index }) => {
    const word = (capitals ?? sign?.slice(1, -1))?.toLowerCase().replace('’', "'").split(' ').at(-1);
    const isStress =
      (sign && !sign.startsWith('【')) ||
      (word &&
        word !== 'note' &&
        capitals !== 'NOT' &&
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
  return isLabel || (isInSentence && GRAMMAR_WORDS.test(document.slice(span)));
}

function lowering(places: readonly Place[]): Fix[] {
  const edits = places.filter(isOnlyLoud).flatMap((place) => {
    const { document, span } = place;
    const word = document.slice(span);
    const opens = /(?:[.!?:\n]|^)[^\p{L},]*$/u.test(
      document.text.slice(Math.max(0, span.start - 12), span.start),
    );
    const lowered = opens ? word.charAt(0) + word.slice(1).toLowerCase() : word.toLowerCase();
    return lowered === word ? [] : replace(place, lowered);
  });
  return edits.length > 0 ? [{ title: 'Write the stressed words in ordinary case', edits }] : [];
}

export const emphasis: Check = {
  code: 'emphasis',
  severity: 'hint',
  description: 'Capitals and IMPORTANT stand in for a fix in many rules of one file.',
  fix: 'Writes the stressed words in ordinary case.',
  run: eachDocument((document) => {
    const rules = rulesOf(document);
    const stressed = rules.map(stressesIn).filter(({ length }) => length > 0);
    const [first, ...others] = stressed.flatMap((places) => places.slice(0, 1));
    const orders = rules.filter((rule) => readingOf(rule).kind === 'rule').length;
    if (!first || stressed.length < Math.max(MIN_STRESSED_RULES, orders * MIN_STRESSED_SHARE)) return [];
    return [
      {
        ...first,
        message: `This file stresses ${plural(stressed.length, 'rule')} with capitals or alarms, so none stands out. If one is being ignored, see whether it loads, can be checked or is contradicted; if it must never be broken, enforce it with a hook.`,
        related: others.slice(0, 20).map((place) => relatedTo(place, document.slice(place.span))),
        fixes: () => lowering(stressed.flat()),
      },
    ];
  }),
};
