/** Splits a sentence into clauses, and each clause into its parts. */
import type { Vocabulary } from '../../languages/vocabulary';
import { type Token, isMark } from '../tokens';
import { Cursor, type Parts, keep } from './cursor';
import { takeBrackets, takePunctuation } from './punctuation';
import { endsAside, takePostposition } from './aside-ends';
import { stepFor } from './conjunctions';

export type { Parts };

export function splitClauses(tokens: readonly Token[], vocabulary: Vocabulary, isForbidden = false): Parts[] {
  const cursor = new Cursor(tokens, vocabulary, isForbidden);
  for (let token; (token = tokens[cursor.at]); cursor.at++) {
    cursor.token = token;
    cursor.next = tokens[cursor.at + 1];
    if (isMark(token, '(')) takeBrackets(cursor);
    else if (token.kind === 'mark') takePunctuation(cursor);
    else if (token.sense.roles.size === 0 && cursor.target === cursor.main) keep(cursor);
    else if (!takePostposition(cursor)) {
      if (endsAside(cursor)) cursor.target = cursor.main;
      stepFor(cursor)(cursor);
    }
  }
  cursor.close(false);
  return cursor.clauses;
}
