import { type Limit, type Rule, type Statement, statementsOf } from '../../prose';
import { groupBy } from '../../text/memo';
import type { Span } from '../../text/span';
import type { Workspace } from '../../workspace/workspace';
import { asks, describeLine, parseDenyFile } from '../deny-line';
import { exampleProblems, tryExample } from '../examples';
import { commandsFor } from './acts';
import { commandLineFor, isMeantAlone, stagingLineFor } from './commands';
import { type ProposedLine, reasonFor } from './coverage';
import { examplesFor, exceptionsFor, isThrowaway, patternsFor, uncommittedPath } from './paths';
import { wantedButBlocked } from './wanted';

export { type ProposedLine, isCoveredBy, linesQuoting } from './coverage';
export { isForSomeFiles, isPersonal, isSkill, scopeOf, sourcesThatCount, waysOf } from './scope';

type Ban = Statement<'command' | 'path' | 'act' | 'uncommitted'>;

/** Why a ban gets no line. `text` quotes what stands in the way. */
export interface Obstacle {
  kind:
    | Limit['kind']
    | 'unread'
    | 'place'
    | 'not-a-path'
    | 'committed'
    | 'not-a-line'
    | 'asked-for'
    | 'throwaway'
    | 'only-new';
  text?: string;
}

/** The deny lines that would enforce one clause of a rule. */
interface Proposal {
  span: Span;
  lines: ProposedLine[];
}

/** What can be done about one clause. Without lines, it has an obstacle. */
export interface Assessment extends Proposal {
  /** The lines stop all that it forbids. */
  isWhole: boolean;
  obstacle?: Obstacle;
}

const MAX_QUOTED_WORDS = 6;
/** These make a line unfit to install, but a call that it stops still breaks the rule. */
const HARMLESS_IN_REPLAY: readonly (Obstacle['kind'] | undefined)[] = [undefined, 'throwaway', 'only-new'];

/** The bans on a command or path in which every word was understood. */
export const exactBansIn = (rule: Rule): Statement<'command' | 'path'>[] =>
  statementsOf(rule, 'command', 'path').filter(({ unread }) => unread.length === 0);

function pathLinesFor(
  workspace: Workspace,
  ban: Statement<'path'>,
  scope: string,
  common: { reason: string },
): ProposedLine[] {
  const tool = ban.access === 'edit' ? 'Edit' : 'Read';
  return patternsFor(workspace.files, ban, scope).flatMap((path) => {
    const spared = exceptionsFor(workspace.files, ban, scope, path);
    if (!spared) return [];
    const { blocks, allows } = examplesFor(path);
    // Of "`.env` or `.env.*`, except `.env.example`", only the second needs it.
    const isInside = (one: string): boolean =>
      path.endsWith('**') ||
      examplesFor(one).blocks.some((file) => tryExample({ tool, path, ...common }, file).blockedBy);
    const except = spared.filter((one) => isInside(one) || one.includes('*'));
    if (except.length === 0) return { tool, path, ...common, blocks, allows };
    // `.env.example` is no example of what `.env.*` blocks.
    const others = blocks.map((file) => file.replace(/\.env\.?example$/, '.env.local'));
    return {
      tool,
      path,
      except,
      ...common,
      blocks: others,
      allows: except.flatMap((one) => examplesFor(one).blocks),
    };
  });
}

/** Empty if the repository shows that what the ban names is not a path. */
export function linesFor(workspace: Workspace, ban: Ban, scope: string): ProposedLine[] {
  const staged = ban.kind === 'uncommitted' ? uncommittedPath(workspace.files, ban.path) : undefined;
  const common = {
    ...(ban.unlessAsked && { decision: 'ask' as const }),
    reason: reasonFor(ban.rule),
    // A path that starts at the root is given to git there.
    ...(scope && !staged?.startsWith(`${scope}/`) && { scope }),
  };
  if (ban.kind === 'path') return pathLinesFor(workspace, ban, scope, common);
  const commands =
    ban.kind === 'act' ? commandsFor(workspace, ban, scope) : ban.kind === 'command' ? [ban] : [];
  return (staged ? [stagingLineFor(staged)] : commands.map(commandLineFor)).map(
    ({ blocks, allows, ...command }) => ({ tool: 'Bash', ...command, ...common, blocks, allows }),
  );
}

/** The scope of a command that is forbidden in one folder. Undefined for any other place. */
function scopeWithin({ files }: Workspace, { kind, within }: Ban, scope: string): string | undefined {
  const [region, ...more] = within.flat();
  if (!region) return scope;
  if (kind !== 'command' || more.length > 0 || !('path' in region)) return undefined;
  const name = region.path.replace(/^\.?\/|\/$/g, '');
  return [scope ? `${scope}/${name}` : name, ...(`${name}/`.startsWith(`${scope}/`) ? [name] : [])].find(
    (folder) => files.hasFolder(folder),
  );
}

function obstacleTo(workspace: Workspace, ban: Ban, line: ProposedLine): Obstacle | undefined {
  if (parseDenyFile(JSON.stringify(line)).problems.length > 0 || exampleProblems(line).length > 0)
    return { kind: 'not-a-line' };
  if ('command' in line && isMeantAlone(line)) return { kind: 'not-a-line' };
  const wanted = wantedButBlocked(ban.rule, ban.span, line);
  if (wanted) return { kind: 'asked-for', text: wanted };
  if (ban.kind === 'path' && ban.onlyNew) return { kind: 'only-new' };
  const stopsCleaning = 'path' in line && line.tool === 'Edit' && !asks(line);
  return stopsCleaning && isThrowaway(workspace.files, line.scope ?? '', line.path)
    ? { kind: 'throwaway', text: line.path.replace(/^(\*\*|\.)\/|\/\*\*$/g, '') }
    : undefined;
}

function outcomesOf(workspace: Workspace, ban: Ban, fileScope: string): (ProposedLine | Obstacle)[] {
  const { rule, limit, unread, within } = ban;
  if (limit) return [limit];
  if (unread.length > 0) {
    const words = unread.slice(0, MAX_QUOTED_WORDS).map((span) => rule.document.slice(span));
    return [{ kind: 'unread', text: words.join(' ') }];
  }
  const scope = scopeWithin(workspace, ban, fileScope);
  if (scope === undefined)
    return [
      {
        kind: 'place',
        text: within
          .flat()
          .flatMap((one) => ('path' in one ? one.path : []))
          .join(', '),
      },
    ];
  const lines = linesFor(workspace, ban, scope);
  if (lines.length > 0) return lines.map((line) => obstacleTo(workspace, ban, line) ?? line);
  if (ban.kind === 'act') return [{ kind: 'not-a-line' }];
  const text = 'path' in ban ? ban.path : undefined;
  return [{ kind: ban.kind === 'uncommitted' ? 'committed' : 'not-a-path', text }];
}

/** The same for `-f` or `--force` in either order. */
const keyOf = (line: ProposedLine): string =>
  describeLine('command' in line ? { ...line, flags: line.flags?.toSorted() } : line);

/** One for each clause that forbids a command or a path. Each line has passed its own examples. */
export function assess(workspace: Workspace, rule: Rule, scope: string): Assessment[] {
  const bans = statementsOf(rule, 'command', 'path', 'act', 'uncommitted');
  return [...groupBy(bans, ({ span }) => span)].map(([span, own]) => {
    const outcomes = own.flatMap((ban) => outcomesOf(workspace, ban, scope));
    const all = outcomes.filter((outcome) => 'tool' in outcome);
    const lines = [...new Map(all.map((line) => [keyOf(line), line])).values()];
    const obstacle = outcomes.find((outcome) => 'kind' in outcome);
    return { span, lines, isWhole: !obstacle && !own.some(({ isPartial }) => isPartial), obstacle };
  });
}

/** The clauses that lines would enforce in full. */
export const proposalsFor = (workspace: Workspace, rule: Rule, scope: string): Proposal[] =>
  exactBansIn(rule).length > 0 ? assess(workspace, rule, scope).filter(({ isWhole }) => isWhole) : [];

/** The lines that show a rule to have been broken. They need not stop all of it, nor be fit to install. */
export const replayLinesFor = (workspace: Workspace, rule: Rule, scope: string): ProposedLine[] =>
  exactBansIn(rule).flatMap((ban) => {
    const folder = scopeWithin(workspace, ban, scope);
    return (folder === undefined ? [] : linesFor(workspace, ban, folder)).filter((line) =>
      HARMLESS_IN_REPLAY.includes(obstacleTo(workspace, ban, line)?.kind),
    );
  });
