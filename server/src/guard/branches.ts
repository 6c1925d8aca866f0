/** Which branch a call works on or pushes to. Where that cannot be known, no `branch` line holds. */
import { memoizeBy } from '../text/memo';
import { matchesCommand } from './command-match';
import type { CommandLine, DenyLine } from './deny-line';
import { type Place, locate, pathWithin, physicalPath } from './place';
import { listed } from './shell/programs';
import type { Run } from './shell/run';
import { ELSEWHERE, UNKNOWN } from './shell/words';
import { expandBraces, matchName } from './wildcards';
import { checkoutAround, checkoutsOf, gitFolderOf } from './worktrees';

/** No branch has this name: the head is detached, or we cannot tell. */
const NONE = '';
const NEW_BRANCH = '-b -B -c -C --create --force-create --orphan';

const checkoutAt = memoizeBy((place: Place, path: string) =>
  checkoutAround(place, physicalPath(place.disk, path)),
);

/** A line names this repository's branches, not those of another one on this machine or elsewhere. */
function isForeign(place: Place, path: string): boolean {
  if (path.startsWith(ELSEWHERE)) return true;
  const top = checkoutAt(place, path);
  if (top === undefined || pathWithin(place, place.root, top) !== undefined) return false;
  return !checkoutsOf(place).folders.some((folder) => pathWithin(place, folder, top) === '');
}

/** What `git checkout` or `git switch` leaves checked out. Undefined if it only restores files. */
function switchedTo(place: Place, run: Run, previous: string): string | undefined {
  const { subcommand, options, operands, cwd } = run;
  const created = options.all.find(({ name, position }) => position > 0 && listed(NEW_BRANCH, name));
  if (created) return created.value?.value ?? NONE;
  const [, target, ...files] = operands;
  if (options.has('--detach -d')) return NONE;
  if (!target || target.afterDashes || files.length > 0 || options.has('-p --patch --ours --theirs'))
    return undefined;
  const name = target.value;
  if (name === '-' || name === '@{-1}') return previous;
  if (options.has('-t --track')) return name.slice(name.indexOf('/') + 1);
  const path = locate(place, cwd, name);
  // A folder may well share its name with a branch, which git then prefers.
  const isFile = name === '.' || name.endsWith('/') || target.isGlob || place.disk.read(path) !== undefined;
  return name === 'HEAD' || (subcommand === 'git checkout' && isFile) ? undefined : name;
}

function branchAfter(place: Place, run: Run, previous: string): string | undefined {
  const { subcommand, options, operands } = run;
  const [, second, third] = operands.map(({ value }) => value);
  if (subcommand === 'git checkout' || subcommand === 'git switch') return switchedTo(place, run, previous);
  if (subcommand === 'git branch' && options.has('-m -M --move')) return third ? NONE : second;
  if (subcommand === 'git rebase' || (subcommand === 'git stash' && second === 'branch')) return third;
  return /^(gh (pr|issue)|glab mr)$/.test(subcommand) && /^(checkout|co|develop)$/.test(second ?? '')
    ? NONE
    : undefined;
}

/** A repository or worktree that the command itself makes is not on the disk yet. */
function makesCheckout(place: Place, { subcommand, operands, cwd }: Run, path: string): boolean {
  if (!/^git (worktree|clone|init)$/.test(subcommand)) return false;
  const real = physicalPath(place.disk, path);
  const isInside = (folder: string): boolean =>
    !place.disk.realPath(`${folder}/.git`) &&
    pathWithin(place, physicalPath(place.disk, folder), real) !== undefined;
  const named = operands.slice(1).map(({ value }) => locate(place, cwd, value));
  if (subcommand === 'git clone') return named.some(isInside) || !place.disk.realPath(path);
  return (named.length > 0 ? named : [cwd]).some(isInside);
}

/** The branch that is checked out at a path, once the `earlier` runs of the same command are over. */
export function branchAt(place: Place, path: string, earlier: readonly Run[] = []): string {
  if (isForeign(place, path) || path.includes(UNKNOWN)) return NONE;
  const top = checkoutAt(place, path);
  const head = top === undefined ? undefined : place.disk.read(`${gitFolderOf(place, top)}/HEAD`);
  let branch = place.branch ?? /^ref: refs\/heads\/(.+)/.exec(head ?? '')?.[1] ?? NONE;
  let previous = NONE;
  for (const run of earlier) {
    const next = makesCheckout(place, run, path) ? NONE : branchAfter(place, run, previous);
    if (next !== undefined && !isForeign(place, run.cwd) && checkoutAt(place, run.cwd) === top)
      [previous, branch] = [branch, next];
  }
  return branch;
}

/** A run as it bears on one branch. */
interface Target {
  run: Run;
  /** A name, or for a push of many branches a pattern. */
  branch: string;
}

function pushTargets(run: Run, checkedOut: () => string): Target[] {
  const { operands, options } = run;
  if (options.has('-n --dry-run')) return [];
  if (options.has('--all --branches --mirror')) return [{ run, branch: '*' }];
  const refspecs = operands.slice(2);
  // A word that we cannot know may hold the refspec as well as the remote.
  if (refspecs.length === 0)
    return options.has('--tags') || operands[1]?.value.includes(UNKNOWN)
      ? []
      : [{ run, branch: checkedOut() }];
  return refspecs
    .filter((_, at) => refspecs[at - 1]?.value !== 'tag')
    .map((refspec) => {
      const spec = refspec.value.replace(/^\+/, '');
      const name = spec === ':' ? '*' : spec.slice(spec.lastIndexOf(':') + 1);
      return {
        // A `+` forces only its own refspec.
        run: { ...run, operands: [...operands.slice(0, 2), refspec] },
        branch: spec === 'HEAD' || spec === '@' ? checkedOut() : name.replace(/^(refs\/)?heads\//, ''),
      };
    });
}

/** The branches that one of a command's runs is known to push to or to work on. */
export function targetsOf(place: Place, run: Run, runs: readonly Run[]): Target[] {
  if (isForeign(place, run.cwd) || run.options.has('--git-dir')) return [];
  const checkedOut = (): string => branchAt(place, run.cwd, runs.slice(0, runs.indexOf(run)));
  const targets =
    run.subcommand === 'git push' ? pushTargets(run, checkedOut) : [{ run, branch: checkedOut() }];
  return targets.filter(({ branch }) => branch !== NONE && !branch.includes(UNKNOWN));
}

/** Whether a branch is among those that a line names. In either, `*` spans slashes. */
export function namesBranch({ branch: names = [] }: DenyLine, branch: string): boolean {
  return (
    branch !== NONE &&
    names
      .flatMap((name) => expandBraces(name) ?? [])
      .some((name) => matchName(name, branch) || (branch.includes('*') && matchName(branch, name)))
  );
}

/** Whether a run is a line's command, on one of its branches if it names any. */
export function matchesRun(place: Place, line: CommandLine, run: Run, runs: readonly Run[]): boolean {
  if (!matchesCommand(line, run)) return false;
  return (
    !line.branch ||
    targetsOf(place, run, runs).some((one) => namesBranch(line, one.branch) && matchesCommand(line, one.run))
  );
}
