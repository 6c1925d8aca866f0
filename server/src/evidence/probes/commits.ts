/** Rules about commit subjects, which an agent weighs against `git log`. */
import type { Clause, Reading } from '../../prose/syntax/reading';

export interface CommitStyle {
  /** What the other commits do, as the end of "12 of the last 20 commits …". */
  fault: string;
  follows(subject: string): boolean;
}

const CONVENTIONAL =
  /^(\S{1,12} )?(feat|fix|chore|docs?|style|refactor|perf|tests?|build|ci|revert|release|deps)(\([^()]*\))?!?: \S/i;
const NOT_IMPERATIVE =
  /^(?!(embed|feed|seed|speed|shed|bring|ping|string)\b)[a-z]{2,}(ed|ing)\b|^(adds|fixes|updates|removes|changes|makes|moves|improves)\b/i;
/** Nobody chose the style of these. */
const AUTOMATIC =
  /^(Merge |Revert "|Bump |fixup!|squash!|Initial commit|Version Packages|v?\d+\.\d+)|\[skip ci\]/i;
const RECENT = 50;
const FEWEST = 5;

export function commitStyleIn(clause: Clause, { topic, setting }: Reading): CommitStyle | undefined {
  if (clause.mood === 'remark' || clause.polarity === 'may' || clause.exceptions.length > 0) return undefined;
  const own = [
    clause.action?.term,
    ...clause.object.terms,
    ...(topic?.terms ?? []),
    ...clause.conditions.flatMap(({ terms }) => terms),
  ];
  const heading = setting.topics.at(-1) ?? [];
  const says = (term: string): boolean => own.includes(term);
  const isConventional = says('subject:conventional');
  const isAboutCommits =
    says('commit') || ((isConventional || heading.includes('commit')) && !heading.includes('pr'));
  if (!isAboutCommits || (!says('commit') && (says('pr') || says('title'))) || says('branch') || says('bodi'))
    return undefined;

  const { polarity, value } = clause;
  if (
    isConventional ||
    (says('commit') && clause.code.some((code) => /^<?(feat|type)>?(\(.*\))?:/.test(code)))
  ) {
    return polarity === 'do'
      ? { fault: 'are not Conventional Commits', follows: (subject) => CONVENTIONAL.test(subject) }
      : { fault: 'are Conventional Commits', follows: (subject) => !CONVENTIONAL.test(subject) };
  }
  if (value?.bound === 'max' && value.unit === 'character')
    return {
      fault: `have a subject over ${value.amount} characters`,
      follows: (subject) => [...subject].length <= value.amount,
    };
  if (polarity !== 'do' || clause.strength === 'soft') return undefined;
  if (says('subject:ticket') && clause.conditions.length === 0)
    return {
      fault: 'name no ticket in their subject',
      follows: (subject) => /[A-Z]{2,}-\d|#\d/.test(subject),
    };
  if (says('tense:imperative'))
    return {
      fault: 'are not in the imperative',
      follows: (subject) => !NOT_IMPERATIVE.test(subject.replace(/^\S+: /, '')),
    };
  return undefined;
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
