import * as lsp from 'vscode-languageserver';
import type { Analysis } from '../analysis';
import { type Fix, pathsOf } from '../text/edit';
import { movableSections, sectionHeadedAt } from '../edits/move';
import { isShared } from '../edits/shared';
import { actionsAt, diagnosticsAt } from '../features/actions';
import { asksForMove, planMove, sectionsView } from '../features/move';
import { APPLY_FIX_COMMAND, MOVE_SECTION_COMMAND } from '../protocol';
import type { Place } from '../text/document';
import { type ServerContext, onRequest } from './context';
import { plainTitle, toDiagnostic, toOffset, toWorkspaceEdit } from './to-protocol';

export const ACTION_KINDS = { fix: lsp.CodeActionKind.QuickFix, move: lsp.CodeActionKind.RefactorMove };

/** "Move section…", which is offered on a heading and on a finding about size. The client asks the questions. */
function moveSectionAction(
  { roots }: ServerContext,
  analysis: Analysis,
  place: Place,
  uri: string,
): lsp.CodeAction[] {
  const { document, span } = place;
  const line = document.lines.lineAt(span.start);
  const answered = diagnosticsAt(analysis, place).filter(asksForMove);
  const { documents, workspace } = analysis.project;
  const canMove =
    movableSections(document).length > 0 && documents.has(document) && isShared(workspace, document);
  if (!canMove || (!sectionHeadedAt(document, line) && answered.length === 0)) return [];
  const title = 'Move section…';
  return [
    {
      title,
      kind: answered.length > 0 ? ACTION_KINDS.fix : ACTION_KINDS.move,
      diagnostics: answered.map((found) => toDiagnostic(found, roots.uris.toUri)),
      command: {
        title,
        command: MOVE_SECTION_COMMAND,
        arguments: [uri, answered.length > 0 ? undefined : line],
      },
    },
  ];
}

/** Code actions, and the requests behind "Move Section…". */
export function serveFixes(context: ServerContext): void {
  const { connection, roots, editTarget, clientCommands } = context;

  connection.onCodeAction(({ textDocument: { uri }, range, context: { only } }) => {
    const { analysis, document } = roots.locate(uri) ?? {};
    if (!analysis || !document) return [];
    const place = {
      document,
      span: { start: toOffset(document, range.start), end: toOffset(document, range.end) },
    };
    // A client that can show, save and undo several files as one is handed the edit to apply itself.
    const isHandedOver = ({ edits }: Fix): boolean =>
      clientCommands.includes(APPLY_FIX_COMMAND) &&
      edits.flatMap(pathsOf).some((path) => path !== document.path);
    const actions = actionsAt(analysis, place).flatMap(({ fix, kind, diagnostic }): lsp.CodeAction[] => {
      const edit = toWorkspaceEdit(fix.edits, editTarget(uri));
      if (!edit) return [];
      const title = plainTitle(fix.title);
      return [
        {
          title,
          kind: ACTION_KINDS[kind],
          diagnostics: diagnostic && [toDiagnostic(diagnostic, roots.uris.toUri)],
          isPreferred: fix.automatic,
          ...(isHandedOver(fix)
            ? { command: { title, command: APPLY_FIX_COMMAND, arguments: [edit] } }
            : { edit }),
        },
      ];
    });
    const asking = clientCommands.includes(MOVE_SECTION_COMMAND)
      ? moveSectionAction(context, analysis, place, uri)
      : [];
    return [...asking, ...actions].filter(
      ({ kind }) => !only || only.some((wanted) => kind?.startsWith(wanted)),
    );
  });

  onRequest(context, 'rulescope/sections', ({ uri }) => {
    const { analysis, document } = roots.locate(uri) ?? {};
    return document && analysis?.project.documents.has(document)
      ? sectionsView(analysis.project, document)
      : null;
  });

  onRequest(context, 'rulescope/planMove', ({ uri, lines, destination }) => {
    const { analysis, document } = roots.locate(uri) ?? {};
    if (!analysis || !document) return { refusal: 'This is not an instruction file.' };
    const plan = planMove(analysis.project, document, lines, destination);
    if ('refusal' in plan) return plan;
    const { move, linesAfter, effects } = plan;
    const edit = toWorkspaceEdit(move.edits, editTarget(uri));
    return edit
      ? { title: move.title, linesAfter, effects, edit }
      : { refusal: 'This editor cannot create files.' };
  });
}
