/**
 * Whether a sentence needs its neighbours. A fix asks before it parts them, so most of these lean towards "yes",
 * which costs only an offer or a copied line.
 */
import type { Place } from '../../text/document';
import { fits } from '../languages';
import { recognise } from './language';
import { type Token, hasAny, isMark, says } from './tokens';
import { demands, negates } from './words';

const tokensIn = ({ document, span }: Place): readonly Token[] =>
  recognise(document, span.start, span.end)?.tokens ?? [];

const wordsIn = (place: Place): Token[] => tokensIn(place).filter(({ kind }) => kind !== 'mark');

/** "Avoid all of the following." */
export function pointsOn({ document, span }: Place): boolean {
  const text = document.slice(span);
  return /[:：][*_]*$/.test(text) || fits('pointsOn', text);
}

/** It points on, or limits what stands around it: "These rules apply only on release branches." */
export function speaksForOthers(place: Place): boolean {
  const limits = (token: Token): boolean =>
    negates(token) || hasAny(token, 'only', 'except') || /^appl(y|ies)$/.test(token.text);
  return (
    pointsOn(place) ||
    (fits('namesItsPlace', place.document.slice(place.span)) && tokensIn(place).some(limits))
  );
}

/** A label that says what to make of the text under it: "**Bad:**", "❌ Bad", "Only on staging:". */
export const takesAStance = (label: Place): boolean =>
  tokensIn(label).some(
    (token) => negates(token) || isMark(token, '❌') || hasAny(token, 'wrong', 'only', 'condition', 'scope'),
  );

/** "If step 2 fails". */
export const citesAnItem = (text: string): boolean => fits('citesItem', text);

/** It means nothing without the sentence before: "It is faster.", "Unless asked." */
export const isOnlyAboutPrevious = (place: Place): boolean => hasAny(wordsIn(place)[0], 'pronoun', 'except');

/** "Except in tests.", "But ask first.", "The only exception is …". */
export function qualifiesPrevious(place: Place): boolean {
  const text = place.document.slice(place.span);
  const words = wordsIn(place);
  return (
    fits('opensCaveat', text.replace(/^[^\p{L}`]+/u, '')) ||
    fits('pointsBack', text) ||
    hasAny(words[0], 'except', 'exception', 'then') ||
    says(words, 'override')
  );
}

/** A caveat, or a sentence that opens with "It" or "This". */
export const leansOnPrevious = (place: Place): boolean =>
  qualifiesPrevious(place) || says(wordsIn(place).slice(0, 3), 'pronoun');

/** "Use pnpm and vitest" asks for two things in one clause. */
export const listsSeveral = (place: Place): boolean => says(tokensIn(place), 'and');

/** Whether anything in it could be an order, a limit or a name, however it is phrased. */
export const mayInstruct = (place: Place): boolean =>
  tokensIn(place).some(
    (token, index) =>
      negates(token) ||
      demands(token) ||
      !!token.literal?.quoted ||
      isMark(token, index > 1 ? ';:—' : ';:') ||
      hasAny(token, 'only', 'every', 'without', 'condition', 'except', 'ask', 'then', 'relative'),
  );
