/** "Never edit `gen/`", "Reading `.env` is forbidden", "Don't touch lockfiles". */
import type { Rule } from '../extract/rule';
import { type Clause, readingOf } from '../syntax/reading';
import { type Ban, type Word, banOf, forbids, unlisted, wordsIn, wordsOf } from './banned';

type Access = 'edit' | 'read';
/** `path` is as written, and may prove to be code. Files of some kinds are also `named` in words. */
type Files = { path: string } | { named: 'migrations' | 'lockfiles' };

export type PathStatement = Ban & Files & { kind: 'path'; access: Access };

const ACCESS = new Map<string | undefined, Access>([
  ['edit', 'edit'],
  ['!edit', 'edit'],
  ['remove', 'edit'],
  ['read', 'read'],
  ['open', 'read'],
  ['view', 'read'],
]);

function filesOf({ code, term, isAside }: Word): Files | undefined {
  if (isAside) return undefined;
  if (code !== undefined) return /\s/.test(code) ? undefined : { path: code };
  if (term === 'migrate') return { named: 'migrations' };
  return term === 'lockfile' ? { named: 'lockfiles' } : undefined;
}

/** The file that "`a.ts` is generated. Never edit it" or "`a.ts`: do not edit" is about. */
function referent(rule: Rule, clause: Clause): Files[] {
  const { topic, clauses } = readingOf(rule);
  const isNamedAhead = topic && clause === clauses[0] && topic.terms.length === topic.paths.length;
  // "`src/`: never edit the generated files" is about some of them.
  if (isNamedAhead) return clause.object.text ? [] : topic.paths.map((path) => ({ path }));
  const before = { start: (rule.paragraph ?? rule.span).start, end: clause.span.start };
  const [first, second] = wordsIn(rule, before);
  const isLastSaid = !/[.。]\s+\S.*[.。—-]/s.test(rule.document.slice(before).replace(/`[^`]*`/g, ''));
  return first?.code && second?.role === 'generated' && isLastSaid ? [{ path: first.code }] : [];
}

/** Whether a word only describes the files after it: "the migrations in `db/migrations`" are all that is there. */
function describes({ term, role }: Word, next?: Word, after?: Word): boolean {
  const folder = next?.role === 'within' ? (after?.code ?? '') : undefined;
  if (term === 'migrate') return /migrat/.test(folder ?? '');
  // "The generated files in `src/`" are not all of `src/`.
  if (role === 'generated')
    return folder === undefined ? !next || !!next.code : /gen|dist|build/i.test(folder);
  return term === 'database' && next?.term === 'migrate';
}

/** Leaves one verb of "write to", "make changes to" and "forbidden to edit". "Change it to `a`" is no edit of `a`. */
const withPlainVerbs = (words: Word[], { action }: Clause): Word[] =>
  words.flatMap((word, at) => {
    const [previous, next] = [words[at - 1], words[at + 1]];
    const isVerbNext = ACCESS.has(next?.term);
    if (word.term === 'write' && (isVerbNext || next?.role))
      return isVerbNext ? [] : { ...word, term: 'edit' };
    const followsNoun = previous?.term === 'edit' && action?.term !== 'edit';
    return word.role === 'link' && (isVerbNext || followsNoun || previous?.term === 'write') ? [] : word;
  });

/** "Leave `a` alone" and "`a` is read-only" are demands in form. */
function protects(rule: Rule, clause: Clause): boolean {
  const { action, mood, polarity } = clause;
  const isLocked = (): boolean => wordsIn(rule, clause.span).some(({ role }) => role === 'locked');
  if (polarity === 'dont') return action?.term !== '!edit' && forbids(clause) && !isLocked();
  return mood === 'order' && polarity === 'do' && (action ? action.term === '!edit' : isLocked());
}

function pathsIn(rule: Rule, clause: Clause): PathStatement[] {
  const { action, object } = clause;
  // An item under "Do not edit:" has no verb of its own.
  const inherited = action ? undefined : readingOf(rule).framing.deed;
  // Without a verb, the deed opens the clause: "No manual edits to `a`".
  const terms = action ? [action.term] : [inherited, ...object.terms.slice(0, 2)];
  if (!terms.some((term) => ACCESS.has(term) || term === 'write') || !protects(rule, clause)) return [];

  const words = withPlainVerbs(wordsOf(rule, clause), clause).filter(
    (word, at, all) => !describes(word, all[at + 1], all[at + 2]),
  );
  const things = words.filter(filesOf);
  const verbs = words.filter(({ term, isAside }) => ACCESS.has(term) && !isAside);
  const deeds = verbs.length > 0 ? verbs.map(({ term }) => term) : [inherited];
  const unread = [
    ...words.filter((word) => !things.includes(word) && !verbs.includes(word) && word.role !== 'within'),
    ...unlisted(words, things),
    // In "never read `a` or edit `b`" each verb has its own files.
    ...verbs.filter(({ start }) => start > (things[0]?.start ?? 0) && start < (things.at(-1)?.start ?? 0)),
    // A ban on deleting a file still allows changing it.
    ...(deeds.includes('remove') && !deeds.includes('edit') ? [clause.span] : []),
  ];
  const files = things.length > 0 ? things.flatMap((thing) => filesOf(thing) ?? []) : referent(rule, clause);
  return (['edit', 'read'] as const)
    .filter((access) => deeds.some((deed) => ACCESS.get(deed) === access))
    .flatMap((access) =>
      files.map((some) => ({
        ...banOf(rule, clause, unread, 'path' in some ? some.path : undefined),
        kind: 'path',
        access,
        ...some,
      })),
    );
}

export const pathStatements = (rule: Rule): PathStatement[] =>
  readingOf(rule).clauses.flatMap((clause) => pathsIn(rule, clause));
