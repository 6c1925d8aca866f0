/** The words with which a text says what a project is built with. Each language has one set, in its `stack.ts`. */
import type { WordList } from './vocabulary';

export interface StackWords {
  /** The sentence forbids, compares, hedges, or speaks of another time or project. */
  aside: WordList;
  /** A number beside it marks a time or a case: "since Node 18". */
  condition: WordList;
  /** The version before it dates something that later ones have too: "Python 3.10+ syntax". */
  feature: WordList;
  /** The version is a lower bound. */
  orLater: WordList;
  /** Between two versions: "18 or 20". This and the next two take no `*`. */
  between: WordList;
  /** Before the number. */
  version: WordList;
  port: WordList;
  /** As the subject of a sentence, these words alone mean the project or what it needs. */
  itself: WordList;
  /** Beside a count. */
  roughly: WordList;
  over: WordList;
  /** Libraries are being listed. */
  stack: WordList;
  manager: WordList;
  workspace: WordList;
  /** Says what the project is: "is a Cargo workspace". */
  whole: WordList;
  /** What is counted. */
  crates: WordList;
  packages: WordList;
  files: WordList;
}
