import type { Span } from '../../text/span';
import type { Quantity } from './quantity';

/** Some words of a rule. */
export interface Phrase {
  /** As written, from the first of the words to the last. */
  text: string;
  /**
   * What the words mean, without grammar. Synonyms in every language share a term, which is a key of the
   * vocabulary's `actions` or `things`. Other words give their stem, and code its text in lower case.
   * `family:option` is one of several exclusive choices, and `!term` is the opposite of `term`.
   */
  terms: readonly string[];
  /** Code, commands, paths and identifiers, without backticks. */
  code: readonly string[];
  /** Those of `code` that are files, folders or globs. */
  paths: readonly string[];
}

/** One thing that a rule asks for or says. "Avoid enums; use maps" has two. */
export interface Clause {
  /** From its first word to its last, in the document. */
  span: Span;
  /** Which sentence of the rule it is in, from 0. */
  sentence: number;
  /**
   * - `order`: tells the reader what to do.
   * - `statement`: says how things are, which may be meant as a convention ("Handlers live in `api/`").
   * - `fragment`: has no verb of its own ("**Indentation**: tabs").
   * - `remark`: history, an example, a question, or a note that some code is not the pattern.
   */
  mood: 'order' | 'statement' | 'fragment' | 'remark';
  /** From the clause itself, or else from a ❌, a "Don't:" label or a "Never" heading above it. */
  polarity: 'do' | 'dont' | 'may';
  /** `hard`: never, must, always, forbidden, a ❌ or a negation in capitals. `soft`: prefer, avoid, where possible. */
  strength: 'hard' | 'plain' | 'soft';
  /** The main verb. Its `term` is a key of the vocabulary's `actions` ("edit" for "modify"), or its stem. */
  action?: { text: string; term: string };
  /** The rest of the clause proper, subject included, without conditions, exceptions, reasons and examples. */
  object: Phrase;
  /** The B of "A, not B", "A instead of B", "prefer A over B" and "replace B with A". A is in `object`. */
  rejected?: Phrase;
  /** `rejected` is what follows "without". */
  doesWithout: boolean;
  value?: Quantity;
  /** All its numbers as written, each with a `<` if it is an upper bound. */
  numbers: readonly string[];
  /** When or where it applies: "when you edit a schema", "In tests, ...". */
  conditions: readonly Phrase[];
  /** "except in tests", "unless asked", and in a prohibition "without a backup". */
  exceptions: readonly Phrase[];
  /** Whether it wants the user's consent ("ask first", "never without approval") or does without it. */
  consent?: 'ask' | 'alone';
  /** It says "only" or "exclusively". */
  exclusive: boolean;
  /** It says "always", "all" or "every". */
  universal: boolean;
  /** It says "it" or "these", so `object` is not the whole story. */
  refersBack: boolean;
  /** It goes on with a relative clause, so its terms are only part of what it is about. */
  isQualified: boolean;
  /** The one named thing that a job is done with, and then the words that describe it: "through the `Relay` bus". */
  means?: readonly string[];
  /** The term of what a thing is kept as: "Store prices as cents". */
  form?: string;
  /** A command in backticks in the clause proper. */
  command?: string;
  /** The terms of `object` and `conditions` that add little, such as "file" and "code". */
  weakTerms: readonly string[];
  /** Those of `weakTerms` that never tell two rules apart. */
  idleTerms: readonly string[];
  /** Terms that stand side by side in one noun phrase ("password reset"), as a flat list of pairs. */
  compounds: readonly string[];
  /** The code, in all its parts but reasons and examples. */
  code: readonly string[];
  /** Those of `code` that are files, folders or globs. */
  paths: readonly string[];
  /** The programming languages that it names, as keys of `PROGRAMMING_LANGUAGES`. */
  languages: readonly string[];
}

/** What the headings, labels and parent items above a rule say about it. */
export interface Framing {
  /** For each, outermost first, the terms that are more than a stock title such as "Code style". */
  topics: readonly (readonly string[])[];
  /** All their terms. */
  terms: readonly string[];
  /** Those of `terms` that name a kind of code, even a common one such as "service". */
  nouns: readonly string[];
  /** From the innermost that names any. */
  languages: readonly string[];
  paths: readonly string[];
  /** One of them makes the rule conditional: "When releasing:". */
  conditions: readonly Phrase[];
  /** Set under "Never" or "Don't:". `wrong` is weaker: under "Anti-patterns", an item may as well give the cure. */
  marker?: 'never' | 'dont' | 'avoid' | 'wrong' | 'do' | 'remark';
  /** The verb of a marker that has one: "Do not edit". */
  deed?: string;
  /** One of them below the title announces demands, so that even a bare noun phrase under it is one: "Code standards". */
  isNormative: boolean;
  /** One of them heads a record of how things stand: "CI status", "Changelog". */
  isRecord?: boolean;
  /** One of them announces exceptions to other rules. */
  declaresException: boolean;
}

export interface Reading {
  /** A `rule` has at least one clause that is an `order`. A `label` only introduces what follows it. */
  kind: 'rule' | 'description' | 'label';
  /** ISO 639-1. Undefined for a language without a vocabulary, which has no clauses. */
  language?: string;
  /** The lead-in of "**Line length**: 100". */
  topic?: Phrase;
  /** The terms of `topic` that are more than a stock title. */
  subjects: readonly string[];
  clauses: readonly Clause[];
  framing: Framing;
  /** Every code span, path and identifier, examples included. */
  code: readonly string[];
  /** The programming languages that the rule names, or if it names none, those of its framing. */
  languages: readonly string[];
  /** The paths in its clauses. Those that its headings name are in `framing`. */
  paths: readonly string[];
  /** It says that it is an exception to another rule. */
  declaresException: boolean;
  /** It says that some code is old and not the pattern. */
  admitsOldCode: boolean;
}
