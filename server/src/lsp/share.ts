import { share } from '../features/share';
import { unifiedDiff } from '../text/unified-diff';
import { type ServerContext, onRequest } from './context';
import { toWorkspaceEdit } from './to-protocol';

/** The request behind "Share Rules with All Agents…". */
export function serveShare(context: ServerContext): void {
  const { roots, editTarget } = context;
  onRequest(context, 'rulescope/planShare', ({ rootUri, choices = {} }) => {
    const project = roots.analysisForUri(rootUri)?.project;
    if (!project) return { refusal: 'This folder is not on a disk.' };
    const plan = share(project, choices);
    if ('refusal' in plan) return plan;
    const edit = toWorkspaceEdit(plan.edits, editTarget());
    const patch = unifiedDiff(plan.edits, (path) => project.workspace.display(path));
    return edit ? { ...plan.view, patch, edit } : { refusal: 'This editor cannot create files.' };
  });
}
