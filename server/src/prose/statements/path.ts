/** "Never edit `gen/`", "Reading `.env` is forbidden", "Don't touch lockfiles". */
import type { Span } from '../../text/span';
import type { Rule } from '../extract/rule';
import { type Clause, readingOf } from '../syntax/reading';
import { bannedWords, consentIn } from './ban-consent';
import { type Ban, banOf, sparesOnlyFiles } from './ban-limits';
import { isBanWord, tokensIn } from './ban-words';
import { type Word, areOtherItems, forbids, unlisted, wordsIn } from './banned';
import { readBans } from './deeds';
import { gitStepsIn } from './git-steps';
import { withoutGloss } from './glosses';
import { instancesIn } from './instances';
import { pathsMeantBy } from './referents';

type Access = 'edit' | 'read';
/** `path` is as written, and may prove to be code. Files of some kinds are also `named` in words. */
type Files = { path: string } | { named: 'migrations' | 'lockfiles' };

type PathStatement = Ban &
  Files & {
    kind: 'path';
    access: Access;
    /** It forbids new files, and leaves those that are there to be edited. */
    onlyNew: boolean;
  };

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

/** The file that "`a.ts`: do not edit" is about. */
function namedAhead(rule: Rule, clause: Clause): Files[] {
  const { topic, clauses } = readingOf(rule);
  const isNamedAhead = topic && clause === clauses[0] && topic.terms.length === topic.paths.length;
  // "`src/`: never edit the generated files" is about some of them.
  return isNamedAhead && !clause.object.text ? topic.paths.map((path) => ({ path })) : [];
}

/** The file that "`a.ts` is generated. Never edit it unless asked" is about. */
function generatedBefore(rule: Rule, clause: Clause): Files[] {
  const before = { start: (rule.paragraph ?? rule.span).start, end: clause.span.start };
  const [first, second] = wordsIn(rule, before).filter(({ role }, at) => at > 0 || role !== 'within');
  const isLastSaid = !/[.。]\s+\S.*[.。—-]/s.test(rule.document.slice(before).replace(/`[^`]*`/g, ''));
  // "`a.ts` has a generated block".
  const isAll =
    !!first &&
    !!second &&
    tokensIn(rule, { start: first.end, end: second.start }).every(
      (token) => token.kind === 'mark' || isBanWord('neutral', token.text),
    );
  return first?.code && second?.role === 'generated' && isLastSaid && isAll ? [{ path: first.code }] : [];
}

/** Whether a word only describes the files after it: "the migrations in `db/migrations`" are all that is there. */
function describes({ term, role }: Word, next?: Word, after?: Word): boolean {
  const folder = next?.role === 'within' ? (after?.code ?? '') : undefined;
  if (term === 'migrate') return /migrat/.test(folder ?? '');
  if (term === 'code' && folder?.endsWith('/')) return true;
  // "The generated files in `src/`" are not all of `src/`.
  if (role === 'generated')
    return folder === undefined ? !next || !!next.code : /gen|dist|build/i.test(folder);
  return term === 'database' && next?.term === 'migrate';
}

/** Takes the nouns out of "the generated API types in `gen/`". */
function withoutKind(words: Word[]): Word[] {
  const from = words.findIndex(({ role }) => role === 'generated');
  const to = words.findIndex(({ role }, at) => at > from && role === 'within');
  const [first, nouns] = [words[from], words.slice(from + 1, to)];
  const isKind = first && to > 0 && nouns.every(({ term, role, isJoined }) => term && !role && !isJoined);
  return isKind && describes(first, words[to], words[to + 1])
    ? words.filter((word) => !nouns.includes(word))
    : words;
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
  if (polarity === 'do' && consentIn(rule, clause)) return action?.term !== '!edit';
  if (polarity === 'dont') return action?.term !== '!edit' && forbids(clause) && !isLocked();
  return mood === 'order' && polarity === 'do' && (action ? action.term === '!edit' : isLocked());
}

/** The verbs of "never read, print or share `a`", if there are several. */
function verbRow(words: readonly Word[]): Word[] {
  const row = words.slice(0, Math.max(words.findIndex(filesOf), 0));
  return row.length > 1 && row.every(({ isVerb, isJoined }, at) => isVerb && (at === 0 || isJoined))
    ? row
    : [];
}

function isAboutAccess(rule: Rule, clause: Clause, inherited?: string): boolean {
  const { action, object } = clause;
  // Without a verb, the deed opens the clause: "No manual edits to `a`".
  const terms = action ? [action.term] : [inherited, ...object.terms.slice(0, 2)];
  if (terms.some((term) => ACCESS.has(term) || term === 'write')) return protects(rule, clause);
  return (
    forbids(clause) &&
    object.terms.some((term) => ACCESS.has(term)) &&
    verbRow(bannedWords(rule, clause)).some(({ term }) => ACCESS.has(term))
  );
}

/** The things that a clause names and the words that are left over. Those that only forbid more make it partial. */
function sortWords(
  rule: Rule,
  clause: Clause,
  words: Word[],
  verbs: Word[],
  written: Word[],
): { things: Word[]; unread: Span[]; isPartial: boolean } {
  const things = words.filter(filesOf);
  const unread = [
    ...words.filter((word) => !things.includes(word) && !verbs.includes(word) && word.role !== 'within'),
    ...unlisted(words, things),
    // In "never read `a` or edit `b`" each verb has its own files.
    ...verbs.filter(({ start }) => start > (things[0]?.start ?? 0) && start < (things.at(-1)?.start ?? 0)),
  ];
  if (unread.length === 0 || things.length === 0) return { things, unread, isPartial: false };
  const row = verbRow(words);
  const rest = unread.filter((word) => !row.includes(word));
  if (rest.length === 0 || areOtherItems(rule, clause, words.slice(row.length), rest, things))
    return { things, unread: [], isPartial: true };
  const nouns = written.filter(({ start }) => start > (verbs.at(-1)?.start ?? 0));
  const examples = instancesIn(rule, nouns, ({ role }) => role === 'generated').filter(filesOf);
  return examples.length > 0
    ? { things: examples, unread: [], isPartial: true }
    : { things, unread, isPartial: false };
}

function pathsIn(rule: Rule, clause: Clause): PathStatement[] {
  // An item under "Do not edit:" has no verb of its own.
  const inherited = clause.action ? undefined : readingOf(rule).framing.deed;
  if (!isAboutAccess(rule, clause, inherited) || gitStepsIn(rule, clause)) return [];

  const written = bannedWords(rule, clause);
  const isSpared = ({ isAside }: Word): boolean => !!isAside && sparesOnlyFiles(rule, clause);
  const words = withPlainVerbs(
    withoutKind(inherited ? withoutGloss(rule, clause, written) : written),
    clause,
  ).filter((word, at, all) => !describes(word, all[at + 1], all[at + 2]) && !isSpared(word));
  const verbs = words.filter(({ term, isAside }) => ACCESS.has(term) && !isAside);
  const deeds = verbs.length > 0 ? verbs.map(({ term }) => term) : [inherited];
  const { things, unread, isPartial } = sortWords(rule, clause, words, verbs, written);
  // A ban on deleting a file still allows changing it.
  const onlyRemoves = deeds.includes('remove') && !deeds.includes('edit');
  const removal = onlyRemoves ? (verbs.find(({ term }) => term === 'remove') ?? clause.span) : [];
  const files =
    [
      things.flatMap((thing) => filesOf(thing) ?? []),
      namedAhead(rule, clause),
      generatedBefore(rule, clause),
    ].find(({ length }) => length > 0) ?? [];
  return (['edit', 'read'] as const)
    .filter((access) => deeds.some((deed) => ACCESS.get(deed) === access))
    .flatMap((access) =>
      files.map((some) => ({
        ...banOf(rule, clause, unread.concat(removal), { path: 'path' in some ? some.path : '', isPartial }),
        kind: 'path',
        access,
        onlyNew: verbs.length > 0 && verbs.every(({ role }) => role === 'creates'),
        ...some,
      })),
    );
}

export const pathStatements = (rule: Rule): PathStatement[] =>
  readBans(rule, (_rule, clause): PathStatement[] => {
    const meant = pathsMeantBy(rule, clause, 'edit');
    if (meant.length === 0) return pathsIn(rule, clause);
    return meant.map((path) => ({
      ...banOf(rule, clause, [], { path }),
      kind: 'path',
      access: 'edit',
      onlyNew: false,
      path,
    }));
  });
