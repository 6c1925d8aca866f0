import { WorkDoneProgress } from 'vscode-languageserver';
import type { Analysis } from '../analysis';
import type { Conversation } from '../conversations/conversation';
import type { ScanControl } from '../evidence/scan/scanner';
import { lastReplay, replay } from '../features/replay';
import {
  conversationView,
  type FilePlace,
  fixBehind,
  placesBehind,
  type Replayed,
  timelinePage,
} from '../features/timeline';
import { CHANGED_NOTIFICATION, type ConversationsView, type TimelinePlace } from '../protocol';
import { type ServerContext, onRequest, onSlowRequest, webviewOptions } from './context';
import { toWorkspaceEdit } from './to-protocol';

const idOf = ({ root }: Analysis, { path }: Conversation): string => JSON.stringify([root, path]);

/** The requests behind the Conversations view and the timeline. Only the first reads transcripts. */
export function serveConversations(context: ServerContext): void {
  const { roots, connection } = context;
  const toPlace = ({ path, line }: FilePlace): TimelinePlace => ({ uri: roots.uris.toUri(path), line });

  async function list(signal: AbortSignal, report: (percentage: number) => void): Promise<ConversationsView> {
    const view: ConversationsView = { conversations: [], problems: [] };
    const analyses = roots.ofFolders;
    for (const [order, analysis] of analyses.entries()) {
      const onProgress = (done: number, total: number): void =>
        report(Math.floor((100 * (order + Math.min(1, done / (total || 1)))) / analyses.length));
      const { conversations, problems } = await replay(analysis, { signal, onProgress });
      const rootUri = roots.uris.toUri(analysis.root);
      view.problems.push(...problems);
      for (const one of conversations)
        view.conversations.push({ id: idOf(analysis, one), rootUri, ...conversationView(analysis, one) });
    }
    view.conversations.sort((a, b) => (b.ended ?? 0) - (a.ended ?? 0));
    return view;
  }

  function find(id: string): Replayed | undefined {
    for (const analysis of roots.ofFolders) {
      const last = lastReplay(analysis);
      const conversation = last?.conversations.find((one) => idOf(analysis, one) === id);
      if (last && conversation) return { analysis, replay: last, conversation };
    }
    return undefined;
  }

  /** Some fixes rest on what the repository's code does. */
  async function findScanned(id: string, control: ScanControl): Promise<Replayed | undefined> {
    await find(id)?.analysis.scan(control);
    control.signal.throwIfAborted();
    return find(id);
  }

  onSlowRequest(context, 'rulescope/conversations', async ({ workDoneToken }, { signal }) => {
    if (!roots.trusted) return null;
    let reported = -1;
    function report(percentage: number): void {
      if (workDoneToken === undefined || percentage === reported) return;
      reported = percentage;
      const value = { kind: 'report', percentage, message: `${percentage}%` } as const;
      void connection.sendProgress(WorkDoneProgress.type, workDoneToken, value);
    }
    const view = await list(signal, report);
    // The scorecards in the tree have changed.
    void connection.sendNotification(CHANGED_NOTIFICATION);
    return view;
  });

  onSlowRequest(context, 'rulescope/timeline', async ({ conversation, nonce }, control) => {
    const found = await findScanned(conversation, control);
    const options = webviewOptions(context, nonce);
    return found ? timelinePage(found.analysis, found.replay, options, found.conversation) : null;
  });

  onRequest(context, 'rulescope/timeline/places', ({ conversation, id }) => {
    const found = find(conversation);
    return found ? placesBehind(found, id).map(toPlace) : [];
  });

  onSlowRequest(context, 'rulescope/timeline/fix', async ({ conversation, id }, control) => {
    const found = await findScanned(conversation, control);
    const offer = found && fixBehind(found, id);
    const edit = offer && toWorkspaceEdit(offer.fix.edits, context.editTarget());
    return edit ? { edit, rule: toPlace(offer.rule) } : null;
  });
}
