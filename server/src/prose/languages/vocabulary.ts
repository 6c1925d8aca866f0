import type { CodeWords } from './code-words';

/** Words and phrases in lower case, one to a line. Where two entries overlap in a text, the longer wins. */
export type WordList = string;

export const entriesOf = (list: WordList): string[] => list.match(/\S(?:.*\S)?/g) ?? [];

/**
 * What a word does in a rule. A role that ends in `End` follows the words it governs, as in Japanese; its
 * partner precedes them.
 */
export type Role =
  // Polarity and strength.
  | 'never' // forbids outright: "never", "must not"
  | 'dont' // forbids: "do not"
  | 'avoid' // advises against
  | 'not' // negates without giving an order: "no", "doesn't"
  | 'must'
  | 'should'
  | 'prefer'
  | 'may'
  | 'hedge' // leaves it to the reader: "where appropriate"
  | 'only'
  | 'every'
  // The parts of a sentence.
  | 'condition'
  | 'conditionEnd'
  | 'except'
  | 'exceptEnd'
  | 'without'
  | 'instead' // introduces what is rejected
  | 'insteadEnd'
  | 'over' // like `instead`, but only after a `prefer`
  | 'reason'
  | 'reasonEnd'
  | 'cause' // a `reason` that cannot narrow a rule, as "which" and "so that" may: "because"
  | 'goal' // a `reason` that names the job when it opens the sentence: "in order to"
  | 'until' // a `condition` that turns a prohibition into a demand
  | 'example'
  | 'scope' // "in", "for": a condition when it opens the sentence
  | 'place' // "in", "under": marks a path as where something goes
  | 'means' // "with", "using"
  | 'topicEnd'
  | 'relative'
  | 'and'
  | 'or'
  | 'then' // always starts a new clause
  | 'is' // a finite verb that says how things are
  | 'was' // marks history or a passing state, which no rule is
  | 'pronoun' // stands for something said elsewhere
  | 'filler'
  | 'determiner' // a `filler` that opens a noun phrase
  | 'weak' // adds little to a noun: "file", "code"
  | 'idle' // a `weak` word that never tells two rules apart; list it here only
  | 'kindOf' // only says what kind of thing the code before it is: "the `saved` event"
  // Numbers.
  | 'atMost'
  | 'atMostEnd'
  | 'atLeast'
  | 'atLeastEnd'
  | 'above'
  | 'limit' // names the limit itself, and so allows everything up to it
  // Whole statements.
  | 'ask' // wants the user's consent
  | 'alone' // does without it
  | 'author' // whoever gives that consent: "me"
  | 'override' // declares an exception to another rule
  | 'exception' // does so only as a label, since it may also mean an error
  | 'oldCode' // says that some code is not the pattern
  | 'aside' // labels a remark: "Background", "Example"
  | 'wrong' // labels a list of what not to do
  | 'emphasis'
  // Vagueness.
  | 'taste' // a judgement, whatever it is said of: "properly"
  | 'ought' // a `taste` word that no list of features would use, so it is a demand even with no verb
  | 'degree' // a judgement unless the rest is specific: "small"
  | 'gradable' // like `degree`, but not before a noun, where it may be a technical term: "deep"
  | 'effort' // a verb that names no act: "handle"
  | 'abstract' // a whole field of concern: "edge cases", "performance"
  | 'broad' // a noun that names no particular thing: "solution"
  | 'common' // a word that every codebase has: "function", "name"
  // Other.
  | 'section' // titles a part of any instruction file: "Workflow"
  | 'norm' // titles a list of demands: "Standards"
  | 'foreign'; // belongs to another language in the same script

/** What a word list cannot say. Every language's pattern is tried, whatever language the text is in. */
export type Pattern =
  // Tried on a sentence, a title or a line.
  | 'pointsOn' // "the following"
  | 'pointsBack' // "above"
  | 'opensCaveat' // "Otherwise"; the text is given from its first letter
  | 'namesItsPlace' // "this section"
  | 'citesItem' // "step 2"
  | 'announcesExamples'
  | 'doubtsExistence' // "if `a` exists"
  | 'titlesRecord' // "CI status", "Changelog"
  | 'deniesLeave' // "you cannot"; the text is a clause's first two words
  | 'endsInParticle' // in a script without spaces, so the next line goes on with it
  | 'leadsToFile' // all that stands between a name and the file that has it: " type in "
  // Tried on one word.
  | 'abbreviation' // without its last full stop, which ends no sentence
  | 'loudModal' // in capitals it is grammar in any sentence, and never a value such as REQUIRED
  | 'omits' // a negation that means to leave out: "skip"
  | 'needed' // "required", which after "no" forbids nothing
  | 'prohibited' // a negation that can itself be negated: "forbidden"
  | 'locked' // says of a file that nobody is to change it: "read-only", but not "unchanged"
  | 'strictly' // an `only` that before a negation just stresses it
  | 'harms' // "breaks", "loses"
  | 'likelyOrder' // by its ending, for a verb that does not open its clause
  | 'sureOrder' // the same, where it has to outweigh the first word
  | 'finiteVerb' // by its ending
  | 'leadsToReplacement' // the "to" of "migrate from B to A"
  | 'leadsToMeans' // the "in" of "store sessions in Redis"
  | 'whether'; // makes a question one of yes or no, wherever it stands

/** What the fixes of a vague rule write. Braces hold a tab stop, and angle brackets in one make it a blank. */
export interface Rewrites {
  /**
   * Matches the vague words of a clause, and gives what takes their place. The first match counts. `$1` keeps a word,
   * and `{test}`, `{format}` and `{lint}` are the repository's commands.
   */
  inPlace: [vague: RegExp, exact: string][];
  /** A sentence to add to a rule that gives nothing to judge by. */
  criterion: string;
  /** The same for one that names no act. */
  act: string;
  /** The blank for a command that the repository does not have. */
  command: string;
  /** What earlier versions wrote, whose blanks may still stand in a file. */
  former: string[];
}

/** What it takes to be sure of all that a ban says. Entries match as written, and a final `*` stands for any ending. */
export interface BanWords {
  /** Leave a ban as it is. Most fillers do not: "again", "blindly", "your own". */
  neutral: WordList;
  /** Places and times that leave none out. */
  everywhere: WordList;
  /** May take back some of a ban that came before, besides the words whose roles make an exception. */
  caveats: WordList;
  /** Join the items of a list, but have neither of the roles `and` and `or`. */
  joins: WordList;
  /** Those verbs of `run` that show a bare name to be a program's. "Call" and "invoke" are said of functions too. */
  runs: WordList;
  /** Add nothing to a command, but name a part of a file: "the option in `tsconfig.json`". */
  commandNouns: WordList;
  generated: WordList;
  /** Mark a folder as where the files are, which "to" and "at" do not. */
  within: WordList;
  /** Mark a branch as where a commit or a push goes, which "from" does not. */
  onto: WordList;
  /** Forbid without a verb: "No pushes to main". */
  terse: WordList;
  /** Those verbs of `write` that make a new file, and leave the old ones to be edited. */
  creates: WordList;
  /** Name whoever reads the file: "*Agents* must not push". */
  readers: WordList;
  /** Those negations that forbid a verb after them, which "skip" and "need not" do not. */
  forbids: WordList;
  /** Stand for several files. */
  plurals: WordList;
  /** Open the last item of a list: "or *any other* tool". */
  others: WordList;
  /** Open or end a list of examples. */
  instances: WordList;
  /** Open a remark in brackets that limits nothing. */
  remarks: WordList;
  /** Show that the user agrees, besides the words whose role is `ask`. */
  consents: WordList;
  /** Show a title to demand consent: "Ask *first*", "*Needs* approval". */
  demandsConsent: WordList;
  /** Add nothing to a demand for consent: "without *prior* approval". */
  aroundConsent: WordList;
}

/** One human language: all that its folder holds. */
export interface Vocabulary {
  /** ISO 639-1. */
  id: string;
  /** Matches text in this language's script. The first vocabulary in the registry to match reads the text. */
  script: RegExp;
  /** It shares its script with English, so `script` has to match on its own words or letters. */
  latin?: boolean;
  /** Matches text in the same script that is in another language. */
  unlike?: RegExp;
  /** Strips inflection. Leave it out for a script without spaces, whose entries match anywhere in the text. */
  stem?: (word: string) => string;
  /** The spelling under which a word is listed, if it has two. */
  respell?: (word: string) => string;
  /** For a noun that shares its stem with a word of another meaning, and so is matched as written. */
  plural?: (noun: string) => string;
  /** Matches forms of a verb that are listed only because `stem` gets them wrong. They give no order. */
  irregular?: RegExp;
  /** Matches the forms of a verb that give an order. Without it, only the listed forms do. */
  commandForm?: RegExp;
  /** Matches a word that gives an order even if it is not listed. */
  surelyCommand?: RegExp;
  /** Matches words in a script without spaces that carry only grammar. */
  grammar?: RegExp;
  /** Pairs of characters, each a variant and then its standard form. */
  variants?: string;
  /** The verb ends its clause. */
  verbLast?: boolean;
  /** An entry matches only as written, unless it ends in `~`. */
  roles: Partial<Record<Role, WordList>>;
  /**
   * Verbs by meaning, in any inflection. The keys are shared by all languages, and each is a key of the English lists or any English word.
   * `!key` is the opposite of `key`.
   */
  actions: Record<string, WordList>;
  /** Verbs that have no synonyms in `actions`. */
  verbs: WordList;
  /** Other words by meaning, keyed like `actions`. `family:option` is one of several exclusive choices. */
  things: Record<string, WordList>;
  /** Keyed by `unit` or `factor unit`. */
  units: Record<string, WordList>;
  /** Keyed by value. */
  numbers: Record<number, WordList>;
  /** Matches a claim to outrank the agent's own prompt. */
  promptOverride: RegExp;
  /** Such a claim counts only in a rule that matches this, since a product may have prompts of its own. */
  aboutItself?: RegExp;
  patterns: Partial<Record<Pattern, RegExp>>;
  /** A sentence that makes a rule an exception, for `{path}`, to one in `{file}`. It must hold an `override` word. */
  exceptionSentence: string;
  rewrites: Rewrites;
  code: CodeWords;
  /** A final `*` stands for any ending. */
  talk: Record<'filler' | 'admissions' | 'forbidding' | 'corrections', WordList>;
  bans: BanWords;
}
