import type { Project } from '../agents/project';
import { teamView } from '../agents/team-view';
import { ReviewRefusal, hasFilesToReview, nextBrief, restarted, takeAnswer } from '../features/review';
import { readText } from '../host/read';
import { writeFiles } from '../host/write';
import type { Refusal } from '../protocol';
import { REVIEW_PATH } from '../review/store';
import { Document } from '../text/document';
import { type ServerContext, onRequest } from './context';

/** The stored review is read from the editor's buffer but written to the disk, so the two must agree. */
function isStoreUnsaved({ workspace }: Project): boolean {
  const path = workspace.absolute(REVIEW_PATH);
  const saved = readText(path);
  return 'text' in saved && new Document(path, saved.text).text !== workspace.open(path).text;
}

/** The requests behind "Review with a Language Model". The client talks to the model. */
export function serveReview(context: ServerContext): void {
  const { roots } = context;

  function within<Result>(rootUri: string, act: (project: Project) => Result): Result | Refusal {
    if (!roots.trusted) return { refusal: 'Trust this workspace to have it reviewed.' };
    const analysis = roots.analysisForUri(rootUri);
    if (!analysis) return { refusal: 'A review needs a folder on disk.' };
    try {
      // The user's own files are neither sent to a model nor quoted in a file that the team shares.
      const project = teamView(analysis.project);
      return isStoreUnsaved(project)
        ? { refusal: `Save or close ${REVIEW_PATH}, and try again.` }
        : act(project);
    } catch (error) {
      if (error instanceof ReviewRefusal) return { refusal: error.message };
      throw error;
    }
  }

  function store({ workspace }: Project, content: string): void {
    const path = workspace.absolute(REVIEW_PATH);
    writeFiles(workspace.root, [{ path, content }]);
    roots.filesWritten([path]);
  }

  onRequest(context, 'rulescope/review/brief', ({ rootUri, size, isChatOnly }) =>
    within(rootUri, (project) =>
      hasFilesToReview(project)
        ? (nextBrief(project, { size, isChatOnly }) ?? null)
        : { refusal: 'No agent loads an instruction file here, so there is nothing to review.' },
    ),
  );
  onRequest(context, 'rulescope/review/restart', ({ rootUri }) =>
    within(rootUri, (project) => {
      store(project, restarted(project));
      return null;
    }),
  );
  onRequest(context, 'rulescope/review/answer', ({ rootUri, text, model }) =>
    within(rootUri, (project) => {
      const { outcome, content } = takeAnswer(project, text, model);
      store(project, content);
      return outcome;
    }),
  );
}
