/** From whatever a model wrote to the JSON that it was asked for. */
import { type ParseError, parse } from 'jsonc-parser';
import * as v from 'valibot';
import { orUndefined } from '../text/or-undefined';
import { shorten } from '../text/wording';

/** One line of plain text, of a length that fits a message. */
export const asOneLine = (text: string, length: number): string =>
  shorten(text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim(), length);

const CITATION = v.object({ at: v.string(), quote: v.string() });
const CLAIM = v.object({ rule: CITATION, against: CITATION, why: v.string() });
const REPLY = v.object({
  brief: v.string(),
  model: v.fallback(v.optional(v.string()), undefined),
  // One that is malformed must not cost the others.
  findings: v.array(v.fallback(v.optional(CLAIM), undefined)),
});

export type Citation = v.InferOutput<typeof CITATION>;
export type Claimed = v.InferOutput<typeof CLAIM>;
type Reply = v.InferOutput<typeof REPLY>;

function asReply(text: string): Reply | undefined {
  const errors: ParseError[] = [];
  const value: unknown = orUndefined(() => parse(text, errors, { allowTrailingComma: true }));
  const parsed = v.safeParse(REPLY, value);
  return errors.length === 0 && parsed.success ? parsed.output : undefined;
}

/** The JSON may stand alone, in a fence or between sentences. Of several fences the last counts, as after a correction. */
export function replyIn(text: string): Reply | undefined {
  const outermost = (piece: string): string => piece.slice(piece.indexOf('{'), piece.lastIndexOf('}') + 1);
  for (const piece of [text, ...text.split(/^[ \t]*```/m).reverse()]) {
    const reply = asReply(outermost(piece));
    if (reply) return reply;
  }
  return undefined;
}
