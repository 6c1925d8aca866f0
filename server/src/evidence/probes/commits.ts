/** Rules about commit subjects, which an agent weighs against `git log`. */
import { type Statement, isImperativeSubject } from '../../prose';

export interface CommitStyle {
  /** What the other commits do, as the end of "12 of the last 20 commits …". */
  fault: string;
  follows(subject: string): boolean;
}

const CONVENTIONAL =
  /^(\S{1,12} )?(feat|fix|chore|docs?|style|refactor|perf|tests?|build|ci|revert|release|deps)(\([^()]*\))?!?: \S/i;
const TICKET = /[A-Z]{2,}-\d|#\d/;
/** Nobody chose the style of these. */
const AUTOMATIC =
  /^(Merge |Revert "|Bump |fixup!|squash!|Initial commit|Version Packages|v?\d+\.\d+)|\[skip ci\]/i;
const RECENT = 50;
const FEWEST = 5;

export function commitStyleOf(statement: Statement<'commit'>): CommitStyle {
  switch (statement.form) {
    case 'conventional':
      return statement.polarity === 'do'
        ? { fault: 'are not Conventional Commits', follows: (subject) => CONVENTIONAL.test(subject) }
        : { fault: 'are Conventional Commits', follows: (subject) => !CONVENTIONAL.test(subject) };
    case 'short':
      return {
        fault: `have a subject over ${statement.maxLength} characters`,
        follows: (subject) => [...subject].length <= statement.maxLength,
      };
    case 'ticket':
      return { fault: 'name no ticket in their subject', follows: (subject) => TICKET.test(subject) };
    case 'imperative':
      return { fault: 'are not in the imperative', follows: isImperativeSubject };
  }
}

/** The subjects that a style is judged by. None if they are too few to show one. */
export function recentSubjects(subjects: readonly string[]): string[] {
  const recent = subjects.filter((subject) => !AUTOMATIC.test(subject)).slice(0, RECENT);
  return recent.length >= FEWEST ? recent : [];
}

/** The recent subjects that break a style, if they are at least half. A few slips teach an agent nothing. */
export function breaches(
  style: CommitStyle,
  subjects: readonly string[],
): { breaking: string[]; total: number } | undefined {
  const recent = recentSubjects(subjects);
  // A forge adds the number of the pull request.
  const breaking = recent.filter((subject) => !style.follows(subject.replace(/ \(#\d+\)$/, '')));
  return recent.length > 0 && breaking.length * 2 >= recent.length
    ? { breaking, total: recent.length }
    : undefined;
}
