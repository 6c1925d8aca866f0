import type { Compaction, Load, Step } from './conversation';

type Snapshot = Pick<Step, 'inContext' | 'dropped'>;

/** The instruction files that one thread has, and those that it has lost. */
export class ThreadContext {
  /** `records` are the numbers of those that brought the file. */
  private readonly stays = new Map<string, { load: Load; records: number[] }>();
  private readonly lost = new Map<string, Compaction>();
  private snapshot?: Snapshot;

  /** The same object until something changes. */
  get now(): Snapshot {
    return (this.snapshot ??= {
      inContext: new Map([...this.stays].map(([path, { load }]) => [path, load])),
      dropped: new Map([...this.lost].filter(([path]) => !this.stays.has(path))),
    });
  }

  get everHad(): string[] {
    return [...new Set([...this.stays.keys(), ...this.lost.keys()])];
  }

  add(load: Load, record: number): void {
    const stay = this.stays.get(load.path);
    if (stay) {
      // The loader cannot know that a file came again.
      if (!load.isInferred) stay.records.push(record);
      const [had, has] = [stay.load.cutAt ?? Infinity, load.cutAt ?? Infinity];
      const isProof = stay.load.isInferred && !load.isInferred && has >= had;
      if (!isProof && (load.isInferred || has <= had)) return;
      stay.load = load;
    } else this.stays.set(load.path, { load, records: [record] });
    this.snapshot = undefined;
  }

  /** `earlier` are files that the thread had before its transcript begins. */
  compact(compaction: Compaction, [from, to] = [0, -1], earlier: readonly string[] = []): void {
    for (const path of [...earlier, ...this.retain((record) => from <= record && record <= to)])
      this.lost.set(path, compaction);
  }

  rewind(to: number): void {
    this.retain((record) => record <= to);
  }

  /** Returns the files that went. */
  private retain(remains: (record: number) => boolean): string[] {
    const gone: string[] = [];
    for (const [path, stay] of this.stays) {
      stay.records = stay.records.filter(remains);
      if (stay.records.length === 0) gone.push(path);
    }
    for (const path of gone) this.stays.delete(path);
    this.snapshot = undefined;
    return gone;
  }
}
