/** A place in a sentence, and the steps that sort its token into a part of a clause. */
import type { Vocabulary } from '../../languages/vocabulary';
import type { Framing } from '../reading-types';
import type { Token } from '../tokens';

/** A clause's tokens, sorted by what they do. */
export interface Parts {
  main: Token[];
  conditions: Token[][];
  exceptions: Token[][];
  /** What follows "without". */
  lacking: Token[];
  rejected: Token[];
  /** Examples, and remarks in brackets. */
  examples: Token[];
  reasons: Token[];
  /** From a ❌ or ✅ of its own, in a sentence that has both. */
  marker?: Framing['marker'];
}

const emptyParts = (): Parts => ({
  main: [],
  conditions: [],
  exceptions: [],
  lacking: [],
  rejected: [],
  examples: [],
  reasons: [],
});

/** A place in a sentence, and the clauses before it. */
export class Cursor {
  readonly clauses: Parts[] = [];
  parts = emptyParts();
  main = this.parts.main;
  /** Where the next token goes. */
  target = this.main;
  at = 0;
  token!: Token;
  next?: Token;

  constructor(
    readonly tokens: readonly Token[],
    readonly vocabulary: Vocabulary,
    /** It follows a lead-in such as "Never:". */
    readonly isForbidden: boolean,
  ) {}

  /** With `carry`, the next clause is under the conditions that opened this one. */
  close(carry: boolean): void {
    const { parts } = this;
    const start = parts.main[0]?.start ?? Infinity;
    if (parts.main.length > 0 || parts.conditions.length > 0) this.clauses.push(parts);
    else this.clauses.at(-1)?.exceptions.push(...parts.exceptions);
    this.parts = emptyParts();
    if (carry) this.parts.conditions = parts.conditions.filter(([first]) => first && first.start < start);
    this.target = this.main = this.parts.main;
  }

  /** Up to `count` of the tokens after this one. */
  ahead(count: number): readonly Token[] {
    return this.tokens.slice(this.at + 1, this.at + 1 + count);
  }
}

/** What to do with the token under the cursor. */
export type Step = (cursor: Cursor) => unknown;

export const keep: Step = ({ target, token }) => target.push(token);
export const nextClause: Step = (cursor) => cursor.close(true);
export const openCondition: Step = (cursor) => cursor.parts.conditions.push((cursor.target = [cursor.token]));
export const openException: Step = (cursor) => cursor.parts.exceptions.push((cursor.target = [cursor.token]));
export const openRejected: Step = (cursor) => (cursor.target = cursor.parts.rejected);
export const openExample: Step = (cursor) => (cursor.target = cursor.parts.examples);
export const openReason: Step = (cursor) => (cursor.target = cursor.parts.reasons);
export const resumeMain: Step = (cursor) => (cursor.target = cursor.main).push(cursor.token);
export const endAside: Step = (cursor) => (cursor.target = cursor.main);
