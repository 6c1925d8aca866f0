/** "Never push to main", "Don't commit or push unless asked": steps that are forbidden only on a branch or unasked. */
import { memoizePart } from '../../text/memo';
import type { Rule } from '../extract/rule';
import { group, isTime } from '../meanings/groups';
import { type Clause, readingOf } from '../syntax/reading';
import { negates } from '../syntax/words';
import { bannedWords, consentIn, restricts } from './ban-consent';
import { isBanWord, tokensIn } from './ban-words';
import { type Word, itemsOf, wordsIn } from './banned';

interface GitSteps {
  commands: string[];
  branches: string[];
  isPartial: boolean;
  /** It names no branch and waits for no consent. */
  isBare: boolean;
}

const STEPS = new Map([
  ['commit', 'git commit'],
  ['push', 'git push'],
  ['force-push', 'git push --force'],
  ['amend', 'git commit --amend'],
]);
const STEP_IN_CODE = /^git (commit|push)( --?[a-z][a-z-]*)*$/;
/** The names that a plain word may be. In backticks, or before "branch", any name will do. */
const USUAL_BRANCH = /^(main|master|trunk|develop|dev|development|staging|production|prod|release)$/;
const BRANCH_NAME = /^\w[\w.-]*(\/[\w.*-]+)*\*?$/;

/** Whoever may not work on a branch may not commit to it either. */
const isWork = group('work edit develop');
const isAllWork = group('change code');
const isShared = group('protected shared public');
const isProtected = group('protected');
const isNeutral = group('use run write change code remote origin github branch protected new');
/** "Don't commit or open PRs": such an object belongs to its own verb, where "or share secrets" may be everyone's. */
const isOfGit = group('pr branch history tag release issue');

const stepOf = ({ code, term = '' }: Word): string | undefined =>
  code === undefined ? STEPS.get(term) : STEP_IN_CODE.test(code) ? code : undefined;

/** The names that a word gives, if it is a branch. `isSure` says that its neighbours show it to be one. */
function branchesOf(rule: Rule, word: Word, isSure: boolean): string[] {
  const written = rule.document.slice(word);
  const name = (word.code ?? written.toLowerCase()).replace(/^origin\/|\s+branch(es)?$/g, '');
  // "`main/master`" is two.
  const names = name.split('/');
  if (word.term === 'main' && !USUAL_BRANCH.test(name)) return ['main', 'master'];
  if (names.every((one) => USUAL_BRANCH.test(one)))
    return word.term === 'main' || word.code !== undefined || isSure ? names : [];
  const isName = written.startsWith('`') && BRANCH_NAME.test(name) && !/^upstream\/|\.[a-z]+$/.test(name);
  return isName && isSure ? [name] : [];
}

/** The words that name branches, with the names. */
function branchesAmong(rule: Rule, words: readonly Word[]): Map<Word, string[]> {
  const isSure = words.some((word) => word.term === 'branch' || branchesOf(rule, word, false).length > 0);
  const named = words.map((word) => [word, branchesOf(rule, word, isSure)] as const);
  return new Map(named.filter(([, names]) => names.length > 0));
}

/** The branches that "`main` is protected. Never push to it" is about. */
function referent(rule: Rule, clause: Clause): string[] {
  const before = wordsIn(rule, { start: (rule.paragraph ?? rule.span).start, end: clause.span.start });
  const named = branchesAmong(rule, before);
  const opening = before.slice(0, named.size);
  return opening.every((word) => named.has(word)) ? [...named.values()].flat() : [];
}

/** "No direct pushes to main" has the form of a statement. */
const isTerseBan = (rule: Rule, { mood, polarity, span }: Clause): boolean =>
  mood === 'statement' && polarity === 'dont' && negates(tokensIn(rule, span)[0]);

/** Whether the words that are no step are only other deeds in the same list: "commit, push or deploy". */
function areOtherDeeds(deeds: readonly Word[], others: readonly Word[]): boolean {
  return itemsOf(deeds).every((item) => {
    if (!item.some((word) => others.includes(word))) return true;
    const isPlain = item.every(
      (word) =>
        word.term &&
        !/^(link|within|instead)$/.test(word.role ?? '') &&
        !word.isAside &&
        !word.isBracketed &&
        !stepOf(word),
    );
    return isPlain && (item.length === 1 || (item.length <= 3 && item.some(({ term }) => isOfGit(term))));
  });
}

function mayNameSteps({ action, object }: Clause): boolean {
  const terms = [action?.term ?? '', ...object.terms];
  return (
    terms.some((term) => STEPS.has(term) || term === 'main') ||
    object.code.some((code) => STEP_IN_CODE.test(code))
  );
}

const isUnderGit = (rule: Rule): boolean =>
  !rule.lead && /^\W*git\b(?!\W*ignore)/i.test(rule.headings.at(-1)?.text ?? '');

/** "Never push" as a rule of its own. After other words, or as a bare "never commit", it may be about something named there. */
function standsAlone(rule: Rule, clause: Clause, words: readonly Word[]): boolean {
  const { clauses, kind, topic } = readingOf(rule);
  const isFirst =
    clause === clauses[0] && (rule.paragraph ?? rule.span).start === rule.span.start && !topic?.code.length;
  const isStep =
    words.every(({ code }) => code === undefined) &&
    (words.some(({ term }) => term === 'push' || isAllWork(term)) || isUnderGit(rule)) &&
    words.some(({ term }) => term === 'push' || term === 'commit');
  return isFirst && isStep && kind !== 'label' && !rule.parent && clause.mood === 'order';
}

/** Sorts the words around a link into branches and deeds. */
function sortWords(rule: Rule, clause: Clause): { link?: Word; branches: string[]; deeds: Word[] } {
  const words = bannedWords(rule, clause).filter(
    (word) =>
      word.role !== 'commandNouns' &&
      (!word.isAside || isTime(word.term)) &&
      !isBanWord('terse', rule.document.slice(word)),
  );
  const links = words.filter((word) => isBanWord('onto', rule.document.slice(word)));
  const [link] = links;
  // Before "to", "develop" and "release" are verbs.
  const named = branchesAmong(
    rule,
    words.filter(({ start }) => !link || start > link.start),
  );
  const branches =
    named.size === 0 && link && clause.refersBack ? referent(rule, clause) : [...named.values()].flat();
  return {
    link,
    branches: [...new Set(branches)],
    deeds: words.filter((word) => !named.has(word) && !links.includes(word)),
  };
}

/** "Never force-push to shared branches" surely covers the default branch, whichever others it means. */
function forcingShared(rule: Rule, clause: Clause): GitSteps | undefined {
  const { link, deeds } = sortWords(rule, clause);
  const [step, kind, branch, ...more] = deeds.filter(({ term }) => term !== 'use' && term !== 'run');
  const isForce = !!step && stepOf(step) === 'git push --force';
  if (!isForce || !link || !isShared(kind?.term) || branch?.term !== 'branch' || more.length > 0)
    return undefined;
  return { commands: ['git push --force'], branches: ['main', 'master'], isPartial: true, isBare: false };
}

function readSteps(rule: Rule, clause: Clause): GitSteps | undefined {
  const { link, branches, deeds } = sortWords(rule, clause);
  const isNamed = branches.length > 0;
  const isBare = !isNamed && !consentIn(rule, clause);
  // "It" and "protected branches" are some branches, and we cannot tell which.
  const meansSome =
    clause.refersBack || deeds.some(({ term }) => isProtected(term) || (link && term === 'branch'));
  if (!isNamed && (meansSome || (isBare && !standsAlone(rule, clause, deeds)))) return undefined;

  const isAfterLink = ({ start }: Word): boolean => !!link && start > link.start;
  const work = deeds.filter((word) => link && isNamed && isWork(word.term) && !isAfterLink(word));
  const steps = deeds.flatMap((word) => stepOf(word) ?? []);
  const others = deeds.filter((word) => !stepOf(word) && !work.includes(word) && !isNeutral(word.term));
  // "To main or shared branches" forbids more than main, and "to main twice" less.
  const isUnderstood =
    areOtherDeeds(deeds, others) && others.filter(isAfterLink).every(({ isJoined }) => isJoined && isNamed);
  if (steps.length + work.length === 0 || !isUnderstood) return undefined;
  const commands = steps.length > 0 ? [...new Set(steps)] : ['git commit'];
  return {
    commands,
    branches,
    isPartial: others.length > 0 || steps.length === 0 || isBare || !!link?.isBracketed,
    isBare,
  };
}

/** Undefined unless every word of the clause is understood. */
export const gitStepsIn = memoizePart((rule: Rule, clause: Clause): GitSteps | undefined => {
  // An item under "Do not skip:" has no verb of its own.
  const isUnderOtherVerb = !clause.action && readingOf(rule).framing.deed;
  if (!mayNameSteps(clause) || clause.rejected || isUnderOtherVerb) return undefined;
  return restricts(rule, clause) || isTerseBan(rule, clause)
    ? (readSteps(rule, clause) ?? forcingShared(rule, clause))
    : undefined;
});
