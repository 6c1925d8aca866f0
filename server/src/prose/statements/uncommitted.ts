/** "Never commit `.env`, keys or `dist/`". */
import type { Rule } from '../extract/rule';
import { group } from '../meanings/groups';
import { type Clause, readingOf } from '../syntax/reading';
import { bannedWords } from './ban-consent';
import { type Ban, banOf } from './ban-limits';
import { type Word, forbids, itemsOf, says } from './banned';
import { gitStepsIn } from './git-steps';

export interface UncommittedStatement extends Ban {
  kind: 'uncommitted';
  /** As written, and it may prove to be code. */
  path: string;
}

const isDeed = group('commit push stage');
/** As against its template. */
const isTheFileItself = group('real actual local');
const isRepository = group('commit repo repository');

/** Leaves out the "to version control" at the end. */
function withoutRepository(rule: Rule, words: Word[]): Word[] {
  const at = words.findLastIndex((word) => says('onto', rule.document.slice(word)));
  const isIdle = words.slice(at + 1).every(({ term, code }) => isRepository(term) || code === 'git');
  return at >= 0 && isIdle ? words.slice(0, at) : words;
}

/** Leaves out what follows the dash of "`.env` — holds the keys". */
function withoutGloss({ document }: Rule, words: Word[]): Word[] {
  const [file, next] = words;
  const isGloss =
    file?.code &&
    next &&
    !next.code &&
    /\s[-–—]+\s/.test(document.slice({ start: file.end, end: next.start }));
  return isGloss ? [file] : words;
}

function uncommittedIn(rule: Rule, clause: Clause): UncommittedStatement[] {
  const verb = clause.action?.term ?? readingOf(rule).framing.deed;
  if (verb !== 'commit' || !forbids(clause) || gitStepsIn(rule, clause)) return [];
  const words = withoutRepository(rule, withoutGloss(rule, bannedWords(rule, clause))).filter(
    ({ term, isAside }) => !isDeed(term) && !isAside,
  );
  // A word such as "in" or "with" may bear on the whole list.
  const unread = words.filter(({ role }) => role === 'link' || role === 'within');
  return itemsOf(words).flatMap((item) =>
    item.flatMap(({ code }) => {
      if (!code || /^-|\s/.test(code)) return [];
      const own = item.filter(
        (word) =>
          word.code !== code &&
          word.role !== 'generated' &&
          !isTheFileItself(word.term) &&
          !says('instances', rule.document.slice(word)),
      );
      const ban = banOf(rule, clause, [...new Set([...own, ...unread])], { path: code, isPartial: true });
      return { ...ban, kind: 'uncommitted' as const, path: code };
    }),
  );
}

export const uncommittedStatements = (rule: Rule): UncommittedStatement[] =>
  readingOf(rule).clauses.flatMap((clause) => uncommittedIn(rule, clause));
