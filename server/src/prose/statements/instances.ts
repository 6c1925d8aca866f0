/** A kind of thing with its examples: "Never run destructive commands (`a`, `b`)", "generated files such as `c`". */
import type { Rule } from '../extract/rule';
import { isTime } from '../meanings/groups';
import { isBanWord } from './ban-words';
import { type Word, itemsOf } from './banned';

const MAX_KIND_WORDS = 4;

/**
 * The code that stands alone in a list of examples, which is forbidden whatever else is.
 * @param words Without the clause's verbs.
 * @param isKind Whether a word shows the examples to be things of the wanted sort, and not where some other thing is.
 */
export function instancesIn(rule: Rule, words: readonly Word[], isKind: (word: Word) => boolean): Word[] {
  const followsColon = (word: Word, at: number): boolean =>
    at > 0 && /[:：]/.test(rule.document.slice({ start: words[at - 1]?.end ?? 0, end: word.start }));
  const at = words.findIndex(
    (word, index) =>
      word.isBracketed || followsColon(word, index) || isBanWord('instances', rule.document.slice(word)),
  );
  const kind = words.slice(0, Math.max(at, 0));
  const isLimit = ({ role, term, isAside }: Word): boolean =>
    role === 'link' || role === 'within' || role === 'instead' || isTime(term) || !!isAside;
  if (kind.length > MAX_KIND_WORDS || !kind.some(isKind) || kind.some(({ isJoined }) => isJoined)) return [];
  const list = words.slice(at).filter((word) => !isBanWord('instances', rule.document.slice(word)));
  if ([...kind, ...list].some(isLimit) || list.some(({ code, term }) => !code && !term)) return [];
  return itemsOf(list).flatMap((item) => (item.length === 1 && item[0]?.code ? item : []));
}
