/** A vocabulary compiled for look-up, on first use. */
import { cached, memoizeText, memoize } from '../../text/memo';
import { BORROWED } from '../languages';
import { FAMILIES } from '../meanings/families';
import { PROGRAMMING_LANGUAGES } from '../meanings/technology';
import { type Role, type Vocabulary, type WordList, entriesOf } from '../languages/vocabulary';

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
  /** Its words themselves if it is `exact`. */
  stems: readonly string[];
  /** It does not inflect. */
  exact: boolean;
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
  'exception',
  'ought',
]);
/** A word listed with one of these keeps the meaning of its stem: "handling" is still "handle". */
const NOUN_ROLES = new Set<Role>(['common', 'broad', 'section', 'exception']);
const roleSets = new Map<ReadonlySet<Role>, Map<Role, ReadonlySet<Role>>>();

/** Thousands of words share a few dozen sets. */
const withRole = (roles: ReadonlySet<Role>, role: Role): ReadonlySet<Role> =>
  cached(
    cached(roleSets, roles, () => new Map()),
    role,
    () => new Set(roles).add(role),
  );

function merge(known: Sense | undefined, more: Partial<Sense>, role?: Role): Sense {
  const roles = known?.roles ?? NO_ROLES;
  return {
    roles: role ? withRole(roles, role) : roles,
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
  private readonly exactPhrases = new Map<string, Entry[]>();
  private readonly units = new Map<string, Unit>();
  private readonly stem = memoizeText((word) => this.vocabulary.stem?.(word) ?? word);

  private readonly variants = new Map<string, string>();

  constructor(readonly vocabulary: Vocabulary) {
    for (const [, variant = '', standard = ''] of vocabulary.variants?.matchAll(/(\S)(\S)/g) ?? [])
      this.variants.set(variant, standard);
    const { actions, verbs, things, roles, units, numbers } = vocabulary;
    const command = !vocabulary.commandForm;
    if (vocabulary === BORROWED) this.addTechnology();
    for (const [term, list] of Object.entries(actions))
      this.add(list, { term: this.termOfKey(term), verb: true, command }, true);
    for (const [term, list] of Object.entries(things))
      this.add(list, { term: this.termOfKey(term) || undefined }, true);
    this.add(verbs, { verb: true, command }, true);
    this.add(roles.effort ?? '', { verb: true, command }, false);
    for (const [number, list] of Object.entries(numbers)) this.add(list, { number: Number(number) }, false);
    const weak = [roles.weak, roles.idle].join('\n');
    for (const [role, list] of Object.entries({ ...roles, weak })) this.add(list, {}, false, role as Role);
    for (const [key, list] of Object.entries(units)) {
      const [unit = '', factor = '1'] = key.split(' ').reverse();
      for (const entry of entriesOf(list))
        this.units.set(this.stemsOf(entry).join(' '), { unit, factor: Number(factor) });
    }
  }

  /** Takes a word in lower case. */
  readonly word = memoizeText((text): Word => {
    const stem = this.stem(text);
    const listed =
      this.written.get(text) ??
      this.written.get(this.vocabulary.respell?.(text) ?? text) ??
      this.inflected.get(stem);
    const sense = merge(listed, {
      term: this.termFor(stem, listed),
      verb: !listed && this.vocabulary.surelyCommand?.test(text),
    });
    sense.command ||= sense.verb && this.vocabulary.commandForm?.test(text);
    const phrases =
      this.exactPhrases.get(text)?.concat(this.phrases.get(stem) ?? []) ?? this.phrases.get(stem);
    return { text, stem, sense, phrases: phrases?.sort((a, b) => b.stems.length - a.stems.length) };
  });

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

  /** A key that English has no list for is an English word, and stands for what that word does. */
  private termOfKey(key: string): string {
    const isListed = Object.hasOwn(BORROWED.actions, key) || Object.hasOwn(BORROWED.things, key);
    return isListed || !/^[a-z]+$/.test(key) ? key : (lexiconOf(BORROWED).word(key).sense.term ?? key);
  }

  private termFor(stem: string, sense?: Sense): string | undefined {
    const isContent =
      !sense ||
      (sense.verb && !sense.roles.has('filler')) ||
      [...sense.roles].every((role) => CONTENT_ROLES.has(role));
    return isContent ? stem : undefined;
  }

  private stemsOf(entry: string): string[] {
    return this.vocabulary.stem ? entry.split(' ').map((word) => this.stem(word)) : [entry];
  }

  private add(list: WordList, sense: Partial<Sense>, inflects: boolean, role?: Role): void {
    const { stem, commandForm, irregular, plural } = this.vocabulary;
    const inflection = { ...sense, command: undefined };
    const keepsMeaning = !!commandForm || (!!role && NOUN_ROLES.has(role));
    for (const marked of entriesOf(this.standardise(list))) {
      const anyForm = inflects || marked.endsWith('~');
      const entry = marked.endsWith('~') ? marked.slice(0, -1) : marked;
      if (entry.length > this.longest) this.longest = entry.length;
      if (stem && entry.includes(' ')) {
        this.addPhrase(anyForm ? this.stemsOf(entry) : entry.split(' '), !anyForm, sense, role);
        continue;
      }
      const root = anyForm || keepsMeaning ? this.stem(entry) : '';
      const known = this.inflected.get(root);
      // "Utility" has the stem of "utilize", and not its meaning.
      const isOtherWord =
        !commandForm && !!sense.term && !sense.verb && known?.term !== undefined && known.term !== sense.term;
      this.written.set(
        entry,
        merge(
          this.written.get(entry) ?? (isOtherWord ? undefined : known),
          sense.command && irregular?.test(entry) ? inflection : sense,
          role,
        ),
      );
      if (isOtherWord && plural) this.written.set(plural(entry), this.written.get(entry) as Sense);
      if (anyForm) this.inflected.set(root, merge(known, inflection, role));
    }
  }

  private addPhrase(stems: readonly string[], exact: boolean, more: Partial<Sense>, role?: Role): void {
    const list = cached(exact ? this.exactPhrases : this.phrases, stems[0] ?? '', () => []);
    const key = stems.join(' ');
    const same = list.find((phrase) => phrase.stems[1] === stems[1] && phrase.stems.join(' ') === key);
    // "Go through" is both a verb and a word for the means.
    const verb = exact
      ? this.phrases.get(stems[0] ?? '')?.find((phrase) => phrase.stems.join(' ') === key)
      : undefined;
    const sense = merge((same ?? verb)?.sense, more, role);
    sense.term ??= this.termFor(key, sense);
    sense.command ||= sense.verb;
    if (same) same.sense = sense;
    else list.push({ stems, exact, sense });
  }

  private addTechnology(): void {
    for (const [language, { names }] of Object.entries(PROGRAMMING_LANGUAGES))
      this.add(names.replaceAll(', ', '\n'), { term: language, language }, false);
    for (const [family, { options = {} }] of Object.entries(FAMILIES))
      for (const [option, names] of Object.entries(options))
        this.add(names.replaceAll(', ', '\n'), { term: `${family}:${option}` }, false);
  }
}

export const lexiconOf = memoize((vocabulary: Vocabulary) => new Lexicon(vocabulary));
