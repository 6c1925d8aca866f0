import type { Analysis } from '../analysis';
import { HOOK_FILES } from '../agents/registry';
import { harmOf } from '../edits/safety';
import { teamView } from '../agents/team-view';
import { fixForSuggestions, suggestionsIn } from '../features/guard-suggest';
import { DENY_FILE, SCRIPT_FILE } from '../guard/files';
import { guardStatus, installGuard, reviewDraft, uninstallGuard } from '../host/guard';
import type { GuardOutcome } from '../protocol';
import { child } from '../text/paths';
import { type ServerContext, onRequest } from './context';
import { toWorkspaceEdit } from './to-protocol';

const WRITTEN = [DENY_FILE, SCRIPT_FILE, ...HOOK_FILES];

export function serveGuard(context: ServerContext): void {
  const { roots } = context;

  function change(rootUri: string, action: (analysis: Analysis) => GuardOutcome): GuardOutcome {
    if (!roots.trusted) return { ok: false, messages: ['Trust this workspace to change its guard.'] };
    const analysis = roots.analysisForUri(rootUri);
    if (!analysis) return { ok: false, messages: ['The guard needs a folder on disk.'] };
    const outcome = action(analysis);
    roots.filesWritten(WRITTEN.map((name) => child(analysis.root, name)));
    return outcome;
  }

  onRequest(context, 'rulescope/guard/status', ({ rootUri }) => {
    const analysis = roots.analysisForUri(rootUri);
    return analysis ? guardStatus(analysis.root) : { installed: false, hooks: [], drafts: [] };
  });
  onRequest(context, 'rulescope/guard/install', ({ rootUri, hooks }) =>
    change(rootUri, ({ project }) => installGuard(project, hooks)),
  );
  onRequest(context, 'rulescope/guard/uninstall', ({ rootUri }) =>
    change(rootUri, ({ root }) => uninstallGuard(root)),
  );
  onRequest(context, 'rulescope/guard/suggest', ({ rootUri }) => {
    const project = roots.analysisForUri(rootUri)?.project;
    if (!project) return null;
    const { guard, prohibitions } = suggestionsIn(teamView(project));
    return {
      guard,
      prohibitions: prohibitions.map(({ id, path, line, text, status, reason }) => ({
        id,
        path: project.workspace.display(path),
        uri: roots.uris.toUri(path),
        line,
        text,
        status,
        reason,
      })),
    };
  });
  onRequest(context, 'rulescope/guard/planLines', ({ rootUri, ids }) => {
    const project = roots.analysisForUri(rootUri)?.project;
    const rows = project
      ? suggestionsIn(teamView(project)).prohibitions.filter(({ id }) => ids.includes(id))
      : [];
    if (!project || rows.length < ids.length)
      return { refusal: 'A rule has changed meanwhile, so nothing was added.' };
    const fix = fixForSuggestions(project, rows);
    const edit = fix && toWorkspaceEdit(fix.edits, context.editTarget());
    const harm = fix && harmOf(project, fix);
    return edit && !harm ? { edit } : { refusal: harm ?? `Nothing could be added to ${DENY_FILE}.` };
  });
  onRequest(context, 'rulescope/guard/review', ({ rootUri, id, decision, line }) =>
    change(rootUri, ({ root }) => reviewDraft(root, id, decision, line)),
  );
}
