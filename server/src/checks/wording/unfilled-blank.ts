/** People write placeholders on purpose too, so a blank counts only among the words that a fix put around it. */
import { blankClauseForms } from '../../edits/clause';
import { type Rule, TEMPLATES, rulesOf } from '../../prose';
import type { Span } from '../../text/span';
import { escapeRegExp } from '../../text/wording';
import { type Check, eachDocument } from '../check';

interface Blank {
  /** With its angle brackets. */
  prompt: string;
  /** The template's words before it and after it, in the pieces that its other tab stops leave. */
  before: string[];
  after: string[];
}

/** Lines may have been wrapped since, and filling a blank may have taken its backticks. */
const flatten = (text: string): string => text.replaceAll('`', '').replace(/\s*\n[\s>]*|\s+/g, ' ');

function blanksIn(template: string): Blank[] {
  const pieces = (text: string): string[] => flatten(text).split(/\{[^}]*\}|\$1/);
  return Array.from(template.matchAll(/\{`?(<[^>]+>)`?\}/g), ({ 0: stop, 1: prompt = '', index }) => ({
    prompt,
    before: pieces(template.slice(0, index)),
    after: pieces(template.slice(index + stop.length)),
  }));
}

const BLANKS = [
  ...blankClauseForms(),
  ...TEMPLATES.flatMap(({ exceptionSentence, rewrites }) => [
    exceptionSentence.replace('{path}', '{<path>}'),
    ...rewrites.inPlace.map(([, exact]) => exact),
    rewrites.criterion,
    rewrites.act,
    `{${rewrites.command}}`,
    ...rewrites.former,
  ]),
].flatMap(blanksIn);

const PROMPT = new RegExp([...new Set(BLANKS.map(({ prompt }) => escapeRegExp(prompt)))].join('|'), 'g');
/** No template is longer on either side of a blank, even with its other blanks filled in. */
const REACH = 400;

function holdsInOrder(text: string, pieces: readonly string[]): boolean {
  let at = 0;
  return pieces.every((piece) => {
    const found = text.indexOf(piece, at);
    at = found + piece.length;
    return found >= 0;
  });
}

function isBlank({ document, span, paragraph = span }: Rule, place: Span): boolean {
  const left = flatten(document.text.slice(Math.max(paragraph.start, place.start - REACH), place.start));
  const right = flatten(document.text.slice(place.end, Math.min(paragraph.end, place.end + REACH)));
  return BLANKS.some(
    ({ prompt, before, after }) =>
      prompt === document.slice(place) &&
      left.endsWith(before.at(-1)?.trimStart() ?? '') &&
      `${right} `.startsWith(after[0] ?? '') &&
      holdsInOrder(` ${left}`, before) &&
      holdsInOrder(`${right} `, after),
  );
}

function blanksLeftIn(rule: Rule): Span[] {
  if (rule.example || !rule.text.includes('<')) return [];
  const { start } = rule.span;
  return Array.from(rule.document.slice(rule.span).matchAll(PROMPT), ({ 0: prompt, index }) => ({
    start: start + index,
    end: start + index + prompt.length,
  })).filter((place) => isBlank(rule, place));
}

export const unfilledBlank: Check = {
  code: 'unfilled-blank',
  severity: 'warning',
  description: 'A blank that a quick fix wrote has not been filled in.',
  run: eachDocument((document) =>
    rulesOf(document)
      .flatMap(blanksLeftIn)
      .map((span) => ({
        document,
        span,
        message: `The blank \`${document.slice(span)}\` has not been filled in, and an agent reads it as it stands.`,
      })),
  ),
};
