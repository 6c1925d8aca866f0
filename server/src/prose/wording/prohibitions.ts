/** Firm bans that an agent can break far from the file that holds them. */
import type { Span } from '../../text/span';
import type { Rule } from '../extract/rule';
import { statementsOf } from '../statements';
import { forbids } from '../statements/banned';
import { type Clause, readingOf } from '../syntax/reading';

interface Prohibition {
  rule: Rule;
  span: Span;
  /** The same for two wordings of one ban. */
  gist: string;
  /** The paths that it protects from change. None if it can be broken anywhere. */
  paths: readonly string[];
}

/**
 * Acts that an agent can commit without having read any file first, if one of the given terms goes with them.
 * The verb alone is not enough, since code also pushes to a list.
 */
const ACTS_WITH: Record<string, readonly string[]> = {
  push: ['main', 'branch', 'commit', 'pr', 'flow:direct', 'secret'],
  merge: ['main', 'branch', 'pr'],
  commit: ['main', 'branch', 'flow:direct', 'secret', 'password'],
  remove: ['branch', 'production'],
  run: ['production'],
};
const COMMANDS_ANYWHERE =
  /^(sudo|rm -\w*r|git (push|commit|reset|rebase|clean|merge|stash|checkout|add)|gh (pr|release)|(npm|pnpm|yarn|cargo) publish|terraform (apply|destroy)|kubectl|--no-verify|--force$)/;

function isAboutNoFile(
  { action, object, conditions, code, paths, consent }: Clause,
  commands: string[],
): boolean {
  if ([...code, ...commands].some((text) => COMMANDS_ANYWHERE.test(text))) return true;
  if (paths.length > 0 || !action) return false;
  const terms = [object, ...conditions].flatMap((phrase) => phrase.terms);
  const partners = Object.hasOwn(ACTS_WITH, action.term) ? ACTS_WITH[action.term] : undefined;
  const isGitStep = /^(push|commit|merge|release)$/.test(action.term);
  return (
    action.term === 'deploy' ||
    (isGitStep && consent === 'ask') ||
    (partners?.some((term) => terms.includes(term)) ?? false)
  );
}

export const prohibitionsIn = (rule: Rule): Prohibition[] =>
  readingOf(rule).clauses.flatMap((clause) => {
    const { span, action, object, strength, rejected } = clause;
    const bans = statementsOf(rule, 'command', 'path').filter((ban) => ban.clause === clause && !rejected);
    if (strength === 'soft' || (!forbids(clause) && bans.every(({ unlessAsked }) => unlessAsked))) return [];
    const commands = bans.flatMap((ban) =>
      ban.kind === 'command' ? [ban.command, ...ban.flags, ...ban.branches].join(' ') : [],
    );
    const isSpelledOut =
      commands.length > 0 && bans.every(({ unread, isPartial }) => unread.length === 0 && !isPartial);
    const gist = isSpelledOut ? commands.join() : `${action?.term} ${object.terms.toSorted()}`;
    if (isAboutNoFile(clause, commands)) return { rule, span, gist, paths: [] };
    // In "`a`: do not edit" the path is the lead-in.
    const paths = object.text ? object.paths : (readingOf(rule).topic?.paths ?? []);
    const protects = paths.length > 0 && bans.some((ban) => ban.kind === 'path' && ban.access === 'edit');
    return protects ? { rule, span, gist: paths.join(), paths } : [];
  });
