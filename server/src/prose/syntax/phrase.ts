/** Lists drawn from tokens. A large workspace keeps several for each rule, so they are shared and have no spare room. */
import type { Document } from '../../text/document';
import type { Phrase } from './reading-types';
import { type Token, has } from './tokens';
import { isWord } from './words';

export const NONE: readonly never[] = [];

/** A copy of exactly the right size, where `push` and `filter` leave room to grow. */
export const compact = <Item>(list: readonly Item[]): readonly Item[] =>
  list.length > 0 ? list.slice() : NONE;

const SHORT = 20;

/** The distinct values that tokens give. */
export function collect(
  tokens: readonly Token[],
  pick: (token: Token) => string | undefined | false,
): readonly string[] {
  let found: string[] | undefined;
  for (let at = 0; at < tokens.length; at++) {
    const value = pick(tokens[at] as Token);
    if (!value) continue;
    if (!found) found = [value];
    else if (found.length >= SHORT || !found.includes(value)) found.push(value);
  }
  if (!found) return NONE;
  if (found.length > SHORT) return [...new Set(found)];
  return found.length > 1 ? found.slice() : found;
}

/** A list that holds all of a part's, or the part's own if it holds no more. */
export const orPart = (whole: readonly string[], part: readonly string[] = NONE): readonly string[] =>
  whole.length === part.length ? part : whole;

const codeOf = ({ literal }: Token): string | undefined => literal?.text;
const pathOf = ({ literal, sense }: Token): string | false =>
  literal?.kind === 'path' && !sense.language && literal.text;
const languageOf = ({ sense }: Token): string | undefined => sense.language;

export const codeIn = (tokens: readonly Token[]): readonly string[] => collect(tokens, codeOf);
export const pathsIn = (tokens: readonly Token[]): readonly string[] => collect(tokens, pathOf);
export const languagesIn = (tokens: readonly Token[]): readonly string[] => collect(tokens, languageOf);

function termOf(token: Token): string | undefined | false {
  const { kind, unit, sense } = token;
  if (kind === 'number')
    return unit?.unit === 'space' ? 'indent:spaces' : unit?.unit === 'line' && sense.number === 1 && 'line';
  if (sense.roles.size === 0) return sense.term;
  // Only a negation inside a phrase gets here: "branches that are not merged".
  return has(token, 'not') || /^do(?: not|n.t)$/.test(token.text)
    ? 'not'
    : !has(token, 'atMost') && !has(token, 'ask') && sense.term;
}

export function phraseOf(document: Document, tokens: readonly Token[]): Phrase {
  const code = codeIn(tokens);
  return {
    text: document.text.slice(tokens.find(isWord)?.start ?? 0, tokens.findLast(isWord)?.end ?? 0),
    terms: collect(tokens, termOf),
    code,
    paths: code.length > 0 ? orPart(pathsIn(tokens), code) : NONE,
  };
}
