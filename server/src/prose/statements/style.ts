/** What a rule asks of the layout of code, in a formatter's terms. */
import type { Rule } from '../extract/rule';
import { sayingOf } from '../syntax/code-phrases';
import { type Clause, readingOf } from '../syntax/reading';
import type { Stated } from './statement';

export interface Style {
  indentStyle?: 'tabs' | 'spaces';
  indentWidth?: number;
  lineWidth?: number;
  quotes?: 'single' | 'double';
  semicolons?: boolean;
  trailingCommas?: boolean;
}

interface StyleStatement extends Stated {
  kind: 'style';
  style: Style;
  /** The clause has words beside the style's own, which removing it would lose. */
  saysMore: boolean;
}

/** It is about documents, messages or other text that no code formatter touches. */
export const isAboutText = sayingOf(({ unformatted }) => unformatted);

const STYLE_TERM = /^(indent|quotes:|semicolon$|line-length$|line$|trailing-comma$)/;
/** More words than this beside the style's own, and the rule is about some case of its own. */
const MAX_OTHER_TERMS = 4;

function styleIn({ polarity, object, rejected, numbers, value }: Clause, terms: readonly string[]): Style {
  const [wanted, unwanted] = polarity === 'do' ? [object.terms, rejected?.terms ?? []] : [[], object.terms];
  const wish = (term: string): boolean | undefined =>
    wanted.includes(term) === unwanted.includes(term) ? undefined : wanted.includes(term);
  const choice = <Option extends string>(family: string, one: Option, other: Option): Option | undefined => {
    const [first, second] = [wish(`${family}:${one}`), wish(`${family}:${other}`)];
    return first === second ? undefined : (first ?? !second) ? one : other;
  };
  const amounts = numbers.map((text) => parseInt(text.replace('<', '')));
  const width = wish('indent:spaces') ? amounts.find((amount) => [2, 3, 4, 8].includes(amount)) : undefined;
  // "Tabs, not spaces" and a short "2 spaces" need no word for indentation.
  const isIndent =
    terms.includes('indent') ||
    (terms.includes('indent:tabs') && terms.includes('indent:spaces')) ||
    (width && object.terms.every((term) => STYLE_TERM.test(term)));
  const isLength =
    terms.includes('line-length') || (value?.unit === 'character' && /^(line|wrap)$/m.test(terms.join('\n')));
  const lengths = amounts.filter((amount) => amount >= 60 && amount <= 250);
  const style: Style = {
    ...(isIndent ? { indentStyle: choice('indent', 'tabs', 'spaces'), indentWidth: width } : {}),
    lineWidth: isLength && lengths.length === 1 ? lengths[0] : undefined,
    quotes: choice('quotes', 'single', 'double'),
    semicolons: wish('semicolon'),
    trailingCommas: wish('trailing-comma'),
  };
  return Object.fromEntries(Object.entries(style).filter(([, one]) => one !== undefined));
}

export function styleStatements(rule: Rule): StyleStatement[] {
  const { clauses, language, topic } = readingOf(rule);
  return clauses.flatMap<StyleStatement>((clause) => {
    const { span, mood, polarity, action, object, rejected, conditions, exceptions, weakTerms, languages } =
      clause;
    const own = [...object.terms, ...(rejected?.terms ?? [])];
    const terms = [...own, action?.term ?? '', ...(topic?.terms ?? [])];
    const isAsked = mood === 'statement' ? !clause.refersBack && object.terms.length <= 3 : mood !== 'remark';
    if (!isAsked || polarity === 'may' || !terms.some((term) => term === 'wrap' || STYLE_TERM.test(term)))
      return [];
    const style = styleIn(clause, terms);
    const { length } = Object.keys(style);
    if (
      length === 0 ||
      isAboutText(`${rule.headings.at(-1)?.text}. ${rule.lead?.text} ${rule.text}`, language)
    )
      return [];
    const others = own.filter(
      (term) => !STYLE_TERM.test(term) && !weakTerms.includes(term) && !languages.includes(term),
    );
    // In "no semicolons, single quotes" the "no" may or may not reach the rest of the list.
    const isUnclear =
      conditions.length + exceptions.length > 0 ||
      others.length > MAX_OTHER_TERMS ||
      clause.code.length > 1 ||
      (length > 1 && (polarity === 'dont' || (rejected?.terms.length ?? 0) > 1));
    const unread = isUnclear ? [span] : [];
    const saysMore = others.length > 0;
    return { kind: 'style', rule, span, polarity: 'do', within: [], except: [], unread, style, saysMore };
  });
}
