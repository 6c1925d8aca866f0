/** What the deny lines and permissions prove about a rule that has no `unenforced-prohibition` finding. */
import type { Launch } from '../agents/context';
import { asks } from '../guard/deny-line';
import { DENY_FILE } from '../guard/files';
import { isDenied } from '../guard/permissions';
import { denyLinesOf } from '../guard/project-lines';
import { type ProposedLine, isCoveredBy, linesFor, proposalsFor, scopeOf } from '../guard/proposals';
import { type Rule, statementsOf } from '../prose';
import { listOf } from '../text/wording';
import { denialsIn, enforcementIn } from './guard-enforced';
import { type StepAnswer, cause, clear, unseen } from './why-answer';

function describe(deeds: readonly ProposedLine[]): string {
  const verbOf = ({ tool }: ProposedLine): string =>
    tool === 'Bash' ? 'running' : tool === 'Read' ? 'reading' : 'editing';
  return listOf([
    ...new Set(
      deeds.map((deed) => `${verbOf(deed)} \`${deed.blocks[0]}\`${asks(deed) ? ' without asking' : ''}`),
    ),
  ]);
}

export function triedGuard(launch: Launch, rule: Rule): StepAnswer {
  if (enforcementIn(launch)(rule)) return clear('No. A deny line enforces it.');
  const { workspace, agent } = launch;
  const scope = scopeOf(workspace, rule.document, launch.atLaunch) ?? '';
  const proposed = proposalsFor(workspace, rule, scope).flatMap(({ lines }) => lines);
  // A ban that is not wholly understood can still be tried on the guard.
  const deeds =
    proposed.length > 0
      ? proposed
      : statementsOf(rule, 'command', 'path').flatMap((ban) => linesFor(workspace, ban, scope));
  const { lines, denied } = denialsIn(launch);
  const stopped = deeds.filter((deed) => isCoveredBy(lines, deed) || isDenied(denied, deed));
  const open = deeds.filter((deed) => !stopped.includes(deed));

  const dormant = open.filter((deed) => isCoveredBy(denyLinesOf(workspace), deed));
  if (dormant.length > 0)
    return cause(
      `A line in ${DENY_FILE} forbids ${describe(dormant)}, but the guard does not run for ${agent.name} started in ${workspace.display(launch.folder)}/.`,
    );
  if (proposed.length > 0 && open.length > 0)
    return cause(`No deny line stops ${agent.name} from ${describe(open)}.`);
  return unseen(
    stopped.length > 0
      ? `A deny line stops ${describe(stopped)}, but Rulescope cannot tell whether that is all that the rule forbids.`
      : 'Rulescope cannot turn this rule into a deny line, so it cannot tell whether anything enforces it.',
  );
}
