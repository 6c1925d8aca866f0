/** The stretches of a document in which a value may stand, cut into pieces that each say one thing. */
import type { Document, Place } from '../../text/document';
import type { Span } from '../../text/span';
import type { Frame, Rule } from '../extract/rule';
import { frameOfFence, rulesOf } from '../extract/rules';
import type { Setting } from '../meanings/settings';
import { holdsProse, markupOf } from '../statements/facts/markup';
import { framingOf } from '../syntax/framing';
import { parse } from '../syntax/parse';
import { NONE, phraseOf } from '../syntax/phrase';
import type { Clause } from '../syntax/reading';
import { type Token, has, hasAny, isMark } from '../syntax/tokens';
import { isWord, negates } from '../syntax/words';

/** A rule, or a line of a fence. */
export interface Passage extends Place {
  frame: Frame;
  /** Undefined in a fence. */
  rule?: Rule;
  /** For a line of a fence, in lower case, and empty if it names none. */
  fenceLanguage?: string;
}

/** The words between two commas, brackets or the like. */
export interface Piece {
  passage: Passage;
  tokens: readonly Token[];
  /** The lead-in of "**Line length**: 100", and a short bracket after the piece. */
  labels: readonly Token[];
  /** The next pieces of its list. */
  following: readonly (readonly Token[])[];
  /** Whether the piece or a label has one of the terms. */
  says(...terms: string[]): boolean;
}

/** A value as a reader finds it. */
export interface Found {
  setting: Setting;
  value: string;
  /** The words that give it. */
  at: Span;
  /** Another value can be written in their place. */
  isReplaceable?: boolean;
  /** The code span or fence that holds the command, if only a command implies it. */
  command?: Span;
  /** The case that it is for. Left out, that is worked out from the words of its piece. */
  occasion?: readonly string[];
  /** The words of its piece that bear on it, if not all do. */
  around?: readonly Token[];
  /** Set by a reader of whole clauses, which has already checked their mood and negation. */
  force?: 'order';
}

export function passagesOf(document: Document): Passage[] {
  const inFences = markupOf(document).fences.flatMap(({ language, span, lines }) => {
    const frame = frameOfFence(document, span);
    return frame ? lines.map((line) => ({ document, span: line, frame, fenceLanguage: language })) : [];
  });
  const inRules = rulesOf(document).flatMap((rule) =>
    rule.example ? [] : { document, span: rule.span, frame: rule, rule },
  );
  return [...inRules, ...inFences].sort((a, b) => a.span.start - b.span.start);
}

export const isPlainText = ({ fenceLanguage = '' }: Passage): boolean => holdsProse(fenceLanguage);

/** The terms of the heading, label or parent item just above a passage. */
function titleOf({ frame }: Passage): readonly string[] {
  const { document, headings, lead, parent } = frame;
  const above = lead ?? parent;
  const outer = framingOf(above ?? { document, headings: headings.slice(0, -1) });
  return framingOf(frame).terms.slice(outer.terms.length);
}

/** Those of its nearest heading, and of all that stands between that and the passage. */
export function sectionOf({ frame }: Passage): readonly string[] {
  const outer = framingOf({ document: frame.document, headings: frame.headings.slice(0, -1) });
  return framingOf(frame).terms.slice(outer.terms.length);
}

/** "100 (Python)" and "80% (for new code)" say where the value holds, and "(set in `a.toml`)" does not. */
const narrows = (bracket: readonly Token[]): boolean =>
  !bracket.some((token) => token.literal || hasAny(token, 'not', 'never', 'dont', 'instead', 'example')) &&
  (has(bracket[0], 'scope') || bracket.filter(isWord).length <= 2);

const MAX_LISTED = 5;

const endsPiece = (token: Token): boolean => isMark(token, ',;.()|—→') || has(token, 'reason');

interface Run {
  opener?: Token;
  tokens: Token[];
}

function runsIn(tokens: readonly Token[]): Run[] {
  const runs: Run[] = [{ tokens: [] }];
  for (const token of tokens) {
    if (endsPiece(token)) runs.push({ opener: token, tokens: [] });
    else runs.at(-1)?.tokens.push(token);
  }
  return runs;
}

/** In "high coverage (>80%)", the words before the bracket say what its number is. */
const isBareNumber = ({ opener, tokens }: Run): boolean =>
  isMark(opener, '(') && tokens.every(({ kind, sense }) => kind === 'number' || !sense.term);

export function piecesOf(passage: Passage, rule: Rule): Piece[] {
  const { tokens: all = NONE, topic = NONE } = parse(rule) ?? {};
  const runs = runsIn(all.slice(topic.length));
  return runs.flatMap((run, at) => {
    const { opener, tokens } = run;
    const [before = NONE, next] = [runs[at - 1]?.tokens, runs[at + 1]];
    if (tokens.length === 0 || has(opener, 'reason') || before.some((token) => has(token, 'example')))
      return [];
    const labels = [
      ...topic,
      ...(isBareNumber(run) ? before : NONE),
      ...(next && isMark(next.opener, '(') && narrows(next.tokens) ? next.tokens : NONE),
    ];
    const { terms } = phraseOf(rule.document, [...tokens, ...labels]);
    const rest = runs.slice(at + 1, at + MAX_LISTED);
    const end = rest.findIndex((later) => !isMark(later.opener, ','));
    const following = rest.slice(0, end < 0 ? undefined : end).map((later) => later.tokens);
    const says = (...wanted: string[]): boolean => wanted.some((term) => terms.includes(term));
    return { passage, tokens, labels, following, says };
  });
}

/** Its words up to a "not" or an "instead of". */
export function affirmedIn({ tokens }: Piece): readonly Token[] {
  const end = tokens.findIndex((token) => negates(token) || hasAny(token, 'instead', 'over'));
  return end < 0 ? tokens : tokens.slice(0, end);
}

/** Whether the piece or the title above it has a term. */
export const isAbout = (piece: Piece, term: string): boolean =>
  piece.says(term) || titleOf(piece.passage).includes(term);

/** "Running `a` breaks the build" and "CI runs `a`" tell nobody to. */
export const isInflected = (action: Clause['action']): boolean =>
  /.{2}(?:ing|[^s]s)$/.test(action?.text ?? '');
