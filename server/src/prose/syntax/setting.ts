/** What headings, labels and parent items say about the rules under them. */
import type { Document } from '../../text/document';
import { cached, memoize } from '../../text/memo';
import type { Span } from '../../text/span';
import { NONE, collect, languagesIn, pathsIn, phraseOf } from './phrase';
import { recognise } from './language';
import type { Setting } from './reading-types';
import type { Heading, Rule } from '../extract/rule';
import { type Token, has, isMark } from './tokens';
import { LIGHT_ACTIONS } from './verb';
import { demands, negates } from './words';

export const TOP: Setting = {
  topics: NONE,
  terms: NONE,
  nouns: NONE,
  languages: NONE,
  paths: NONE,
  conditions: NONE,
  isNormative: false,
  declaresException: false,
};
const MAX_LABEL_TERMS = 2;

/** What a label such as "Never", "❌ Bad" or "Things to avoid" makes of what follows it. */
export function markerOf(tokens: readonly Token[], introduces: boolean): Setting['marker'] {
  const words = tokens.filter(({ kind }) => kind !== 'mark');
  const says = (test: (token: Token) => boolean): boolean => words.some(test);
  const content = words.filter(
    (token) =>
      token.sense.term &&
      !has(token, 'weak') &&
      !has(token, 'abstract') &&
      !has(token, 'broad') &&
      !has(token, 'wrong'),
  );
  // "Do and don't" heads both kinds.
  if (
    says((token) => has(token, 'and') || has(token, 'or')) &&
    says((token) => /^do(?:'?s)?$|^always$/i.test(token.text))
  )
    return undefined;
  const negation = words.find(negates);
  // "Never commit secrets" is a rule of its own, and the items under it are not negated by it.
  const isOpen =
    content.length === 0 ||
    (content.length === 1 &&
      (introduces ||
        !negates(words[0]) ||
        !!content[0]?.sense.verb ||
        (has(negation, 'never') && negation?.text.toLowerCase() !== 'never')));
  const pointsOn = introduces && (negates(words.at(-1)) || says((token) => has(token, 'pronoun')));
  if (negation && (isOpen || pointsOn) && !says((token) => has(token, 'condition') || has(token, 'except'))) {
    if (has(negation, 'not') && !says((token) => /^(?:do|to)$/i.test(token.text) || has(token, 'may')))
      return 'remark';
    return has(negation, 'never') || /[A-Z]{3}/.test(negation.text)
      ? 'never'
      : has(negation, 'avoid')
        ? 'avoid'
        : 'dont';
  }
  if (content.length > MAX_LABEL_TERMS) return undefined;
  if (tokens.some((token) => isMark(token, '❌'))) return content.length === 0 ? 'never' : 'wrong';
  if (says((token) => has(token, 'wrong'))) return 'wrong';
  if (words.length <= 2 && has(words[0], 'aside') && content.length <= 1) return 'remark';
  return content.length === 0 &&
    (says(demands) || /^do$/i.test(words[0]?.text ?? '') || isMark(tokens[0], '✅'))
    ? 'do'
    : undefined;
}

const TITLE_ROLES = ['section', 'abstract', 'broad', 'norm', 'wrong', 'taste'] as const;
const STOCK_ROLES = [...TITLE_ROLES, 'weak'] as const;

/** The terms of a title that say what it is about, where "General guidelines" has none. */
export const subjectsIn = (tokens: readonly Token[]): readonly string[] =>
  collect(
    tokens,
    (token) => !token.sense.language && !STOCK_ROLES.some((role) => has(token, role)) && token.sense.term,
  );

function within(outer: Setting, document: Document, span: Span, isHeading: boolean): Setting {
  const tokens = recognise(document, span.start, span.end)?.tokens ?? [];
  const phrase = phraseOf(document, tokens);
  const languages = languagesIn(tokens);
  const introduces = isMark(tokens.at(-1), ':');
  const isLabel = isHeading || introduces || tokens.length <= 4;
  const paths = isLabel ? pathsIn(tokens) : NONE;
  const isCondition =
    tokens.some((token) => has(token, 'condition') || has(token, 'conditionEnd') || has(token, 'except')) ||
    has(tokens[0], 'scope');
  const marker = isLabel ? markerOf(tokens, introduces) : undefined;
  return {
    topics: [...outer.topics, subjectsIn(tokens)],
    terms: [...outer.terms, ...phrase.terms],
    nouns: [
      ...outer.nouns,
      ...collect(
        tokens,
        (token) =>
          !TITLE_ROLES.some((role) => has(token, role)) && !/^code$/i.test(token.text) && token.sense.term,
      ),
    ],
    languages: languages.length > 0 ? languages : outer.languages,
    paths: paths.length > 0 ? paths : outer.paths,
    conditions: isCondition ? [...outer.conditions, phrase] : outer.conditions,
    // Under a sub-heading or a whole rule, the items may just as well give the cure.
    marker:
      marker ??
      (outer.marker === 'remark' ? 'remark' : outer.marker && outer.marker !== 'do' ? 'wrong' : undefined),
    deed: marker
      ? tokens.find(({ sense }) => sense.command && !LIGHT_ACTIONS.has(sense.term ?? ''))?.sense.term
      : undefined,
    isNormative:
      (outer.isNormative && outer.topics.length > 1) ||
      tokens.some((token) => has(token, 'norm') || demands(token)),
    declaresException:
      outer.declaresException ||
      tokens.some((token) => has(token, 'override')) ||
      (tokens.length <= 3 && has(tokens[0], 'exception')),
  };
}

const settingsOf = memoize<Document, Map<Heading | Rule, Setting>>(() => new Map());

export function settingOf(rule: Rule): Setting {
  const { document, headings } = rule;
  const known = settingsOf(document);
  const above = rule.lead ?? rule.parent;
  if (above) return cached(known, above, () => within(settingOf(above), document, above.span, false));
  return headings.reduce(
    (outer, heading) => cached(known, heading, () => within(outer, document, heading.span, true)),
    TOP,
  );
}
