/** Words whose meaning depends on their neighbours. */
import { NO_ROLES, type Sense } from './lexicon';
import { type Token, has } from './tokens';
import type { Role } from './vocabulary/vocabulary';
import { demands, negates } from './words';

const FILLER = new Set<Role>(['filler']);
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
  if (
    kind !== 'word' ||
    sense.verb ||
    sense.roles.size > 0 ||
    sense.language ||
    !/^[A-Za-z][a-z]{2,}$/.test(text)
  )
    return false;
  return (
    !/(?:[^s]s|ing|ed|ly|ion|ment|er)$/.test(text) &&
    !sense.term?.includes(':') &&
    (!!next?.literal?.quoted || /^(?:an?|the|all|every|each|your)$/.test(next?.text ?? ''))
  );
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
const LEAVING: Record<string, Sense> = {
  out: { roles: new Set(['dont']) },
  off: { roles: new Set(['dont']) },
  alone: { roles: NO_ROLES, term: '!edit', verb: true, command: true },
};

function partedSense({ text }: Token, at: number, tokens: readonly Token[]): Sense | undefined {
  const isLeave = (word?: Token): boolean => /^leave$/i.test(word?.text ?? '');
  if (text === 'alone' && tokens.slice(Math.max(0, at - 6), at).some(isLeave)) return { roles: FILLER };
  if (!isLeave(tokens[at])) return undefined;
  const end = tokens
    .slice(at + 2, at + 7)
    .find((word) => Object.hasOwn(LEAVING, word.text) || word.kind === 'mark');
  return end && LEAVING[end.text];
}

/** For `map` over the tokens of one sentence. */
export function inContext(token: Token, at: number, tokens: readonly Token[]): Token {
  const [previous, next] = [tokens[at - 1], tokens[at + 1]];
  const { sense } = token;
  if (
    sense.number === 1 &&
    token.kind === 'word' &&
    (has(previous, 'atMost') ||
      has(previous, 'atLeast') ||
      previous?.text === 'exactly' ||
      /^(?:approval|reviewer)$/.test(next?.text ?? ''))
  )
    return { ...token, kind: 'number' };
  if (token.text === 'once' && /^(?:only|exactly|at most)$/.test(previous?.text ?? ''))
    return {
      ...token,
      kind: 'number',
      sense: { roles: NO_ROLES, number: 1 },
      unit: { unit: 'time', factor: 1 },
    };
  // An approval that is counted is a reviewer's, and not the user's consent.
  if (token.text === 'approval' && previous?.sense.number === 1)
    return { ...token, sense: { roles: NO_ROLES, term: 'reviewer' } };
  if (isAdjective(token, next))
    return { ...token, sense: { roles: NO_ROLES, term: token.text.toLowerCase() } };
  // In "the `Relay` bus" the noun adds nothing to the name.
  const isApposed =
    previous?.literal?.kind === 'name' &&
    tokens[at - 2]?.text === 'the' &&
    !sense.verb &&
    sense.term &&
    !next?.sense.term;
  if (previous?.literal && (isApposed || has(token, 'kindOf')))
    return { ...token, sense: { roles: IDLE, term: sense.term } };
  if (at === 0 && isUnlistedVerb(token, next) && sense.term !== 'before' && sense.term !== 'after')
    return { ...token, sense: { ...sense, verb: true, command: true } };
  if (isVerbByPlace(token, at, tokens)) return { ...token, sense: { ...sense, verb: true } };
  const parted = token.text.length === 5 ? partedSense(token, at, tokens) : undefined;
  if (parted) return { ...token, sense: parted };
  // "Invoices are immutable" forbids edits, where "immutable data" is a kind of data.
  if (sense.term === '!mutable' && has(previous, 'is'))
    return { ...token, sense: { ...sense, term: '!edit' } };
  // "A bare except" and a last "if" open nothing.
  if ((has(token, 'except') || has(token, 'condition')) && at > 0 && (!next || next.text === '.'))
    return { ...token, sense: { roles: NO_ROLES, term: token.text } };
  return token;
}
