/** A vocabulary compiled for look-up, on first use. */
import { cached, memoize } from '../text/memo';
import { en } from './vocabulary/en';
import { FAMILIES, PROGRAMMING_LANGUAGES } from './vocabulary/technology';
import type { Role, Vocabulary } from './vocabulary/vocabulary';

/** What a word or phrase means. */
export interface Sense {
  roles: ReadonlySet<Role>;
  /** The key that it shares with its synonyms. Words that carry only grammar have none. */
  term?: string;
  verb?: boolean;
  /** A verb in a form that gives an order. */
  command?: boolean;
  /** A programming language. */
  language?: string;
  number?: number;
}

export interface Unit {
  unit: string;
  factor: number;
}

/** A phrase of several words. */
interface Entry {
  stems: readonly string[];
  /** Set if it does not inflect. */
  words?: readonly string[];
  sense: Sense;
}

/** One written word, with the phrases that it may start, longest first. */
export interface Word {
  text: string;
  stem: string;
  sense: Sense;
  phrases?: readonly Entry[];
}

export const NO_ROLES: ReadonlySet<Role> = new Set();
/** Words with only these roles still say what a rule is about. */
const CONTENT_ROLES = new Set<Role>([
  'weak',
  'taste',
  'degree',
  'effort',
  'abstract',
  'kindOf',
  'broad',
  'gradable',
  'norm',
  'idle',
  'common',
  'section',
  'aside',
  'wrong',
  'foreign',
]);
/** A word listed with one of these keeps the meaning of its stem: "handling" is still "handle". */
const NOUN_ROLES = new Set<Role>(['common', 'broad', 'section']);
/** Words that people type are remembered up to this number, so that a long editing session stays flat. */
const MAX_REMEMBERED = 50_000;

const entriesOf = (list: string): string[] => list.split(/,\s*/).filter(Boolean);

function merge(known: Sense | undefined, more: Partial<Sense>, role?: Role): Sense {
  const roles = known?.roles ?? NO_ROLES;
  return {
    roles: role ? new Set(roles).add(role) : roles,
    term: known?.term ?? more.term,
    verb: known?.verb ?? more.verb,
    command: known?.command ?? more.command,
    language: known?.language ?? more.language,
    number: known?.number ?? more.number,
  };
}

export class Lexicon {
  /** The length of the longest entry, for scripts without spaces. */
  longest = 0;
  private readonly written = new Map<string, Sense>();
  private readonly inflected = new Map<string, Sense>();
  private readonly phrases = new Map<string, Entry[]>();
  private readonly units = new Map<string, Unit>();
  private readonly stems = new Map<string, string>();
  private readonly words = new Map<string, Word>();

  private readonly variants = new Map<string, string>();

  constructor(readonly vocabulary: Vocabulary) {
    for (const [, variant = '', standard = ''] of vocabulary.variants?.matchAll(/(\S)(\S)/g) ?? [])
      this.variants.set(variant, standard);
    const { actions, verbs, things, roles, units, numbers } = vocabulary;
    const command = !vocabulary.commandForm;
    if (vocabulary === en) this.addTechnology();
    for (const [term, list] of Object.entries(actions)) this.add(list, { term, verb: true, command }, true);
    for (const [term, list] of Object.entries(things)) this.add(list, { term: term || undefined }, true);
    this.add(verbs, { verb: true, command }, true);
    this.add(roles.effort ?? '', { verb: true, command }, false);
    for (const [number, list] of Object.entries(numbers)) this.add(list, { number: Number(number) }, false);
    for (const [role, list] of Object.entries(roles)) this.add(list, {}, false, role as Role);
    for (const [key, list] of Object.entries(units)) {
      const [unit = '', factor = '1'] = key.split(' ').reverse();
      for (const entry of entriesOf(list))
        this.units.set(this.stemsOf(entry).join(' '), { unit, factor: Number(factor) });
    }
    for (const list of this.phrases.values())
      list.sort((a, b) => b.stems.length - a.stems.length || Number(!a.words) - Number(!b.words));
  }

  /** Takes a word in lower case. */
  word(text: string): Word {
    const known = this.words.get(text);
    if (known) return known;
    if (this.words.size >= MAX_REMEMBERED) for (const cache of [this.words, this.stems]) cache.clear();
    const stem = this.stem(text);
    const listed = this.written.get(text) ?? this.inflected.get(stem);
    const sense = merge(listed, {
      term: this.termFor(stem, listed),
      verb: !listed && this.vocabulary.surelyCommand?.test(text),
    });
    sense.command ||= sense.verb && this.vocabulary.commandForm?.test(text);
    const word = { text, stem, sense, phrases: this.phrases.get(stem) };
    this.words.set(text, word);
    return word;
  }

  /** The text in standard characters, at the same length. */
  standardise(text: string): string {
    return this.variants.size > 0
      ? text.replace(/./g, (character) => this.variants.get(character) ?? character)
      : text;
  }

  has(text: string): boolean {
    return this.written.has(text);
  }

  unit(text: string): Unit | undefined {
    return this.units.get(this.stemsOf(text).join(' '));
  }

  private termFor(stem: string, sense?: Sense): string | undefined {
    const isContent =
      !sense ||
      (sense.verb && !sense.roles.has('filler')) ||
      [...sense.roles].every((role) => CONTENT_ROLES.has(role));
    return isContent ? stem : undefined;
  }

  private stem(word: string): string {
    const { stem } = this.vocabulary;
    return stem ? cached(this.stems, word, stem) : word;
  }

  private stemsOf(entry: string): string[] {
    return this.vocabulary.stem ? entry.split(' ').map((word) => this.stem(word)) : [entry];
  }

  private add(list: string, sense: Partial<Sense>, inflects: boolean, role?: Role): void {
    for (const marked of entriesOf(list)) {
      const entry = marked.replaceAll('ё', 'е').replace('~', '');
      const stems = this.stemsOf(entry);
      const [first = ''] = stems;
      this.longest = Math.max(this.longest, entry.length);
      const anyForm = inflects || marked.endsWith('~');
      if (stems.length > 1) {
        this.addPhrase({ stems, words: anyForm ? undefined : entry.split(' ') }, sense, role);
        continue;
      }
      const known =
        this.written.get(entry) ??
        (anyForm || this.vocabulary.commandForm || (role && NOUN_ROLES.has(role))
          ? this.inflected.get(first)
          : undefined);
      this.written.set(entry, merge(known, sense, role));
      if (anyForm)
        this.inflected.set(first, merge(this.inflected.get(first), { ...sense, command: undefined }, role));
    }
  }

  private addPhrase({ stems, words }: Omit<Entry, 'sense'>, more: Partial<Sense>, role?: Role): void {
    const list = cached(this.phrases, stems[0] ?? '', () => []);
    const alike = list.filter(
      (phrase) =>
        phrase.stems.length === stems.length && phrase.stems.every((stem, at) => stem === stems[at]),
    );
    const same = alike.find((phrase) => phrase.words?.join() === words?.join());
    const sense = merge((same ?? alike.find((phrase) => !phrase.words))?.sense, more, role);
    sense.term ??= this.termFor(stems.join(' '), sense);
    sense.command ||= sense.verb;
    if (same) same.sense = sense;
    else list.push({ stems, words, sense });
  }

  private addTechnology(): void {
    for (const [language, { names }] of Object.entries(PROGRAMMING_LANGUAGES))
      this.add(names, { term: language, language }, false);
    for (const [family, { options = {} }] of Object.entries(FAMILIES))
      for (const [option, names] of Object.entries(options))
        this.add(names, { term: `${family}:${option}` }, false);
  }
}

export const lexiconOf = memoize((vocabulary: Vocabulary) => new Lexicon(vocabulary));
