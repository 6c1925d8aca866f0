/** Words whose meaning depends on their neighbours. */
import { NO_ROLES, type Sense } from './lexicon';
import { type Token, has } from './tokens';
import { ORDINARY_WORDS } from '../meanings/families';
import { isWholePart } from '../meanings/groups';
import type { Role } from '../languages/vocabulary';
import { demands, negates } from './words';

const FILLER = new Set<Role>(['filler']);
const ONLY = new Set<Role>(['only']);
const BAN = new Set<Role>(['dont']);
const IDLE = new Set<Role>(['weak', 'idle']);

/** In "the required fields" and "deprecated calls", the first word demands and forbids nothing. */
function isAdjective(token: Token, next?: Token): boolean {
  if (token.sense.term !== undefined || next?.sense.term === undefined || next.start !== token.end + 1)
    return false;
  if (next.sense.term === 'before' || next.sense.term === 'first' || (has(next, 'idle') && has(token, 'ask')))
    return false;
  const isModal =
    negates(token) || demands(token) || has(token, 'may') || has(token, 'ask') || has(token, 'alone');
  return (
    isModal &&
    /^(?:[a-z]{4,}ed|forbidden|optional|mandatory|confirmation|approval|permission|consent|automatic)$/i.test(
      token.text,
    )
  );
}

/** No list has every verb, but only a verb opens a sentence before "the". */
function isUnlistedVerb({ kind, sense, text }: Token, next?: Token): boolean {
  if (kind !== 'word' || sense.verb || !sense.term || sense.language || sense.term.includes(':'))
    return false;
  if (!/^[A-Za-z][a-z]{2,}$/.test(text) || /(?:[^s]s|ing|ed|ly)$/.test(text)) return false;
  if (has(next, 'determiner') || /^(?:all|every|each)$/.test(next?.text ?? '')) return true;
  return !!next?.literal?.quoted && sense.roles.size === 0 && !/(?:ion|ment|er)$/.test(text);
}

/** Only a verb follows "do not" or "must", and only a participle stands between "are" and "with". */
function isVerbByPlace({ kind, sense, text }: Token, at: number, tokens: readonly Token[]): boolean {
  if (at === 0 || kind !== 'word' || sense.verb || sense.roles.size > 0 || !/^[a-z]{4,}$/.test(text))
    return false;
  const previous = tokens[at - 1]?.text.toLowerCase() ?? '';
  if (text.endsWith('ed')) return /^(?:is|are|be|gets?)$/.test(previous);
  return (
    !/(?:[^s]s|ing|ly)$/.test(text) &&
    !sense.term?.includes(':') &&
    (/^(?:do not|don['’]t|(?:must|should)(?: not| never)?)$/.test(previous) ||
      (at === 1 && previous === 'never'))
  );
}

/** What "leave" means, by the word that ends its phrase: "leave the types off", "leave the version alone". */
const LEAVING = new Map<string, Sense>([
  ['out', { roles: BAN }],
  ['off', { roles: BAN }],
  ['alone', { roles: NO_ROLES, term: '!edit', verb: true, command: true }],
]);

type Resolver = (token: Token, at: number, tokens: readonly Token[]) => Partial<Token> | false | undefined;

const meaning = (term: string | undefined, roles = NO_ROLES): Partial<Token> => ({ sense: { roles, term } });

const leave: Resolver = (_token, at, tokens) => {
  const end = tokens.slice(at + 2, at + 7).find(({ text, kind }) => LEAVING.has(text) || kind === 'mark');
  const sense = end && LEAVING.get(end.text);
  return sense && { sense };
};

/** In a sentence that is not all capitals, these are methods and no verbs. */
const httpMethod: Resolver = ({ text }, at, tokens) =>
  at > 0 && !negates(tokens[at - 1]) && tokens.some((other) => /[a-z]/.test(other.text)) && meaning(text);

/** "Round the total down". */
const rounding: Resolver = ({ sense }, at, tokens) => {
  const way = tokens.slice(at + 2, at + 6).find(({ text }) => text === 'up' || text === 'down');
  return way && { sense: { ...sense, term: `rounding:${way.text}` } };
};

const side: Resolver = ({ text }, at, tokens) =>
  tokens[at + 1]?.text === 'the' && !tokens[at + 2]?.literal && meaning(text);

/** Words that have a second meaning, as written. */
const RESOLVERS = new Map<string, Resolver>([
  ['leave', leave],
  ['Leave', leave],
  ...['GET', 'POST', 'PUT', 'PATCH', 'DELETE'].map((method) => [method, httpMethod] as const),
  ['Round', rounding],
  ['round', rounding],
  // "Below the fold" and "above the fold" are different places.
  ...['above', 'below'].map((word) => [word, side] as const),
  ['REST', () => meaning('api:rest')],
  ['warning', (_token, at) => at > 0 && meaning('warn')],
  [
    'alone',
    (_token, at, tokens) =>
      tokens.slice(Math.max(0, at - 6), at).some(({ text }) => /^leave$/i.test(text))
        ? meaning(undefined, FILLER)
        : !!tokens[at - 1]?.literal && meaning(undefined, ONLY),
  ],
  [
    'once',
    (_token, at, tokens) =>
      /^(?:only|exactly|at most)$/.test(tokens[at - 1]?.text ?? '') && {
        kind: 'number',
        sense: { roles: NO_ROLES, number: 1 },
        unit: { unit: 'time', factor: 1 },
      },
  ],
  // An approval that is counted is a reviewer's, and not the user's consent.
  ['approval', (_token, at, tokens) => tokens[at - 1]?.sense.number === 1 && meaning('reviewer')],
  // "Keep replies emoji-free" is a ban.
  [
    'free',
    ({ start }, at, tokens) =>
      tokens[0]?.sense.term === 'put' &&
      tokens[at - 1]?.end === start - 1 &&
      !tokens[at + 1]?.sense.term &&
      meaning(undefined, BAN),
  ],
]);

/** "One" is mostly a filler, but counts after "at most". */
const counts = (previous?: Token, next?: Token): boolean =>
  has(previous, 'atMost') ||
  has(previous, 'atLeast') ||
  previous?.text === 'exactly' ||
  /^(?:approval|reviewer)$/.test(next?.text ?? '');

/** Neither "in every service" nor the noun in "the `Relay` bus" narrows anything. */
function addsNothing(token: Token, at: number, tokens: readonly Token[]): boolean {
  const [earlier, previous] = [tokens[at - 2], tokens[at - 1]];
  const { term, verb } = token.sense;
  if (!previous?.literal)
    return (
      (has(previous, 'every') || (has(earlier, 'every') && has(previous, 'filler'))) && isWholePart(term)
    );
  const isApposed =
    previous.literal.kind === 'name' &&
    earlier?.text === 'the' &&
    !verb &&
    !!term &&
    !tokens[at + 1]?.sense.term;
  return isApposed || has(token, 'kindOf');
}

const byPlace: Resolver = (token, at, tokens) => {
  const [previous, next] = [tokens[at - 1], tokens[at + 1]];
  const { sense, text } = token;
  if (token.kind !== 'word') return undefined;
  if (sense.number === 1 && counts(previous, next)) return { kind: 'number' };
  if (
    sense.term?.includes(':') &&
    ORDINARY_WORDS.has(text.toLowerCase()) &&
    (at === 0 || !/^[A-Z]/.test(text))
  )
    return meaning(text.toLowerCase());
  if (isAdjective(token, next)) return meaning(text.toLowerCase());
  if (addsNothing(token, at, tokens)) return meaning(sense.term, IDLE);
  if (at === 0 && isUnlistedVerb(token, next) && sense.term !== 'before' && sense.term !== 'after')
    return { sense: { ...sense, verb: true, command: true } };
  if (isVerbByPlace(token, at, tokens)) return { sense: { ...sense, verb: true } };
  // "Invoices are immutable" forbids edits, where "immutable data" is a kind of data.
  if (sense.term === '!edit' && !sense.verb && next?.sense.term && !has(previous, 'is'))
    return meaning(text.toLowerCase());
  if (sense.term === '!mutable' && has(previous, 'is')) return { sense: { ...sense, term: '!edit' } };
  // "A bare except" and a last "if" open nothing.
  return (
    at > 0 &&
    (!next || next.text === '.') &&
    (has(token, 'except') || has(token, 'condition')) &&
    meaning(text)
  );
};

/** For `map` over the tokens of one sentence. */
export function inContext(token: Token, at: number, tokens: readonly Token[]): Token {
  const change = RESOLVERS.get(token.text)?.(token, at, tokens) || byPlace(token, at, tokens);
  return change ? { ...token, ...change } : token;
}
