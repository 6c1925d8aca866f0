/** What a rule asks of the layout of code, in a formatter's terms. */
import { type Clause, readingOf } from '../../prose/syntax/reading';
import type { Rule } from '../../prose/extract/rule';
import type { StyleTopic } from '../../prose/languages/code-words';
import { phrasesOf, proseOf, sayingOf } from '../words';
import type { Style } from './formatters';

const topics = phrasesOf(({ style }) => Object.entries(style) as [StyleTopic, string][]);
const isUnformatted = sayingOf(({ unformatted }) => unformatted);

const LAYOUT_TERM = /^(indent|quotes|semicolon|line-length|comma$)/;
const NO_STYLE = { style: {}, isAll: false };

/** More words than this beside the style's own, and the rule is about some case of its own. */
const MAX_TERMS = 5;

function styleOfPart(
  text: string,
  isWanted: boolean,
  context: ReadonlySet<StyleTopic>,
  language?: string,
): Style {
  const prose = proseOf(text.replace(/`(\d+)`/g, '$1'));
  const found = new Set(
    topics(language)
      .all(prose)
      .map(({ key }) => key),
  );
  const says = (topic: StyleTopic): boolean => found.has(topic) || context.has(topic);
  const numbers = (prose.replace(/1 ?行/g, '').match(/(?<![\w.])\d+(?![\d.]\d)/g) ?? []).map(Number);
  const style: Style = {};
  const choice = <Value>(one: StyleTopic, other: StyleTopic, values: [Value, Value]): Value | undefined =>
    found.has(one) === found.has(other) ? undefined : values[found.has(one) === isWanted ? 0 : 1];

  const width = numbers.find((number) => [2, 3, 4, 8].includes(number));
  if (says('indent') || (found.has('spaces') && width && prose.length < 24)) {
    const indentStyle = choice('tabs', 'spaces', ['tabs', 'spaces'] as const);
    if (indentStyle) style.indentStyle = indentStyle;
    if (width && isWanted && found.has('spaces')) style.indentWidth = width;
  }
  const [length, other] = numbers.filter((number) => number >= 60 && number <= 250);
  if (says('lineWidth') && length && !other) style.lineWidth = length;
  const quotes = choice('single', 'double', ['single', 'double'] as const);
  if (quotes) style.quotes = quotes;
  if (found.has('semicolons')) style.semicolons = isWanted;
  if (found.has('trailingCommas')) style.trailingCommas = isWanted;
  return style;
}

function styleOfClause(rule: Rule, clause: Clause, topic: string): Style {
  const { language } = readingOf(rule);
  const written = rule.document.slice(clause.span);
  const isAsked =
    clause.mood === 'order' ||
    clause.mood === 'fragment' ||
    (clause.mood === 'statement' && !clause.refersBack && clause.object.terms.length <= 3);
  if (
    !isAsked ||
    clause.polarity === 'may' ||
    clause.conditions.length + clause.exceptions.length > 0 ||
    clause.code.length > 1
  )
    return {};
  const context = new Set(
    topics(language)
      .all(proseOf(`${topic} ${written}`))
      .map(({ key }) => key)
      .filter((key) => key === 'indent' || key === 'lineWidth'),
  );
  const rejected = clause.rejected?.text;
  // "Tabs, not spaces" needs no word for indentation.
  if (
    rejected &&
    /indent:/.test(clause.rejected?.terms.join() ?? '') &&
    clause.object.terms.some((term) => term.startsWith('indent:'))
  )
    context.add('indent');
  const main = (rejected ? written.replace(rejected, '') : written).replace(/\([^()]*\)/g, '');
  const parts = main.split(/[,，、]/);
  if (clause.object.terms.length > MAX_TERMS * parts.length) return {};
  // In a list such as "2 spaces, no semicolons" each part has its own "no".
  const isWanted = (part: string, at: number): boolean =>
    parts.length === 1
      ? clause.polarity === 'do'
      : !/^\W*(and )?(no|without|без)\b/i.test(part) &&
        (at > 0 ||
          clause.polarity === 'do' ||
          clause.mood !== 'order' ||
          parts.slice(1).some((other) => /\b(no|without)\b/i.test(other)));
  return Object.assign(
    rejected ? styleOfPart(rejected, false, context, language) : {},
    ...parts.map((part, at) => styleOfPart(part, isWanted(part, at), context, language)),
  );
}

/** Empty for most rules. `isAll` says that the rule asks for nothing else. */
export function styleAskedBy(rule: Rule): { style: Style; isAll: boolean } {
  const { clauses, language, topic } = readingOf(rule);
  // Few rules are about layout, and the reading of an English one already shows it.
  if (
    language === 'en' &&
    !topic?.terms.some((term) => LAYOUT_TERM.test(term)) &&
    !clauses.some(
      ({ value, object, action }) =>
        value || action?.term === 'indent' || object.terms.some((term) => LAYOUT_TERM.test(term)),
    )
  )
    return NO_STYLE;
  const heading = rule.headings.at(-1)?.text ?? '';
  if (
    !topics(language).occurIn(proseOf(rule.text)) ||
    isUnformatted(`${heading}. ${rule.lead?.text ?? ''} ${rule.text}`, language)
  )
    return NO_STYLE;
  const styles = clauses.map((clause) => styleOfClause(rule, clause, topic?.text ?? ''));
  const isAll =
    styles.every((style) => Object.keys(style).length > 0) &&
    !/[,，、]|\band\b/.test(rule.text.replace(/, not\b/, ''));
  return { style: Object.assign({}, ...styles), isAll };
}
