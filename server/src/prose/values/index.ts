/** The values that a document gives for a project's settings, wherever they are written. */
import type { Document } from '../../text/document';
import { memoize } from '../../text/memo';
import { contains, firstIndex } from '../../text/span';
import type { Rule } from '../extract/rule';
import { NONE } from '../syntax/phrase';
import { readingOf } from '../syntax/reading';
import { consentsIn } from './consent';
import { branchesIn, subjectFormsIn, subjectPatternsIn } from './git';
import { numbersIn, optionsIn } from './numbers';
import { type Passage, isPlainText, passagesOf, piecesOf } from './passage';
import { punctuationIn } from './punctuation';
import { testPlacesIn } from './test-place';
import { toolsIn, toolsRunIn } from './tools';
import { type Value, valueOf } from './value';

const TELLING_TERM = /^(?:npm|pip|jest|pytest|prettier|black|subject|indent):|^(?:beside|test)$/;

/** Most rules have no value, and are spared a second reading. */
function mayHoldValue(rule: Rule): boolean {
  const { clauses, topic } = readingOf(rule);
  const phrases = [topic, ...clauses.map(({ object }) => object)];
  return /\d/.test(rule.text) || phrases.some((one) => one?.terms.some((term) => TELLING_TERM.test(term)));
}

const PIECE_READERS = [numbersIn, toolsIn, testPlacesIn, subjectFormsIn];

function valuesIn(passage: Passage): Value[] {
  const { rule } = passage;
  const whole = [
    ...optionsIn(passage),
    ...(isPlainText(passage) ? [...branchesIn(passage), ...subjectPatternsIn(passage)] : NONE),
    ...(rule ? [...consentsIn(rule), ...punctuationIn(rule)] : NONE),
  ];
  const inPieces = (rule && mayHoldValue(rule) ? piecesOf(passage, rule) : NONE).flatMap((piece) =>
    PIECE_READERS.flatMap((read) => read(piece)).map((found) => valueOf(passage, found, piece)),
  );
  return [...inPieces, ...whole.map((found) => valueOf(passage, found))];
}

/** A rule with two values for one setting means each for some case, so neither is its answer. */
function withListsAsMentions(values: readonly Value[]): Value[] {
  const hasRival = (one: Value): boolean =>
    values.some(
      (other) =>
        other.setting === one.setting &&
        other.value !== one.value &&
        other.force !== 'mention' &&
        one.setting !== 'consent',
    );
  return values.map((one) => (hasRival(one) ? { ...one, force: 'mention' } : one));
}

/** In the order of the text. */
export const valuesOf = memoize((document: Document): readonly Value[] => {
  const passages = passagesOf(document);
  const found = passages.map(valuesIn);
  for (const run of toolsRunIn(document)) {
    const index = firstIndex(passages.length, (at) => (passages[at]?.span.start ?? 0) > run.at.start) - 1;
    const passage = passages[index];
    if (passage && contains(passage.span, run.at.start)) found[index]?.push(valueOf(passage, run));
  }
  return found.flatMap(withListsAsMentions);
});
