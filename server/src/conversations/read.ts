/** From the files of a conversation to its steps, each with the context that the model had. */
import type { Project } from '../agents/project';
import type { ScanControl } from '../evidence/scan/scanner';
import { cached } from '../text/memo';
import { Checkouts } from './checkouts';
import { type Attempt, type Conversation, type Step, type Thread, loadsIn } from './conversation';
import { entriesOf } from './events';
import type { ThreadFile, Transcript } from './find';
import { Ledger, type Lineage } from './lineage';
import { Prediction } from './prediction';
import { type SharedByThreads, ThreadReplay } from './thread-replay';

export { type Transcript, findTranscripts } from './find';

const PAUSE_EVERY_MS = 20;

export const bytesOf = ({ files }: Transcript): number => files.reduce((sum, { bytes }) => sum + bytes, 0);

/** `judge` gets each step once, and what it returns is kept with the step. Throws if the reading is cancelled. */
export async function readConversation<Verdict extends object>(
  project: Project,
  transcript: Transcript,
  judge: (attempt: Attempt) => Verdict,
  control?: ScanControl,
  lineage: Lineage = new Ledger().open(),
): Promise<Conversation<Step & Verdict>> {
  const { logs } = project.workspace.host;
  if (!logs) throw new Error('transcripts are not read in an untrusted workspace');
  const { agent, files } = transcript;
  const [{ id, path, version, started, launchFolder: written }] = files;
  const checkouts = new Checkouts(project.workspace);
  const launchFolder = checkouts.own(written);
  const conversation: Conversation = {
    ...{ agent, version, path, id, started, launchFolder },
    ...{ isInferred: false, threads: [], compactions: [], steps: [], unreadLines: 0 },
  };
  const shared: SharedByThreads = {
    conversation,
    checkouts,
    lineage,
    prediction: new Prediction(project, project.launch(agent, launchFolder)),
    judge: (attempt) => void Object.assign(attempt.step, judge(attempt)),
  };
  const replays = new Map<ThreadFile, ThreadReplay>();
  const begin = (file: ThreadFile): ThreadReplay => {
    const thread: Thread = { id: file.id, kind: file.subagent?.kind, startsBare: false };
    conversation.threads.push(thread);
    const replay = new ThreadReplay(shared, thread);
    if (file.inherits && file !== files[0]) replay.inherit(main);
    return replay;
  };
  const main = cached(replays, files[0], begin);

  const total = bytesOf(transcript);
  let done = 0;
  let paused = Date.now();
  for (const entry of entriesOf(logs, transcript)) {
    const replay = cached(replays, entry.file, begin);
    if (!entry.events) conversation.unreadLines++;
    for (const event of entry.events ?? []) replay.follow(event, entry);
    if (entry.time) conversation.ended = Math.max(conversation.ended ?? 0, entry.time);
    if (entry.isEnd) {
      replay.settle();
      replays.delete(entry.file);
    }
    done += entry.length;
    if (control && Date.now() - paused >= PAUSE_EVERY_MS) {
      await control.pause(Math.min(done, total), total);
      control.signal.throwIfAborted();
      paused = Date.now();
    }
  }
  conversation.isInferred = loadsIn(conversation).some(({ isInferred }) => isInferred);
  return conversation as Conversation<Step & Verdict>;
}
