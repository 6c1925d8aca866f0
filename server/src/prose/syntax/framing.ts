/** What headings, labels and parent items say about the rules under them. */
import type { Document } from '../../text/document';
import { cached, memoize } from '../../text/memo';
import type { Span } from '../../text/span';
import { anyCase, firstCase, namedCase } from './cases';
import { NONE, collect, languagesIn, pathsIn, phraseOf } from './phrase';
import { recognise } from './language';
import type { Framing } from './reading-types';
import type { Frame, Heading, Rule } from '../extract/rule';
import { type Token, has, hasAny, isMark, says } from './tokens';
import { disambiguate } from './disambiguate';
import { fits } from '../languages';
import { LIGHT_ACTIONS, isNegated } from './verb';
import { demands, forbids, isLike, isWord, negates } from './words';

export const TOP: Framing = {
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

interface Label {
  tokens: readonly Token[];
  words: readonly Token[];
  /** The words that say what it is about. */
  content: readonly Token[];
  /** It ends in a colon. */
  introduces: boolean;
}

/** "Never commit secrets" is a rule of its own, and the items under it are not negated by it. */
const negatesItems = anyCase<[label: Label, negation: Token]>([
  {
    name: 'a negation with one word at most negates its items',
    example: '## Do not edit\n- The schema',
    when: ({ content, words, introduces }, negation) =>
      content.length === 0 ||
      (content.length === 1 &&
        (introduces ||
          !negates(words[0]) ||
          content[0]?.sense.verb ||
          (has(negation, 'never') && !/^never$/i.test(negation.text)))),
  },
  {
    name: 'a ban that points at its items negates them',
    example: 'Never run these commands in production:\n- `make reset`',
    when: ({ words, introduces }) => introduces && (negates(words.at(-1)) || says(words, 'pronoun')),
  },
]);

/** The negation is about leaving the items out, or about the section as a whole. */
const sparesItems = anyCase<[label: Label, negation: Token]>([
  {
    name: 'a label that forbids leaving out does not forbid its items',
    example: '## Never skip\n- `npm test`',
    when: ({ words }, negation) => {
      const rest = words.slice(words.indexOf(negation) + 1);
      return !isNegated(words) || rest.some((word) => isLike(word, 'bypass', 'ignore', 'forget', 'miss'));
    },
  },
  {
    name: 'a negation after a title is about its items only if it bans using or changing them',
    example: '## Workflow (never optional)\n- `npm test`',
    when: ({ tokens }, negation) => {
      const at = tokens.indexOf(negation);
      const next = tokens.slice(at + 1).find((token) => isWord(token) && !has(token, 'filler'));
      const followsTitle = isMark(tokens[at - 1], '(—:,') && tokens.slice(0, at).some(isWord);
      return (
        followsTitle && forbids(negation) && next && !isLike(next, 'use', 'run', 'edit', 'read', 'commit')
      );
    },
  },
]);

const specialMarker = firstCase<[Label], Framing['marker']>([
  {
    name: 'a ❌ on a subject heads faults',
    example: '## ❌ Caching\n- Use the logger',
    when: ({ tokens, content }) => content.length > 0 && tokens.some((token) => isMark(token, '❌')),
    then: 'wrong',
  },
  {
    name: '"Background" heads remarks',
    example: '## Background\n- Handlers live in `api/`',
    when: ({ words, content }) => words.length <= 2 && has(words[0], 'aside') && content.length <= 1,
    then: 'remark',
  },
]);

const headsBothKinds = namedCase({
  name: '"Do and don\'t" heads both kinds',
  example: "## Do and don't\n- Use the logger",
  when: (words: readonly Token[]) =>
    says(words, 'and', 'or') && words.some(({ text }) => /^do(?:'?s)?$|^always$/i.test(text)),
});

const onlyDescribes = namedCase({
  name: 'a bare "not" in a label forbids nothing',
  example: '## Not included\n- Billing',
  when: (words: readonly Token[], negation: Token) =>
    has(negation, 'not') &&
    !says(words, 'may') &&
    !words.some(
      ({ text }, at) =>
        /^(?:do|to)$/i.test(text) &&
        (Math.abs(at - words.indexOf(negation)) === 1 || at === words.length - 1),
    ),
});

/** What a label such as "Never", "❌ Bad" or "Things to avoid" makes of what follows it. */
export function markerOf(tokens: readonly Token[], introduces: boolean): Framing['marker'] {
  const words = tokens.filter(isWord);
  const content = words.filter(
    (token) => token.sense.term && !hasAny(token, 'weak', 'abstract', 'broad', 'wrong'),
  );
  const label = { tokens, words, content, introduces };
  if (headsBothKinds(words)) return undefined;
  const negation = words.find(negates);
  if (negation && !says(words, 'condition', 'except') && negatesItems(label, negation)) {
    if (sparesItems(label, negation)) return undefined;
    if (onlyDescribes(words, negation)) return 'remark';
    if (has(negation, 'never') || /[A-Z]{3}/.test(negation.text)) return 'never';
    return has(negation, 'avoid') ? 'avoid' : 'dont';
  }
  if (content.length > MAX_LABEL_TERMS) return undefined;
  if (content.length === 0 && tokens.some((token) => isMark(token, '❌'))) return 'never';
  if (says(words, 'wrong')) return 'wrong';
  const isDemand = words.some(demands) || /^do$/i.test(words[0]?.text ?? '') || isMark(tokens[0], '✅');
  return specialMarker(label) ?? (isDemand && content.length === 0 ? 'do' : undefined);
}

const TITLE_ROLES = ['section', 'abstract', 'broad', 'norm', 'wrong', 'taste'] as const;

/** The terms of a title that say what it is about, where "General guidelines" has none. */
export const subjectsIn = (tokens: readonly Token[]): readonly string[] =>
  collect(
    tokens,
    (token) => !token.sense.language && !hasAny(token, ...TITLE_ROLES, 'weak') && token.sense.term,
  );

const nounOf = (token: Token): string | false | undefined =>
  !hasAny(token, ...TITLE_ROLES) && !/^code$/i.test(token.text) && token.sense.term;

/** The verb of "Do not edit", listed or not. */
const deedIn = (tokens: readonly Token[]): string | undefined =>
  tokens
    .map(disambiguate)
    .find(
      ({ sense }, at) =>
        (tokens[at]?.sense.command || (sense.verb && !tokens[at]?.sense.verb && at > 0)) &&
        !LIGHT_ACTIONS.has(sense.term ?? ''),
    )?.sense.term;

/** Under a sub-heading or a whole rule, the items may just as well give the cure. */
function markerBelow({ marker, deed }: Framing): Framing['marker'] {
  if (marker === 'remark') return marker;
  return marker && marker !== 'do' && !deed ? 'wrong' : undefined;
}

function within(outer: Framing, document: Document, span: Span, isHeading: boolean): Framing {
  const tokens = recognise(document, span.start, span.end)?.tokens ?? [];
  const phrase = phraseOf(document, tokens);
  const languages = languagesIn(tokens);
  const introduces = isMark(tokens.at(-1), ':');
  const isLabel = isHeading || introduces || tokens.length <= 4;
  const paths = isLabel ? pathsIn(tokens) : NONE;
  const isCondition = says(tokens, 'condition', 'conditionEnd', 'except') || has(tokens[0], 'scope');
  const marker = isLabel ? markerOf(tokens, introduces) : undefined;
  return {
    topics: [...outer.topics, subjectsIn(tokens)],
    terms: [...outer.terms, ...phrase.terms],
    nouns: [...outer.nouns, ...collect(tokens, nounOf)],
    languages: languages.length > 0 ? languages : outer.languages,
    paths: paths.length > 0 ? paths : outer.paths,
    conditions: isCondition ? [...outer.conditions, phrase] : outer.conditions,
    marker: marker ?? markerBelow(outer),
    deed: marker && deedIn(tokens),
    isRecord: (outer.isRecord && !marker) || (isLabel && fits('titlesRecord', phrase.text)) || undefined,
    isNormative:
      (outer.isNormative && outer.topics.length > 1) || says(tokens, 'norm') || tokens.some(demands),
    declaresException:
      outer.declaresException ||
      says(tokens, 'override') ||
      (tokens.length <= 3 && has(tokens[0], 'exception')),
  };
}

const framingsOf = memoize<Document, Map<Heading | Rule, Framing>>(() => new Map());

export function framingOf({ document, headings, lead, parent }: Frame): Framing {
  const known = framingsOf(document);
  const above = lead ?? parent;
  if (above) return cached(known, above, () => within(framingOf(above), document, above.span, false));
  return headings.reduce(
    (outer, heading) => cached(known, heading, () => within(outer, document, heading.span, true)),
    TOP,
  );
}
