/** Limits on what is read. Past one on a file's text, it gets a finding that says so, and the rest is still checked. */
export const LIMITS = {
  fileBytes: 1024 * 1024,
  /** Room for some 300,000 findings. */
  baselineBytes: 64 * 1024 * 1024,
  lineLength: 20_000,
  headerLength: 20_000,
  /** Lists and quotations inside one another. */
  nesting: 40,
  /** Brackets and emphasis marks in one paragraph, which the Markdown parser pairs in quadratic time. */
  paragraphMarks: 2000,
  importsPerFile: 500,
  /** Patterns in one header once braces are expanded. Claude Code has the same budget. */
  globExpansions: 1000,
  /** Matching backtracks, so its time is exponential in these two. */
  starsPerGlob: 8,
  /** Stars beyond the first in each name: `*.test.*` has one. */
  extraStarsPerGlob: 2,
  /** Code in a rule that is searched for. Longer is a sample rather than a name, and too much for one pattern. */
  codeLength: 500,
  /** Longer text is not taken for a path, since each of its folders would be looked up. */
  pathLength: 300,
  /** Past these a fact is not checked, and no finding says so: the characters of a shell fence, and of a sentence. */
  shellLength: 20_000,
  assertionLength: 1000,
  /** Manifests of one runner that are searched for a script, and files that are searched for a test. */
  scriptManifests: 500,
  testFiles: 200,
  /** Includes multiply the names of a Taskfile. */
  includedTasks: 10_000,
  /** Among more names than this, some name is always a slip away, so none is offered. */
  slipChoices: 200,
  findingsPerFile: 1000,
  /** In a model's answer to a brief. */
  findingsPerAnswer: 200,
  quoteLength: 500,
  /** How far back the writing of a line is looked for: before the last commit, and in commits to instruction files. */
  historyYears: 3,
  historyChanges: 500,
  /** Commits whose files are looked at. Past these limits on history there is no proof from it, and no finding says so. */
  pastCommits: 60,
  /** Manifests, and files that set a port. Each is parsed for each commit that wrote a line. */
  pastManifests: 16,
  pastPortFiles: 20,
  /** Code of the past that one scan reads, and the size of one file of it. */
  pastBytes: 24 * 1024 * 1024,
  pastFileBytes: 256 * 1024,
  /** One record of a transcript. A longer one is skipped, and counted as unread. */
  recordBytes: 16 * 1024 * 1024,
} as const;

/** Thrown inside a parser to stop at a limit. */
export class LimitError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}
