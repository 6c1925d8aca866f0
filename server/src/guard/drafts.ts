import type { GuardDraft } from '../protocol';
import { parseRecords, textOf } from '../text/json';
import { type DenyLine, describeLine, parseDenyFile } from './deny-line';

/** One mistake, as the learn hook logs it. */
export interface DraftRecord {
  at: string;
  /** Tells apart occasions, so that one seen twice counts once. */
  event: string;
  line: DenyLine;
  quote: string;
}

/** Closes the occasions logged before it. The same mistake made later is drafted again. */
export interface DecisionRecord {
  at: string;
  id: string;
  decision: 'accept' | 'discard';
}

/** The same for lines that forbid the same thing. */
function draftId(line: DenyLine): string {
  let hash = 0x811c9dc5;
  for (const character of describeLine(line))
    hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** The drafts that wait for review: repeated ones first, then the newest. */
export function pendingDrafts(log: string): GuardDraft[] {
  const drafts = new Map<string, GuardDraft>();
  const events = new Set<unknown>();
  for (const record of parseRecords(log)) {
    if (record.decision) drafts.delete(textOf(record.id) ?? '');
    const text = JSON.stringify(record.line ?? null);
    const [line] = parseDenyFile(text).lines;
    if (!line || events.has(record.event)) continue;
    events.add(record.event);
    const id = draftId(line);
    const count = (drafts.get(id)?.count ?? 0) + 1;
    drafts.delete(id);
    drafts.set(id, { id, line: text, label: describeLine(line), quote: textOf(record.quote) ?? '', count });
  }
  return [...drafts.values()].reverse().sort((a, b) => b.count - a.count);
}
