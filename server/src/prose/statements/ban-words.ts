/** Looks words up in each language's `bans.ts`. */
import { cached } from '../../text/memo';
import type { Span } from '../../text/span';
import type { Rule } from '../extract/rule';
import { VOCABULARIES } from '../languages';
import { anyPhrase } from '../languages/any-phrase';
import { type BanWords, entriesOf } from '../languages/vocabulary';
import { disambiguate } from '../syntax/disambiguate';
import { recognise } from '../syntax/language';
import type { Token } from '../syntax/tokens';

const patterns = new Map<string, RegExp>();

const patternOf = (list: keyof BanWords, extent: 'whole' | 'part'): RegExp =>
  cached(patterns, `${list} ${extent}`, () => {
    const source = anyPhrase(VOCABULARIES.flatMap(({ bans }) => entriesOf(bans[list])));
    return extent === 'whole' ? new RegExp(`^${source}$`, 'i') : new RegExp(source, 'gi');
  });

/** Whether a whole text is an entry of a list in any language. "Do **not**" is one token, so its stars go first. */
export const isBanWord = (list: keyof BanWords, text: string): boolean =>
  patternOf(list, 'whole').test(text.replaceAll('*', ''));

export const hasBanWord = (list: keyof BanWords, text: string): boolean =>
  text.replaceAll('*', '').search(patternOf(list, 'part')) >= 0;

/** Where a text has the phrases of a list. */
export const spansOf = (list: keyof BanWords, { document }: Rule, span: Span): Span[] =>
  [...document.slice(span).matchAll(patternOf(list, 'part'))].map(({ index, 0: text }) => ({
    start: span.start + index,
    end: span.start + index + text.length,
  }));

export const tokensIn = ({ document }: Rule, { start, end }: Span): Token[] =>
  recognise(document, start, end)?.tokens.map(disambiguate) ?? [];
