/** Which parts go into which brief, so that every two that may meet are shown together once. */
import { cached } from '../text/memo';
import { type Part, digestOf, mayMeet } from './parts';
import type { Answered } from './store';

export interface BriefOptions {
  /** The most characters of instructions in one brief. */
  size: number;
  /** The model can read the repository, and is asked to hold statements against it. */
  withCode: boolean;
}

export interface Brief extends BriefOptions {
  /** Names the options and the exact text, so an answer needs nothing remembered. */
  id: string;
  parts: readonly Part[];
  /** Those that are here only to be compared with. */
  seenBefore: ReadonlySet<Part>;
}

/** No more are planned ahead. */
export const MAX_BRIEFS = 100;

export const briefId = (parts: readonly Part[], { size, withCode }: BriefOptions): string =>
  `${withCode ? 'c' : 'r'}${size}-${digestOf(...parts.flatMap(({ path, text }) => [path, text]))}`;

export function optionsIn(id: string): BriefOptions | undefined {
  const [, mode, size] = /^([cr])(\d{1,9})-[\da-f]+$/.exec(id) ?? [];
  return size ? { size: Number(size), withCode: mode === 'c' } : undefined;
}

/** What has been asked so far, and what is left. */
class Progress {
  private readonly briefsWith = new Map<string, Answered[]>();

  constructor(private readonly withCode: boolean) {}

  add(answered: Answered): void {
    for (const digest of answered.parts) cached(this.briefsWith, digest, () => []).push(answered);
  }

  isNew({ digest }: Part): boolean {
    return !this.briefsWith.get(digest)?.some(({ withCode }) => withCode || !this.withCode);
  }

  areUncompared(a: Part, b: Part): boolean {
    if (a === b || !mayMeet(a, b)) return false;
    const others = this.briefsWith.get(b.digest) ?? [];
    return !this.briefsWith.get(a.digest)?.some((brief) => others.includes(brief));
  }
}

/** Starts from one part, and keeps adding the one that answers the most open questions. */
function fill(first: Part, parts: readonly Part[], progress: Progress, size: number): Part[] {
  const gains = new Map(parts.map((part) => [part, Number(progress.isNew(part))]));
  let room = size;
  for (let next: Part | undefined = first; next;) {
    const added: Part = next;
    gains.delete(added);
    room -= added.text.length;
    next = undefined;
    let best = 0;
    for (const [part, before] of gains) {
      const gain = before + Number(progress.areUncompared(added, part));
      gains.set(part, gain);
      // One long line can make a part too large for any brief, and it must still be compared.
      const fits = part.text.length <= room || (added === first && progress.areUncompared(first, part));
      if (gain > best && fits) [next, best] = [part, gain];
    }
  }
  return parts.filter((part) => !gains.has(part));
}

/** The briefs that are still to be answered. Answering the first leaves the others as they are. */
export function* briefsFor(
  parts: readonly Part[],
  answered: readonly Answered[],
  options: BriefOptions,
): Generator<Brief> {
  const progress = new Progress(options.withCode);
  for (const brief of answered) progress.add(brief);
  for (const first of parts) {
    while (progress.isNew(first) || parts.some((other) => progress.areUncompared(first, other))) {
      const chosen = fill(first, parts, progress, options.size);
      const seenBefore = new Set(chosen.filter((part) => !progress.isNew(part)));
      yield { ...options, id: briefId(chosen, options), parts: chosen, seenBefore };
      progress.add({ withCode: options.withCode, parts: chosen.map(({ digest }) => digest) });
    }
  }
}
