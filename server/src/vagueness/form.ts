/** The model sees a rule's words alone. Its form and its place say how far to trust that. */
import { fits } from '../prose/languages';
import type { Parsed } from '../prose/syntax/parse';
import type { Clause, Framing } from '../prose/syntax/reading-types';
import { type Rule, isNumbered } from '../prose/extract/rule';
import { type Token, has, hasAny, isMark, says } from '../prose/syntax/tokens';
import { namesNothing, startsAim } from './features';

/** In characters. Over so many words, small weights add up to noise. */
const LONG = 160;

/** "Are the names clear?", but not "How can it be faster?". */
const isChecklistQuestion = (tokens: readonly Token[]): boolean =>
  isMark(tokens.at(-1), '?') &&
  (/^(?:is|are|am|do|does|has|have)$/i.test(tokens[0]?.text ?? '') ||
    tokens.some(({ text }) => fits('whether', text)));

/** "Follow these best practices" only leads to the rules. */
const pointsToRules = (tokens: readonly Token[]): boolean =>
  tokens.some(
    (token, at) =>
      /^(?:these|the following)$/i.test(token.text) && says(tokens.slice(at + 1, at + 5), 'norm'),
  );

/** In "Use hooks for reusable logic" the judgement is only the aim. An adverb or a hedge counts from anywhere. */
function asksOpenly(main: readonly Token[]): boolean {
  const aim = main.findIndex((_token, at) => startsAim(main, at));
  return main.some(
    (token, at) =>
      hasAny(token, 'taste', 'hedge', 'degree', 'effort') &&
      (aim < 0 ||
        at < aim ||
        has(token, 'hedge') ||
        (token.text.endsWith('ly') && !main[at + 1]?.sense.term)),
  );
}

/** A lone word is a title, and "You are an expert who ..." is for the check on boilerplate. */
const TITLE_OR_PERSONA = /^\W*[a-z]+\W*$|^you are\b/i;
const TITLE_CASE = /^(?:[A-Z][a-z]+ (?:and |& )?){1,3}[A-Z][a-z]+$/;

/** "Clean, modern layout" only looks like an order. */
const hasOrder = (clauses: readonly Clause[]): boolean =>
  clauses.some(({ mood, action }) => mood === 'order' && !/^clea[nr]$/i.test(action?.text ?? ''));

/** "Edit the code" in a numbered list is a step, which says when and leaves how to the other rules. */
export const isStep = (rule: Rule, { tokens }: Parsed): boolean => isNumbered(rule) && !says(tokens, 'norm');

/** "JMeter, k6, Locust": names in a row are particulars, whatever leads up to them. */
function listsNames(tokens: readonly Token[]): boolean {
  const isName = (token?: Token): boolean =>
    token?.kind === 'literal' || /^\p{Lu}|\p{L}\d/u.test(token?.text ?? '');
  return (
    tokens.filter((token, at) => isMark(token, ',') && isName(tokens[at - 1]) && isName(tokens[at + 1]))
      .length > 1
  );
}

/** A banner, or code that has slipped out of its fence. */
const NO_PROSE = /^[=#/*-]{3}|\{[^}]*$/;

/** A quick first test, which needs no tokens. */
export const mayBeRule = (rule: Rule, clauses: readonly Clause[], framing: Framing): boolean =>
  !rule.example &&
  !NO_PROSE.test(rule.text) &&
  framing.marker !== 'remark' &&
  (rule.form === 'item' || hasOrder(clauses));

/** What is taken off the model's score. Infinity for text that is not a rule. */
export function penaltyForForm(
  rule: Rule,
  { tokens, sentences, vocabulary }: Parsed,
  clauses: readonly Clause[],
  framing: Framing,
): number {
  const { text, paragraph } = rule;
  const isOrder = hasOrder(clauses);
  // Under "Code standards", even a noun phrase or a checklist's question is a demand.
  const isDemand = framing.isNormative || says(tokens, 'ought');
  const isRemark =
    clauses.some(({ mood }) => mood === 'remark') && !(isDemand && isChecklistQuestion(tokens));
  if (vocabulary.id === 'en' && TITLE_OR_PERSONA.test(text)) return Infinity;
  if (pointsToRules(tokens) || listsNames(tokens) || (!isOrder && (isRemark || TITLE_CASE.test(text))))
    return Infinity;

  const isEmpty = namesNothing(tokens);
  const hasCue = sentences.some((sentence) => sentence.clauses.some(({ main }) => asksOpenly(main)));
  const penalties: [boolean, number][] = [
    [!isOrder, isDemand ? 0.3 : 2.8],
    [!hasCue && !isEmpty, 1.4],
    [isEmpty && clauses.every(({ mood, polarity }) => mood === 'order' && polarity === 'do'), -0.6],
    [tokens.some(({ kind }) => kind === 'number' || kind === 'literal'), 1.4],
    [tokens.some((token) => isMark(token, '(✅❌')), 0.8],
    // The rest of its paragraph may explain it.
    [!!paragraph && paragraph.end - paragraph.start > text.length + 8, 1.5],
    [text.length > LONG, 1.5],
    // There is far less training text in other languages.
    [vocabulary.id !== 'en', 1],
  ];
  return penalties.reduce((sum, [applies, penalty]) => sum + (applies ? penalty : 0), 0);
}
