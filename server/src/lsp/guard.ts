import { FileChangeType } from 'vscode-languageserver';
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
  const analysisAt = (uri: string): Analysis | undefined => {
    const path = roots.uris.toPath(uri);
    return path ? roots.analysisFor(path) : undefined;
  };

  function change(rootUri: string, action: (analysis: Analysis) => GuardOutcome): GuardOutcome {
    if (!roots.trusted) return { ok: false, messages: ['Trust this workspace to change its guard.'] };
    const analysis = analysisAt(rootUri);
    if (!analysis) return { ok: false, messages: ['The guard needs a folder on disk.'] };
    const outcome = action(analysis);
    // Not every editor watches files.
    const uris = WRITTEN.map((name) => roots.uris.toUri(child(analysis.root, name)));
    roots.filesChanged(uris.map((uri) => ({ uri, type: FileChangeType.Created })));
    return outcome;
  }

  onRequest(context, 'rulescope/guard/status', ({ rootUri }) => {
    const analysis = analysisAt(rootUri);
    return analysis ? guardStatus(analysis.root) : { installed: false, hooks: [], drafts: [] };
  });
  onRequest(context, 'rulescope/guard/install', ({ rootUri, hooks }) =>
    change(rootUri, ({ project }) => installGuard(project, hooks)),
  );
  onRequest(context, 'rulescope/guard/uninstall', ({ rootUri }) =>
    change(rootUri, ({ root }) => uninstallGuard(root)),
  );
  onRequest(context, 'rulescope/guard/suggest', ({ rootUri }) => {
    const project = analysisAt(rootUri)?.project;
    if (!project) return null;
    const { guard, prohibitions } = suggestionsIn(teamView(project));
    return {
      guard,
      prohibitions: prohibitions.map(({ id, path, line, text, status, reason }) => {
        return {
          id,
          path: project.workspace.display(path),
          uri: roots.uris.toUri(path),
          line,
          text,
          status,
          reason,
        };
      }),
    };
  });
  onRequest(context, 'rulescope/guard/planLines', ({ rootUri, ids }) => {
    const project = analysisAt(rootUri)?.project;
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
