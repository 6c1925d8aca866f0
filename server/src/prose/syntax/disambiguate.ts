/** Words whose meaning depends on their neighbours. */
import { type Case, firstCase } from './cases';
import { NO_ROLES } from './lexicon';
import { type Token, has, hasAny } from './tokens';
import { ORDINARY_WORDS } from '../meanings/families';
import { isWholePart } from '../meanings/groups';
import type { Role } from '../languages/vocabulary';
import { fits } from '../languages';
import { demands, forbids, isLike, negates, termOfWord } from './words';

/** A word, and the sentence around it. */
type InSentence = [
  token: Token,
  previous: Token | undefined,
  next: Token | undefined,
  tokens: readonly Token[],
];
type Change = (token: Token, tokens: readonly Token[]) => Partial<Token>;

const IDLE = new Set<Role>(['weak', 'idle']);
const MODAL_ADJECTIVE =
  /^(?:[a-z]{4,}ed|forbidden|optional|mandatory|confirmation|approval|permission|consent|automatic)$/i;

const meaning = (term?: string, ...roles: Role[]): Partial<Token> => ({
  sense: { roles: new Set(roles), term },
});
const asPlainWord: Change = ({ text }) => ({ sense: { roles: NO_ROLES, term: text.toLowerCase() } });
const asIdle: Change = ({ sense }) => ({ sense: { roles: IDLE, term: sense.term } });
const asVerb: Change = ({ sense }) => ({ sense: { ...sense, verb: true } });

const isUnlisted = ({ sense, text }: Token): boolean =>
  !sense.verb && sense.roles.size === 0 && /^[a-z]{4,}$/.test(text);

/** The word that ends the phrase of "leave": "leave the types off", "leave the version alone". */
function particleOfLeave(tokens: readonly Token[]): string | undefined {
  const at = tokens.findIndex(({ text }) => /^leave$/i.test(text));
  const end = tokens
    .slice(at + 2, at + 7)
    .find(({ text, kind }) => /^(?:alone|untouched|unchanged|out|off)$/.test(text) || kind === 'mark');
  return at >= 0 && end?.kind === 'word' ? end.text : undefined;
}

function directionAfter(verb: Token, tokens: readonly Token[]): string | undefined {
  const at = tokens.indexOf(verb);
  return tokens.slice(at + 2, at + 6).find(({ text }) => text === 'up' || text === 'down')?.text;
}

/** Words that have a second meaning, as written. */
const HOMONYMS: (Case<InSentence> & { words: string[]; then: Change })[] = [
  {
    name: '"leave … alone" forbids edits',
    example: 'Leave the version alone',
    words: ['Leave', 'leave', 'alone', 'untouched', 'unchanged'],
    when: (_token, _previous, _next, tokens) => /^(?:alone|un\w+)$/.test(particleOfLeave(tokens) ?? ''),
    then: ({ text }) =>
      !/^leave$/i.test(text)
        ? meaning(undefined, 'filler')
        : { sense: { roles: NO_ROLES, term: '!edit', verb: true, command: true } },
  },
  {
    name: '"leave … out" forbids',
    example: 'Leave type hints out',
    words: ['Leave', 'leave'],
    when: (_token, _previous, _next, tokens) => /^(?:out|off)$/.test(particleOfLeave(tokens) ?? ''),
    then: () => meaning(undefined, 'dont'),
  },
  {
    name: '"alone" after code means "only"',
    example: 'Send events through `Relay` alone',
    words: ['alone'],
    when: (_token, previous, _next, tokens) => previous?.literal && !particleOfLeave(tokens),
    then: () => meaning(undefined, 'only'),
  },
  {
    name: '"round … down" is one verb',
    example: 'Round the total down',
    words: ['Round', 'round'],
    when: (token, _previous, _next, tokens) => directionAfter(token, tokens),
    then: (token, tokens) => ({
      sense: { ...token.sense, term: `rounding:${directionAfter(token, tokens)}` },
    }),
  },
  {
    name: "a counted approval is a reviewer's, not the user's consent",
    example: 'A release needs one approval',
    words: ['approval'],
    when: (_, previous) => previous?.sense.number === 1,
    then: () => meaning(termOfWord('reviewer')),
  },
  {
    name: '"keep it …-free" forbids',
    example: 'Keep replies emoji-free',
    words: ['free'],
    when: ({ start }, previous, next, [first]) =>
      first?.sense.term === 'put' && previous?.end === start - 1 && !next?.sense.term,
    then: () => meaning(undefined, 'dont'),
  },
  {
    name: '"exactly once" is a count',
    example: 'Retry an upload only once',
    words: ['once'],
    when: (_, previous) => /^(?:only|exactly|at most)$/.test(previous?.text ?? ''),
    then: () => ({
      kind: 'number',
      sense: { roles: NO_ROLES, number: 1 },
      unit: { unit: 'time', factor: 1 },
    }),
  },
  {
    name: 'an HTTP method is no verb',
    example: 'Answer a DELETE with no body',
    words: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    when: (_token, previous, _next, tokens) =>
      previous && !negates(previous) && tokens.some(({ text }) => /[a-z]/.test(text)),
    then: ({ text }) => meaning(text),
  },
  {
    name: '"REST" in capitals is the kind of API',
    example: 'Serve orders over REST',
    words: ['REST'],
    when: () => true,
    then: () => meaning('api:rest'),
  },
  {
    name: '"above the" and "below the" name places',
    example: 'Load images below the fold lazily',
    words: ['above', 'below'],
    when: (_token, _previous, next, tokens) =>
      next?.text === 'the' && !tokens[tokens.indexOf(next) + 1]?.literal,
    then: asPlainWord,
  },
  {
    name: '"warning" inside a sentence is a noun',
    example: 'Log a warning',
    words: ['warning'],
    when: (_, previous) => previous,
    then: () => meaning(termOfWord('warn')),
  },
];
const HOMONYM_WORDS = new Set(HOMONYMS.flatMap(({ words }) => words));
const homonym = firstCase<InSentence, Change>(
  HOMONYMS.map((one) => ({
    ...one,
    when: (...args) => one.words.includes(args[0].text) && one.when(...args),
  })),
);

const anyWord = firstCase<InSentence, Change>([
  {
    name: '"one" counts after a bound',
    example: 'Export at most one class',
    when: ({ sense }, previous) =>
      sense.number === 1 && (hasAny(previous, 'atMost', 'atLeast') || previous?.text === 'exactly'),
    then: () => ({ kind: 'number' }),
  },
  {
    name: '"one" counts reviewers',
    example: 'A release needs one reviewer',
    when: ({ sense }, _previous, next) =>
      sense.number === 1 && /^(?:approval|reviewer)$/.test(next?.text ?? ''),
    then: () => ({ kind: 'number' }),
  },
  {
    name: 'a name that is also a word needs its capital',
    example: 'Log each click',
    when: ({ sense, text }, previous) =>
      sense.term?.includes(':') &&
      ORDINARY_WORDS.has(text.toLowerCase()) &&
      (!previous || !/^[A-Z]/.test(text)),
    then: asPlainWord,
  },
  {
    name: 'a modal word before a noun is an adjective',
    example: 'Fill in the required fields',
    when: (token, _previous, next) =>
      !token.sense.term &&
      next?.sense.term &&
      next.start === token.end + 1 &&
      (negates(token) || demands(token) || hasAny(token, 'may', 'ask', 'alone')) &&
      MODAL_ADJECTIVE.test(token.text) &&
      !isLike(next, 'before', 'first') &&
      !(has(next, 'idle') && has(token, 'ask')),
    then: asPlainWord,
  },
  {
    name: '"every service" narrows nothing',
    example: 'Log errors in every service',
    when: ({ sense }, previous, _next, tokens) =>
      (has(previous, 'every') ||
        (previous && has(previous, 'filler') && has(tokens[tokens.indexOf(previous) - 1], 'every'))) &&
      isWholePart(sense.term),
    then: asIdle,
  },
  {
    name: 'a noun after code only says what kind of thing it is',
    example: 'Send events through the `Relay` bus',
    when: (token, previous, next, tokens) =>
      previous?.literal &&
      (has(token, 'kindOf') ||
        (previous.literal.kind === 'name' &&
          tokens[tokens.indexOf(previous) - 1]?.text === 'the' &&
          token.sense.term &&
          !token.sense.verb &&
          !next?.sense.term)),
    then: asIdle,
  },
  {
    name: 'an unknown first word before "the" or code is an order',
    example: 'Shim the parser',
    when: (token, previous, next) => {
      const { sense, text } = token;
      if (previous || sense.verb || !sense.term || isLike(token, 'before', 'after')) return false;
      if (!/^[A-Za-z][a-z]{2,}$/.test(text) || /(?:[^s]s|ing|ed|ly)$/.test(text) || sense.language)
        return false;
      const takesCode = next?.literal?.quoted && sense.roles.size === 0 && !/(?:ion|ment|er)$/.test(text);
      return (
        !sense.term.includes(':') &&
        (takesCode || has(next, 'determiner') || /^(?:all|every|each)$/.test(next?.text ?? ''))
      );
    },
    then: ({ sense }) => ({ sense: { ...sense, verb: true, command: true } }),
  },
  {
    name: 'an unknown word in -ed after "are" is a verb',
    example: 'Assets are fingerprinted',
    when: (token, previous) =>
      token.text.endsWith('ed') && isUnlisted(token) && /^(?:is|are|be|gets?)$/i.test(previous?.text ?? ''),
    then: asVerb,
  },
  {
    name: 'an unknown word after "do not" or "must" is a verb',
    example: 'Do not shim parsers',
    when: (token, previous, _next, [first]) =>
      previous &&
      previous.sense.roles.size > 0 &&
      isUnlisted(token) &&
      !/(?:[^s]s|ing|ed|ly)$/.test(token.text) &&
      !token.sense.term?.includes(':') &&
      (/^(?:do not|don['’]t|(?:must|should)(?: not| never)?)$/i.test(previous.text) ||
        (previous === first && /^never$/i.test(first.text))),
    then: asVerb,
  },
  {
    name: '"read-only" before a noun forbids nothing',
    example: 'Return frozen objects',
    when: ({ sense }, previous, next) =>
      sense.term === '!edit' && !sense.verb && next?.sense.term && !has(previous, 'is'),
    then: asPlainWord,
  },
  {
    name: '"are immutable" forbids edits',
    example: 'Invoices are immutable',
    when: ({ sense }, previous) => sense.term === '!mutable' && has(previous, 'is'),
    then: ({ sense }) => ({ sense: { ...sense, term: '!edit' } }),
  },
  {
    name: 'a file that is "off limits" is not to be edited',
    example: '`schema.sql` is off-limits',
    when: (token, previous, _next, tokens) =>
      has(previous, 'is') &&
      forbids(token) &&
      fits('locked', token.text) &&
      tokens[tokens.indexOf(token) - 2]?.literal?.kind === 'path',
    then: () => meaning('!edit'),
  },
  {
    name: '"strictly" before a negation only stresses it',
    example: 'Editing the schema is strictly forbidden',
    when: (token, _previous, next) => has(token, 'only') && negates(next) && fits('strictly', token.text),
    then: () => meaning(undefined, 'filler'),
  },
  {
    name: '"as this" before a noun gives no reason',
    example: 'Never push as this user',
    when: ({ text }, _previous, next) =>
      text === 'as this' && next?.sense.term && !next.sense.verb && !fits('finiteVerb', next.text),
    then: () => meaning(undefined, 'means'),
  },
  {
    name: 'a last "if" or "except" opens nothing',
    example: 'Never write an empty if',
    when: (token, previous, next) =>
      previous && (!next || next.text === '.') && hasAny(token, 'except', 'condition'),
    then: ({ text }) => meaning(text),
  },
]);

/** Gives a word the meaning that it has among its neighbours. For `map` over the tokens of one sentence. */
export function disambiguate(token: Token, at: number, tokens: readonly Token[]): Token {
  if (token.kind !== 'word') return token;
  const [previous, next] = [tokens[at - 1], tokens[at + 1]];
  const change =
    (HOMONYM_WORDS.has(token.text) && homonym(token, previous, next, tokens)) ||
    anyWord(token, previous, next, tokens);
  return change ? { ...token, ...change(token, tokens) } : token;
}
