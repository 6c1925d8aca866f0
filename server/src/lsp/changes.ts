/** Compares each root with its last commit. */
import type { Project } from '../agents/project';
import { teamView } from '../agents/team-view';
import type { Analysis } from '../analysis';
import type { Sides } from '../changes/sides';
import type { ScanControl } from '../evidence/scan/scanner';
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
import { type ServerContext, onSlowRequest, webviewOptions } from './context';

interface Committed {
  renames: ReadonlyMap<string, string>;
  commit: string;
  analysis: Analysis;
  /** Without the user's own files, and so the same until the next commit. */
  team: Project;
}

/** The last commit of each root, remembered until the history or the editor's settings change. */
const lastKnown = new WeakMap<Analysis, { history: History; settings: unknown; committed?: Committed }>();

/** Undefined without git, a repository or a commit. */
function committedOf(now: Analysis): Committed | undefined {
  const { host, root } = now;
  const history = host.kind(child(root, '.git')) && host.history(root);
  if (!history) return undefined;
  const { options } = now.project.workspace;
  const settings = options.fallbackSettings;
  const last = lastKnown.get(now);
  const known = last?.settings === settings ? last : undefined;
  if (known?.history === history) return known.committed;
  // Set first, so that a git that fails is not run again at every keystroke.
  lastKnown.set(now, { history, settings });
  const commit = commitOf(root, 'HEAD');
  if (!commit) return undefined;
  const same = known?.committed?.commit === commit ? known.committed : undefined;
  const analysis = same?.analysis ?? analysisAt(commit, now, host, options);
  const committed = {
    renames: renamesSince(commit, now),
    commit,
    analysis,
    team: same?.team ?? teamView(analysis.project),
  };
  lastKnown.set(now, { history, settings, committed });
  return committed;
}

const sidesFor = memoizeBy((project: Project, { team, renames }: Committed): Sides => ({
  before: team,
  after: teamView(project),
  renames,
}));

const isGitTrouble = (error: unknown): error is Error =>
  error instanceof UnknownRevision || error instanceof GitFailure;

/** @param use Gets nothing where there is no commit to compare with. */
export function withLastCommit<Answer>(now: Analysis, use: (sides?: Sides) => Answer): Answer {
  try {
    const committed = committedOf(now);
    const answer = use(committed && sidesFor(now.project, committed));
    if (committed) requireContents(committed.analysis);
    return answer;
  } catch (error) {
    // The tree does without its marks. The page of changes gives the reason.
    if (isGitTrouble(error)) return use();
    throw error;
  }
}

export function serveChanges(context: ServerContext): void {
  const { roots } = context;

  async function pageFor(
    now: Analysis,
    nonce: string,
    control: ScanControl,
  ): Promise<{ html: string } | Refusal> {
    await now.scan(control);
    control.signal.throwIfAborted();
    // The user asked, so git gets another try.
    if (!lastKnown.get(now)?.committed) lastKnown.delete(now);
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
    const findings = await newFindings(
      committed.analysis,
      project.workspace,
      committed.renames,
      diagnostics.filter(isWorthSaying),
      control,
    );
    const show = (path: string): string => project.workspace.display(path);
    const page = { ...outlineOf(report, show), findings, show };
    return { html: renderDiff(page, webviewOptions(context, nonce)) };
  }

  onSlowRequest(context, 'rulescope/changes', async ({ rootUri, nonce }, control) => {
    const analysis = roots.analysisForUri(rootUri);
    if (!analysis) return { refusal: 'This folder is not on a disk.' };
    try {
      return await pageFor(analysis, nonce, control);
    } catch (error) {
      if (!isGitTrouble(error)) throw error;
      // The user may follow the advice, and ask again.
      lastKnown.delete(analysis);
      return { refusal: error.message };
    }
  });
}
