/** Follows the events of one thread, and hands each of its calls to the judge once its result is known. */
import type { CallEvent, Shown, TranscriptEvent } from '../agents/transcripts';
import { toolFamily } from '../guard/deny-line';
import { effectsOf } from '../guard/judge';
import type { Effects } from '../guard/shell/run';
import { LIMITS } from '../text/limits';
import type { Checkouts } from './checkouts';
import type { Attempt, Conversation, Step, Thread } from './conversation';
import type { Entry } from './events';
import type { Lineage } from './lineage';
import type { Arrival, Prediction } from './prediction';
import { ThreadContext } from './thread-context';

export interface SharedByThreads {
  conversation: Conversation;
  checkouts: Checkouts;
  prediction: Prediction;
  lineage: Lineage;
  judge(attempt: Attempt): void;
}

type Reading = Attempt['justRead'][number];
type Result = Extract<TranscriptEvent, { type: 'result' }>;
type Batch = Pick<Step, 'inContext' | 'dropped'> & { id: string; justRead: readonly Reading[] };

const JUST_READ = 5;
/** At least so many of the last files touched may explain a scoped rule's arrival. */
const TOUCHED = 500;
/** Calls of one batch that wait for their results. */
const WAITING = 100;

export class ThreadReplay {
  private readonly context = new ThreadContext();
  private readonly waiting = new Map<string, { attempt: Attempt; effects: Effects; isCopy: boolean }>();
  private readonly touched: string[] = [];
  private justRead: readonly Reading[] = [];
  private batch?: Batch;
  private depth = 0;

  constructor(
    private readonly shared: SharedByThreads,
    private readonly thread: Thread,
  ) {}

  follow(event: TranscriptEvent, entry: Entry): void {
    const { checkouts, prediction } = this.shared;
    const hasTouched = (fits: (file: string) => boolean): boolean =>
      this.touched.findLast(fits) !== undefined;
    switch (event.type) {
      case 'call':
        return this.call(event, entry);
      case 'result':
        return this.result(event, entry);
      case 'load':
        return this.arrive([prediction.logged(checkouts.own(event.path), hasTouched)], entry);
      case 'joined-load':
        return this.arrive(prediction.joined(event.text), entry);
      case 'unlogged-load':
        return this.arrive(prediction.inferred(event.file && checkouts.own(event.file), event.admits), entry);
      case 'attachment':
        this.touch(event.path);
        return event.shown && this.see(event.shown, entry);
      case 'compaction':
        return this.compact(event, entry);
      case 'rewind':
        this.justRead = [];
        return this.context.rewind(event.to);
    }
  }

  inherit({ context, depth }: ThreadReplay): void {
    this.depth = depth;
    for (const load of context.now.inContext.values()) this.context.add(load, -1);
  }

  /** An attempt counts even if no result came. */
  settle(): void {
    for (const id of this.waiting.keys()) this.release(id);
  }

  private call({ id, key, batch, name, tool, input, cwd, obscured }: CallEvent, { time }: Entry): void {
    const { conversation, checkouts, lineage, prediction } = this.shared;
    const { thread, context } = this;
    if (!this.batch && thread.kind !== undefined)
      thread.startsBare = context.everHad.length === 0 && prediction.loadsAtLaunch;
    if (this.batch?.id !== batch || this.waiting.size >= WAITING || this.waiting.has(id)) this.settle();
    if (this.batch?.id !== batch) this.batch = { id: batch, justRead: this.justRead, ...context.now };

    const { inContext, dropped, justRead } = this.batch;
    const { agent, launchFolder, steps } = conversation;
    const depth = this.depth++;
    const step: Step = { id, index: steps.length, depth, tool: name, thread, time, inContext, dropped };
    const isCopy = !lineage.claim(key);
    if (!isCopy) steps.push(step);
    const call = { tool, input, cwd: cwd === undefined ? launchFolder : checkouts.absolute(cwd) };
    const effects = effectsOf(call, checkouts.place);
    for (const { path } of effects.touches) this.touch(path);
    this.waiting.set(id, {
      attempt: { agent, launchFolder, step, call, obscured, justRead },
      effects,
      isCopy,
    });
  }

  private result({ id, earlierText, shown, output }: Result, entry: Entry): void {
    const { attempt, effects, isCopy } = this.waiting.get(id) ?? {};
    this.release(id, earlierText);
    if (shown) this.see(shown, entry);
    if (!attempt || !effects) return;
    const { checkouts } = this.shared;
    const remember = (path: string, text = '', isWhole = false): void => {
      if (isCopy) return;
      const kept = text && text.length <= LIMITS.fileBytes ? text : undefined;
      const reading = { path, text: kept, step: attempt.step, isWhole };
      this.justRead = [reading, ...this.justRead.filter((other) => other.path !== path)].slice(0, JUST_READ);
    };
    if (shown) return remember(checkouts.own(shown.path), shown.text, shown.isWhole);
    if (!output || toolFamily(attempt.call.tool) !== 'bash') return;
    const read = effects.touches.filter(({ access }) => access === 'read');
    for (const path of read.map((touch) => checkouts.own(touch.path))) {
      if (checkouts.isFolder(path)) continue;
      // The output is one file's only if nothing else printed.
      remember(path, read.length === 1 && effects.runs.length === 1 ? output : undefined);
      const text = this.shared.prediction.document(path)?.text.trim();
      if (text && output.replaceAll('\r\n', '\n').includes(text)) this.arrive([seen(path)], entry);
    }
  }

  private release(id: string, earlierText?: string): void {
    const { attempt, effects, isCopy } = this.waiting.get(id) ?? {};
    this.waiting.delete(id);
    if (!attempt || isCopy) return;
    // A refused edit has no result that shows the file, but the agent has read it.
    const edited =
      toolFamily(attempt.call.tool) === 'edit' && effects?.touches.length === 1 && effects.touches[0];
    const path = edited && this.shared.checkouts.own(edited.path);
    attempt.earlierText = earlierText ?? this.justRead.find((one) => one.isWhole && one.path === path)?.text;
    this.shared.judge(attempt);
  }

  /** An instruction file that the model reads like any other is in its context too. */
  private see({ path: written, text, isWhole, isExcerpt }: Shown, entry: Entry): void {
    const path = this.shared.checkouts.own(written);
    if (!isExcerpt && this.shared.prediction.document(path))
      this.arrive([seen(path, isWhole ? undefined : text.length)], entry);
  }

  private touch(path: string): void {
    // A path cut from a command would keep all of that in memory.
    const file = this.shared.checkouts.own(Buffer.from(path).toString());
    if (this.touched.push(file) > 2 * TOUCHED) this.touched.splice(0, TOUCHED);
  }

  private arrive(arrivals: readonly Arrival[], { at, time }: Entry): void {
    for (const arrival of arrivals) this.context.add({ ...arrival, since: this.depth, time }, at);
  }

  private compact({ key, kept }: Extract<TranscriptEvent, { type: 'compaction' }>, { time }: Entry): void {
    const { conversation, lineage } = this.shared;
    const compaction = { thread: this.thread, time, before: conversation.steps.length };
    conversation.compactions.push(compaction);
    this.settle();
    this.justRead = [];
    if (this.batch) this.batch.id = '';
    const own = this.context.everHad;
    // A fork's transcript starts at the last compaction of its original.
    const earlier = key === undefined ? [] : lineage.hadAt(key, own);
    this.context.compact(compaction, kept, own.length === 0 ? earlier : []);
  }
}

const seen = (path: string, cutAt?: number): Arrival => ({
  path,
  isInferred: false,
  isUnexpected: false,
  cutAt,
});
