import { Analysis } from '../analysis';
import { isLoss } from '../changes';
import { outlineOf } from '../features/diff/outline';
import { type DiffReport, type Spot, diffReport } from '../features/diff/report';
import { isWorthSaying, newFindings } from '../features/new-findings';
import { DiskHost } from '../host/disk-host';
import { analysisAt, renamesSince, requireContents } from '../host/earlier';
import { RevisionHost } from '../host/revision-host';
import type { AgentId } from '../protocol';
import { displayPath } from '../text/paths';
import { chosenAgents } from './coverage';
import { diffMarkdown } from './diff-markdown';
import { diffText } from './diff-text';
import { printJson } from './json';
import { type Reported, toReported } from './report';
import { commitsFor } from './revisions';
import { whereabouts } from './terminal';

interface DiffOptions {
  format: 'text' | 'json' | 'markdown';
  agent?: AgentId[];
  all?: boolean;
  failOn?: 'lost';
  findings: boolean;
}

function toJson(
  { entries, launchTokens, problems, omissions }: DiffReport,
  show: (path: string) => string,
): object {
  const spot = (place?: Spot): Spot | undefined => place && { path: show(place.path), line: place.line };
  return {
    changes: entries.map(({ agent, change, kind, text, was, before, after, unloaded, example, cause }) => ({
      agent,
      change,
      kind,
      text,
      was,
      before: spot(before),
      after: spot(after),
      unloaded: spot(unloaded),
      example: example && show(example),
      cause,
    })),
    launchTokens,
    problems,
    omissions: omissions.map(({ reason, paths }) => ({ reason, paths: paths.map(show) })),
  };
}

export async function runDiff(
  base: string | undefined,
  head: string | undefined,
  options: DiffOptions,
): Promise<void> {
  const disk = new DiskHost();
  const { cwd, root } = whereabouts(disk);
  const commits = commitsFor(root, base, head);
  const view = { includeUser: false };
  const later = new Analysis(commits.head ? new RevisionHost(disk, root, commits.head) : disk, root, view);
  const earlier = analysisAt(commits.base, later, disk, view);
  const renames = renamesSince(commits.base, later);
  const report = diffReport(
    { before: earlier.project, after: later.project, renames },
    chosenAgents(options.agent),
  );
  for (const side of [earlier, later]) requireContents(side);

  // A comment on a pull request is read from the repository's root.
  const show = (path: string): string => displayPath(options.format === 'markdown' ? root : cwd, path);
  let findings: Reported[] | undefined;
  if (options.findings) {
    await later.scan();
    const worthSaying = later.diagnostics.filter(isWorthSaying);
    findings = (await newFindings(earlier, later.project.workspace, renames, worthSaying)).map((found) =>
      toReported(found, show),
    );
  }
  if (options.format === 'json')
    await printJson({ ...commits, ...toJson(report, show), newFindings: findings }, 2);
  else {
    const shown = { ...outlineOf(report, show), findings };
    console.log((options.format === 'text' ? diffText : diffMarkdown)(shown, !!options.all));
  }
  const hasLoss = report.entries.some(({ change }) => isLoss(change));
  // What was not compared may be lost.
  if (options.failOn) process.exitCode = hasLoss ? 1 : report.problems.length > 0 ? 2 : 0;
}
