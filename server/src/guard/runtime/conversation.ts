import type { Answer } from '../../agents/hooks';
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { type JsonObject, textOf } from '../../text/json';
import { type DraftRecord, pendingDrafts } from '../drafts';
import { DRAFTS_LOG } from '../files';
import { draftFrom } from '../learn';
import type { Place } from '../place';
import { remindersFor } from '../remind';
import { readDenyFile } from './hooks';
import { appendRecord, readLog } from './log';

const TRANSCRIPT_TAIL_BYTES = 2 ** 21;

export function remind(payload: JsonObject, place: Place): Answer {
  const mistakes = pendingDrafts(readLog(place.root, DRAFTS_LOG));
  const reminders = remindersFor(textOf(payload.prompt) ?? '', readDenyFile(place).lines, mistakes);
  return reminders.length > 0 ? { context: ['In this project:', ...reminders].join('\n- ') } : {};
}

function tailOf(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return '';
  const buffer = Buffer.alloc(Math.min(stats.size, TRANSCRIPT_TAIL_BYTES));
  const file = openSync(path, 'r');
  readSync(file, buffer, 0, buffer.length, stats.size - buffer.length);
  closeSync(file);
  return buffer.toString();
}

export function learn(payload: JsonObject, place: Place): Answer {
  const transcript = tailOf(textOf(payload.transcript_path) ?? '');
  const lastMessage = textOf(payload.last_assistant_message);
  const draft = draftFrom({ transcript, lastMessage }, readDenyFile(place).lines, place);
  if (!draft) return {};
  const event = `${textOf(payload.session_id) ?? ''} ${draft.event}`.slice(0, 200);
  appendRecord(place.root, DRAFTS_LOG, {
    at: new Date().toISOString(),
    ...draft,
    event,
  } satisfies DraftRecord);
  return {};
}
