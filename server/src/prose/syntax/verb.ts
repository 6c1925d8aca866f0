/** Finding a clause's verb, and whether it is commanded or negated. */
import { type Token, has, isMark } from './tokens';
import type { Vocabulary } from '../languages/vocabulary';
import { demands, firstWord, forbids, isContent, negates } from './words';

/** The words up to a relative clause, whose verbs and negations are its own. */
export function headOf(main: readonly Token[]): readonly Token[] {
  const end = main.findIndex((token, at) => at > 0 && has(token, 'relative'));
  return end < 0 ? main : main.slice(0, end);
}

/** Where the clause proper starts, after an opening such as "To run the tests,". */
export function startOf(head: readonly Token[]): number {
  const comma = has(head[0], 'scope') ? head.findIndex((token) => isMark(token, ',:')) : -1;
  if (comma >= 0 || !has(head[0], 'scope')) return firstWord(head, comma + 1);
  // "For font sizes use `px`" has no comma.
  const verb = head.findIndex(
    ({ sense }, at) => at > 1 && sense.command && (sense.term === 'use' || head[at + 1]?.kind === 'quote'),
  );
  return verb < 0 ? firstWord(head) : verb;
}

export function isImperative(head: readonly Token[], { verbLast, commandForm, stem }: Vocabulary): boolean {
  if (verbLast) {
    const last = head.findLast(({ kind }) => kind !== 'mark');
    return !!last && (!!last.sense.verb || has(last, 'not')) && !head.some((token) => has(token, 'is'));
  }
  const start = startOf(head);
  const first = head[start];
  if (commandForm)
    return (
      head.some(
        (token) => token.sense.command && !has(token, 'is') && /[йь]|(?:и|[аяу]ем|им)$/.test(token.text),
      ) || !!first?.sense.command
    );
  if (!stem && (has(first, 'not') || has(first, 'scope'))) return head.some(({ sense }) => sense.verb);
  if (has(first, 'ask') && !/(?:ing|ed|s|al|ion)$/.test(first?.text ?? '')) return true;
  if (
    !first?.sense.command ||
    head.slice(0, start).some(({ text }) => /^(?:an?|the|our|your|its)$/i.test(text))
  )
    return false;
  // In "Log files are rotated" the first word is a noun.
  const rest = head.slice(start + 1);
  const [next] = rest;
  if (!stem || has(next, 'filler') || has(next, 'every')) return next?.text !== 'of';
  // So it is in "Refresh tokens expire after a day".
  if (
    !LIGHT_ACTIONS.has(first.sense.term ?? '') &&
    first.sense.term !== 'let' &&
    rest[1]?.sense.verb &&
    agrees(rest[1], head) &&
    !has(rest[1], 'weak') &&
    !has(rest[1], 'common')
  )
    return false;
  return !rest
    .slice(0, 4)
    .some(
      (token) =>
        has(token, 'is') ||
        /^(?:must|should|may)/.test(token.text) ||
        (token.sense.term === 'put' && /^(?:live|go|belong|reside|sit)/.test(token.text)),
    );
}

const opensPhrase = (token?: Token): boolean =>
  has(token, 'means') ||
  has(token, 'determiner') ||
  has(token, 'every') ||
  (!!token && token.kind !== 'word' && token.kind !== 'mark');

const isPlural = (token?: Token): boolean => /[^su]s$/.test(token?.text ?? '') && !!token?.sense.term;

/** "Arrays end with" and "the trial lasts 14 days": a verb stands between a noun of its own number and what follows. */
function agrees(verb: Token, head: readonly Token[]): boolean {
  const at = head.indexOf(verb);
  const [previous, next] = [head[at - 1], head[at + 1]];
  const goesOn =
    opensPhrase(next) ||
    has(next, 'scope') ||
    has(next, 'only') ||
    ['before', 'after'].includes(next?.sense.term ?? '');
  if (isPlural(verb))
    return has(head[0], 'every') || opensPhrase(next) || (goesOn && has(head[0], 'determiner'));
  return !!verb.sense.command && isPlural(previous) && goesOn;
}

export function actionOf(
  head: readonly Token[],
  imperative: boolean,
  { verbLast, stem, commandForm }: Vocabulary,
): Token | undefined {
  const isVerb = (token: Token): boolean =>
    !!token.sense.verb && !!token.sense.term && token.kind === 'word' && !has(token, 'atMost');
  if (verbLast) return head.findLast(isVerb);
  const start = startOf(head);
  const opening = head[start];
  // In "测试文件放在", the first verb is a noun.
  const placing =
    !stem && !LIGHT_ACTIONS.has(opening?.sense.term ?? '') && has(head[start + 1], 'weak')
      ? head.find(({ sense }) => sense.term === 'put')
      : undefined;
  // In "Миграции храним", the first word is a noun.
  const order =
    commandForm && imperative
      ? head.find(
          (token) =>
            isVerb(token) && token.sense.command && /(?:[аяу]й|[аяу]йте|ите|[аяу]ем|им)$/.test(token.text),
        )
      : undefined;
  if (imperative && opening && isVerb(opening)) return placing ?? order ?? opening;
  const helper = head.findIndex(
    (token) => negates(token) || demands(token) || has(token, 'is') || has(token, 'may'),
  );
  if (helper >= 0) {
    let at = helper;
    while (
      head[at] &&
      !head[at]?.sense.term &&
      head[at]?.kind === 'word' &&
      !/^(?:an?|the)$/.test(head[at]?.text ?? '') &&
      !has(head[at], 'scope')
    )
      at++;
    const next = head[at];
    // After "no" or "prefer" comes a noun, unless it ends in -ing.
    const takesNoun = /^(?:no|avoid|prefer|favou?r|omit|skip)$/i.test(head[at - 1]?.text ?? '');
    if (next && isVerb(next) && (!takesNoun || next.text.endsWith('ing'))) return next;
    if (
      head.some(({ text }) => /^[a-z]/i.test(text) && !/^[A-Z]/.test(text)) &&
      head[helper]?.text.match(/^[a-z]/i)
    )
      return undefined;
  }
  const verbs = head.slice(imperative ? 0 : start > 0 ? start : 1).filter(isVerb);
  return (
    verbs.find((verb) => verb.sense.term === 'put' && agrees(verb, head)) ??
    verbs.find((verb) => LIGHT_ACTIONS.has(verb.sense.term ?? '') && !verb.text.endsWith('ings')) ??
    verbs.find((verb) => agrees(verb, head)) ??
    (imperative || helper >= 0 ? verbs[0] : undefined)
  );
}

/** Verbs that say little beyond their object. */
export const LIGHT_ACTIONS: ReadonlySet<string> = new Set(['use', 'run', 'add', 'write', 'put']);

/** "Must not be skipped" is a demand, but "никогда не" and "never, ever, not" are one negation. */
export function isNegated(head: readonly Token[], action?: Token): boolean {
  // After the verb and its object, a bare "no" is about something else: "Use Node 22 and no older one".
  const verb = action && /^[a-z]/i.test(action.text) ? head.indexOf(action) : -1;
  const object = verb < 0 ? -1 : head.findIndex((token, at) => at > verb && isContent(token));
  const negations = head.filter(
    (token, at) => forbids(token) || (negates(token) && (object < 0 || at < object)),
  );
  const [first, second] = negations;
  if (!first) return false;
  const cancels = (token: Token): boolean =>
    /^(?:skip|omit|leav|left|exclud|out|avoid|пропуск|опуск|省略|跳过)/i.test(token.text);
  return !(
    second &&
    cancels(first) !== cancels(second) &&
    !has(head[head.indexOf(second) + 1], 'or') &&
    !head.some((token) => has(token, 'or') && token.start < second.start && token.start > first.start)
  );
}
