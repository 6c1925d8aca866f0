/** Finding a clause's verb, and whether it is commanded or negated. */
import { anyCase, namedCase } from './cases';
import { type Token, has, hasAny, isArticle, isMark, says } from './tokens';
import { fits } from '../languages';
import type { Vocabulary } from '../languages/vocabulary';
import { demands, firstWord, forbids, isContent, isLike, isWord, negates } from './words';

/** Verbs that say little beyond their object. */
export const LIGHT_ACTIONS: ReadonlySet<string> = new Set(['use', 'run', 'add', 'write', 'put']);
const isLight = ({ sense }: Token): boolean => LIGHT_ACTIONS.has(sense.term ?? '');

/** The words up to a relative clause, whose verbs and negations are its own. */
export function headOf(main: readonly Token[]): readonly Token[] {
  const end = main.findIndex((token, at) => at > 0 && has(token, 'relative'));
  return end < 0 ? main : main.slice(0, end);
}

const endsOpening = anyCase<[token: Token, at: number, head: readonly Token[]]>([
  {
    name: '"use" ends an opening phrase that has no comma',
    example: 'For font sizes use `rem`',
    when: ({ sense }, at) => at > 1 && sense.command && sense.term === 'use',
  },
  {
    name: 'an order before a quotation ends an opening phrase that has no comma',
    example: 'In error messages say "sign in"',
    when: ({ sense }, at, head) => at > 1 && sense.command && head[at + 1]?.kind === 'quote',
  },
]);

/** Where the clause proper starts, after an opening such as "To run the tests,". */
export function startOf(head: readonly Token[]): number {
  if (!has(head[0], 'scope')) return firstWord(head);
  const comma = head.findIndex((token) => isMark(token, ',:'));
  const verb = comma < 0 ? head.findIndex(endsOpening) : -1;
  return verb < 0 ? firstWord(head, comma + 1) : verb;
}

const isPlural = (token?: Token): boolean => /[^su]s$/.test(token?.text ?? '') && !!token?.sense.term;

/** "Arrays end with" and "the trial lasts 14 days": a verb stands between a noun of its own number and what follows. */
function agrees(verb: Token, head: readonly Token[]): boolean {
  const at = head.indexOf(verb);
  const next = head[at + 1];
  const opensPhrase =
    hasAny(next, 'means', 'determiner', 'every') || (!!next && next.kind !== 'word' && isWord(next));
  const goesOn = opensPhrase || hasAny(next, 'scope', 'only') || isLike(next, 'before', 'after');
  if (isPlural(verb)) return has(head[0], 'every') || opensPhrase || (goesOn && has(head[0], 'determiner'));
  return !!verb.sense.command && isPlural(head[at - 1]) && goesOn;
}

/** A first word that could give an order is sometimes part of the subject. */
const isSubject = anyCase<[first: Token, rest: readonly Token[], head: readonly Token[]]>([
  {
    name: 'a word before another verb is a noun',
    example: 'Refresh tokens expire after a day',
    when: (first, [, verb], head) =>
      verb?.sense.verb &&
      !hasAny(verb, 'weak', 'common') &&
      !isLight(first) &&
      !isLike(first, 'let') &&
      agrees(verb, head),
  },
  {
    name: 'a word before "are", "must" or "live" is a noun',
    example: 'Log files are rotated',
    when: (_, rest) =>
      rest.some(
        (token) =>
          has(token, 'is') ||
          /^(?:must|should|may)/.test(token.text) ||
          (token.sense.term === 'put' && /^(?:live|go|belong|reside|sit)/.test(token.text)),
      ),
  },
]);

const isOrderElsewhere = anyCase<[head: readonly Token[], first: Token | undefined, vocabulary: Vocabulary]>([
  {
    name: 'a Russian order may stand anywhere',
    example: 'Функции пиши короткими',
    when: (head, _, { commandForm }) =>
      commandForm &&
      head.some((token) => token.sense.command && !has(token, 'is') && fits('likelyOrder', token.text)),
  },
  {
    name: 'a Chinese order may follow its place',
    example: '在入口处校验参数',
    when: (head, first, { stem }) =>
      !stem && hasAny(first, 'not', 'scope') && head.some(({ sense }) => sense.verb),
  },
  {
    name: '"ask" gives an order',
    example: 'Consult the owner first',
    when: (_, first, { commandForm }) =>
      !commandForm && has(first, 'ask') && !/(?:ing|ed|s|al|ion)$/.test(first?.text ?? ''),
  },
]);

export function isImperative(head: readonly Token[], vocabulary: Vocabulary): boolean {
  if (vocabulary.verbLast) {
    const last = head.findLast(isWord);
    return (!!last?.sense.verb || has(last, 'not')) && !says(head, 'is');
  }
  const start = startOf(head);
  const first = head[start];
  if (isOrderElsewhere(head, first, vocabulary)) return true;
  if (!first?.sense.command) return false;
  if (vocabulary.commandForm || !vocabulary.stem) return true;
  if (head.slice(0, start).some(({ text }) => /^(?:an?|the|our|your|its)$/i.test(text))) return false;
  const rest = head.slice(start + 1, start + 5);
  return hasAny(rest[0], 'filler', 'every') ? rest[0]?.text !== 'of' : !isSubject(first, rest, head);
}

const isVerb = (token?: Token): boolean =>
  token?.kind === 'word' && !!token.sense.verb && !!token.sense.term && !has(token, 'atMost');

const isNounAfter = namedCase({
  name: 'a noun follows "no", "avoid" or "prefer"',
  example: 'Avoid log noise',
  when: (previous: Token | undefined, { text }: Token) =>
    /^(?:no|avoid|prefer|favou?r|omit|skip)$/i.test(previous?.text ?? '') && !text.endsWith('ing'),
});

/** The verb that "must", "never" or "is" leads to, past words of grammar. */
function verbAfter(head: readonly Token[], auxiliary: number): Token | undefined {
  const at = head.findIndex(
    (token, index) =>
      index >= auxiliary &&
      (token.sense.term || token.kind !== 'word' || isArticle(token) || has(token, 'scope')),
  );
  const next = head[at];
  return next && isVerb(next) && !isNounAfter(head[at - 1], next) ? next : undefined;
}

/** A first word that could be the verb is sometimes the object of a later one. */
const isLaterVerb = anyCase<[token: Token, first: Token, second: Token | undefined, vocabulary: Vocabulary]>([
  {
    name: 'a Chinese verb before "file" is a noun if a verb of placing follows',
    example: '测试文件放在 `spec/` 下',
    when: (token, first, second, { stem }) =>
      !stem && token.sense.term === 'put' && !isLight(first) && has(second, 'weak'),
  },
  {
    name: 'a Russian order is known by its ending',
    example: 'Миграции создавай в `db/`',
    when: (token, _first, _second, { commandForm }) =>
      commandForm && isVerb(token) && token.sense.command && fits('sureOrder', token.text),
  },
]);

export function actionOf(
  head: readonly Token[],
  imperative: boolean,
  vocabulary: Vocabulary,
): Token | undefined {
  if (vocabulary.verbLast) return head.findLast(isVerb);
  const start = startOf(head);
  const first = head[start];
  if (imperative && first && isVerb(first))
    return head.find((token) => isLaterVerb(token, first, head[start + 1], vocabulary)) ?? first;
  const auxiliary = head.findIndex((token) => negates(token) || demands(token) || hasAny(token, 'is', 'may'));
  if (auxiliary >= 0) {
    const verb = verbAfter(head, auxiliary);
    // In English the verb can be nowhere else.
    if (verb || (/^[a-z]/i.test(head[auxiliary]?.text ?? '') && head.some(({ text }) => /^[a-z]/.test(text))))
      return verb;
  }
  const verbs = head.slice(imperative ? 0 : Math.max(start, 1)).filter(isVerb);
  return (
    verbs.find((verb) => verb.sense.term === 'put' && agrees(verb, head)) ??
    verbs.find((verb) => isLight(verb) && !verb.text.endsWith('ings')) ??
    verbs.find((verb) => agrees(verb, head)) ??
    (imperative || auxiliary >= 0 ? verbs[0] : undefined)
  );
}

const followsObject = namedCase({
  name: 'a bare "no" after the object negates something else',
  example: 'Delete branches not merged in a year',
  when: (head: readonly Token[], at: number, action?: Token) =>
    action && /^[a-z]/i.test(action.text) && head.slice(head.indexOf(action) + 1, at).some(isContent),
});

const omits = ({ text }: Token): boolean => fits('omits', text);

/** "Никогда не" and "never, ever, not" are still one negation. */
const cancelOut = namedCase({
  name: 'a ban on omitting is a demand',
  example: 'Never skip the tests',
  when: (head: readonly Token[], first: Token, second: Token) =>
    omits(first) !== omits(second) &&
    !says(head.slice(head.indexOf(first) + 1, head.indexOf(second) + 2), 'or'),
});

export function isNegated(head: readonly Token[], action?: Token): boolean {
  const [first, second] = head.filter(
    (token, at) => forbids(token) || (negates(token) && !followsObject(head, at, action)),
  );
  return !!first && !(second && cancelOut(head, first, second));
}
