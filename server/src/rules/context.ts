/** Words whose meaning depends on their neighbours. */
import { demands, negates } from './clauses';
import { NO_ROLES } from './lexicon';
import { type Token, has } from './tokens';
import type { Role } from './vocabulary/vocabulary';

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

/** For `map` over the tokens of one sentence. */
export function inContext(token: Token, at: number, tokens: readonly Token[]): Token {
  const [previous, next] = [tokens[at - 1], tokens[at + 1]];
  const { sense } = token;
  if (
    sense.number === 1 &&
    token.kind === 'word' &&
    (has(previous, 'atMost') || has(previous, 'atLeast') || previous?.text === 'exactly')
  )
    return { ...token, kind: 'number' };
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
  // "A bare except" and a last "if" open nothing.
  if ((has(token, 'except') || has(token, 'condition')) && at > 0 && (!next || next.text === '.'))
    return { ...token, sense: { roles: NO_ROLES, term: token.text } };
  return token;
}
