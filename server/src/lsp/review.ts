import { FileChangeType } from 'vscode-languageserver';
import type { Project } from '../agents/project';
import {
  ReviewRefusal,
  hasFilesToReview,
  nextBrief,
  restarted,
  sharedProject,
  takeAnswer,
} from '../features/review';
import { readText } from '../host/read';
import { writeFiles } from '../host/write';
import type { Refusal } from '../protocol';
import { REVIEW_PATH } from '../review/store';
import { Document } from '../text/document';
import { type ServerContext, onRequest } from './context';

/** The store is read from an editor that has it open, and written to the disk. */
function isStoreUnsaved({ workspace }: Project): boolean {
  const path = workspace.absolute(REVIEW_PATH);
  const saved = readText(path);
  return 'text' in saved && new Document(path, saved.text).text !== workspace.open(path).text;
}

/** The requests behind "Review with a Language Model". The client talks to the model. */
export function serveReview(context: ServerContext): void {
  const { roots } = context;

  function within<Result>(rootUri: string, act: (project: Project) => Result): Result | Refusal {
    const path = roots.uris.toPath(rootUri);
    if (!roots.trusted) return { refusal: 'Trust this workspace to have it reviewed.' };
    if (!path) return { refusal: 'A review needs a folder on disk.' };
    try {
      const project = sharedProject(roots.analysisFor(path).project);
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
    // The next brief is asked for before any watcher has spoken.
    roots.filesChanged([{ uri: roots.uris.toUri(path), type: FileChangeType.Created }]);
  }

  onRequest(context, 'rulescope/review/brief', ({ rootUri, size, isChatOnly }) =>
    within(rootUri, (project) =>
      hasFilesToReview(project)
        ? (nextBrief(project, { size, isChatOnly }) ?? null)
        : { refusal: 'No agent loads an instruction file here, so there is nothing to review.' },
    ),
  );
  onRequest(context, 'rulescope/review/restart', ({ rootUri }) =>
    within(rootUri, (project) => (store(project, restarted(project)), null)),
  );
  onRequest(context, 'rulescope/review/answer', ({ rootUri, text, model }) =>
    within(rootUri, (project) => {
      const { outcome, content } = takeAnswer(project, text, model);
      store(project, content);
      return outcome;
    }),
  );
}
