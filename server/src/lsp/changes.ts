/** Holds each root against its last commit. */
import { setImmediate } from 'node:timers/promises';
import type { Project } from '../agents/project';
import { teamView } from '../agents/team-view';
import type { Analysis } from '../analysis';
import type { Sides } from '../changes/sides';
import { outlineOf } from '../features/diff/outline';
import { renderDiff } from '../features/diff/page';
import { diffReport } from '../features/diff/report';
import { isWorthSaying, newFindings } from '../features/new-findings';
import { analysisAt, renamesSince, requireContents } from '../host/earlier';
import { UnknownRevision, commitOf } from '../host/git/revisions';
import type { Refusal } from '../protocol';
import { memoizeBy } from '../text/memo';
import { child } from '../text/paths';
import { GitFailure, type History } from '../workspace/host';
import { type ServerContext, onRequest } from './context';

interface Committed {
  /** What follows holds for as long as this does. */
  history: History;
  renames: ReadonlyMap<string, string>;
  commit: string;
  analysis: Analysis;
  /** Without the user's own files, and so the same until the next commit. */
  team: Project;
}

const lastKnown = new WeakMap<Analysis, Committed>();

/** Undefined without git, a repository or a commit. */
function committedOf(now: Analysis): Committed | undefined {
  const { host, root } = now;
  const history = host.kind(child(root, '.git')) && host.history(root);
  const known = lastKnown.get(now);
  if (!history || known?.history === history) return history && known;
  const commit = commitOf(root, 'HEAD');
  if (!commit) return undefined;
  const analysis =
    known?.commit === commit ? known.analysis : analysisAt(commit, now, host, now.project.workspace.options);
  const team = known?.commit === commit ? known.team : teamView(analysis.project);
  const committed = { history, renames: renamesSince(commit, now), commit, analysis, team };
  lastKnown.set(now, committed);
  return committed;
}

const sidesFor = memoizeBy((project: Project, { team, renames }: Committed): Sides => ({
  before: team,
  after: teamView(project),
  renames,
}));

/** @param use Gets nothing where there is no commit to compare with. */
export function withLastCommit<Answer>(now: Analysis, use: (sides?: Sides) => Answer): Answer {
  try {
    const committed = committedOf(now);
    const answer = use(committed && sidesFor(now.project, committed));
    if (committed) requireContents(committed.analysis);
    return answer;
  } catch (error) {
    // The report says why, and the tree does without its marks.
    if (error instanceof UnknownRevision || error instanceof GitFailure) return use();
    throw error;
  }
}

export function serveChanges(context: ServerContext): void {
  const { roots } = context;

  async function pageFor(
    now: Analysis,
    nonce: string,
    signal: AbortSignal,
  ): Promise<{ html: string } | Refusal> {
    const control = { signal, pause: () => setImmediate() };
    await now.scan(control);
    const committed = committedOf(now);
    if (!committed)
      return {
        refusal: roots.trusted
          ? 'There is no git commit here to compare with.'
          : 'Git is not run in Restricted Mode.',
      };
    const { project, diagnostics } = now;
    const report = diffReport(sidesFor(project, committed));
    requireContents(committed.analysis);
    committed.analysis.invalidate(project.workspace.options);
    const findings = await newFindings(
      committed.analysis,
      committed.renames,
      diagnostics.filter(isWorthSaying),
      control,
    );
    if (signal.aborted) return { refusal: 'The comparison was stopped.' };
    const show = (path: string): string => project.workspace.display(path);
    const page = { ...outlineOf(report, show), findings, show };
    return { html: renderDiff(page, { nonce, linkTo: roots.uris.toUri, inWebview: true }) };
  }

  onRequest(context, 'rulescope/changes', async ({ rootUri, nonce }, cancellation) => {
    const folder = roots.uris.toPath(rootUri);
    if (!folder) return { refusal: 'This folder is not on a disk.' };
    const controller = new AbortController();
    cancellation.onCancellationRequested(() => controller.abort());
    try {
      return await pageFor(roots.analysisFor(folder), nonce, controller.signal);
    } catch (error) {
      if (error instanceof UnknownRevision || error instanceof GitFailure) return { refusal: error.message };
      throw error;
    }
  });
}
