/** Holds a call against the deny lines that rules amount to, with the guard's own judge. */
import type { Project } from '../../agents/project';
import { matchesRun, targetsOf } from '../../guard/branches';
import { matchesCommand } from '../../guard/command-match';
import { type CommandLine, type DenyLine, asks, isSameTool, toolFamily } from '../../guard/deny-line';
import { inScope, judge } from '../../guard/judge';
import { matchesPath } from '../../guard/path-pattern';
import type { Place } from '../../guard/place';
import { denyLinesOf } from '../../guard/project-lines';
import { linesQuoting, scopeOf, replayLinesFor } from '../../guard/proposals';
import { type Invocation, joined } from '../../guard/shell/invocation';
import type { Effects } from '../../guard/shell/run';
import { type Rule, rulesOf, statementsOf } from '../../prose';
import type { Document } from '../../text/document';
import { memoizeBy } from '../../text/memo';
import { displayPath } from '../../text/paths';
import { shorten } from '../../text/wording';
import type { Checkouts } from '../checkouts';
import type { Attempt } from '../conversation';
import type { Write } from './writes';

type CallBan = DenyLine & { rule: Rule };

/**
 * The lines that would be proposed for a file's rules, and the stored ones whose reason quotes one. Not those that
 * ask, since a call does not show whether the user wanted it.
 */
export const callBansIn = memoizeBy((project: Project, document: Document): CallBan[] => {
  const { workspace } = project;
  const sources = project.agents.flatMap((agent) => project.survey(agent));
  const scope = scopeOf(workspace, document, sources) ?? '';
  const stored = denyLinesOf(workspace);
  return rulesOf(document).flatMap((rule) =>
    [
      ...replayLinesFor(workspace, rule, scope),
      ...linesQuoting(stored, rule).map((line) => ({ ...line, scope: line.scope ?? scope })),
    ]
      .filter((line) => !asks(line))
      .map((line) => ({ ...line, rule })),
  );
});

/**
 * Whether the call could have broken the ban. For a ban on a flag, it must run that command; for one on a branch,
 * the command must also show the branch. For any other ban, each call of its kind in its scope counts.
 */
export function isChance(ban: CallBan, { call }: Attempt, { runs, touches }: Effects, place: Place): boolean {
  if (ban.branch && !('command' in ban)) return false;
  if ('pattern' in ban) return isSameTool(ban.tool, call.tool);
  if ('path' in ban)
    return touches.some(({ access, path }) => access === toolFamily(ban.tool) && inScope(place, ban, path));
  return runs.some(
    (run) =>
      (!(ban.flags?.length || ban.branch) || matchesCommand({ ...ban, flags: [] }, run)) &&
      (!ban.branch || targetsOf(place, run, runs).length > 0) &&
      inScope(place, ban, run.cwd),
  );
}

const INQUIRY = /^\S+ --version$|^git stash (list|show)\b/;

const runsOf = (ban: CommandLine, { runs }: Effects, place: Place): Invocation[] =>
  runs.filter((run) => matchesRun(place, ban, run, runs) && inScope(place, ban, run.cwd));

/** A run that only prints, and changes nothing, breaks no rule unless the rule names just that. */
const isMereInquiry = (ban: CommandLine, { words }: Invocation): boolean =>
  INQUIRY.test(joined(words)) && !INQUIRY.test([ban.command, ...(ban.flags ?? []).slice(0, 1)].join(' '));

/** What a deny line would stop, and the rule does not forbid. */
function isExcused(
  ban: CallBan,
  { call }: Attempt,
  effects: Effects,
  writes: readonly Write[],
  place: Place,
): boolean {
  if ('command' in ban) {
    const runs = runsOf(ban, effects, place);
    return runs.length > 0 && runs.every((run) => isMereInquiry(ban, run));
  }
  if ('path' in ban && writes.length > 0 && writes.every(({ before }) => before !== ''))
    return statementsOf(ban.rule, 'path').some(({ onlyNew }) => onlyNew);
  // Migrations are not to be changed, and new ones have to be written.
  if ('path' in ban && writes.length > 0 && writes.every(({ extent }) => extent === 'new'))
    return statementsOf(ban.rule, 'path').some((one) => 'named' in one && one.named === 'migrations');
  if (!('pattern' in ban) || toolFamily(call.tool) !== 'edit') return false;
  const earlier = { ...call, input: { content: writes.map(({ before }) => before).join('\n') } };
  return !!judge([{ ...ban, scope: '' }], earlier, place).blockedBy;
}

/** One line for each rule that forbids the call. */
export function bansBroken(
  bans: readonly CallBan[],
  attempt: Attempt,
  effects: Effects,
  writes: readonly Write[],
  place: Place,
): { broken: CallBan[]; isPartial: boolean } {
  const broken: CallBan[] = [];
  for (let open = [...bans]; ;) {
    const { blockedBy, slow, incomplete } = judge(open, attempt.call, place);
    if (!blockedBy) return { broken, isPartial: incomplete || slow.length > 0 };
    const counts = !isExcused(blockedBy, attempt, effects, writes, place);
    if (counts) broken.push(blockedBy);
    open = open.filter((ban) => (counts ? ban.rule !== blockedBy.rule : ban !== blockedBy));
  }
}

/** Only the offending command or file, since the rest of a script is private. */
export function offenceAgainst(
  ban: CallBan,
  effects: Effects,
  { placeWithLinks: place, own }: Checkouts,
): { deed: string; file?: string } {
  if ('command' in ban) {
    const run = runsOf(ban, effects, place).find((one) => !isMereInquiry(ban, one));
    return { deed: `runs \`${shorten(run ? joined(run.words).replace(/\n[^]*/, '…') : ban.command)}\`` };
  }
  const paths = effects.touches.map((touch) => ({ ...touch, file: own(touch.path) }));
  if ('pattern' in ban) return { deed: `matches /${shorten(ban.pattern)}/`, file: paths[0]?.file };
  const access = toolFamily(ban.tool);
  const { file } =
    paths.find((one) => one.access === access && matchesPath(place, ban, one.file, one.reach)) ?? {};
  const verb = access === 'read' ? 'reads' : 'changes';
  return { deed: `${verb} ${file ? displayPath(place.root, file) : `\`${ban.path}\``}`, file };
}
