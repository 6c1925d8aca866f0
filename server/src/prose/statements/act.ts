/** Deeds that a rule names in words, and that have a usual command: "Never merge PRs", "Don't start the dev server". */
import type { Rule } from '../extract/rule';
import { type Group, group } from '../meanings/groups';
import type { Clause } from '../syntax/reading';
import { bannedWords, restricts } from './ban-consent';
import { type Ban, banOf } from './ban-limits';
import { type Word, hasSubject, itemsOf } from './banned';
import { readBans } from './deeds';

type Act = 'merge-pr' | 'open-pr' | 'dev-server' | 'add-dependency';

/** It is always partial, since a deed can be done with other commands too. */
type ActStatement = Ban & { kind: 'act' } & ({ act: Act } | { act: 'delete'; path: string });

interface Wording {
  act: Act;
  isVerb: Group;
  /** One for each word of the object. */
  object: Group[];
  /** A ban on it is seldom meant to bind the user too. */
  isLiftable?: boolean;
}

const WORDINGS: Wording[] = [
  { act: 'merge-pr', isVerb: group('merge'), object: [group('pr')] },
  { act: 'open-pr', isVerb: group('create open'), object: [group('pr')], isLiftable: true },
  { act: 'dev-server', isVerb: group('start run'), object: [group('development'), group('server')] },
  {
    act: 'add-dependency',
    isVerb: group('add install'),
    object: [group('dependency package')],
    isLiftable: true,
  },
];

const isIdle = group('new additional');
const isRemoval = group('remove');

const wordingOf = ([verb, ...object]: readonly Word[]): Wording | undefined =>
  WORDINGS.find(
    (one) =>
      one.isVerb(verb?.term) &&
      one.object.length === object.length &&
      one.object.every((isWord, at) => isWord(object[at]?.term)),
  );

/** "Never delete `a` or `b`", which leaves them to be edited. */
function removedIn([verb, ...words]: readonly Word[]): string[] {
  // "Delete or rename".
  const files = words.filter(({ isVerb, isJoined }, at) => at > 0 || !isVerb || !isJoined);
  const isList = files.every(({ code, isJoined, isAside }, at) => code && !isAside && (at === 0 || isJoined));
  return isRemoval(verb?.term) && isList ? files.flatMap(({ code }) => code ?? []) : [];
}

function actsIn(rule: Rule, clause: Clause): ActStatement[] {
  const terms = [clause.action?.term, ...clause.object.terms];
  const mayName = terms.some((term) => isRemoval(term) || WORDINGS.some(({ isVerb }) => isVerb(term)));
  if (!mayName || clause.rejected || !restricts(rule, clause)) return [];
  const words = bannedWords(rule, clause).filter(({ term }) => !isIdle(term));
  const ban = (path?: string): Ban & { kind: 'act' } => ({
    ...banOf(rule, clause, [], { path, isPartial: true }),
    kind: 'act',
  });
  const removed = removedIn(words);
  if (removed.length > 0) return removed.map((path) => ({ ...ban(path), act: 'delete', path }));
  // A word such as "on" or "with" may bear on the whole list, and so may code.
  if (words.some(({ role, code, isAside }) => !!code || !!isAside || role === 'link' || role === 'within'))
    return [];
  if (hasSubject(rule, clause, words)) return [];
  return itemsOf(words).flatMap((item) => {
    const wording = wordingOf(item);
    if (!wording) return [];
    return { ...ban(), ...(wording.isLiftable && { unlessAsked: true }), act: wording.act };
  });
}

export const actStatements = (rule: Rule): ActStatement[] => readBans(rule, actsIn);
