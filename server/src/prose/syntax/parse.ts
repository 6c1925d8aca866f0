/** A rule's tokens, sorted into its lead-in, sentences and clauses. */
import { namedCase } from './cases';
import { type Parts, splitClauses } from './clauses';
import { disambiguate } from './disambiguate';
import { recognise } from './language';
import type { Framing } from './reading-types';
import type { Rule } from '../extract/rule';
import { sentencesIn } from '../extract/sentences';
import { framingOf, markerOf } from './framing';
import { type Stretch, hasBothSigns, isSign, markerOfSign, splitAfterSubject, splitAtSigns } from './signs';
import { type Token, hasAny, isMark } from './tokens';
import type { Vocabulary } from '../languages/vocabulary';
import { demands, firstWord, negates } from './words';

export interface Parsed {
  vocabulary: Vocabulary;
  tokens: readonly Token[];
  /** The lead-in of "**Line length**: 100". */
  topic: readonly Token[];
  /** From a ❌ or a "Never:" in the rule itself. */
  marker: Framing['marker'];
  sentences: { tokens: readonly Token[]; clauses: Parts[] }[];
}

/** What only counts the rules, or marks them as comments: "**3**", "*RULE-12:*", "// 4.". */
const SERIAL =
  /^(?:\/\/ +(?:[-*] +|\d+\. +)?|\*\*\d{1,3}\.?\*\* +|[*_]{0,2}[A-Z]{1,6}-\d{1,4}[*_]{0,2}:[*_]{0,2} +|\d{1,2}，)/;
const MAX_TOPIC_WORDS = 5;
/** Nobody writes a rule this long, and a longer sentence is not read. */
const MAX_SENTENCE_TOKENS = 200;

/** "Never: ..." negates what follows, where "Never mock: ..." is a rule of its own. */
const ownMarkerOf = (words: readonly Token[]): Framing['marker'] =>
  words.some(negates) && words.some(({ sense }) => sense.term) ? undefined : markerOf(words, false);

const belongsToRule = namedCase({
  name: 'an order or a condition before a colon is no topic',
  example: 'Never mock: use containers',
  when: (words: readonly Token[]) => {
    const first = words[firstWord(words)];
    const opensOrder = (first?.sense.command && words.length > 2) || first?.sense.term === 'use';
    return opensOrder || words.some(negates) || words.some(demands) || hasAny(first, 'condition', 'scope');
  },
});

/** How many tokens the lead-in has, with its colon or dash. */
function leadInLength(rule: Rule, tokens: readonly Token[]): number {
  const from = tokens.findIndex(({ kind }) => kind !== 'mark');
  const end = tokens.findIndex(
    (token, at) => at > from + MAX_TOPIC_WORDS || (at > from && isMark(token, ':—|.,;')),
  );
  const mark = tokens[end];
  if (!mark || end - from > MAX_TOPIC_WORDS || end === tokens.length - 1) return 0;
  const isBold =
    /^[^\p{L}`]{0,6}(?:\*\*|__)/u.test(rule.text) &&
    /\*\*|__/.test(rule.document.text.slice(mark.start - 3, mark.end + 2));
  if (!isMark(mark, ':|') && !(isMark(mark, '—') && (isBold || end - from <= 3))) return 0;
  const words = tokens.slice(from, end);
  return ownMarkerOf(words) || !belongsToRule(words) ? end + 1 : 0;
}

const isForbiddenThing = namedCase({
  name: 'code before a dash is what a ❌ or a "Never" above forbids',
  example: '## Never\n- `npm install` — `pnpm install`',
  when: (leadIn: readonly Token[], rule: Rule) =>
    leadIn.some(({ literal }) => literal?.quoted) &&
    !leadIn.some((token) => isMark(token, '✅')) &&
    (leadIn.some((token) => isMark(token, '❌')) || (rule.form === 'item' && isForbidding(framingOf(rule)))),
});

const isForbidding = ({ marker }: Pick<Framing, 'marker'>): boolean =>
  !!marker && marker !== 'do' && marker !== 'remark';

function clausesIn({ tokens, marker }: Stretch, vocabulary: Vocabulary, isForbidden: boolean): Parts[] {
  const clauses = splitClauses(tokens, vocabulary, isForbidden);
  if (marker && clauses[0]) clauses[0].marker = marker;
  return clauses;
}

export function parse(rule: Rule): Parsed | undefined {
  const { document, span } = rule;
  // A list of rules is sometimes written as an array of strings.
  const element = /^"([^"]+)"(?:,|\s*\];?)$/.exec(rule.text)?.[1];
  const found = element
    ? recognise(document, span.start + 1, span.start + 1 + element.length)
    : recognise(document, span.start + (SERIAL.exec(rule.text)?.[0].length ?? 0), span.end);
  if (!found) return undefined;
  const { vocabulary, tokens } = found;
  const spans = rule.form === 'sentence' ? [span] : sentencesIn(document.text, span);
  const leadIn = tokens.slice(0, leadInLength(rule, tokens));
  const isPaired = hasBothSigns(tokens.filter(({ start }) => start < (spans[0]?.end ?? 0)));
  const opensWithSubject = !isPaired && isForbiddenThing(leadIn, rule);
  let at = opensWithSubject || (isPaired && leadIn.some(isSign)) ? 0 : leadIn.length;
  const topic = tokens.slice(0, Math.max(0, at - 1));
  const sign = isPaired
    ? undefined
    : tokens.find((token, index) => isSign(token) && (index < 2 || index === tokens.length - 1));
  const marker = (at > 0 ? ownMarkerOf(topic) : undefined) ?? (sign && markerOfSign(sign));
  const sentences = spans.map(({ end }, index) => {
    const from = at;
    while ((tokens[at]?.start ?? end) < end) at++;
    const own = tokens.slice(from, at).map(disambiguate);
    if (own.length > MAX_SENTENCE_TOKENS) return { tokens: own, clauses: [] };
    const stretches =
      opensWithSubject && index === 0 ? splitAfterSubject(own, leadIn.length - 1) : splitAtSigns(own);
    const isForbidden = index === 0 && isForbidding({ marker }) && topic.some(negates);
    return {
      tokens: own,
      clauses: stretches.flatMap((stretch) => clausesIn(stretch, vocabulary, isForbidden)),
    };
  });
  return { vocabulary, tokens, topic, marker, sentences };
}
