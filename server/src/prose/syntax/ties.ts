/**
 * Whether a sentence needs its neighbours. A fix asks before it parts them, so most of these lean towards "yes",
 * which costs only an offer or a copied line.
 */
import type { Place } from '../../text/document';
import { recognise } from './language';
import { type Token, has, isMark } from './tokens';
import { demands, negates } from './words';

const LOOKS_DOWN =
  /\b(?:following|follows|below|next)\b|\bthese\W*$|[:：][*_]*$|以下|次の|如下|下列|下記|следующ|ниже/i;
const OPENS_A_CAVEAT =
  /^[^\p{L}`]*(?:(?:otherwise|else|instead|only (?:if|when|for|in)|note|caveat|same)\b|ただし|但|除非|例外|否则|иначе|исключени)/iu;
const SPEAKS_OF_ITS_PLACE =
  /\b(?:th(?:is|ese) (?:section|file|document|list|rules|instructions)|here|everything)\b/i;
const LOOKS_UP = /\binstead\W*$|\b(?:above|previous|preceding)\b|上記|上述|以上|выше/i;

const tokensIn = ({ document, span }: Place): readonly Token[] =>
  recognise(document, span.start, span.end)?.tokens ?? [];

const wordsIn = (place: Place): Token[] => tokensIn(place).filter(({ kind }) => kind !== 'mark');

/** "Avoid all of the following." */
export const pointsOn = ({ document, span }: Place): boolean => LOOKS_DOWN.test(document.slice(span));

/** It points on, or limits what stands around it: "These rules apply only on release branches." */
export function speaksForOthers(place: Place): boolean {
  const limits = (token: Token): boolean =>
    negates(token) || has(token, 'only') || has(token, 'except') || /^appl(y|ies)$/.test(token.text);
  return (
    pointsOn(place) ||
    (SPEAKS_OF_ITS_PLACE.test(place.document.slice(place.span)) && tokensIn(place).some(limits))
  );
}

/** A label that says what to make of the text under it: "**Bad:**", "❌ Bad", "Only on staging:". */
export const takesAStance = (label: Place): boolean =>
  tokensIn(label).some(
    (token) =>
      negates(token) ||
      isMark(token, '❌') ||
      (['wrong', 'only', 'condition', 'scope'] as const).some((role) => has(token, role)),
  );

/** "If step 2 fails". */
export const citesAnItem = (text: string): boolean =>
  /(?:\b(?:steps?|items?|rules?|points?)|шаг\p{L}*|手順|步骤) ?#?\d/iu.test(text);

/** It means nothing without the sentence before: "It is faster.", "Unless asked." */
export function isOnlyAboutPrevious(place: Place): boolean {
  const [first] = wordsIn(place);
  return has(first, 'pronoun') || has(first, 'except');
}

/** "Except in tests.", "But ask first.", "The only exception is …". */
export function qualifiesPrevious(place: Place): boolean {
  const text = place.document.slice(place.span);
  const words = wordsIn(place);
  const [first] = words;
  return (
    OPENS_A_CAVEAT.test(text) ||
    LOOKS_UP.test(text) ||
    (['except', 'exception', 'then'] as const).some((role) => has(first, role)) ||
    words.some((word) => has(word, 'override'))
  );
}

/** A caveat, or a sentence that opens with "It" or "This". */
export const leansOnPrevious = (place: Place): boolean =>
  qualifiesPrevious(place) ||
  wordsIn(place)
    .slice(0, 3)
    .some((word) => has(word, 'pronoun'));

/** "Use pnpm and vitest" asks for two things in one clause. */
export const listsSeveral = (place: Place): boolean => tokensIn(place).some((token) => has(token, 'and'));

/** Whether anything in it could be an order, a limit or a name, however it is phrased. */
export const mayInstruct = (place: Place): boolean =>
  tokensIn(place).some(
    (token, index) =>
      negates(token) ||
      demands(token) ||
      !!token.literal?.quoted ||
      isMark(token, index > 1 ? ';:—' : ';:') ||
      (['only', 'every', 'without', 'condition', 'except', 'ask', 'then', 'relative'] as const).some((role) =>
        has(token, role),
      ),
  );
