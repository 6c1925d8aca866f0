/** Splits a rule into words, numbers, code and punctuation, each with its meaning. */
import { namedCase } from './cases';
import { type Lexicon, NO_ROLES, type Sense, type Unit, type Word, lexiconOf } from './lexicon';
import { type Literal, capitalisedLanguage, isLiteral, literalOf } from './literals';
import { en } from '../languages/en';
import type { Role, Vocabulary } from '../languages/vocabulary';

export interface Token {
  /** `literal` is code, a path or an identifier, whether or not it is in backticks. */
  kind: 'word' | 'number' | 'literal' | 'quote' | 'mark';
  /** As written. Marks are in their ASCII form. */
  text: string;
  start: number;
  end: number;
  sense: Sense;
  literal?: Literal;
  unit?: Unit;
}

export const has = (token: Token | undefined, role: Role): boolean =>
  !!token && token.sense.roles !== NO_ROLES && token.sense.roles.has(role);
export function hasAny(token: Token | undefined, ...roles: Role[]): boolean {
  if (token && token.sense.roles !== NO_ROLES)
    for (const role of roles) if (token.sense.roles.has(role)) return true;
  return false;
}

/** Whether some token has one of the roles. */
export function says(tokens: readonly Token[], ...roles: Role[]): boolean {
  for (const { sense } of tokens)
    if (sense.roles !== NO_ROLES) for (const role of roles) if (sense.roles.has(role)) return true;
  return false;
}

export const isMark = (token: Token | undefined, marks: string): boolean =>
  token?.kind === 'mark' && marks.includes(token.text);

export const isArticle = (token?: Token): boolean => /^(?:an?|the)$/i.test(token?.text ?? '');

const NO_SENSE: Sense = { roles: NO_ROLES };
const MARKS: Record<string, string> = {
  '，': ',', '、': ',', '。': '.', '！': '!', '？': '?', '；': ';', '：': ':', '（': '(', '）': ')', '％': '%',
  '–': '—', '--': '—', '-': '—', '->': '→', '=>': '→', '<=': '≤', '>=': '≥', '“': '"', '”': '"', '«': '"', '»': '"', '「': '"', '」': '"',
  '✗': '❌', '✘': '❌', '✖': '❌', '🚫': '❌', '⛔': '❌', '🛑': '❌', '❎': '❌', '👎': '❌', '✓': '✅', '✔': '✅', '👍': '✅',
}; // prettier-ignore

const LETTER = 'A-Za-z0-9\\u00c0-\\u024f\\u0400-\\u04ff';
const TOKEN = new RegExp(
  [
    '(``.+?``|`[^`]+`|"[^"`\\n]{1,100}"|“[^”`\\n]{1,100}”|«[^»`\\n]{1,100}»|「[^」`\\n]{1,100}」)',
    // Link targets, section numbers, comments and tags demand nothing.
    '(\\]\\([^()\\s]*\\)|§+ ?\\d+(?:[.–-]\\d+)*|<!--[^>]*>|</?[a-z][a-z_-]*(?: [^<>]*)?>)',
    `((?:https?://|(?<![${LETTER}])(?:\\*?\\.{1,2}/?|~/|[/@$]|--(?=[a-z])))?[${LETTER}]+(?:(?:[_./'’]+|,(?=\\d{3}\\b)|-(?=[\\w-]{0,40}(?:/|\\.[a-z])))[${LETTER}]+)*(?:\\(\\)|/(?![${LETTER}])|\\+\\+|#)?)`,
    '([\\u3005\\u3041-\\u30fa\\u30fc\\u3400-\\u9fff]+)',
    '([-=]>|[<>]=|(?<=\\s)--?(?=\\s)|🚫|🛑|👎|👍|[,.;:!?()|%+<>≤≥=→—–"“”«»「」，、。！？；：（）％❌✗✘✖⛔❎✅✓✔])',
  ].join('|'),
  'g',
);
const NUMBER = /^v?(\d+(?:,\d{3})*(?:\.\d+)?)(?:\.[\dx]+)?([a-zа-я]{1,3})?$/i;
const SCRIPT_RUN = /\p{sc=Han}+|\p{sc=Hiragana}+|[\p{sc=Katakana}ー]+/gu;
const SHORT_UNITS = new Map(Object.entries({ s: 'second', m: 'minute', min: 'minute', h: 'hour', d: 'day' }));

const isNounAndPreposition = namedCase({
  name: 'a noun and a preposition are no phrasal verb',
  example: 'Avoid null checks in handlers',
  when: (phrase: Sense, last?: Word, previous?: Token) =>
    phrase.verb && last?.sense.roles.has('scope') && (previous?.sense.term || isArticle(previous)),
});

/** How much of "an hour" the word before it makes. */
const SHARES = new Map(Object.entries({ once: 1, half: 0.5, quarter: 0.25 }));
const ORDINALS = 'third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

const isOrdinal = namedCase({
  name: 'an ordinal after "the" is a number',
  example: 'Give up on the third attempt',
  when: ({ text }: Token, previous?: Token, next?: Token) =>
    previous?.text === 'the' && ORDINALS.includes(text) && !/^(?:party|person)$/.test(next?.text ?? ''),
});

const isOneUnit = namedCase({
  name: '"a" before a unit of time is one',
  example: 'Keep logs for a month',
  when: (previous?: Token) => previous?.sense.term === undefined,
});

const isShareOfUnit = namedCase({
  name: '"half an hour" and "once a day" are one number',
  example: 'Expire sessions after half an hour',
  when: (word?: Token) => SHARES.has(word?.text ?? ''),
});

/** The number that "third" or the "a" of "a month" stands for. Takes a "half" or "quarter of" off `earlier`. */
function takeImpliedNumber(
  word: Token,
  earlier: Token[],
  next?: Token,
  afterNext?: Token,
): number | undefined {
  const previous = earlier.at(-1);
  if (isOrdinal(word, previous, next)) return ORDINALS.indexOf(word.text) + 3;
  if ((word.text !== 'a' && word.text !== 'an') || !next) return undefined;
  // "A second reviewer" is no time.
  const isTime =
    next.text === 'second'
      ? afterNext?.kind !== 'word'
      : /^(?:minute|hour|day|week|month|year)$/.test(next.text);
  if (!isTime) return undefined;
  const back = previous?.text === 'of' ? -2 : -1;
  if (isShareOfUnit(earlier.at(back))) return SHARES.get(earlier.splice(back)[0]?.text ?? '');
  return isOneUnit(previous) ? 1 : undefined;
}

const token = (
  kind: Token['kind'],
  text: string,
  start: number,
  sense: Sense,
  end = start + text.length,
): Token => ({
  kind,
  text,
  start,
  end,
  sense,
  literal: undefined,
  unit: undefined,
});

let segmenter: Intl.Segmenter | undefined;

class Tokeniser {
  readonly tokens: Token[] = [];
  /** For each token, its dictionary word, while phrases are still to be joined. */
  private readonly words: (Word | undefined)[] = [];
  private readonly english = lexiconOf(en);
  private readonly own: Lexicon;

  constructor(
    private readonly text: string,
    private readonly offset: number,
    vocabulary: Vocabulary,
  ) {
    this.own = lexiconOf(vocabulary);
  }

  read(): Token[] {
    TOKEN.lastIndex = 0;
    for (let match; (match = TOKEN.exec(this.text));) {
      const start = this.offset + match.index;
      if (match[1]?.startsWith('`')) this.addLiteral(match[1], start);
      else if (match[1]) this.addQuotation(match[1], start);
      else if (match[3]) this.addSpaced(match[3], start);
      else if (match[4]) this.addUnspaced(this.own.standardise(match[4]), start);
      else if (match[5])
        this.add(token('mark', MARKS[match[5]] ?? match[5], start, NO_SENSE, start + match[5].length));
    }
    return this.joinPhrases();
  }

  private add(next: Token, word?: Word): void {
    this.tokens.push(next);
    this.words.push(word);
  }

  private addLiteral(written: string, start: number): void {
    const { literal, sense } = literalOf(written);
    const next = token(sense.number === undefined ? 'literal' : 'number', written, start, sense);
    next.literal = literal;
    this.add(next);
  }

  /** A quotation is a sample of text, whatever it says, unless it is one word. */
  private addQuotation(written: string, start: number): void {
    const inner = written.slice(1, -1).toLowerCase();
    const term = /^[a-z]+$/.test(inner) ? this.english.word(inner).sense.term : undefined;
    this.add(token('quote', written, start, { roles: NO_ROLES, term: term ?? inner.replaceAll(':', '∶') }));
  }

  private addSpaced(written: string, start: number): void {
    let lower = written.toLowerCase();
    // A borrowed word may open a phrase of the language itself: "lock-файл".
    const isOwn =
      written.charCodeAt(0) >= 0x250 ||
      (this.own.vocabulary.latin && !this.isTechnology(lower)) ||
      (this.own !== this.english && this.own.word(lower).phrases);
    const lexicon = isOwn ? this.own : this.english;
    const isPlain = /^[A-Z]?[a-z]+$/.test(written);
    if (!isPlain && !lexicon.has(lower)) {
      const [, digits, suffix] = NUMBER.exec(written) ?? [];
      if (digits)
        return this.addNumber(written, start, Number(digits.replaceAll(',', '')), suffix?.toLowerCase());
      if (isLiteral(written)) return this.addLiteral(written, start);
      const slash = written.indexOf('/');
      if (slash > 0) {
        for (const { 0: part, index } of written.matchAll(/[^/]+/g)) this.addSpaced(part, start + index);
        return;
      }
    }
    if (!isPlain) lower = this.own.standardise(lower.replace('’', "'"));
    const word = lexicon.word(isPlain || lexicon.has(lower) ? lower : lower.replace(/'s$/, ''));
    const named = capitalisedLanguage(written, this.text, start - this.offset);
    this.add(token('word', written, start, named ?? word.sense), named ? undefined : word);
  }

  private isTechnology(word: string): boolean {
    const { term, language } = this.english.word(word).sense;
    return !this.own.has(word) && (!!language || !!term?.includes(':'));
  }

  private unitOf(name: string): Unit | undefined {
    return this.own.unit(name) ?? this.english.unit(SHORT_UNITS.get(name) ?? name);
  }

  private addNumber(written: string, start: number, value: number, suffix?: string): void {
    const next = token('number', written, start, {
      roles: NO_ROLES,
      number: suffix === 'k' ? value * 1000 : value,
    });
    if (suffix) next.unit = this.unitOf(suffix);
    // As a word too, for names such as "ISO 8601".
    this.add(next, { text: written, stem: written, sense: NO_SENSE });
  }

  /** Takes the longest entry at each place. What lies between entries is split by the runtime's dictionary. */
  private addUnspaced(run: string, start: number): void {
    let at = this.takeUnit(run, 0, start);
    let unknown = at;
    while (at < run.length) {
      let length = Math.min(this.own.longest, run.length - at);
      while (length > 0 && !this.isEntry(run, at, length, at > unknown)) length--;
      if (length === 0) {
        at++;
        continue;
      }
      this.addUnknown(run.slice(unknown, at), start + unknown);
      const text = run.slice(at, at + length);
      const { sense } = this.own.word(text);
      this.add(token(sense.number === undefined ? 'word' : 'number', text, start + at, sense));
      unknown = at = this.takeUnit(run, at + length, start);
    }
    this.addUnknown(run.slice(unknown), start + unknown);
  }

  /** Gives a number the unit that follows it, and returns where the run goes on. */
  private takeUnit(run: string, at: number, start: number): number {
    const last = this.tokens.at(-1);
    if (last?.kind !== 'number' || last.unit) return at;
    const name = [3, 2, 1]
      .map((length) => run.slice(at, at + length))
      .find((text) => text && this.own.unit(text));
    if (!name) return at;
    last.unit = this.own.unit(name);
    last.end = start + at + name.length;
    return at + name.length;
  }

  /** In Japanese a lone kanji is a word only outside a compound, and a loanword only if it is whole. */
  private isEntry(run: string, at: number, length: number, afterUnknown: boolean): boolean {
    const text = run.slice(at, at + length);
    if (!this.own.has(text)) return false;
    const { sense } = this.own.word(text);
    const next = run[at + length] ?? '';
    if (sense.number !== undefined) return this.own.unit(next) !== undefined;
    if (!this.own.vocabulary.grammar) return true;
    const previous = afterUnknown ? (run[at - 1] ?? '') : '';
    if (/^[ァ-ー]{1,3}$/.test(text)) return !/[ァ-ー]/.test(length < 3 ? previous + next : previous);
    return length > 1 || sense.term === 'name' || !/\p{sc=Han}/u.test(previous + next);
  }

  private addUnknown(text: string, start: number): void {
    if (!text) return;
    for (const { 0: run, index } of text.matchAll(SCRIPT_RUN)) {
      if (this.own.vocabulary.grammar?.test(run)) continue;
      segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
      const parts =
        run.length > 2 && run.length < 50 && /\p{sc=Han}/u.test(run)
          ? segmenter.segment(run)
          : [{ segment: run, index: 0 }];
      for (const part of parts)
        this.add(
          token('word', part.segment, start + index + part.index, { roles: NO_ROLES, term: part.segment }),
        );
    }
  }

  private phraseAt(at: number, previous?: Token): NonNullable<Word['phrases']>[number] | undefined {
    const { words } = this;
    const next = words[at + 1];
    if (!next) return undefined;
    return words[at]?.phrases?.find(({ stems, exact, sense }) => {
      if (stems[1] !== (exact ? next.text : next.stem)) return false;
      if (!stems.every((stem, step) => (exact ? words[at + step]?.text : words[at + step]?.stem) === stem))
        return false;
      return !isNounAndPreposition(sense, words[at + stems.length - 1], previous);
    });
  }

  /** Makes one token of each phrase, and of each number with its unit. */
  private joinPhrases(): Token[] {
    const { tokens } = this;
    const result: Token[] = [];
    for (let at = 0; at < tokens.length; at++) {
      let next = tokens[at] as Token;
      const phrase = this.phraseAt(at, result.at(-1));
      if (phrase) {
        at += phrase.stems.length - 1;
        const { end } = tokens[at] as Token;
        next = token(
          'word',
          this.text.slice(next.start - this.offset, end - this.offset),
          next.start,
          phrase.sense,
        );
      }
      const following = tokens[at + 1];
      const number = takeImpliedNumber(next, result, following, tokens[at + 2]);
      if (number) next.sense = { roles: NO_ROLES, number };
      if (next.sense.number !== undefined && !next.unit) {
        if (following?.text === '%') next.unit = this.unitOf('percent');
        else if (following?.kind === 'word') next.unit = this.unitOf(following.text.toLowerCase());
        if (next.unit && following) [next.end, at] = [following.end, at + 1];
        if (next.unit || !has(next, 'filler')) next.kind = 'number';
      }
      result.push(next);
    }
    return result;
  }
}

/** `offset` is where the text starts in its document. */
export const tokensOf = (text: string, offset: number, vocabulary: Vocabulary): Token[] =>
  new Tokeniser(text, offset, vocabulary).read();
