import {
  commands,
  ExtensionMode,
  Uri,
  window,
  workspace,
  type ExtensionContext,
  type StatusBarItem,
} from 'vscode';
import { MOVE_SECTION_COMMAND, SHOW_FILES_COMMAND } from '../../server/src/protocol';
import { ChangesPanel } from './changes-panel';
import { ContextModel } from './context-model';
import { ConversationsTree } from './conversations/conversations-tree';
import { TimelinePanel } from './conversations/timeline-panel';
import { moveSection } from './fixes/move-section';
import { Previews } from './fixes/previews';
import { shareRules } from './fixes/share';
import { DraftsTree, type Draft } from './guard/drafts-tree';
import { installGuard, uninstallGuard } from './guard/install';
import { suggestDenyLines } from './guard/suggest';
import { createAgentsFile, hasInstructionName, whenInstructionFileExists } from './instruction-files';
import { MapPanel } from './map-panel';
import { pickRoot, selectAgent, selectLaunchFolder, showFiles } from './pickers';
import { pasteReviewReply, reviewWithModel } from './review/review';
import { Server } from './server';
import { createStatusBar } from './status-bar';
import { sameFile, Subject } from './subject';
import type { Row } from './tree/row';
import { RulesTree } from './tree/rules-tree';
import { WhyPanel } from './why/why-panel';

/** VS Code gives a test no way to read a view, so under test the extension hands over its parts. */
export interface Parts {
  server: Server;
  model: ContextModel;
  tree: RulesTree;
  drafts: DraftsTree;
  conversations: ConversationsTree;
  timeline: TimelinePanel;
  map: MapPanel;
  changes: ChangesPanel;
  why: WhyPanel;
  previews: Previews;
  statusBar: StatusBarItem;
}

let active: Server | undefined;

export function activate(context: ExtensionContext): Parts | undefined {
  const server = (active = new Server(context.asAbsolutePath('dist/rulescope.js')));
  const subject = new Subject();
  const model = new ContextModel(server, subject, context.workspaceState);
  const conversations = new ConversationsTree(server);
  const parts: Parts = {
    server,
    model,
    tree: new RulesTree(model),
    drafts: new DraftsTree(server),
    conversations,
    timeline: new TimelinePanel(server, subject, conversations),
    map: new MapPanel(server, model),
    changes: new ChangesPanel(server, model),
    why: new WhyPanel(server, model),
    previews: new Previews(),
    statusBar: createStatusBar(model),
  };
  context.subscriptions.push(
    subject,
    ...Object.values(parts),
    ...Object.entries(commandHandlers(parts)).map(([id, handler]) => commands.registerCommand(id, handler)),
    window.onDidChangeActiveTextEditor(() => markInstructionFile(model)),
    model.onDidChange(() => markInstructionFile(model)),
    whenInstructionFileExists(() => void model.refresh()),
  );
  return context.extensionMode === ExtensionMode.Test ? parts : undefined;
}

export function deactivate(): Promise<void> | undefined {
  return active?.stop();
}

function commandHandlers({
  server,
  model,
  drafts,
  conversations,
  map,
  changes,
  why,
  previews,
}: Parts): Record<string, (argument: never) => unknown> {
  return {
    'rulescope.selectAgent': (agent: unknown) => selectAgent(model, agent),
    'rulescope.selectLaunchFolder': (folder: unknown) => selectLaunchFolder(model, folder),
    'rulescope.showMap': () => map.show(),
    'rulescope.showChanges': () => changes.show(),
    'rulescope.showConversations': () => commands.executeCommand('rulescope.conversations.focus'),
    'rulescope.refreshConversations': () => conversations.refresh(),
    'rulescope.stopReadingConversations': () => conversations.stop(),
    'rulescope.why': (row?: Row) => why.explain(row),
    [SHOW_FILES_COMMAND]: showFiles,
    [MOVE_SECTION_COMMAND]: (file: unknown, line?: number) => moveSection(server, file, line),
    'rulescope.share': (folder: unknown) => shareRules(server, previews, folder),
    'rulescope.review': (folder: unknown) => reviewWithModel(server, folder),
    'rulescope.pasteReviewReply': (folder: unknown) => pasteReviewReply(server, folder),
    'rulescope.installGuard': (folder: unknown) => installGuard(server, folder),
    'rulescope.suggestDenyLines': (folder: unknown) => suggestDenyLines(server, folder),
    'rulescope.uninstallGuard': (folder: unknown) => uninstallGuard(server, folder),
    'rulescope.acceptDraft': (draft: Draft) => drafts.decide(draft, 'accept'),
    'rulescope.discardDraft': (draft: Draft) => drafts.decide(draft, 'discard'),
    'rulescope.editDraft': (draft: Draft) => drafts.edit(draft),
    'rulescope.restartServer': () => server.restart(),
    'rulescope.showLog': () => server.log.show(),
    'rulescope.createAgentsFile': async () => {
      const shown = model.view && workspace.getWorkspaceFolder(Uri.parse(model.view.rootUri));
      const root = shown?.uri ?? (await pickRoot('Create AGENTS.md in which folder?'));
      if (root) await createAgentsFile(root);
    },
  };
}

/** Keeps "Why Is This Rule Ignored?" out of the context menu of every other file. */
function markInstructionFile({ view }: ContextModel): void {
  const document = window.activeTextEditor?.document;
  const holdsRules =
    document &&
    ((hasInstructionName(document) && !/^(json|toml|javascript)/.test(document.languageId)) ||
      view?.sources.some(({ uri, rules }) => rules.length > 0 && sameFile(Uri.parse(uri), document.uri)));
  void commands.executeCommand('setContext', 'rulescope.inInstructionFile', Boolean(holdsRules));
}
