/** The events of a conversation's transcripts, as one stream in the order of time. */
import { type TranscriptEvent, timeOf } from '../agents/transcripts';
import { parseObject } from '../text/json';
import type { Logs } from '../workspace/host';
import type { ThreadFile, Transcript } from './find';

/** What one line of a transcript holds. */
export interface Entry {
  file: ThreadFile;
  /** Its number in that file. */
  at: number;
  /** Its own, or else that of the last record that had one. */
  time?: number;
  length: number;
  /** Undefined if the line is no record. */
  events?: TranscriptEvent[];
  /** Nothing follows in its file. */
  isEnd?: boolean;
}

function* entriesIn(logs: Logs, { format }: Transcript, file: ThreadFile): Generator<Entry, void> {
  const read = format.reader(file);
  let time = file.started;
  let at = 0;
  for (const { text, ended } of logs.lines(file.path)) {
    const record = parseObject(text);
    if (!record && (text?.trim() === '' || (!ended && text !== undefined))) continue;
    time = (record && timeOf(record)) ?? time;
    yield { file, at, time, length: text?.length ?? 0, events: record && read(record, at) };
    at++;
  }
  yield { file, at, time, length: 0, events: [], isEnd: true };
}

/** A subagent's file is opened only when its time comes, so that hundreds of them take no more memory than a few. */
export function* entriesOf(logs: Logs, transcript: Transcript): Generator<Entry> {
  const [main, ...subagents] = transcript.files;
  const waiting = subagents.sort((a, b) => (b.started ?? 0) - (a.started ?? 0));
  const heads = new Map<Generator<Entry, void>, Entry>();
  const advance = (entries: Generator<Entry, void>): void => {
    const { value } = entries.next();
    if (value) heads.set(entries, value);
    else heads.delete(entries);
  };
  advance(entriesIn(logs, transcript, main));
  for (;;) {
    let first: [Generator<Entry, void>, Entry] | undefined;
    for (const head of heads) if (!first || (head[1].time ?? 0) < (first[1].time ?? 0)) first = head;
    const next = waiting.at(-1);
    if (next && (!first || (next.started ?? 0) < (first[1].time ?? 0))) {
      waiting.pop();
      advance(entriesIn(logs, transcript, next));
    } else if (first) {
      yield first[1];
      advance(first[0]);
    } else return;
  }
}
