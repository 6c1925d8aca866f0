/** Work that threw. It costs only its own findings, and the `not-checked` check reports it. */
import type { Document, Place } from '../text/document';
import { memoize } from '../text/memo';
import type { CheckCode } from './settings';

export interface Failure {
  /** The rule that was being worked on, or `wholeFile`. None if the work was on the whole workspace. */
  place?: Place;
  /** The check whose findings may be missing. None if any check's may be. */
  lost?: CheckCode;
  error: unknown;
}

/** Stands for a file, as opposed to one of its rules. */
export const wholeFile = memoize((document: Document): Place => ({ document, span: document.lines.span(1) }));

const noted = memoize<Document, Failure[]>(() => []);

/** What `attempt` has noted so far. */
export const failuresIn = (document: Document): readonly Failure[] => noted(document);

/**
 * The result of some work, or undefined if it throws. The failure is kept for as long as the document is, so this
 * is for work that depends on that document alone and whose result is memoised.
 */
export function attempt<Result>(
  place: Place,
  lost: CheckCode | undefined,
  work: () => Result,
): Result | undefined {
  try {
    return work();
  } catch (error) {
    noted(place.document).push({ place, lost, error });
    return undefined;
  }
}
