/** The rows of the Conversations view, in plain data. */
import type {
  BreakCause,
  BreakView,
  ConversationsView,
  ConversationView,
} from '../../../server/src/protocol';
import { count, folderLabel, joined } from '../text';

export interface ConversationRow {
  id: string;
  label: string;
  description?: string;
  tooltip: string;
  icon: string;
  isBroken?: boolean;
  /** What a click opens. */
  target?: { conversation: string; title: string; break?: string };
  children: ConversationRow[];
}

const DAY = 24 * 3600_000;

/** The shapes are those of the timeline's marks. */
const CAUSES: Record<BreakCause, { name: string; icon: string }> = {
  'in-context': { name: 'in context', icon: 'circle-filled' },
  dropped: { name: 'dropped', icon: 'debug-breakpoint-log' },
  'not-loaded': { name: 'not loaded', icon: 'primitive-square' },
};

const clock = (time: number): string => new Date(time).toTimeString().slice(0, 5);
const midnight = (time: number): number => new Date(time).setHours(0, 0, 0, 0);

function when(time: number | undefined, now: number): string {
  if (time === undefined) return 'Undated';
  const daysAgo = Math.round((midnight(now) - midnight(time)) / DAY);
  const date = new Date(time).toLocaleDateString('en', { month: 'short', day: 'numeric' });
  return `${['Today', 'Yesterday'][daysAgo] ?? date} ${clock(time)}`;
}

type Alike = [BreakView, ...BreakView[]];

/** A row for each card of the timeline. */
function alike(breaks: readonly BreakView[]): Alike[] {
  const groups = new Map<number, Alike>();
  for (const one of breaks) if (!groups.get(one.card)?.push(one)) groups.set(one.card, [one]);
  return [...groups.values()];
}

function conversationRow(conversation: ConversationView, now: number, rootName?: string): ConversationRow {
  const { id, agentName, breaks, steps, unjudgedSteps, compactions, launchFolder, isInferred } = conversation;
  const label = when(conversation.ended, now);
  const target = { conversation: id, title: `${agentName}, ${label}` };
  const found = joined(
    ', ',
    breaks.length > 0 ? count(breaks.length, 'break') : 'no break found',
    unjudgedSteps > 0 && `${count(unjudgedSteps, 'step')} not fully checked`,
  );
  const breakRow = ([one, ...repeats]: Alike): ConversationRow => ({
    id: `${id}\n${one.id}`,
    label: `${repeats.length > 0 ? `${repeats.length + 1}× ` : ''}${one.rule}`,
    description: joined(' · ', CAUSES[one.cause].name, one.time !== undefined && clock(one.time)),
    tooltip: `${one.rule}\n${one.deed}\n${one.why}`,
    icon: CAUSES[one.cause].icon,
    isBroken: true,
    target: { ...target, break: one.id },
    children: [],
  });
  return {
    id,
    label,
    description: joined(' · ', found, agentName, rootName),
    tooltip: joined(
      '\n',
      `${agentName}, started in ${folderLabel(launchFolder)}`,
      `${count(steps, 'step')}, ${count(compactions, 'compaction')}, ${found}`,
      isInferred && 'Some of its context is inferred, since the transcript does not show it.',
    ),
    icon: 'comment-discussion',
    target,
    children: alike(breaks).map(breakRow),
  };
}

export function conversationRows(
  { conversations, problems }: ConversationsView,
  nameOfRoot: (uri: string) => string,
  now = Date.now(),
): ConversationRow[] {
  const severalRoots = new Set(conversations.map(({ rootUri }) => rootUri)).size > 1;
  return [
    ...[...new Set(problems)].map((text) => ({
      id: text,
      label: text,
      tooltip: text,
      icon: 'warning',
      children: [],
    })),
    ...conversations.map((one) =>
      conversationRow(one, now, severalRoots ? nameOfRoot(one.rootUri) : undefined),
    ),
  ];
}
