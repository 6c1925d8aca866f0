/** The words with which rules speak of a repository's code. Each language has one set, in its `code.ts`. */
import type { CodeConstruct } from '../meanings/constructs';
import type { StackWords } from './stack-words';

export type CodeCue =
  // Verbs.
  | 'import'
  | 'use'
  | 'write' // like `use`, but may also mean to change or define: "touch", "add"
  | 'through' // "goes through": what follows is the only way
  | 'retired' // "is deprecated"
  | 'confined' // "is limited to": what follows is the only place
  // What ties a noun to the rule.
  | 'when'
  | 'unless'
  | 'in'
  | 'inEnd' // follows its noun
  | 'from'
  | 'for'
  | 'elsewhere'
  | 'there'
  | 'beside'
  // Kinds of file.
  | 'tests'
  | 'production'
  | 'library'
  | 'tooling'
  | 'entryPoints'
  | 'file'
  // Other nouns.
  | 'package'
  | 'usage' // "calls to", "imports of"
  | 'purpose' // the usual job of what is banned, so that naming it narrows nothing: "for logging"
  | 'new' // "in new code": the rule knows that old code differs
  | 'needless' // "no need to" forbids nothing
  | 'anywhere' // after "in", narrows nothing: "the codebase"
  | 'idle'; // adds nothing to a ban

/** What "all … goes through" can be about. */
export type CodeConcern = 'database' | 'http' | 'environment' | 'logging';

/** Lists are as in `Vocabulary`, but match as written. A final `*` stands for any ending. */
export interface CodeWords {
  stack: StackWords;
  /** Only what the rest of the vocabulary does not say already: every synonym of "use" there is a `use` here. */
  cues: Partial<Record<CodeCue, string>>;
  constructs: Partial<Record<CodeConstruct, string>>;
  /** What a rule asks for when it means to ban the construct: "named exports". */
  opposites: Partial<Record<CodeConstruct, string>>;
  concerns: Record<CodeConcern, string>;
  /** Keyed by the folder that usually holds them. */
  layers: Record<string, string>;
  /** What a limit on a file's length may say beside its number. */
  lengths?: string;
  /** The sentence owns up to code that breaks a rule. */
  admissions: string;
  /** A remark in brackets lets some code off: "(fine in tests)". */
  exemptions: string;
  /** A path or script in the sentence need not exist: it is an example, is yet to be made, or is gone. */
  hypothetical: string;
  /** The sentence gives an example, so even a link in it may be made up. */
  example: string;
  /** The sentence is about text that no code formatter touches. */
  unformatted: string;
  /** Matches the start of a sentence that gives the agent a character to play. */
  persona: RegExp;
  clause: ClauseWords;
}

/** `{}` marks a blank. Pairs are for one file and for several. */
export interface ClauseWords {
  filesUnder: string;
  someFilesUnder: string;
  /** Follows a folder, and says how many of its files offend. */
  count: string;
  comma: string;
  and: string;
  or: string;
  stop: string;
  /** Between two sentences. */
  gap: string;
  /** The first blank is who, and the second what. */
  deeds: Record<'import' | 'use' | 'name' | 'place' | 'length', [one: string, many: string]>;
  /** The same for a clause that the user fills in, with the prompts for its two blanks. */
  blank: [sentence: string, path: string, deed: string];
  /** Stands in for the first sentence when the evidence is the history. */
  commits: string;
  verdict: string;
  /** Only for code that git shows to be old. */
  oldVerdict: string;
  commitsVerdict: string;
}
