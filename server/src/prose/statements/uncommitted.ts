/** "Never commit `.env`, keys or `dist/`". */
import type { Rule } from '../extract/rule';
import { group } from '../meanings/groups';
import { type Clause, readingOf } from '../syntax/reading';
import { bannedWords } from './ban-consent';
import { type Ban, banOf } from './ban-limits';
import { isBanWord } from './ban-words';
import { type Word, forbids, itemsOf } from './banned';
import { readBans } from './deeds';
import { gitStepsIn } from './git-steps';
import { pathsMeantBy } from './referents';

interface UncommittedStatement extends Ban {
  kind: 'uncommitted';
  /** As written, and it may prove to be code. */
  path: string;
}

const isDeed = group('commit !commit push stage');
const isStaging = group('stage');
/** As against its template. */
const isTheFileItself = group('real actual local');
const isRepository = group('commit repo repository');

const statementOf = (rule: Rule, clause: Clause, path: string, unread: Word[]): UncommittedStatement => ({
  ...banOf(rule, clause, unread, { path, isPartial: true }),
  kind: 'uncommitted',
  path,
});

/** Leaves out the "to version control" at the end. */
function withoutRepository(rule: Rule, words: Word[]): Word[] {
  const at = words.findLastIndex((word) => isBanWord('onto', rule.document.slice(word)));
  const isIdle = words.slice(at + 1).every(({ term, code }) => isRepository(term) || code === 'git');
  return at >= 0 && isIdle ? words.slice(0, at) : words;
}

/** Leaves out what follows the dash of "`.env` — holds the keys". */
function upToDash({ document }: Rule, words: Word[]): Word[] {
  const [file, next] = words;
  const isGloss =
    file?.code &&
    next &&
    !next.code &&
    /\s[-–—]+\s/.test(document.slice({ start: file.end, end: next.start }));
  return isGloss ? [file] : words;
}

/** "Never commit `a`", "never stage `a`", "never add `a` to git" and "keep `a` out of version control". */
function isAboutCommitting(rule: Rule, clause: Clause): boolean {
  const { action, object, mood, polarity } = clause;
  if (object.terms.includes('!commit'))
    return mood === 'order' && polarity === 'do' && action?.term === 'put';
  const verb = action?.term ?? readingOf(rule).framing.deed;
  if (!forbids(clause)) return false;
  if (verb !== 'add') return verb === 'commit' || isStaging(verb);
  const [link, last] = bannedWords(rule, clause).slice(-2);
  return (
    !!link &&
    isBanWord('onto', rule.document.slice(link)) &&
    (last?.term === 'commit' || last?.code === 'git')
  );
}

/** Leaves out the "generated files in" of "generated files in `out/`". Other files in a folder may be some of many. */
function withoutLead(words: Word[]): Word[] {
  const at = words.findIndex(({ role }) => role !== 'generated');
  return words[at]?.role === 'within' && words[at + 1]?.code?.endsWith('/') ? words.slice(at + 1) : words;
}

function uncommittedIn(rule: Rule, clause: Clause): UncommittedStatement[] {
  const meant = pathsMeantBy(rule, clause, 'commit');
  if (meant.length > 0) return meant.map((path) => statementOf(rule, clause, path, []));
  if (!isAboutCommitting(rule, clause) || gitStepsIn(rule, clause)) return [];
  const words = withoutLead(
    withoutRepository(rule, upToDash(rule, bannedWords(rule, clause))).filter(
      ({ term, isAside }, at) =>
        !isDeed(term) && !isAside && (at > 0 || term !== clause.action?.term || !term),
    ),
  );
  // A word such as "in" or "with" may bear on the whole list.
  const unread = words.filter(({ role }) => role === 'link' || role === 'within');
  return itemsOf(words).flatMap((item) =>
    item.flatMap(({ code, start }) => {
      if (!code || /^-|\s/.test(code)) return [];
      // The words before "like" or "such as" only say what kind of file it is.
      const from =
        item.findLastIndex(
          (word) => isBanWord('instances', rule.document.slice(word)) && word.start < start,
        ) + 1;
      const own = item
        .slice(from)
        .filter(
          (word) =>
            word.code !== code &&
            word.role !== 'generated' &&
            !isTheFileItself(word.term) &&
            !isBanWord('instances', rule.document.slice(word)),
        );
      return statementOf(rule, clause, code, [...new Set([...own, ...unread])]);
    }),
  );
}

export const uncommittedStatements = (rule: Rule): UncommittedStatement[] => readBans(rule, uncommittedIn);
