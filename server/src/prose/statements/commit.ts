/** What a rule asks of the subject of a commit. */
import type { Rule } from '../extract/rule';
import { termsOf } from '../meanings/groups';
import { type Clause, type Reading, readingOf } from '../syntax/reading';
import type { Stated } from './statement';

type CommitForm = { form: 'conventional' | 'ticket' | 'imperative' } | { form: 'short'; maxLength: number };
type CommitStatement = Stated & { kind: 'commit' } & CommitForm;

function isAboutSubjects(says: (term: string) => boolean, heading: readonly string[]): boolean {
  if (termsOf('branch body').some(says)) return false;
  const isImplied = says('subject:conventional') || heading.includes('commit');
  return says('commit') || (isImplied && !heading.includes('pr') && !says('pr') && !says('title'));
}

function formIn(clause: Clause, { topic, framing }: Reading): CommitForm | undefined {
  const { polarity, strength, action, object, conditions, code, value } = clause;
  const says = (term: string): boolean =>
    action?.term === term || [object, topic, ...conditions].some((phrase) => phrase?.terms.includes(term));
  if (!isAboutSubjects(says, framing.topics.at(-1) ?? [])) return undefined;
  if (
    says('subject:conventional') ||
    (says('commit') && code.some((text) => /^<?(feat|type)>?(\(.*\))?:/.test(text)))
  )
    return { form: 'conventional' };
  if (value?.bound === 'max' && value.unit === 'character') return { form: 'short', maxLength: value.amount };
  if (polarity !== 'do' || strength === 'soft') return undefined;
  if (says('subject:ticket') && conditions.length === 0) return { form: 'ticket' };
  return says('tense:imperative') ? { form: 'imperative' } : undefined;
}

export function commitStatements(rule: Rule): CommitStatement[] {
  const reading = readingOf(rule);
  return reading.clauses.flatMap((clause) => {
    const { span, mood, polarity, exceptions } = clause;
    const form = mood !== 'remark' && polarity !== 'may' && formIn(clause, reading);
    const unread = exceptions.length > 0 ? [span] : [];
    return form
      ? { kind: 'commit' as const, rule, span, polarity, within: [], except: [], unread, ...form }
      : [];
  });
}

const NOT_IMPERATIVE =
  /^(?!(embed|feed|seed|speed|shed|bring|ping|string)\b)[a-z]{2,}(ed|ing)\b|^(adds|fixes|updates|removes|changes|makes|moves|improves)\b/i;

export const isImperativeSubject = (subject: string): boolean =>
  !NOT_IMPERATIVE.test(subject.replace(/^\S+: /, ''));
